from dataclasses import replace

import numpy as np

from gmdh_desktop.cli.main import main
from gmdh_desktop.exports.coefficients import build_criteria_table, build_models_table, list_models
from gmdh_desktop.projects.archive import save_project
from gmdh_engine import LeastSquares


def test_window_translates_generated_names_and_they_outlast_a_language_change(window, tmp_path):
    table_path, project_path, output_path = (tmp_path / name for name in ("a.csv", "a.gmdh", "out.csv"))
    x = np.random.default_rng(0).uniform(1, 9, 30)
    np.savetxt(table_path, np.column_stack([x, 2 * x + 1]), fmt="%.4f", delimiter=",")
    window.preferences.update_appearance(language="ru")
    window.wait_until_idle()
    window.document.open(table_path)
    window.wait_until_idle()
    window.session.set_setup(replace(window.session.setup, method=LeastSquares()))
    window.session.run()
    window.wait_until_idle()
    assert window.session.table.column_names == ("столбец 1", "столбец 2")
    models = list_models(window.session.current)
    header = (*build_models_table(models).header, *build_criteria_table(models).header)
    assert {heading for heading in header if heading.isascii()} == {"t", "vif", "r2", "rss"}

    window.preferences.update_appearance(language="tr")
    window.wait_until_idle()
    window.document.reload_table(window.session.table.requested_options)
    window.wait_until_idle()
    assert window.session.table.column_names == ("столбец 1", "столбец 2")

    save_project(window.document.build_project(), project_path)
    arguments = ["predict", str(project_path), str(table_path), "--out", str(output_path), "--language", "uk"]
    assert main(arguments) == 0
    assert output_path.read_text(encoding="utf-8-sig").startswith(
        "столбец 1;столбец 2;prediction;lower;upper"
    )
