"""Lists the sections of the translated manual whose English source has changed since they were translated.

Run `python run.py python tools/manual_translations.py` and update the listed sections in `docs/<language>/`.
Then run it with `--record ru uk tr` to store the hashes of the current English text.
"""

import hashlib
import json
import re
from argparse import ArgumentParser
from pathlib import Path

from translations import ROOT, TARGET_LANGUAGES

DOCS_DIRECTORY = ROOT / "docs"
HASHES_PATH = Path(__file__).with_name("manual_hashes.json")
TRANSLATED_PAGES = ("index.md", "tutorials.md", "choosing.md", "results.md")


def read_sections(page_path: Path) -> list[str]:
    """Return each heading of `page_path` with the text up to the next heading."""
    return re.split(r"\n(?=#+ )", page_path.read_text(encoding="utf-8"))


def compute_section_hashes(docs_directory: Path = DOCS_DIRECTORY) -> dict[str, str]:
    """Return the hash of each English section by "page: heading". Line wrapping does not affect it."""
    return {
        f"{page}: {section.splitlines()[0].lstrip('# ')}": _compute_hash(" ".join(section.split()))
        for page in TRANSLATED_PAGES
        for section in read_sections(docs_directory / page)
    }


def find_outdated_sections(language_code: str, docs_directory: Path = DOCS_DIRECTORY) -> list[str]:
    """Return the English sections that were changed, added or removed since `language_code` was recorded."""
    recorded_hashes = json.loads(HASHES_PATH.read_bytes()).get(language_code, {})
    return sorted(
        {name for name, _ in compute_section_hashes(docs_directory).items() ^ recorded_hashes.items()}
    )


def record_hashes(language_codes: list[str]) -> None:
    hashes = json.loads(HASHES_PATH.read_bytes()) | dict.fromkeys(language_codes, compute_section_hashes())
    HASHES_PATH.write_bytes(f"{json.dumps(hashes, indent=1, ensure_ascii=False)}\n".encode())


def _compute_hash(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:12]


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--record", nargs="+", choices=TARGET_LANGUAGES, help="The updated languages.")
    if updated_languages := parser.parse_args().record:
        record_hashes(updated_languages)
    for language in TARGET_LANGUAGES:
        print(f"{language}:", *find_outdated_sections(language) or ["up to date"], sep="\n  ")
