"""The table of a scored file, which sorts by any column and saves as CSV or as a workbook."""

from dataclasses import replace
from pathlib import Path

import numpy as np
from PySide6.QtCore import Qt

from gmdh_desktop.common.elements import ReportTable
from gmdh_desktop.exports.scoring import SCORED_FORMATS, ScoredFile
from gmdh_desktop.ui.clipboard import save_file_as
from gmdh_desktop.ui.report_table_view import ReportTableView
from gmdh_desktop.ui.session import Session
from gmdh_engine.i18n import tr
from gmdh_engine.monitor import Monitor

_SORT_JOB_KEY = "sort predictions"


class ScoredTableView(ReportTableView):
    """The predictions are displayed first. A saved file keeps the source's order of rows and columns."""

    def __init__(self, session: Session) -> None:
        super().__init__(session, max_rows=None, save_title=tr("Save as CSV or Excel…"))
        self._scored_file: ScoredFile | None = None
        self.table.setTextElideMode(Qt.TextElideMode.ElideRight)
        header = self.table.horizontalHeader()
        header.setSectionsClickable(True)
        header.setSortIndicatorShown(True)
        header.setSortIndicatorClearable(True)
        header.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        header.sortIndicatorChanged.connect(self._sort_rows)

    def set_scored_file(self, scored_file: ScoredFile) -> None:
        self._scored_file = None
        self.table.horizontalHeader().setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        self._session.jobs.cancel(_SORT_JOB_KEY)
        self._scored_file = scored_file
        self.set_report_table(scored_file.report_table, first_column=len(scored_file.table.columns))

    def ask_and_save(self) -> None:
        if (scored_file := self._scored_file) is not None:
            name = tr("{name} with predictions", name=Path(scored_file.table.name).stem)
            save_file_as(
                self, self._session, name, SCORED_FORMATS, scored_file.save, [scored_file.table.path]
            )

    def _sort_rows(self, section: int, order: Qt.SortOrder) -> None:
        """Sort by the displayed column `section`, or restore the file's order if it is -1."""
        if (scored_file := self._scored_file) is None:
            return
        report_table, input_count = scored_file.report_table, len(scored_file.table.columns)

        def build_sorted_table(_: Monitor) -> ReportTable:
            if section < 0:
                return report_table
            column_index = (section + input_count) % len(report_table.columns)
            row_indices = scored_file.compute_sort_order(column_index, order == Qt.SortOrder.DescendingOrder)
            return replace(
                report_table, columns=tuple(np.asarray(c)[row_indices] for c in report_table.columns)
            )

        self._session.jobs.start(
            build_sorted_table,
            lambda sorted_table: self.set_report_table(sorted_table, first_column=input_count),
            key=_SORT_JOB_KEY,
            owner=self,
        )
