"""Random games from a plain Python loop, beside rust-reversi (`pip install rust-reversi`)."""

import argparse
import random

import rust_reversi

import lilyflip as lf
from side_by_side import race

GAMES = 500


def by_legal_moves() -> int:
    for _ in range(GAMES):
        position = lf.Position.start()
        while moves := position.legal_moves():
            position = position.play(random.choice(moves))
    return GAMES


def by_is_over() -> int:
    for _ in range(GAMES):
        position = lf.Position.start()
        while not position.is_over:
            position = position.play(random.choice(position.legal_moves()))
    return GAMES


def peer_by_legal_moves() -> int:
    """The peer's fastest loop: it asks whether the game is over only when there is no move."""
    for _ in range(GAMES):
        board = rust_reversi.Board()
        while True:
            if moves := board.get_legal_moves_vec():
                board.do_move(random.choice(moves))
            elif board.is_game_over():
                break
            else:
                board.do_pass()
    return GAMES


def peer_by_is_over() -> int:
    for _ in range(GAMES):
        board = rust_reversi.Board()
        while not board.is_game_over():
            if board.is_pass():
                board.do_pass()
            else:
                board.do_move(random.choice(board.get_legal_moves_vec()))
    return GAMES


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=30)
    rounds = parser.parse_args().rounds
    random.seed(1)
    for loop, ours, theirs in (
        ("until there is no move", by_legal_moves, peer_by_legal_moves),
        ("asking each time whether the game is over", by_is_over, peer_by_is_over),
    ):
        print(f"A loop {loop}:")
        race({"rust-reversi": theirs, "Lilyflip": ours}, "rust-reversi", rounds, "games")


if __name__ == "__main__":
    main()
