"""Standard output, which may be closed or full, or set to an encoding without our letters."""

import errno
import io
import json
import os
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, redirect_stdout, suppress

from game.refusal import Refusal


def prepare() -> None:
    """Records are UTF-8 wherever they go, and a message must get through on any console."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    if isinstance(sys.stderr, io.TextIOWrapper):
        sys.stderr.reconfigure(errors="backslashreplace")


def write(text: str) -> None:
    if sys.stdout is None:
        raise _refused("it is closed")
    try:
        sys.stdout.write(text)
        sys.stdout.flush()
    except OSError as error:
        # What is left in the buffer would fail again, with a traceback, as Python ends.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise _refused("it is closed" if error.errno == errno.EPIPE else error.strerror) from None


@contextmanager
def checked() -> Iterator[None]:
    """Send what is printed within through `write`, because argparse ignores a failed write."""
    printed = io.StringIO()
    try:
        with redirect_stdout(printed):
            yield
    finally:
        if printed.getvalue():
            write(printed.getvalue())


def write_json(line: Mapping[str, object]) -> None:
    write(f"{json.dumps(line)}\n")


def warn(message: object) -> None:
    with suppress(OSError):
        if sys.stderr:
            print(message, file=sys.stderr, flush=True)


def _refused(cause: str | None) -> Refusal:
    return Refusal("no_output", f"cannot write to standard output: {cause}")
