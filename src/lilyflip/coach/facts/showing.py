"""The proofs that many facts share. Each follows a move's line as far as one of its steps."""

from lilyflip.coach.board.choices import Choice
from lilyflip.coach.facts.comparison import SOON
from lilyflip.coach.facts.proof import Payoff, Proof


def reached(choice: Choice, step: Choice, payoff: Payoff, squares: int | None = None) -> Proof:
    """What the step does for its player. The squares are by default its own."""
    return Proof(choice.until(step), payoff, step.player, step.move.bit if squares is None else squares)


def replies(choice: Choice, step: Choice | None = None) -> Proof:
    step = step or choice
    if step.after.is_over:
        return ahead(choice)
    return Proof(choice.until(step), Payoff.MOVES, step.opponent, step.replies)


def safe_replies(choice: Choice, step: Choice | None = None) -> Proof:
    step = step or choice
    if not step.replies:
        return replies(choice, step)
    return Proof(choice.until(step), Payoff.SAFE_MOVES, step.opponent, step.safe_replies)


def barred(choice: Choice, squares: int) -> Proof:
    """That the opponent cannot answer on those of the squares that it cannot."""
    squares &= ~choice.replies & ~choice.move.bit
    return Proof((choice.move,), Payoff.BARRED, choice.opponent, squares) if squares else replies(choice)


def ahead(choice: Choice, length: int = SOON) -> Proof:
    """The line alone: to the end of the game if that is near."""
    if len(choice.line) <= 2 * SOON and choice.sequel[-1].after.is_over:
        return Proof(choice.line, Payoff.END, choice.player)
    return Proof(choice.line[:length], Payoff.UNSEEN, choice.player)
