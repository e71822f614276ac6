"""The dialog in which the user selects the models to export together."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QDialogButtonBox, QTreeWidget, QTreeWidgetItem, QWidget

from gmdh_desktop.exports.coefficients import ModelReference, list_models
from gmdh_desktop.reports.candidates import TermNameResolver
from gmdh_desktop.reports.provenance import describe_provenance
from gmdh_desktop.ui.widgets.controls import make_button, make_hbox, make_vbox
from gmdh_desktop.ui.widgets.dialogs import Dialog
from gmdh_desktop.ui.widgets.text import Label
from gmdh_desktop.workflow.result import RunResult
from gmdh_engine.i18n import format_number, tr

_CHECKED, _UNCHECKED = Qt.CheckState.Checked, Qt.CheckState.Unchecked


class ModelsDialog(Dialog):
    """A tree of runs and their candidates. At first only the model of `current` is checked."""

    def __init__(self, parent: QWidget, run_results: Sequence[RunResult], current: RunResult) -> None:
        super().__init__(parent, tr("Export several models"))
        self._run_results = run_results
        self.items: dict[ModelReference, QTreeWidgetItem] = {}
        self.tree = QTreeWidget()
        self.tree.setAccessibleName(self.windowTitle())
        self.tree.setHeaderLabels([tr("Model"), tr("Criterion"), tr("Terms")])
        self.tree.setUniformRowHeights(True)
        self.tree.setAllColumnsShowFocus(True)
        for run_number, run_result in enumerate(run_results, 1):
            self._add_run(run_result, run_number, run_result is current)
        self.tree.setColumnWidth(0, 290)
        button_box = self.make_button_box(ok_cancel=True)
        self.export_button = button_box.button(QDialogButtonBox.StandardButton.Ok)
        self.export_button.setText(tr("Save as CSV…"))
        self.tree.itemChanged.connect(self._update_export_button)
        presets = {"chosen": tr("Each run's model"), "best": tr("Best of each row"), None: tr("Untick all")}
        preset_buttons = [
            make_button(text, partial(self._select_scope, scope)) for scope, text in presets.items()
        ]
        hint = Label(tr("Tick the models to export. The file has a row for each term of each model."))
        self.setLayout(make_vbox(hint, make_hbox(*preset_buttons, None), self.tree, button_box, margin=12))
        self.resize(820, 480)

    @property
    def checked_models(self) -> list[ModelReference]:
        return [model for model, item in self.items.items() if item.checkState(0) == _CHECKED]

    def _add_run(self, run_result: RunResult, run_number: int, is_current: bool) -> None:
        run_item = QTreeWidgetItem(self.tree, [f"{run_number}. {describe_provenance(run_result)}"])
        run_item.setFlags(run_item.flags() | Qt.ItemFlag.ItemIsAutoTristate)
        run_item.setFirstColumnSpanned(True)
        run_item.setSizeHint(0, QSize(0, self.fontMetrics().height() + 8))  # All rows take this height.
        result, term_resolver = run_result.result, TermNameResolver(run_result)
        for model in list_models(run_result, "all", run_number):
            texts = [tr("Chosen model")]
            if position := model.position or result.chosen:
                level, rank = result.levels[position[0]], position[1]
                title = tr("Selection row {row}, place {place}", row=level.size, place=rank + 1)
                terms = term_resolver.describe_candidate(level.models[rank])
                texts = [
                    title if model.position else f"★ {title}",
                    format_number(level.models[rank].score),
                    terms,
                ]
            item = self.items[model] = QTreeWidgetItem(run_item, texts)
            item.setCheckState(0, _CHECKED if is_current and model.position is None else _UNCHECKED)
        run_item.setExpanded(is_current)

    def _select_scope(self, scope: str | None) -> None:
        """Check exactly the models in `scope` (see `list_models`) of every run; None clears all."""
        selected = {
            model
            for run_number, run_result in enumerate(self._run_results, 1)
            for model in (list_models(run_result, scope, run_number) if scope else ())
        }
        for model, item in self.items.items():
            item.setCheckState(0, _CHECKED if model in selected else _UNCHECKED)

    def _update_export_button(self) -> None:
        self.export_button.setEnabled(any(item.checkState(0) == _CHECKED for item in self.items.values()))
