"""Follows a game for whoever shows it: who has just passed, what Hop says now, and how far undo goes."""

from lilyflip.coach import commentary
from lilyflip.coach.phrasebook import Look
from lilyflip.rules import Color, Game


def passer(game: Game) -> Color | None:
    """The side that has just had to pass."""
    due = game.positions[-2].turn.opponent if game.moves else game.start.turn
    return None if game.position.turn is due else due


def remark(game: Game, look: Look, hop: Color | None, *, tournament: bool) -> str:
    """How the game ended, who passed, or whose turn it is."""
    if game.is_over:
        return commentary.announce_end(game.position, look, hop, tournament=tournament)
    if passed := passer(game):
        return commentary.announce_pass(game.position, passed, look, hop)
    return commentary.invite(game.position, look, hop)


def last_decision(game: Game, hop: Color | None) -> int | None:
    """The number of moves before the last one that a person made; None if no person has moved."""
    return max((index for index, before in enumerate(game.positions[:-1]) if before.turn is not hop), default=None)
