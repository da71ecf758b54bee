"""Each kind of fault, on a position where it sets a move apart from a better one. X is to move."""

from typing import NamedTuple

import pytest

from lilyflip import Square
from lilyflip.coach.board.choices import choices_in
from lilyflip.coach.facts import faults
from lilyflip.coach.review.judging import judge_move
from support.boards import names, sketch
from support.fault_checker import check_judgement


class Case(NamedTuple):
    fault: object
    board: str
    line: str
    better_line: str
    squares: str
    shown: str


CASES = [
    Case(
        faults.wipeout,
        """
        - - - - O - - -
        - - - O - - - -
        - O O O - - - -
        - - - O O - - -
        - - - O X - - -
        - - - O - - - -
        - - - O - - - -
        """,
        "e3 f4",
        "c7",
        squares="f4",
        shown="e3 f4",
    ),
    Case(
        faults.wipeout,
        """
        - - - - X - - -
        - - - X - - - -
        - X X X O - - -
        - - - X O - - -
        - - - X O - - -
        - - - X - - - -
        - - - X - - - -
        """,
        "f2",
        "f4",
        squares="",
        shown="f2",
    ),
    Case(
        faults.gives_corner,
        """
        - - - - - - - -
        - - - - - - - -
        - - - - - - - -
        - - - O O O - -
        - - - X X O - -
        - - - - X O - -
        """,
        "g7 h8 f3",
        "g5 e7",
        squares="h8",
        shown="g7 h8",
    ),
    Case(
        faults.gives_corner_by_force,
        """
        - - - - - - - -
        - - - - - - - -
        - - O - - O - -
        - - - O O - - -
        - - - O X X - -
        - - - - X X X -
        """,
        "b2 d3 c4 b5 c5",
        "c5 c6",
        squares="d3 a1",
        shown="b2 d3 c4 a1",
    ),
    Case(
        faults.gives_corner_later,
        """
        - - - O - - - -
        X - - O - - - -
        - X O O - O O -
        - X X O X O - -
        - X O O O - - -
        - - O O X X - -
        O O O O - X - -
        - O - - - X - -
        """,
        "c2 a3 f5 a1 b6",
        "b6 a3 f5 a4",
        squares="a1",
        shown="c2 a3 f5 a1",
    ),
    Case(
        faults.misses_corner,
        """
        - - - - - - - -
        X - - X - - - -
        - X O X - - - -
        - X O X X - - -
        - - O X X - - -
        - - O O X X - -
        O O O O - O - -
        - O - - - - - -
        """,
        "f8 a4",
        "a8 b6",
        squares="a8",
        shown="f8 a4",
    ),
    Case(
        faults.misses_corner,
        """
        - - - - - - - -
        - - - - - - O -
        - X X X X O - -
        - - - X O - - -
        - - O O X - - -
        - - - - - X - -
        """,
        "b5 c4",
        "f4 f5",
        squares="",
        shown="b5 c4",
    ),
    Case(
        faults.beside_corner,
        """
        - - - - - - - -
        - - O - - - - -
        - - O - - X - -
        - - O X X - - -
        - - - O X - - -
        - - - - O X - -
        """,
        "b2 d3 d6 f4 f5",
        "d6 f4",
        squares="a1",
        shown="b2 d3 d6 f4",
    ),
    Case(
        faults.early_corner,
        """
        - - - - - - - -
        - - - - - - - -
        - - X X - - - -
        - - O O O O O -
        - - O O O O - -
        - - X - O O X -
        - - - X - - O -
        - - - - X - - -
        """,
        "h8 d6",
        "d6 e3",
        squares="h8",
        shown="h8 d6",
    ),
    Case(
        faults.misses_pass,
        """
        X O O O O - O X
        X O O O O O X X
        X O X X O X O X
        X O X O X O X X
        X O X X O O O X
        X O X O O O - O
        X O O X X X O O
        X O O O O O O O
        """,
        "f1 g6",
        "g6 f1",
        squares="",
        shown="f1 g6",
    ),
    Case(
        faults.runs_out,
        """
        - - - X O - O -
        - - - - O O - -
        - - O - O O O -
        - - O X X - - -
        - - X X X - - -
        - X - X X - - -
        """,
        "c2 c1 g2",
        "b4 a5",
        squares="c1",
        shown="c2 c1",
    ),
    Case(
        faults.runs_out,
        """
        O O O O - X O O
        O O O O O O X O
        O O O X O O - O
        X X X X X X X -
        X - X X X X X X
        X X X X X X - -
        X X X X X X - -
        O O O O O O O O
        """,
        "g3 e1 g7",
        "e1 g3",
        squares="e1",
        shown="g3 e1",
    ),
    Case(
        faults.gives_last_move,
        """
        - - O O O - O -
        O O O O O O - X
        - O X X O O O X
        X X X O X X X X
        O X X O X X - -
        - O - O X - - -
        O - O O O X - -
        - - - O O X X -
        """,
        "a1 h8 a6 b1 a3",
        "a3 h8 a6 g7",
        squares="b1",
        shown="a1 h8 a6 b1",
    ),
    Case(
        faults.gives_safe_discs,
        """
        O O O O - - - -
        X - O O - - - -
        - O O O - O O -
        O O O X O O - -
        O O O X X X X -
        - O X X O X - -
        O X O O X X O -
        X X X X X X X -
        """,
        "b2 a3 a6",
        "a3 e3",
        squares="a3",
        shown="b2 a3",
    ),
    Case(
        faults.misses_safe_discs,
        """
        X - O - - - - -
        O O O O O - - -
        O O O - - O - -
        - - X O X O O O
        - - - X X - - -
        - - X X X X - -
        - - - X - O - -
        - - - - X - - -
        """,
        "g3 f5",
        "a4 f5",
        squares="",
        shown="g3 f5",
    ),
    Case(
        faults.many_replies,
        """
        - - - - - - - -
        - - O - X - - -
        - - - O X - - -
        - - X O O O - -
        - - - X O O - -
        - - - O O O - -
        """,
        "d7 f3",
        "c3 c6",
        squares="e1 f1 d2 f2 b3 f3 b4 b5 c5 c6 c7 c8 d8",
        shown="d7 f3",
    ),
    Case(
        faults.opens_frontier,
        """
        - - - - - - - -
        - - O - X - - -
        - - - O X - - -
        - - X O O O - -
        - - - X O O - -
        - - - O O O - -
        """,
        "g4 f3",
        "c3 c6",
        squares="e2 e3 c4 d4 e4 f4 g4 d5",
        shown="g4 f3",
    ),
    Case(
        faults.fewer_choices,
        """
        - - - X - - O -
        - - - - X O - -
        - - O - O O O -
        - - O X X - - -
        - - O X X - - -
        - - - X X - - -
        """,
        "b4 e1 g4",
        "b3 c6",
        squares="e1",
        shown="b4 e1",
    ),
    Case(
        faults.opens_square,
        """
        - - - - - - O -
        - - - - O O - -
        - - - - O X - -
        - - X X X - - -
        - - O X O - - -
        - - - X - - - -
        """,
        "f1 e1",
        "c6 c3",
        squares="e1",
        shown="f1 e1",
    ),
]
each_case = pytest.mark.parametrize("case", CASES, ids=lambda case: case.fault.__name__)


def compared(case, *lines):
    line, other = (tuple(map(Square.parse, each.split())) for each in lines)
    choices = choices_in(sketch(case.board))
    return faults.Comparison(choices[line[0]], choices[other[0]], line, other)


@each_case
def test_a_fault_is_found_worded_truly_and_shown(case, search_finds):
    search_finds({case.better_line: 9.0, case.line: -9.0})
    judged = judge_move(sketch(case.board), case.line[:2])
    check_judgement(judged)
    assert judged.kind is case.fault(compared(case, case.line, case.better_line)).kind
    assert (names(judged.squares), names(judged.line)) == (case.squares, case.shown)


@each_case
def test_a_fault_that_the_other_move_shares_is_not_named(case):
    assert case.fault(compared(case, case.line, case.line)) is None
