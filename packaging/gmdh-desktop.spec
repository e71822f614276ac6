# PyInstaller spec for all three systems. `python run.py build` runs it and packs what it makes.
import re
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

sys.path.insert(0, SPECPATH)
from identity import BUNDLE_ID, NAME, make_icon, build_windows_version_info
from notices import write_notices

from gmdh_desktop import __version__

PACKAGING_DIRECTORY = Path(SPECPATH)
BUILD_DIRECTORY = Path(workpath)

UNUSED_MODULES = [
    *("PyQt5", "PyQt6", "PySide2", "tkinter", "matplotlib", "PIL", "IPython", "jinja2", "OpenGL"),
    *("pytest", "mypy", "setuptools", "pkg_resources", "pygments", "openpyxl", "psutil", "sklearn", "statsmodels"),
    # The app never uses the network. readline is under the GPL.
    *("ssl", "_ssl", "_hashlib", "readline", "sqlite3", "curses", "pydoc_data", "PySide6.QtNetwork"),
    *("PySide6.QtDBus", "PySide6.QtTest", "PySide6.QtUiTools", "PySide6.QtPrintSupport"),
    *("pyqtgraph.examples", "pyqtgraph.opengl", "pyqtgraph.jupyter"),
    *(
        f"scipy.{name}"
        for name in "cluster datasets differentiate fftpack integrate interpolate io ndimage odr signal stats".split()
    ),
]
# Qt's files for embedded platforms, networking, rare image formats and unsupported languages.
UNUSED_FILES = re.compile(
    r"plugins/(egldevice|generic|networkinformation|tls|platformthemes/libqgtk3|xcbglint|wayland-graphics)"
    r"|plugins/platforms/(lib)?q(eglfs|linuxfb|minimal|vkkhr|vnc|direct2d)"
    r"|plugins/imageformats/(?!(lib)?q(svg|ico)\.)"
    r"|PySide6/(Qt/)?translations/(?!qtbase_(ru|uk|tr)\.qm)"
    r"|opengl32sw|Qt6?(Network|EglFS|EglFs)|pyqtgraph/colors/maps|pandas/io/formats/templates"
)

analysis = Analysis(
    [str(PACKAGING_DIRECTORY / "start.py")],
    datas=[
        *collect_data_files("gmdh_resources"),
        *collect_data_files("chardet"),
        *collect_data_files("holidays"),
        *copy_metadata("holidays"),
        (str(PACKAGING_DIRECTORY.parent / "docs"), "gmdh_resources/manual"),
    ],
    # scipy imports its submodules lazily, and compiled modules import others that PyInstaller cannot detect.
    hiddenimports=[
        *("scipy.linalg", "scipy.optimize", "scipy.special", "gmdh_resources"),
        *collect_submodules("chardet"),
        *collect_submodules("holidays"),
        *collect_submodules("pyreadstat"),
    ],
    excludes=UNUSED_MODULES,
    optimize=2,
)


def drop_unused_files(entries):
    return [entry for entry in entries if not UNUSED_FILES.search(entry[0].replace("\\", "/"))]


def drop_orphaned_libraries(binaries):
    """Drop the system libraries that only excluded plug-ins depend on, such as GTK."""
    from PyInstaller.depend.bindepend import get_imports

    system = {name for name, source, _ in binaries if source.startswith(("/lib", "/usr/lib")) and "/" not in name}
    system -= {name for name in system if name.startswith("libpython")}
    required = {Path(name).name for binary, source, _ in binaries if binary not in system for name, _ in get_imports(source)}
    return [entry for entry in binaries if entry[0] not in system - required]


binaries = drop_unused_files(analysis.binaries)
binaries = drop_orphaned_libraries(binaries) if sys.platform == "linux" else binaries
bundled_names = {name for name, _, _ in binaries}
datas = [entry for entry in drop_unused_files(analysis.datas) if entry[2] != "SYMLINK" or entry[1] in bundled_names or sys.platform == "darwin"]
write_notices(BUILD_DIRECTORY / "THIRD-PARTY.txt", [source for _, source, _ in [*binaries, *analysis.pure]])
icon = make_icon(BUILD_DIRECTORY / "icon.png")
module_archive = PYZ(analysis.pure)


def build_executable(name, console):
    return EXE(
        module_archive,
        analysis.scripts,
        exclude_binaries=True,
        name=name,
        console=console,
        upx=False,
        icon=None if sys.platform == "linux" else str(icon),
        version=build_windows_version_info(name) if sys.platform == "win32" else None,
    )


# On Linux a windowed program and a console one are alike, so `gmdh` is a link that build.py makes.
executables = [build_executable("gmdh-desktop", False), *([] if sys.platform == "linux" else [build_executable("gmdh", True)])]
collection = COLLECT(*executables, binaries, datas, upx=False, name="gmdh-desktop")

if sys.platform == "darwin":
    project_type = f"{BUNDLE_ID}.project"
    BUNDLE(
        collection,
        name=f"{NAME}.app",
        icon=str(icon),
        bundle_identifier=BUNDLE_ID,
        version=__version__,
        info_plist={
            "CFBundleExecutable": "gmdh-desktop",
            "LSBackgroundOnly": False,
            "LSMinimumSystemVersion": "14.0",
            "NSHighResolutionCapable": True,
            "CFBundleLocalizations": ["en", "ru", "uk", "tr"],
            "CFBundleDocumentTypes": [
                {
                    "CFBundleTypeName": f"{NAME} project",
                    "CFBundleTypeRole": "Editor",
                    "LSHandlerRank": "Owner",
                    "LSItemContentTypes": [project_type],
                },
                {
                    "CFBundleTypeName": "Table",
                    "CFBundleTypeRole": "Viewer",
                    "LSHandlerRank": "Alternate",
                    "LSItemContentTypes": ["public.delimited-values-text", "public.spreadsheet"],
                },
            ],
            "UTExportedTypeDeclarations": [
                {
                    "UTTypeIdentifier": project_type,
                    "UTTypeDescription": f"{NAME} project",
                    "UTTypeConformsTo": ["public.data"],
                    "UTTypeTagSpecification": {"public.filename-extension": ["gmdh"]},
                }
            ],
        },
    )
