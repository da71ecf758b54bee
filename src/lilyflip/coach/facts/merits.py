"""The merits that can be read off one move, with no search."""

from lilyflip.coach.board.choices import Choice
from lilyflip.coach.facts.comparison import Merit
from lilyflip.coach.facts.ideas import corners, endings, mobility, safe_discs
from lilyflip.coach.facts.kinds import Fact, Kind

_IN_AN_ENDING: tuple[Merit, ...] = (
    corners.corner,
    corners.wins_corner,
    mobility.forces_pass,
    corners.guards_corner,
    safe_discs.stable,
    mobility.fewest_replies,
    endings.parity,
)


def concrete(merit: Merit, choice: Choice) -> Fact | None:
    """A merit's fact, if it sets the move apart: if it holds for at most half of the legal moves."""
    fact = merit(choice)
    return (
        fact if fact and 2 * sum(merit(other) is not None for other in choice.choices) <= len(choice.choices) else None
    )


def ending_merit(choice: Choice) -> Fact | None:
    """The plainest thing to say for the winning move of a puzzle. A corner is always worth a mention."""
    facts = filter(None, (concrete(merit, choice) for merit in _IN_AN_ENDING))
    # An odd region's last move can still go to the opponent.
    return corners.corner(choice) or next((fact for fact in facts if fact.kind is not Kind.PARITY or fact.proof), None)
