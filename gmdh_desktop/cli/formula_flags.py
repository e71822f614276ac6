"""The flags that describe the user's own formula."""

from argparse import SUPPRESS, ArgumentParser, Namespace
from dataclasses import replace

from gmdh_engine import CURVES, Formula, OptionError, Stepwise
from gmdh_engine.i18n import make_text, tr
from gmdh_engine.options import get_option_specs


def add_formula_flags(parser: ArgumentParser) -> None:
    group = parser.add_argument_group(str(Formula.title))
    source = group.add_mutually_exclusive_group()
    source.add_argument(
        "--formula",
        default=SUPPRESS,
        metavar="EXPR",
        help=tr("A formula such as a * x / (b + x). A name that is not a column is a parameter to fit."),
    )
    source.add_argument(
        "--curve",
        nargs=2,
        default=SUPPRESS,
        metavar=("CURVE", "COLUMN"),
        help=tr("A standard curve and its input. One of: {choices}.", choices=", ".join(CURVES)),
    )
    stepwise_start = next(spec for spec in get_option_specs(Stepwise) if spec.name == "start")
    start_help = tr("Where the search for a parameter starts. It is seldom needed.")
    start_help += f" {Stepwise.title}: {stepwise_start.help} [{' | '.join(stepwise_start.choices or ())}]"
    for flag, metavar, help_text in (
        ("--start", "NAME=VALUE", start_help),
        ("--fix", "NAME=VALUE", tr("Hold a parameter at this value.")),
        ("--bound", "NAME=LOW:HIGH", tr("Keep a parameter within these limits. Either may be empty.")),
    ):
        group.add_argument(
            flag, nargs="+", action="extend", default=SUPPRESS, metavar=metavar, help=help_text
        )


def parse_formula_flags(arguments: Namespace) -> Formula | None:
    """Return the method of `--formula` or `--curve`, or None if neither was passed."""
    if "curve" in arguments:
        key, column = arguments.curve
        if key not in CURVES:
            raise OptionError(
                "curve",
                make_text(
                    "“{option}” cannot be {value}. Choose one of: {choices}.",
                    option="--curve",
                    value=key,
                    choices=", ".join(CURVES),
                ),
            )
        method = CURVES[key].build_method(column, (arguments.target,))
    elif "formula" in arguments:
        method = Formula(arguments.formula)
    elif "fix" in arguments or "bound" in arguments or "=" in "".join(getattr(arguments, "start", ())):
        raise OptionError("idle_flag", make_text("--start, --fix and --bound need --formula or --curve."))
    else:
        return None
    start, fixed, bounds = (_parse_assignments(arguments, name) for name in ("start", "fix", "bound"))
    return replace(
        method,
        start={name: _parse_number("--start", text) for name, text in start.items()},
        fixed={name: _parse_number("--fix", text) for name, text in fixed.items()},
        bounds=method.bounds | {name: _parse_bounds(text) for name, text in bounds.items()},
    )


def _parse_assignments(arguments: Namespace, name: str) -> dict[str, str]:
    pairs = [entry.partition("=") for entry in getattr(arguments, name, ())]
    if not all(separator for _, separator, _ in pairs):
        raise OptionError(
            name, make_text("{flag} needs a name, = and a value, as in k=0.5.", flag=f"--{name}")
        )
    return {parameter.strip(): text for parameter, _, text in pairs}


def _parse_bounds(text: str) -> tuple[float | None, float | None]:
    low_text, separator, high_text = text.partition(":")
    if not separator:
        raise OptionError("bound", make_text("--bound needs two limits, as in k=0:10, or one, as in k=0:"))
    low, high = (_parse_number("--bound", part) if part.strip() else None for part in (low_text, high_text))
    return low, high


def _parse_number(flag: str, text: str) -> float:
    try:
        return float(text)
    except ValueError:
        raise OptionError(
            "formula",
            make_text("“{option}” needs a number such as 0.5, not {value}.", option=flag, value=text),
        ) from None
