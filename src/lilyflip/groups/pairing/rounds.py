"""A class's rounds as they are stored. They name pupils by their ids alone."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

import sqlalchemy as sql
from pydantic import TypeAdapter

from lilyflip.database import tables
from lilyflip.database.refusals import NotFoundError
from lilyflip.groups.store import new_name
from lilyflip.play import SeatedGame
from lilyflip.rules import Color

Method = Literal["strength", "swiss"]
Winner = Literal["black", "white", "draw"]

MOST_ROUNDS = 100
LIVE_ROUNDS = 10
"""So many of the latest keep their rooms. The others keep only their results."""


@dataclass(frozen=True)
class BoardResult:
    winner: Winner
    discs: tuple[int, int] | None = None
    """Black's and White's. Null if only the winner is known."""
    is_helped: bool = False
    """Whether the odd one out was shown a move, took one back, or changed opponent."""

    @staticmethod
    def by_lead(lead: int, discs: tuple[int, int] | None = None, is_helped: bool = False) -> "BoardResult":
        return BoardResult("black" if lead > 0 else "white" if lead < 0 else "draw", discs, is_helped)

    @staticmethod
    def of(seated: SeatedGame, is_helped: bool = False) -> "BoardResult | None":
        if seated.lead is None:
            return None
        return BoardResult.by_lead(seated.lead, None if seated.stopped else seated.game.score(False), is_helped)

    def facts_for(self, color: Color) -> float:
        return 0.5 if self.winner == "draw" else float(self.winner == color.value)


@dataclass
class Board:
    """Two pupils have a `room`. The odd one out has Black, in a `game` of their own history against `level`."""

    black: str
    white: str | None = None
    room: str | None = None
    game: str | None = None
    level: str | None = None
    teach: bool = True
    """Whether that game offers Teach me and Undo."""
    played: BoardResult | None = None
    """On devices. It is written once."""
    moves: str = ""
    """Of that game, once it is over."""
    entered: BoardResult | None = None
    """By the teacher."""

    @property
    def result(self) -> BoardResult | None:
        return self.entered or self.played

    def seats(self) -> Iterator[tuple[str, Color, str | None]]:
        """Each pupil, with their colour and their opponent."""
        yield self.black, Color.BLACK, self.white
        if self.white:
            yield self.white, Color.WHITE, self.black


@dataclass
class Round:
    id: str
    """Unlike its number, this is never used again."""
    number: int
    by: Method
    made: float
    boards: list[Board]


_ROUND = TypeAdapter(Round)


def rounds_of(connection: sql.Connection, group: str, most: int = MOST_ROUNDS) -> list[Round]:
    """The latest so many, oldest first."""
    table = tables.rounds
    latest = sql.select(table.c.state).where(table.c.group_id == group).order_by(table.c.number.desc()).limit(most)
    return [_ROUND.validate_python(state) for state in connection.scalars(latest)][::-1]


def round_with(rounds: Sequence[Round], name: str) -> Round:
    for each in rounds:
        if each.id == name:
            return each
    raise NotFoundError("errors/rounds.no-game")


def keep(connection: sql.Connection, group: str, round_: Round) -> None:
    """Within a transaction that the group has to itself."""
    table, state = tables.rounds, _ROUND.dump_python(round_, mode="json", exclude_defaults=True)
    connection.execute(sql.delete(table).where(table.c.group_id == group, table.c.number == round_.number))
    connection.execute(sql.insert(table).values(group_id=group, number=round_.number, stamp=new_name(), state=state))
