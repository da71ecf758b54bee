"""The standard streams: lines to and from another program, and complaints."""

import io
import os
import stat
import sys
from collections.abc import Iterator
from contextlib import suppress

from lilyflip.errors import ReversiError, printable

BAD_INPUT = 2
"""The exit status after a complaint."""


def escape_what_cannot_be_printed() -> None:
    """Standard error does so already. A name in another script must not stop a command, whatever the encoding."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")


def refuse_own_output(source: str = "-") -> None:
    """For a command that prints as it reads: it would never reach the end of a file that it is adding to."""
    for output in filter(None, (sys.stdout, sys.stderr)):
        same = False
        # The source may be no file at all, and a stream may be closed or have no descriptor.
        with suppress(OSError, ValueError):
            read = os.stat(0 if source == "-" else source)  # noqa: PTH116
            same = stat.S_ISREG(read.st_mode) and os.path.samestat(read, os.fstat(output.fileno()))
        if same:
            name = "standard input" if source == "-" else source
            raise ReversiError(f"{name} is also where the output goes: send the output to another file")


def incoming() -> Iterator[str]:
    """Each line as it arrives, whatever its bytes."""
    refuse_own_output()
    return _lines()


def _lines() -> Iterator[str]:
    # Not sys.stdin itself: a thread that is waiting on that would stop Python from exiting.
    with open(sys.stdin.fileno(), encoding="utf-8-sig", errors="replace", newline="\n", closefd=False) as lines:
        yield from lines


def send(line: str) -> None:
    sys.stdout.buffer.write(f"{line}\n".encode(errors="replace"))
    sys.stdout.buffer.flush()


def say(message: str) -> None:
    """Print one line on standard error. It may quote the input, which must not break it or drive the terminal."""
    print(f"lilyflip: {' '.join(printable(message).split())}", file=sys.stderr)
