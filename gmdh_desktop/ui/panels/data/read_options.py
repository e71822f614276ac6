"""Shows the read options of the open table, and reloads it when they are edited."""

from PySide6.QtWidgets import QWidget

from gmdh_desktop.tables.table import ReadOptions
from gmdh_desktop.ui.document import Document
from gmdh_desktop.ui.widgets.controls import clear_layout, make_vbox
from gmdh_desktop.ui.widgets.options_form import OptionsForm
from gmdh_desktop.ui.widgets.text import Label
from gmdh_engine.i18n import tr
from gmdh_engine.options import get_option_specs

# If the reader resolved no value for one of these options, it does not apply to the file format.
_FORMAT_SPECIFIC_OPTIONS = ("sheet", "header_row", "separator", "encoding")
_WORKBOOK_OPTIONS = ("hidden_rows", "uncalculated")


class ReadOptionsWidget(QWidget):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self._layout = make_vbox()
        self.setLayout(make_vbox(self._layout, None))
        document.session.table_changed.connect(self._build_form)
        document.reload_finished.connect(self._reset_form)
        self._build_form()

    def _build_form(self) -> None:
        table = self._document.session.table
        assert table is not None
        resolved = {
            spec.name: spec.choices.get(value, value) if spec.choices else value
            for spec in get_option_specs(ReadOptions)
            if (value := getattr(table.reading, spec.name)) is not None
        }
        clear_layout(self._layout)
        self.form = OptionsForm(
            table.requested_options,
            skip=[
                *(name for name in _FORMAT_SPECIFIC_OPTIONS if name not in resolved),
                *(() if table.sheet_names else _WORKBOOK_OPTIONS),
            ],
            choices={"sheet": {name: name for name in table.sheet_names}},
            resolved_values={
                name: value
                for name, value in resolved.items()
                if getattr(table.requested_options, name) is None
            },
            inline_labels=True,
        )
        self.form.value_edited.connect(self._document.reload_table)
        if not self._document.source.is_available:
            self.form.setEnabled(False)
            self._layout.addWidget(
                Label(tr("The data are in the project, but their source is not here."), "muted")
            )
        self._layout.addWidget(self.form)

    def _reset_form(self) -> None:
        """Show the options of the open table, which reverts an edit whose reload failed."""
        if table := self._document.session.table:
            self.form.set_value(table.requested_options)
