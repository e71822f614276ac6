"""The plots that show what a model does. The most direct one comes first."""

from gmdh_desktop.common.elements import Chart
from gmdh_desktop.reports.contours import build_contour_chart
from gmdh_desktop.reports.fitted_curve import build_data_curve_chart, build_effect_chart
from gmdh_desktop.reports.importance import build_importance_chart, compute_importances
from gmdh_desktop.reports.model_view import ModelView, create_model_view, is_continuous
from gmdh_desktop.reports.network import build_network_chart
from gmdh_desktop.reports.plot_options import AdjustablePlot, PlotOption, make_fixed_plot
from gmdh_desktop.workflow.run import Run
from gmdh_engine.i18n import tr
from gmdh_engine.monitor import Monitor


def list_model_plots(run: Run, monitor: Monitor | None = None) -> dict[str, AdjustablePlot]:
    """Return the plots by name. Inputs are offered in order of importance."""
    view = create_model_view(run)
    importances = compute_importances(view, monitor)
    indices = {view.features[index].name: index for index in importances}
    plots: dict[str, AdjustablePlot] = {}
    if curve := build_data_curve_chart(view):
        plots["curve"] = make_fixed_plot(curve)
    contour_plot = _make_contour_plot(view, indices)
    if contour_plot and len(indices) == 2:
        plots["contours"] = contour_plot
    if network := build_network_chart(run):
        plots["network"] = make_fixed_plot(network)
    if len(indices) > 1:
        option = PlotOption(tr("Input"), {name: name for name in indices}, next(iter(indices)))
        plots["effect"] = AdjustablePlot((option,), lambda name: build_effect_chart(view, indices[name]))
        plots["importance"] = make_fixed_plot(build_importance_chart(view, importances))
    return plots | ({"contours": contour_plot} if contour_plot else {})


def build_data_chart(run: Run) -> Chart | None:
    """Return the data with the fitted curve or contours, or None if the model has more than two inputs."""
    view = create_model_view(run)
    if len(view.indices) > 2:
        return None
    contour_plot = _make_contour_plot(view, {view.features[index].name: index for index in view.indices})
    return contour_plot.render() if contour_plot else build_data_curve_chart(view)


def _make_contour_plot(view: ModelView, indices: dict[str, int]) -> AdjustablePlot | None:
    features = (view.features[index] for index in indices.values())
    names = {f.name: f.name for f in features if f.kind == "number" and is_continuous(f)}
    if len(names) < 2:
        return None
    x_name, y_name, *_ = names
    options = (PlotOption(tr("Across"), names, x_name), PlotOption(tr("Up"), names, y_name))
    return AdjustablePlot(options, lambda x, y: build_contour_chart(view, indices[x], indices[y]))
