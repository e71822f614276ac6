import numpy as np
import pytest
from factories import make_run, make_table

from gmdh_desktop.ui.panels.results import optimize_tab
from gmdh_desktop.ui.panels.results.optimize_tab import OptimizeTab


@pytest.fixture
def tab(panel, monkeypatch):
    monkeypatch.setattr(optimize_tab, "_TYPING_DELAY_MS", 0)
    x, kind = np.tile(np.arange(7.0), 4), np.repeat(["A", "B"], 14)
    table = make_table({"x": x, "kind": kind, "cost": 2 * x, "gain": 9 - (x - 3.5) ** 2 + (kind == "B")})
    options = {"inputs": ("x", "kind"), "preparation": {"squares": True}, "group": None}
    panel.load_runs(*(make_run(table, target=target, **options) for target in ("cost", "gain")))
    return panel.show_tab(OptimizeTab)


def test_answer_follows_the_form(panel, tab):
    def get_inputs():
        panel.wait_until_idle()
        return tab.optimum.inputs

    assert get_inputs() == {"x": pytest.approx(3.5, abs=1e-3), "kind": "B"}
    tab.constraints_edit.setText("cost <= 4")
    tab.bounds_form.fields["kind", 0].select_value("A")
    assert get_inputs() == {"x": pytest.approx(2), "kind": "A"}
    tab.bounds_form.fields["x", 1].setText("1.5")
    assert get_inputs()["x"] == 1.5
    tab.direction_box.select_value("hit")
    tab.objective_edit.setText("cost")
    tab.value_edit.setText("1")
    assert get_inputs()["x"] == pytest.approx(0.5, abs=1e-4)


def test_problem_replaces_the_answer_and_keeps_the_form(panel, tab):
    for field, text, expected in (
        (tab.constraints_edit, "gain > 50", "No setting"),
        (tab.objective_edit, "gain +", "At character"),
        (tab.bounds_form.fields["x", 0], "abc", "Type “x”"),
    ):
        field.setText(text)
        panel.wait_until_idle()
        assert expected in tab.message.get_text()
        assert field.isVisible()
        assert not tab.settings_view.isVisible()
