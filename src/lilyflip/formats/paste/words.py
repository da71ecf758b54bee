"""Splits text into words, without the markup, scores and move numbers that people put among moves."""

import re
from itertools import islice

from lilyflip.errors import quoted
from lilyflip.formats import transcript
from lilyflip.formats.moves import MOVE_NAMED, SQUARE_NAMED, VARIATION, Move
from lilyflip.formats.paste.brackets import OPENER, SKIPPED, UNCLOSED, main_line
from lilyflip.formats.source import plain
from lilyflip.language import Message

# Far more than a game with every pass and move number, so that a longer list has gone wrong before it is cut.
MOST_MOVES = 2000
MOVES_LABEL = re.compile("move|transcript|kifu|sequence", re.IGNORECASE)

_TIDY_WORDS = frozenset(MOVE_NAMED)
_MOVE_NUMBERS = frozenset(f"{number}." for number in range(1, 130))
_GLUED_NUMBER = re.compile(r"(?<=[a-h][1-8])(?=\d{1,2}\.\s?[a-h])")
_HYPHENATED = re.compile(r"\b([a-h])-([1-8])\b")
_NOT_MOVES = tuple(
    re.compile(pattern)
    for pattern in (
        # Markup, comments, and a bracketed remark that can be neither a move nor a mistyped one.
        r"<(h[1-6])>(?=[^<]*+</\1>)|</\w++>|<(?![a-h][1-8])[a-z][^<>]*+>|\[/?[biu]\]|&#?\w++;",
        r"(?<=[a-h][1-8])\W{0,3}\{[^{}]*+\}|\((?!pass)[a-z' -]{3,}+\)|\[(?!pass)[a-z' -]{3,}+\]",
        # Initials, hashtags, mentions, and labels that look like squares.
        r"(?<!\S)[#@](?![a-h][1-8](?:\b|[a-h][1-8]))\w+|\bid\b[:#]? ?\w+|(?<![\w.])(?:[a-z]\.){2,}+",
        r"\b(?:table|board|round|group|room|division|section|pool) [a-h][1-8]\b(?!,? [a-h][1-8]\b)",
        # Evaluations, scores, dates and clocks; then move numbers.
        r"\bblack:? \d\d?\W{1,3}white:? \d\d?\b",
        r"(?<![^\s(\[])(?:[bw]?\+|-)\d++(?:\.\d++)?+(?![a-z-])",
        r"(?<![a-z\d])\d++(?:(?:[.:/]| ?- ?)\d++){1,6}+(?![a-z])",
        r"(?<![a-z\d])\d{1,3}[.):]",
        r"(?:\+-++){2,}+|-{3,}|\bp@(?=[a-h][1-8])|\b(?:black|white|moves?|plays)\b|[黒白](?= ?[a-h][1-8])|\b[bw]:",
    )
)
# A lone "b" is a mistyped move, unless a "w" shows that it stands for Black.
_WHITE_INITIAL, _INITIALS = (re.compile(rf"\b[{letters}](?= [a-h][1-8])") for letters in ("w", "bw"))
# A Greek or Cyrillic letter before a digit is a mistyped square, not prose.
_WORD = re.compile(r"--|@@@@|@@|パス|[a-z\d]+|[\u0370-\u04ff]\d|(?:(?!パス)[^\W_a-z\d])+")
_ITEM = re.compile(r"[a-h][1-8]|pass(?:e[sd]|e(?![1-8]))?|p[aps]|xx|zz|\d+|[a-z]\d*")
SQUARE = re.compile(r"[a-h][1-8]")
_NAME = re.compile(r"[a-h][1-8](?!p[aps]|xx|zz|[a-h]{2}$)[a-z]{2,}")


def every_move(text: str) -> list[Move]:
    """The moves of a text that should hold nothing else. Any other word is kept, as a mistake."""
    if moves := transcript.moves_of(text):
        return moves
    text, _, unclosed = (main_line(text, names_a_move) if OPENER.search(text) else text).partition(UNCLOSED)
    moves = moves_of(words_of(text))
    if unclosed:
        moves.append(never_closed(unclosed[0]))
    return [*moves, VARIATION] if SKIPPED in text else moves


def never_closed(bracket: str) -> Move:
    return Move("?", fault=Message("errors/records.never-closed", text=quoted(bracket)))


def names_a_move(text: str) -> bool:
    text = plain(text).lower()
    return any(map(holds_moves, _WORD.findall(_HYPHENATED.sub(r"\1\2", text))))


def words_of(text: str) -> list[str]:
    text = plain(text).lower()
    # What programs write has nothing to clean away, and they write a great deal.
    words = [word for word in text.split() if word not in _MOVE_NUMBERS]
    if _TIDY_WORDS.issuperset(words):
        return words
    text = _GLUED_NUMBER.sub(" ", _HYPHENATED.sub(r"\1\2", text))
    for not_moves in _NOT_MOVES:
        text = not_moves.sub(" ", text)
    return _WORD.findall(_INITIALS.sub(" ", text) if _WHITE_INITIAL.search(text) else text)


def moves_of(words: list[str]) -> list[Move]:
    if not _TIDY_WORDS.issuperset(words):
        items = (item for word in words for item in (_ITEM.findall(word) if holds_moves(word) else [word]))
        words = list(islice(items, MOST_MOVES))
    return [MOVE_NAMED.get(word) or Move(word) for word in words[:MOST_MOVES]]


def holds_moves(word: str) -> bool:
    squares = len(SQUARE.findall(word))
    if not squares or _NAME.fullmatch(word):
        return False
    return 4 * squares >= len(word) or squares >= 4 or word.startswith(("pass", *SQUARE_NAMED))
