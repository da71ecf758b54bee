"""The ideas on which an ending can turn. Each is read off the winning move and the rest of the solution."""

from collections.abc import Callable

from lilyflip.coach.board.choices import Choice
from lilyflip.coach.board.geometry import CORNERS
from lilyflip.coach.facts.ideas import corners, endings
from lilyflip.coach.messages import about
from lilyflip.language import Message
from lilyflip.puzzles.themes import Theme
from lilyflip.rules import Color


def _parity(choice: Choice) -> Message | None:
    fact = endings.parity(choice)
    return about(choice.before, "goals.parity.met", move=choice.move, count=fact.count) if fact else None


def _swindle(choice: Choice) -> Message | None:
    fact = endings.swindle(choice)
    return about(choice.before, "goals.swindle.met", squares=fact.squares) if fact else None


def _trade(choice: Choice) -> Message | None:
    fact = corners.trade(choice)
    if not fact or not choice.replies & ~choice.earlier_replies & CORNERS & fact.squares[0].bit:
        return None
    # What could have been had anyway is no return for a corner.
    if fact.squares[1] in choice.before.legal_moves():
        return None
    is_played = choice.taking(fact.squares[0].bit, choice.opponent) and choice.taking(
        fact.squares[1].bit, choice.player
    )
    return about(choice.before, f"goals.trade.{fact.case}", squares=fact.squares) if is_played else None


def _order(choice: Choice) -> Message | None:
    later = choice.turns(choice.player)[1:]
    if not later or later[0].move not in choice.before.legal_moves():
        return None
    return about(choice.before, "goals.order.met", move=choice.move, second=later[0].move)


def flipped_by(choice: Choice, side: Color) -> int:
    """Over the whole of a line."""
    return sum(step.flips.bit_count() for step in choice.turns(side))


def _counting(choice: Choice) -> Message | None:
    if not choice.sequel[-1].after.is_over:
        return None
    count, back = flipped_by(choice, choice.player), flipped_by(choice, choice.opponent)
    return about(choice.before, "goals.counting.met", count=count, back=back)


MORALS: dict[Theme, Callable[[Choice], Message | None]] = {
    Theme.COUNTING: _counting,
    Theme.PARITY: _parity,
    Theme.TRADE: _trade,
    Theme.ORDER: _order,
    Theme.SWINDLE: _swindle,
}
"""What Hop says of a solution that shows the theme's idea. Of one that does not, he has nothing to say."""
