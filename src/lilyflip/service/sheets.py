"""A paper score sheet: how far it is legal, and its repairs."""

from dataclasses import dataclass
from typing import Annotated

from lilyflip.errors import message_of
from lilyflip.formats import GameError
from lilyflip.formats.moves import start_for
from lilyflip.formats.notes import message_in
from lilyflip.formats.sheets.repairs import Repair, as_written, outcome_of, repairs_of
from lilyflip.formats.sheets.search import Sheet, in_order
from lilyflip.language import Voice
from lilyflip.rules import Color, Game, Square
from lilyflip.rules.starts import name_of
from lilyflip.service.requests import SquareName, Within, WordedRequest
from lilyflip.service.views import View, discs_of, names_of
from lilyflip.service.work import Effort, Work


@dataclass(frozen=True, kw_only=True)
class SheetRequest(WordedRequest):
    numbers: Annotated[tuple[Annotated[int, Within(ge=0, le=99)], ...], Within(min_length=64, max_length=64)]
    """The number on each square, row by row from a1, with 0 for none."""
    repair: bool = False
    """Whether to look for repairs of a fault. A legal sheet is always offered the forced moves that end it."""

    def effort(self) -> Effort:
        return Effort.PASTE if self.repair else Effort.INSTANT


@dataclass(frozen=True)
class SheetGame(View):
    start: str
    moves: list[SquareName]
    changes: list[str]
    """What must be changed on the sheet to give this game, a sentence each."""
    outcome: str
    """The last score, in words."""
    notes: list[str]
    """For the game's review."""


@dataclass(frozen=True)
class SheetView(View):
    legal: SheetGame
    """As far as the sheet is legal as it stands."""
    start: list[SquareName]
    """The squares that are taken before the first move."""
    discs: dict[str, Color]
    """Their discs, and who played each square of `legal`."""
    fault: str | None
    """Why it is legal no further."""
    suspects: list[SquareName]
    """The squares with the number at which it stops."""
    repairs: list[SheetGame]
    """The likeliest first."""
    complete: bool
    """False if there may be other repairs with as few changes."""


def read(request: SheetRequest, _work: Work) -> SheetView:
    """How far a score sheet is legal and, if asked, the legal games that the fewest changes make of it."""
    sheet, voice = bytes(request.numbers), request.voice_as(None)
    try:
        game, fault = as_written(sheet), None
    except GameError as error:
        game, fault = error.game or Game(), voice.say(message_of(error))
    repairs, is_complete = repairs_of(sheet) if request.repair or not fault else ([], True)
    return SheetView(
        legal=_described(Repair(game, ()), voice),
        start=list(discs_of(game.start)),
        discs=_discs(sheet, game),
        fault=fault,
        suspects=names_of(square for square in Square if sheet[square] == len(game.moves) + 1),
        repairs=[_described(repair, voice) for repair in repairs],
        complete=is_complete,
    )


def _described(repair: Repair, voice: Voice) -> SheetGame:
    game = repair.game
    changes = [voice.say(change) for change in repair.changes]
    notes = [voice.text(message_in(note)) for note in game.notes]
    return SheetGame(name_of(game.start), names_of(game.moves), changes, voice.say(outcome_of(game)), notes)


def _discs(sheet: Sheet, game: Game) -> dict[str, Color]:
    """The game may have been turned to the usual start, but the sheet lies as it was written."""
    squares = in_order(sheet)
    movers = (position.turn for position in game.positions[:-1])
    return discs_of(start_for(squares)) | dict(zip(names_of(squares), movers, strict=False))
