"""The long diagonals: whoever has all the discs on one keeps the other side from its corners."""

from lilyflip.ideas.corner import taken
from lilyflip.ideas.parts import proof
from lilyflip.ideas.parts.choices import SOON, Choice, playable
from lilyflip.ideas.parts.drawing import band
from lilyflip.ideas.parts.geometry import FROM_EACH_CORNER, Row, bits_of
from lilyflip.ideas.parts.goal import (
    GLANCE,
    MET,
    UNCLEAR,
    Finding,
    Goal,
    Squares,
    looks_for_replies,
    looks_for_reply,
    spoiling_reply,
)
from lilyflip.ideas.parts.idea import Aim, Fact, Idea, Sight, Sign
from lilyflip.ideas.parts.proof import Payoff
from lilyflip.rules import Color, Position


def holds(position: Position, row: Row, side: Color) -> bool:
    """Whether a side has the X-square of the row's empty first corner, and the other side no disc on the row."""
    return position[row[1]] is side and position[row[0]] is None and not position.bitboard(side.opponent) & bits_of(row)


def newly_held(choice: Choice) -> Row:
    """The diagonal, from its corner, if the move takes hold of one and that keeps the opponent out of the corner."""
    rows = (row for row in FROM_EACH_CORNER if row[1].bit & choice.own and not row[0].bit & choice.replies)
    held = (row for row in rows if holds(choice.after, row, choice.player) and not row[1].bit & choice.flips)
    return next((row for row in held if not holds(choice.before, row, choice.player)), ())


def _takes_hold(choice: Choice) -> Fact | None:
    row = newly_held(choice)
    if choice.taking(row[0].bit, choice.opponent, SOON):
        return None
    return Fact("diagonal", proof.at_once(choice, Payoff.DIAGONAL, row[0].bit | row[-1].bit), row[:1], "held")


def _misses_hold(played: Choice, better: Choice) -> Fact | None:
    if not _takes_hold(better) or played.taking(better.bit, played.player, SOON):
        return None
    if holds(played.after, newly_held(better), played.player):
        return None
    return Fact("diagonal", proof.ahead(played, 4), case="missed_held")


def _cut(choice: Choice) -> Row:
    """The diagonal that the opponent held, from its corner, if the move flips into it but not their X-square."""
    rows = (row for row in FROM_EACH_CORNER if row[1].bit & choice.other and choice.flips & bits_of(row))
    return next((row for row in rows if holds(choice.before, row, choice.opponent)), ())


def _cuts(choice: Choice) -> Fact | None:
    row = _cut(choice)
    won = choice.taking(row[0].bit & ~playable(choice.before), choice.player, SOON)
    if not won or not won.flips & row[1].bit:
        return None
    return Fact("diagonal", taken(choice, won).set_in(band(row, choice.opponent)), row[:1], "cut")


def _misses_cut(played: Choice, better: Choice) -> Fact | None:
    fact = _cuts(better)
    if not fact or played.flips & bits_of(_cut(better)) or played.taking(fact.squares[0].bit, played.player, SOON + 2):
        return None
    return Fact("diagonal", proof.ahead(played, 4).set_in(fact.proof.setting), fact.squares, "missed_cut")


def _holding_goal(choice: Choice, _marked: Squares) -> Finding:
    row = next((each for each in FROM_EACH_CORNER if each[1] is choice.move and not choice.after[each[0]]), None)
    if row is None:
        return Finding("elsewhere", GLANCE)
    if choice.replies & row[0].bit:
        return Finding("given", looks_for_reply(choice), row[0].bit, row[:1])
    if not holds(choice.after, row, choice.player):
        return UNCLEAR
    return Finding(MET, looks_for_reply(choice), row[0].bit)


def _held_diagonal(position: Position) -> Squares:
    """The corner behind the opponent's X-square, and then their discs on the diagonal that they hold."""
    held = [row for row in FROM_EACH_CORNER if holds(position, row, position.turn.opponent)]
    return (held[0][0], *(square for square in held[0] if position[square])) if len(held) == 1 else ()


def _cutting_goal(choice: Choice, marked: Squares) -> Finding:
    prize, cut = marked[0].bit, choice.flips & bits_of(marked)
    if choice.keeps_open(prize):
        return Finding(MET, looks_for_replies(choice), cut) if cut else UNCLEAR
    if not cut:
        return Finding("uncut", 1)
    reply = spoiling_reply(choice, prize)
    case = "taken" if reply == marked[:1] else "answered"
    return Finding(case, looks_for_reply(choice) + 2, replies=reply) if reply else UNCLEAR


IDEA = Idea(
    "diagonal",
    course=3,
    lessons=("diagonals",),
    signs=(
        Sign(
            "holds-diagonal",
            Aim.CORNERS,
            lambda choice: bool(newly_held(choice)),
            _takes_hold,
            _misses_hold,
            Sight.STRIKING,
            needs_proof=True,
        ),
        Sign("cuts-diagonal", Aim.CORNERS, lambda choice: bool(_cut(choice)), _cuts, _misses_cut, needs_proof=True),
    ),
    goals={"holds-diagonal": Goal(_holding_goal), "cuts-diagonal": Goal(_cutting_goal, _held_diagonal)},
    terms=("diagonal-control",),
)
