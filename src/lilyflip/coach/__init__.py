"""Hop the coach: facts about moves, hints, and every sentence that he says."""

from lilyflip.coach.phrasebook import Look

__all__ = ["Look"]
