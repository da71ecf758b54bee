"""A hint: a good move, and its reasons as messages."""

from collections.abc import Sequence
from typing import NamedTuple

from lilyflip.coach.board.geometry import CORNERS
from lilyflip.coach.facts import showing
from lilyflip.coach.facts.drawing import Drawing
from lilyflip.coach.facts.kinds import Kind
from lilyflip.coach.facts.proof import Proof
from lilyflip.coach.facts.syllabus import Idea
from lilyflip.coach.hints.choosing import choose
from lilyflip.coach.hints.options import Options
from lilyflip.coach.hints.reasons import Point, explain
from lilyflip.coach.messages import Sentences, about
from lilyflip.coach.scores.search import weigh_moves
from lilyflip.engine import MoveValue
from lilyflip.language import Message
from lilyflip.rules import Position, Scoring, Square
from lilyflip.rules.position import require_moves
from lilyflip.threads import Cancel

_NUDGES_WITHOUT_AN_IDEA = (Kind.ONLY_MOVE, Kind.PLACING, Kind.FIRST_MOVE, Kind.EQUAL)


class Advice(NamedTuple):
    move: Square
    reasons: tuple[tuple[Point, Sentences], ...]
    """One or two points, each with what Hop says of it. The first names the move."""
    idea: Idea | None
    nudge: Message
    proof: Proof
    drawing: Drawing

    @property
    def squares(self) -> tuple[Square, ...]:
        """Those that the reasons are about."""
        return tuple(square for point, _ in self.reasons for square in point.squares)

    @property
    def sentences(self) -> Sentences:
        return tuple(sentence for _, sentences in self.reasons for sentence in sentences)


def advise(
    position: Position,
    scoring: Scoring = Scoring.TOURNAMENT,
    cancel: Cancel | None = None,
    heard: Sequence[str] = (),
    *,
    brief: bool = False,
) -> Advice:
    """`heard` is the idea of each earlier hint. An idea's second time is briefer, and gives its standard term.

    A `brief` hint leaves out a second reason that compares the move with another.
    """
    require_moves(position)
    return advise_by(position, weigh_moves(position, scoring, cancel), heard, brief=brief)


def advise_by(position: Position, values: Sequence[MoveValue], heard: Sequence[str], *, brief: bool) -> Advice:
    """The advice that follows from the search's values."""
    options = Options(position, values)
    move = choose(options).move
    first, *others = explain(options, move)
    times = heard.count(first.idea) if first.idea else 0
    others = [point for point in others if not (brief and point.rival is not None)]
    others = [point for point in others if not (times and _is_spare(point, heard, naming=times == 1))]
    opener = "corner_now" if move.bit & CORNERS and first.kind is not Kind.CORNER and first.idea else "first"
    if opener == "first" and first.idea and options.equals(move):
        opener = "one_of"
    opening: Sentences = about(position, f"hint.{opener}", move=move), first.message(position, again=times > 0)
    if times == 1 and not others:
        opening += (about(position, f"idea.{first.idea}.term"),)
    later = ((point, (point.message(position, again=point.idea in heard),)) for point in others)
    case = first.kind if first.kind in _NUDGES_WITHOUT_AN_IDEA else "plain"
    nudge = about(position, f"idea.{first.idea}.nudge" if first.idea else f"idea.none.{case}")
    proof = first.proof or showing.ahead(options.choices[move])
    drawing = proof.drawing(position) if first.proof else ()
    return Advice(move, ((first, opening), *later), first.idea, nudge, proof, drawing)


def _is_spare(point: Point, heard: Sequence[str], *, naming: bool) -> bool:
    """Whether a second reason can go: it is one against a rival, and it is known or the term needs its place."""
    # Ideas such as parity come up mostly in solved positions, so the result must make way for their terms too.
    if point.kind is Kind.SOLVED:
        return naming
    return point.rival is not None and (naming or point.idea in heard)
