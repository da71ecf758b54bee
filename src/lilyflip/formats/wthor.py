"""WTHOR, the binary base of the Fédération Française d'Othello."""

import struct
from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial
from pathlib import Path, PurePath

from lilyflip.errors import NotationError, ReversiError
from lilyflip.formats.headers import name_of, require_eight
from lilyflip.formats.moves import Move, play_out
from lilyflip.formats.notes import Note
from lilyflip.formats.source import Outline, UnreadGame
from lilyflip.language import Message
from lilyflip.rules import Game, Result, Square

_HEADER = struct.Struct("<4xIHHBB2x")
_RECORD = struct.Struct("<HHHBB60s")
RECORD_BYTES = _RECORD.size
_PLAYER_BYTES, _TOURNAMENT_BYTES = 20, 26
MOST_NAME_BYTES = _HEADER.size + (_TOURNAMENT_BYTES << 16)
_CODES = {10 * (square.row + 1) + square.column + 1: square for square in Square}
_NO_SQUARE = 255
_SQUARES = bytes(_CODES.get(code, _NO_SQUARE) for code in range(256))


def is_wthor(head: bytes) -> bool:
    """A file opens with its century, which is no character of any text."""
    return len(head) >= _HEADER.size and head[0] in (19, 20, 21) and head[2] <= 12 and head[12] in (0, 8, 10)


def entries(head: bytes, rest: Iterable[bytes], names_in: Callable[[str], bytes]) -> Iterator[UnreadGame]:
    """`names_in` gives the file of names that has a suffix, or nothing."""
    count, names, year, size, solitaires = _HEADER.unpack_from(head)
    if names and not count:
        raise NotationError(Message("errors/files.wthor-names"))
    require_eight(str(size or 8))
    if solitaires:
        raise NotationError(Message("errors/files.wthor-solitaires"))
    players, events = _names(names_in(".jou"), _PLAYER_BYTES), _names(names_in(".trn"), _TOURNAMENT_BYTES)
    read, outline = partial(_read, players, events, str(year)), partial(_outline, players, events, year)
    data, found = head[_HEADER.size :], 0
    chunks = iter(rest)
    while True:
        whole = len(data) - len(data) % _RECORD.size
        for record in _RECORD.iter_unpack(data[:whole]):
            found += 1
            yield UnreadGame(None, partial(read, *record), partial(outline, record))
        data = data[whole:]
        if not (chunk := next(chunks, b"")):
            break
        data += chunk
    if data or found != count:
        key = "errors/files.wthor-count-and-part" if data else "errors/files.wthor-count"
        raise NotationError(Message(key, count=count, found=found))


def _read(
    players: list[str | None],
    events: list[str | None],
    year: str,
    event: int,
    black: int,
    white: int,
    score: int,
    perfect_score: int,
    codes: bytes,
) -> Game:
    codes = codes.rstrip(b"\0")
    try:
        game, legal = Game(moves=codes.translate(_SQUARES)), True
    except ReversiError:
        game, legal = Game(), False
    game.black, game.white = _named(players, black), _named(players, white)
    game.result = _result(score)
    game.tags = {"Date": year, "TheoreticalScore": str(perfect_score)}
    if event_name := _named(events, event):
        game.tags["Event"] = event_name
    if 0 < len(players) <= max(black, white) or 0 < len(events) <= event:
        game.notes.append(Note(Message("errors/notes.old-names")))
    if not legal:
        return play_out([_move(code) for code in codes], game.start, game)
    return game


def _outline(
    players: list[str | None], events: list[str | None], year: int, record: tuple[int, int, int, int, int, bytes]
) -> Outline | None:
    event, black, white, score, _, codes = record
    moves = codes.rstrip(b"\0").translate(_SQUARES)
    if _NO_SQUARE in moves or not (result := _result(score)):
        return None
    return Outline(moves, _named(players, black), _named(players, white), _named(events, event), year, result)


def _named(names: list[str | None], number: int) -> str | None:
    return names[number] if number < len(names) else None


def _move(code: int) -> Move:
    if code in _CODES:
        return Move(str(_CODES[code]))
    return Move("?", fault=Message("errors/records.byte-for-square", byte=code))


@cache
def _result(black: int) -> Result | None:
    return Result.from_score(black, 64 - black) if black <= 64 else None


def name_files(names: Iterable[str], suffix: str) -> list[str]:
    """Those of the files that hold the names of players (`.jou`) or of tournaments (`.trn`)."""
    return [name for name in names if PurePath(name).name.lower() in (f"wthor{suffix}", f"wth{suffix}")]


def names_beside(path: Path | None, suffix: str) -> bytes:
    try:
        beside = name_files(map(str, path.parent.iterdir()), suffix) if path else []
        if not beside:
            return b""
        # Names are only ever added, so the longer file is the newer.
        with max(map(Path, beside), key=lambda file: file.stat().st_size).open("rb") as file:
            return file.read(MOST_NAME_BYTES)
    except OSError:
        return b""


def _names(data: bytes, width: int) -> list[str | None]:
    fields = (data[first : first + width] for first in range(_HEADER.size, min(len(data), MOST_NAME_BYTES), width))
    return [name_of(field.partition(b"\0")[0].decode("latin-1").strip()) for field in fields]
