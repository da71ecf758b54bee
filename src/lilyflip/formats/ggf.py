"""GGF, the format of the Generic Game Server and of NBoard."""

import re
from typing import NamedTuple

from lilyflip.errors import NotationError
from lilyflip.formats.boards import parse_board
from lilyflip.formats.headers import number_in, record_of, require_eight, result_headers
from lilyflip.formats.moves import PASSES, Move, play_out, turns
from lilyflip.formats.movetext import plain
from lilyflip.formats.properties import SIDES, Tree, escaped, trees
from lilyflip.formats.source import lines_of
from lilyflip.rules import Color, Ending, Game, Result

_TAGS = {
    "PB": "Black",
    "PW": "White",
    "PC": "Site",
    "DT": "Date",
    "RB": "BlackElo",
    "RW": "WhiteElo",
    "TI": "Clock",
    "TB": "BlackClock",
    "TW": "WhiteClock",
    "KM": "Komi",
}
_PROPERTIES = {tag: name for name, tag in _TAGS.items()}
# Our own property, `XT[Name:value]`, holds a header for which GGF has none.
_EXTRA = "XT"
_ENDINGS = {"r": Ending.RESIGNATION, "t": Ending.TIME, "s": Ending.AGREEMENT, "l": Ending.DISCONNECTION}
_SUFFIXES = {Ending.NORMAL: "", Ending.TIME: ":t", Ending.AGREEMENT: ":s", Ending.DISCONNECTION: ":l"}


class Record(NamedTuple):
    """A game with what an engine also needs. Its clock settings are the tags Clock, BlackClock and WhiteClock."""

    game: Game
    ends_with_pass: bool
    move_times: list[tuple[Color, float]]


def is_ggf(tree: Tree) -> bool:
    return any(name == "BO" or (name == "GM" and not value.strip().isdigit()) for name, value in tree.properties)


def read_record(text: str) -> Record:
    """The first game of a GGF text, with the seconds that each turn took."""
    tree = next(trees(lines_of([text])), None)
    if tree is None:
        raise NotationError("this is not a GGF game, which opens with '(;'")
    moves = _moves(tree)
    fields = [(SIDES[name], value.split("/")) for name, value in tree.properties if name in SIDES]
    times = [(side, clock_seconds(parts[2]) if len(parts) > 2 else 0.0) for side, parts in fields]
    return Record(read(tree), bool(moves) and moves[-1].word in PASSES, times)


def read(tree: Tree) -> Game:
    values = dict(tree.properties)
    if values.get("GM", "othello").strip().lower() not in ("othello", "reversi"):
        raise NotationError(f"this is a game of {values['GM'][:20]!r}, not of Reversi")
    size, board = _sized(values.get("BO", ""))
    type_size, kind = _sized(values.get("TY", ""))
    require_eight(size or type_size or "8")
    headers = {_TAGS[name]: value for name, value in values.items() if name in _TAGS and value}
    if "a" in kind:
        headers["Variant"] = "anti"
    extras = dict(value.partition(":")[::2] for name, value in tree.properties if name == _EXTRA)
    record = record_of(headers | extras)
    record.result = record.result or _result(values.get("RE", ""))
    return tree.checked(play_out(_moves(tree), parse_board(board) if "BO" in values else None, record))


def write(game: Game, tags: dict[str, str]) -> str:
    tags = {side: name for side, name in (("Black", game.black), ("White", game.white)) if name} | tags
    result = _result_text(game.result)
    if _result(result) != game.result:
        tags |= result_headers(game.result)
    cells = str(game.start).replace("X", "*")
    board = " ".join([*(cells[first : first + 8] for first in range(0, 64, 8)), cells[-1]])
    properties = [
        ("GM", "Othello"),
        *((_PROPERTIES[tag], value) for tag, value in tags.items() if tag in _PROPERTIES),
        *((_EXTRA, f"{tag}:{value}") for tag, value in tags.items() if tag not in _PROPERTIES),
        ("TY", "8"),
        ("RE", result),
        ("BO", f"8 {board}"),
        *((side[0].upper(), "PA" if move is None else str(move).upper()) for side, move in turns(game)),
    ]
    return "(;" + "".join(f"{name}[{escaped(value)}]" for name, value in properties) + ";)"


def _moves(tree: Tree) -> list[Move]:
    return [
        Move(plain(value).partition("/")[0].strip().lower(), SIDES[name])
        for name, value in tree.properties
        if name in SIDES
    ]


def _sized(text: str) -> tuple[str, str]:
    size, rest = re.split(r"(?=\D|\Z)", plain(text).strip(), maxsplit=1)
    return size, rest


def clock_seconds(text: str) -> float:
    parts = reversed(text.split(":")[-3:])
    return sum((number_in(part) or 0.0) * 60.0**power for power, part in enumerate(parts))


def _result(text: str) -> Result | None:
    number, _, suffix = text.partition(":")
    margin = number_in(number)
    return None if margin is None else Result.from_margin(margin, _ENDINGS.get(suffix.strip(), Ending.NORMAL))


def _result_text(result: Result | None) -> str:
    if result is None:
        return "?"
    margin = result.margin
    if margin is None or Result.from_margin(margin).winner is not result.winner:
        # GGF tells the winner only by the margin's sign.
        margin = {Color.BLACK: 64, Color.WHITE: -64, None: 0}[result.winner]
    return f"{margin:+.3f}{_SUFFIXES.get(result.ending, ':r')}"
