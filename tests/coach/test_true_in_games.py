"""In whole games and on odd boards, all that Hop says or could say passes the naive checkers."""

import re
from random import Random

import pytest

from lilyflip import Position
from lilyflip.arena.sparring import play_game
from lilyflip.coach.commentary.what_if import conclude
from lilyflip.coach.hints.advice import advise_by
from lilyflip.coach.review.judging import judge_by
from lilyflip.coach.review.praise import notice
from lilyflip.coach.scores.search import weigh_moves
from lilyflip.ideas.syllabus import IDEAS, Knowledge
from lilyflip.language import Look, Voice
from lilyflip.rules import Game, Scoring
from support.boards import careless_game
from support.fault_checker import check_judgement, check_notice
from support.ideas import Survey

LESSONS = [lesson for idea in IDEAS.values() for lesson in idea.lessons]
OTHER_NOUNS = {Look.POND: "(?<!poisoned )disc|Black|White", Look.CLASSIC: "pad|flower|Green|Pink"}


def odd_boards(chance):
    for _ in range(30):
        weights = chance.choice((1, 2, 5, 30)), chance.choice((1, 9)), chance.choice((1, 9))
        yield Position.from_string("".join(chance.choices("-XO", weights, k=64)) + chance.choice("XO"))


SOURCES = {
    "careless": lambda chance: careless_game(4 * chance.randrange(99)).positions,
    "victorian": lambda chance: careless_game(4 * chance.randrange(99) + 3).positions,
    "beginners": lambda chance: play_game(("greedy", "tips"), chance).positions,
    "hard": lambda chance: play_game(("hard", "hard"), chance).positions,
    "odd": odd_boards,
}


@pytest.mark.parametrize("source", SOURCES)
@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in (1, 2, 3))])
def test_every_fact_is_true(source, seed):
    chance = Random(f"{source} {seed}")
    positions = [each for each in SOURCES[source](chance) if each.legal_moves()]
    assert positions
    for position in positions[:: 1 if seed else 2]:
        scoring, knows = chance.choice(list(Scoring)), chance.choice((None, [], chance.sample(LESSONS, 8)))
        values, knowledge = weigh_moves(position, scoring), Knowledge.of(knows)
        survey, best, other = Survey(position, values), values[0], chance.choice(values)
        faults = survey.faults(other.move, best.move) if other.score < best.score else ()
        for said in (*survey.merits(best.move), *survey.merits(other.move), *faults):
            survey.check(said)

        advice = advise_by(position, values, knowledge, chance.sample(list(IDEAS), 6))
        survey.checker.check_hint(advice, values)
        judged = judge_by(position, values, other.move, knowledge)
        check_judgement(judged, values, scoring.is_tournament)
        for idea in judged.used:
            for message in notice(judged, idea.lessons, 0):
                check_notice(message, judged, values, idea)

        look, payoff = chance.choice(list(Look)), conclude(Game(position, advice.proof.line), advice.proof)
        sentences = *advice.sentences, advice.nudge, *payoff, *judged.sentences, *judged.better_sentences
        assert not re.search(OTHER_NOUNS[look], Voice(look).say(*sentences))
