"""Picks a move's one or two reasons: its weightiest ideas, what excuses it, and how the game ends."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from lilyflip.coach.facts import circumstances
from lilyflip.coach.facts.cautions import reassurance
from lilyflip.coach.facts.faults import Cause
from lilyflip.coach.facts.ideas.corners import corner
from lilyflip.coach.facts.ideas.frontier import one_flip, opens_little
from lilyflip.coach.facts.ideas.mobility import few_flips, forces_pass
from lilyflip.coach.facts.ideas.safe_discs import safe_beside
from lilyflip.coach.facts.kinds import Fact, Fault, Kind
from lilyflip.coach.facts.merits import concrete
from lilyflip.coach.facts.proof import Proof
from lilyflip.coach.facts.syllabus import Idea, kindred
from lilyflip.coach.hints.options import Options
from lilyflip.coach.hints.weighing import stakes_of, weightiest
from lilyflip.language import Message
from lilyflip.rules import Position, Square

# A second reason must account for this share of what the first does.
_WORTH_ADDING = 0.35
_INDIRECT = {Fault.BESIDE_CORNER, Fault.CENTRE, Fault.FEWER_CHOICES, Fault.FREE_MOVE}
_ABOUT_OPENING_UP = {Idea.FRONTIER, Idea.TEMPO}
_IDEAS_OF_MERITS: dict[str, Idea] = {
    Kind.CORNER: Idea.CORNER,
    Kind.FORCES_PASS: Idea.PASS,
    Kind.OPENS_LITTLE: Idea.FRONTIER,
    Kind.FEW_FLIPS: Idea.MOBILITY,
    Kind.ONE_FLIP: Idea.CENTRE,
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
    points, excuse = _reasons(options, move), reassurance(choice)
    nearest = options.choices[next(iter(options.rivals(move)), move)]
    if ending and nearest is choice and not corner(choice):
        return [points[0], Point.of(ending)]
    if excuse and (allowance := Point.of(excuse)).idea:
        others = [point for point in points if point.idea and point.idea not in kindred(allowance.idea)]
        # A move that looks wrong needs first the idea that makes it right, unless its rival has that too.
        shared = nearest is not choice and (other := reassurance(nearest)) and other.kind is excuse.kind
        points = [*others[:1], allowance] if shared else [allowance, *others]
    elif excuse:
        points = [points[0], Point.of(excuse)]
    elif behind:
        points = [points[0], Point.of(behind)]
    if not ending:
        return points[:2]
    # There is room for one reason, and a corner is none if the rival gets it too.
    is_no_reason = corner(choice) and points[1:] and nearest.taking(move.bit, choice.player)
    return [points[1 if is_no_reason else 0], Point.of(ending)]


def point_against(cause: Cause, rival: Square, merits: Iterable[Fact] = ()) -> Point:
    """That a move avoids a rival's fault, unless it has a merit that is the very opposite of the fault."""
    flaw = cause.flaw
    if merit := flaw.merit or next((each for each in merits if _speaks_for(each, cause)), None):
        return Point(Kind(merit.kind), merit, merit.proof or flaw.cure, cause.idea)
    return Point(cause.teaching.kind, flaw.fact, flaw.cure, cause.idea, rival)


def _speaks_for(merit: Fact, cause: Cause) -> bool:
    """Whether a merit is the opposite of this very fault, and comes true in the move's line."""
    fault = cause.flaw.fact
    if merit.kind is Kind.GUARDS_CORNER:
        return fault.case == "now"
    if merit.kind is Kind.PARITY:
        return merit.proof is not None and (len(merit.squares) > 1 or merit.squares == fault.squares)
    return merit.kind is not Kind.SAFE_EDGE or fault.case == "taken"


def _merits(options: Options, move: Square, cause: Cause) -> Iterator[Fact]:
    """The merits that could stand for a cause: those that set the move apart, and that no rival shares."""
    bad = [options.choices[rival] for rival in options.rivals(move)]
    for merit in cause.teaching.merits:
        fact = concrete(merit, options.choices[move])
        warns_off_good = fact and fact.kind is Kind.KEEPS_CLEAR and set(fact.squares) & set(options.equals(move))
        if fact and not warns_off_good and not any(map(merit, bad)):
            yield fact


def _reasons(options: Options, move: Square) -> list[Point]:
    choice, rivals = options.choices[move], options.rivals(move)
    stakes = stakes_of(options, move)
    points, said, least, is_narrow = [], set[Idea](), 0.0, True
    if taken := corner(choice):
        points, said, least = [Point.of(taken)], kindred(Idea.CORNER), _WORTH_ADDING * sum(stakes.values()) / 2
    elif rivals and not options.exact and (grown := _grows_safe_row(options, move)):
        points, said, least = [Point.of(grown)], kindred(Idea.SAFE_DISCS), _WORTH_ADDING * sum(stakes.values()) / 2
    while len(points) < 2 and (lead := weightiest(options, move, stakes, said)):
        if lead.weight < least or (points and (lead.cause.is_symptom or lead.says_little)):
            break
        # Most of the rivals may share a reason, and then the move needs one of its own too.
        is_narrow = is_narrow and (2 * len(lead.explained) <= len(rivals) or _is_indirect(lead.cause))
        points.append(point_against(lead.cause, lead.rival, _merits(options, move, lead.cause)))
        said, least = said | kindred(lead.cause.idea), _WORTH_ADDING * lead.weight
    if is_narrow and not taken and not said & _ABOUT_OPENING_UP and (quiet := _lightness(options, move)):
        points = [point for point in points if point.idea is not Point.of(quiet).idea]
        is_aside = not points or (points[0].rival and not options.exact)
        points = [Point.of(quiet), *points] if is_aside else [*points, Point.of(quiet)]
    if points or rivals:
        return points or [Point.of(circumstances.lookahead(choice))]
    return [Point.of(forces_pass(choice) or safe_beside(choice) or Fact(Kind.EQUAL))]


def _lightness(options: Options, move: Square) -> Fact | None:
    """That the move opens up little or flips few, if most of its rivals do more."""
    choice, rivals = options.choices[move], [options.choices[rival] for rival in options.rivals(move)]
    if 2 * sum(rival.noise > choice.noise for rival in rivals) > len(rivals) and (fact := opens_little(choice)):
        return fact
    if 2 * sum(one_flip(rival) is None for rival in rivals) >= len(rivals) > 0 and (fact := one_flip(choice)):
        return fact
    flips_more = sum(rival.flips.bit_count() > choice.flips.bit_count() for rival in rivals)
    return few_flips(choice) if 2 * flips_more > len(rivals) else None


def _grows_safe_row(options: Options, move: Square) -> Fact | None:
    if any(safe_beside(options.choices[rival]) for rival in options.rivals(move)):
        return None
    return safe_beside(options.choices[move])


def _is_indirect(cause: Cause) -> bool:
    """Whether avoiding the fault leaves unsaid what the move itself does."""
    return cause.is_symptom or cause.flaw.fact.kind in _INDIRECT
