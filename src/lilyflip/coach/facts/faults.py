"""Weighs what is wrong with a move: every fault that a better move avoids, and how many discs each explains."""

import math
from collections.abc import Callable, Iterator
from typing import NamedTuple

from lilyflip.coach.facts import showing
from lilyflip.coach.facts.comparison import Comparison, Flaw, Merit
from lilyflip.coach.facts.ideas import access, corners, diagonals, edges, endings, frontier, mobility, safe_discs
from lilyflip.coach.facts.kinds import Fact, Fault, Kind
from lilyflip.coach.facts.syllabus import Idea

Finder = Callable[[Comparison], Iterator[Flaw]]
FINDERS: tuple[Finder, ...] = (
    *(corners.gives_corner, corners.loses_corner, corners.misses_corner, corners.beside_corner),
    *(corners.flips_x_square, corners.loses_way_to_corner, corners.misses_trade),
    *(mobility.misses_pass, mobility.runs_out, mobility.many_replies, mobility.fewer_choices),
    *(mobility.loses_mobility, mobility.tempo, mobility.squeeze, mobility.spends_free_move),
    *(access.leaves_shared_square, access.gives_access, access.loses_access, access.poison),
    *(frontier.opens_frontier, frontier.flips_outside, frontier.wall),
    *(frontier.leaves_centre, frontier.stays_whole, frontier.lines_up),
    *(safe_discs.gives_safe_discs, safe_discs.misses_safe_discs, safe_discs.misses_safe_beside),
    *(edges.wedges, edges.unbalanced_edge, edges.loses_edge, edges.gives_edge),
    *(diagonals.diagonals, diagonals.stoner_traps),
    *(endings.wipeout, endings.swindles, endings.gives_last_move, endings.loses_last_move),
    *(endings.wrong_order, endings.miscounts),
)


class Teaching(NamedTuple):
    idea: Idea
    discs: float
    """What a fault of size 1 is taken to cost: about what benchmarks/ideas.py measures, and more for a rare tactic."""
    kind: Kind = Kind.CONTRAST
    """The reason that a hint gives when a tempting move has the fault."""
    merits: tuple[Merit, ...] = ()
    """Other ways to give that reason, where one of them sets the hinted move apart."""


TEACHINGS = {
    Fault.WIPEOUT: Teaching(Idea.WIPEOUT, 128),
    Fault.GIVES_CORNER: Teaching(Idea.CORNER, 16, merits=(corners.guards_corner,)),
    Fault.DROPS_CORNER: Teaching(Idea.CORNER, 15),
    Fault.LOSES_CORNER: Teaching(Idea.CORNER, 4),
    Fault.MISSES_CORNER: Teaching(Idea.CORNER, 14),
    Fault.BESIDE_CORNER: Teaching(Idea.BESIDE_CORNER, 9, merits=(corners.keeps_clear,)),
    Fault.X_SQUARE: Teaching(Idea.BESIDE_CORNER, 17),
    Fault.TRADE: Teaching(Idea.TRADE, 7),
    Fault.MISSES_PASS: Teaching(Idea.PASS, 11),
    Fault.RUNS_OUT: Teaching(Idea.MOBILITY, 10, merits=(mobility.most_choices,)),
    Fault.MANY_REPLIES: Teaching(Idea.MOBILITY, 1.5, merits=(mobility.fewest_replies, mobility.few_flips)),
    Fault.FEWER_CHOICES: Teaching(Idea.MOBILITY, 1.6),
    Fault.LOSES_MOBILITY: Teaching(Idea.MOBILITY, 2),
    Fault.SQUEEZE: Teaching(Idea.MOBILITY, 8, Kind.SQUEEZE),
    Fault.TEMPO: Teaching(Idea.TEMPO, 1.5, Kind.TEMPO),
    Fault.FREE_MOVE: Teaching(Idea.FREE_MOVE, 4, Kind.FREE_MOVE),
    Fault.ACCESS: Teaching(Idea.ACCESS, 4.7, Kind.ACCESS),
    Fault.POISON: Teaching(Idea.POISON, 3.5, Kind.POISON),
    Fault.OPENS_FRONTIER: Teaching(Idea.FRONTIER, 1.8, merits=(frontier.quiet,)),
    Fault.FLIPS_OUTSIDE: Teaching(Idea.FRONTIER, 2.4, Kind.INSIDE),
    Fault.WALL: Teaching(Idea.WALL, 3, Kind.WALL),
    Fault.CENTRE: Teaching(Idea.CENTRE, 2.8, Kind.CENTRE),
    Fault.GIVES_SAFE_DISCS: Teaching(Idea.SAFE_DISCS, 1.9),
    Fault.MISSES_SAFE_DISCS: Teaching(Idea.SAFE_DISCS, 2),
    Fault.SAFE_BESIDE: Teaching(Idea.SAFE_DISCS, 6),
    Fault.EDGE: Teaching(Idea.EDGE, 1.3, Kind.EDGE, (edges.safe_edge,)),
    Fault.WEDGE: Teaching(Idea.WEDGE, 11, Kind.WEDGE),
    Fault.UNBALANCED_EDGE: Teaching(Idea.UNBALANCED_EDGE, 14),
    Fault.DIAGONAL: Teaching(Idea.DIAGONAL, 10, Kind.DIAGONAL),
    Fault.STONER_TRAP: Teaching(Idea.STONER_TRAP, 20, Kind.STONER_TRAP),
    Fault.GIVES_LAST_MOVE: Teaching(Idea.PARITY, 8, Kind.LAST_MOVE, (endings.parity,)),
    Fault.LAST_MOVE: Teaching(Idea.PARITY, 7.5, Kind.LAST_MOVE, (endings.parity,)),
    Fault.SWINDLE: Teaching(Idea.SWINDLE, 10, Kind.SWINDLE),
    Fault.ORDER: Teaching(Idea.ORDER, 6, Kind.ORDER),
    Fault.COUNTING: Teaching(Idea.COUNTING, 2, Kind.COUNTING),
}

_ABOUT_MOVES = {Idea.MOBILITY, Idea.TEMPO, Idea.POISON, Idea.FRONTIER, Idea.WALL}
_NOT_BORNE_OUT = 0.5
# With fewer empties than this, having moves matters less and less beside counting.
_MOVES_MATTER_FROM = 16
_COUNT_THEM = 2
# These show only further along the lines, so what can be seen on the board now is the better reason.
SYMPTOMS = {Fault.LOSES_CORNER, Fault.LOSES_MOBILITY}
_AFTER_CAUSES = 0.2
# A fault that explains less than this many discs, and less than this share of the loss, is beside the point.
_ENOUGH_DISCS = 2
_ENOUGH_SHARE = 0.15


class Cause(NamedTuple):
    flaw: Flaw
    discs: float
    """How much of the loss it may explain."""
    finder: Finder

    @property
    def is_symptom(self) -> bool:
        return self.flaw.fact.kind in SYMPTOMS

    @property
    def weight(self) -> float:
        return self.discs * (_AFTER_CAUSES if self.is_symptom else 1)

    @property
    def teaching(self) -> Teaching:
        return TEACHINGS[Fault(self.flaw.fact.kind)]

    @property
    def idea(self) -> Idea:
        return self.teaching.idea


def find_causes(moves: Comparison, loss: float) -> list[Cause]:
    """The faults that could account for a loss, the weightiest first."""
    causes = [Cause(flaw, _discs(moves, flaw), finder) for finder in FINDERS for flaw in finder(moves)]
    least = min(_ENOUGH_DISCS, max(_ENOUGH_SHARE * loss, 1))
    causes = [cause for cause in causes if cause.discs >= least]
    # A small difference on the board cannot be why a game is thrown away, so then what the lines show comes first.
    is_slight = max((cause.discs for cause in causes if not cause.is_symptom), default=0) < _ENOUGH_SHARE * loss
    return sorted(causes, key=lambda cause: -(cause.discs if is_slight else cause.weight))


def unexplained(moves: Comparison) -> Fact:
    """An honest "look at this line", for when no idea accounts for a loss."""
    played, answer = moves.played, moves.answer
    if early := corners.early_corner(moves):
        return early
    proof = showing.ahead(played)
    if answer and not answer.move.bit & moves.better.replies:
        case = "wanted" if answer.move is moves.better.move else "plain"
        return Fact(Fault.OPENS_SQUARE, (answer.move,), case=case, proof=proof)
    kind = Fault.EXACT_LOSS if moves.exact else Fault.LOOKAHEAD
    if answer:
        return Fact(kind, (answer.move,), case="reply", proof=proof)
    return Fact(kind, case="over" if played.after.is_over else "alone", proof=proof)


def _discs(moves: Comparison, flaw: Flaw) -> float:
    """A fault counts for less if the two lines do not go on to differ in the way that it should make them."""
    teaching = TEACHINGS[Fault(flaw.fact.kind)]
    discs = teaching.discs * flaw.size
    if moves.empties <= _COUNT_THEM and teaching.idea is not Idea.COUNTING:
        discs *= _NOT_BORNE_OUT
    if teaching.idea in _ABOUT_MOVES:
        discs *= 1 if moves.mobility_gain > 0 else _NOT_BORNE_OUT
        return discs * math.pow(min(max(moves.empties / _MOVES_MATTER_FROM, _NOT_BORNE_OUT), 1), 1.5)
    if teaching.idea is Idea.SAFE_DISCS and moves.safe_disc_gain <= 0:
        return discs * _NOT_BORNE_OUT
    return discs
