"""A gallery of plots, with combo boxes for the variables of the plot that is shown."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtWidgets import QSizePolicy, QWidget

from gmdh_desktop.common.elements import Chart
from gmdh_desktop.reports.plot_options import AdjustablePlot
from gmdh_desktop.ui.charts.gallery import ChartGallery
from gmdh_desktop.ui.session import Session
from gmdh_desktop.ui.widgets.controls import ValueComboBox, make_hbox, make_vbox, wrap_layout
from gmdh_desktop.ui.widgets.text import Label, set_accessible_text
from gmdh_engine.i18n import tr

_MAX_OPTIONS = 3

type Plots = Mapping[str, AdjustablePlot]
type RenderedPlots = tuple[Plots, dict[str, Chart]]


class PlotExplorer(QWidget):
    """The selected variables are stored in the session's `view_state`, so they persist across results."""

    def __init__(self, session: Session, state_key: str, min_height: int) -> None:
        super().__init__()
        self._session, self._job_key = session, state_key
        self._requested_values: dict[str, tuple[str, ...]] = session.view_state.setdefault(
            f"{state_key} values", {}
        )
        self._plots: Plots = {}
        self._charts: dict[str, Chart] = {}
        self.gallery = ChartGallery(session.view_state, state_key, min_height)
        self.gallery.click_hint = tr("Click to find this row in the data.")
        self.gallery.selector.value_edited.connect(self._show_options)
        self.option_selectors = [ValueComboBox("") for _ in range(_MAX_OPTIONS)]
        self._option_labels = [Label(wrap=False) for _ in range(_MAX_OPTIONS)]
        options_layout = make_hbox(spacing=6)
        for label, selector in zip(self._option_labels, self.option_selectors, strict=True):
            selector.value_edited.connect(self._apply_options)
            selector.setMaximumWidth(260)
            selector.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            options_layout.addWidget(label)
            options_layout.addWidget(selector, 100)
        options_layout.addStretch(1)
        self._options_row = wrap_layout(options_layout)
        layout = make_vbox(self.gallery, self._options_row, spacing=4)
        layout.setStretchFactor(self.gallery, 1)
        self.setLayout(layout)

    def make_renderer(self) -> Callable[[Plots], RenderedPlots]:
        """Return a function, safe on a worker thread, that renders plots with the selected variables."""
        requested = dict(self._requested_values)
        return lambda plots: (
            plots,
            {key: plot.render(requested.get(key, ())) for key, plot in plots.items()},
        )

    def set_plots(self, rendered: RenderedPlots) -> None:
        self._session.jobs.cancel(self._job_key)
        self._plots, self._charts = rendered
        self.setVisible(bool(self._charts))
        self.gallery.set_charts(self._charts)
        if self._charts:
            self._show_options()

    def _show_options(self) -> None:
        key = self.gallery.current_key
        options = self._plots[key].options
        values = self._plots[key].resolve_values(self._requested_values.get(key, ()))
        self._options_row.setVisible(bool(options))
        for index, (label, selector) in enumerate(
            zip(self._option_labels, self.option_selectors, strict=True)
        ):
            label.setVisible(index < len(options))
            selector.setVisible(index < len(options))
            if index < len(options):
                label.setText(options[index].label)
                set_accessible_text(selector, options[index].label, tr("Choose the column to plot."))
                selector.set_choices(options[index].choices)
                selector.set_value(values[index])

    def _apply_options(self) -> None:
        key = self.gallery.current_key
        plot = self._plots[key]
        values = tuple(selector.get_value() for selector in self.option_selectors[: len(plot.options)])
        self._requested_values[key] = values
        self._session.jobs.start(
            lambda _: plot.render(values), partial(self._replace_chart, key), key=self._job_key, owner=self
        )

    def _replace_chart(self, key: str, chart: Chart) -> None:
        self._charts[key] = chart
        self.gallery.set_charts(self._charts)
