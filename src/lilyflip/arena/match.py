"""A match: balanced openings, each played with both colours."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor

from lilyflip.arena.entrants import Entrant, Kind
from lilyflip.arena.openings import DEFAULT_LENGTH, balanced_openings
from lilyflip.arena.referee import Fixture, Outcome, play_fixture
from lilyflip.errors import ReversiError, whole_number
from lilyflip.jobs.workers import as_finished
from lilyflip.protocols.allowance import check_seconds
from lilyflip.protocols.clients import FunctionClient
from lilyflip.protocols.program import ForfeitError

DEFAULT_TIMEOUT = 60.0
_MOST_GAMES = 1_000_000


def plan_match(
    a: Entrant,
    b: Entrant,
    games: int,
    *,
    seed: int = 0,
    opening_moves: int = DEFAULT_LENGTH,
    timeout: float = DEFAULT_TIMEOUT,
    reuse: bool = True,
    note: Callable[[str], object] = lambda _: None,
) -> list[Fixture]:
    """Check all that can be checked before play, and list the games. `note` hears of limits that have no effect."""
    if whole_number("games", games, 2, _MOST_GAMES) % 2:
        raise ReversiError(f"games must be even, as each opening is played with both colours, not {games}")
    check_seconds("the timeout", timeout)
    for entrant in dict.fromkeys((a, b)):
        if entrant.unheard_limit:
            note(entrant.unheard_limit)
        if entrant.kind is Kind.FUNCTION:
            client = _try_loading(entrant, max(timeout, DEFAULT_TIMEOUT))
            if entrant.limit.clock() and not client.asks_for_time:
                note(f"{entrant.name} is not told its time: for that, give it a parameter `seconds` with no default")
    openings = balanced_openings(games // 2, opening_moves, seed)
    return [Fixture(index + 1, a, b, openings[index // 2], seed, timeout, reuse) for index in range(games)]


def play_match(fixtures: Iterable[Fixture], executor: Executor) -> Iterator[Outcome]:
    """The games, in the order in which they finish."""
    return as_finished(executor, play_fixture, fixtures)


def _try_loading(entrant: Entrant, timeout: float) -> FunctionClient:
    """A mistyped name is bad input, not a match of forfeits."""
    try:
        client = FunctionClient(entrant.name, entrant.words, entrant.limit, timeout)
        try:
            client.begin(0)
        finally:
            client.program.close(politely=True)
    except ForfeitError as error:
        raise ReversiError(f"{entrant.name} {error}") from None
    return client
