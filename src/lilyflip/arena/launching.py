"""Gets a player ready for one game, reusing a program that finished its last game in good order."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from random import Random

from lilyflip.arena.players import Player, PlayerKind
from lilyflip.arena.sparring import SPARRING
from lilyflip.engine.playing.clock import EngineClock
from lilyflip.engine.search.tables import KeptSearch
from lilyflip.opponents.ladder import opponent_named
from lilyflip.opponents.limited_moves import limited_move
from lilyflip.protocols.client import Client
from lilyflip.protocols.function_client import FunctionClient
from lilyflip.protocols.gtp_client import GtpClient
from lilyflip.protocols.nboard_client import NBoardClient
from lilyflip.protocols.program import ForfeitError
from lilyflip.rules import Game, Square

MoveGetter = Callable[[Game, EngineClock | None], Square | str]

CLIENTS: dict[PlayerKind, type[Client]] = {
    PlayerKind.GTP: GtpClient,
    PlayerKind.NBOARD: NBoardClient,
    PlayerKind.FUNCTION: FunctionClient,
}

_idle: dict[tuple[Player, float], list[Client]] = {}
_idle_lock = threading.Lock()


@contextmanager
def launched(player: Player, seed: int, timeout: float, reuse: bool) -> Iterator[MoveGetter]:
    """A program is kept for another game only if the block ends without an error."""
    if player.kind not in CLIENTS:
        yield _built_in(player, seed)
        return
    client = _ready_client(player, seed, timeout)
    try:
        yield client.move
    except BaseException:
        client.program.close()
        raise
    if reuse:
        with _idle_lock:
            _idle.setdefault((player, timeout), []).append(client)
    else:
        client.program.close(politely=True)


def _built_in(player: Player, seed: int) -> MoveGetter:
    if player.kind is PlayerKind.SPARRING:
        chance = Random(seed)
        return lambda game, _: SPARRING[player.name](game.position, chance)

    level, kept = opponent_named(player.words[0]), KeptSearch(player.threads, player.weights)

    def move(game: Game, clock: EngineClock | None) -> Square:
        return limited_move(
            game.position, level, seed, depth=player.limit.depth, clock=clock, book=player.book, kept=kept
        ).move

    return move


def _ready_client(player: Player, seed: int, timeout: float) -> Client:
    with _idle_lock:
        idle = _idle.get((player, timeout))
        used = idle.pop() if idle else None
    client = used or CLIENTS[player.kind](player.name, player.words, player.limit, timeout)
    try:
        client.begin(seed)
    except ForfeitError:
        client.program.close()
        if used is None:
            raise
        # A program that cannot play a second game has not lost it: it only needs starting again.
        return _ready_client(player, seed, timeout)
    return client
