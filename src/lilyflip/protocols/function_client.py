"""Asks a Python function for its moves, through `function_host`."""

import json
import sys
from collections.abc import Sequence

from lilyflip.engine.playing.clock import EngineClock
from lilyflip.protocols.client import Client
from lilyflip.protocols.program import ForfeitError, Program
from lilyflip.rules import Game


class FunctionClient(Client):
    asks_for_time = False
    """Known once a game has begun."""

    def _start(self, name: str, words: Sequence[str]) -> Program:
        # -P keeps the user's files from shadowing the modules that the host itself imports. -u shows prints at once.
        command = (sys.executable, "-P", "-u", "-m", "lilyflip.protocols.function_host", *words)
        return Program(command, label=name)

    def _begin(self, seed: int) -> None:
        self.asks_for_time = bool(self._ask(seed=seed)["times"])

    def _move(self, game: Game, clock: EngineClock | None) -> str:
        return self._ask(
            position=str(game.position),
            seconds=clock.budget(game.position.empties) if clock else None,
            seconds_left=self._seconds_left(clock) if clock else None,
        )["move"]

    def _ask(self, **request: object) -> dict[str, str]:
        self.program.send(json.dumps(request))
        while not (line := self.program.receive()).startswith("{"):
            pass
        reply: dict[str, str] = json.loads(line)
        if "fault" in reply:
            raise ForfeitError(reply["fault"])
        return reply
