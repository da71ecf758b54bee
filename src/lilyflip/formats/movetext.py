"""Finds the moves in text as people type and paste it."""

import re
import unicodedata
from typing import NamedTuple
from urllib.parse import unquote_plus

from lilyflip.formats.moves import PASSES, SQUARE_NAMED, SURE_OPENING, Move, legal_from_start, squares_in

MOVES_LABEL = re.compile("move|transcript|kifu|sequence", re.IGNORECASE)

_DASHES, _UNSEEN = "\u2010\u2011\u2012\u2013\u2014\u2015\u2212\u30fc", "\xad\u200c\u200d\u200e\u200f\u202a\u202c"
_TYPOGRAPHY = str.maketrans(_DASHES, "-" * len(_DASHES), _UNSEEN)
_LINK = re.compile(
    r"(?<![\w.-])(?:https?://|www\.|(?:[\w-]{1,63}+\.){1,4}[a-z]{2,6}/)[^\s<>\"\])]*|(?<![\w.+-])[\w.+-]++@[\w-]++\.\S+"
)
_GLUED_NUMBER = re.compile(r"(?<=[a-h][1-8])(?=\d{1,2}\.\s?[a-h])")
_HYPHENATED = re.compile(r"\b([a-h])-([1-8])\b")
_NOISE = tuple(
    re.compile(pattern)
    for pattern in (
        # Markup, comments, and a bracketed remark that can be neither a move nor a mistyped one.
        r"<(h[1-6])>(?=[^<]*+</\1>)|</\w++>|<(?![a-h][1-8])[a-z][^<>]*+>|\[/?[biu]\]|&#?\w++;",
        r"(?<=[a-h][1-8])\W{0,3}\{[^{}]*+\}|\((?!pass)[a-z' -]{3,}+\)",
        # Hashtags, mentions, and labels that look like squares.
        r"(?<!\S)[#@](?![a-h][1-8](?:\b|[a-h][1-8]))\w+|\bid\b[:#]? ?\w+",
        r"\b(?:table|board|round|group|room|division|section|pool) [a-h][1-8]\b(?!,? [a-h][1-8]\b)",
        # Evaluations, scores, dates and clocks; then move numbers.
        r"\bblack:? \d\d?\W{1,3}white:? \d\d?\b",
        r"(?<![^\s(])(?:[bw]?\+|-)\d++(?:\.\d++)?+(?![a-z-])",
        r"(?<![a-z\d])\d++(?:(?:[.:/]| ?- ?)\d++){1,6}+(?![a-z])",
        r"(?<![a-z\d])\d{1,3}[.):]",
        r"-{3,}|\bp@(?=[a-h][1-8])|\b(?:black|white|moves?|plays)\b|[黒白](?= ?[a-h][1-8])|\b[bw]:",
    )
)
# A lone "b" is a mistyped move, unless a "w" shows that it stands for Black.
_WHITE_INITIAL, _INITIALS = (re.compile(rf"\b[{letters}](?= [a-h][1-8])") for letters in ("w", "bw"))
# A Greek or Cyrillic letter before a digit is a mistyped square, not prose.
_WORD = re.compile(r"--|@@|パス|[a-z\d]+|[\u0370-\u04ff]\d|(?:(?!パス)[^\W_a-z\d])+")
_ITEM = re.compile(r"[a-h][1-8]|pass(?:e[sd])?|p[as]|\d+|[a-z]\d*")
_SQUARE = re.compile(r"[a-h][1-8]")
_NAME = re.compile(r"[a-h][1-8](?!pa|ps|[a-h]{2}$)[a-z]{2,}")
_NEAR_MISS = re.compile(r"[a-z\d]{1,2}|\w\d|(?=.{0,2}\d)[a-z\d]{3}")
_MISTYPED = re.compile(r"[^\W\d]\d|\d[a-z]")
_SHORT_WORDS = frozenset({"vs", "by", "is", "in", "on", "to", "of", "at", "it", "my", "we", "so", "ok", "hi", "re"})
# So many words make a sentence, in which a lone square is being talked about rather than played.
_SENTENCE = 3


class Text(NamedTuple):
    """What one line holds."""

    moves: list[Move]
    # The first word after the moves.
    remark: str | None = None
    # A word that was not read but may be a move, and a square that a sentence mentions.
    doubt: str | None = None
    mention: str | None = None
    # Whether the "moves" may be part of a title, such as "B2 league".
    may_be_title: bool = False
    # A digit before the moves or alone, which either numbers a move or is half of one.
    digit: str | None = None


def plain(text: str) -> str:
    """The text with full-width characters and typographic dashes made ASCII."""
    return text if text.isascii() else unicodedata.normalize("NFKC", text).translate(_TYPOGRAPHY)


def every_move(text: str) -> list[Move]:
    """The moves of a text that should hold nothing else. Any other word is kept, as a mistake."""
    return _moves(_words(text))


def moves_in_link(line: str) -> list[Move]:
    """The moves that a link carries: under a name such as `moves=`, or too many legal ones to be an id."""
    for link in _LINK.findall(line):
        for part in re.split("[/?&#]", link):
            key, _, value = part.rpartition("=")
            moves = every_move(unquote_plus(value))
            if moves and _holds_moves(moves[0].word):
                squares = squares_in(moves)
                if MOVES_LABEL.search(key) or legal_from_start(squares) >= SURE_OPENING:
                    return moves
    return []


def moves_amid_prose(line: str) -> Text:
    """The moves of a line, without the title before them and the remark after."""
    words = _words(_LINK.sub(" ", line))
    places = [index for index, word in enumerate(words) if _holds_moves(word)]
    if not places:
        return _without_squares(words)
    runs = _runs(words, places)
    if not runs and any(map(_is_prose, words[: places[0]])):
        square = words[places[0]]
        return Text([], words[0], square) if len(words) <= _SENTENCE else Text([], words[0], mention=square)
    mention = None
    while len(places) > 1 and places[-1] not in runs and _is_sentence(words[places[-2] + 1 : places[-1]]):
        mention = words[places.pop()]
    first, end = _widened(words, places[0], places[-1] + 1)
    remark = words[end] if end < len(words) else None
    may_be_title = not runs and any(map(_is_prose, words))
    return Text(_moves(words[first:end]), remark, None, mention, may_be_title, _digit(words[:first]))


def _without_squares(words: list[str]) -> Text:
    others = [word for word in words if not word.isdigit()]
    if all(word in PASSES or _MISTYPED.fullmatch(word) for word in others) and others:
        return Text(_moves(others), may_be_title=others[0] not in PASSES)
    if not others:
        return Text([], digit=_digit(words))
    return Text([], others[0], words[-1] if len(words) <= 2 and all(map(_is_near_miss, words)) else None)


def _digit(words: list[str]) -> str | None:
    return words[-1] if words and all(map(str.isdigit, words)) and re.fullmatch("0?[1-8]", words[-1]) else None


def _widened(words: list[str], first: int, end: int) -> tuple[int, int]:
    """The span of the moves, with the passes and mistyped moves on either side."""
    before = words[first - 1] if first else "0"
    opens_line = not any(map(_is_prose, words[:first]))
    if _is_near_miss(before) and not before.isdigit() and (opens_line or not before.isalpha()):
        first -= 1
    while first and opens_line and words[first - 1] in PASSES:
        first -= 1
    while end < len(words) and not _is_prose(words[end]):
        end += 1
    if end < len(words) and (words[end - 1].isalpha() or words[end - 1] == "--"):
        end -= 1  # The dash or the short word that opens a remark.
    return first, end


def _words(text: str) -> list[str]:
    text = _GLUED_NUMBER.sub(" ", _HYPHENATED.sub(r"\1\2", plain(text).lower()))
    for noise in _NOISE:
        text = noise.sub(" ", text)
    return _WORD.findall(_INITIALS.sub(" ", text) if _WHITE_INITIAL.search(text) else text)


def _moves(words: list[str]) -> list[Move]:
    return [Move(item) for word in words for item in (_ITEM.findall(word) if _holds_moves(word) else [word])]


def _holds_moves(word: str) -> bool:
    squares = len(_SQUARE.findall(word))
    if not squares or _NAME.fullmatch(word):
        return False
    return 4 * squares >= len(word) or squares >= 4 or word.startswith(("pass", *SQUARE_NAMED))


def _is_near_miss(word: str) -> bool:
    return bool(_NEAR_MISS.fullmatch(word)) and word not in _SHORT_WORDS


def _is_prose(word: str) -> bool:
    return not (word in PASSES or _is_near_miss(word) or _holds_moves(word))


def _is_sentence(words: list[str]) -> bool:
    return len(words) >= _SENTENCE and sum(map(_is_prose, words)) >= 2


def _runs(words: list[str], places: list[int]) -> set[int]:
    """The places at which two moves stand together."""
    held = set(places)
    return {at for at in places if at - 1 in held or at + 1 in held or len(_SQUARE.findall(words[at])) > 1}
