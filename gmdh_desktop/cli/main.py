"""The `gmdh` command: the command-line interface to every task of the GUI."""

import io
import os
import signal
import sys
from collections.abc import Sequence

EXIT_INPUT_ERROR = 2
EXIT_INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    # A KeyboardInterrupt inside an import can surface as any exception, so Ctrl+C exits at once until then.
    previous_handler = signal.signal(signal.SIGINT, lambda *_: os._exit(EXIT_INTERRUPTED))
    from gmdh_desktop.cli.console import open_monitor, print_notes
    from gmdh_desktop.cli.parser import parse_arguments
    from gmdh_engine.errors import CancelledError, InputError
    from gmdh_engine.i18n import tr

    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        signal.signal(signal.SIGINT, previous_handler)
        try:
            arguments = parse_arguments(argv)
            with open_monitor() as monitor:
                arguments.command(arguments, monitor)
        finally:
            sys.stdout.flush()
    except CancelledError, KeyboardInterrupt:
        return EXIT_INTERRUPTED
    except InputError as error:
        message = str(error)
    except MemoryError:
        message = tr("There is not enough memory. Use fewer rows or terms.")
    except OSError as error:
        if error.filename is not None:  # An error of a standard stream has no file name.
            raise
        # Discard the buffered output, which the interpreter would try to flush again on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):  # The reader, such as `head`, closed the pipe early.
            return 0
        message = tr("The output could not be written: {reason}.", reason=error.strerror or str(error))
    else:
        return 0
    print_notes([f"gmdh: {message}"])
    return EXIT_INPUT_ERROR


if __name__ == "__main__":
    sys.exit(main())
