"""The analysis board keeps what it has found."""

import pytest

import lilyflip as lf
from lilyflip.coach.scores import search
from lilyflip.engine.budgets import BUDGETS
from lilyflip.service import explore
from lilyflip.service.explore import KeptValue, SearchFinding, ValuesRequest
from lilyflip.service.work import Work
from support.games import DRAW

MOVES = tuple(DRAW[: 64 - BUDGETS.solved_in_a_second])
POSITION = lf.Game(None, MOVES).position


@pytest.fixture(autouse=True)
def short_search(monkeypatch):
    monkeypatch.setattr(search, "NODES", search.NODES // 1000)


def values(moves, *known, **more):
    return explore.values(
        ValuesRequest(moves=tuple(moves), known=tuple(each.finding for each in known), **more), Work()
    )


def solved(moves):
    *_, last, _ = explore.deepen(ValuesRequest(moves=tuple(moves)), Work())
    return last.found


def exact(found):
    return {value.move: value.score for value in found.values if value.exact}


def test_a_solved_position_stays_solved_however_it_is_reached():
    assert not exact(values(MOVES))
    proved = solved(MOVES)
    assert values(MOVES, proved) == proved
    assert values((), proved, start=str(POSITION)) == proved


def test_a_proved_child_informs_its_parent():
    truth = exact(solved(MOVES))
    children = {move: solved((*MOVES, move)) for move in truth}
    for move, child in children.items():
        assert exact(values(MOVES, child)) == {move: truth[move]}
    assert exact(values(MOVES, *children.values())) == truth


def test_perfect_play_stays_proved_and_best_along_its_line():
    proved = solved(MOVES)
    for line in (value.line for value in proved.values):
        for count in range(1, min(len(line), 4)):
            moves = (*MOVES, *line[:count])
            found = values(moves, proved)
            best = lf.solve(lf.Game(None, moves).position, tournament=False).score
            assert (found.values[0].exact, found.values[0].score) == (True, best)
            assert "I can see to the end" in found.text


@pytest.mark.parametrize(("depth", "is_kept"), [(40, True), (0, False)])
def test_an_estimate_gives_way_only_to_a_deeper_one(depth, is_kept):
    position = lf.Game(None, DRAW[:30]).position
    move = str(position.legal_moves()[0])
    known = (SearchFinding(str(position), (KeptValue(move, 33.25, False, depth),)),)
    here = explore.values(ValuesRequest(moves=DRAW[:30], known=known), Work())
    parent = explore.values(ValuesRequest(moves=DRAW[:29], known=known), Work())
    assert (33.25 in [value.score for value in here.values]) == is_kept
    assert (-33.25 in [value.score for value in parent.values]) == is_kept


def test_thinking_longer_takes_back_nothing_that_is_proved():
    move = str(POSITION.legal_moves()[0])
    request = ValuesRequest(moves=MOVES, known=(solved((*MOVES, move)).finding,))
    assert all(move in exact(each.found) for each in explore.deepen(request, Work()) if each.found)


def test_a_finding_that_breaks_the_rules_is_refused():
    known = (SearchFinding(str(POSITION), (KeptValue("d4d5", 2, True, 60),)),)
    with pytest.raises(lf.ReversiError, match="d4"):
        explore.values(ValuesRequest(moves=MOVES, known=known), Work())
