"""Players that are other programs: GTP engines, NBoard engines and Python functions."""

import json
import math
import re
import sys
from abc import ABC, abstractmethod
from collections.abc import Sequence

from lilyflip.engine.clock import Clock
from lilyflip.formats import write_game
from lilyflip.protocols.allowance import Limit
from lilyflip.protocols.program import ForfeitError, Program
from lilyflip.rules import Game

# NBoard requires a depth. With a clock, the clock alone should limit the search.
_NBOARD_DEPTH = 10
_NBOARD_TIMED_DEPTH = 60


class Client(ABC):
    """`timeout` is the seconds that any answer may take beyond the time on the player's clock."""

    def __init__(self, name: str, words: Sequence[str], limit: Limit, timeout: float) -> None:
        self._limit, self._timeout = limit, timeout
        self.program = self._start(name, words)
        self._told = 0

    def begin(self, seed: int) -> None:
        """Get ready for a game from the usual start."""
        self.program.allow(self._timeout)
        self._told = 0
        self._begin(seed)

    def move(self, game: Game, clock: Clock | None) -> str:
        """The player's answer, unchecked. It is only asked when it has a move."""
        self.program.allow(self._timeout + (self._seconds_left(clock) if clock else 0))
        return self._move(game, clock)

    def _seconds_left(self, clock: Clock) -> float:
        return self._limit.seconds or clock.left

    def _start(self, name: str, words: Sequence[str]) -> Program:
        return Program(words)

    @abstractmethod
    def _begin(self, seed: int) -> None: ...

    @abstractmethod
    def _move(self, game: Game, clock: Clock | None) -> str: ...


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

    def _move(self, game: Game, clock: Clock | None) -> str:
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

    def _move(self, game: Game, clock: Clock | None) -> str:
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


class FunctionClient(Client):
    asks_for_time = False
    """Known once a game has begun."""

    def _start(self, name: str, words: Sequence[str]) -> Program:
        # -P keeps the user's files from shadowing the modules that the host itself imports. -u shows prints at once.
        command = (sys.executable, "-P", "-u", "-m", "lilyflip.protocols.function_host", *words)
        return Program(command, label=name)

    def _begin(self, seed: int) -> None:
        self.asks_for_time = bool(self._ask(seed=seed)["times"])

    def _move(self, game: Game, clock: Clock | None) -> str:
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


def _minutes(seconds: float) -> str:
    minutes, rest = divmod(math.ceil(seconds), 60)
    return f"{minutes}:{rest:02}"
