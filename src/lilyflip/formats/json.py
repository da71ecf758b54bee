"""JSON: finds the games in it, whether alone, in a list, one a line or inside another object."""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain
from typing import Any

from lilyflip.errors import as_message
from lilyflip.formats import egaroucid, fields, quest, transcript
from lilyflip.formats.boards import find_board, play_beside
from lilyflip.formats.headers import SIDE_WORDS
from lilyflip.formats.headings import ASIDE, Field, is_known, is_main, is_side
from lilyflip.formats.moves import SURE_OPENING, legal_from_start, squares_in
from lilyflip.formats.notes import Note
from lilyflip.formats.paste.prose import moves_after_board
from lilyflip.formats.paste.words import MOST_MOVES, MOVES_LABEL, every_move, names_a_move
from lilyflip.formats.source import UnreadGame, Watched, check_nesting, check_size, refusal
from lilyflip.language import Message
from lilyflip.rules import Game

SIGN = re.compile(r'\{\s*+"[^"\n]*+"\s*+:')

_STRING = r'"(?:[^"\\\n]|\\.?)*+"?'
_TOKEN = re.compile(rf"{_STRING}|[\[\]{{}}]")
_ITEM = rf"\s*+({_STRING}|\[[^\[\]]*+\])\s*+"
_LIST = re.compile(rf"(?:\s*+(?:```|#|//).*+)*+\s*+(\[){_ITEM},{_ITEM}")
_WRAPPER = re.compile(r'\s*+\{[^{}\[\]]{0,999}?"(?:games|records|positions|problems|data)"\s*+:\s*+\[')
# As deep as `{"players": {"black": {"name": ...}}}`.
_FIELD_DEPTH = 2
# An object with more is a collection of games, not one.
_MOST_FIELDS = 1000
_RECORD_KEYS = ("game", "opening", "record")
_MOVE_KEYS = ("move", "m", "square", "coord", "position", "pos")
# The json module tells its errors apart only by these words.
_SYNTAX_ERRORS = {
    "Expecting value": "errors/records.json-value",
    "Expecting property name enclosed in double quotes": "errors/records.json-name",
    "Expecting ':' delimiter": "errors/records.json-colon",
    "Expecting ',' delimiter": "errors/records.json-comma",
    "Unterminated string starting at": "errors/records.json-open-string",
    "Invalid control character at": "errors/records.json-control",
    "Invalid \\escape": "errors/records.json-escape",
    "Invalid \\uXXXX escape": "errors/records.json-unicode-escape",
    "Extra data": "errors/records.json-extra",
    "Illegal trailing comma before end of object": "errors/records.json-comma-ends-object",
    "Illegal trailing comma before end of array": "errors/records.json-comma-ends-array",
}


def list_at(head: str, is_whole: bool) -> int | None:
    """Where a list of games opens, if the text is one, or wraps one that may be too long to be held at once."""
    if not is_whole and (wrapper := _WRAPPER.match(head)):
        return wrapper.end() - 1
    if not (found := _LIST.match(head)):
        return None
    # The moves of one game may be listed in pairs.
    first, second = (squares_in(every_move(item)) for item in found.group(2, 3))
    both = first + second
    is_one_game = len(both) <= 2 * SURE_OPENING and legal_from_start(both) == len(both)
    are_games = len(first) > 1 and not is_one_game and (legal_from_start(second) > 1 or len(both) > 60)
    return found.start(1) if are_games or find_board(found[2]) else None


def entries(chunks: Iterable[str], start: int | None, watched: Watched) -> Iterator[UnreadGame]:
    """The games of each outermost object or, if a list opens at `start` in the first chunk, of each of its items."""
    for line, text in _values(chunks, start):
        try:
            data = json.loads(text, parse_int=str, parse_float=str)
        except json.JSONDecodeError as error:
            yield refusal(line, _invalid(error, line))
            continue
        empty = True
        for read in _games(data if isinstance(data, dict) else [data], watched):
            empty = False
            yield UnreadGame(line, read)
        if empty:
            yield refusal(line, Message("errors/records.empty-json"))


def _invalid(error: json.JSONDecodeError, first_line: int) -> Message:
    cause = Message(_SYNTAX_ERRORS[error.msg]) if error.msg in _SYNTAX_ERRORS else as_message(error.msg)
    return Message("errors/records.invalid-json", cause=cause, line=first_line + error.lineno - 1, column=error.colno)


def _values(chunks: Iterable[str], start: int | None) -> Iterator[tuple[int, str]]:
    """Each value's line and text. Only one is held at a time, so a long list may stand on a single line."""
    text, line = "", 1
    begin = depth = 0
    at, openers = (0, "{") if start is None else (start + 1, '{["')
    for chunk in chain(chunks, [None]):
        # What is kept of the text so far: the open value, or the string that the chunk's end has cut.
        keep = begin if depth else min(at, len(text))
        line += text.count("\n", begin, keep)
        text, at, begin = text[keep:] + (chunk or ""), at - keep, 0
        for token in _TOKEN.finditer(text, at):
            sign = token[0][0]
            if sign == '"' and token.end() == len(text) and chunk is not None:
                at = token.start()
                break
            if not depth:
                if sign not in openers:
                    openers = "{" if sign == "]" else openers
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


def _games(data: object, watched: Watched) -> Iterator[Callable[[], Game]]:
    """An object with moves or a board is a game. In any other, games are looked for further in."""
    if isinstance(data, list):
        for item in watched(data):
            text = _text(item)
            if text and (found := find_board(text)):
                yield partial(play_beside, found[1], moves_after_board(found[2]).moves)
            elif text and len(fields.squares_of(text)) > 1:
                yield partial(play_beside, None, every_move(text))
            else:
                yield from _games(item, watched)
    elif not isinstance(data, dict):
        return
    elif len(data) > _MOST_FIELDS:
        yield from _games(
            [value if isinstance(value, dict | list) else {name: value} for name, value in data.items()], watched
        )
    elif quest.is_game(data):
        yield partial(quest.read, data)
    elif egaroucid.is_game(data):
        yield partial(egaroucid.read, data)
    else:
        own = [Field(name, _text(value) or "") for name, value in data.items()]
        has_line = any(map(ASIDE.search, data)) and _has_main_line(own)
        values = [value for name, value in data.items() if not (has_line and ASIDE.search(name))]
        inner = [read for value in watched(values) if _text(value) is None for read in _games(value, watched)]
        has_own = any(MOVES_LABEL.search(field.heading) and fields.is_played(field, False) for field in own)
        has_names = len(inner) == 1 and any(map(is_side, data))
        reads = _own_games(list(_fields(data))) if has_own or has_names or not inner else ()
        yield from [partial(_noting_asides, read, data) for read in reads] or inner


def _has_main_line(own: list[Field]) -> bool:
    return any(is_main(field.heading) and (fields.is_played(field, False) or find_board(field.text)) for field in own)


def _noting_asides(read: Callable[[], Game], data: dict[str, Any]) -> Game:
    game = read()
    if any(squares_in(every_move(text)) != list(game.moves) for text in _aside_moves(data, False)):
        game.notes.append(Note(Message("errors/notes.variation")))
    return game


def _aside_moves(data: object, is_aside: bool) -> Iterator[str]:
    """The texts that name a move, at any depth, under a name such as `variations` or `comment`."""
    if isinstance(data, dict):
        for name, value in data.items():
            yield from _aside_moves(value, is_aside or bool(ASIDE.search(name)))
    elif isinstance(data, list):
        for item in data:
            yield from _aside_moves(item, is_aside)
    elif is_aside and isinstance(data, str) and names_a_move(data):
        yield data


def _own_games(found: list[Field]) -> Iterator[Callable[[], Game]]:
    has_board = any(find_board(field.text) for field in found)
    moves = {field: every_move(field.text) for field in found if fields.is_played(field, has_board)}
    titled = [field for field in moves if legal_from_start(squares_in(moves[field])) > 1]
    if len(titled) > 1 and not any(is_known(field.heading) or field.key in _RECORD_KEYS for field in found):
        yield from (partial(fields.read, [Field("Title", field.heading)], moves[field]) for field in titled)
    elif (column := fields.moves_field(list(moves))) is not None:
        chosen = list(moves)[column]
        yield partial(fields.read, [field for field in found if field != chosen], moves[chosen])
    elif has_board:
        yield partial(fields.read, found, [])


def _fields(data: dict[str, Any], prefix: str = "", depth: int = 0) -> Iterator[Field]:
    """The values of an object as text. Those about a player are headed by the side too, as in `black_name`."""
    for name, value in data.items():
        if name.lower() != "players" and (text := _text(value)):
            yield Field(prefix + name, text)
        elif isinstance(value, dict) and depth < _FIELD_DEPTH and len(value) <= _MOST_FIELDS:
            yield from _fields(value, f"{name}_" if is_known(name) else "", depth + 1)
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
    if len(value) > MOST_MOVES:
        return None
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
