"""A score sheet as it is written, and its repairs as games and in words."""

from dataclasses import dataclass
from typing import NamedTuple

from lilyflip.errors import english
from lilyflip.formats.errors import MiswrittenGameError
from lilyflip.formats.moves import MOVE_NAMED, play_out
from lilyflip.formats.notes import Note
from lilyflip.formats.sheets.search import Fix, Reading, Sheet, SheetFault, in_order, search
from lilyflip.language import Message
from lilyflip.rules import Game, Square

_MOST_REPAIRS = 50
_KEYS = {
    SheetFault.MISSING: "errors/sheets.missing",
    SheetFault.UNCOUNTED: "errors/sheets.uncounted",
    SheetFault.MISPLACED: "errors/sheets.misplaced",
    SheetFault.MISWRITTEN: "errors/sheets.miswritten",
    SheetFault.SWAPPED: "errors/sheets.swapped",
    SheetFault.REPEATED: "errors/sheets.repeated",
    SheetFault.SKIPPED: "errors/sheets.skipped",
    SheetFault.PASSED: "errors/sheets.passed",
    SheetFault.STRAY: "errors/sheets.stray",
}


@dataclass(frozen=True)
class Repair:
    """One legal reading of a sheet. As text, it says what it changes and how the game then ends."""

    game: Game
    changes: tuple[Message, ...]

    @property
    def wording(self) -> Message:
        said, *rest = self.changes
        for change in rest:
            said = Message("errors/sheets.both", first=said, second=change)
        return Message("errors/sheets.repair", changes=said, outcome=outcome_of(self.game))

    def __str__(self) -> str:
        return english(self.wording)


class Repairs(NamedTuple):
    found: list[Repair]
    """The likeliest first."""
    is_complete: bool
    """Whether there is surely no other with as few faults."""


def outcome_of(game: Game) -> Message:
    black, white = game.score(tournament=game.is_over)
    if game.is_over:
        return Message("errors/sheets.ends", black=black, white=white)
    return Message("errors/sheets.stops", moves=len(game.moves), black=black, white=white)


def first_break(sheet: Sheet) -> tuple[int, Message] | None:
    """The first number that is not there just once, and what is wrong with it."""
    for number in range(1, max(sheet) + 1):
        if number not in sheet:
            return number, Message("errors/records.grid-lacks-move", move=number)
        if sheet.count(number) > 1:
            return number, Message("errors/records.grid-repeats-move", move=number)
    return None


def as_written(sheet: Sheet, record: Game | None = None) -> Game:
    """Its game, with the names of `record`. A `GameError` tells the first fault, and has the moves before it."""
    broken = first_break(sheet)
    game = _game_of(bytes(in_order(sheet))[: broken[0] - 1 if broken else None], record)
    if broken:
        raise MiswrittenGameError(broken[1], game)
    return game


def repairs_of(sheet: Sheet, record: Game | None = None) -> Repairs:
    """Each legal game that the fewest changes make of a sheet. A legal one has none, but for its last forced moves."""
    readings, is_complete = search(sheet)
    fewest = min(map(_slips, readings), default=0)
    games: dict[bytes, Reading] = {}
    for reading in sorted((each for each in readings if _slips(each) == fewest), key=_reach):
        games.setdefault(reading.moves, reading)
    repairs = [_repair(reading, record) for reading in list(games.values())[:_MOST_REPAIRS] if reading.fixes]
    if record and record.result and (score := record.result.score):
        repairs.sort(key=lambda repair: score not in (repair.game.score(), repair.game.score(tournament=True)))
    return Repairs(repairs, is_complete and len(games) <= _MOST_REPAIRS)


def _slips(reading: Reading) -> int:
    """To number the passes is a custom, so it is a better excuse for a gap than any slip."""
    return sum(fix.fault is not SheetFault.PASSED for fix in reading.fixes)


def _reach(reading: Reading) -> tuple[int, int]:
    """A reading is likelier if it drops no number, and if it changes numbers by a little."""
    renumbered = (fix for fix in reading.fixes if fix.fault in (SheetFault.SWAPPED, SheetFault.MISWRITTEN))
    return -len(reading.moves), sum(abs(fix.written - fix.number) for fix in renumbered)


def _repair(reading: Reading, record: Game | None) -> Repair:
    repair = Repair(_game_of(reading.moves, record), tuple(map(_change, reading.fixes)))
    repair.game.notes += (Note(Message("errors/sheets.note", change=change)) for change in repair.changes)
    return repair


def _change(fix: Fix) -> Message:
    return Message(
        _KEYS[fix.fault], number=fix.number, square=Square(fix.square), written=fix.written, other=Square(fix.other)
    )


def _game_of(moves: bytes, record: Game | None) -> Game:
    return play_out([MOVE_NAMED[str(Square(move))] for move in moves], record=record)
