from lilyflip import Position, Square
from lilyflip.rules.ascii_board import ascii_board, offset_of, side_to_move
from support.boards import careless_game


def test_the_board_has_its_letters_and_numbers():
    position = Position.start().play("f5")
    lines = ascii_board(position).split("\n")
    assert (len(lines), lines[0]) == (9, "  a b c d e f g h")
    assert lines[4:6] == ["4 - - - O X - - -", "5 - - - X X X - -"]
    assert side_to_move(position) == "White (O) to move"


def test_every_square_is_at_its_offset():
    position = careless_game(1).positions[40]
    assert "".join(ascii_board(position)[offset_of(square)] for square in Square) == str(position)[:64]
