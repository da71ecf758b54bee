"""The coach keeps every kind and field that a release gave to programs."""

import lilyflip as lf
from lilyflip.coach.facts.kinds import Fault, Kind
from support.boards import sketch

KINDS = """only-move corner forces-pass fewest-replies guards-corner wins-corner quiet stable parity solved lookahead
exception sacrifice keeps-clear few-flips most-choices safe-edge placing first-move behind"""
FAULTS = """none wipeout gives-corner misses-corner beside-corner early-corner runs-out misses-pass gives-safe-discs
misses-safe-discs gives-last-move many-replies opens-frontier fewer-choices opens-square exact-loss lookahead"""
MOVE_FIELDS = """number position color move best verdict score best_score loss exact chance_before chance_after text
kind squares line better_text fine topic"""


def test_no_kind_is_lost():
    assert set(KINDS.split()) <= set(Kind)
    assert set(FAULTS.split()) <= set(Fault)


def test_no_field_is_lost():
    position = sketch("- O X")
    hint, review = lf.hint(position), lf.review(lf.Game(position, ["a1"]))
    assert {"move", "reasons", "text"} <= set(dir(hint))
    assert {"kind", "squares", "text", "value"} <= set(dir(hint.reasons[0]))
    assert {"moves", "turning_points", "praise", "accuracy", "text"} <= set(dir(review))
    assert set(MOVE_FIELDS.split()) <= set(dir(review.moves[0]))
