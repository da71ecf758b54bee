"""GGF, the format of the Generic Game Server and of NBoard."""

import re
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import quote, unquote

from lilyflip.errors import NotationError
from lilyflip.formats.boards import parse_board, play_annotated
from lilyflip.formats.headers import number_in, record_of, require_eight, result_headers
from lilyflip.formats.moves import PASSES, SQUARE_NAMED, Move, play_out, turns
from lilyflip.formats.paste.words import every_move
from lilyflip.formats.properties import SIDES, Tree, trees
from lilyflip.formats.source import lines_of, plain, tidied
from lilyflip.language import Message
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
# NBoard refuses a whole file for one property that it does not know or one value that it cannot parse, and it has no
# escapes. A header that it would not take goes into a comment, `CO[tag:Name:value]`, with percent escapes.
_EXTRA = "tag:"
_OLD_EXTRA = "XT"
# Nor does it know the Victorian start: `BO` is the board after the placings, and `CO[placed:START:moves]` has them.
_PLACED = "placed:"
_UNSAFE = re.compile(r"[%;\[\]\\]")
_TEXT, _RATING, _CLOCK = r"[^;\]\\]++", r"-?[0-9]{1,9}(\.[0-9]+)?", r"[0-9]{1,9}(:[0-9]{1,9}){0,2}(/[0-9:]{0,8}){0,2}"
_ACCEPTED = {"PB": _TEXT, "PW": _TEXT, "PC": _TEXT, "DT": _TEXT, "RB": _RATING, "RW": _RATING}
_ACCEPTED |= dict.fromkeys(("TI", "TB", "TW"), _CLOCK)
_ENDINGS = {"r": Ending.RESIGNATION, "t": Ending.TIME, "s": Ending.AGREEMENT, "l": Ending.DISCONNECTION}
_SUFFIXES = {Ending.NORMAL: "", Ending.TIME: ":t", Ending.AGREEMENT: "", Ending.DISCONNECTION: ":l"}
# Each move by its property and the first three letters of its value, since making millions anew is slow.
_MOVES = {
    (name, case(word) + end): Move(word, side)
    for name, side in SIDES.items()
    for word in SQUARE_NAMED
    for case in (str.lower, str.upper)
    for end in ("", "/")
}


class GgfGame(NamedTuple):
    """A game with what an engine also needs. Its clock settings are the tags Clock, BlackClock and WhiteClock."""

    game: Game
    ends_with_pass: bool
    move_times: list[tuple[Color, float]]


def is_ggf(tree: Tree) -> bool:
    return any(name == "BO" or (name == "GM" and not value.strip().isdigit()) for name, value in tree.properties)


def read_record(text: str) -> GgfGame:
    """The first game of a GGF text, with the seconds that each turn took."""
    tree = next(trees(lines_of(tidied([text]))), None)
    if tree is None:
        raise NotationError("this is not a GGF game, which opens with '(;'")
    moves = _moves(tree)
    fields = [(SIDES[name], value.split("/")) for name, value in tree.properties if name in SIDES]
    times = [(side, clock_seconds(parts[2]) if len(parts) > 2 else 0.0) for side, parts in fields]
    return GgfGame(read(tree), bool(moves) and moves[-1].word in PASSES, times)


def read(tree: Tree) -> Game:
    values = dict(tree.properties)
    if values.get("GM", "othello").strip().lower() not in ("othello", "reversi"):
        raise NotationError(Message("errors/records.other-game", text=repr(values["GM"][:20])))
    size, board = _sized(values.get("BO", ""))
    type_size, kind = _sized(values.get("TY", ""))
    require_eight(size or type_size or "8")
    headers = {_TAGS[name]: value for name, value in values.items() if name in _TAGS and value}
    if "a" in kind:
        headers["Variant"] = "anti"
    comments = [value for name, value in tree.properties if name == "CO"] if "CO" in values else []
    if _OLD_EXTRA in values:
        headers |= dict(value.partition(":")[::2] for name, value in tree.properties if name == _OLD_EXTRA)
    headers |= dict(unquote(comment).partition(":")[::2] for comment in _after(_EXTRA, comments))
    result = _result(values.get("RE", ""))
    record = record_of(headers if result or "RE" not in values else {"Result": values["RE"]} | headers)
    record.result = record.result or result
    start, moves = parse_board(board) if "BO" in values else None, _moves(tree)
    if placed := _after(_PLACED, comments):
        first, _, placings = placed[0].partition(":")
        start, moves = parse_board(first), every_move(placings) + moves
    return tree.checked(play_out(moves, start, record) if start else play_annotated(comments, moves, record))


def write(game: Game, tags: dict[str, str]) -> str:
    tags = {side: name for side, name in (("Black", game.black), ("White", game.white)) if name} | tags
    result = _result_text(game.result)
    if _result(result) != game.result:
        tags |= result_headers(game.result)
    placed = sum(position.is_placing for position in game.positions[:-1])
    placings = [("CO", f"{_PLACED}{game.start}:{game.transcript()[: 2 * placed]}")] if placed else []
    game = Game(game.positions[placed], game.moves[placed:]) if placed else game
    cells = str(game.start).replace("X", "*")
    board = " ".join([*(cells[first : first + 8] for first in range(0, 64, 8)), cells[-1]])
    properties = [
        ("GM", "Othello"),
        *(written for tag, value in tags.items() for written in _properties(tag, value)),
        *placings,
        ("TY", "8"),
        ("RE", result),
        ("BO", f"8 {board}"),
        *((side[0].upper(), "PA" if move is None else str(move).upper()) for side, move in turns(game)),
    ]
    return "(;" + "".join(f"{name}[{value}]" for name, value in properties) + ";)"


def _after(prefix: str, comments: list[str]) -> list[str]:
    return [comment.removeprefix(prefix) for comment in comments if comment.startswith(prefix)]


def _properties(tag: str, value: str) -> list[tuple[str, str]]:
    name = _PROPERTIES.get(tag, "")
    if name in _ACCEPTED and re.fullmatch(_ACCEPTED[name], value):
        return [(name, value)]
    comment = ("CO", f"{_EXTRA}{tag}:" + _UNSAFE.sub(lambda found: quote(found[0]), value))
    # Other programs show a name as nearly as they can.
    return [(name, _UNSAFE.sub(" ", value)), comment] if name in ("PB", "PW") else [comment]


def _moves(tree: Tree) -> list[Move]:
    return [
        _MOVES.get((name, value[:3])) or Move(plain(value).partition("/")[0].strip().lower(), SIDES[name])
        for name, value in tree.properties
        if name in SIDES
    ]


def _sized(text: str) -> tuple[str, str]:
    text = plain(text).strip()
    rest = text.lstrip("0123456789")
    return text[: len(text) - len(rest)], rest


def clock_seconds(text: str) -> float:
    parts = reversed(text.split(":")[-3:])
    return sum((number_in(part) or 0.0) * 60.0**power for power, part in enumerate(parts))


@lru_cache(maxsize=256)
def _result(text: str) -> Result | None:
    number, _, suffix = text.partition(":")
    margin = None if suffix.strip().isdigit() else number_in(number)
    return None if margin is None else Result.from_margin(margin, _ENDINGS.get(suffix.strip(), Ending.NORMAL))


def _result_text(result: Result | None) -> str:
    if result is None:
        return "?"
    margin = result.margin
    if margin is None or Result.from_margin(margin).winner is not result.winner:
        # GGF tells the winner only by the margin's sign.
        margin = {Color.BLACK: 64, Color.WHITE: -64, None: 0}[result.winner]
    return f"{margin:+.3f}{_SUFFIXES.get(result.ending, ':r')}"
