"""Hop the coach: facts about moves, hints, reviews, and every sentence that he says."""

from lilyflip.coach.facts import Fault, Kind
from lilyflip.coach.hints import Hint, hint
from lilyflip.coach.judging import MoveReview, judge_move, warning
from lilyflip.coach.phrasebook import Look
from lilyflip.coach.praise import Praise
from lilyflip.coach.reviews import Review, review, review_moves, summarise
from lilyflip.coach.verdicts import Verdict
from lilyflip.coach.wording import Reason

__all__ = [
    "Fault",
    "Hint",
    "Kind",
    "Look",
    "MoveReview",
    "Praise",
    "Reason",
    "Review",
    "Verdict",
    "hint",
    "judge_move",
    "review",
    "review_moves",
    "summarise",
    "warning",
]
