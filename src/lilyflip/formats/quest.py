"""Othello Quest's JSON."""

import reprlib
from typing import Any, TypeVar

from lilyflip.formats.headers import ending_in, record_of
from lilyflip.formats.moves import Move, play_out
from lilyflip.formats.paste.words import every_move
from lilyflip.formats.source import plain
from lilyflip.language import Message
from lilyflip.rules import Ending, Game, Result

T = TypeVar("T")

_MOST_DIGITS = 21


def is_game(data: object) -> bool:
    return _field(_field(data, "position", dict), "moves", list) is not None


def read(data: object) -> Game:
    position = _field(data, "position", dict)
    turns = _field(position, "moves", list) or []
    opening = _field(position, "startPos", list) or _field(position, "startPos", str) or []
    moves = every_move(opening) if isinstance(opening, str) else _moves(opening)
    game = play_out(moves + _moves(turns), record=record_of(_headers(data)))
    statuses = [status for turn in turns if (status := _field(turn, "s", str))]
    game.result = _result(statuses[-1], game) if statuses else None
    return game


def _field(data: object, name: str, kind: type[T]) -> T | None:
    value = data.get(name) if isinstance(data, dict) else None
    return value if isinstance(value, kind) else None


def _moves(turns: list[Any]) -> list[Move]:
    values = [turn.get("m") if isinstance(turn, dict) else turn for turn in turns]
    words = [plain(v).strip().lower() if isinstance(v, str) else reprlib.repr(v) for v in values if v not in (None, "")]
    return [_move(word) for word in words]


def _move(word: str) -> Move:
    if word.isdigit():
        # Left as a word, it could be taken for a move's number.
        return Move("?", fault=Message("errors/records.number-for-square", number=word[:_MOST_DIGITS]))
    return Move("pass" if word == "-" else word)


def _headers(data: object) -> dict[str, str]:
    headers = {"Site": "Othello Quest", "Date": _field(data, "created", str)}
    for side, player in zip(("Black", "White"), _field(data, "players", list) or [], strict=False):
        headers |= {side: _field(player, "name", str), f"{side}Elo": _field(player, "oldR", str)}
    if _field(data, "gtype", str) == "reversix":
        headers["Variant"] = "xot"
    return {name: value for name, value in headers.items() if value}


def _result(status: str, game: Game) -> Result | None:
    verdict = status.upper().partition(":")[0]
    ending = ending_in(status)
    if game.is_over and ending is Ending.NORMAL:
        return Result.from_score(*game.score())
    # A win or a loss is that of the side to move.
    turn = game.position.turn
    winners = {"WIN": turn, "LOSE": turn.opponent, "DRAW": None}
    return Result(winners[verdict], ending=ending) if verdict in winners else None
