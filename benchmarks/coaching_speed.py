"""Time hints and reviews. It uses public names alone, so that another release's Python can run it too.

python benchmarks/coaching_speed.py GAMES_FILE
"""

import argparse
import statistics
import time
from pathlib import Path
from random import Random

import lilyflip as lf


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("file", type=Path, help="games, in any format")
    parser.add_argument("--hints", type=int, default=200)
    parser.add_argument("--reviews", type=int, default=5)
    options = parser.parse_args()
    chance = Random(1)
    games = [game for game in lf.read_games(options.file) if game.is_over and game.moves]
    lf.hint(lf.Position.start())  # Loads the weights and the catalogue, which happens once in a process.
    hints, reviews = [], []
    for game in chance.choices(games, k=options.hints):
        position = chance.choice(game.positions[:-1])
        began = time.process_time()
        lf.hint(position)
        hints.append(1000 * (time.process_time() - began))
    for game in chance.choices(games, k=options.reviews):
        began = time.perf_counter()
        lf.review(game)
        reviews.append(time.perf_counter() - began)
    print(f"a hint: mean {statistics.fmean(hints):.0f} ms, 95% within {statistics.quantiles(hints, n=20)[-1]:.0f} ms")
    print(f"a review: median {statistics.median(reviews):.1f} s, worst {max(reviews):.1f} s")


if __name__ == "__main__":
    main()
