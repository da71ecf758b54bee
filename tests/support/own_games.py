"""Small files of one player's games."""

from base64 import b64encode

from lilyflip import Game, write_game
from support.boards import careless_game
from support.games import WIPEOUT, moves_of

# Black wipes White out in each.
WIPEOUTS = [WIPEOUT, moves_of("e6f6g6e7d8e3e2d6c5")]


def named(game, black, white, **tags):
    return Game(game.start, game.moves, black=black, white=white, result=game.result, tags=tags)


def as_pgn(games):
    return "\n".join(write_game(each, "pgn") for each in games)


def upload(games):
    return {"content": b64encode(as_pgn(games).encode()).decode()}


def anns_games():
    """Three of Ann Lee's, and one of two other people."""
    return [
        named(careless_game(1), "Ann Lee", "Bo"),
        named(Game(None, WIPEOUTS[0]), "Cy", "ann  lee"),
        named(careless_game(2), "Bo", "Di"),
        named(Game(None, WIPEOUTS[1]), "<b>Ed</b>", "Ann Lee"),
    ]
