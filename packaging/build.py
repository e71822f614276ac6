"""Build this system's packages into dist/: `python run.py build`."""

import argparse
import filecmp
import os
import platform
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

from identity import ICON, NAME

from gmdh_desktop import __version__

PACKAGING_DIRECTORY = Path(__file__).resolve().parent
DIST_DIRECTORY = PACKAGING_DIRECTORY.parent / "dist"
BUILD_DIRECTORY = PACKAGING_DIRECTORY.parent / "build"
APP_DIRECTORY = DIST_DIRECTORY / "gmdh-desktop"
ARCHIVE_STEM = f"gmdh-desktop-{__version__}"
_STRIPPED_PACKAGES = (
    f"python3.{sys.version_info.minor}",
    "chardet",
    "pandas",
    "pyreadstat",
    "python_calamine",
)


def freeze_app() -> None:
    command = [sys.executable, "-m", "PyInstaller", "--noconfirm", "--log-level", "WARN"]
    environment = dict(os.environ)
    if sys.platform == "linux":
        # Otherwise PyInstaller bundles the system's libexpat, which can be too old for the interpreter.
        search_paths = (str(Path(sys.base_prefix, "lib")), os.environ.get("LD_LIBRARY_PATH"))
        environment["LD_LIBRARY_PATH"] = os.pathsep.join(filter(None, search_paths))
    subprocess.run(
        [
            *command,
            "--distpath",
            DIST_DIRECTORY,
            "--workpath",
            BUILD_DIRECTORY,
            PACKAGING_DIRECTORY / "gmdh-desktop.spec",
        ],
        env=environment,
        check=True,
    )
    shutil.copy(BUILD_DIRECTORY / "gmdh-desktop" / "THIRD-PARTY.txt", APP_DIRECTORY)


def strip_libraries(libraries: Path) -> None:
    """Strip symbols and link duplicate libraries. Stripping numpy's or scipy's would corrupt them."""
    paths = [path for package in _STRIPPED_PACKAGES for path in (libraries / package).rglob("*.so")]
    subprocess.run(["strip", "--strip-unneeded", *paths, *libraries.glob("libpython*")], check=True)
    for original in (libraries / "numpy.libs").iterdir():
        copy = libraries / "scipy.libs" / original.name
        if copy.exists() and filecmp.cmp(original, copy, shallow=False):
            copy.unlink()
            copy.symlink_to(Path("..", "numpy.libs", original.name))


def pack_linux() -> None:
    strip_libraries(APP_DIRECTORY / "_internal")
    (APP_DIRECTORY / "gmdh").symlink_to("gmdh-desktop")
    shutil.copy(ICON, APP_DIRECTORY / "gmdh-desktop.svg")
    for name in ("gmdh-desktop.desktop", "gmdh-desktop.xml", "add-to-menu.sh"):
        shutil.copy(PACKAGING_DIRECTORY / "linux" / name, APP_DIRECTORY)
    with tarfile.open(
        DIST_DIRECTORY / f"{ARCHIVE_STEM}-linux-{platform.machine()}.tar.gz", "w:gz", compresslevel=6
    ) as archive:
        archive.add(
            APP_DIRECTORY,
            APP_DIRECTORY.name,
            filter=lambda entry: entry.replace(uid=0, gid=0, uname="", gname="", deep=False),
        )


def pack_windows() -> None:
    shutil.make_archive(
        str(DIST_DIRECTORY / f"{ARCHIVE_STEM}-windows-portable"), "zip", DIST_DIRECTORY, APP_DIRECTORY.name
    )
    makensis = shutil.which("makensis") or shutil.which("makensis", path=r"C:\Program Files (x86)\NSIS")
    if makensis is None:
        sys.exit("The portable zip is made. The installer needs NSIS: install it and build again.")
    settings = {
        "VERSION": __version__,
        "APP": APP_DIRECTORY,
        "OUT": DIST_DIRECTORY / f"{ARCHIVE_STEM}-windows-setup.exe",
    }
    defines = [f"-D{name}={value}" for name, value in settings.items()]
    subprocess.run(
        [
            makensis,
            "-V2",
            "-INPUTCHARSET",
            "UTF8",
            *defines,
            PACKAGING_DIRECTORY / "windows" / "installer.nsi",
        ],
        check=True,
    )


def pack_macos() -> None:
    staging_directory = BUILD_DIRECTORY / "disk-image"
    shutil.rmtree(staging_directory, ignore_errors=True)
    shutil.copytree(DIST_DIRECTORY / f"{NAME}.app", staging_directory / f"{NAME}.app", symlinks=True)
    shutil.copy(APP_DIRECTORY / "THIRD-PARTY.txt", staging_directory)
    (staging_directory / "Applications").symlink_to("/Applications")
    image = DIST_DIRECTORY / f"{ARCHIVE_STEM}-macos-{platform.machine()}.dmg"
    subprocess.run(
        [
            "hdiutil",
            "create",
            "-ov",
            "-format",
            "UDZO",
            "-volname",
            NAME,
            "-srcpackage",
            staging_directory,
            image,
        ],
        check=True,
    )


PACKERS = {"linux": pack_linux, "win32": pack_windows, "darwin": pack_macos}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--pack-only", choices=PACKERS, help="pack an app that is already in dist/, as one made in wine"
    )
    if system := parser.parse_args().pack_only:
        PACKERS[system]()
    else:
        freeze_app()
        PACKERS[sys.platform]()
    print(*(path for path in sorted(DIST_DIRECTORY.iterdir()) if path.is_file()), sep="\n")
