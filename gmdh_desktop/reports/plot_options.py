"""Plots whose variables the user selects."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from gmdh_desktop.common.elements import Chart


@dataclass(frozen=True)
class PlotOption:
    """`choices` map a value to its title. `default` is one of the values."""

    label: str
    choices: Mapping[str, str]
    default: str


@dataclass(frozen=True)
class AdjustablePlot:
    """`build_chart` takes one value for each of `options`."""

    options: tuple[PlotOption, ...]
    build_chart: Callable[..., Chart]

    def resolve_values(self, requested: Sequence[str] = ()) -> tuple[str, ...]:
        """Return `requested` if it is valid for `options`, and otherwise the defaults."""
        is_valid = len(requested) == len(self.options) and all(
            value in option.choices for value, option in zip(requested, self.options, strict=True)
        )
        return tuple(requested) if is_valid else tuple(option.default for option in self.options)

    def render(self, requested: Sequence[str] = ()) -> Chart:
        return self.build_chart(*self.resolve_values(requested))


def make_fixed_plot(chart: Chart) -> AdjustablePlot:
    return AdjustablePlot((), lambda: chart)
