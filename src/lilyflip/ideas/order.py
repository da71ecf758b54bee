"""Move order: of two moves that you want, play first the one that cannot wait."""

from collections.abc import Mapping

from lilyflip.ideas.parts import proof
from lilyflip.ideas.parts.choices import SOON, Choice, playable
from lilyflip.ideas.parts.goal import MET, Moral
from lilyflip.ideas.parts.idea import Aim, Fact, Idea, Sign
from lilyflip.ideas.parts.proof import Payoff


def _is_urgent(choice: Choice) -> bool:
    """Whether the opponent could play on the same square."""
    return bool(choice.bit & choice.earlier_replies)


def _saved(choice: Choice) -> list[Choice]:
    """The player's later moves of the line that are open now and after any reply, and never to the opponent."""
    spare = playable(choice.before) & ~choice.earlier_replies & ~choice.replies
    return [step for step in choice.turns(choice.player)[1:] if step.bit & spare and choice.keeps_open(step.bit)]


def _snatches(square: int, choice: Choice) -> Choice | None:
    return choice.taking(square, choice.opponent, SOON - 2)


def _comes_first(choice: Choice) -> Fact | None:
    rivals = {other.move: other for other in choice.choices}
    for step in _saved(choice):
        if _snatches(choice.bit, rivals[step.move]):
            return Fact("order", proof.reached(choice, step, Payoff.COUNT, step.flips), (step.move,))
    return None


def _too_soon(played: Choice, better: Choice) -> Fact | None:
    step = _snatches(better.bit & played.replies, played)
    if not step or not any(each.move is played.move for each in _saved(better)):
        return None
    return Fact("order", proof.reached(played, step, Payoff.TAKEN), (better.move,))


def _moral(choice: Choice) -> tuple[str, Mapping[str, object]] | None:
    later = choice.turns(choice.player)[1:]
    if not later or later[0].move not in choice.before.legal_moves():
        return None
    return MET, {"move": choice.move, "second": later[0].move}


IDEA = Idea(
    "order",
    course=3,
    lessons=("move-order",),
    signs=(Sign("urgent", Aim.LAST_MOVES, _is_urgent, _comes_first, _too_soon, needs_proof=True),),
    goals={"order": Moral(_moral)},
)
