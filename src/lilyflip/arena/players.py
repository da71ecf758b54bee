"""Who plays in a match, and under what limit: plain values that can be sent to any worker."""

import os
import re
import shlex
import shutil
from dataclasses import dataclass, replace
from enum import Enum, auto
from pathlib import Path

from lilyflip.arena.sparring import SPARRING
from lilyflip.engine import Level
from lilyflip.engine.evaluation.weights import Weights
from lilyflip.engine.search.tables import MAX_THREADS
from lilyflip.errors import ReversiError, whole_number
from lilyflip.opponents.ladder import LADDER
from lilyflip.protocols.player_limit import PlayerLimit


class PlayerKind(Enum):
    LEVEL = auto()
    SPARRING = auto()
    GTP = auto()
    NBOARD = auto()
    FUNCTION = auto()


@dataclass(frozen=True, slots=True)
class Player:
    name: str
    kind: PlayerKind
    words: tuple[str, ...]
    """The level, the sparring player, the command line, or the module and the function."""
    limit: PlayerLimit
    threads: int = 1
    weights: Path | None = None
    book: bool = True
    """These three are for a level. Without a file, it has the shipped weights."""

    @staticmethod
    def parse(name: str, limit: PlayerLimit | None = None) -> "Player":
        """Read a level, a sparring player, `gtp:COMMAND`, `nboard:COMMAND` or `module:name`."""
        limit = limit or PlayerLimit()
        word = name.strip().lower()
        prefix, _, rest = name.strip().partition(":")
        if word in LADDER:
            return Player(word, PlayerKind.LEVEL, (word,), limit)
        if word in SPARRING:
            return Player(word, PlayerKind.SPARRING, (word,), limit)
        if prefix in ("gtp", "nboard"):
            return Player(name, PlayerKind[prefix.upper()], _command(name, rest), limit)
        if re.fullmatch(r"[\w.-]+", prefix) and all(part.isidentifier() for part in rest.split(".")):
            return Player(name, PlayerKind.FUNCTION, (prefix, rest), limit)
        raise ReversiError(
            f"{name!r} is not a player: choose from {', '.join([*LADDER, *SPARRING])},"
            " gtp:COMMAND, nboard:COMMAND or module:name"
        )

    def equipped(self, threads: int, weights: Path | None, book: bool = True) -> "Player":
        """The player with threads, and with a weights file that is checked now. Only a level has a use for either."""
        threads = whole_number("threads", threads, 1, MAX_THREADS)
        if weights is None:
            return replace(self, threads=threads, book=book)
        if self.kind is not PlayerKind.LEVEL or self.words[0] not in tuple(Level)[1:]:
            raise ReversiError(f"{self.name} uses no weights: only Hop's levels from medium up do")
        Weights.read(weights)
        return replace(
            self, name=f"{self.name} ({weights.name})", threads=threads, weights=weights.resolve(), book=book
        )

    @property
    def ignored_limit(self) -> str | None:
        """Why a part of the limit has no effect, where that could mislead."""
        if self.kind is PlayerKind.GTP and self.limit.depth:
            return f"GTP cannot set a depth: give {self.name} its depth in its own command"
        if self.kind is PlayerKind.FUNCTION and self.limit.depth:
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
