"""Decides which panel displays an `InputError`."""

from gmdh_engine.errors import InputError, OptionError

# Data errors that are resolved by changing the terms, the method or the forecast options.
_OPTION_RELATED_CODES = ("no_such_term", "log_target", "too_large", "too_many_terms", "not_dates")


def is_option_related(error: InputError) -> bool:
    return isinstance(error, OptionError) or error.code in _OPTION_RELATED_CODES
