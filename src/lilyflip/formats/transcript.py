"""The transcript: a game's squares as one word, such as `f5d6c3`."""

import re

from lilyflip.formats.moves import MOVE_NAMED, SQUARE_NAMED, Move
from lilyflip.rules import Game, Position

WORD = re.compile(r"(?:[a-hA-H][1-8]){2,}+")


def _pairs(word: str) -> memoryview:
    """Each two letters as one number, which is several times quicker than slicing them out."""
    return memoryview(word.encode()).cast("H")


_MOVES = {_pairs(name)[0]: MOVE_NAMED[name] for name in SQUARE_NAMED}


def moves_of(text: str) -> list[Move] | None:
    """The moves, if the text is a transcript and nothing else."""
    word = text.strip().lower()
    return list(map(_MOVES.__getitem__, _pairs(word))) if WORD.fullmatch(word) else None


def write(game: Game) -> str:
    """The moves as one word, after the start if the first move does not imply it."""
    if not game.moves:
        return f"{game.start};"
    implied = game.start in (Position.start(), Position.empty())
    return game.transcript() if implied else f"{game.start} {game.transcript()}"
