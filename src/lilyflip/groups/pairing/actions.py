"""What the teacher does: pairs a round, enters a result, cancels a round, and begins afresh."""

import secrets
import time
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from random import Random
from typing import Annotated, Any

import sqlalchemy as sql

from lilyflip.database import tables
from lilyflip.database.connection import transaction, wipe_journal
from lilyflip.database.refusals import ConflictError, NotFoundError
from lilyflip.database.tokens import hashed
from lilyflip.engine import Level
from lilyflip.groups import histories
from lilyflip.groups.access import Access
from lilyflip.groups.pairing.draw import draw
from lilyflip.groups.pairing.results import call_off, games_going, settle
from lilyflip.groups.pairing.rounds import (
    LIVE_ROUNDS,
    MOST_ROUNDS,
    Board,
    BoardResult,
    Method,
    Round,
    keep,
    round_with,
    rounds_of,
)
from lilyflip.groups.pairing.standings import entrants
from lilyflip.groups.pairing.summoning import seat_token, summon
from lilyflip.groups.roster import MOST_PLAYERS, is_here, rows_of
from lilyflip.groups.store import erase_rooms, new_name
from lilyflip.history.saved_games import GameDigest
from lilyflip.history.shelves import History
from lilyflip.opponents.ladder import OPPONENTS
from lilyflip.opponents.strengths import strengths
from lilyflip.progress.games import ended_games, results_of
from lilyflip.progress.path import within_reach
from lilyflip.progress.record import SHELVES, read_record
from lilyflip.progress.strength import strengths_after
from lilyflip.rooms import for_classes
from lilyflip.rooms.room import Person, Room, RoomSettings, Seat
from lilyflip.rules import Color
from lilyflip.service.requests import Request, Within

RoundId = Annotated[str, Within(max_length=16)]


@dataclass(frozen=True, kw_only=True)
class Pairing(Request):
    players: Annotated[tuple[Annotated[str, Within(max_length=40)], ...], Within(max_length=MOST_PLAYERS)]
    by: Method = "strength"
    after: RoundId | None = None
    """The id of the latest round, if there is one. Asking again with the same one makes no second round."""
    teach: bool = False
    """Whether the games offer Teach me, and the odd one out's also Undo."""
    anyway: bool = False
    """Whether to pair although the latest round has games with no result."""


def pair(connection: sql.Connection, access: Access, request: Pairing) -> None:
    group = access.group
    settle(connection, group)
    known = {row.id for row in rows_of(connection, group) if row.card}.intersection(request.players)
    measures = None
    if request.by == "strength":
        measures = {each: histories.consult(connection, group, each, _strength, [GameDigest.kind]) for each in known}
    with transaction(connection, alone=group):
        rounds = rounds_of(connection, group)
        names = [None, *(each.id for each in rounds)]
        if rounds and request.after == names[-2]:
            return
        if request.after != names[-1]:
            raise ConflictError("errors/rounds.moved-on")
        rows = {row.id: row for row in rows_of(connection, group) if row.card}
        present = {each: is_here(rows[each]) for each in sorted(known & rows.keys())}
        if len(present) < 2:
            raise ConflictError("errors/rounds.too-few")
        if len(rounds) >= MOST_ROUNDS:
            raise ConflictError("errors/rounds.most", most=MOST_ROUNDS)
        if not request.anyway and unfinished(rounds, rows):
            raise ConflictError("errors/rounds.unfinished")
        drawn = draw(entrants(rounds, present, measures), Random(secrets.randbits(64)))
        boards = [_seat(connection, access, rows[black], rows[white], request.teach) for black, white in drawn.pairs]
        if drawn.odd:
            level = histories.consult(connection, group, drawn.odd, _fair_opponent, SHELVES)
            boards.append(Board(drawn.odd, game=f"round-{new_name()}", level=level, teach=request.teach))
        keep(connection, group, Round(new_name(), len(rounds) + 1, request.by, time.time(), boards))
        _close_rooms(connection, group, rounds[-LIVE_ROUNDS : 1 - LIVE_ROUNDS])
        summon(connection, group)


def unfinished(rounds: Sequence[Round], pupils: Mapping[str, object]) -> int:
    """How many games of the latest round have no result, although their players are still `pupils`."""
    boards = (board for latest in rounds[-1:] for board in latest.boards if not board.result)
    return sum(all(pupil in pupils for pupil, _, _ in board.seats()) for board in boards)


def enter(connection: sql.Connection, group: str, name: str, number: int, result: BoardResult | None) -> None:
    """It stops a room's game, and wins over the devices' result. With no result, their game goes on and counts."""
    with transaction(connection, alone=group):
        round_ = round_with(rounds_of(connection, group), name)
        if not 0 < number <= len(round_.boards):
            raise NotFoundError("errors/rounds.no-game")
        board = round_.boards[number - 1]
        board.entered = result
        if board.room:
            for_classes.set_result(connection, board.room, result is not None)
        keep(connection, group, round_)
        summon(connection, group)


def cancel(connection: sql.Connection, group: str, name: str | None) -> None:
    """The latest round, or with no name all of them. Only games that have ended stay in the pupils' histories."""
    settle(connection, group)
    with transaction(connection, alone=group):
        rounds = rounds_of(connection, group)
        if any(each.id == name for each in rounds[:-1]):
            raise ConflictError("errors/rounds.moved-on")
        going = [each for each in rounds if name in (None, each.id)]
        stopped = games_going(connection, [board for each in going for board in each.boards])
        _close_rooms(connection, group, going)
        numbered = tables.rounds.c.number.in_([each.number for each in going])
        connection.execute(sql.delete(tables.rounds).where(tables.rounds.c.group_id == group, numbered))
        summon(connection, group)
    call_off(connection, group, stopped)
    wipe_journal(connection)


def _strength(history: History) -> int:
    """The figure in the teacher's table. A newcomer is as strong as Easy."""
    return [strengths()[Level.EASY], *strengths_after(results_of(ended_games(history)))][-1]


def _fair_opponent(history: History) -> str:
    return [OPPONENTS[0], *within_reach(read_record(history, date.min))][-1].value


def _seat(connection: sql.Connection, access: Access, black: sql.Row[Any], white: sql.Row[Any], teach: bool) -> Board:
    room = new_name()
    host, guest = (Seat(Person(**row.card), hashed(seat_token(access, row.id, room))) for row in (black, white))
    seated = Room(RoomSettings(teach=teach), Color.BLACK, {"host": host, "guest": guest}, group=access.group)
    for_classes.add(connection, room, seated)
    seats = [{"group_id": access.group, "player": row.id, "room": room} for row in (black, white)]
    connection.execute(sql.insert(tables.seats), seats)
    return Board(black.id, white.id, room)


def _close_rooms(connection: sql.Connection, group: str, rounds: Iterable[Round]) -> None:
    if rooms := [board.room for each in rounds for board in each.boards if board.room]:
        erase_rooms(connection, tables.seats.c.group_id == group, tables.seats.c.room.in_(rooms))
