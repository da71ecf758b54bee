"""A class's rounds as its teacher sees them: one round's boards, and the standings."""

from dataclasses import dataclass

import sqlalchemy as sql

from lilyflip.database import tables
from lilyflip.engine import Level
from lilyflip.groups.access import Access
from lilyflip.groups.pairing.actions import unfinished
from lilyflip.groups.pairing.results import game_with_hop, settle
from lilyflip.groups.pairing.rounds import Board, BoardResult, Method, Round, rounds_of
from lilyflip.groups.pairing.standings import Standing, standings
from lilyflip.groups.roster import Member, is_here, rows_of
from lilyflip.history.entries import name_for
from lilyflip.history.saved_games import squares_in
from lilyflip.play import SeatedGame, Settings
from lilyflip.rooms import for_classes
from lilyflip.rules import Color, Game, Square
from lilyflip.rules.starts import STARTS
from lilyflip.service.views import View


@dataclass(frozen=True)
class Attendee(Member):
    is_here: bool


@dataclass(frozen=True)
class PairedBoard(View):
    black: str
    white: str | None
    """Null for Hop or a creature, who is named by `level`."""
    level: str | None
    is_hop: bool
    room: str | None
    moves: list[str]
    discs: dict[str, Color]
    counts: tuple[int, int]
    """Black's and White's, on the devices."""
    turn: Color | None
    result: BoardResult | None
    is_entered: bool
    """Whether the result is the teacher's."""


@dataclass(frozen=True)
class RoundSummary(View):
    id: str
    by: Method
    made: int
    """In milliseconds since 1970."""


@dataclass(frozen=True)
class RoundsView(View):
    pupils: list[Attendee]
    rounds: list[RoundSummary]
    """Oldest first."""
    shown: str | None
    """The round that `boards` are of."""
    boards: list[PairedBoard]
    unfinished: int
    """How many games of the latest round have no result."""
    standings: list[Standing]


@dataclass(frozen=True)
class RoundsNews(View):
    stamp: str
    view: RoundsView | None
    """Null if nothing has changed since the request's stamp."""


def look(connection: sql.Connection, access: Access, wanted: str | None = None, seen: str = "") -> RoundsNews:
    """At the latest round, unless another is `wanted`."""
    group = access.group
    rows = sorted((row for row in rows_of(connection, group) if row.card), key=lambda row: (row.card["name"], row.id))
    pupils = [Attendee(row.id, **row.card, is_here=is_here(row)) for row in rows]
    # It is taken before all else is read, so that it cannot hide a change.
    with_hop = [row.stamp for row in rows if "game" in (row.summons or ())]
    stamp = name_for(wanted, pupils, with_hop, _versions(connection, group))
    if stamp == seen:
        return RoundsNews(stamp, None)
    settle(connection, group)
    rounds = rounds_of(connection, group)
    shown = next((each for each in rounds if each.id == wanted), rounds[-1] if rounds else None)
    view = RoundsView(
        pupils=pupils,
        rounds=[RoundSummary(each.id, each.by, int(1000 * each.made)) for each in rounds],
        shown=shown.id if shown else None,
        boards=_boards(connection, group, shown) if shown else [],
        unfinished=unfinished(rounds, {row.id: row for row in rows}),
        standings=standings(rounds, [row.id for row in rows]),
    )
    return RoundsNews(stamp, view)


def _versions(connection: sql.Connection, group: str) -> object:
    rounds, rooms, seats = tables.rounds.c, tables.rooms.c, tables.seats.c
    stamps = connection.scalars(sql.select(rounds.stamp).where(rounds.group_id == group).order_by(rounds.number)).all()
    theirs = seats.group_id == group, seats.room == rooms.id
    return stamps, connection.scalar(sql.select(sql.func.sum(rooms.version)).where(*theirs))


def _boards(connection: sql.Connection, group: str, round_: Round) -> list[PairedBoard]:
    games = for_classes.games_in(
        connection, [each.room for each in round_.boards if each.room and not each.played], True
    )

    def seated_at(board: Board) -> SeatedGame:
        if board.room in games:
            return games[str(board.room)].seated
        if not board.played and (saved := game_with_hop(connection, group, board)):
            return saved.seated()
        return SeatedGame(Game(STARTS["diagonal"], squares_in(board.moves)), Settings(None))

    return [_described(board, seated_at(board)) for board in round_.boards]


def _described(board: Board, seated: SeatedGame) -> PairedBoard:
    position = seated.game.position
    discs = {str(square): color for square in Square if (color := position[square])}
    black = sum(color is Color.BLACK for color in discs.values())
    return PairedBoard(
        black=board.black,
        white=board.white,
        level=board.level,
        is_hop=board.level in tuple(Level),
        room=board.room,
        moves=list(map(str, seated.game.moves)),
        discs=discs,
        counts=(black, len(discs) - black),
        turn=None if board.result else seated.turn,
        result=board.result,
        is_entered=board.entered is not None,
    )
