"""Othello Quest's JSON."""

import json
import re
import reprlib
from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any, TypeVar

from lilyflip.errors import NotationError
from lilyflip.formats.headers import ending_in, record_of
from lilyflip.formats.moves import Move, play_out
from lilyflip.formats.movetext import every_move, plain
from lilyflip.formats.source import Entry, Line, check_nesting, check_size
from lilyflip.rules import Ending, Game, Result

T = TypeVar("T")

SIGN = re.compile(r'\{\s*+"[^"\n]*+"\s*+:')

_TOKEN = re.compile(r'"(?:[^"\\]|\\.)*+"?|[\[\]{}]')


def entries(lines: Iterable[Line]) -> Iterator[Entry]:
    """Each outermost object is a game, so that a list of games and JSON Lines are streamed alike."""
    parts: list[str] = []
    depth = first = size = 0
    for number, text in lines:
        begin = 0
        for token in _TOKEN.finditer(text):
            if token[0] == "{" and not depth:
                depth, begin, first, size, parts = 1, token.start(), number, 0, []
            elif depth and token[0][0] != '"':
                depth += 1 if token[0] in "[{" else -1
                check_nesting(depth, number)
                if not depth:
                    yield Entry(first, partial(_read, "\n".join([*parts, text[begin : token.end()]]), first))
        if depth:
            parts.append(text[begin:])
            size += len(text) + 1 - begin
            check_size(size, first)
    if depth:
        yield Entry(first, partial(_read, "\n".join(parts), first))


def _read(text: str, line: int) -> Game:
    try:
        data = json.loads(text, parse_int=lambda digits: digits, parse_float=lambda digits: digits)
    except json.JSONDecodeError as error:
        place = f"line {line + error.lineno - 1}, column {error.colno}"
        raise NotationError(f"this is not valid JSON: {error.msg} at {place}") from None
    if "position" not in data:
        data = next(iter(_field(data, "args", list) or []), None)
    position = _field(data, "position", dict)
    turns = _field(position, "moves", list)
    if turns is None:
        raise NotationError("this JSON is not an Othello Quest game: it has no list at position.moves")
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
    return [Move("pass" if word == "-" else f"number {word}" if word.isdigit() else word) for word in words]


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
