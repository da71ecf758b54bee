"""Hop the coach: facts about moves, hints, and every sentence that he says."""

from lilyflip.coach.facts import Kind
from lilyflip.coach.hints import Hint, hint
from lilyflip.coach.phrasebook import Look
from lilyflip.coach.wording import Reason

__all__ = ["Hint", "Kind", "Look", "Reason", "hint"]
