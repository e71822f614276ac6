"""The flags that choose a method and set its options."""

from argparse import SUPPRESS, ArgumentParser, Namespace
from copy import copy

from gmdh_desktop.cli.flags import add_flags, format_flag, list_flag_specs, parse_options
from gmdh_desktop.cli.formula_flags import add_formula_flags, parse_formula_flags
from gmdh_engine import METHODS, Bagging, Committee, Method, OptionError, Parallel, Sequential
from gmdh_engine.i18n import make_text, tr
from gmdh_engine.options import Options

_CRITERION_PAIRS: dict[str, type[Options]] = {"parallel": Parallel, "sequential": Sequential}
_OPTIONS_CLASSES: tuple[type[Options], ...] = (
    *METHODS.values(),
    *_CRITERION_PAIRS.values(),
    Bagging,
    Committee,
)


def add_method_flags(parser: ArgumentParser) -> None:
    group = parser.add_argument_group(tr("Method"))
    group.add_argument(
        "--method",
        choices=METHODS,
        action="append",
        metavar="NAME",
        help=tr(
            "One of: {choices}. By default, auto. Give several for a committee.", choices=", ".join(METHODS)
        ),
    )
    group.add_argument(
        "--pair",
        choices=_CRITERION_PAIRS,
        default=SUPPRESS,
        help=tr("Join --criterion with the criterion given by --second."),
    )
    add_flags(group, _OPTIONS_CLASSES, skip=["first", "start"])  # A formula shares `--start` with Stepwise.
    group.add_argument(
        "--weights",
        nargs="+",
        type=float,
        default=SUPPRESS,
        metavar="N",
        help=tr("The weight of each member's vote."),
    )
    add_formula_flags(parser)


def build_method(arguments: Namespace) -> Method:
    used_classes: list[type[Options]] = []
    formula = parse_formula_flags(arguments)
    if formula and arguments.method:
        raise OptionError("idle_flag", make_text("Give either --method or a formula, not both."))
    arguments = copy(arguments)
    if (start := vars(arguments).pop("start", None)) and not formula:
        arguments.start = " ".join(start)
    keys = arguments.method or ["auto"]
    members = [formula] if formula else [_build_member(METHODS[key], arguments, used_classes) for key in keys]
    method = members[0]
    weights = {"weights": tuple(arguments.weights)} if "weights" in arguments else {}
    if len(members) > 1:
        used_classes.append(Committee)
        method, weights = parse_options(Committee, arguments, members=tuple(members), **weights), {}
    if "bags" in arguments:
        used_classes.append(Bagging)
        method, weights = parse_options(Bagging, arguments, base=method, **weights), {}

    used_names = {spec.name for options_class in used_classes for spec in list_flag_specs(options_class)}
    known_names = {
        "pair",
        *(spec.name for options_class in _OPTIONS_CLASSES for spec in list_flag_specs(options_class)),
    }
    unused_names = [
        name
        for name in vars(arguments)
        if name in known_names - used_names - ({"pair"} if "first" in used_names else set())
    ]
    if unused_names := [*unused_names, *weights]:
        raise OptionError(
            "idle_flag",
            make_text(
                "{flags} cannot be used with {method} as it is set up. See --method, --pair and --bags.",
                flags=[format_flag(name) for name in unused_names],
                method=members[0].key,
            ),
        )
    return method


def _build_member(
    method_class: type[Method], arguments: Namespace, used_classes: list[type[Options]]
) -> Method:
    """Build one method from `arguments`, and append the options classes that it parsed to `used_classes`."""
    used_classes.append(method_class)
    if "pair" not in arguments or not any(spec.name == "criterion" for spec in list_flag_specs(method_class)):
        return parse_options(method_class, arguments)
    used_classes.append(_CRITERION_PAIRS[arguments.pair])
    first = {"first": arguments.criterion} if "criterion" in arguments else {}
    return parse_options(
        method_class, arguments, criterion=parse_options(used_classes[-1], arguments, **first)
    )
