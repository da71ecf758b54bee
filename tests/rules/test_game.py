import copy
import pickle

import pytest

from lilyflip import Color, Game, IllegalMoveError, Position, Result, ReversiError, Square
from support.boards import sketch
from support.games import BLACK_PASSES, DRAW, WIPEOUT


def test_a_game_keeps_its_transcript():
    assert Game(moves=["F5", Square.D6, "c3"]).transcript() == "f5d6c3"


def test_a_wipeout_under_both_scorings():
    game = Game(moves=WIPEOUT)
    assert (game.is_over, game.winner) == (True, Color.BLACK)
    assert (game.score(), game.score(tournament=True)) == ((13, 0), (64, 0))


def test_equal_counts_are_a_draw():
    game = Game(moves=DRAW)
    assert (game.is_over, game.winner, game.score()) == (True, None, (32, 32))


def test_undo_takes_back_a_disc_and_the_pass_after_it():
    game = Game(moves=BLACK_PASSES)
    assert game.position.turn is Color.WHITE
    assert game.undo() == Square.parse(BLACK_PASSES[-1])
    assert game.position == Game(moves=BLACK_PASSES[:-1]).position


def test_undo_stops_at_the_start():
    game = Game(Position.empty(), ["d4"])
    game.undo()
    with pytest.raises(ReversiError, match="no move to undo"):
        game.undo()
    assert game.position == Position.empty()


def test_an_illegal_move_changes_nothing():
    game = Game(moves=["f5"])
    with pytest.raises(IllegalMoveError):
        game.play("a1")
    assert (game.transcript(), len(game.positions)) == ("f5", 2)


def test_an_illegal_move_in_a_list_is_named_by_number():
    with pytest.raises(IllegalMoveError, match="move 2: g7 traps nothing"):
        Game(moves=["f5", "g7"])


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [({"moves": "f5d6"}, "parse_game reads"), ({"moves": None}, "list of squares"), ({"result": "1-0"}, "a Result")],
)
def test_an_argument_of_the_wrong_kind_is_named(arguments, complaint):
    with pytest.raises(ReversiError, match=complaint):
        Game(**arguments)


def test_a_game_may_start_with_a_pass():
    game = Game(sketch("X O -", turn="O"))
    game.play("c1")
    assert (game.start.turn, game.winner) == (Color.WHITE, Color.BLACK)


@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))])
@pytest.mark.parametrize(("start", "moves"), [(None, BLACK_PASSES), (Position.empty(), ["d4", "e4"])])
def test_a_copy_is_equal_and_shares_nothing_that_can_change(duplicate, start, moves):
    game = Game(start, moves, black="Ann", result=Result.from_margin(2), tags={"Event": "Club night"})
    game.notes.append("A note.")
    positions = game.positions
    copied = duplicate(game)
    assert (copied, copied.positions, copied.tags, copied.notes) == (game, positions, game.tags, game.notes)
    copied.undo()
    copied.tags.clear()
    copied.notes.clear()
    assert copied != game
    assert (game.positions, game.tags, game.notes) == (positions, {"Event": "Club night"}, ["A note."])


def test_games_differ_by_their_moves_even_where_they_reach_one_position():
    one, other = Game(moves=["d3", "c3", "c4"]), Game(moves=["c4", "c3", "d3"])
    assert one.position == other.position
    assert one != other
    assert one != Game(moves=one.moves, white="Bo")
    with pytest.raises(TypeError, match="unhashable"):
        hash(one)
