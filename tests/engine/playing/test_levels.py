import pytest

import lilyflip as lf
from lilyflip.engine import Limits, value_moves
from lilyflip.engine.budgets import BUDGETS
from lilyflip.rules import Scoring
from support.boards import positions_with, sketch
from support.games import DRAW


def played_out(level, seed, start=None, moves=64):
    game = lf.Game(start)
    while not game.is_over and len(game.moves) < moves:
        game.play(lf.choose_move(game.position, level, seed))
    return game.transcript()


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_a_seed_repeats_and_without_one_games_vary(level):
    assert played_out(level, 7, moves=10) == played_out(level, 7, moves=10)
    assert len({played_out(level, None, moves=6) for _ in range(12)}) > 2


@pytest.mark.parametrize("level", lf.Level)
def test_every_level_plays_the_victorian_start(level):
    position = lf.Position.empty().play("d4").play("e4")
    assert lf.choose_move(position, level, 1) in position.legal_moves()


@pytest.mark.parametrize("tournament", [True, False])
def test_hard_never_drops_a_disc_in_the_last_ten(tournament):
    for seed, position in enumerate(positions_with(10, 6) + positions_with(7, 40)):
        scores = {value.move: value.score for value in lf.analyse(position, 10, tournament=tournament)}
        assert scores[lf.choose_move(position, "hard", seed, tournament=tournament)] == max(scores.values())


def test_hard_plays_a_best_move_at_depth_five():
    for seed, position in enumerate(positions_with(30, 5)):
        scores = {
            value.move: value.score for value in value_moves(position, Limits(5, rough=True), Scoring.TOURNAMENT).values
        }
        assert scores[lf.choose_move(position, "hard", seed)] == max(scores.values())


def test_easy_usually_takes_a_corner_but_not_always():
    position = sketch("""
        - O X - -
        - - - - -
        - - - - -
        X O O O -
    """)
    assert 50 <= sum(lf.choose_move(position, "easy", seed) is lf.Square.A1 for seed in range(100)) < 100


def test_asking_for_a_move_where_there_is_none_says_why():
    with pytest.raises(lf.NoMoveError, match="White must pass"):
        lf.choose_move(sketch("X O -", turn="O"))
    with pytest.raises(lf.NoMoveError, match="the game is over"):
        lf.choose_move(sketch("X X X"), "hard")


def test_an_unknown_level_lists_the_known_ones():
    with pytest.raises(lf.ReversiError, match=r"'impossible' is not a level: choose from easy, .*medium, .*hard"):
        lf.choose_move(lf.Position.start(), "impossible")


def test_masters_ending_stops_at_its_bound_with_a_legal_move(monkeypatch):
    master = BUDGETS.levels[lf.Level.MASTER]._replace(solves_from=20, ending=Limits(nodes=5000))
    monkeypatch.setitem(BUDGETS.levels, lf.Level.MASTER, master)
    position, heard = lf.Game(moves=DRAW[:40]).position, []
    assert lf.choose_move(position, "master", progress=heard.append) in position.legal_moves()
    # The core looks at its limits only every 200 nodes or so.
    assert heard[-1].nodes <= 5200
    assert not heard[-1].values[0].exact


@pytest.mark.parametrize(
    ("black", "white", "moves"),
    [
        (
            "medium",
            "hard",
            "c4c3d3c5b4d2d6c6e1c2b6e3f4b5a5a4a3a6a7d1e2f1c1b1b3a2f2g1h1b2c7b7a1d8g3h2f6e6a8g7b8g2g5h4h3g4",
        ),
        (
            "hard",
            "easy",
            "c4c3d3e3e2c5f3g2f5e1f1c2d1g6b5b4g3a5h1h3b3b1a6a7c1a2a1g1b2d2f6b6a3a4a8f7g4f2h2e6b7g5f4h6h4c6",
        ),
    ],
)
def test_the_learners_levels_play_as_in_the_first_release(black, white, moves):
    game = lf.parse_game(moves)
    for position, move in zip(game.positions, game.moves, strict=False):
        assert lf.choose_move(position, black if position.turn is lf.Color.BLACK else white, 7) is move
