"""Measure where Match me settles: many learners each start afresh, and their late games are scored."""

import argparse
import statistics
from dataclasses import replace
from functools import partial
from random import Random

from lilyflip.arena.sparring import named_move
from lilyflip.ideas.syllabus import IDEAS
from lilyflip.jobs.workers import open_executor
from lilyflip.opponents.creatures import MINDS, Creature
from lilyflip.opponents.games import Player, learner, margin_between
from lilyflip.opponents.match_me import RungResult, matched_move, next_rung
from lilyflip.rules import Position, Scoring, Square

SETTLING_GAMES = 10
SCORED_GAMES = 20
APART = 30
_MIND = MINDS[Creature.TADPOLE]
LEARNERS = {
    "corners": replace(_MIND, knows=("corner",)),
    "beside": replace(_MIND, knows=("corner", "beside-corner")),
    "course-1": replace(_MIND, knows=tuple(name for name, idea in IDEAS.items() if idea.course <= 1)),
    "course-2": replace(_MIND, knows=tuple(name for name, idea in IDEAS.items() if idea.course <= 2)),
    "depth-2": replace(_MIND, knows=(), depth=2),
}


def player_named(name: str) -> Player:
    if name in LEARNERS:
        return learner(LEARNERS[name])
    return lambda position, chance: named_move(name, position, chance, Scoring.DISCS)


def hop_on(rung: float, position: Position, chance: Random) -> Square:
    return matched_move(position, rung, Scoring.DISCS, chance.getrandbits(32))


def learn(name: str, number: int) -> list[RungResult]:
    """One learner's games after the settling ones. Colours alternate."""
    results: list[RungResult] = []
    for game in range(SETTLING_GAMES + SCORED_GAMES):
        rung = next_rung(results)
        results.append(
            RungResult(rung, margin_between(player_named(name), partial(hop_on, rung), game, (name, number)))
        )
    return results[SETTLING_GAMES:]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "players", nargs="*", default=["greedy", *LEARNERS], help="learners, sparring players or levels"
    )
    parser.add_argument("--learners", type=int, default=20)
    parser.add_argument("--workers", type=int, default=1)
    arguments = parser.parse_args()
    with open_executor(arguments.workers) as pool:
        for name in arguments.players:
            games = [each for results in pool.map(partial(learn, name), range(arguments.learners)) for each in results]
            print(
                f"{name:9} scores {statistics.mean((each.margin > 0) + (each.margin == 0) / 2 for each in games):4.0%}"
                f" on rung {statistics.mean(each.rung for each in games):.2f},"
                f" and {statistics.mean(abs(each.margin) >= APART for each in games):4.0%} of {len(games)} games"
                f" end {APART} or more apart",
                flush=True,
            )


if __name__ == "__main__":
    main()
