"""Endgame practice: the positions are won, the defence is perfect, and a slip is caught at once."""

import json

import pytest

from lilyflip import Color, Game, solve
from lilyflip.puzzles.endgames import (
    EMPTIES,
    MIXED,
    SHIPPED,
    boards_in,
    counting,
    defend,
    mixed_ending,
    most_empties,
    won_ending,
)
from support.goal_checker import margin
from support.words import said

BOARDS = json.loads(SHIPPED.read_text())["boards"]


@pytest.mark.parametrize("empties", EMPTIES)
def test_the_positions_are_won_and_do_not_soon_repeat(empties):
    count = len(BOARDS[str(empties)])
    positions = [won_ending(empties, number) for number in range(8 * count)]
    assert len(set(positions)) == len(positions) >= 200
    assert {(each.empties, each.turn) for each in positions} == {(empties, Color.BLACK)}
    if empties > most_empties():
        pytest.skip("too deep for the plain-Python kernel")
    # The narrowest wins come last.
    for position in positions[:count] if empties <= most_empties() - 7 else positions[count - 2 : count]:
        assert solve(position, tournament=False).score > 0


@pytest.mark.parametrize("number", range(8))
def test_a_move_is_a_slip_exactly_if_it_no_longer_wins_and_hop_gives_nothing_back(number):
    position, outcomes = won_ending(7, number), set()
    for move in position.legal_moves():
        reply, value = defend(position, move), margin(position, move)
        end = Game(position, reply.line).position
        outcomes.add(reply.outcome)
        assert (reply.outcome == "wrong") == (value <= 0)
        if end.is_over:
            assert end.count(Color.BLACK) - end.count(Color.WHITE) == value
            assert f"{max(end.score())} to {min(end.score())}" in said(reply.sentences)
        else:
            assert (reply.outcome, end.turn, solve(end, tournament=False).score) == ("right", Color.BLACK, value)
    assert "wrong" in outcomes
    assert len(outcomes) > 1


def test_counting_gives_each_moves_flips_and_the_score():
    start = Game().position
    assert said(counting(start, start.legal_moves()[0], Color.BLACK)) == "You play d3 and flip 1: 4 for you, 1 for me."
    assert said(counting(start, start.legal_moves()[0], Color.WHITE)) == "I play d3 and flip 1: 1 for you, 4 for me."


@pytest.mark.parametrize("empties", EMPTIES)
def test_the_mixed_positions_are_won_drawn_and_lost_by_the_margins_that_they_state(empties):
    endings = [mixed_ending(empties, number) for number in range(len(boards_in(MIXED, empties)))]
    assert {(each.empties, each.turn) for each, _ in endings} == {(empties, Color.BLACK)}
    assert {(best > 0) - (best < 0) for _, best in endings} == {1, 0, -1}
    assert len(set(endings)) == len(endings)
    if empties > most_empties():
        pytest.skip("too deep for the plain-Python kernel")
    for position, best in endings if empties <= most_empties() - 7 else endings[:2]:
        assert solve(position, tournament=False).score == best


@pytest.mark.parametrize("number", range(24))
def test_a_mixed_ending_takes_any_win_or_else_only_the_best_score(number):
    position, best = mixed_ending(6, number)
    fails = {move: defend(position, move, best=best).outcome == "wrong" for move in position.legal_moves()}
    values = {move: margin(position, move) for move in fails}
    assert fails == {move: value <= 0 if best > 0 else value != best for move, value in values.items()}
    assert set(fails.values()) == {True, False}
