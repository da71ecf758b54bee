"""Says why the better move is better: that it avoids the fault, and whatever else sets it apart."""

from lilyflip.coach.facts import circumstances
from lilyflip.coach.facts.cautions import reassurance
from lilyflip.coach.facts.faults import Cause
from lilyflip.coach.facts.ideas.corners import corner
from lilyflip.coach.facts.ideas.frontier import opens_little
from lilyflip.coach.facts.syllabus import Idea, kindred
from lilyflip.coach.hints.options import Options
from lilyflip.coach.hints.reasons import Point, point_against
from lilyflip.rules import Square

# A second cause is named if it weighs this share of the first, which does not account for the whole loss.
_WORTH_ADDING = 0.4


def explain_alternative(options: Options, played: Square, move: Square) -> list[Point]:
    """Two points at most."""
    better, causes = options.choices[move], options.causes(played, move)
    points = [point_against(cause, played) for cause in _main(causes, options.loss(played, move))]
    if (taken := corner(better)) and not (points and corner(options.choices[played])):
        return [Point.of(taken), *(point for point in points[:1] if point.idea not in kindred(Idea.CORNER))]
    quieter = opens_little(better) if better.noise < options.choices[played].noise else None
    points = points or [Point.of(quieter or circumstances.lookahead(better))]
    excuse = reassurance(better)
    if not excuse or any(point.fact == excuse or point.fact.squares == excuse.squares for point in points):
        return points
    # A bare warning would pull against a reason about corners, and says nothing if the played move needs it too.
    about_corners = points[0].idea in (Idea.CORNER, Idea.BESIDE_CORNER)
    if not excuse.proof and (about_corners or reassurance(options.choices[played])):
        return points
    return [points[0], Point.of(excuse)]


def _main(causes: list[Cause], loss: float) -> list[Cause]:
    if not causes or causes[0].discs >= 2 * loss:
        return causes[:1]
    first = causes[0]
    others = (
        each
        for each in causes
        if not each.is_symptom and each.idea not in kindred(first.idea) and each.weight >= _WORTH_ADDING * first.weight
    )
    return [first, *list(others)[:1]]
