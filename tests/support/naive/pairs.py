"""A move beside a better one, in the terms of docs/reference/ideas.md."""

from functools import cached_property
from itertools import pairwise
from statistics import fmean

from support.naive.moves import claim
from support.naive.rules import CORNERS


def clearly_more(count, other):
    return count - other >= 2 and 5 * count >= 6 * other


class Pair:
    def __init__(self, move, better, solved):
        self.move, self.better, self.solved = move, better, solved
        self.answer, self.me, self.foe, self.empties = move.answer, move.side, move.foe, len(move.empty)

    def gain(self, measure):
        return measure(self.better) - measure(self.move)

    @cached_property
    def corner_gain(self):
        return self.gain(lambda move: len(move.corners(self.me)) - len(move.corners(self.foe)))

    @cached_property
    def blamable(self):
        is_paid = self.gain(lambda move: len(move.corners(self.me))) > 0
        return CORNERS if is_paid else CORNERS - self.better.corners(self.foe)

    @cached_property
    def mobility_gain(self):
        def left_by(move, side):
            return fmean([len(step.free_replies) for step in move.turns(side, 6)] or [0])

        return self.gain(lambda move: left_by(move, self.foe) - left_by(move, self.me))

    @property
    def costs_nothing(self):
        return self.better.noise <= self.move.noise and self.better.is_risk_free >= self.move.is_risk_free

    @property
    def pays_off(self):
        return self.costs_nothing or self.mobility_gain >= 2

    @property
    def is_played_next(self):
        """Whether the better line plays the move on the player's next turn."""
        return self.move.square in self.better.taken(self.me, 3)

    def comes_anyway(self, step):
        place = self.move.line.index(step.square)
        return self.move.line[place - 1 : place + 1] in pairwise(self.better.line)

    @property
    def is_put_off(self):
        if not self.solved or self.better.square not in self.move.taken(self.me):
            return False
        return self.better.wins <= self.move.step_at(self.better.square).stable[self.me]

    def missed(self, merit):
        found = list(merit(self.better))
        if found and self.corner_gain >= 0 and not any(merit(self.move)):
            yield from (claim(f"missed_{each.case}".removesuffix("_plain")) for each in found)

    def allowed(self, merit):
        found = list(merit(self.answer)) if self.answer else []
        found = [each for each in found if not set(each.squares) & self.better.corners(self.foe)]
        if found and self.corner_gain >= 0 and not any(any(merit(reply)) for reply in self.better.every_reply):
            for each in found:
                squares = (self.answer.square, *(name for name in each.squares if name != self.answer.square))
                yield claim(f"allowed_{each.case}".removesuffix("_plain"), squares)
