"""Match me: the ladder, and the rule that climbs it."""

from random import Random

import pytest

from lilyflip import LADDER, Game, Position
from lilyflip.errors import NoMoveError
from lilyflip.opponents.match_me import FIRST_RUNG, TOP_RUNG, RungResult, matched_move, next_rung, rung_move
from lilyflip.opponents.strengths import expected_margin, rung_at, strength_of, strengths
from lilyflip.rules import Scoring
from support.games import DRAW


def after(*margins):
    results = []
    for margin in margins:
        results.append(RungResult(next_rung(results), margin))
    return next_rung(results)


def test_a_win_climbs_a_loss_descends_and_a_rout_counts_for_more():
    assert after(-40) < after(-2) < after(0) == after() == FIRST_RUNG < after(2) < after(40)


def test_the_ladder_has_ends_and_time_spent_at_one_is_not_owed_back():
    assert (after(*[-64] * 30), after(*[64] * 30)) == (0, TOP_RUNG)
    assert after(*[-64] * 30, 2) > 0


def test_strides_shorten_as_results_alternate_but_an_improving_player_is_still_followed():
    settled = [10, -10] * 20
    assert 0 < after(*settled, 10) - after(*settled) < after(10) - after()
    assert strength_of(after(*settled, *[40] * 6)) > strength_of(after(*settled)) + 400


def test_winning_an_old_game_on_a_low_rung_is_no_news():
    assert next_rung([RungResult(4, 0), RungResult(0.5, 40)]) == pytest.approx(4, abs=0.01)


@pytest.mark.parametrize("strength", [200, 1200, 1950])
def test_fifteen_games_find_a_simulated_player_anywhere_on_the_ladder(strength):
    chance, found = Random(1), []
    for _ in range(40):
        results = []
        for _ in range(15):
            rung = next_rung(results)
            results.append(RungResult(rung, round(chance.gauss(expected_margin(strength - strength_of(rung)), 20))))
        found.append(strength_of(next_rung(results)))
    assert sum(found) / len(found) == pytest.approx(strength, abs=60)


@pytest.mark.parametrize("rung", [-1, 0, 0.5, 1.5, 2.5, 3.5, 4.5, TOP_RUNG, 99])
def test_every_rung_plays_legal_moves_that_a_seed_repeats(rung):
    for position in (Position.empty(), Game(moves=DRAW[:11]).position, Game(moves=DRAW[:54]).position):
        move = matched_move(position, rung, Scoring.TOURNAMENT, 7)
        assert move in position.legal_moves()
        assert move == matched_move(position, rung, Scoring.TOURNAMENT, 7)


@pytest.mark.parametrize(("low", "high"), [(0, 1.5), (1.5, 3)])
def test_a_higher_rung_beats_a_lower(low, high):
    wins = 0
    for seed in range(12):
        position = Position.start()
        while not position.is_over:
            position = position.play(
                matched_move(position, high if position.turn == "black" else low, Scoring.TOURNAMENT, seed)
            )
        wins += position.winner == "black"
    assert wins >= 9


@pytest.mark.parametrize("name", ["easy", "carp", "medium", "beaver", "hard"])
def test_the_rung_of_an_opponent_plays_as_that_opponent(name, monkeypatch):
    monkeypatch.setattr("lilyflip.opponents.match_me.ladder_move", lambda _, opponent, *__, **___: opponent)
    rung = rung_at(strengths()[name])
    assert {rung_move(Position.start(), rung, Scoring.DISCS, seed) for seed in range(20)} == {name}


def test_he_eases_off_when_far_ahead_and_tries_harder_when_far_behind(monkeypatch):
    monkeypatch.setattr("lilyflip.opponents.match_me.ladder_move", lambda _, opponent, *__, **___: opponent)
    squares = "XXXXXXXX" * 3 + "XXXOOXXX" + "--XOOO--" + "-" * 24
    ahead, behind = (Position.from_string(f"{squares} {turn}") for turn in "XO")
    places = [LADDER.index(matched_move(each, 2, Scoring.DISCS, 1)) for each in (ahead, Position.start(), behind)]
    assert places[0] < places[1] == LADDER.index("medium") < places[2]


def test_a_finished_game_has_no_move():
    with pytest.raises(NoMoveError, match="over"):
        matched_move(Game(moves=DRAW).position, 0, Scoring.TOURNAMENT)
