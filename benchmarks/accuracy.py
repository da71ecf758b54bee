"""Measure the evaluation against the exact results that WTHOR files hold for 24 empty squares, and solve a sample."""

import argparse
import random
import statistics
import sys
from collections.abc import Iterator
from pathlib import Path

import lilyflip as lf

EMPTIES = 24


def known_results(files: list[Path]) -> Iterator[tuple[lf.Position, int]]:
    """Each game's position, and its exact score for the side to move."""
    for game in (game for file in files for game in lf.read_games(file)):
        for position in game.positions:
            if position.empties == EMPTIES and position.legal_moves():
                margin = 2 * int(game.tags["TheoreticalScore"]) - 64
                yield position, margin if position.turn is lf.Color.BLACK else -margin


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path, help="WTHOR files of games")
    parser.add_argument("--depths", type=int, nargs="+", default=[1, 4])
    parser.add_argument("--solve", type=int, default=0, metavar="COUNT", help="solve this many, chosen at random")
    arguments = parser.parse_args()
    results = list(known_results(arguments.files))
    for depth in arguments.depths:
        errors = [lf.analyse(position, depth)[0].score - exact for position, exact in results]
        print(
            f"depth {depth}: mean error {statistics.mean(map(abs, errors)):.2f} discs on {len(results)} positions,"
            f" score less truth {statistics.mean(errors):+.2f} ± {statistics.stdev(errors) / len(errors) ** 0.5:.2f}",
            flush=True,
        )
    wrong = 0
    for position, exact in random.Random(1).sample(results, arguments.solve):
        if (score := lf.solve(position).score) != exact:
            wrong += 1
            print(f"WRONG: {position} gave {score:+}, not {exact:+}")
    print(f"{arguments.solve} solved, {wrong} wrong")
    sys.exit(1 if wrong else 0)


if __name__ == "__main__":
    main()
