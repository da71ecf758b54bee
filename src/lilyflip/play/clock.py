"""A game's clock. It keeps the time of each move, so that taking moves back gives their time back."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from lilyflip.rules import Color, Game


@dataclass(frozen=True)
class Clock:
    """Times are in milliseconds."""

    each: int
    """What each side has for the whole game."""
    turns: tuple[int, ...] = ()
    """What each move took."""
    thinking: int = 0
    """What the side to move has taken so far."""

    @staticmethod
    def having_used(each: int, used: Mapping[Color, int], game: Game) -> "Clock":
        """For a game of which only the totals are known. Each goes to its side's first turn."""
        sides = _sides(game)
        times = [used[side] if sides.index(side) == ply else 0 for ply, side in enumerate(sides)]
        return Clock(each, tuple(times[:-1]), times[-1])

    def left(self, color: Color, game: Game) -> int:
        times = zip(_sides(game), (*self._turns_before(len(game.moves)), self.thinking), strict=True)
        return max(self.each - sum(time for side, time in times if side is color), 0)

    def after_move(self, ply: int) -> "Clock":
        return replace(self, turns=(*self._turns_before(ply), self.thinking), thinking=0)

    def back_to(self, ply: int) -> "Clock":
        return replace(self, turns=self.turns[:ply], thinking=0)

    def _turns_before(self, ply: int) -> Sequence[int]:
        """Moves that nobody made here, such as dealt ones, took no time."""
        return (*self.turns, *[0] * ply)[:ply]


def _sides(game: Game) -> list[Color]:
    return [position.turn for position in game.positions]
