"""Banners that ask about the data before a run, each with the buttons that settle it."""

from itertools import cycle

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from gmdh_desktop.ui.panels.data.config_updates import replace_inputs
from gmdh_desktop.ui.session import Session
from gmdh_desktop.ui.widgets.controls import make_vbox
from gmdh_desktop.ui.widgets.message import MessageBanner
from gmdh_desktop.ui.widgets.text import set_visible
from gmdh_desktop.workflow.planning import AMBIGUOUS_GROUP_CODE
from gmdh_engine.i18n import make_plural_text, tr

_MAX_LISTED_CELLS = 3
_ACCEPTED_CELLS_KEY = "accepted outlying cells"


class DataQuestions(QWidget):
    cell_requested = Signal(object)  # An `OutlyingCell` to edit in the table.

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._target = session.setup.target if session.setup else None
        self._previous_target: str | None = None
        self.group_banner, self.cell_banner, self.target_banner = banners = [
            MessageBanner() for _ in range(3)
        ]
        self.setLayout(make_vbox(*banners, spacing=4))
        session.table_changed.connect(self._reset_target)
        session.setup_changed.connect(self._show_previous_target)
        session.plan_changed.connect(self._show_plan_questions)
        self._show_plan_questions()

    def _show_plan_questions(self) -> None:
        self._show_group_question()
        self._show_outlying_cells()
        self._update_visibility()

    def _show_group_question(self) -> None:
        session = self._session
        if session.error is None or session.error.code != AMBIGUOUS_GROUP_CODE or session.setup is None:
            self.group_banner.show_message("")
            return
        name = session.setup.unconfirmed_group
        actions = [
            (tr("Yes, keep them together"), lambda: session.update_setup(group=name, unconfirmed_group=None)),
            (tr("No, it is an input"), lambda: session.update_setup(unconfirmed_group=None)),
        ]
        self.group_banner.show_message(session.error.message, "warning", actions)

    def _show_outlying_cells(self) -> None:
        session, table = self._session, self._session.table
        accepted_cells = session.view_state.setdefault(_ACCEPTED_CELLS_KEY, set())
        cells = [
            cell
            for cell in (session.plan.outlying_cells if session.plan else ())
            if cell not in accepted_cells
        ]
        if table is None or not cells:
            self.cell_banner.show_message("")
            return
        row_indices, shown_cells = {cell.row_index for cell in cells}, cycle(cells)

        def exclude_rows() -> None:
            if session.setup is not None:
                session.history.set_excluded_rows(tuple(sorted({*session.setup.excluded_rows, *row_indices})))

        def accept_cells() -> None:
            accepted_cells.update(cells)
            self._show_plan_questions()

        descriptions = [
            tr(
                "{value:.10g} in “{column}”, row {row:d}",
                value=cell.value,
                column=cell.column,
                row=table.get_file_row_number(cell.row_index),
            )
            for cell in cells[:_MAX_LISTED_CELLS]
        ]
        listing = "; ".join(descriptions) + "…" * (len(cells) > _MAX_LISTED_CELLS)
        exclude_title = make_plural_text("Leave out {count} row", "Leave out {count} rows", len(row_indices))
        actions = [
            (exclude_title, exclude_rows),
            (tr("Keep"), accept_cells),
            (tr("Correct"), lambda: self.cell_requested.emit(next(shown_cells))),
        ]
        self.cell_banner.show_message(tr("Far out of line: {cells}.", cells=listing), "warning", actions)

    def _reset_target(self) -> None:
        self._target = self._previous_target = None

    def _show_previous_target(self) -> None:
        """Offer the previous target as an input, because it may have been only the default guess."""
        table, setup = self._session.table, self._session.setup
        if table is None or setup is None:
            return
        if setup.target != self._target:
            self._previous_target, self._target = self._target, setup.target
        name = self._previous_target
        if name is None or name in (*setup.inputs, setup.group) or setup.task == "forecast":
            self._previous_target = None
            self.target_banner.show_message("")
        else:
            inputs = {*setup.inputs, name}
            self.target_banner.show_message(
                tr("“{column}” was the target, so it is not an input.", column=name),
                actions=[
                    (
                        tr("Use it as an input"),
                        lambda: self._session.set_setup(replace_inputs(table, setup, inputs)),
                    )
                ],
            )
        self._update_visibility()

    def _update_visibility(self) -> None:
        set_visible(
            self,
            any(banner.get_text() for banner in (self.group_banner, self.cell_banner, self.target_banner)),
        )
