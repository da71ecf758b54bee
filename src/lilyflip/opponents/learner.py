"""What a learner would be tempted to play, from the signs that their courses have taught them to see."""

from collections.abc import Iterable
from math import exp
from pathlib import Path

from lilyflip.ideas.parts.idea import Sign
from lilyflip.ideas.parts.readings import Readings, fitted
from lilyflip.ideas.syllabus import SIGNS
from lilyflip.rules import Square

SHIPPED = Path(__file__).with_name("learners.json")


def signs_seen(course: int) -> list[Sign]:
    """Those that need no search."""
    taught = (sign for sign, idea in SIGNS.items() if idea.course <= course)
    return [sign for sign in taught if not sign.reads_line]


def appeal(readings: Readings, course: int, signs: Iterable[Sign]) -> dict[Square, float]:
    """The log odds of each legal move, for a learner in a course who sees these signs."""
    weights = fitted(SHIPPED, str(course), readings.stage)
    seen = [(sign, weights[sign.name]) for sign in signs if sign.name in weights]
    return {move: sum(weight * readings.size(sign, move) for sign, weight in seen) for move in readings.choices}


def temptation(readings: Readings, course: int) -> dict[Square, float]:
    """How likely a learner in a course is to play each legal move."""
    odds = {move: exp(each) for move, each in appeal(readings, course, signs_seen(course)).items()}
    total = sum(odds.values())
    return {move: each / total for move, each in odds.items()}
