"""One game of a match: a self-contained job for any worker."""

import reprlib
import time
from contextlib import ExitStack
from dataclasses import dataclass
from random import Random

from lilyflip.arena.entrants import Entrant
from lilyflip.arena.openings import Opening
from lilyflip.arena.players import seated
from lilyflip.errors import IllegalMoveError, NotationError, printable
from lilyflip.protocols.program import ForfeitError
from lilyflip.rules import Color, Game, Square

_LONGEST_REASON = 300


@dataclass(frozen=True, slots=True)
class Fixture:
    number: int
    """From 1. A is Black in the odd games, and each even game repeats the opening before it."""
    a: Entrant
    b: Entrant
    opening: Opening
    seed: int
    timeout: float
    reuse: bool

    @property
    def color_of_a(self) -> Color:
        return Color.BLACK if self.number % 2 else Color.WHITE

    def entrant(self, color: Color) -> Entrant:
        return self.a if color is self.color_of_a else self.b


@dataclass(frozen=True, slots=True)
class Forfeit:
    color: Color
    reason: str


@dataclass(frozen=True, slots=True)
class Outcome:
    fixture: Fixture
    moves: tuple[Square, ...]
    score: tuple[int, int]
    """Black's and White's discs, in tournament scoring."""
    winner: Color | None
    seconds: dict[Color, float]
    forfeit: Forfeit | None

    @property
    def points(self) -> float:
        """A's: 1, a half or 0."""
        return 0.5 if self.winner is None else float(self.winner is self.fixture.color_of_a)

    @property
    def margin(self) -> int | None:
        """A's discs less B's; None if the game was forfeited."""
        black, white = self.score
        return None if self.forfeit else black - white if self.fixture.color_of_a is Color.BLACK else white - black

    @property
    def verdict(self) -> str | None:
        """Who forfeited, and why."""
        if self.forfeit is None:
            return None
        name = printable(self.fixture.entrant(self.forfeit.color).name)
        return f"{name} ({self.forfeit.color.title()}) forfeits: {self.forfeit.reason}"


def play_fixture(fixture: Fixture) -> Outcome:
    game = Game(moves=fixture.opening)
    chance = Random(f"game {fixture.seed} {fixture.number}")
    clocks = {color: fixture.entrant(color).limit.clock() for color in Color}
    seconds = dict.fromkeys(Color, 0.0)
    forfeit = None
    with ExitStack() as table:
        # A seat each, so that a forfeit ends the offender's program alone.
        seats = {color: table.enter_context(ExitStack()) for color in Color}
        players = {}
        try:
            for color in Color:
                seat = seated(fixture.entrant(color), chance.getrandbits(32), fixture.timeout, fixture.reuse)
                players[color] = seats[color].enter_context(seat)
            while not game.is_over:
                color = game.position.turn
                clock, began = clocks[color], time.perf_counter()
                try:
                    answer = players[color](game, clock)
                finally:
                    spent = time.perf_counter() - began
                    seconds[color] += spent
                clocks[color] = clock.after(spent) if clock else None
                _play(game, answer)
        except ForfeitError as error:
            seats[color].__exit__(ForfeitError, error, error.__traceback__)
            forfeit = Forfeit(color, printable(str(error))[:_LONGEST_REASON])
    winner = forfeit.color.opponent if forfeit else game.winner
    return Outcome(fixture, game.moves, game.score(tournament=True), winner, seconds, forfeit)


def _play(game: Game, answer: Square | str) -> None:
    word = str(answer).lower()
    if word == "resign":
        raise ForfeitError("resigned")
    if word in ("pass", "pa"):
        raise ForfeitError("passed when it had a move")
    try:
        game.play(answer)
    except NotationError:
        raise ForfeitError(f"answered {reprlib.repr(answer)}, which is not a square") from None
    except IllegalMoveError as error:
        raise ForfeitError(f"played an illegal move: {error}") from None
