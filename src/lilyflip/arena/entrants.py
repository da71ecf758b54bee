"""Who plays in a match, and under what limit: plain values that can be sent to any worker."""

import os
import re
import shlex
import shutil
from dataclasses import dataclass
from enum import Enum, auto

from lilyflip.arena.clock import Clock
from lilyflip.arena.sparring import SPARRING
from lilyflip.engine import Level
from lilyflip.errors import ReversiError, whole_number

_LONGEST_TIME = 1_000_000


class Kind(Enum):
    LEVEL = auto()
    SPARRING = auto()
    GTP = auto()
    NBOARD = auto()
    FUNCTION = auto()


def check_seconds(name: str, seconds: float | None) -> None:
    if seconds is not None and not 0 < seconds <= _LONGEST_TIME:
        raise ReversiError(f"{name} must be above 0 and at most {_LONGEST_TIME:,} seconds, not {seconds}")


@dataclass(frozen=True, slots=True)
class Limit:
    depth: int | None = None
    seconds: float | None = None
    """For each move."""
    game_seconds: float | None = None

    def __post_init__(self) -> None:
        if self.depth is not None:
            whole_number("depth", self.depth, 1, 60)
        check_seconds("the time for a move", self.seconds)
        check_seconds("the time for a game", self.game_seconds)
        if self.seconds and self.game_seconds:
            raise ReversiError("give a player seconds a move or seconds a game, not both")

    def __bool__(self) -> bool:
        return bool(self.depth or self.seconds or self.game_seconds)

    def clock(self) -> Clock | None:
        """The player's clock as a game begins."""
        if self.seconds:
            return Clock.each_move(self.seconds)
        return Clock(self.game_seconds) if self.game_seconds else None


@dataclass(frozen=True, slots=True)
class Entrant:
    name: str
    kind: Kind
    words: tuple[str, ...]
    """The level, the sparring player, the command line, or the module and the function."""
    limit: Limit

    @staticmethod
    def parse(name: str, limit: Limit | None = None) -> "Entrant":
        """Read a level, a sparring player, `gtp:COMMAND`, `nboard:COMMAND` or `module:name`."""
        limit = limit or Limit()
        word = name.strip().lower()
        prefix, _, rest = name.strip().partition(":")
        if word in tuple(Level):
            return Entrant(word, Kind.LEVEL, (word,), limit)
        if word in SPARRING:
            return Entrant(word, Kind.SPARRING, (word,), limit)
        if prefix in ("gtp", "nboard"):
            return Entrant(name, Kind[prefix.upper()], _command(name, rest), limit)
        if re.fullmatch(r"[\w.-]+", prefix) and all(part.isidentifier() for part in rest.split(".")):
            return Entrant(name, Kind.FUNCTION, (prefix, rest), limit)
        raise ReversiError(
            f"{name!r} is not a player: choose from {', '.join([*Level, *SPARRING])},"
            " gtp:COMMAND, nboard:COMMAND or module:name"
        )

    @property
    def unheard_limit(self) -> str | None:
        """Why a part of the limit has no effect, where that could mislead."""
        if self.kind is Kind.GTP and self.limit.depth:
            return f"GTP cannot set a depth: give {self.name} its depth in its own command"
        if self.kind is Kind.FUNCTION and self.limit.depth:
            return f"{self.name} is not told the depth: a function chooses its own"
        return None


def _command(name: str, text: str) -> tuple[str, ...]:
    try:
        # A backslash is part of a path on Windows, not an escape.
        words = shlex.split(text if os.name == "posix" else text.replace("\\", "\\\\"))
    except ValueError as error:
        raise ReversiError(f"{name!r}: {str(error).lower()}") from None
    if not words:
        raise ReversiError(f"{name!r} needs a command after the colon")
    program = os.path.expanduser(words[0])  # noqa: PTH111 (a Path would drop a leading ./)
    # Debian keeps gtp-rhino in a folder that is often not on the path.
    found = shutil.which(program) or shutil.which(program, path="/usr/games")
    if found is None:
        raise ReversiError(f"{name!r}: there is no program {words[0]} that can be run")
    return (found, *words[1:])
