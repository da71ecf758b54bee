"""Picks the simplest of the moves that keep about the same winning chances."""

from typing import NamedTuple

from lilyflip.coach.hints.cautions import caution
from lilyflip.coach.hints.options import Options
from lilyflip.coach.hints.reasons import WeighedFact, reason_for
from lilyflip.coach.scores.chances import winning_chance
from lilyflip.coach.scores.verdicts import MISTAKE, near_equal
from lilyflip.engine import MoveValue
from lilyflip.ideas.parts.geometry import CORNERS
from lilyflip.ideas.syllabus import LAST_COURSE
from lilyflip.ideas.wipeout import WIPING_OUT
from lilyflip.rules import Square

# The winning chances that a simpler move may give up: half of what would make it a mistake.
_SAME_CHANCES = MISTAKE / 2
# A move that gives up this many discs needs a reason twice as weighty. In the last course, discs count for more.
_PRICE, _STRICT_PRICE = 2, 0.5
_MOST_WEIGHED = 3


class Pick(NamedTuple):
    move: Square
    reason: WeighedFact | None


def choose(options: Options, least: float = -64) -> Pick:
    """Among moves that score at least `least`: one that needs no warning, a corner first, with the best reason."""
    corner = beginners_corner(options)
    if corner and corner.score >= least:
        return Pick(corner.move, reason_for(options, corner.move))
    near = [value for value in _near_best(options) if value.score >= least] or [options.best]
    near = [value for value in near if WIPING_OUT.measure(options.choices[value.move])] or near
    calm = [value for value in near if not caution(options, value.move)]
    moves = [value for value in calm if value.move.bit & CORNERS][:1] or calm or near[:1]

    def simplicity(pick: Pick) -> float:
        return pick.reason.weight / (1 + options.loss(pick.move, moves[0].move) / price) if pick.reason else 0

    price = _STRICT_PRICE if options.knowledge.course == LAST_COURSE else _PRICE
    return max((Pick(value.move, reason_for(options, value.move)) for value in moves[:_MOST_WEIGHED]), key=simplicity)


def beginners_corner(options: Options) -> MoveValue | None:
    """Whoever has only just learned to take corners is told to, unless that loses a game that was not lost."""
    corners = (value for value in options.values.values() if value.move.bit & CORNERS)
    corner = next(corners, None) if options.knowledge.is_beginner else None
    is_wipeout = WIPING_OUT.measure(options.choices[options.best.move])
    return None if corner is None or is_wipeout or corner.score < 0 <= options.best.score else corner


def _near_best(options: Options) -> list[MoveValue]:
    """In the last course, only perfect moves will do once the game is solved."""
    best = options.best
    if options.knowledge.course == LAST_COURSE and best.exact:
        return [value for value in options.values.values() if value.exact and value.score == best.score]
    lowest = winning_chance(best.score, options.empties) - _SAME_CHANCES
    near = near_equal(options.values.values())
    return [value for value in near if winning_chance(value.score, options.empties) >= lowest]
