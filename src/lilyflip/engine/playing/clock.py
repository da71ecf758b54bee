"""The time manager: how much of a game's time one move may take."""

from dataclasses import dataclass, replace

from lilyflip.engine.search.schedule import solving_seconds

# Shares of time, where the last midgame move has 1. `_ENDGAME` is for the solve and all the quick moves after it.
_OPENING = 0.1
_ENDGAME = 3.0
_SOLVE_SHARE = 0.6
_STRETCH = 3.0
# Seconds that a move costs outside its search, and the part of any allowance that is safe to search for.
_OVERHEAD = 0.003
_SAFE = 0.9
_LEAST = 0.001


@dataclass(frozen=True, slots=True)
class EngineClock:
    """One side's time, in seconds."""

    left: float = 0.0
    increment: float = 0.0
    """Added after each move."""
    period: float = 0.0
    """Byo-yomi: once the time is spent, this much more for every `period_moves` moves."""
    period_moves: int = 0
    moves_due: int = 0
    """In byo-yomi, the moves that `left` must last for."""

    @staticmethod
    def each_move(seconds: float) -> "EngineClock":
        return EngineClock(period=seconds, period_moves=1)

    def budget(self, empties: int) -> float:
        """The seconds to search for now."""
        if self.moves_due:
            seconds = self.left / self.moves_due
        else:
            spare = max(self.left - _OVERHEAD * empties / 2, 0)
            seconds = min(spare * _share(spare, empties) + self.increment, self.left)
            if self.period_moves:
                seconds += self.period / self.period_moves
        return max(seconds * _SAFE - _OVERHEAD, _LEAST)

    def stretched(self, empties: int) -> float | None:
        """The most that a hard move may take, at the cost of later ones. None if the time cannot be shared so."""
        if self.moves_due or self.period_moves:
            return None
        budget = self.budget(empties)
        return max(budget, min(budget * _STRETCH, self.left * _SOLVE_SHARE - _OVERHEAD * empties / 2))

    def after(self, seconds: float) -> "EngineClock":
        """The clock after a move that took so long."""
        left, due = self.left - seconds, self.moves_due
        if not due and left < 0 and self.period_moves:
            left, due = left + self.period, self.period_moves
        if due == 1:
            return replace(self, left=self.period, moves_due=self.period_moves)
        return replace(self, left=max(left, 0) + self.increment, moves_due=max(due - 1, 0))


def _share(left: float, empties: int) -> float:
    """The part of the time left that this move deserves, in the plan with the earliest solve that it can afford."""
    share = _SOLVE_SHARE
    for solve_at in range(empties, 0, -2):
        weights = [max(_OPENING, (60 - later) / max(60 - solve_at, 1)) for later in range(empties, solve_at, -2)]
        total = sum(weights) + _ENDGAME
        if weights:
            share = weights[0] / total
        if left * _ENDGAME / total * _SOLVE_SHARE >= solving_seconds(solve_at):
            break
    return share
