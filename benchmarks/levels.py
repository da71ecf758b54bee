"""Measure the levels against the sparring players and each other."""

import argparse
import time
from collections import Counter
from functools import partial
from random import Random

import lilyflip as lf
from lilyflip.arena.sparring import named_move
from lilyflip.jobs.workers import open_executor
from lilyflip.rules.corners import CORNER_SQUARES

PAIRINGS = ["easy:greedy", "easy:tips", "medium:easy", "medium:tips", "hard:medium"]


def offers_corner(position: lf.Position, move: lf.Square) -> bool:
    return bool(CORNER_SQUARES.intersection(position.play(move, auto_pass=False).legal_moves()))


def play(first: str, second: str, number: int) -> Counter[str]:
    """One game, tallied for the first player, who is Black in every other game."""
    chance = Random(f"{first} {second} {number}")
    color = lf.Color.WHITE if number % 2 else lf.Color.BLACK
    tally: Counter[str] = Counter()
    position = lf.Position.start()
    while legal := position.legal_moves():
        name = first if position.turn is color else second
        began = time.perf_counter_ns()
        move = named_move(name, position, chance)
        if position.turn is color:
            tally.update(moves=1, nanoseconds=time.perf_counter_ns() - began)
            tally.update(offered=bool(CORNER_SQUARES.intersection(legal)), taken=move in CORNER_SQUARES)
            if offers_corner(position, move) and not all(offers_corner(position, other) for other in legal):
                tally["gave"] = 1
        position = position.play(move)
    tally["half_points"] = {color: 2, None: 1}.get(position.winner, 0)
    return tally


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pairings", nargs="*", default=PAIRINGS, metavar="A:B")
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--workers", type=int, default=1)
    arguments = parser.parse_args()
    with open_executor(arguments.workers) as pool:
        for pairing in arguments.pairings:
            tally = sum(pool.map(partial(play, *pairing.split(":")), range(arguments.games)), Counter[str]())
            print(
                f"{pairing:14} score {tally['half_points'] / 2 / arguments.games:6.1%}"
                f"  gives a corner needlessly in {tally['gave'] / arguments.games:4.0%} of games"
                f"  takes {tally['taken'] / max(tally['offered'], 1):4.0%} of those offered"
                f"  {tally['nanoseconds'] / tally['moves'] / 1e6:.2f} ms a move"
            )


if __name__ == "__main__":
    main()
