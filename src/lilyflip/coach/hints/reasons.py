"""Picks a move's reasons by cause: the differences from the tempting moves that account for most of their losses."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from typing import NamedTuple

from lilyflip.coach.board.choices import Choice
from lilyflip.coach.facts import circumstances
from lilyflip.coach.facts.cautions import reassurance
from lilyflip.coach.facts.faults import Cause
from lilyflip.coach.facts.ideas.corners import corner
from lilyflip.coach.facts.ideas.mobility import forces_pass
from lilyflip.coach.facts.kinds import Fact, Kind
from lilyflip.coach.facts.merits import concrete
from lilyflip.coach.facts.proof import Proof
from lilyflip.coach.facts.syllabus import Idea
from lilyflip.coach.hints.options import Options
from lilyflip.language import Message
from lilyflip.rules import Position, Square

# A loss counts up to this many discs, so that one absurd move does not outweigh the real rivals.
_LOSS_THAT_COUNTS = 12
# A second reason must account for this share of what the first does.
_WORTH_ADDING = 0.25
_IDEAS_OF_MERITS: dict[str, Idea] = {
    Kind.CORNER: Idea.CORNER,
    Kind.FORCES_PASS: Idea.PASS,
    Kind.TRADE: Idea.TRADE,
    Kind.UNBALANCED_EDGE: Idea.UNBALANCED_EDGE,
    Kind.STONER_TRAP: Idea.STONER_TRAP,
    Kind.DIAGONAL: Idea.DIAGONAL,
    Kind.SAFE_BESIDE: Idea.SAFE_DISCS,
}


class Point(NamedTuple):
    """One sentence in a move's favour: a fact about the move itself, or a fault of a rival that it avoids."""

    kind: Kind
    fact: Fact
    proof: Proof | None
    idea: Idea | None
    rival: Square | None = None

    @staticmethod
    def of(fact: Fact) -> "Point":
        return Point(Kind(fact.kind), fact, fact.proof, _IDEAS_OF_MERITS.get(fact.kind))

    @property
    def squares(self) -> tuple[Square, ...]:
        return self.fact.squares if self.rival is None else (self.rival,)

    @property
    def value(self) -> int | None:
        """The number behind the point. Against a rival, that is the move's own."""
        return self.fact.value if self.rival is None else self.fact.instead

    def message(self, position: Position, *, again: bool = False) -> Message:
        return self.fact.message("hint" if self.rival is None else "avoided", position, self.rival, again=again)


def explain(options: Options, move: Square) -> list[Point]:
    """The one or two points most worth making about a good move."""
    choice, value = options.choices[move], options.values[move]
    ending, behind = circumstances.solved(choice, value), circumstances.behind(choice, value)
    if ending and choice.after.is_over:
        return [*map(Point.of, filter(None, [circumstances.only_move(choice) or corner(choice), ending]))]
    if forced := circumstances.only_move(choice):
        also = ending or reassurance(choice) or corner(choice) or forces_pass(choice) or behind
        return [*map(Point.of, filter(None, [forced, also]))]
    if opening := circumstances.placing(choice) or circumstances.first_move(choice):
        return [Point.of(opening)]
    points = _reasons(options, move)
    if ending:
        return [points[0], Point.of(ending)]
    excuse = reassurance(choice)
    if excuse and all(point.fact != excuse for point in points):
        # A first reason that is itself an excuse needs no other.
        if points[0].fact.kind in (Kind.UNBALANCED_EDGE, Kind.STONER_TRAP, Kind.TRADE, Kind.DIAGONAL):
            return points
        return [points[0], Point.of(excuse)]
    return [points[0], Point.of(behind)] if behind and not excuse else points


def point_against(cause: Cause, choice: Choice, rival: Square, *, contrast: bool = False) -> Point:
    """That a move avoids a rival's fault. Unless `contrast` is asked for, a merit says so where there is one."""
    flaw, teaching = cause.flaw, cause.teaching
    merits = () if contrast else (concrete(merit, choice) for merit in teaching.merits)
    if merit := flaw.merit or next((each for each in merits if each and _speaks_for(each, cause)), None):
        return Point(Kind(merit.kind), merit, merit.proof or flaw.cure, cause.idea)
    return Point(teaching.kind, flaw.fact, flaw.cure, cause.idea, rival)


def _speaks_for(merit: Fact, cause: Cause) -> bool:
    """Whether a merit is the opposite of this very fault, and comes true in the move's line."""
    fault = cause.flaw.fact
    if merit.kind is Kind.GUARDS_CORNER:
        return fault.case == "now"
    if merit.kind is Kind.PARITY:
        return merit.proof is not None and len(merit.squares) > 1
    return merit.kind is not Kind.SAFE_EDGE or fault.case == "taken"


def _reasons(options: Options, move: Square) -> list[Point]:
    choice, rivals = options.choices[move], options.rivals(move)
    losses = {rival: min(options.loss(rival, move), _LOSS_THAT_COUNTS) for rival in rivals}
    points, least = [], 0.0
    if taken := corner(choice):
        points.append(Point.of(taken))
        losses = _left_over(options, move, losses, Idea.CORNER)
        least = _WORTH_ADDING * _LOSS_THAT_COUNTS * sum(rivals.values())
    while len(points) < 2 and (found := _weightiest(options, move, losses, {point.idea for point in points})):
        weight, cause, rival = found
        if weight < least:
            break
        points.append(point_against(cause, choice, rival, contrast=bool(points)))
        losses, least = _left_over(options, move, losses, cause.idea), _WORTH_ADDING * weight
    if points:
        return points
    excuse = reassurance(choice)
    if excuse and excuse.proof:
        return [Point.of(excuse)]
    return [Point.of(circumstances.lookahead(choice) if rivals else Fact(Kind.EQUAL))]


def _weightiest(
    options: Options, move: Square, losses: Mapping[Square, float], said: Collection[Idea | None]
) -> tuple[float, Cause, Square] | None:
    """The idea that accounts for most of the rivals' losses, with the rival that shows it best."""
    found: dict[Idea, dict[Square, tuple[float, Cause]]] = defaultdict(dict)
    for rival, appeal in options.rivals(move).items():
        causes = options.causes(rival, move)
        for cause in causes:
            if cause.idea not in said and rival not in found[cause.idea]:
                # Where several faults could each account for a whole loss, the weightiest is the likeliest cause.
                share = min(cause.discs, losses[rival]) * cause.discs / causes[0].discs
                found[cause.idea][rival] = appeal * share, cause
    if not found:
        return None
    shown = max(found.values(), key=lambda each: sum(weight for weight, _ in each.values()))
    rival = max(shown, key=lambda each: shown[each][0])
    total = sum(weight for weight, _ in shown.values())
    return (total, shown[rival][1], rival) if total else None


def _left_over(options: Options, move: Square, losses: Mapping[Square, float], idea: Idea) -> dict[Square, float]:
    """The losses that an idea leaves unexplained."""
    return {
        rival: max(loss - max((each.discs for each in options.causes(rival, move) if each.idea is idea), default=0), 0)
        for rival, loss in losses.items()
    }
