"""Synchronizes the .ts catalogues with the source: `python run.py python tools/translations.py`.

New messages are added as unfinished, for Qt Linguist or a text editor, and unused ones are removed.
One that a released version may have saved in a project stays, marked "vanished".
`pyside6-lupdate` cannot do this, because it does not recognize `make_text` and `make_plural_text`.
"""

import ast
import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

from gmdh_desktop.common.languages import PLURAL_RULES, load_catalogue

ROOT = Path(__file__).resolve().parents[1]
SOURCE_DIRECTORIES = ("engine", "gmdh_desktop")
TARGET_LANGUAGES = ("ru", "uk", "tr")


@dataclass(frozen=True)
class SourceMessage:
    template: str
    is_plural: bool
    file: str


def iter_translation_calls() -> Iterator[tuple[Path, ast.Call]]:
    for path in sorted(path for directory in SOURCE_DIRECTORIES for path in (ROOT / directory).rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") in (
                "make_text",
                "tr",
                "make_plural_text",
            ):
                yield path.relative_to(ROOT), node


def extract_messages() -> dict[str, SourceMessage]:
    messages: dict[str, SourceMessage] = {}
    for path, call in iter_translation_calls():
        is_plural = call.func.id == "make_plural_text"
        if isinstance(literal := call.args[is_plural], ast.Constant) and (
            is_plural or literal.value not in messages
        ):
            messages[literal.value] = SourceMessage(literal.value, is_plural, path.as_posix())
    return messages


def read_released_templates() -> set[str]:
    """Return the templates that the projects of any released version can hold."""
    paths = (ROOT / "tests/projects/versions").glob("*.messages.json")
    return {template for path in paths for template in json.loads(path.read_bytes())}


def count_plural_forms(language_code: str) -> int:
    return len({PLURAL_RULES[language_code](count) for count in range(100)})


def write_catalogue(language_code: str, translations: Mapping[str, tuple[str, ...]]) -> int:
    """Write the catalogue of `language_code`; return the number of untranslated messages."""
    root = ElementTree.Element("TS", version="2.1", language=language_code, sourcelanguage="en")
    context = ElementTree.SubElement(root, "context")
    ElementTree.SubElement(context, "name").text = "gmdh"
    messages = extract_messages()
    for template in read_released_templates() - messages.keys():
        # Turkish has one plural form, which a singular entry holds equally well.
        messages[template] = SourceMessage(template, len(translations[template]) > 1, "")
    for source_message in sorted(messages.values(), key=lambda entry: (entry.file, entry.template)):
        message = ElementTree.SubElement(
            context, "message", {"numerus": "yes"} if source_message.is_plural else {}
        )
        ElementTree.SubElement(message, "source").text = source_message.template
        ElementTree.SubElement(message, "extracomment").text = source_message.file
        forms = translations.get(source_message.template)
        status = "unfinished" if not forms else "" if source_message.file else "vanished"
        translation = ElementTree.SubElement(message, "translation", {"type": status} if status else {})
        if source_message.is_plural:
            for form in forms or [""] * count_plural_forms(language_code):
                ElementTree.SubElement(translation, "numerusform").text = form
        elif forms:
            translation.text = forms[0]
    ElementTree.indent(root)
    text = (
        '<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n'
        + ElementTree.tostring(root, "unicode")
        + "\n"
    )
    (ROOT / "resources/gmdh_resources/translations" / f"gmdh_{language_code}.ts").write_bytes(text.encode())
    return len(root.findall(".//translation[@type='unfinished']"))


if __name__ == "__main__":
    for language in TARGET_LANGUAGES:
        print(f"{language}: {write_catalogue(language, load_catalogue(language))} untranslated")
