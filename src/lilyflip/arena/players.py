"""Seats an entrant for one game, reusing a program that finished its last game in good order."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from random import Random

from lilyflip.arena.entrants import Entrant, Kind
from lilyflip.arena.sparring import SPARRING
from lilyflip.engine import Level
from lilyflip.engine.clock import Clock
from lilyflip.engine.limited_moves import limited_move
from lilyflip.protocols.clients import Client, FunctionClient, GtpClient, NBoardClient
from lilyflip.protocols.program import ForfeitError
from lilyflip.rules import Game, Square

Player = Callable[[Game, Clock | None], Square | str]

CLIENTS: dict[Kind, type[Client]] = {Kind.GTP: GtpClient, Kind.NBOARD: NBoardClient, Kind.FUNCTION: FunctionClient}

_idle: dict[tuple[Entrant, float], list[Client]] = {}
_idle_lock = threading.Lock()


@contextmanager
def seated(entrant: Entrant, seed: int, timeout: float, reuse: bool) -> Iterator[Player]:
    """A program is kept for another game only if the block ends without an error."""
    if entrant.kind not in CLIENTS:
        yield _own_player(entrant, seed)
        return
    client = _ready_client(entrant, seed, timeout)
    try:
        yield client.move
    except BaseException:
        client.program.close()
        raise
    if reuse:
        with _idle_lock:
            _idle.setdefault((entrant, timeout), []).append(client)
    else:
        client.program.close(politely=True)


def _own_player(entrant: Entrant, seed: int) -> Player:
    if entrant.kind is Kind.SPARRING:
        chance = Random(seed)
        return lambda game, _: SPARRING[entrant.name](game.position, chance)

    def move(game: Game, clock: Clock | None) -> Square:
        return limited_move(game.position, Level(entrant.name), seed, depth=entrant.limit.depth, clock=clock).move

    return move


def _ready_client(entrant: Entrant, seed: int, timeout: float) -> Client:
    with _idle_lock:
        idle = _idle.get((entrant, timeout))
        used = idle.pop() if idle else None
    client = used or CLIENTS[entrant.kind](entrant.name, entrant.words, entrant.limit, timeout)
    try:
        client.begin(seed)
    except ForfeitError:
        client.program.close()
        if used is None:
            raise
        # A program that cannot play a second game has not lost it: it only needs starting again.
        return _ready_client(entrant, seed, timeout)
    return client
