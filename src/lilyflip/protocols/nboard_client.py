"""Controls another engine by the NBoard protocol."""

import math
import re

from lilyflip.engine.playing.clock import EngineClock
from lilyflip.formats import write_game
from lilyflip.protocols.client import Client
from lilyflip.rules import Game

# NBoard requires a depth. With a clock, the clock alone should limit the search.
_NBOARD_DEPTH = 10
_NBOARD_TIMED_DEPTH = 60


class NBoardClient(Client):
    """Sends every move and pass as the NBoard program does, the engine's own too."""

    _pings = 0

    def _begin(self, seed: int) -> None:
        seconds, game_seconds = self._limit.seconds, self._limit.game_seconds
        self._left = game_seconds or 0.0
        self._own_move: int | None = None
        record = Game()
        if seconds or game_seconds:
            record.tags["Clock"] = f"{_minutes(seconds)}/{_minutes(seconds)}" if seconds else _minutes(self._left)
        if not self._pings:
            self.program.send("nboard 2")
        depth = self._limit.depth or (_NBOARD_TIMED_DEPTH if self._limit else _NBOARD_DEPTH)
        self.program.send(f"set depth {depth}")
        self.program.send(f"set game {write_game(record, 'ggf').strip()}")
        self._synchronise()

    def _move(self, game: Game, clock: EngineClock | None) -> str:
        # No command carries the clock, so the engine's last move is sent with the time that it was charged.
        spent = math.ceil(self._limit.seconds or 0) or (self._left - clock.left if clock else 0)
        self._left = clock.left if clock else 0
        positions = game.positions
        for index, move in list(enumerate(game.moves))[self._told :]:
            self.program.send(f"move {str(move).upper()}" + (f"//{spent:.3f}" if index == self._own_move else ""))
            if positions[index + 1].turn is positions[index].turn:
                self.program.send("move PA")
        self._told = self._own_move = len(game.moves)
        self._synchronise()
        self.program.send("go")
        while not (reply := re.match(r"===\s*([^\s/]*)", self.program.receive())):
            pass
        return reply[1]

    def _synchronise(self) -> None:
        """Skip all output that is about an earlier position."""
        self._pings += 1
        self.program.send(f"ping {self._pings}")
        while self.program.receive().split() != ["pong", str(self._pings)]:
            pass


def _minutes(seconds: float) -> str:
    minutes, rest = divmod(math.ceil(seconds), 60)
    return f"{minutes}:{rest:02}"
