"""Writes a game in a chosen format, and says what that format cannot hold."""

import re
import reprlib
import warnings
from collections.abc import Callable, Mapping
from enum import StrEnum

from lilyflip.errors import ReversiError
from lilyflip.formats import ggf, pgn, svg, transcript
from lilyflip.formats.headers import name_of
from lilyflip.rules import Game
from lilyflip.rules.game import require_game

_UNWRITABLE = re.compile("[\x00-\x08\x0a-\x1f\x7f-\x9f\u2028\u2029\ufeff\u200b\u2060\ud800-\udfff\ufffe\uffff]")
_TAG_NAME = re.compile(r"\w+")


class Format(StrEnum):
    TRANSCRIPT = "transcript"
    PGN = "pgn"
    GGF = "ggf"
    SVG = "svg"


def write_game(game: Game, format: str, on_loss: Callable[[str], object] | None = None) -> str:
    """The game as text. A sentence about whatever the format cannot hold goes to `on_loss`, or is a warning."""
    require_game(game)
    if str(format).lower() not in tuple(Format):
        raise ReversiError(f"{reprlib.repr(format)} is not a format: choose from {', '.join(Format)}")
    chosen = Format(format.lower())
    text, lost = _written(game, chosen)
    if lost:
        sentence = f"The {chosen} format cannot hold a game's {', '.join(lost)}."
        if on_loss:
            on_loss(sentence)
        else:
            warnings.warn(sentence, stacklevel=2)
    return text


def _written(game: Game, chosen: Format) -> tuple[str, list[str]]:
    """The text, and the parts of the game that it lacks."""
    lost: dict[str, object] = {"recorded result": game.result, "tags": game.tags}
    if chosen is Format.TRANSCRIPT:
        return transcript.write(game), _parts({"names": game.black or game.white} | lost)
    black, white = (name_of(_one_line(name or "")) for name in (game.black, game.white))
    tidy = Game(game.start, bytes(game.moves), black=black, white=white, result=game.result)
    names = {"names exactly": (black, white) != (game.black, game.white)}
    if chosen is Format.SVG:
        return svg.write(tidy), _parts({"moves": game.moves, **names, **lost})
    taken = pgn.RESERVED | {"Black", "White"} | ({"Result"} if game.result else set())
    tags = {
        name: _one_line(text) for name, text in game.tags.items() if _TAG_NAME.fullmatch(name) and name not in taken
    }
    write = pgn.write if chosen is Format.PGN else ggf.write
    return write(tidy, tags), _parts(names | {"tags exactly": tags != game.tags})


def _parts(lost: Mapping[str, object]) -> list[str]:
    return [part for part, value in lost.items() if value]


def _one_line(text: object) -> str:
    return _UNWRITABLE.sub(" ", str(text))
