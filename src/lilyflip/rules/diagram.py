"""A position as an SVG diagram, which carries the position and the names as text so that they can be read back."""

import html
import re

from lilyflip.rules.square import LETTERS, Color, Square

_CELL, _EDGE, _LINE = 40, 24, 18
_BOARD = 8 * _CELL
_FILLS = {Color.BLACK: "#16191c", Color.WHITE: "#fbfaf5"}
_COLORS = {LETTERS[color]: color for color in Color}
_NOT_XML = re.compile(r"[\x00-\x08\x0a-\x1f\ud800-\udfff\ufffe\uffff]")


def draw(
    position: str, is_over: bool, last: Square | None = None, black: str | None = None, white: str | None = None
) -> str:
    """A position, given as its text, with a dot on the last move, above the score and the players' names."""
    discs = [_COLORS.get(letter) for letter in position[:64]]
    state = "Game over" if is_over else f"{_COLORS[position[-1]].title()} to move"
    caption = "{}. Black {}, White {}.".format(state, *map(discs.count, Color))
    black, white = (html.escape(_NOT_XML.sub(" ", name or "")) for name in (black, white))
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
    parts += [_circle(square, 16, _FILLS[disc]) for square in Square if (disc := discs[square])]
    parts += [_circle(last, 4, "#e0457b")] if last else []
    for index, text in enumerate([caption, *names]):
        parts.append(f'<text x="{width // 2}" y="{_BOARD + _EDGE + 21 + _LINE * index}">{text}</text>')
    return "\n".join([*parts, "</svg>"])


def _middle(index: int) -> int:
    return _EDGE + index * _CELL + _CELL // 2


def _circle(square: Square, radius: int, fill: str) -> str:
    return f'<circle cx="{_middle(square.column)}" cy="{_middle(square.row)}" r="{radius}" fill="{fill}"/>'
