"""Measure where Match me settles: many learners each start afresh, and their late games are scored."""

import argparse
import statistics
from functools import partial
from random import Random

import lilyflip as lf
from lilyflip.arena.sparring import named_move
from lilyflip.engine.playing.match_me import RungResult, matched_move, next_rung
from lilyflip.jobs.workers import open_executor
from lilyflip.rules import Scoring

SETTLING_GAMES = 15
SCORED_GAMES = 10


def play(player: str, color: lf.Color, rung: float, chance: Random) -> RungResult:
    position = lf.Position.start()
    while not position.is_over:
        if position.turn is not color:
            move = matched_move(position, rung, Scoring.DISCS, chance.getrandbits(32))
        else:
            move = named_move(player, position, chance, Scoring.DISCS)
        position = position.play(move)
    return RungResult(rung, position.count(color) - position.count(color.opponent))


def learn(player: str, number: int) -> list[RungResult]:
    """One learner's games after the settling ones. Colours alternate."""
    chance = Random(f"{player} {number}")
    results: list[RungResult] = []
    for game in range(SETTLING_GAMES + SCORED_GAMES):
        results.append(play(player, list(lf.Color)[(number + game) % 2], next_rung(results), chance))
    return results[SETTLING_GAMES:]


def score(results: list[RungResult]) -> float:
    return statistics.mean((result.margin > 0) + (result.margin == 0) / 2 for result in results)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("players", nargs="*", default=["greedy", "tips", "hard"], help="sparring players or levels")
    parser.add_argument("--learners", type=int, default=40)
    parser.add_argument("--workers", type=int, default=1)
    arguments = parser.parse_args()
    with open_executor(arguments.workers) as pool:
        for player in arguments.players:
            learners = list(pool.map(partial(learn, player), range(arguments.learners)))
            scores = [score(results) for results in learners]
            rungs = [results[0].rung for results in learners]
            print(
                f"{player:8} scores {statistics.mean(scores):5.1%}"
                f" ± {1.96 * statistics.stdev(scores) / len(scores) ** 0.5:.1%}"
                f" in games {SETTLING_GAMES + 1} to {SETTLING_GAMES + SCORED_GAMES}"
                f"  rung after {SETTLING_GAMES} games {statistics.mean(rungs):.2f}"
                f" (from {min(rungs):.2f} to {max(rungs):.2f})",
                flush=True,
            )


if __name__ == "__main__":
    main()
