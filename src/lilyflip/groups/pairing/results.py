"""Brings a game that has ended into its round, and a room's game into both pupils' histories.

Any step can be done again, so whoever looks next finishes what a stopped server left.
"""

import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from datetime import date
from functools import partial
from typing import Any

import sqlalchemy as sql

from lilyflip.database.connection import transaction
from lilyflip.database.refusals import ConflictError, ErasedError, NotFoundError
from lilyflip.database.tables import players
from lilyflip.groups import histories
from lilyflip.groups.access import Access
from lilyflip.groups.pairing.rounds import LIVE_ROUNDS, Board, BoardResult, keep, rounds_of
from lilyflip.groups.pairing.summoning import Summons, handed, summon
from lilyflip.groups.roster import one, row_of
from lilyflip.groups.store import new_name
from lilyflip.history.deeds import Follow
from lilyflip.history.entries import Deed
from lilyflip.history.games import erase_unfinished, follow_room, saved_game
from lilyflip.history.saved_games import SavedGame, shelf_of
from lilyflip.history.shelves import History
from lilyflip.rooms import for_classes
from lilyflip.rooms.for_classes import ClassGame


def settle(connection: sql.Connection, group: str, only: str | None = None) -> None:
    """Looks at each game that has not been seen to end, or `only` at one room's or one with Hop."""
    boards = [board for each in rounds_of(connection, group, LIVE_ROUNDS) for board in each.boards]
    waiting = [each for each in boards if not each.played and only in (None, each.room or each.game)]
    games = for_classes.games_in(connection, [each.room for each in waiting if each.room], first=True)
    ended: dict[str | None, tuple[BoardResult, str]] = {}
    for board in waiting:
        if (game := games.get(board.room or "")) and (result := BoardResult.of(game.seated)):
            _deliver(connection, group, board, game)
            ended[board.room] = result, game.seated.game.transcript()
        elif (saved := game_with_hop(connection, group, board)) and (outcome := saved.outcome):
            is_helped = bool(outcome.helps) or outcome.level != board.level
            result = BoardResult.of(saved.seated(), is_helped) or BoardResult.by_lead(outcome.margin, None, is_helped)
            ended[board.game] = result, saved.moves
    if ended:
        _write(connection, group, ended)


def settle_room(connection: sql.Connection, group: str, room: str) -> None:
    """For when a game has ended there. A rematch goes into the histories, but not into the round."""
    settle(connection, group, room)
    game = for_classes.games_in(connection, [room]).get(room)
    if game and game.number > 1 and game.seated.is_over:
        for board in (board for each in rounds_of(connection, group, LIVE_ROUNDS) for board in each.boards):
            if board.room == room:
                _deliver(connection, group, board, game)


def summons_of(connection: sql.Connection, access: Access, row: sql.Row[Any]) -> Summons | None:
    """For a device that has just sent its moves, which may have ended a game with Hop."""
    if not (stored := row.summons):
        return None
    if time.time() > stored["until"]:
        settle(connection, access.group, stored.get("room") or stored["game"])
        stale = one(access.group, row.id), players.c.summons == stored
        connection.execute(sql.update(players).where(*stale).values(summons=None))
        return None
    saved = "game" in stored and game_with_hop(connection, access.group, Board(row.id, game=stored["game"]))
    if saved and saved.outcome:
        settle(connection, access.group, saved.subject)
        stored = row_of(connection, access.group, row.id).summons
    return stored and handed(access, row.id, stored)


def game_with_hop(connection: sql.Connection, group: str, board: Board) -> SavedGame | None:
    """The odd one out's, once they have moved in it."""
    if not board.game:
        return None
    return histories.consult(
        connection, group, board.black, partial(saved_game, game=board.game), [shelf_of(board.game)]
    )


def games_going(connection: sql.Connection, boards: Sequence[Board]) -> list[tuple[str, str]]:
    """Each pupil who may have an unfinished game from one of these boards, with its name in their history."""
    games = for_classes.games_in(connection, [each.room for each in boards if each.room])
    found = [(each.black, each.game) for each in boards if each.game and not each.played]
    for board in boards:
        # A pupil's page notes a room's game from its first move, which may since have been taken back.
        if (game := games.get(board.room or "")) and game.is_begun and not game.seated.is_over:
            found += [(pupil, _name_of(board, game)) for pupil, _, _ in board.seats()]
    return found


def call_off(connection: sql.Connection, group: str, games: Iterable[tuple[str, str]]) -> None:
    """Takes those of `games_going` out of their pupils' histories."""
    deed = Deed(writer=new_name(), count=1, at=int(1000 * time.time()), day=date.today())
    for pupil, name in games:
        _change_game(connection, group, pupil, name, partial(erase_unfinished, name=name, deed=deed))


def _write(connection: sql.Connection, group: str, ended: dict[str | None, tuple[BoardResult, str]]) -> None:
    with transaction(connection, alone=group):
        for each in rounds_of(connection, group, LIVE_ROUNDS):
            news = [board for board in each.boards if not board.played and (board.room or board.game) in ended]
            for board in news:
                board.played, board.moves = ended[board.room or board.game]
            if news:
                keep(connection, group, each)
        summon(connection, group)


def _deliver(connection: sql.Connection, group: str, board: Board, game: ClassGame) -> None:
    """As each pupil's own page would note it, under the same name, so that it counts once."""
    name = _name_of(board, game)
    for pupil, _, _ in board.seats():
        deed = Follow(
            kind="follow",
            writer=name,
            count=1,
            at=int(1000 * game.changed),
            day=date.fromtimestamp(game.changed),
            game=name,
            room=str(board.room),
            own=game.host if pupil == board.black else game.host.opponent,
            moves=game.seated.game.transcript(),
            stopped=game.seated.stopped,
            names={color: person.name for color, person in game.players.items() if person.name},
        )
        _change_game(connection, group, pupil, name, partial(follow_room, deed=deed))


def _name_of(board: Board, game: ClassGame) -> str:
    return f"room-{board.room}-{game.number}"


def _change_game(
    connection: sql.Connection, group: str, pupil: str, name: str, action: Callable[[History], None]
) -> None:
    # A pupil who has been removed, or whose history is full, must not hold up the round.
    with suppress(NotFoundError, ErasedError, ConflictError):
        histories.change(connection, group, pupil, action, [shelf_of(name)])
