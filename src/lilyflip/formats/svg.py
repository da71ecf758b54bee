"""A position as an SVG diagram, which carries the position and the names as text so that they can be read back."""

import html
import re
from collections.abc import Iterable, Iterator
from functools import partial

from lilyflip.errors import NotationError
from lilyflip.formats.source import Entry, Line
from lilyflip.rules import Color, Game, Position, Square

SIGN = re.compile(r"<svg\b")

_DATA = re.compile(r'data-position="([-XO]{64} [XO])"(?: data-black="([^"]*+)" data-white="([^"]*+)")?')
_CELL, _EDGE, _LINE = 40, 24, 18
_BOARD = 8 * _CELL
_FILLS = {Color.BLACK: "#16191c", Color.WHITE: "#fbfaf5"}


def entries(lines: Iterable[Line]) -> Iterator[Entry]:
    for number, text in lines:
        if found := _DATA.search(text):
            black, white = (html.unescape(name) if name else None for name in found.group(2, 3))
            yield Entry(number, partial(Game, Position.from_string(found[1]), black=black, white=white))
            return
    raise NotationError("only the SVG diagrams that Lilyflip draws can be read")


def write(game: Game) -> str:
    position = game.position
    state = "Game over" if position.is_over else f"{position.turn.title()} to move"
    caption = "{}. Black {}, White {}.".format(state, *position.score())
    black, white = (html.escape(name or "") for name in (game.black, game.white))
    names = [f"{side}: {name}" for side, name in (("Black", black), ("White", white)) if name]
    width, height = _BOARD + 2 * _EDGE, _BOARD + 2 * _EDGE + 8 + _LINE * len(names)
    grid = "".join(f"M{at} {_EDGE}v{_BOARD}M{_EDGE} {at}h{_BOARD}" for at in range(_EDGE, _EDGE + _BOARD + 1, _CELL))
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" height="{height}"'
        f' role="img" font-family="sans-serif" font-size="14" text-anchor="middle" data-position="{position}"'
        f' data-black="{black}" data-white="{white}">',
        f"<title>{caption}</title>",
        f'<rect width="{width}" height="{height}" rx="8" fill="#f4f1e6"/>',
        f'<rect x="{_EDGE}" y="{_EDGE}" width="{_BOARD}" height="{_BOARD}" fill="#2f8a57"/>',
        f'<path d="{grid}" stroke="#17482d" stroke-linecap="square"/>',
    ]
    for index, letter in enumerate("abcdefgh"):
        parts.append(f'<text x="{_middle(index)}" y="{_EDGE - 7}">{letter}</text>')
        parts.append(f'<text x="{_EDGE // 2}" y="{_middle(index) + 5}">{index + 1}</text>')
    parts += [_circle(square, 16, _FILLS[disc]) for square in Square if (disc := position[square])]
    parts += [_circle(square, 4, "#e0457b") for square in game.moves[-1:]]
    for index, text in enumerate([caption, *names]):
        parts.append(f'<text x="{width // 2}" y="{_BOARD + _EDGE + 21 + _LINE * index}">{text}</text>')
    return "\n".join([*parts, "</svg>"])


def _middle(index: int) -> int:
    return _EDGE + index * _CELL + _CELL // 2


def _circle(square: Square, radius: int, fill: str) -> str:
    return f'<circle cx="{_middle(square.column)}" cy="{_middle(square.row)}" r="{radius}" fill="{fill}"/>'
