"""JSON: finds the games in it, whether alone, in a list, one a line or inside another object."""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain
from typing import Any

from lilyflip.formats import egaroucid, fields, quest, transcript
from lilyflip.formats.boards import find_board, play_beside
from lilyflip.formats.fields import Field
from lilyflip.formats.headers import SIDE_WORDS
from lilyflip.formats.moves import SURE_OPENING, legal_from_start, squares_in
from lilyflip.formats.paste.prose import moves_after_board
from lilyflip.formats.paste.words import MOVES_LABEL, every_move
from lilyflip.formats.source import Entry, check_nesting, check_size, refusal
from lilyflip.rules import Game

SIGN = re.compile(r'\{\s*+"[^"\n]*+"\s*+:')

_STRING = r'"(?:[^"\\\n]|\\.?)*+"?'
_TOKEN = re.compile(rf"{_STRING}|[\[\]{{}}]")
_ITEM = rf"\s*+({_STRING}|\[[^\[\]]*+\])\s*+"
_LIST = re.compile(rf"\s*+\[{_ITEM},{_ITEM}")
_NOT_PLAYED = re.compile("best|legal|valid|possible|solution|answer|pv", re.IGNORECASE)
_RECORD_KEYS = ("game", "opening", "record")
_MOVE_KEYS = ("move", "m", "square", "coord", "position", "pos")


def is_list_of_games(head: str) -> bool:
    """Whether the text opens a list of transcripts or boards, and not the list of one game's moves."""
    if not (found := _LIST.match(head)):
        return False
    first, both = (squares_in(every_move(text)) for text in (found[1], found[0]))
    is_one_game = len(both) <= 2 * SURE_OPENING and legal_from_start(both) == len(both)
    second = legal_from_start(both[len(first) :])
    return bool(find_board(found[1])) or (len(first) > 1 and not is_one_game and (second > 1 or len(both) > 60))


def entries(chunks: Iterable[str], listed: bool) -> Iterator[Entry]:
    """The games of each outermost object or, if the text is `listed`, of each item of its list."""
    for line, text in _values(chunks, listed):
        try:
            data = json.loads(text, parse_int=str, parse_float=str)
        except json.JSONDecodeError as error:
            yield refusal(
                line, f"this is not valid JSON: {error.msg} at line {line + error.lineno - 1}, column {error.colno}"
            )
            continue
        empty = True
        for read in _games(data if isinstance(data, dict) else [data]):
            empty = False
            yield Entry(line, read)
        if empty:
            yield refusal(line, "this JSON holds no moves and no board")


def _values(chunks: Iterable[str], listed: bool) -> Iterator[tuple[int, str]]:
    """Each value's line and text. Only one is held at a time, so a long list may stand on a single line."""
    text, line = "", 1
    begin = at = depth = 0
    openers = "{"
    for chunk in chain(chunks, [None]):
        # What is kept of the text so far: the open value, or the string that the chunk's end has cut.
        keep = begin if depth else at
        line += text.count("\n", begin, keep)
        text, at, begin = text[keep:] + (chunk or ""), at - keep, 0
        for token in _TOKEN.finditer(text, at):
            sign = token[0][0]
            if sign == '"' and token.end() == len(text) and chunk is not None:
                at = token.start()
                break
            if not depth:
                if sign not in openers:
                    openers = '{["' if listed and sign == "[" else openers
                    continue
                line, begin = line + text.count("\n", begin, token.start()), token.start()
            depth += (sign in "[{") - (sign in "]}")
            check_nesting(depth, line)
            if not depth:
                yield line, text[begin : token.end()]
        else:
            at = len(text)
        check_size(len(text) - (begin if depth else at), line)
    if depth:
        yield line, text[begin:]


def _games(data: object) -> Iterator[Callable[[], Game]]:
    """An object with moves or a board is a game. In any other, games are looked for further in."""
    if isinstance(data, list):
        for item in data:
            text = _text(item)
            if text and (found := find_board(text)):
                yield partial(play_beside, found[1], moves_after_board(found[2]).moves)
            elif text and len(fields.squares_of(text)) > 1:
                yield partial(play_beside, None, every_move(text))
            else:
                yield from _games(item)
    elif not isinstance(data, dict):
        return
    elif quest.is_game(data):
        yield partial(quest.read, data)
    elif egaroucid.is_game(data):
        yield partial(egaroucid.read, data)
    else:
        inner = [read for value in data.values() if _text(value) is None for read in _games(value)]
        yield from inner or _own_games(list(_fields(data)))


def _own_games(found: list[Field]) -> Iterator[Callable[[], Game]]:
    has_board = any(find_board(field.text) for field in found)
    moves = {field: every_move(field.text) for field in found if _is_played(field, has_board)}
    titled = [field for field in moves if legal_from_start(squares_in(moves[field])) > 1]
    if len(titled) > 1 and not any(fields.is_known(field.heading) or field.key in _RECORD_KEYS for field in found):
        yield from (partial(fields.read, [Field("Title", field.heading)], moves[field]) for field in titled)
    elif (column := fields.moves_field(list(moves))) is not None:
        chosen = list(moves)[column]
        yield partial(fields.read, [field for field in found if field != chosen], moves[chosen])
    elif has_board:
        yield partial(fields.read, found, [])


def _is_played(field: Field, has_board: bool) -> bool:
    """Whether a field holds moves that were played, unlike a position's best moves or an id such as "a1b2"."""
    if _NOT_PLAYED.search(field.heading) or not fields.squares_of(field.text):
        return False
    squares = squares_in(every_move(field.text))
    if MOVES_LABEL.search(field.heading) or len(squares) > 2 * SURE_OPENING:
        return True
    return not has_board and legal_from_start(squares) > 1


def _fields(data: dict[str, Any], prefix: str = "") -> Iterator[Field]:
    """The values of an object as text. Those about a player are headed by the side too, as in `black_name`."""
    for name, value in data.items():
        if name.lower() != "players" and (text := _text(value)):
            yield Field(prefix + name, text)
        elif isinstance(value, dict):
            yield from _fields(value, f"{name}_" if fields.is_known(name) else "")
        elif isinstance(value, list) and name.lower() == "players":
            for number, player in enumerate(value[:2], 1):
                about = (
                    {key: text for key, text in player.items() if isinstance(text, str)}
                    if isinstance(player, dict)
                    else {}
                )
                side = next((text for text in about.values() if text.lower() in SIDE_WORDS), f"player{number}")
                yield Field(side, about.get("name", player if isinstance(player, str) else ""))


def _text(value: object) -> str | None:
    """A string, or a list of moves, squares or rows as one text. None for a list of games, and for an object."""
    if not isinstance(value, list):
        return value if isinstance(value, str) else None
    words = []
    for item in value:
        if isinstance(item, dict):
            item = next((item[key] or "pass" for key in _MOVE_KEYS if key in item), item)
        elif isinstance(item, list) and all(isinstance(part, str) for part in item):
            item = (" " if len(item) <= 2 else "").join(item)
        if item is not None:
            if not isinstance(item, str) or len(item) > 8 or len(transcript.moves_of(item) or ()) > 2:
                return None
            words.append(item)
    return ("" if len(words) == 64 and all(len(word) == 1 for word in words) else " ").join(words)
