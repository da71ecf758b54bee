"""The file that a match's games are saved in as they finish."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import TextIO

from lilyflip.arena.referee import Outcome
from lilyflip.errors import ReversiError, printable
from lilyflip.formats import write_game
from lilyflip.rules import Color, Ending, Game, Result

_SUFFIXES = (".pgn", ".ggf")


@dataclass(frozen=True, slots=True)
class Records:
    path: Path
    file: TextIO

    def save(self, outcome: Outcome) -> None:
        fixture = outcome.fixture
        black, white = (printable(fixture.entrant(color).name) for color in Color)
        game = Game(moves=outcome.moves, black=black, white=white, result=Result.from_score(*outcome.score))
        game.tags["Round"] = str(fixture.number)
        if outcome.forfeit:
            game.result = Result(outcome.winner, ending=Ending.FORFEIT)
            game.tags["Forfeit"] = outcome.forfeit.reason
        self.file.write(write_game(game, self.path.suffix[1:].lower()).rstrip() + "\n\n")
        self.file.flush()


@contextmanager
def open_records(path: Path | None, overwrite: bool) -> Iterator[Records]:
    """With no path, the first free match-N.pgn. A new file that gets no game is removed again."""
    if path and path.suffix.lower() not in _SUFFIXES:
        raise ReversiError(f"the name {path} must end in {' or '.join(_SUFFIXES)}")
    new = not (path and path.exists())
    records = _named(path, overwrite) if path else _numbered()
    try:
        with records.file:
            yield records
    finally:
        with suppress(OSError):
            if new and not records.path.stat().st_size:
                records.path.unlink()


def _named(path: Path, overwrite: bool) -> Records:
    try:
        return Records(path, path.open("w" if overwrite else "x", encoding="utf-8"))
    except FileExistsError:
        raise ReversiError(f"{path} exists: choose another name, or add --overwrite") from None


def _numbered() -> Records:
    numbers = count(1)
    while True:
        with suppress(ReversiError):
            return _named(Path(f"match-{next(numbers)}.pgn"), overwrite=False)
