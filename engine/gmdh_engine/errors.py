"""Errors that the user can correct, and cancellation. Any other exception is a bug."""

from gmdh_engine.i18n import TranslatableText


class InputError(ValueError):
    """Invalid input. `message` states the cause and the remedy; `code` identifies the error to programs."""

    def __init__(self, code: str, message: TranslatableText) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message

    def __str__(self) -> str:
        return str(self.message)


class DataError(InputError):
    """An error in the table or in the choice of columns."""


class OptionError(InputError):
    """An error in the method or in its options."""


class CancelledError(Exception):
    """Raised on cancellation of a job that has no partial result."""
