import numpy as np
import pytest
from factories import make_table

from gmdh_desktop.workflow.setup import suggest_setup


@pytest.fixture
def open_columns(loaded_window):
    def open_table(columns):
        table = make_table(columns)
        loaded_window.session.reset(table, suggest_setup(table))
        loaded_window.wait_until_idle()
        return loaded_window.workspace.data

    return open_table


def test_each_question_is_settled_with_one_click(loaded_window, open_columns, click_button):
    rng, session = np.random.default_rng(0), loaded_window.session
    k, x, z = np.repeat(np.arange(12), 4), rng.uniform(10, 20, 48), rng.uniform(10, 20, 48)
    y = 50 + 10 * rng.normal(size=12)[k] + rng.normal(size=48)
    x[5] = 150
    panel = open_columns({"k": k, "x": x, "z": z, "y": y})
    assert panel.error_banner.isHidden()
    click_button(panel, "Yes, keep them together")
    loaded_window.wait_until_idle()
    assert session.setup.group == "k"
    assert panel.questions.cell_banner.get_text() == "Far out of line: 150 in “x”, row 7."
    click_button(panel, "Correct")
    assert panel.table_view.currentIndex().data() == "150"
    click_button(panel, "Leave out 1 row")
    loaded_window.wait_until_idle()
    assert session.setup.excluded_rows == (5,)
    assert panel.questions.isHidden()

    panel.target.select_value("z")
    loaded_window.wait_until_idle()
    assert "y" not in session.setup.inputs
    click_button(panel, "Use it as an input")
    assert "y" in session.setup.inputs
