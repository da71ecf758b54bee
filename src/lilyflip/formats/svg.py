"""Reads back the position and the names that an SVG diagram carries."""

import html
import re
from collections.abc import Iterable, Iterator
from functools import partial

from lilyflip.errors import NotationError
from lilyflip.formats.source import TextLine, UnreadGame
from lilyflip.language import Message
from lilyflip.rules import Game, Position

SIGN = re.compile(r"<svg\b")

_DATA = re.compile(r'data-position="([-XO]{64} [XO])"(?: data-black="([^"]*+)" data-white="([^"]*+)")?')


def entries(lines: Iterable[TextLine]) -> Iterator[UnreadGame]:
    for number, text in lines:
        if found := _DATA.search(text):
            black, white = (html.unescape(name) if name else None for name in found.group(2, 3))
            yield UnreadGame(number, partial(Game, Position.from_string(found[1]), black=black, white=white))
            return
    raise NotationError(Message("errors/files.svg"))


def write(game: Game) -> str:
    return game._repr_svg_()
