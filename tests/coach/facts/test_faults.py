"""Faults whose sentences would be false, though the rest of the definition holds."""

from lilyflip import Position
from support.ideas import faults_of


def test_outer_flips_that_open_no_move_are_no_fault():
    position = Position.from_string("XXX-X-XO-XX-XXX-XXXXXXX-XOOXXX--XOOOOOO-XXOXX---XO--XOOOOX----O- O")
    assert "flips-outside" not in {fact.kind for fact in faults_of(position, ["c8", "c7"], ["a2", "g6"])}


def test_a_diagonal_is_not_blamed_if_the_better_move_lets_it_be_held_from_the_other_end():
    position = Position.from_string("-----------OOO-OOOOOOOO--OOOOOX----OO-----OOOO---O-------------- X")
    better = "d1 g2 c2 b2 d7 c5 h3 c1 b1 e7 f5 f7 e8 f8 h1"
    assert "diagonal" not in {fact.kind for fact in faults_of(position, ["a4", "f5"], better.split())}
