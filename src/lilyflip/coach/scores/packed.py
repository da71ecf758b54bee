"""The search's values in one position as a short text, which a browser keeps with its game.

docs/reference/storage.md describes the text. It comes back from strangers, so every part of it is checked.
"""

import hashlib
import zlib
from collections.abc import Sequence
from contextlib import suppress
from functools import cache

import lilyflip
from lilyflip.coach.scores import search
from lilyflip.engine import MoveValue, book
from lilyflip.engine.budgets import BUDGETS
from lilyflip.engine.evaluation import weights
from lilyflip.rules import Game, Position, Scoring
from lilyflip.rules.position import sides
from lilyflip.rules.square import SQUARES

VERSION = 1
LONGEST = 1400
"""In characters. Few enough moves are legal on any board, or few enough squares are empty."""

_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
_KEY_LENGTH = 10
_CHECK_LENGTH = 8
_WHOLE_BOARD = 64
# The header holds a checksum of all the rest.
_WEIGHTS_HEADER = 64


@cache
def _sources() -> str:
    """All that the values depend on, besides the position and the nodes."""
    with weights.SHIPPED.open("rb") as file:
        header = file.read(_WEIGHTS_HEADER)
    budgets = BUDGETS.line_depth, BUDGETS.solved_in_a_second, BUDGETS.prunes_selectively
    return f"{VERSION} {lilyflip.__version__} {zlib.crc32(header + book.SHIPPED.read_bytes())} {budgets}"


def key_for(position: Position, scoring: Scoring, deep: bool) -> str:
    """Names a search. Other weights, budgets or releases give other names, so their texts are never found."""
    nodes = search.DEEP_NODES if deep else search.NODES
    question = f"{_sources()} {nodes} {sides(position)} {position.turn} {scoring} {deep}"
    return hashlib.sha256(question.encode()).hexdigest()[:_KEY_LENGTH]


def key_in(text: str) -> str | None:
    """None if the text is damaged."""
    rest, check = text[:-_CHECK_LENGTH], text[-_CHECK_LENGTH:]
    return text[:_KEY_LENGTH] if text.isascii() and check == _check(rest) else None


def pack(key: str, values: Sequence[MoveValue]) -> str:
    rest = " ".join([key, *map(_packed, values), ""])
    return rest + _check(rest)


def unpack(text: str, position: Position) -> list[MoveValue] | None:
    """None unless it has every legal move once, best first, each with a line that can be played."""
    with suppress(ValueError, IndexError):
        values = [_unpacked(each, position) for each in text.split(" ")[1:-1]]
        scores = [value.score for value in values]
        is_whole = sorted(value.move for value in values) == sorted(position.legal_moves())
        if values and is_whole and scores == sorted(scores, reverse=True):
            return values
    return None


def _check(text: str) -> str:
    return f"{zlib.crc32(text.encode()):08x}"


def _packed(value: MoveValue) -> str:
    line = "".join(_LETTERS[move] for move in value.line)
    return f"{line}{'=' if value.exact else '~'}{_LETTERS[value.depth]}{value.score}"


def _unpacked(text: str, position: Position) -> MoveValue:
    exact = "=" in text
    letters, rest = text.split("=" if exact else "~")
    squares = bytes(map(_LETTERS.index, letters))
    score = int(rest[1:]) if exact else float(rest[1:])
    end = Game(position, squares).position
    if not abs(score) <= _WHOLE_BOARD or not (end.is_over or squares[1:]):
        raise ValueError("no search gives this")
    line = tuple(SQUARES[square] for square in squares)
    return MoveValue(line[0], score, exact, line, _LETTERS.index(rest[0]))
