"""The error for a grid of move numbers that makes no legal game, which offers its repairs."""

from functools import cached_property
from itertools import accumulate

from lilyflip.errors import IllegalMoveError, as_message
from lilyflip.formats.errors import GameError, IllegalGameError, MiswrittenGameError
from lilyflip.formats.sheets.repairs import Repair, Repairs, as_written, repairs_of
from lilyflip.formats.sheets.search import Sheet
from lilyflip.language import Message
from lilyflip.rules import Game

_MOST_WORDED = 5
# In English. The catalogue takes no argument of over 2,500 characters, and an error is worded inside others.
_MOST_CHARACTERS = 1300


class SheetError(GameError):
    """The repairs are looked for only when they or the error's words are wanted, since that may take a second."""

    sheet: Sheet

    @cached_property
    def _repairs(self) -> Repairs:
        game = self.game or Game()
        return repairs_of(self.sheet, Game(black=game.black, white=game.white, result=game.result, tags=game.tags))

    @property
    def repairs(self) -> list[Repair]:
        return self._repairs.found

    @property
    def fault(self) -> Message:
        """What is wrong, without the repairs."""
        return as_message(super()._wording())

    def _wording(self) -> Message:
        if not self.repairs:
            return Message("errors/sheets.beyond-repair", cause=self.fault)
        said = Message("errors/sheets.offer", cause=self.fault)
        sizes = accumulate(len(str(repair)) + 2 * len(repair.game.moves) for repair in self.repairs[:_MOST_WORDED])
        worded = max(1, sum(size <= _MOST_CHARACTERS for size in sizes))
        for number, repair in enumerate(self.repairs[:worded], 1):
            moves = repair.game.transcript()
            said = Message("errors/sheets.choice", before=said, number=number, repair=repair.wording, moves=moves)
        if len(self.repairs) > worded:
            said = Message("errors/sheets.more", before=said, count=len(self.repairs) - worded)
        return said if self._repairs.is_complete else Message("errors/sheets.unsure", before=said)


class IllegalSheetError(SheetError, IllegalGameError):
    pass


class MiswrittenSheetError(SheetError, MiswrittenGameError):
    pass


def require_legal(sheet: Sheet, record: Game | None) -> None:
    try:
        as_written(sheet, record)
    except GameError as error:
        kind = IllegalSheetError if isinstance(error, IllegalMoveError) else MiswrittenSheetError
        offering = kind(error._cause, error.game, error.move)
        offering.sheet = sheet
        raise offering from None
