"""The standard streams: lines to and from another program, and complaints."""

import sys
from collections.abc import Iterator

from lilyflip.errors import printable

BAD_INPUT = 2
"""The exit status after a complaint."""


def incoming() -> Iterator[str]:
    """Each line as it arrives, whatever its bytes."""
    # Not sys.stdin itself: a thread that is waiting on that would stop Python from exiting.
    with open(sys.stdin.fileno(), encoding="utf-8-sig", errors="replace", newline="\n", closefd=False) as lines:
        yield from lines


def send(line: str) -> None:
    sys.stdout.buffer.write(f"{line}\n".encode(errors="replace"))
    sys.stdout.buffer.flush()


def say(message: str) -> None:
    """Print one line on standard error. It may quote the input, which must not break it or drive the terminal."""
    print(f"lilyflip: {' '.join(printable(message).split())}", file=sys.stderr)
