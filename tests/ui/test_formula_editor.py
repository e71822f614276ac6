"""Typing a formula, picking a standard curve, and setting parameters in the window."""

import pytest

import gmdh_engine as ge
from gmdh_desktop.examples import EXAMPLES
from gmdh_desktop.ui.panels.algorithm.method import MethodSelector
from gmdh_desktop.ui.panels.results.model_tab import ModelTab


@pytest.fixture
def editor(window):
    window.document.open_example(next(example for example in EXAMPLES if example.key == "cooling"))
    window.wait_until_idle()
    selector = window.findChild(MethodSelector)
    selector.combo_box.select_value(ge.Formula)
    return selector.formula_editor


def test_standard_curve_gives_parameters_with_intervals(window, editor):
    editor.curve_box.select_value("cooling")
    assert editor.text_edit.toPlainText() == "plateau + (y0 - plateau) * exp(-minutes / tau)"
    window.session.run()
    window.wait_until_idle()
    names, _, _, lower, upper = window.findChild(ModelTab).coefficients_view.report_table.columns
    assert names == ("plateau", "y0", "tau")
    assert all(low < true < high for low, true, high in zip(lower, (21.5, 87.5, 24), upper, strict=True))


def test_parameter_settings_reach_the_method_and_go_with_the_parameter(window, editor):
    editor.text_edit.setPlainText("a + b * minutes")
    grid = editor.parameter_grid
    grid.fields["a"].fixed.click()
    assert "Type the value" in grid.error_banner.get_text()
    grid.fields["a"].value.setText("80")
    grid.fields["b"].upper.setText("-0.5")
    grid.fields["b"].upper.editingFinished.emit()
    assert window.session.setup.method == ge.Formula("a + b * minutes", {}, {"a": 80}, {"b": (None, -0.5)})
    editor.text_edit.setPlainText("a + ")
    editor.text_edit.setPlainText("a + c * minutes")
    assert window.session.setup.method == ge.Formula("a + c * minutes", fixed={"a": 80})


def test_mistake_is_underlined_and_explained(window, editor):
    editor.text_edit.setPlainText("a * log(minutes)")
    window.session.run()
    window.wait_until_idle()
    assert "“log” is not a function" in editor.error_banner.get_text()
    assert [mark.cursor.selectedText() for mark in editor.text_edit.extraSelections()] == ["log"]
    editor.text_edit.setPlainText("a * ln(1 + minutes)")
    window.wait_until_idle()
    assert editor.error_banner.isHidden()
    assert editor.text_edit.extraSelections() == []
