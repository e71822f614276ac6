"""Shows one of several charts, with a combo box instead of its title."""

from collections.abc import Mapping, MutableMapping
from typing import Any

from gmdh_desktop.common.elements import Chart
from gmdh_desktop.ui.charts.chart_view import ChartView
from gmdh_desktop.ui.widgets.controls import ValueComboBox
from gmdh_engine.i18n import tr


class ChartGallery(ChartView):
    """The selection is stored in `view_state[state_key]`, so it persists across results and widgets."""

    def __init__(self, view_state: MutableMapping[str, Any], state_key: str, min_height: int = 220) -> None:
        super().__init__(min_height)
        self._view_state, self._state_key = view_state, state_key
        self._charts: Mapping[str, Chart] = {}
        self.current_key = ""
        self.selector = ValueComboBox(tr("Plot"), tr("Choose which plot to show."))
        self.selector.setParent(self)
        self.selector.value_edited.connect(self._select_chart)

    def set_charts(self, charts: Mapping[str, Chart]) -> None:
        self._charts = charts
        self.setVisible(bool(charts))
        if not charts:
            return
        key = self._view_state.get(self._state_key, "")
        self.current_key = key = key if key in charts else next(iter(charts))
        self.set_chart(charts[key])
        self.selector.setVisible(len(charts) > 1)
        if len(charts) > 1:
            self.selector.set_choices({key: chart.title for key, chart in charts.items()})
            self.selector.set_value(key)
            self.selector.raise_()
        self._update_button_geometry()

    def _select_chart(self, key: str) -> None:
        self._view_state[self._state_key] = self.current_key = key
        self.set_chart(self._charts[key])
        self._update_button_geometry()

    def _update_button_geometry(self) -> None:
        super()._update_button_geometry()
        height = self.selector.sizeHint().height()
        self.selector.resize(min(self.selector.measure_required_width(), self.save_button.x() - 8), height)
        if self.chart is not None:
            self.canvas.reserve_title_width(self.selector.width() * (len(self._charts) > 1))
