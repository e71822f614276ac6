"""Command-line flags generated from option declarations."""

from argparse import SUPPRESS, BooleanOptionalAction, Namespace, _ActionsContainer
from collections.abc import Iterable
from typing import Any

from gmdh_engine.errors import OptionError
from gmdh_engine.i18n import make_text
from gmdh_engine.options import Options, OptionSpec, get_option_specs

_AUTO_VALUE = "auto"


def format_flag(name: str) -> str:
    return "--" + name.replace("_", "-")


def list_flag_specs(options_class: type[Options]) -> list[OptionSpec]:
    """Return the specs of the scalar options. Options that contain other methods have dedicated flags."""
    return [spec for spec in get_option_specs(options_class) if {bool, int, float, str} & set(spec.types)]


def add_flags(
    parser: _ActionsContainer, options_classes: Iterable[type[Options]], skip: Iterable[str] = ()
) -> None:
    """Add one flag per option name. A flag that is not passed is absent from the parsed namespace."""
    specs_by_name: dict[str, list[OptionSpec]] = {}
    for options_class in options_classes:
        for spec in list_flag_specs(options_class):
            specs_by_name.setdefault(spec.name, []).append(spec)
    for name in skip:
        specs_by_name.pop(name, None)
    for name, specs in specs_by_name.items():
        choices = dict.fromkeys(choice for spec in specs for choice in spec.choices or ())
        choices_text = " | ".join(choice if choice.strip() else repr(choice) for choice in choices)
        kwargs: dict[str, Any] = {"default": SUPPRESS}
        kwargs["help"] = f"{specs[0].help} {f'[{choices_text}]' if choices_text else ''}".replace("%", "%%")
        if bool in specs[0].types:
            parser.add_argument(format_flag(name), action=BooleanOptionalAction, **kwargs)
        else:
            parser.add_argument(format_flag(name), metavar="TEXT" if str in specs[0].types else "N", **kwargs)


def parse_options[OptionsT: Options](
    options_class: type[OptionsT], arguments: Namespace, **values: Any
) -> OptionsT:
    for spec in list_flag_specs(options_class):
        if spec.name in arguments and spec.name not in values:
            values[spec.name] = _parse_value(spec, getattr(arguments, spec.name))
    return options_class(**values)


def _parse_value(spec: OptionSpec, raw_value: str | bool) -> Any:
    if isinstance(raw_value, bool) or raw_value in (spec.choices or ()):
        return raw_value
    if spec.optional and raw_value == _AUTO_VALUE:
        return None
    if str in spec.types:
        return raw_value
    try:
        return float(raw_value) if float in spec.types else int(raw_value)
    except ValueError:
        flag = format_flag(spec.name)
        raise OptionError(
            spec.name,
            make_text("“{option}” needs a number such as 0.5, not {value}.", option=flag, value=raw_value)
            if float in spec.types
            else make_text("“{option}” needs a whole number, not {value}.", option=flag, value=raw_value),
        ) from None
