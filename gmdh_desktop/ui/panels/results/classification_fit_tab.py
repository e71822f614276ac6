"""Classification metrics, and the decision threshold of a binary classifier."""

from typing import NamedTuple

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QLayout, QSlider

from gmdh_desktop.common.elements import Chart, ReportTable
from gmdh_desktop.common.formatting import format_percent
from gmdh_desktop.reports.classification import (
    build_class_metrics_table,
    build_confusion_table,
    build_roc_chart,
    describe_misclassifications,
    get_class_names,
    get_minority_class,
)
from gmdh_desktop.reports.diagnostics import build_class_leverage_chart
from gmdh_desktop.reports.in_sample import evaluate_in_sample
from gmdh_desktop.reports.plot_options import make_fixed_plot
from gmdh_desktop.reports.scatter import make_column_plot
from gmdh_desktop.ui.panels.results.plot_explorer import PlotExplorer, RenderedPlots
from gmdh_desktop.ui.panels.results.tab import ResultTab
from gmdh_desktop.ui.report_table_view import ReportTableView
from gmdh_desktop.ui.widgets.controls import ValueComboBox, make_button, make_hbox, make_vbox, wrap_layout
from gmdh_desktop.ui.widgets.text import Label, set_accessible_text
from gmdh_desktop.workflow.run import Run
from gmdh_engine.i18n import make_text, tr
from gmdh_engine.monitor import Monitor


class _BinaryMetrics(NamedTuple):
    """The positive class, a description of the false negatives and positives, and the ROC curve."""

    positive_class: int
    error_summary: str
    roc_curve: Chart | None


class ClassificationFitTab(ResultTab[Run]):
    title = make_text("Fit")
    result_class = Run

    def has_contents(self, run_result: Run) -> bool:
        return run_result.setup.task == "class"

    def build_layout(self) -> QLayout:
        self._positive_class, self._default_cutoff = 1, 0.5
        self.confusion_view, self.class_metrics_view = (
            ReportTableView(self.session),
            ReportTableView(self.session),
        )
        self.error_summary = Label(role="heading", selectable=True)
        self.explorer = PlotExplorer(self.session, "class plot", 230)
        self.roc_view = self.explorer.gallery
        self.roc_view.point_clicked.connect(self._on_point_clicked)
        self.roc_view.selector.value_edited.connect(self._update_click_hint)
        self.positive_class_selector = ValueComboBox(
            tr("Class to catch"), tr("A miss is a case of this class that the model overlooks.")
        )
        self.positive_class_selector.setMinimumContentsLength(10)
        self.positive_class_selector.value_edited.connect(self._set_positive_class)
        self.cutoff_slider = QSlider(Qt.Orientation.Horizontal)
        self.cutoff_slider.setRange(1, 99)
        self.cutoff_slider.setMinimumWidth(100)
        set_accessible_text(
            self.cutoff_slider,
            tr("Cut-off"),
            tr("The chance above which a case counts as that class. Lower: fewer misses, more false alarms."),
        )
        self.cutoff_slider.valueChanged.connect(self._on_cutoff_changed)
        self._cutoff_label = Label(wrap=False)
        self._cutoff_label.setMinimumWidth(self.fontMetrics().horizontalAdvance("100 %"))
        self._reset_button = make_button(tr("Reset"), self._reset_cutoff, role="link")
        positive_class_label, cutoff_caption = (
            Label(tr("Class to catch"), wrap=False),
            Label(tr("Cut-off"), wrap=False),
        )
        controls = make_hbox(
            positive_class_label,
            self.positive_class_selector,
            cutoff_caption,
            self.cutoff_slider,
            self._cutoff_label,
            self._reset_button,
        )
        controls.setStretchFactor(self.cutoff_slider, 1)
        self._binary_controls = wrap_layout(make_vbox(self.error_summary, controls, spacing=4))
        middle_layout = make_hbox(spacing=14)
        middle_layout.addLayout(make_vbox(self.confusion_view, None), 1)
        middle_layout.addWidget(self.explorer, 1)
        layout = make_vbox(self._binary_controls, middle_layout, self.class_metrics_view, None, spacing=10)
        layout.setStretchFactor(middle_layout, 100)
        return layout

    def populate(self, run_result: Run) -> None:
        names, requested_class = get_class_names(run_result), self.session.view_state.get("class to catch")
        render_plots = self.explorer.make_renderer()

        def compute_contents(
            monitor: Monitor,
        ) -> tuple[ReportTable, ReportTable, RenderedPlots, _BinaryMetrics | None]:
            in_sample = evaluate_in_sample(run_result, monitor)
            validation, binary_metrics = run_result.accuracy or in_sample, None
            if len(names) == 2:
                positive_class = (
                    names.index(requested_class)
                    if requested_class in names
                    else get_minority_class(validation)
                )
                binary_metrics = _BinaryMetrics(
                    positive_class,
                    describe_misclassifications(run_result, validation, positive_class),
                    build_roc_chart(run_result, validation, positive_class),
                )
            charts = {
                "roc": binary_metrics.roc_curve if binary_metrics else None,
                "leverage": build_class_leverage_chart(run_result, in_sample, monitor),
            }
            plots = {key: make_fixed_plot(chart) for key, chart in charts.items() if chart}
            return (
                build_confusion_table(run_result, validation),
                build_class_metrics_table(run_result, validation),
                render_plots(plots | {"columns": make_column_plot(run_result)}),
                binary_metrics,
            )

        self.compute_in_background(
            run_result, compute_contents, lambda parts: self._show_contents(run_result, *parts)
        )

    def _show_contents(
        self,
        run: Run,
        confusion: ReportTable,
        class_metrics: ReportTable,
        plots: RenderedPlots,
        binary_metrics: _BinaryMetrics | None,
    ) -> None:
        self.confusion_view.set_report_table(confusion)
        self.class_metrics_view.set_report_table(class_metrics)
        self._binary_controls.setVisible(binary_metrics is not None)
        self.explorer.set_plots(plots)
        self._update_click_hint()
        if binary_metrics is None:
            return
        self._positive_class = binary_metrics.positive_class
        self.error_summary.show_text(binary_metrics.error_summary)
        self.positive_class_selector.set_choices({name: name for name in get_class_names(run)})
        self.positive_class_selector.setCurrentIndex(binary_metrics.positive_class)
        self._default_cutoff = run.default_cutoff
        if run is self.session.current:  # Otherwise the slider already has a newer value.
            cutoff = run.cutoff if binary_metrics.positive_class else 1 - run.cutoff
            with QSignalBlocker(self.cutoff_slider):
                self.cutoff_slider.setValue(round(100 * cutoff))
            self._cutoff_label.setText(format_percent(cutoff))
            self._reset_button.setEnabled(run.cutoff != run.default_cutoff)

    def _reset_cutoff(self) -> None:
        self.session.set_cutoff(self._default_cutoff)

    def _set_positive_class(self, name: str) -> None:
        self.session.view_state["class to catch"] = name
        self.refresh()

    def _update_click_hint(self) -> None:
        self.roc_view.click_hint = (
            tr("Click to put the cut-off here.")
            if self.roc_view.current_key == "roc"
            else tr("Click to find this row in the data.")
        )

    def _on_point_clicked(self, key: int) -> None:
        """`key` is a cutoff in percent on the ROC curve, and a row index on the other charts."""
        if self.roc_view.current_key == "roc":
            self.cutoff_slider.setValue(key)
        else:
            self.session.show_row(key)

    def _on_cutoff_changed(self, cutoff_percent: int) -> None:
        self._cutoff_label.setText(format_percent(cutoff_percent / 100))
        self.session.set_cutoff((cutoff_percent if self._positive_class else 100 - cutoff_percent) / 100)
