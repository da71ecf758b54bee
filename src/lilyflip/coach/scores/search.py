"""The one search behind all of the coach's advice, so that Hop never contradicts himself."""

from collections.abc import Sequence
from dataclasses import replace

from lilyflip.engine import MoveValue
from lilyflip.engine.book import book_values
from lilyflip.engine.budgets import BUDGETS
from lilyflip.engine.search.coaching import values_to_explain
from lilyflip.rules import Position, Scoring
from lilyflip.threads import Cancel

NODES = BUDGETS.coaching_nodes
DEEP_NODES = BUDGETS.deep_nodes


def weigh_moves(
    position: Position, scoring: Scoring = Scoring.TOURNAMENT, cancel: Cancel | None = None, deep: bool = False
) -> Sequence[MoveValue]:
    """Every legal move, best first. Limited by nodes, so the same position gives the same values.

    In the book, the values are the book's, which come from a longer search than even a `deep` one. A short search
    then finds their lines.
    """
    if book := book_values(position):
        searched = values_to_explain(position, NODES // 4, scoring, cancel)
        values = [each if each.exact else replace(each, score=book[each.move]) for each in searched]
        return sorted(values, key=lambda value: (-value.score, value.move))
    if deep and position.empties <= BUDGETS.solved_in_a_second:
        return values_to_explain(position, None, scoring, cancel)
    return values_to_explain(position, DEEP_NODES if deep else NODES, scoring, cancel)
