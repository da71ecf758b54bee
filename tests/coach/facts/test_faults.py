"""Faults whose sentences would be false, though the rest of the definition holds."""

from lilyflip import Position
from support.ideas import faults_of


def test_outer_flips_that_open_no_move_are_no_fault():
    position = Position.from_string("XXX-X-XO-XX-XXX-XXXXXXX-XOOXXX--XOOOOOO-XXOXX---XO--XOOOOX----O- O")
    assert "flips-outside" not in {fact.kind for fact in faults_of(position, ["c8", "c7"], ["a2", "g6"])}
