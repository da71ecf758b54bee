"""Tells the moves of one line from the title before them and the remark after."""

import re
from typing import NamedTuple

from lilyflip.formats import transcript
from lilyflip.formats.moves import (
    PASSES,
    Move,
    game_if_legal,
    is_standard_game,
    squares_in,
)
from lilyflip.formats.paste.words import MOST_MOVES, SQUARE, every_move, holds_moves, moves_of, words_of
from lilyflip.formats.source import plain

ANALYSIS = re.compile(
    r"\b(?:depth|nodes|n/s|pv|principal variation|solution|(?:best|legal|valid|possible) ?(?:moves?|line))\b", re.I
)

LINK = re.compile(
    r"(?<![\w.-])(?:[a-z]{2,12}+://|www\.|(?:[\w-]{1,63}+\.){1,4}[a-z]{2,6}/|[\w.-]{0,63}+\?\w++=)[^\s<>\"\])]*|(?<![\w.+-])[\w.+-]++@[\w-]++\.\S+"
)
_RUN = re.compile(r"(?<![a-z\d])[a-h][1-8](?:(?:[a-h][1-8])++|(?: [a-h][1-8]){2,}+)", re.IGNORECASE)
FIRST_SQUARE = re.compile(r"(?<![a-z\d])[a-h][1-8]", re.IGNORECASE)
_ANSWER = re.compile(r"\b(?:[a-h][1-8]|p[as]) ?: ?[+-]?\d[\d.]*+", re.IGNORECASE)
_PLAYED = re.compile(r"(?:[\s,.\d]|[a-z][1-9]|pass|p[aps]|--|@@)++", re.IGNORECASE)
_CELL = re.compile(r" *+[,;\t|] *+[+-]?\w")
_SEPARATOR = re.compile(r"[|\t:;=,(\[\"]|  | - ")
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


def moves_amid_prose(line: str) -> Text:
    """The moves of a line, without the title before them and the remark after."""
    if moves := transcript.moves_of(line):
        return Text(moves)
    line = plain(LINK.sub(" ", line))
    return (_listed(line) if len(line) <= MOST_MOVES else None) or _amid_words(words_of(line))


def is_list_item(line: str) -> bool:
    """Whether the line is a transcript with a title or a figure of its own."""
    before, *after = transcript.WORD.split(line, maxsplit=1)
    return bool(after) and (any(map(is_prose, words_of(before))) or bool(_CELL.match(after[0])))


def is_in_sentence(line: str) -> bool:
    """Whether the line's moves are being talked about: words lead up to them, with no colon or the like between."""
    found = _RUN.search(line) or FIRST_SQUARE.search(line)
    lead = line[: found.start()] if found else ""
    return not _SEPARATOR.search(lead[-3:]) and _is_sentence(words_of(lead))


def moves_after_board(text: str) -> Text:
    """The moves on the rest of a board's line. A move with a score is an answer, and was not played."""
    first, *later = _ANSWER.sub("", text).split(";")
    played = [part for part in later if _PLAYED.fullmatch(part) or (_RUN.search(part) and not ANALYSIS.search(part))]
    found = moves_amid_prose(" ".join([first, *played]))
    unread = None if played else SQUARE.search(" ".join(later).lower())
    return found._replace(mention=found.mention or (unread and unread[0]))


def _listed(line: str) -> Text | None:
    """A run of moves that is a game by itself is not mixed with its title, even one that names a square."""
    found = max(_RUN.finditer(line), key=lambda word: len(word[0]), default=None)
    if not found or not is_standard_game(squares_in(moves := every_move(found[0]))):
        return None
    before, after = line[: found.start()], line[found.end() :]
    if after[:1].isalnum():
        return None
    # An opening's first moves may be given beside the whole of it.
    title, remark = (
        [word for word in words_of(text) if len(word) < 4 or not found[0].lower().startswith(word)]
        for text in (before, after)
    )
    if any(_runs(words, _places(words)) for words in (title, remark)):
        return None
    if _places(title) and is_standard_game(squares_in(moves_of(title) + moves)):
        return None
    if title and not (_SEPARATOR.search(before[-3:]) or any(map(is_prose, title))):
        return None
    if remark and not _is_remark(remark, after, " " in found[0]):
        return None
    # A square that is spaced like the moves, or follows a mere comma, is one more move if it can be.
    if remark and (" " in found[0] or after[0] in ",;:") and game_if_legal([*moves, Move(remark[0])]):
        return None
    if " " in found[0] and _places(remark) and not _SEPARATOR.search(after[:3]):
        return None
    mention = next(filter(SQUARE.fullmatch, remark), None)
    return Text(moves, next(iter(remark), None), mention=mention, digit=_digit(title))


def _is_remark(words: list[str], text: str, is_spaced: bool) -> bool:
    """Whether what follows a run of moves is a title or a figure, rather than more of the moves, mistyped."""
    text = text.removeprefix('"')
    is_apart = bool(_SEPARATOR.search(text[:3]))
    if words[0][0].isdigit() and not _places(words) and text.startswith((" ", "\t", ",", ";", "|", "(", ": ")):
        # Among spaced moves a number may be half of a square, or that of the next move.
        return not is_spaced or text[0] in ",;\t|" or (any(map(is_prose, words)) and (is_apart or len(words[0]) > 1))
    return any(map(is_prose, words)) and (is_apart or is_prose(words[0]))


def _places(words: list[str]) -> list[int]:
    return [index for index, word in enumerate(words) if holds_moves(word)]


def _amid_words(words: list[str]) -> Text:
    places = _places(words)
    if not places:
        return _without_squares(words)
    runs = _runs(words, places)
    if not runs and any(map(is_prose, words[: places[0]])):
        square = words[places[0]]
        return Text([], words[0], square) if len(words) <= _SENTENCE else Text([], words[0], mention=square)
    mention = None
    while len(places) > 1 and places[-1] not in runs and _is_sentence(words[places[-2] + 1 : places[-1]]):
        mention = words[places.pop()]
    first, end = _widened(words, places[0], places[-1] + 1)
    remark = words[end] if end < len(words) else None
    may_be_title = not runs and any(map(is_prose, words))
    return Text(moves_of(words[first:end]), remark, None, mention, may_be_title, _digit(words[:first]))


def _without_squares(words: list[str]) -> Text:
    others = [word for word in words if not word.isdigit()]
    if all(word in PASSES or _MISTYPED.fullmatch(word) for word in others) and others:
        return Text(moves_of(others), may_be_title=others[0] not in PASSES)
    if not others:
        return Text([], digit=_digit(words))
    return Text([], others[0], words[-1] if len(words) <= 2 and all(map(_is_near_miss, words)) else None)


def _digit(words: list[str]) -> str | None:
    return words[-1] if words and all(map(str.isdigit, words)) and re.fullmatch("0?[1-8]", words[-1]) else None


def _widened(words: list[str], first: int, end: int) -> tuple[int, int]:
    """The span of the moves, with the passes and mistyped moves on either side."""
    before = words[first - 1] if first else "0"
    opens_line = not any(map(is_prose, words[:first]))
    if _is_near_miss(before) and not before.isdigit() and (opens_line or not before.isalpha()):
        first -= 1
    while first and opens_line and words[first - 1] in PASSES:
        first -= 1
    while end < len(words) and not is_prose(words[end]):
        end += 1
    if end < len(words) and (words[end - 1].isalpha() or words[end - 1] == "--"):
        end -= 1  # The dash or the short word that opens a remark.
    return first, end


def _is_near_miss(word: str) -> bool:
    return bool(_NEAR_MISS.fullmatch(word)) and word not in _SHORT_WORDS


def is_prose(word: str) -> bool:
    return not (word in PASSES or _is_near_miss(word) or holds_moves(word))


def _is_sentence(words: list[str]) -> bool:
    return len(words) >= _SENTENCE and sum(map(is_prose, words)) >= 2


def _runs(words: list[str], places: list[int]) -> set[int]:
    """The places at which two moves stand together."""
    held = set(places)
    return {at for at in places if at - 1 in held or at + 1 in held or len(SQUARE.findall(words[at])) > 1}
