"""Which puzzle comes next."""

from datetime import date, timedelta

import pytest

from lilyflip.puzzles.picking import (
    PastTry,
    chosen,
    daily_puzzle,
    fair_difficulty,
    next_puzzle,
    own_mistake_is_due,
)
from lilyflip.puzzles.puzzle import DIFFICULTIES, Puzzle
from lilyflip.puzzles.themes import Theme
from support.boards import careless_game

POSITIONS = (position for seed in range(40) for position in careless_game(seed).positions[10:40])
PUZZLES = [
    Puzzle(next(POSITIONS), theme, (), difficulty) for theme in Theme for difficulty in DIFFICULTIES for _ in range(6)
]


def course(solves, count):
    """The puzzles that a player is set. Like the page, it keeps only the latest attempt at each."""
    results, met = [], []
    for _ in range(count):
        met.append(puzzle := next_puzzle(PUZZLES, results))
        results = [
            *(each for each in results if each.id != puzzle.id),
            PastTry(puzzle.id, puzzle.difficulty, solves(met)),
        ]
    return met


def test_a_new_player_begins_by_taking_a_corner_and_meets_every_theme_in_turn():
    met = course(lambda met: True, 15)
    assert [puzzle.theme for puzzle in met] == list(Theme)[:15]
    assert [puzzle.difficulty for puzzle in met] == sorted([*DIFFICULTIES] * 3)


@pytest.mark.parametrize("skill", [1, 2, 3, 4])
def test_the_puzzles_settle_at_the_edge_of_a_players_skill(skill):
    met = course(lambda met: met[-1].difficulty <= skill, 40)
    assert {puzzle.difficulty for puzzle in met[20:]} == {skill, skill + 1}


def test_a_struggling_player_gets_new_gentle_puzzles():
    met = course(lambda met: False, 30)
    assert len(set(met)) == 30
    assert {puzzle.difficulty for puzzle in met} == {1}


def test_a_choice_narrows_the_puzzles_to_the_nearest_that_there_are():
    def kinds(puzzles, theme, difficulty):
        return {(each.theme, each.difficulty) for each in chosen(puzzles, theme, difficulty)}

    assert kinds(PUZZLES, Theme.WEDGE, None) == {(Theme.WEDGE, each) for each in DIFFICULTIES}
    assert kinds(PUZZLES, None, 4) == {(theme, 4) for theme in Theme}
    assert kinds([each for each in PUZZLES if each.difficulty < 3], Theme.WALL, 5) == {(Theme.WALL, 2)}


def test_only_a_surprise_counts_far_from_ones_own_difficulty():
    at_three = [PastTry("", difficulty, True) for difficulty in (1, 1, 1, 2, 2, 2)]
    for others, fair in [((5, False), 3), ((1, True), 3), ((None, False), 3), ((1, False), 2), ((5, True), 4)]:
        assert fair_difficulty([*at_three, PastTry("", *others)]) == fair


def test_when_all_are_tried_the_oldest_returns_and_unknown_ids_do_no_harm():
    earlier = ["00000000", *(puzzle.id for puzzle in reversed(PUZZLES))]
    assert next_puzzle(PUZZLES, [PastTry("ffffffff", 2, False)] * 12, earlier) == PUZZLES[-1]


def test_every_fourth_puzzle_may_be_ones_own_mistake():
    usual, own = PastTry("", 1, True), PastTry("", None, False)
    cases = [[], [usual] * 2, [usual] * 3, [usual] * 3 + [own], [own, usual, usual], [own] + [usual] * 3]
    assert list(map(own_mistake_is_due, cases)) == [False, False, True, False, False, True]


def test_the_days_puzzle_gets_harder_through_the_week_and_does_not_soon_repeat():
    monday = date(2027, 1, 4)
    days = [daily_puzzle(PUZZLES, monday + timedelta(ahead)) for ahead in range(140)]
    assert [puzzle.difficulty for puzzle in days[:7]] == [1, 2, 2, 3, 3, 4, 5]
    assert len(set(days)) == len(days)
    assert daily_puzzle(PUZZLES[::-1], monday) == days[0]
