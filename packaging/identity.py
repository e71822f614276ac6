"""The app's name, icon and version, in each system's format."""

from importlib.resources import files
from pathlib import Path

from packaging.version import Version

from gmdh_desktop import __version__

NAME = "GMDH Desktop"
BUNDLE_ID = "org.gmdh-desktop.app"
ICON = Path(str(files("gmdh_resources") / "icons" / "app.svg"))


def make_icon(path: Path) -> Path:
    """Render the icon to the PNG file `path`, from which PyInstaller makes the .ico and .icns."""
    from PySide6.QtGui import QImage, QPainter
    from PySide6.QtSvg import QSvgRenderer

    image = QImage(1024, 1024, QImage.Format.Format_ARGB32)
    image.fill(0)
    painter = QPainter(image)
    QSvgRenderer(str(ICON)).render(painter)
    painter.end()
    if not image.save(str(path)):
        raise OSError(f"Could not write {path}")
    return path


def build_windows_version_info(program: str) -> object:
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*Version(__version__).release, 0)
    texts = {
        "ProductName": NAME,
        "FileDescription": NAME,
        "ProductVersion": __version__,
        "FileVersion": __version__,
        "OriginalFilename": f"{program}.exe",
    }
    english_unicode = info.StringTable("040904B0", [info.StringStruct(*pair) for pair in texts.items()])
    return info.VSVersionInfo(
        info.FixedFileInfo(numbers, numbers),
        [
            info.StringFileInfo([english_unicode]),
            info.VarFileInfo([info.VarStruct("Translation", [0x409, 1200])]),
        ],
    )
