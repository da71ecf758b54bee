"""The file that a match's games are saved in as they finish."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import TextIO

from lilyflip.arena.games import PlayedGame
from lilyflip.errors import ReversiError, printable
from lilyflip.formats import write_game
from lilyflip.rules import Color, Ending, Game, Result

_SUFFIXES = (".pgn", ".ggf")


@dataclass(frozen=True, slots=True)
class MatchFile:
    path: Path
    file: TextIO

    def save(self, played: PlayedGame) -> None:
        plan = played.plan
        black, white = (printable(plan.player(color).name) for color in Color)
        game = Game(moves=played.moves, black=black, white=white, result=Result.from_score(*played.score))
        game.tags["Round"] = str(plan.number)
        if played.forfeit:
            game.result = Result(played.winner, ending=Ending.FORFEIT)
            game.tags["Forfeit"] = played.forfeit.reason
        self.file.write(write_game(game, self.path.suffix[1:].lower()).rstrip() + "\n\n")
        self.file.flush()


@contextmanager
def open_match_file(path: Path | None, overwrite: bool) -> Iterator[MatchFile]:
    """With no path, the first free match-N.pgn. A new file that gets no game is removed again."""
    if path and path.suffix.lower() not in _SUFFIXES:
        raise ReversiError(f"the name {path} must end in {' or '.join(_SUFFIXES)}")
    new = not (path and path.exists())
    match_file = _named(path, overwrite) if path else _numbered()
    try:
        with match_file.file:
            yield match_file
    finally:
        with suppress(OSError):
            if new and not match_file.path.stat().st_size:
                match_file.path.unlink()


def _named(path: Path, overwrite: bool) -> MatchFile:
    try:
        return MatchFile(path, path.open("w" if overwrite else "x", encoding="utf-8"))
    except FileExistsError:
        raise ReversiError(f"{path} exists: choose another name, or add --overwrite") from None


def _numbered() -> MatchFile:
    numbers = count(1)
    while True:
        with suppress(ReversiError):
            return _named(Path(f"match-{next(numbers)}.pgn"), overwrite=False)
