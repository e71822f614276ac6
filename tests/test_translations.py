import ast
import re
from dataclasses import replace

import pytest
from translations import (
    TARGET_LANGUAGES,
    count_plural_forms,
    extract_messages,
    iter_translation_calls,
    read_released_templates,
)

from gmdh_desktop.common.languages import load_catalogue, set_language
from gmdh_desktop.exports.scoring import score_table
from gmdh_desktop.tables.reader import read_pasted
from gmdh_desktop.workflow.run import fit_table
from gmdh_desktop.workflow.setup import suggest_setup
from gmdh_engine import LeastSquares
from gmdh_engine.i18n import format_number, make_plural_text, make_text

MESSAGES = extract_messages()


def find_placeholders(template):
    return set(re.findall(r"\{[^{}]*\}", template))


def test_every_template_is_literal_and_receives_its_values():
    for path, call in iter_translation_calls():
        if path.name == "i18n.py":
            continue
        is_plural = call.func.id == "make_plural_text"
        provided = {keyword.arg for keyword in call.keywords} | ({"count"} if is_plural else set())
        for literal in call.args[: 1 + is_plural]:
            assert isinstance(literal, ast.Constant), f"{path}:{call.lineno}"
            required = set(re.findall(r"\{(\w+)", literal.value))
            assert None in provided or required <= provided, f"{path}:{call.lineno}"


@pytest.mark.parametrize("code", TARGET_LANGUAGES)
def test_the_catalogue_is_complete(code):
    """If this fails, run tools/translations.py and translate the unfinished entries."""
    translations = load_catalogue(code)
    assert sorted(set(MESSAGES) - set(translations)) == [], "untranslated"
    assert sorted(set(translations) - set(MESSAGES) - read_released_templates()) == [], "no longer used"
    for template in MESSAGES:
        forms = translations[template]
        assert len(forms) == (count_plural_forms(code) if MESSAGES[template].is_plural else 1), template
        assert all(
            form.strip() and find_placeholders(form) == find_placeholders(template) for form in forms
        ), template


def test_plural_forms_and_numbers_follow_the_language():
    set_language("ru")
    actual = [str(make_plural_text("{count} row", "{count} rows", count)) for count in (1, 3, 11, 21, 1005)]
    assert actual == ["1 строка", "3 строки", "11 строк", "21 строка", "1\u00a0005 строк"]
    set_language("tr")
    assert format_number(1234.5, ",.1f") == "1.234,5"
    assert str(make_text("{lengths}", lengths=(7.0, 365.2))) == "7; 365,2"


def test_braces_in_values_are_not_placeholders():
    assert str(make_text("“{column}” is empty", column="{column.x} {0}")) == "“{column.x} {0}” is empty"


@pytest.mark.parametrize(
    ("code", "items", "expected"),
    [
        ("en", (3, 5), "3, 5"),
        ("en", (1200, 1500), "1,200; 1,500"),
        ("ru", (3, 5), "3; 5"),
        ("tr", ("3–7", "12"), "3–7; 12"),
        ("uk", ("2", "-1"), "2; -1"),
        ("ru", ("x1", "x2"), "x1, x2"),
        ("ru", ("max(0; x - 2,5)", "y"), "max(0; x - 2,5); y"),
    ],
)
def test_list_of_numbers_cannot_be_read_as_a_decimal(code, items, expected):
    set_language(code)
    assert str(make_text("{items}", items=items)) == expected


@pytest.mark.parametrize(
    ("translates_headings", "expected"),
    [
        (False, ["прогноз", "y", "prediction", "chance low", "chance very high"]),
        (True, ["прогноз (в файле)", "y", "прогноз", "вероятность low", "вероятность very high"]),
    ],
)
def test_scored_file_has_translated_headings_only_on_request(translates_headings, expected):
    rows = "".join(f"{x}\t{'very high' if x + x % 7 > 22 else 'low'}\n" for x in range(40))
    table = read_pasted("прогноз\ty\n" + rows)
    run = fit_table(table, replace(suggest_setup(table, "y"), method=LeastSquares()))
    set_language("ru", translates_headings=translates_headings)
    assert list(score_table(run, table).report_table.header) == expected
