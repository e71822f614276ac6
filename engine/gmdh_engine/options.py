"""Options as dataclass fields: the single source for validation, forms, CLI flags and documentation."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from functools import cache
from numbers import Integral, Real
from types import NoneType
from typing import Any, get_args, get_origin, get_type_hints

from gmdh_engine.errors import OptionError
from gmdh_engine.i18n import TranslatableText, make_text
from gmdh_engine.serializable import Serializable


@dataclass(frozen=True)
class OptionSpec:
    """The declaration of one option. `types` come from its annotation; a value of None means automatic."""

    name: str
    types: tuple[type, ...]
    default: Any
    label: TranslatableText
    help: TranslatableText
    low: float | None
    high: float | None
    choices: Mapping[str, TranslatableText] | None
    advanced: bool

    @property
    def optional(self) -> bool:
        return NoneType in self.types

    @property
    def nested_types(self) -> tuple[type[Options], ...]:
        """The `Options` subclasses that this option accepts, such as a pair of criteria or a base method."""
        return tuple(option_type for option_type in self.types if issubclass(option_type, Options))

    def validate(self, value: Any) -> Any:
        """Return `value` converted to the declared Python type, or raise `OptionError`."""
        if self.choices is not None and isinstance(value, str):
            if value in self.choices:
                return value
        elif (int in self.types or float in self.types) and isinstance(value, Real):
            return self._validate_number(value)
        elif tuple in self.types and isinstance(value, list):
            return tuple(value)
        elif isinstance(value, self.types):
            return value
        if self.choices is None:
            raise self._make_error(
                make_text("“{option}” cannot be {value}.", option=self.label, value=repr(value))
            )
        raise self._make_error(
            make_text(
                "“{option}” cannot be {value}. Choose one of: {choices}.",
                option=self.label,
                value=repr(value),
                choices=", ".join(self.choices),
            )
        )

    def _validate_number(self, value: Any) -> float:
        if not math.isfinite(value) or (float not in self.types and not isinstance(value, Integral)):
            raise self._make_error(
                make_text("“{option}” cannot be {value}.", option=self.label, value=str(value))
            )
        if self.low is not None and value < self.low:
            raise self._make_error(
                make_text("“{option}” must be at least {low}.", option=self.label, low=self.low)
            )
        if self.high is not None and value > self.high:
            raise self._make_error(
                make_text("“{option}” must be at most {high}.", option=self.label, high=self.high)
            )
        return float(value) if float in self.types else int(value)

    def _make_error(self, message: TranslatableText) -> OptionError:
        return OptionError(self.name, message)


def declare_option(
    default: Any,
    label: TranslatableText,
    help: TranslatableText,
    *,
    low: float | None = None,
    high: float | None = None,
    choices: Mapping[str, TranslatableText] | None = None,
    advanced: bool = False,
) -> Any:
    """Declare a field of an `Options` dataclass. `low` and `high` are inclusive."""
    metadata = {"label": label, "help": help, "low": low, "high": high, "choices": choices}
    return field(default=default, metadata=metadata | {"advanced": advanced})


@dataclass(frozen=True)
class Options(Serializable):
    """Settings that are validated on construction."""

    def __post_init__(self) -> None:
        for spec in get_option_specs(type(self)):
            object.__setattr__(self, spec.name, spec.validate(getattr(self, spec.name)))


def get_option_specs(options_class: type[Options]) -> tuple[OptionSpec, ...]:
    """Return the fields of `options_class` that were declared with `declare_option`, in order."""
    return _collect_specs(options_class)  # type: ignore[arg-type]


@cache
def _collect_specs(options_class: type[Options]) -> tuple[OptionSpec, ...]:
    hints = get_type_hints(options_class)
    return tuple(
        OptionSpec(
            option_field.name,
            _unpack_type_hint(hints[option_field.name]),
            option_field.default,
            **option_field.metadata,
        )
        for option_field in fields(options_class)
        if option_field.metadata
    )


def _unpack_type_hint(hint: Any) -> tuple[type, ...]:
    if get_origin(hint) in (tuple, dict):
        return (get_origin(hint),)
    return tuple(get_origin(argument) or argument for argument in get_args(hint) or (hint,))
