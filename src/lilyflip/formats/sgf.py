"""SGF, with squares spelled as `f5` or as `fe`."""

import re

from lilyflip.errors import NotationError, quoted
from lilyflip.formats.boards import play_annotated
from lilyflip.formats.headers import record_of, require_eight
from lilyflip.formats.moves import SQUARE_NAMED, Move, play_out, squares_in
from lilyflip.formats.notes import Note
from lilyflip.formats.paste.prose import moves_amid_prose
from lilyflip.formats.properties import SIDES, Tree
from lilyflip.formats.source import plain
from lilyflip.language import Message
from lilyflip.rules import Color, Game, Position, Result, Square

_TAGS = {"PB": "Black", "PW": "White", "EV": "Event", "PC": "Site", "DT": "Date", "RO": "Round", "GN": "Title"}
_TAGS["RE"] = "Result"
SETUP = ("AB", "AW", "AE")


def read(tree: Tree) -> Game:
    values = dict(reversed(tree.properties))
    if values.get("GM", "2").strip() != "2":
        raise NotationError(Message("errors/records.other-game-number", text=quoted(values["GM"])))
    require_eight(values.get("SZ", "8"))
    is_draw = values.get("RE", "").strip().lower() in ("0", "draw")
    record = record_of(
        {tag: values[name] for name, tag in _TAGS.items() if name in values and not (is_draw and name == "RE")}
    )
    record.result = Result.from_margin(0) if is_draw else record.result
    moves: list[Move] = []
    discs = dict.fromkeys(SETUP, 0)
    for name, value in tree.properties:
        if name in SIDES:
            moves.append(move_of(name, value))
        elif name in SETUP and moves:
            tree.fault = Message("errors/records.late-setup", property=name)
            break
        elif name in SETUP:
            discs[name] |= _points(value)
    start = None
    if any(discs.values()):
        first = moves[0].color if moves else None
        turn = SIDES.get(values.get("PL", "").strip().upper()) or first or Color.BLACK
        start = Position(discs["AB"], discs["AW"], turn)
    comments = [value for name, value in tree.properties if name in ("C", "GC")]
    if any(len(squares_in(moves_amid_prose(comment).moves)) > 1 for comment in comments):
        record.notes.append(Note(Message("errors/notes.moves-in-comment")))
    return tree.checked(play_out(moves, start, record) if start else play_annotated(comments[:1], moves, record))


def move_of(name: str, value: str) -> Move:
    return Move(_word(value), SIDES[name])


def _word(value: str) -> str:
    word = plain(value).strip().lower()
    if re.fullmatch("[a-h][a-h]", word):
        return f"{word[0]}{ord(word[1]) - ord('a') + 1}"
    return "pass" if word in ("", "tt", "-") else word


def _points(value: str) -> int:
    """One square, or a rectangle such as `dd:ee`."""
    corners = [SQUARE_NAMED.get(_word(corner)) for corner in value.split(":", 1)]
    first, last = corners[0], corners[-1]
    if first is None or last is None:
        raise NotationError(Message("errors/records.setup-square", text=quoted(value)))
    return sum(s.bit for s in Square if first.row <= s.row <= last.row and first.column <= s.column <= last.column)
