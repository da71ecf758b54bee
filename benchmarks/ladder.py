"""Each opponent's score against the one below, and what a lesson's idea is worth against its creature."""

import argparse
from dataclasses import replace
from functools import partial

from lilyflip.engine import Level
from lilyflip.ideas.syllabus import IDEAS
from lilyflip.jobs.workers import open_executor
from lilyflip.opponents.creatures import MINDS, Creature
from lilyflip.opponents.games import as_player, learner, score_between, with_habit
from lilyflip.opponents.ladder import OPPONENTS, Opponent


def step(games: int, opponent: Opponent) -> str:
    below = OPPONENTS[OPPONENTS.index(opponent) - 1]
    score = score_between(as_player(opponent), as_player(below), games, "step")
    return f"{opponent:11} scores {score:4.0%} against {below}"


def lesson(games: int, creature: Creature) -> str:
    """A search sees most ideas by itself, so one that lacks an idea can only be made by giving it the habit."""
    mind, opponent = MINDS[creature], as_player(creature)
    score = score_between(with_habit(mind, 0), opponent, games, "lesson")
    cured = f"{creature:11} itself without the habit scores {score:4.0%}"
    taught = tuple(name for name, idea in IDEAS.items() if idea.lesson == mind.lesson)
    if mind.depth or not taught:
        return cured
    before = replace(mind, knows=tuple(name for name in mind.knows if name not in taught))
    after = replace(before, knows=before.knows + taught)
    lacking, knowing = (score_between(learner(each), opponent, games, "lesson") for each in (before, after))
    return f"{cured}; a learner {lacking:4.0%} without the lesson's idea, and {knowing:4.0%} with it"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=["steps", "lessons"])
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--workers", type=int, default=1)
    arguments = parser.parse_args()
    with open_executor(arguments.workers) as pool:
        if arguments.measure == "steps":
            lines = pool.map(partial(step, arguments.games), OPPONENTS[1 : OPPONENTS.index(Level.HARD) + 1])
        else:
            lines = pool.map(partial(lesson, arguments.games), Creature)
        for line in lines:
            print(line, flush=True)


if __name__ == "__main__":
    main()
