"""Measure how well each of Hop's ideas predicts the better of two moves, on generated games.

    python benchmarks/ideas.py

Every pair of legal moves is compared both ways, with no look at their scores. Where an idea finds a fault in one of the
two, a deeper search says whether that move really is the worse. Two moves are alike if the first tips cannot tell them
apart: both or neither take a corner, are risk-free, or are next to an empty corner.
"""

import argparse
from collections import defaultdict
from itertools import permutations
from random import Random
from statistics import fmean
from typing import NamedTuple

from lilyflip.coach.facts.faults import FINDERS

import lilyflip as lf
from lilyflip.arena.sparring import play_game
from lilyflip.coach.hints.options import Options
from lilyflip.coach.scores.search import weigh_moves
from lilyflip.ideas.parts.choices import Choice
from lilyflip.ideas.parts.geometry import CORNERS
from lilyflip.jobs.workers import as_finished, open_executor

PLAYERS = ("easy", "tips", "medium", "hard")
# Beyond this margin the game is decided, and scores crowd together.
DECIDED = 40


class Sighting(NamedTuple):
    name: str
    size: float
    loss: float
    alike: bool


def by_the_tips(choice: Choice) -> tuple[bool, ...]:
    return bool(choice.move.bit & CORNERS), choice.is_safe, bool(choice.empty_corner_beside)


def share_right(pairs: list[Sighting]) -> float:
    return fmean([each.loss > 0 for each in pairs if each.loss] or [0])


def sightings(task: tuple[int, int]) -> list[Sighting]:
    seed, nodes = task
    chance, found = Random(seed), []
    game = play_game([chance.choice(PLAYERS)] * 2, chance)
    for position in chance.choices(game.positions[1:-1], k=3):
        options = Options(position, weigh_moves(position))
        deep = {value.move: value.score for value in lf.analyse(position, nodes=nodes)}
        for worse, better in permutations(deep, 2) if abs(max(deep.values())) < DECIDED else ():
            moves = options.compare(worse, better)
            loss, alike = deep[better] - deep[worse], by_the_tips(moves.played) == by_the_tips(moves.better)
            flaws = (flaw for finder in FINDERS for flaw in finder(moves))
            found += [Sighting(f"{flaw.fact.kind}.{flaw.fact.case}", flaw.size, loss, alike) for flaw in flaws]
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--nodes", type=int, default=2_000_000, help="the budget of the deeper search")
    parser.add_argument("--cases", action="store_true", help="tell apart the ways in which a fault can hold")
    parser.add_argument("--workers", type=int)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    tasks = [(options.seed * options.games + game, options.nodes) for game in range(options.games)]
    seen: dict[str, list[Sighting]] = defaultdict(list)
    with open_executor(options.workers) as executor:
        for each in (each for found in as_finished(executor, sightings, tasks) for each in found):
            seen[each.name if options.cases else each.name.split(".")[0]].append(each)
    print(f"{'fault':36} pairs  right  alike  right  discs  a unit of size")
    for name, pairs in sorted(seen.items()):
        alike = [each for each in pairs if each.alike]
        shares = " ".join(f"{len(some):6} {share_right(some):6.0%}" for some in (pairs, alike))
        loss, size = fmean(each.loss for each in pairs), fmean(each.size for each in pairs)
        print(f"{name:35} {shares} {loss:6.1f} {loss / size:6.1f}")


if __name__ == "__main__":
    main()
