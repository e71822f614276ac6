"""Persistent user preferences: language, number format, theme and recent files."""

from dataclasses import asdict, dataclass, replace
from pathlib import Path

from PySide6.QtCore import (
    QCoreApplication,
    QLibraryInfo,
    QLocale,
    QObject,
    QSettings,
    Qt,
    QTranslator,
    Signal,
)
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication

from gmdh_desktop.common.languages import LANGUAGES, set_language
from gmdh_desktop.ui.theme import apply_colours, get_colours, resolve_colours
from gmdh_engine.i18n import make_text

_SYSTEM_DEFAULT_TITLE = make_text("As the system")
_NUMBER_SEPARATORS = {"point": (".", ","), "comma": (",", "."), "space": (",", "\u00a0")}
_MAX_RECENT_FILES = 8

CHOICES: dict[str, dict[str, object]] = {
    "language": {"system": _SYSTEM_DEFAULT_TITLE, **LANGUAGES},
    "numbers": {"system": _SYSTEM_DEFAULT_TITLE, "point": "1,234.5", "space": "1 234,5", "comma": "1.234,5"},
    "look": {"system": _SYSTEM_DEFAULT_TITLE, "light": make_text("Light"), "dark": make_text("Dark")},
}


@dataclass(frozen=True)
class Appearance:
    """Each field holds a key of `CHOICES[field_name]`. The field names are also the QSettings keys."""

    language: str = "system"
    numbers: str = "system"
    look: str = "system"


class Preferences(QObject):
    """On `changed`, the main window destroys its panels, calls `apply` and rebuilds them."""

    changed = Signal()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        stored = {name: str(QSettings().value(name)) for name in CHOICES}
        self.appearance = Appearance(**{name: key for name, key in stored.items() if key in CHOICES[name]})
        self._qt_translator = QTranslator(self)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._on_color_scheme_changed)

    def update_appearance(self, **choices: str) -> None:
        if (appearance := replace(self.appearance, **choices)) != self.appearance:
            self.appearance = appearance
            for name, key in asdict(appearance).items():
                QSettings().setValue(name, key)
            self.changed.emit()

    def apply(self) -> None:
        self._apply_language()
        self._apply_theme()

    def _apply_language(self) -> None:
        system_locale = QLocale.system()
        code = self.appearance.language
        if code == "system":
            preferred_languages = (name.partition("-")[0] for name in system_locale.uiLanguages())
            code = next((language for language in preferred_languages if language in LANGUAGES), "en")
        system_separators = (
            "," if system_locale.decimalPoint() == "," else ".",
            system_locale.groupSeparator(),
        )
        separators = _NUMBER_SEPARATORS.get(self.appearance.numbers, system_separators)
        set_language(code, *separators, translates_headings=True)
        QCoreApplication.removeTranslator(self._qt_translator)
        directory = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        if code != "en" and self._qt_translator.load(f"qtbase_{code}", directory):
            QCoreApplication.installTranslator(self._qt_translator)

    def _apply_theme(self) -> None:
        theme = self.appearance.look
        schemes = {"light": Qt.ColorScheme.Light, "dark": Qt.ColorScheme.Dark}
        # The title bar and native dialogs use this scheme.
        QGuiApplication.styleHints().setColorScheme(schemes.get(theme, Qt.ColorScheme.Unknown))
        application = QApplication.instance()
        has_style_sheet = isinstance(application, QApplication) and application.styleSheet()
        if not has_style_sheet:
            QApplication.setStyle("Fusion")
        if not has_style_sheet or resolve_colours(theme) != get_colours():
            apply_colours(resolve_colours(theme))

    def _on_color_scheme_changed(self) -> None:
        if self.appearance.look == "system" and resolve_colours("system") != get_colours():
            self.changed.emit()


def get_recent_files() -> list[Path]:
    stored = QSettings().value("recent", [], list)
    return [Path(name) for name in stored] if isinstance(stored, list) else []


def update_recent_files(path: Path, exists: bool = True) -> None:
    paths = [path] * exists + [other for other in get_recent_files() if other != path]
    QSettings().setValue("recent", [str(path) for path in paths[:_MAX_RECENT_FILES]])
