"""The edges: who has the last word along one."""

from lilyflip.ideas.parts import proof
from lilyflip.ideas.parts.choices import SOON, Choice, handed_over, playable
from lilyflip.ideas.parts.drawing import area, band
from lilyflip.ideas.parts.geometry import CORNERS, EDGES, bits_of, edge_through
from lilyflip.ideas.parts.goal import GLANCE, MET, Finding, Goal, Squares, looks_for_reply
from lilyflip.ideas.parts.idea import Aim, Fact, Idea, Sign
from lilyflip.ideas.parts.proof import Payoff, Proof
from lilyflip.rules import Position, squares_of


def _recaptures(choice: Choice) -> Squares:
    """The replies that flip a move on an edge."""
    return tuple(each for each in squares_of(choice.replies & EDGES) if choice.move in choice.after.flips(each))


def _captures(choice: Choice) -> bool:
    """The move flips along an edge, and cannot be flipped straight back."""
    return bool(choice.flips & EDGES and not choice.bit & CORNERS and not _recaptures(choice))


def _flipped(choice: Choice, step: Choice) -> Proof:
    return proof.reached(choice, step, Payoff.EDGE, step.flips & EDGES)


def _takes(choice: Choice) -> Fact | None:
    if choice.bit & choice.stable or choice.sequel[:4][-1].after[choice.move] is not choice.player:
        return None
    return Fact("edge", _flipped(choice, choice), squares_of(choice.flips & EDGES))


def _leaves(played: Choice, better: Choice) -> Fact | None:
    if played.move in edge_through(better.move) or played.taking(better.bit, played.player, SOON) or not _takes(better):
        return None
    return Fact("edge", proof.ahead(played, 4).set_in(band(edge_through(better.move), played.player)), case="missed")


def _threats(position: Position) -> list[Choice]:
    """The moves with which the side to move would capture along an edge."""
    choices = (Choice(position, (move,)) for move in squares_of(playable(position) & EDGES & ~CORNERS))
    return list(filter(_captures, choices))


def _at_stake(choice: Choice) -> int:
    """The most discs that a reply can capture along an edge."""
    threats = _threats(choice.after) if choice.own & EDGES and choice.other & EDGES else ()
    return max(((each.flips & EDGES).bit_count() for each in threats), default=0)


def _defends(choice: Choice) -> Fact | None:
    for threat in () if _at_stake(choice) else _threats(handed_over(choice.before)):
        saved = threat.flips & EDGES
        flippable = (bits_of(choice.after.flips(reply)) for reply in squares_of(choice.replies & EDGES))
        if choice.move in edge_through(threat.move) and not any(flips & saved for flips in flippable):
            return Fact("guards-edge", proof.ahead(choice, 2), squares_of(saved))
    return None


def _gives(played: Choice, better: Choice) -> Fact | None:
    answer = played.answer
    if (
        not answer
        or not _captures(answer)
        or any(step.bit == answer.bit and _captures(step) for step in better.turns(played.opponent, SOON))
    ):
        return None
    shown = _flipped(played, answer).set_in(area(answer.flips & EDGES, played.player))
    return Fact("edge", shown, (answer.move,), "taken")


def _goal(choice: Choice, _marked: Squares) -> Finding:
    if not choice.bit & EDGES:
        return Finding("inland", GLANCE)
    if not choice.flips & EDGES:
        return Finding("nothing", 1)
    if replies := _recaptures(choice):
        return Finding("recaptured", looks_for_reply(choice), replies=replies[:1])
    return Finding(MET, looks_for_reply(choice), choice.flips & EDGES)


IDEA = Idea(
    "edge",
    course=2,
    lessons=("edges",),
    signs=(
        Sign("takes-edge", Aim.DISCS, _captures, _takes, _leaves, needs_proof=True),
        Sign("guards-edge", Aim.DISCS, lambda choice: -_at_stake(choice), _defends, _gives),
    ),
    goals={"edge": Goal(_goal)},
)
