"""How much work an operation is, and what its carrier lends it for that work."""

from concurrent.futures import Executor
from dataclasses import dataclass
from enum import Enum, auto

from lilyflip.coach.review.cached_judge import Memory
from lilyflip.threads import Cancel


class Effort(Enum):
    """A carrier queues each kind apart, so that long jobs never hold up short ones."""

    INSTANT = auto()
    """About a millisecond."""
    COACHING = auto()
    """About a tenth of a second."""
    MASTER = auto()
    """A move, or a deep verdict on one: a second or more."""
    REVIEW = auto()
    """A whole game, judged a move at a time while its player watches."""
    DEEP = auto()
    """A deep review, or Think longer: a minute or two on one thread."""
    MISTAKES = auto()
    """A whole game, searched while its player does something else."""
    AHEAD = auto()
    """Like `COACHING`, but nobody has asked for it yet, so it gives way to all the rest."""
    PASTE = auto()
    FILE = auto()
    INVITATION = auto()
    """A QR code."""


@dataclass(frozen=True, slots=True)
class Work:
    cancel: Cancel | None = None
    """Once it is set, the operation raises `CancelledError`."""
    pool: Executor | None = None
    """Threads for a review's moves. Without them, each is judged when its view is asked for."""
    is_shared: bool = True
    """Whether other people's work may be waiting for this to end."""
    memory: Memory | None = None
    """What earlier requests have judged. Only a carrier that serves one device has any."""
