"""Weighs ideas by cause: which difference from the tempting moves accounts for most of their losses."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping
from typing import NamedTuple

from lilyflip.coach.facts.faults import Cause
from lilyflip.coach.facts.kinds import Fault
from lilyflip.coach.facts.syllabus import Idea
from lilyflip.coach.hints.options import Options
from lilyflip.rules import Square

# A loss counts up to this many discs, so that one absurd move does not outweigh the real rivals.
_LOSS_THAT_COUNTS = 8
_SAYS_LITTLE = 0.35
_ABOUT_AS_MUCH = 0.75
_FEW_MOVES = 6
_EASILY_AVOIDED = {Idea.CORNER, Idea.BESIDE_CORNER, Idea.EDGE, Idea.FREE_MOVE, Idea.POISON}


class Lead(NamedTuple):
    """An idea that tells a move from some of its rivals."""

    weight: float
    cause: Cause
    rival: Square
    """The one that shows it best."""
    explained: Collection[Square]
    says_little: bool


def stakes_of(options: Options, move: Square) -> dict[Square, float]:
    """How much it matters to explain each rival: the more it tempts and the more it loses."""
    rivals = options.rivals(move)
    return {rival: appeal * min(options.loss(rival, move) / _LOSS_THAT_COUNTS, 1) for rival, appeal in rivals.items()}


def weightiest(options: Options, move: Square, stakes: Mapping[Square, float], said: Collection[Idea]) -> Lead | None:
    """The idea that best tells the move from its rivals."""
    found: dict[Idea, dict[Square, tuple[float, Cause]]] = defaultdict(dict)
    for rival, stake in stakes.items():
        causes = options.causes(rival, move)
        for cause in causes:
            if cause.idea not in said and rival not in found[cause.idea]:
                share = min(cause.weight / min(options.loss(rival, move), _LOSS_THAT_COUNTS), 1)
                # Where several faults could each account for a whole loss, the weightiest is the likeliest cause.
                found[cause.idea][rival] = stake * share * cause.weight / max(each.weight for each in causes), cause
    leads = []
    for shown in found.values():
        rival = max(shown, key=lambda each: stakes[each])
        cause, total = _commonest(options, move, rival, shown[rival][1]), sum(weight for weight, _ in shown.values())
        # Whoever follows the idea may be led to a rival that has more of it than the move does.
        astray = sum(
            stakes[other] for other in stakes if other not in shown and any(cause.finder(options.compare(move, other)))
        )
        # A fault that an equally good move has too is not what costs the discs.
        if any(any(cause.finder(options.compare(other, move))) for other in options.equals(move)):
            astray += total / 2
        says_little = _says_little(cause, options, move, rival)
        total *= _SAYS_LITTLE if says_little else 1
        leads.append(Lead(total * total / (total + 2 * astray), cause, rival, shown, says_little))
    return max(leads, key=lambda lead: lead.weight, default=None)


def _commonest(options: Options, move: Square, rival: Square, first: Cause) -> Cause:
    """Of a rival's faults of one idea that weigh about as much, the one that most other rivals have too."""
    finders = Counter(cause.finder for other in options.rivals(move) for cause in options.causes(other, move))
    alike = (
        cause
        for cause in options.causes(rival, move)
        if cause.idea is first.idea and cause.weight >= _ABOUT_AS_MUCH * first.weight
    )
    return max(alike, key=lambda cause: finders[cause.finder])


def _says_little(cause: Cause, options: Options, move: Square, rival: Square) -> bool:
    """Whether avoiding a fault says little for a move: most moves avoid it, or it is only a count of many moves."""
    fault = cause.flaw.fact
    if fault.kind in (Fault.MANY_REPLIES, Fault.FEWER_CHOICES):
        return min(fault.count, fault.instead or 0) > _FEW_MOVES
    is_hidden = (fault.kind, fault.case) == (Fault.GIVES_CORNER, "now") and not options.choices[
        rival
    ].empty_corner_beside
    if cause.idea not in _EASILY_AVOIDED or is_hidden:
        return False
    others = [other for other in options.values if other is not move]
    return 2 * sum(any(cause.finder(options.compare(other, move))) for other in others) <= len(others)
