"""Controls another engine by GTP."""

import math
import re

from lilyflip.engine.playing.clock import EngineClock
from lilyflip.protocols.client import Client
from lilyflip.protocols.program import ForfeitError
from lilyflip.rules import Game


class GtpClient(Client):
    """Leaves passes out, which is the one form that every engine accepts, and never asks for the score."""

    def _begin(self, seed: int) -> None:
        self._ask("set_game Othello", optional=True)
        self._ask("boardsize 8")
        self._ask("clear_board")
        if self._limit.seconds:
            self._ask(f"time_settings 0 {math.ceil(self._limit.seconds)} 1", optional=True)
        elif self._limit.game_seconds:
            self._ask(f"time_settings {math.ceil(self._limit.game_seconds)} 0 0", optional=True)

    def _move(self, game: Game, clock: EngineClock | None) -> str:
        for position, move in zip(game.positions[self._told :], game.moves[self._told :], strict=False):
            self._ask(f"play {position.turn} {move}")
        self._told = len(game.moves) + 1
        if clock and self._limit.game_seconds:
            self._ask(f"time_left {game.position.turn} {math.ceil(clock.left)} 0", optional=True)
        return self._ask(f"genmove {game.position.turn}")

    def _ask(self, command: str, optional: bool = False) -> str:
        """The first line of the reply. Blank lines and banners before it are skipped."""
        self.program.send(command)
        while not (reply := re.fullmatch(r"([=?])\d*(?:\s+|$|(?=\w))(.*)", self.program.receive())):
            pass
        while self.program.receive():
            pass
        if reply[1] == "?" and not optional:
            raise ForfeitError(f"refused '{command}': {reply[2]}")
        return reply[2]
