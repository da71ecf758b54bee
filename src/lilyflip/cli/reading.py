"""Reads the games that a command is given: as an argument, in a file, or on standard input."""

import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from lilyflip.cli.streams import refuse_own_output, say
from lilyflip.errors import NotationError, ReversiError, message_of
from lilyflip.formats import GameError
from lilyflip.formats.decoding import DOUBTS, require_encoding
from lilyflip.formats.notes import message_in
from lilyflip.formats.reading import NoGameError, Source, placed_games
from lilyflip.language import Look, Message, Voice
from lilyflip.rules import Game, Position

_ENGLISH = Voice(Look.CLASSIC)
_FILE_NAME = re.compile(r"[^\n]*\.[A-Za-z]{2,5}")

Place = Message | None
"""Where in a file a game was found. An argument has none. It is worded only when shown, since that is slow."""


class GivenPosition(NamedTuple):
    position: Position
    place: Place


def each_game(source: str, voice: Voice, encoding: str | None) -> Iterator[tuple[Game | ReversiError, Place]]:
    """Each game in the source, or its error, with its place. A reader's notes go to standard error."""
    with errors_at(None, voice):
        require_encoding(encoding)
    data, name = _open(source, voice)
    doubts: set[str] = set()
    try:
        # An argument is text already.
        for number, (line, game_or_error) in enumerate(placed_games(data, None, encoding if name else "utf-8"), 1):
            key = "terminal.input.line" if line else "terminal.input.game"
            place = Message(key, name=name, number=line or number) if name else None
            if isinstance(game_or_error, GameError):
                game_or_error.number = game_or_error.number if name or number > 1 else None
                yield ReversiError(_at(place if line else name, message_of(game_or_error), voice)), place
                continue
            for note in game_or_error.notes:
                # What concerns the whole file is said once.
                if message_in(note).key not in DOUBTS:
                    say(_at(place, message_in(note), voice))
                elif note not in doubts:
                    doubts.add(note)
                    say(_at(name, message_in(note), voice))
            yield game_or_error, place
    except NoGameError:
        raise NotationError(_words(voice, "empty", name=name)) if name else _unknown(source, voice) from None
    except NotationError as error:
        # Any other error is about opening the file, and names it already.
        raise NotationError(_at(name, message_of(error), voice)) from None


def chosen_games(
    source: str, only: int | None, voice: Voice = _ENGLISH, encoding: str | None = None
) -> Iterator[tuple[Game | ReversiError, Place]]:
    """As `each_game`, or only the game of that number."""
    if only is None:
        refuse_own_output(source)
    for number, entry in enumerate(each_game(source, voice, encoding), 1):
        if only in (None, number):
            yield entry
        if only == number:
            return
    if only:
        raise ReversiError(_words(voice, "too-few", number=only))


def read_positions(source: str, voice: Voice = _ENGLISH, encoding: str | None = None) -> list[GivenPosition]:
    """The last position of every game. All are read at once, so that a bad one is found before any long search."""
    entries = []
    for game, place in each_game(source, voice, encoding):
        if isinstance(game, ReversiError):
            raise game
        entries.append(GivenPosition(game.position if game.moves else game.start, place))
    return entries


@contextmanager
def errors_at(place: Place, voice: Voice = _ENGLISH) -> Iterator[None]:
    """Put the place in front of any error's message."""
    try:
        yield
    except ReversiError as error:
        raise type(error)(_at(place, message_of(error), voice)) from None


def _open(source: str, voice: Voice) -> tuple[Source, str]:
    if source == "-":
        if sys.stdin is None:
            raise ReversiError("standard input is closed")
        return sys.stdin.buffer, _words(voice, "standard-input")
    # Path.exists raises on a name that is too long, as a pasted text can be.
    if os.path.exists(source):  # noqa: PTH110
        return source, source
    if _FILE_NAME.fullmatch(source) and "://" not in source:
        raise _unknown(source, voice)
    return source.encode(errors="replace"), ""


def _unknown(source: str, voice: Voice) -> NotationError:
    return NotationError(_words(voice, "unknown", text=repr(source[:200])))


def _at(place: Place | str, cause: Message, voice: Voice) -> str:
    name = voice.text(place) if isinstance(place, Message) else place
    return voice.text(Message("errors/places.member", name=name[:1000], cause=cause) if name else cause)


def _words(voice: Voice, key: str, **facts: object) -> str:
    return voice.text(Message(f"terminal.input.{key}", **facts))
