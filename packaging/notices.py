"""The licence notices of a package, collected from the bundled files."""

import json
import os
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator, Sequence
from importlib.metadata import distribution, distributions
from importlib.resources import files
from pathlib import Path

_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
_LICENCE_DIRECTORY = Path(__file__).parent / "licences"
_QT_NOTICE = """Qt and PySide6 are used under the GNU Lesser General Public License, version 3, which follows
with the General Public License that it builds on. They are unmodified shared libraries in this package's
PySide6 folder, and you may replace them. Their source is at https://code.qt.io, and the notices for the
code that they contain are at https://doc.qt.io/qt-6/licenses-used-in-qt.html."""


def write_notices(path: Path, bundled: Sequence[str]) -> None:
    """`bundled` are the source paths of the bundle's modules and libraries."""
    python_directories = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    notices = [
        ("Example data", (files("gmdh_resources") / "examples" / "CREDITS.md").read_text(encoding="utf-8")),
        (
            "Qt and PySide6",
            "\n\n".join(
                [_QT_NOTICE, *map(_read_text, sorted(_LICENCE_DIRECTORY.glob("*.txt"), reverse=True))]
            ),
        ),
        (
            "Python",
            _read_text(next(file for directory in python_directories for file in directory.glob("LICENSE*"))),
        ),
        *_iter_package_notices(bundled),
        *iter_component_notices("python-calamine"),
        *_iter_library_notices(bundled),
    ]
    path.write_text(
        "".join(f"{title}\n{'=' * len(title)}\n\n{text}\n\n\n" for title, text in notices), "utf-8"
    )


def _iter_package_notices(bundled: Sequence[str]) -> Iterator[tuple[str, str]]:
    sources = {os.path.normcase(source) for source in bundled if source}
    for package in sorted(distributions(), key=lambda package: package.name.lower()):
        paths = [Path(str(file.locate())) for file in package.files or ()]
        if package.name == "pyinstaller" or not sources.isdisjoint(map(os.path.normcase, paths)):
            declared_licence = (
                package.metadata.get("License-Expression") or package.metadata.get("License") or ""
            )
            texts = [
                _read_text(p)
                for p in paths
                if _LICENCE_FILE.match(p.name) and p.suffix not in (".py", ".pyc")
            ]
            yield f"{package.name} {package.version}", "\n\n".join(texts) or declared_licence


def iter_component_notices(package_name: str) -> Iterator[tuple[str, str]]:
    """Yield the components compiled into `package_name`, from its CycloneDX SBOM, and their licence texts."""
    sbom = next(file for file in distribution(package_name).files or () if file.match("sboms/*.json"))
    entries, licence_ids = [], set()
    for component in json.loads(sbom.read_text(encoding="utf-8"))["components"]:
        if component.get("scope") == "excluded":  # A build tool.
            continue
        expression = " AND ".join(licence["expression"] for licence in component["licenses"])
        licence_ids.update(re.findall(r"[\w.-]+", expression))
        authors = component.get("author") or f"the {component['name']} developers"
        entries.append(f"{component['name']} {component['version']}: {expression}. Copyright {authors}.")
    yield f"Components compiled into {package_name}", "\n".join(entries)
    for path in sorted((_LICENCE_DIRECTORY / "components").iterdir()):
        if path.stem in licence_ids:
            yield f"{path.stem} licence of components of {package_name}", _read_text(path)


def _iter_library_notices(bundled: Sequence[str]) -> Iterator[tuple[str, str]]:
    """Yield Debian's notice for each shared library from the system or the interpreter's `lib` directory."""
    prefixes = ("/lib", "/usr/lib", str(Path(sys.base_prefix, "lib", "lib")))
    libraries = [f"*/{Path(source).name}" for source in bundled if source and source.startswith(prefixes)]
    if libraries and shutil.which("dpkg"):
        owners = subprocess.run(["dpkg", "--search", *libraries], capture_output=True, text=True).stdout
        for name in sorted({line.partition(":")[0] for line in owners.splitlines()}):
            if (notice := Path("/usr/share/doc", name, "copyright")).exists():
                yield name, _read_text(notice)


def _read_text(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace")
