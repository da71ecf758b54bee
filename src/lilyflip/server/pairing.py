"""The routes of a class's rounds, which are all for its teacher. Each answers with the rounds as they then stand."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated

import sqlalchemy as sql

from lilyflip.errors import ReversiError
from lilyflip.groups.access import Access
from lilyflip.groups.pairing import actions
from lilyflip.groups.pairing.actions import Pairing, RoundId
from lilyflip.groups.pairing.rounds import BoardResult, Winner
from lilyflip.groups.pairing.views import RoundsNews, look
from lilyflip.language import Message
from lilyflip.server.groups import Visit, group_router
from lilyflip.service.requests import Request, Within

_SQUARES = 64
_Discs = Annotated[int, Within(ge=0, le=_SQUARES)]

router = group_router()


@dataclass(frozen=True)
class Looking(Request):
    round: RoundId | None = None
    """The id of the round whose boards are wanted. Null is the latest."""
    stamp: Annotated[str, Within(max_length=16)] = ""
    """From the last answer."""


@dataclass(frozen=True)
class Entering(Request):
    """Either the winner, or both sides' discs."""

    winner: Winner | None = None
    black: _Discs | None = None
    white: _Discs | None = None

    def result(self) -> BoardResult:
        if self.winner and self.black is self.white is None:
            return BoardResult(self.winner)
        if self.winner or self.black is None or self.white is None or not 0 < self.black + self.white <= _SQUARES:
            raise ReversiError(Message("errors/rounds.bad-result", most=_SQUARES))
        return BoardResult.by_lead(self.black - self.white, (self.black, self.white))


async def _act(visit: Visit, action: Callable[[sql.Connection, Access], None], shown: str | None = None) -> RoundsNews:
    await visit.teacher(action)
    return await visit.teacher(lambda database, opened: look(database, opened, shown), "read")


@router.post("/{group_id}/boards")
async def look_at_boards(visit: Visit, request: Looking) -> RoundsNews:
    """For the teacher. A round's boards and the standings, unless nothing has changed."""
    return await visit.teacher(lambda database, opened: look(database, opened, request.round, request.stamp), "read")


@router.post("/{group_id}/rounds")
async def pair_everyone(visit: Visit, request: Pairing) -> RoundsNews:
    """For the teacher. Makes the next round, and sends the players' devices to their games."""
    return await _act(visit, lambda database, opened: actions.pair(database, opened, request))


@router.delete("/{group_id}/rounds")
async def begin_afresh(visit: Visit) -> RoundsNews:
    """For the teacher. Erases every round, and so the standings."""
    return await _act(visit, lambda database, opened: actions.cancel(database, opened.group, None))


@router.delete("/{group_id}/rounds/{round_id}")
async def cancel_round(visit: Visit, round_id: str) -> RoundsNews:
    """For the teacher. Erases the latest round and its rooms."""
    return await _act(visit, lambda database, opened: actions.cancel(database, opened.group, round_id))


@router.put("/{group_id}/rounds/{round_id}/results/{board}")
async def enter_result(visit: Visit, round_id: str, board: int, request: Entering) -> RoundsNews:
    """For the teacher. Boards count from 1. It wins over the game on the devices."""
    return await _enter(visit, round_id, board, request.result())


@router.delete("/{group_id}/rounds/{round_id}/results/{board}")
async def withdraw_result(visit: Visit, round_id: str, board: int) -> RoundsNews:
    """For the teacher. Takes back a result that was entered."""
    return await _enter(visit, round_id, board, None)


async def _enter(visit: Visit, name: str, board: int, result: BoardResult | None) -> RoundsNews:
    return await _act(visit, lambda database, opened: actions.enter(database, opened.group, name, board, result), name)
