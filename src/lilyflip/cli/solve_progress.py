"""Tells someone who is waiting for `lilyflip solve` how it is going, on standard error."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from rich.console import Console
from rich.live import Live
from rich.text import Text

from lilyflip.cli.reading import GivenPosition
from lilyflip.cli.streams import say
from lilyflip.engine import Analysis
from lilyflip.engine.search.schedule import solving_seconds
from lilyflip.language import Voice

# Nothing is said sooner, because even a nearly empty board is solved at once if one side can take every disc.
_QUIET_SECONDS = 1.0
_REDRAW_SECONDS = 0.25
_HOUR = 3600
_DAY = 24 * _HOUR
_YEAR = 365 * _DAY


class SolveProgress:
    """A terminal gets one line that is redrawn. Anything else gets a new line whenever the wait has doubled."""

    def __init__(self, total: int, progress_lines: bool) -> None:
        self._total, self._progress_lines = total, progress_lines
        self._console = Console(stderr=True)
        self._latest: Analysis | None = None

    def hear(self, progress: Analysis) -> None:
        """Take note of an iteration of the search, if that runs in this process."""
        self._latest = progress

    @contextmanager
    def during(self, number: int, entry: GivenPosition) -> Iterator[None]:
        """Keep talking while the block solves this position, and leave a clean line for its result."""
        self._latest = None
        solved = threading.Event()
        reporter = threading.Thread(target=self._report, args=(number, entry, solved), daemon=True)
        reporter.start()
        try:
            yield
        finally:
            solved.set()
            reporter.join()

    def _report(self, number: int, entry: GivenPosition, solved: threading.Event) -> None:
        began = time.monotonic()
        if solved.wait(_QUIET_SECONDS):
            return
        if warning := _warning(entry):
            say(warning)
        if self._console.is_interactive:
            with Live(console=self._console, auto_refresh=False, transient=True, redirect_stdout=False) as live:
                while not solved.wait(_REDRAW_SECONDS):
                    live.update(Text(self._status(number, time.monotonic() - began)), refresh=True)
        elif self._progress_lines:
            while not solved.wait(time.monotonic() - began):
                say(self._status(number, time.monotonic() - began))

    def _status(self, number: int, seconds: float) -> str:
        which = f" {number} of {self._total}" if self._total > 1 else ""
        status = f"Solving{which} for {timedelta(seconds=int(seconds))}"
        if latest := self._latest:
            best = latest.values[0]
            status += f"; best so far {best.move}, about {best.score:+z.0f}, looking {best.depth} moves ahead"
        return status


def _warning(entry: GivenPosition) -> str | None:
    empties = entry.position.empties
    seconds = solving_seconds(empties)
    if seconds < _HOUR:
        return None
    wait = "hours" if seconds < 2 * _DAY else "days or months" if seconds < _YEAR else "years"
    place = Voice().text(entry.place) if entry.place else "this position"
    return (
        f"{place} has {empties} empty squares, which is probably out of reach: "
        f"solving it may take {wait}. Ctrl-C stops the search, and `lilyflip hint` gives a good move at once"
    )
