"""The plan of a search, and what its bolder pruning costs."""

from statistics import fmean

from lilyflip import Game
from lilyflip.engine import Limits, best_move
from lilyflip.engine.search.schedule import plan_iterations
from lilyflip.rules import Scoring
from support.environment import require_compiled
from support.games import DRAW


def test_a_budget_prunes_more_to_reach_nearly_the_same_scores():
    require_compiled()
    careful, bold = (
        [best_move(position, limits, Scoring.TOURNAMENT).analysis for position in Game(moves=DRAW).positions[8:36]]
        for limits in (Limits(depth=12), Limits(depth=12, nodes=10**9))
    )
    assert sum(each.nodes for each in bold) < 0.9 * sum(each.nodes for each in careful)
    assert fmean(abs(a.values[0].score - b.values[0].score) for a, b in zip(careful, bold, strict=True)) < 0.75


def test_a_budget_nears_the_solve_in_more_steps():
    require_compiled()
    free, budgeted = (
        [each for each in plan_iterations(limits, 24) if each.depth == 24] for limits in (Limits(), Limits(seconds=1))
    )
    assert len(budgeted) > len(free) > 1
    assert budgeted == sorted(set(budgeted))
    assert budgeted[-1].solves(24)
