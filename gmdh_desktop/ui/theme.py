"""The light and dark themes, and the palette and style sheet derived from them."""

from dataclasses import asdict, dataclass
from functools import cache
from importlib.resources import files
from pathlib import Path
from string import Template

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QGuiApplication, QIcon, QPainter, QPalette, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QApplication


@dataclass(frozen=True)
class ThemeColours:
    """Colours as "#rrggbb". The field names are the placeholders of `window.qss`.

    `panel` is the background of panels, tables and charts; `soft` is a tint of `accent`.
    """

    dark: bool
    window: str
    panel: str
    raised: str
    border: str
    grid: str
    text: str
    muted: str
    disabled: str
    accent: str
    on_accent: str
    soft: str
    warning: str
    warning_background: str
    error: str
    error_background: str


LIGHT = ThemeColours(
    False, "#eef0f3", "#ffffff", "#f6f7f9", "#cdd2da", "#e6e9ed", "#1c2128", "#5a6472", "#a0a7b1",
    "#0069a8", "#ffffff", "#e1eff9", "#8a5a00", "#fdf3d9", "#b3261e", "#fdeae7",
)  # fmt: skip
DARK = ThemeColours(
    True, "#17191d", "#22252b", "#2c3038", "#454b56", "#32363f", "#e6e9ee", "#a3abb8", "#69717d",
    "#56b4e9", "#0c1a24", "#243b4d", "#f0c060", "#3d3420", "#ff9a8f", "#452827",
)  # fmt: skip

_ICON_DIRECTORY = Path(str(files("gmdh_resources") / "icons"))
_colours = LIGHT


def get_colours() -> ThemeColours:
    """Return the active colours. Widgets read them on construction and are rebuilt on a theme change."""
    return _colours


def resolve_colours(theme: str) -> ThemeColours:
    """Return the colours of `theme`, which is "light", "dark" or "system"."""
    system_is_dark = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
    return DARK if theme == "dark" or (theme == "system" and system_is_dark) else LIGHT


def apply_colours(colours: ThemeColours) -> None:
    global _colours
    _colours = colours
    QApplication.setPalette(build_palette(colours))
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    style_sheet = Template((files("gmdh_resources") / "window.qss").read_text(encoding="utf-8"))
    point_size = QApplication.font().pointSizeF()
    application.setStyleSheet(
        style_sheet.substitute(
            asdict(colours),
            icons=_ICON_DIRECTORY.as_posix(),
            scheme="dark" if colours.dark else "light",
            reading=f"{point_size * 1.12:.1f}pt",
            large=f"{point_size * 1.2:.1f}pt",
            huge=f"{point_size * 1.9:.1f}pt",
        )
    )


def load_icon(name: str, colour: str = "", size: int = 16) -> QIcon:
    """Load an SVG icon. `colour` defaults to the severity colour for message icons, and to `muted`
    otherwise.
    """
    default_colours = {"warning": _colours.warning, "error": _colours.error, "note": _colours.accent}
    icon = QIcon()
    for scale in {1.0, *(screen.devicePixelRatio() for screen in QGuiApplication.screens())}:
        pixel_size = round(size * scale)
        icon.addPixmap(_render_icon(name, colour or default_colours.get(name, _colours.muted), pixel_size))
        icon.addPixmap(_render_icon(name, _colours.disabled, pixel_size), QIcon.Mode.Disabled)
    return icon


def load_app_icon() -> QIcon:
    return QIcon(str(_ICON_DIRECTORY / "app.svg"))


def _render_icon(name: str, colour: str, pixel_size: int) -> QPixmap:
    pixmap = QPixmap(pixel_size, pixel_size)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        QSvgRenderer(_read_svg(name).replace(b"currentColor", colour.encode())).render(painter)
    return pixmap


@cache
def _read_svg(name: str) -> bytes:
    return (_ICON_DIRECTORY / f"{name}.svg").read_bytes()


def build_palette(colours: ThemeColours) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(colours.raised), QColor(colours.window))
    for colour, roles in (
        (colours.panel, (role.Base, role.ToolTipBase)),
        (colours.raised, (role.AlternateBase, role.Button)),
        (colours.text, (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)),
        (colours.muted, (role.PlaceholderText,)),
        (colours.accent, (role.Highlight, role.Accent, role.Link, role.LinkVisited)),
        (colours.on_accent, (role.HighlightedText,)),
    ):
        for colour_role in roles:
            palette.setColor(colour_role, QColor(colour))
    for colour_role in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, colour_role, QColor(colours.disabled))
    return palette
