"""Whose turn it is, what was played, who passed, and how the game ended."""

from lilyflip.coach.messages import Sentences, about
from lilyflip.language import Message
from lilyflip.rules import Color, Ending, Game, Position, Result, Scoring, Square

_STARTING_DISCS = 4


def passer(game: Game) -> Color | None:
    """The side that has just had to pass."""
    due = game.positions[-2].turn.opponent if game.moves else game.start.turn
    return None if game.position.turn is due else due


def remark(game: Game, scoring: Scoring) -> Sentences:
    """What Hop says now."""
    if game.is_over:
        return announce_end(game.position, scoring)
    passed = passer(game)
    return (announce_pass(game.position, passed) if passed else invite(game),)


def invite(game: Game) -> Message:
    """Whose turn it is in an unfinished game, with a greeting before the first move."""
    position = game.position
    if position.empties == 64:
        moment = "first_placing"
    elif position.is_placing:
        moment = "placing"
    elif position == Position.start() and not game.moves:
        moment = "greeting"
    elif 64 - position.empties == _STARTING_DISCS:
        moment = "first_flip"
    else:
        moment = "turn"
    return about(position, f"play.{moment}")


def announce_move(position: Position, square: Square) -> Message:
    """Who played where and what flipped. `position` is the one before the move."""
    flips = position.flips(square)
    return about(position, "play.moved" if flips else "play.placed", square=square, flips=flips, count=len(flips))


def announce_pass(position: Position, side: Color) -> Message:
    """That a side has no move. `position` may be the one before the pass or after it."""
    return about(position, "play.passed", side)


def announce_end(position: Position, scoring: Scoring) -> Sentences:
    """How a finished game ended, who won, and the score."""
    winner = position.winner
    low, high = sorted(position.score(scoring.is_tournament))
    if not position.empties:
        how = "full"
    elif winner is not None and not position.count(winner.opponent):
        how = "wipeout"
    else:
        how = "blocked"
    sentences = (
        about(position, f"end.{how}", winner),
        about(position, "end.won" if winner else "end.draw", winner, high=high, low=low),
    )
    if not (scoring.is_tournament and position.empties):
        return sentences
    return *sentences, Message("end.empties.to_winner" if winner else "end.empties.shared", count=position.empties)


def stoppage_of(game: Game) -> Result | None:
    """The recorded result, if it has a winner and the board did not decide that."""
    result = game.result
    return result if result and result.winner and (result.ending.is_off_the_board or not game.is_over) else None


def announce_stoppage(position: Position, loser: Color, ending: Ending) -> Message:
    """How a game was lost off the board."""
    how = ending if ending in (Ending.TIME, Ending.RESIGNATION) else "stopped"
    return about(position, f"end.{how}", loser)
