"""The wedge: a move on an edge between the other side's discs, where it stays put."""

from lilyflip.ideas.corner import taken
from lilyflip.ideas.parts import proof
from lilyflip.ideas.parts.choices import SOON, Choice, playable
from lilyflip.ideas.parts.drawing import band
from lilyflip.ideas.parts.geometry import CORNERS, EDGES, alongside, bits_of, edge_through
from lilyflip.ideas.parts.goal import GLANCE, MET, UNCLEAR, Finding, Goal, Squares
from lilyflip.ideas.parts.idea import Aim, Fact, Idea, Sign
from lilyflip.ideas.parts.proof import Payoff, Proof


def is_wedge(choice: Choice) -> bool:
    """Its two neighbours on the edge are the opponent's, even after the move."""
    ends = alongside(choice.bit) & EDGES
    return bool(choice.bit & EDGES & ~CORNERS) and ends & choice.other == ends


def _is_hemmed_in(choice: Choice) -> bool:
    """The move's whole run along its edge has one of the opponent's discs at each end."""
    if not choice.bit & EDGES & ~CORNERS:
        return False
    row = edge_through(choice.move)
    ways = row[row.index(choice.move) :: -1], row[row.index(choice.move) :]
    ends = (next((square for square in way if not square.bit & choice.own), None) for way in ways)
    return all(end is not None and end.bit & choice.other for end in ends)


def _shown(choice: Choice, step: Choice) -> tuple[Proof, Squares]:
    """As far as the corner, if the wedge wins one."""
    row = edge_through(step.move)
    won = choice.taking((row[0].bit | row[-1].bit) & ~playable(step.before), step.player, 2 * SOON)
    if won and won.flips & bits_of(row):
        return taken(choice, won).set_in(band(row, step.player)), (won.move,)
    return proof.reached(choice, step, Payoff.WEDGE).set_in(band(row, step.player)), ()


def _wedges(choice: Choice) -> Fact | None:
    shown, corner = _shown(choice, choice)
    return Fact("wedge", shown, corner) if corner else None


def _misses(played: Choice, better: Choice) -> Fact | None:
    if played.taking(better.bit, played.player, SOON):
        return None
    return Fact("wedge", proof.ahead(played, 4), case="missed")


def _allowed(choice: Choice) -> Choice | None:
    """The opponent's wedge on the move's own edge, soon after it."""
    steps = (step for step in choice.turns(choice.opponent, SOON) if is_wedge(step))
    return next((step for step in steps if choice.move in edge_through(step.move)), None)


def _allows(played: Choice, better: Choice) -> Fact | None:
    step = _allowed(played)
    if not step or any(each.bit == step.bit and is_wedge(each) for each in better.turns(played.opponent)):
        return None
    shown, corner = _shown(played, step)
    if corner:
        return Fact("wedge", shown, (step.move, *corner), "allowed_corner")
    stays = not any(later.flips & step.bit for later in played.sequel)
    return Fact("wedge", shown, (step.move,), "allowed") if step is played.answer and stays else None


def _goal(choice: Choice, _marked: Squares) -> Finding:
    if not choice.bit & EDGES:
        return Finding("inland", GLANCE)
    ends = alongside(choice.bit) & EDGES
    if is_wedge(choice):
        return Finding(MET, 1.5, ends)
    if _is_hemmed_in(choice) or ends & choice.before.bitboard(choice.opponent) == ends:
        return UNCLEAR
    return Finding("open", 1.5 if ends & choice.before.bitboard(choice.opponent) else 1)


IDEA = Idea(
    "wedge",
    course=3,
    lessons=("wedges",),
    signs=(
        Sign("wedge", Aim.CORNERS, is_wedge, _wedges, _misses, needs_proof=True),
        Sign("wedge-allowed", Aim.CORNERS, lambda choice: not _allowed(choice), None, _allows, reads_line=True),
    ),
    goals={"wedge": Goal(_goal)},
    terms=("wedge",),
)
