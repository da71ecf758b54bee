"""Finds the moves in text as people type and paste it."""

import re
import unicodedata
from typing import NamedTuple

from lilyflip.formats.moves import PASSES, SQUARE_NAMED, Move

_DASHES = re.compile("[\u2010-\u2015\u2212\u30fc]")
_LINK = re.compile(r"(?<![\w.])(?:https?://|www\.)\S+|(?<![\w.+-])[\w.+-]++@[\w-]++\.\S+")
_FIGURES = re.compile(r"(?<![a-z\d])\d++(?:(?:[.:/]| ?- ?)\d++)++(?![a-z])")
_GLUED_NUMBER = re.compile(r"(?<=[a-h][1-8])(?=\d{1,2}\.\s?[a-h])")
_MOVE_NUMBER = re.compile(r"(?<![a-z\d])\d{1,3}[.):]")
_IGNORED = re.compile(r"-{3,}|\bp@(?=[a-h][1-8])|\b(?:black|white|moves?)\b")
_WORD = re.compile(r"--|@@|パス|[a-z\d]+|(?:(?!パス)[^\W_a-z\d])+")
_ITEM = re.compile(r"[a-h][1-8]|pass(?:e[sd])?|p[as]|\d+|[a-z]\d*")
_SQUARE = re.compile(r"[a-h][1-8]")
_NEAR_MISS = re.compile(r"[a-z\d]{1,2}|(?=.*\d)[a-z\d]{3}")
_SHORT_WORDS = frozenset({"vs", "by", "is", "in", "on", "to", "of", "at", "it", "my", "we", "so", "ok"})


class Text(NamedTuple):
    """What one line holds. `doubt` is a word of prose that may be a move; `remark` is the first word after the moves."""

    moves: list[Move]
    doubt: str | None = None
    remark: str | None = None


def plain(text: str) -> str:
    """The text with full-width characters and typographic dashes made ASCII."""
    return text if text.isascii() else _DASHES.sub("-", unicodedata.normalize("NFKC", text))


def every_move(text: str) -> list[Move]:
    """The moves of a text that should hold nothing else. Any other word is kept, as a mistake."""
    return [Move(item) for word in _words(text) for item in _items(word)]


def moves_amid_prose(line: str) -> Text:
    """The moves of a line, without the title before them and the remark after."""
    words = _words(_LINK.sub(" ", line))
    places = [index for index, word in enumerate(words) if _holds_moves(word)]
    if not places or _is_prose(words, places):
        if words and all(word in PASSES for word in words if not word.isdigit()):
            return Text([Move(word) for word in words if word in PASSES])
        doubts = [words[index] for index in places] or [word for word in words[-1:] if _is_near_miss(word)]
        return Text([], doubts[0] if doubts and (places or len(words) <= 2) else None, words[0] if words else None)
    first, end = places[0], places[-1] + 1
    if first and _is_near_miss(words[first - 1]) and not words[first - 1].isdigit():
        first -= 1
    while first and words[first - 1] in PASSES and all(word.isdigit() for word in words[: first - 1]):
        first -= 1
    while end < len(words) and (words[end] in PASSES or _is_near_miss(words[end])):
        end += 1
    if end < len(words) and words[end - 1] == "--":
        end -= 1  # A dash before a remark.
    moves = [Move(item) for word in words[first:end] for item in _items(word)]
    return Text(moves, None, words[end] if end < len(words) else None)


def _words(text: str) -> list[str]:
    text = _GLUED_NUMBER.sub(" ", plain(text).lower())
    for noise in (_FIGURES, _MOVE_NUMBER, _IGNORED):
        text = noise.sub(" ", text)
    return _WORD.findall(text)


def _holds_moves(word: str) -> bool:
    squares = len(_SQUARE.findall(word))
    return 4 * squares >= len(word) or squares >= 4 or (squares >= 1 and word.startswith(("pass", *SQUARE_NAMED)))


def _items(word: str) -> list[str]:
    return _ITEM.findall(word) if word not in SQUARE_NAMED and _holds_moves(word) else [word]


def _is_near_miss(word: str) -> bool:
    return bool(_NEAR_MISS.fullmatch(word)) and word not in _SHORT_WORDS


def _is_prose(words: list[str], places: list[int]) -> bool:
    """A line that opens with a word is a title, such as "Table A1", unless two moves stand together in it."""
    if all(word in PASSES or word.isdigit() or _is_near_miss(word) for word in words[: places[0]]):
        return False
    together = set(places)
    return not any(index + 1 in together or len(_SQUARE.findall(words[index])) > 1 for index in places)
