"""The goal of each theme but the endings, and what it makes of a position."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from lilyflip.coach.board.choices import choices_in
from lilyflip.coach.messages import about
from lilyflip.language import Message
from lilyflip.puzzles.goals import corners, edges, moves
from lilyflip.puzzles.goals.finding import MET, UNCLEAR, Finding, Goal, Squares
from lilyflip.puzzles.themes import Theme
from lilyflip.rules import Position, Square, squares_of

GOALS = {
    Theme.CORNER: Goal(corners.corner),
    Theme.GUARDS_CORNER: Goal(corners.guards_corner),
    Theme.WINS_CORNER: Goal(corners.wins_corner),
    Theme.KEEPS_CLEAR: Goal(corners.keeps_clear),
    Theme.HOLDS_DIAGONAL: Goal(corners.holds_diagonal),
    Theme.CUTS_DIAGONAL: Goal(corners.cuts_diagonal, corners.held_diagonal),
    Theme.STONER_TRAP: Goal(corners.stoner_trap, corners.laid_trap),
    Theme.FORCES_PASS: Goal(moves.forces_pass),
    Theme.FEWEST_REPLIES: Goal(moves.fewest_replies),
    Theme.QUIET: Goal(moves.quiet),
    Theme.CENTRE: Goal(moves.centre, moves.middle_squares),
    Theme.WIPEOUT: Goal(moves.wipeout),
    Theme.WALL: Goal(moves.wall, moves.opponents_walls),
    Theme.TEMPO: Goal(moves.tempo, moves.opponents_moves),
    Theme.ACCESS: Goal(moves.access, moves.wanted_square),
    Theme.POISON: Goal(moves.poison, moves.wanted_square),
    Theme.FREE_MOVE: Goal(moves.free_move, moves.spare_move),
    Theme.SAFE_ROW: Goal(edges.safe_row, edges.own_corners),
    Theme.EDGE: Goal(edges.edge),
    Theme.WEDGE: Goal(edges.wedge),
    Theme.UNBALANCED_EDGE: Goal(edges.unbalanced_edge, edges.unbalanced_five),
}

# Mining holds one position against many goals.
_choices_in = lru_cache(maxsize=4)(choices_in)


class Survey(NamedTuple):
    """Every move of a position, held against one goal."""

    position: Position
    theme: Theme
    marked: Squares
    findings: Mapping[Square, Finding]

    @property
    def answer(self) -> Square | None:
        """The move that meets the goal, if every other clearly misses it."""
        met = [move for move, finding in self.findings.items() if finding.case == MET]
        return met[0] if len(met) == 1 and UNCLEAR not in self.findings.values() else None

    def message(self, move: Square) -> Message:
        """How the move meets the goal, or misses it."""
        case, _, squares, replies, instead = self.findings[move]
        return about(
            self.position,
            f"goals.{self.theme}.{case}",
            move=move,
            marked=self.marked,
            squares=squares_of(squares),
            count=squares.bit_count(),
            reply=replies[0] if replies else None,
            instead=instead,
        )


def marked_for(theme: Theme, position: Position) -> Squares:
    marks = GOALS[theme].marks if theme in GOALS else None
    return marks(position) if marks else ()


def survey(theme: Theme, position: Position) -> Survey:
    """Where the goal cannot be set, it has no findings."""
    goal, marked = GOALS[theme], marked_for(theme, position)
    moves = _choices_in(position) if marked or not goal.marks else {}
    return Survey(position, theme, marked, {move: goal.check(choice, marked) for move, choice in moves.items()})
