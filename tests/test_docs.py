import re
import shlex
import shutil
from pathlib import Path

import pytest
from manual_translations import TRANSLATED_PAGES, find_outdated_sections, read_sections
from options_page import PAGE_PATH, render_page
from translations import TARGET_LANGUAGES

import gmdh_engine as ge
from gmdh_desktop.cli.parser import build_parser
from gmdh_desktop.common.languages import load_catalogue
from gmdh_desktop.common.manual import list_anchors

DOCS = PAGE_PATH.parent
PAGES = [DOCS.parent / "README.md", *sorted(DOCS.rglob("*.md"))]
ENGLISH_PAGES = [page for page in PAGES[1:] if page.parent.name not in TARGET_LANGUAGES]


def find_links(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text(encoding="utf-8"))
    return {(page.parent / target).resolve() for target in targets}


def find_bold_texts(markdown):
    """Return the bold spans, with menu paths such as "File > Examples" split into their items."""
    spans = re.findall(r"\*\*(.+?)\*\*", " ".join(markdown.split()))
    return {item for span in spans for item in span.split(" > ")}


def test_the_options_page_is_current():
    assert PAGE_PATH.read_text(encoding="utf-8") == render_page(), "run tools/options_page.py"


def test_links_resolve_and_index_lists_every_page():
    assert [(page.name, link) for page in PAGES for link in find_links(page) if not link.exists()] == []
    assert set(ENGLISH_PAGES) - find_links(DOCS / "index.md") == {DOCS / "index.md"}


def test_links_to_sections_resolve():
    for page in PAGES:
        for target, anchor in re.findall(
            r"\]\((?!https?:)([^)#]*)#([^)]+)", page.read_text(encoding="utf-8")
        ):
            assert anchor in list_anchors(page.parent / target if target else page), page


def test_user_pages_do_not_open_with_python():
    for page in ENGLISH_PAGES:
        if page.name != "python.md":
            assert not re.search(r"```python|`ge\.", read_sections(page)[0]), page


@pytest.mark.parametrize("code", TARGET_LANGUAGES)
def test_translated_manual_is_current(code):
    assert find_outdated_sections(code) == [], "see tools/manual_translations.py"


def test_only_a_reworded_section_becomes_outdated(tmp_path):
    for name in TRANSLATED_PAGES:
        shutil.copy(DOCS / name, tmp_path)
    first_section, *_ = sections = read_sections(DOCS / "choosing.md")
    edited_sections = [
        first_section + "One more sentence.",
        *(text.replace(". ", ".\n") for text in sections[1:]),
    ]
    (tmp_path / "choosing.md").write_text("\n".join(edited_sections), encoding="utf-8")
    outdated_sections = set(find_outdated_sections("ru", tmp_path)) - set(find_outdated_sections("ru"))
    assert outdated_sections == {"choosing.md: Which method to choose"}


@pytest.mark.parametrize("name", TRANSLATED_PAGES)
@pytest.mark.parametrize("code", TARGET_LANGUAGES)
def test_translated_page_has_the_same_sections_links_and_control_names(code, name):
    labels = {key.replace("&", ""): forms[0].replace("&", "") for key, forms in load_catalogue(code).items()}
    source_page, translated_page = DOCS / name, DOCS / code / name
    for source, translation in zip(read_sections(source_page), read_sections(translated_page), strict=True):
        expected_names = {labels[text] for text in find_bold_texts(source) if text in labels}
        assert expected_names - find_bold_texts(translation) == set(), source.splitlines()[0]
    assert {link.name for link in find_links(source_page)} <= {
        "index.md",
        *(link.name for link in find_links(translated_page)),
    }


def test_the_python_examples_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = (DOCS / "python.md").read_text(encoding="utf-8")
    for example in re.findall(r"```python\n(.*?)```", text, re.DOTALL):
        exec(example, {})
    assert Path("strength.xlsx").exists()
    for call in re.findall(r"`(ge\.[A-Z]\w+\([^`]*)`", text):
        assert eval(call, {"ge": ge})


@pytest.mark.parametrize("page", [PAGES[0], DOCS / "command-line.md"], ids=lambda page: page.name)
def test_documented_commands_parse(page):
    commands = re.findall(r"^(?:python run.py )?gmdh (.*)$", page.read_text(encoding="utf-8"), re.MULTILINE)
    assert commands
    assert all(build_parser().parse_args(shlex.split(command, comments=True)).command for command in commands)
