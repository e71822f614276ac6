import re

import pytest
from PySide6.QtCore import Qt

from gmdh_desktop.ui.durations import describe_candidate_count, describe_estimated_time
from gmdh_desktop.ui.panels.algorithm.terms import TermPicker
from gmdh_desktop.ui.widgets.numbers import parse_number
from gmdh_desktop.ui.widgets.options_form import OptionsForm
from gmdh_engine import METHODS, Auto, Bagging, BestSubset, Combi, Committee, Formula, Forward, Parallel
from gmdh_engine.i18n import Language, activate_language, make_text
from gmdh_engine.method import CostEstimate
from gmdh_engine.options import get_option_specs


@pytest.fixture
def panel(loaded_window):
    return loaded_window.workspace.algorithm


def replace_text(qtbot, field, text):
    field.setFocus()
    field.selectAll()
    qtbot.keyClick(field, Qt.Key.Key_Delete)
    qtbot.keyClicks(field, text)


@pytest.mark.parametrize("method_type", METHODS.values())
def test_every_option_has_field_with_accessible_name_and_tooltip(qtbot, method_type):
    form = OptionsForm(method_type())
    qtbot.addWidget(form)
    assert set(form.fields) == {spec.name for spec in get_option_specs(method_type) if not spec.advanced}
    if hasattr(form, "advanced"):
        form.advanced.toggle()
    assert set(form.fields) == {spec.name for spec in get_option_specs(method_type)}
    for field in form.fields.values():
        control = field.focusProxy() or field
        assert control.accessibleName()
        assert control.toolTip()


def test_options_apply_to_run_and_persist_across_method_changes(loaded_window, panel, qtbot):
    panel.method.combo_box.select_value(Combi)
    fields = panel.method.form.fields
    fields["criterion"].combo_box.select_value(Parallel)
    replace_text(qtbot, fields["criterion"].form.fields["alpha"], "0,001")
    replace_text(qtbot, fields["max_terms"], "2")
    loaded_window.menus.actions["run"].trigger()  # The edit is still uncommitted.
    loaded_window.wait_until_idle()
    expected = Combi(criterion=Parallel(alpha=0.001), max_terms=2)
    assert loaded_window.session.current.setup.method == expected
    panel.method.combo_box.select_value(Forward)
    panel.method.combo_box.select_value(Combi)
    assert loaded_window.session.setup.method == expected
    replace_text(qtbot, panel.method.form.fields["max_terms"], "\r")
    assert loaded_window.session.setup.method.max_terms is None


@pytest.mark.parametrize(("text", "expected_message"), [("7", "at most"), ("half", "cannot be")])
def test_invalid_value_is_reverted_with_error_message(loaded_window, panel, qtbot, text, expected_message):
    panel.method.combo_box.select_value(Combi)
    form = panel.method.form
    form.advanced.toggle()
    replace_text(qtbot, form.fields["test_size"], text + "\r")
    assert expected_message in form.error_banner.get_text()
    assert float(form.fields["test_size"].text()) == Combi().test_size
    assert loaded_window.session.setup.method == Combi()


def test_bagging_wraps_base_method_and_committee_reuses_cached_options(loaded_window, panel):
    selector = panel.method
    selector.bagging_check_box.check_box.click()
    selector.bagging_form.fields["bags"].setValue(7)
    selector.combo_box.select_value(BestSubset)
    selector.form.fields["score"].select_value("aic")
    assert loaded_window.session.setup.method == Bagging(base=BestSubset(score="aic"), bags=7)
    selector.combo_box.select_value(Committee)
    if not selector.members.check_boxes[BestSubset].check_box.isChecked():
        selector.members.check_boxes[BestSubset].check_box.click()
    assert BestSubset(score="aic") in loaded_window.session.setup.method.members
    assert selector.bagging_check_box.isHidden()


def test_term_count_is_shown_and_derived_term_can_be_forced(loaded_window, panel, click_button):
    loaded_window.session.update_setup(inputs=("cement", "water", "sand"))
    products = panel.terms.form.fields["products"].check_box
    products.click()
    loaded_window.wait_until_idle()
    assert panel.terms.count_label.text() == "6 terms"
    panel.terms.force_button.click()
    picker = loaded_window.findChild(TermPicker)
    picker.search_field.setText("·(sand")
    picker.accept()
    (forced_name,) = loaded_window.session.setup.forced
    assert re.fullmatch(r"\(cement - [\d.]+\)·\(sand - [\d.]+\)", forced_name)
    products.click()
    loaded_window.wait_until_idle()
    assert "not on offer" in panel.message.get_text()
    assert loaded_window.workspace.data.error_banner.isHidden()
    click_button(panel.terms, f"Stop forcing “{forced_name}”")
    loaded_window.wait_until_idle()
    assert panel.message.isHidden()


def test_slow_estimate_offers_faster_method(loaded_window, panel, click_button, monkeypatch):
    slow_estimate = CostEstimate(2**80, 7200, True, make_text("Searching"), Forward(max_terms=2))
    monkeypatch.setattr(Combi, "estimate", lambda *_: slow_estimate)
    panel.method.combo_box.select_value(Combi)
    loaded_window.wait_until_idle()
    assert panel.cost_label.text() == "over 10²⁴ candidates, at most 2 h"
    click_button(panel.message, "Use the quick search")
    assert panel.method.form.fields["max_terms"].value() == 2


def test_forecast_uses_entered_future_exogenous_values(window):
    prices = [5 + 7 * month % 11 for month in range(48)]
    rows = [
        f"{2020 + m // 12}-{m % 12 + 1:02}-01\t{p}\t{100 - 3 * p + m % 5 / 10}" for m, p in enumerate(prices)
    ]
    window.document.paste("\n".join(["month\tprice\tsales", *rows]))
    window.wait_until_idle()
    window.workspace.data.task.select_value("forecast")
    assert window.session.setup.inputs == ()
    window.session.update_setup(inputs=("price",))
    panel = window.workspace.algorithm
    assert panel.terms.isHidden()
    panel.forecasting.form.fields["horizon"].setValue(2)
    future_values = panel.forecasting.future_values
    future_values.text_edit.setPlainText("6\nten")
    assert "ten" in future_values.error_banner.get_text()
    future_values.text_edit.setPlainText("6\n14.5\n")
    window.session.run()
    window.wait_until_idle()
    assert window.session.current.values == pytest.approx([82.2, 56.7], abs=1)


@pytest.mark.parametrize(
    ("separators", "text", "expected"),
    [
        (".,", "1,234", 1234),
        (".,", "0,125", 0.125),
        (".,", "−1,234.5", -1234.5),
        (",.", "1.234,5", 1234.5),
        (",.", "0.125", 0.125),
        (", ", "1\u00a0234,5", 1234.5),
        (".,", "1,2,3", None),
        (".,", "nan", None),
    ],
)
def test_parse_number_uses_locale_separators(separators, text, expected):
    activate_language(Language(decimal=separators[0], thousands=separators[1]))
    assert parse_number(text) == expected


def test_candidate_counts_and_durations_are_rounded():
    assert str(describe_candidate_count(1_230_000)) == "1.2 million candidates"
    assert [str(describe_estimated_time(seconds, False)) for seconds in (0.2, 3.2, 600, 1e90)] == [
        "under a second",
        "about 3 s",
        "about 10 min",
        "possibly years",
    ]


def test_term_options_are_collapsed_under_automatic_unless_one_is_set(loaded_window, panel):
    disclosure, products = panel.terms.disclosure, panel.terms.form.fields["products"].check_box
    assert disclosure.is_expanded
    panel.method.combo_box.select_value(Auto)
    assert not disclosure.is_expanded
    disclosure.button.click()
    for _ in range(2):
        products.click()
        assert disclosure.is_expanded
    products.click()
    for method_type in (Combi, Auto):
        panel.method.combo_box.select_value(method_type)
        assert disclosure.is_expanded


def test_own_formula_under_forecast_task_names_the_setting_to_change(loaded_window, panel):
    loaded_window.session.update_setup(method=Formula("a * cement"), task="forecast")
    loaded_window.wait_until_idle()
    assert "Set “As” to “A number”" in panel.method.formula_editor.error_banner.get_text()


def test_comparison_includes_own_formula(loaded_window, monkeypatch):
    monkeypatch.setattr("gmdh_desktop.workflow.comparison.METHODS", {Forward.key: Forward})
    session, formula = loaded_window.session, Formula("a + b * cement + c * water")
    session.update_setup(method=formula)
    session.compare()
    loaded_window.wait_until_idle()
    assert [run.setup.method for run in session.run_results] == [formula, Forward()]
    assert all(run.accuracy is not None for run in session.run_results)
