"""A match: balanced openings, each played with both colours."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor

from lilyflip.arena.games import PlannedGame, PlayedGame
from lilyflip.arena.openings import DEFAULT_LENGTH, balanced_openings
from lilyflip.arena.players import Player, PlayerKind
from lilyflip.arena.referee import play_planned_game
from lilyflip.errors import ReversiError, whole_number
from lilyflip.jobs.workers import as_finished
from lilyflip.protocols.function_client import FunctionClient
from lilyflip.protocols.player_limit import check_seconds
from lilyflip.protocols.program import ForfeitError

DEFAULT_TIMEOUT = 60.0
_MOST_GAMES = 1_000_000


def plan_match(
    a: Player,
    b: Player,
    games: int,
    *,
    seed: int = 0,
    opening_moves: int = DEFAULT_LENGTH,
    timeout: float = DEFAULT_TIMEOUT,
    reuse: bool = True,
    note: Callable[[str], object] = lambda _: None,
) -> list[PlannedGame]:
    """Check all that can be checked before play, and list the games. `note` hears of limits that have no effect."""
    if whole_number("games", games, 2, _MOST_GAMES) % 2:
        raise ReversiError(f"games must be even, as each opening is played with both colours, not {games}")
    check_seconds("the timeout", timeout)
    for player in dict.fromkeys((a, b)):
        if player.ignored_limit:
            note(player.ignored_limit)
        if player.kind is PlayerKind.FUNCTION:
            client = _try_loading(player, max(timeout, DEFAULT_TIMEOUT))
            if player.limit.clock() and not client.asks_for_time:
                note(f"{player.name} is not told its time: for that, give it a parameter `seconds` with no default")
    openings = balanced_openings(games // 2, opening_moves, seed)
    return [PlannedGame(index + 1, a, b, openings[index // 2], seed, timeout, reuse) for index in range(games)]


def play_match(plans: Iterable[PlannedGame], executor: Executor) -> Iterator[PlayedGame]:
    """The games, in the order in which they finish."""
    return as_finished(executor, play_planned_game, plans)


def _try_loading(player: Player, timeout: float) -> FunctionClient:
    """A mistyped name is bad input, not a match of forfeits."""
    try:
        client = FunctionClient(player.name, player.words, player.limit, timeout)
        try:
            client.begin(0)
        finally:
            client.program.close(politely=True)
    except ForfeitError as error:
        raise ReversiError(f"{player.name} {error}") from None
    return client
