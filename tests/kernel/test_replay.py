"""The kernel's `replay`, on which reading an archive rests."""

import pytest

from lilyflip import Game, IllegalMoveError
from lilyflip.kernel import loading, python
from lilyflip.rules.position import sides
from support.boards import careless_game
from support.environment import require_compiled

GAMES = [careless_game(seed) for seed in range(24)]


def test_every_compiled_replay_agrees_with_the_python_kernel():
    require_compiled()
    for name in loading.available():
        replay = loading.load(name)[1].replay
        for cut, game in enumerate(GAMES, 30):
            board, moves = sides(game.positions[4]), bytes(game.moves[4:])
            for squares in (moves, b"", moves + b"\0", moves[:cut] + b"\xff", moves[:cut] + b"\x40", moves[::-1]):
                assert replay(*board, squares) == python.replay(*board, squares)


def test_a_game_of_bytes_is_the_game_played_move_by_move():
    for played in GAMES:
        game = Game(played.start, bytes(played.moves))
        assert (game.position, game.undo()) == (played.position, played.moves[-1])
        assert game.positions == played.positions[:-1]


def test_an_illegal_byte_is_named_by_number():
    with pytest.raises(IllegalMoveError, match="move 2: a1 traps nothing"):
        Game(moves=bytes([37, 0]))
