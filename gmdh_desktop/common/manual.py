"""The manual's Markdown pages. The translation of `page.md` is `<language code>/page.md`."""

import re
from pathlib import Path

_CODE_BLOCK = re.compile(r"^```.*?^```", re.MULTILINE | re.DOTALL)
_HEADING = re.compile(r"^#+ (.*)$", re.MULTILINE)


def make_anchor(heading: str) -> str:
    return re.sub(r"[^\w-]", "", heading.lower().replace(" ", "-"))


def list_anchors(page_path: Path) -> list[str]:
    text = _CODE_BLOCK.sub("", page_path.read_text(encoding="utf-8"))
    return [make_anchor(heading) for heading in _HEADING.findall(text)]


def find_translation(page_path: Path, anchor: str, language_code: str) -> tuple[Path, str]:
    """Return the translation of `page_path` and its counterpart of `anchor`, or both unchanged.

    A translation has the same sequence of headings as its source, so anchors correspond by index.
    """
    translation_path = page_path.parent / language_code / page_path.name
    if not translation_path.is_file():
        return page_path, anchor
    anchors = dict(zip(list_anchors(page_path), list_anchors(translation_path), strict=False))
    return translation_path, anchors.get(anchor, "")
