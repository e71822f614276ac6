"""The menus and the toolbar, declared as data."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QObject, QSize, Qt
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu, QToolBar, QToolButton

from gmdh_desktop.examples import EXAMPLES
from gmdh_desktop.exports.exporting import EXPORT_FORMATS
from gmdh_desktop.formulas.forms import NOTATIONS, get_notations
from gmdh_desktop.ui.commands import Commands
from gmdh_desktop.ui.document import Document
from gmdh_desktop.ui.editing.column_dialog import ColumnDialog
from gmdh_desktop.ui.editing.filter_dialog import FilterDialog
from gmdh_desktop.ui.export_commands import export_criteria, export_models
from gmdh_desktop.ui.help import show_about, show_manual
from gmdh_desktop.ui.preferences import CHOICES, Preferences, get_recent_files
from gmdh_desktop.ui.theme import get_colours, load_icon
from gmdh_desktop.ui.widgets.menus import add_menu_action
from gmdh_desktop.ui.widgets.text import escape_mnemonics
from gmdh_engine.i18n import tr

_Key = QKeySequence.StandardKey


@dataclass(frozen=True)
class Command:
    """A menu command. If `checked` is not None, it belongs to its menu's exclusive action group."""

    key: str
    title: object
    handler: Callable[[], object]
    shortcuts: Sequence[str | QKeySequence.StandardKey] = ()
    is_enabled: Callable[[], object] = lambda: True
    toolbar_text: str = ""
    checked: bool | None = None
    role: QAction.MenuRole = QAction.MenuRole.NoRole


@dataclass(frozen=True)
class Menu:
    key: str
    title: str
    entries: Sequence[MenuEntry] = ()
    is_enabled: Callable[[], object] = lambda: True


@dataclass(frozen=True)
class MenuContext:
    """The window and the services on which the menu commands act."""

    window: QMainWindow
    document: Document
    commands: Commands
    preferences: Preferences
    has_workspace: Callable[[], bool]
    focus_panel: Callable[[int], None]
    toggle_panel_width: Callable[[int], None]


type MenuEntry = Command | Menu | None  # None is a separator.
_TOOLBAR_KEYS = ("open", "paste", "save", None, "run", "stop", "compare", None, "export", "copy")


def _build_file_menu(context: MenuContext) -> Menu:
    session, document, commands = context.document.session, context.document, context.commands
    examples = [Command(f"example {e.key}", e.title, partial(document.open_example, e)) for e in EXAMPLES]
    exports: list[MenuEntry] = [
        *(
            Command(f"export {suffix}", title, partial(commands.export, suffix))
            for suffix, title in EXPORT_FORMATS.items()
        ),
        None,
        Command(
            "export models", tr("Several models (CSV)…"), partial(export_models, context.window, session)
        ),
        Command(
            "export criteria",
            tr("Criteria of the selection rows (CSV)"),
            partial(export_criteria, context.window, session),
        ),
        Command(
            "export all columns",
            tr("Workbook with all your columns (Excel)"),
            partial(commands.export, ".xlsx", all_columns=True),
        ),
    ]
    entries: list[MenuEntry] = [
        Command(
            "open", tr("Open a table or a project…"), commands.open, [_Key.Open], toolbar_text=tr("Open")
        ),
        Command(
            "paste",
            tr("Paste cells from a spreadsheet"),
            commands.paste,
            [_Key.Paste],
            toolbar_text=tr("Paste"),
        ),
        Menu("recent", tr("Recent files")),
        Menu("examples", tr("Examples"), examples),
        None,
        Command(
            "save", tr("Save the project"), commands.save, [_Key.Save], lambda: session.table, tr("Save")
        ),
        Command(
            "save as", tr("Save the project as…"), commands.save_as, ["Ctrl+Shift+S"], lambda: session.table
        ),
        Menu("export", tr("Export"), exports, lambda: session.current),
        None,
        Command("quit", tr("Quit"), context.window.close, ["Ctrl+Q"], role=QAction.MenuRole.QuitRole),
    ]
    return Menu("file", tr("&File"), entries)


def _build_edit_menu(context: MenuContext) -> Menu:
    window, session = context.window, context.document.session
    history = session.history
    entries: list[MenuEntry] = [
        Command("undo", tr("Undo"), history.undo_last, [_Key.Undo], history.canUndo),
        Command(
            "redo", tr("Redo"), history.redo_next, [_Key.Redo, "Ctrl+Y", "Ctrl+Shift+Z"], history.canRedo
        ),
        None,
        Command(
            "define",
            tr("Add a calculated column…"),
            lambda: ColumnDialog(window, session).open(),
            ["Ctrl+Shift+N"],
            lambda: session.table,
        ),
        Command(
            "filter",
            tr("Filter the rows…"),
            lambda: FilterDialog(window, session).open(),
            ["Ctrl+Shift+L"],
            lambda: session.table,
        ),
    ]
    return Menu("edit", tr("&Edit"), entries)


def _build_model_menu(context: MenuContext) -> Menu:
    session, document, commands = context.document.session, context.document, context.commands

    def make_copy_command(notation: str) -> Command:
        handler = partial(commands.copy_formula, notation)
        return Command(
            f"copy {notation}",
            NOTATIONS[notation],
            handler,
            (),
            lambda: session.current and notation in get_notations(session.current),
        )

    entries: list[MenuEntry] = [
        Command("run", tr("Run"), commands.run, ["Ctrl+R", "F5"], lambda: session.table),
        Command("stop", tr("Stop"), session.stop, ["Esc", "Ctrl+."], lambda: session.jobs.visible_jobs),
        Command(
            "compare",
            tr("Compare all methods"),
            commands.compare,
            ["Ctrl+K"],
            lambda: session.table,
            tr("Compare"),
        ),
        Command(
            "reload",
            tr("Reload the file and run again"),
            document.reload_and_run,
            ["Ctrl+Shift+R"],
            lambda: document.source.path,
        ),
        Command(
            "source",
            tr("Take the data from another file…"),
            commands.choose_source,
            (),
            lambda: session.table,
        ),
        None,
        Menu(
            "copy", tr("Copy the formula"), list(map(make_copy_command, NOTATIONS)), lambda: session.current
        ),
    ]
    return Menu("model", tr("&Model"), entries)


def _build_view_menu(context: MenuContext) -> Menu:
    def build_preference_menu(name: str, title: str) -> Menu:
        current_key = getattr(context.preferences.appearance, name)
        update_appearance = context.preferences.update_appearance
        entries = [
            Command(
                f"{name} {key}", text, partial(update_appearance, **{name: key}), checked=key == current_key
            )
            for key, text in CHOICES[name].items()
        ]
        return Menu(name, title, entries)

    panels = [
        Command(
            f"panel {index}",
            title,
            partial(context.focus_panel, index),
            [f"Ctrl+{index + 1}"],
            context.has_workspace,
        )
        for index, title in enumerate((tr("Data"), tr("Algorithm"), tr("Results")))
    ]
    entries = [
        *panels,
        Command(
            "widen",
            tr("Widen or narrow the table"),
            partial(context.toggle_panel_width, 0),
            ["Ctrl+T"],
            context.has_workspace,
        ),
        Command(
            "widen results",
            tr("Widen or narrow the results"),
            partial(context.toggle_panel_width, 2),
            ["Ctrl+Shift+T"],
            context.has_workspace,
        ),
        None,
        build_preference_menu("look", tr("Look")),
        build_preference_menu("language", tr("Language")),
        build_preference_menu("numbers", tr("Number format")),
    ]
    return Menu("view", tr("&View"), entries)


def _build_help_menu(context: MenuContext) -> Menu:
    entries = [
        Command("manual", tr("Manual"), partial(show_manual, context.window), ["F1", _Key.HelpContents]),
        Command(
            "about",
            tr("About GMDH Desktop"),
            partial(show_about, context.window),
            role=QAction.MenuRole.AboutRole,
        ),
    ]
    return Menu("help", tr("&Help"), entries)


class ActionManager(QObject):
    """Builds the menu bar and the toolbar. `actions` maps the key of each command and submenu to
    its QAction.
    """

    def __init__(self, context: MenuContext) -> None:
        window, document = context.window, context.document
        super().__init__(window)
        self.actions: dict[str, QAction] = {}
        self._window, self._document = window, document
        self._entries: dict[str, Command | Menu] = {}
        self._menus: dict[str, QMenu] = {}
        for build_menu in (
            _build_file_menu,
            _build_edit_menu,
            _build_model_menu,
            _build_view_menu,
            _build_help_menu,
        ):
            menu = build_menu(context)
            self._populate_menu(window.menuBar().addMenu(menu.title), menu)
        self._menus["file"].aboutToShow.connect(self._update_recent_files)
        self._toolbar = self._make_toolbar()
        window.addToolBar(self._toolbar)
        session = document.session
        for signal in (
            session.jobs.changed,
            session.current_changed,
            session.history.indexChanged,
            document.changed,
        ):
            signal.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        for key, entry in self._entries.items():
            self.actions[key].setEnabled(bool(entry.is_enabled()))

    def remove_from_window(self) -> None:
        self._window.menuBar().clear()
        self._window.removeToolBar(self._toolbar)
        for component in (self._toolbar, *self._menus.values(), self):
            component.deleteLater()

    def _populate_menu(self, qt_menu: QMenu, menu: Menu) -> None:
        self._menus[menu.key] = qt_menu
        action_group = QActionGroup(qt_menu)
        for entry in menu.entries:
            if entry is None:
                qt_menu.addSeparator()
                continue
            if isinstance(entry, Menu):
                submenu = QMenu(escape_mnemonics(entry.title), qt_menu)
                self._populate_menu(submenu, entry)
                action = qt_menu.addMenu(submenu)
            else:
                action = _add_command(qt_menu, entry)
                if entry.checked is not None:
                    action_group.addAction(action)
            self.actions[entry.key], self._entries[entry.key] = action, entry

    def _update_recent_files(self) -> None:
        menu, paths = self._menus["recent"], get_recent_files()
        menu.clear()
        if not paths:
            menu.addAction(tr("None yet")).setEnabled(False)
        for path in paths:
            add_menu_action(menu, f"{path.name}  ({path.parent})", partial(self._document.open, path))

    def _make_toolbar(self) -> QToolBar:
        toolbar = QToolBar(tr("Toolbar"), movable=False, iconSize=QSize(18, 18))
        toolbar.setObjectName("toolbar")
        toolbar.toggleViewAction().setVisible(False)
        toolbar.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        for key in _TOOLBAR_KEYS:
            if key is None:
                toolbar.addSeparator()
                continue
            action = self.actions[key]
            action.setIcon(load_icon(key, get_colours().on_accent if key == "run" else "", 18))
            action.setIconVisibleInMenu(False)
            toolbar.addAction(action)
            tool_button = toolbar.widgetForAction(action)
            assert isinstance(tool_button, QToolButton)
            tool_button.setProperty("role", "primary" if key == "run" else "")
            if key in self._menus:
                tool_button.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        return toolbar


def _add_command(menu: QMenu, command: Command) -> QAction:
    action = add_menu_action(menu, command.title, command.handler, checked=command.checked)
    action.setMenuRole(command.role)
    action.setIconText(command.toolbar_text)
    if command.shortcuts:
        keys = {(sequence := QKeySequence(key)).toString(): sequence for key in command.shortcuts}
        action.setShortcuts(list(keys.values()))
        shortcut_text = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        action.setToolTip(f"{str(command.title).removesuffix('…')} ({shortcut_text})")
    return action
