"""The terminal that a game is played on: redrawn in place where it can be, and line by line where it cannot."""

import io
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import zip_longest

from rich.console import Console
from rich.text import Text

from lilyflip.cli.locales import shows_unicode
from lilyflip.cli.streams import refuse_own_output
from lilyflip.errors import printable
from lilyflip.language import Look

_GUTTER = "   "


class Screen:
    def __init__(self) -> None:
        refuse_own_output()
        if isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(errors="replace")
        console = Console()
        self.is_unicode = shows_unicode(console.encoding)
        colorful = console.color_system in ("256", "truecolor") and not console.no_color
        self.look = Look.POND if colorful and self.is_unicode else Look.CLASSIC
        self._console = console if self.look is Look.POND else Console(color_system=None)
        self._typed = sys.stdin is not None and sys.stdin.isatty() and sys.stdout.isatty()
        self.in_place = self._typed and console.is_interactive and not console.no_color
        self._picture: list[Text] = []
        if self._typed:
            # Importing it gives `input` arrow keys and a history. Windows has those without it.
            with suppress(ImportError):
                import readline  # noqa: F401

    @contextmanager
    def taken_over(self) -> Iterator[None]:
        """Play on a screen of its own, and leave the last board behind on the usual one."""
        if not self.in_place:
            yield
            return
        try:
            with self._console.screen(hide_cursor=False):
                yield
        finally:
            self.in_place = False
            self._print([Text(), *self._picture])

    def show(self, board: Sequence[Text], panel: Sequence[Text], words: Sequence[str], recap: Sequence[str]) -> None:
        """Draw a board, a panel beside or below it, and the words. `recap` is repeated if drawing has wiped it."""
        if len(board[0]) + len(_GUTTER) + max(row.cell_len for row in panel) <= self._console.width:
            pairs = zip_longest(board, [Text(), *panel], fillvalue=Text())
            picture = [Text.assemble(row, _GUTTER, note) if note else row for row, note in pairs]
        else:
            picture = [*board, *filter(None, panel)]
        if self.in_place:
            self._console.clear()
            words = [*recap, *words]
        if self.in_place or picture != self._picture:
            self._print([Text(), *picture, Text()])
        self._picture = picture
        self._print([self._text(line) for line in words])

    def say(self, line: str) -> None:
        """Print a line that the window does not break, so that it can be copied."""
        self._console.print(self._text(line), soft_wrap=True)

    def ask(self, prompt: str) -> str:
        """The next line of input. Raises `EOFError` at its end."""
        if sys.stdin is None:
            raise EOFError
        if self.in_place:
            self._console.line()
        line = input(self._text(prompt).plain)
        if not self._typed:
            self.say(line)
        return line.strip().removeprefix("\N{ZERO WIDTH NO-BREAK SPACE}")

    def agrees(self, question: str) -> bool:
        return self.ask(f"{question} (y/N) ").lower() in ("y", "yes")

    @contextmanager
    def shown_for(self, seconds: float) -> Iterator[None]:
        """Keep what is drawn for at least this long, if the next board will replace it."""
        until = time.monotonic() + seconds
        yield
        if self.in_place:
            time.sleep(max(0, until - time.monotonic()))

    def _print(self, lines: Sequence[Text]) -> None:
        self._console.print(Text("\n").join(lines), soft_wrap=not self._console.is_terminal)

    def _text(self, line: str) -> Text:
        # A line may quote the input, which must not drive the terminal.
        line = printable(line)
        text = Text(line if self.is_unicode else line.replace("…", "...").encode("ascii", "replace").decode())
        text.highlight_regex(r"^Hop:", "bold color(35)")
        text.highlight_regex(r"(?a)\b[a-h][1-8]\b", "bold")
        return text
