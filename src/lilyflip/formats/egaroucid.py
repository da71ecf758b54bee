"""Egaroucid's saved games: a JSON object with an entry for each number of discs on the board."""

from typing import Any

from lilyflip.errors import NotationError
from lilyflip.formats.headers import record_of
from lilyflip.formats.moves import Move, play_out
from lilyflip.language import Message
from lilyflip.rules import Color, Game, Position, Square

_TAGS = {"black_player": "Black", "white_player": "White", "date": "Date", "memo": "Memo"}


def is_game(data: dict[str, Any]) -> bool:
    return bool(_nodes(data))


def read(data: dict[str, Any]) -> Game:
    first, *later = _nodes(data)
    own, other = (_bitboard(first.get(name)) for name in ("board_player", "board_opponent"))
    black, white, turn = (other, own, Color.WHITE) if first.get("player") == "1" else (own, other, Color.BLACK)
    for color, discs in zip(Color, (black, white), strict=True):
        if discs >> 64:
            raise NotationError(Message("errors/records.egaroucid-discs", color=color, number=str(discs)))
    start = Position(black, white, turn)
    headers = {tag: data[name] for name, tag in _TAGS.items() if isinstance(data.get(name), str) and data[name]}
    return play_out([_move(node["policy"]) for node in later], start, record_of(headers))


def _nodes(data: dict[str, Any]) -> list[dict[str, Any]]:
    nodes = (data.get(str(discs)) for discs in range(65))
    return [node for node in nodes if isinstance(node, dict) and "policy" in node]


def _bitboard(digits: object) -> int:
    """Egaroucid counts squares from h8."""
    if not (isinstance(digits, str) and digits.isdecimal() and len(digits) <= 20):
        raise NotationError(Message("errors/records.egaroucid-board"))
    return int(f"{int(digits):064b}"[::-1], 2)


def _move(policy: object) -> Move:
    return Move(next((str(square) for square in Square if str(63 - square) == policy), f"policy {policy!s:.10}"))
