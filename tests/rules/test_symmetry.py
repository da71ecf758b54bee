import pytest

from lilyflip import Game, Position, ReversiError, Square
from support.boards import careless_game, names


def test_the_eight_symmetries_in_their_order():
    assert names(Square.B1.transformed(symmetry) for symmetry in range(8)) == "b1 g1 b8 g8 a2 h2 a7 h7"


def test_the_four_first_moves_are_one_opening():
    start = Position.start()
    assert {start.play(move) for move in start.legal_moves()} < set(start.play("f5").symmetries())
    assert [symmetry for symmetry, image in enumerate(start.symmetries()) if image == start] == [0, 3, 4, 7]


@pytest.mark.parametrize("symmetry", range(8))
def test_a_transformed_game_is_legal_and_passes_through_the_transformed_positions(symmetry):
    game = careless_game(symmetry)
    game.black, game.tags["Event"] = "Ann", "Club night"
    image = game.transformed(symmetry)
    assert image.moves == tuple(move.transformed(symmetry) for move in game.moves)
    assert image.positions == tuple(position.transformed(symmetry) for position in game.positions)
    assert (image.black, image.tags, image.score()) == ("Ann", game.tags, game.score())


@pytest.mark.parametrize("thing", [Square.A1, Position.start(), Game()])
@pytest.mark.parametrize("symmetry", [-1, 8, "mirror"])
def test_there_is_no_ninth_symmetry(thing, symmetry):
    with pytest.raises(ReversiError, match="a symmetry must be a whole number from 0 to 7"):
        thing.transformed(symmetry)
