"""Generates docs/options.md from the option declarations: `python run.py python tools/options_page.py`."""

from pathlib import Path

import gmdh_engine as ge
from gmdh_desktop.cli.flags import list_flag_specs
from gmdh_desktop.config import ForecastOptions, Preparation
from gmdh_desktop.tables.table import ReadOptions
from gmdh_engine.options import OptionSpec

PAGE_PATH = Path(__file__).resolve().parents[1] / "docs" / "options.md"


def _group_methods() -> dict[str, list[type[ge.Method]]]:
    """Return the registered methods by engine package, under a heading of their class names."""
    by_package: dict[str, list[type[ge.Method]]] = {}
    for method_class in ge.METHODS.values():
        by_package.setdefault(method_class.__module__.split(".")[1], []).append(method_class)
    return {", ".join(member.__name__ for member in group): group for group in by_package.values()}


GROUPS = {
    "Reading a file": [ReadOptions],
    "Preparing": [Preparation],
    **_group_methods(),
    "Ensembles": [ge.Bagging, ge.Committee],
    "Forecasting": [ForecastOptions],
}
INTRODUCTION = """# Options

The name is the Python argument. On the command line, `max_terms` is `--max-terms`, a yes-or-no option such as
`refit` is `--refit` or `--no-refit`, and `auto` restores an automatic value.
"""


def _format_default(spec: OptionSpec) -> str:
    return "automatic" if spec.default is None else f"`{spec.default}`"


def _format_description(spec: OptionSpec) -> str:
    text = f"**{spec.label}.** {spec.help}"
    if spec.choices:
        return f"{text} One of {', '.join(f'`{choice}`' for choice in spec.choices)}.".replace("|", "\\|")
    if spec.low is not None:
        return f"{text} From {spec.low:,}" + ("." if spec.high is None else f" to {spec.high:,}.")
    return text


def render_page() -> str:
    lines = [INTRODUCTION]
    for title, option_classes in GROUPS.items():
        owners: dict[tuple[str, str, str], list[str]] = {}
        for option_class in option_classes:
            for spec in list_flag_specs(option_class):
                owners.setdefault((spec.name, _format_default(spec), _format_description(spec)), []).append(
                    option_class.__name__
                )
        lines += [f"## {title}\n", "| Name | Default | Meaning |", "| --- | --- | --- |"]
        for (name, default, description), names in owners.items():
            owner_suffix = "" if len(names) == len(option_classes) else f" ({', '.join(names)})"
            lines.append(f"| `{name}`{owner_suffix} | {default} | {description} |")
        lines.append("")
    return "\n".join(lines)


if __name__ == "__main__":
    PAGE_PATH.write_bytes(render_page().encode())
