"""Tells a move as something that only might happen."""

from lilyflip.coach.commentary.turns import passer
from lilyflip.coach.messages import Sentences, about
from lilyflip.ideas.parts.proof import Payoff, Proof
from lilyflip.rules import Game, Scoring, squares_of
from lilyflip.rules.corners import CORNER_SQUARES


def suppose(game: Game, scoring: Scoring, *, first: bool) -> Sentences:
    """The game's last move, as the first of a line or a later one, and any pass or end that it brings."""
    before, move = game.positions[-2], game.moves[-1]
    flips = len(before.flips(move))
    effect = "corner" if move in CORNER_SQUARES else "flips" if flips else "placed"
    played = about(before, "what_if.first" if first else "what_if.then", square=move, effect=effect, count=flips)
    if game.is_over:
        low, high = sorted(game.score(scoring.is_tournament))
        return played, about(before, "what_if.won" if game.winner else "what_if.draw", game.winner, high=high, low=low)
    if passed := passer(game):
        return played, about(before, "what_if.passed", passed)
    return (played,)


def conclude(game: Game, proof: Proof) -> Sentences:
    """What has come of a proof's line, which has just been played. The end of a game speaks for itself."""
    if game.is_over and proof.payoff in (Payoff.END, Payoff.UNSEEN):
        return ()
    squares = squares_of(proof.squares)
    return (about(game.position, f"what_if.so.{proof.payoff}", proof.side, squares=squares, count=len(squares)),)
