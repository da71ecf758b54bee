"""Standard input and output for the commands that another program talks to."""

import sys
from collections.abc import Iterator


def incoming() -> Iterator[str]:
    """Each line as it arrives, whatever its bytes."""
    # Not sys.stdin itself: a thread that is waiting on that would stop Python from exiting.
    with open(sys.stdin.fileno(), encoding="utf-8-sig", errors="replace", newline="\n", closefd=False) as lines:
        yield from lines


def send(line: str) -> None:
    sys.stdout.buffer.write(f"{line}\n".encode(errors="replace"))
    sys.stdout.buffer.flush()
