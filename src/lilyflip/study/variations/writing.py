"""Writes a tree of variations as PGN or SGF."""

import re
from collections.abc import Iterator

from lilyflip.formats import pgn
from lilyflip.rules import Color, Game, Position, Square
from lilyflip.study.variations.tree import Branches, Variations, branches_of

_WIDTH = 79
_LETTERS = {Color.BLACK: "B", Color.WHITE: "W"}


def as_pgn(variations: Variations, name: str = "") -> str:
    start, lines = variations
    words = _pgn_words(start, branches_of(lines), int(start.turn is Color.WHITE), True)
    return pgn.head(Game(start), {"Event": _one_line(name) or "?"}) + "\n" + _wrapped([*words, "*"], " ")


def as_sgf(variations: Variations, name: str = "") -> str:
    """The start is always given, since programs differ on what an empty board means."""
    start, lines = variations
    title = re.sub(r"([\]\\])", r"\\\1", _one_line(name))
    head = "(;GM[2]FF[4]CA[UTF-8]SZ[8]" + (f"GN[{title}]" if title else "")
    for color, letter in _LETTERS.items():
        if points := "".join(f"[{_point(square)}]" for square in Square if start[square] is color):
            head += f"A{letter}{points}"
    return f"{head}PL[{_LETTERS[start.turn]}]\n" + _wrapped([*_sgf_nodes(start, branches_of(lines)), ")"], "")


def _pgn_words(position: Position, branches: Branches, slot: int, is_numbered: bool) -> Iterator[str]:
    """Passes take a `slot` too, so Black's are the even ones. White's move has its number only after a break."""
    if not branches:
        return
    if position.must_pass:
        yield _numbered("--", slot, is_numbered)
        position, slot, is_numbered = position.passed(), slot + 1, False
    (move, later), *others = branches.items()
    yield _numbered(str(move), slot, is_numbered)
    for other in others:
        words = list(_pgn_words(position, dict([other]), slot, True))
        words[0] = f"({words[0]}"
        words[-1] += ")"
        yield from words
    yield from _pgn_words(position.play(move, auto_pass=False), later, slot + 1, bool(others))


def _numbered(word: str, slot: int, is_numbered: bool) -> str:
    if slot % 2 == 0:
        return f"{slot // 2 + 1}. {word}"
    return f"{slot // 2 + 1}... {word}" if is_numbered else word


def _sgf_nodes(position: Position, branches: Branches) -> Iterator[str]:
    if branches and position.must_pass:
        yield f";{_LETTERS[position.turn]}[]"
        position = position.passed()
    for move, later in branches.items():
        yield f"{'(' * (len(branches) > 1)};{_LETTERS[position.turn]}[{_point(move)}]"
        yield from _sgf_nodes(position.play(move, auto_pass=False), later)
        if len(branches) > 1:
            yield ")"


def _point(square: Square) -> str:
    return "abcdefgh"[square.column] + "abcdefgh"[square.row]


def _wrapped(words: list[str], space: str) -> str:
    rows = [words[0]]
    for word in words[1:]:
        if len(rows[-1] + space + word) > _WIDTH:
            rows.append(word)
        else:
            rows[-1] += space + word
    return "\n".join(rows) + "\n"


def _one_line(name: str) -> str:
    return "".join(letter if letter.isprintable() else " " for letter in name).strip()
