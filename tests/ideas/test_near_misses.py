"""Positions in which a sentence is nearly true, and must go unsaid."""

import pytest

from lilyflip import Position, Square
from support.ideas import Survey, give_tables, given_values

FULL_EDGE = "OOOOOOOOOOOOOOOOOOOOOOOOOOXXOOOXOOOOXXX-OOXXXX--O-XXXXX------O-X O"
# The sentence, the board, the move's line, and for a fault the better move's.
NEAR_MISSES = f"""
hint.keeps-clear.plain --OOO-O-OOOOOOOX-OXXOXOXXXXOXOOXOOOOOOO--OXXX---O-OOOX-----OOOOO X, a1
hint.keeps-clear.only OXOOO---XXXOOOOXOXOXXOOXOOXOOXOXOOOXXOOXOOOXXXXX--XOXX---XOOOOO- O, a8
hint.guards-edge.plain --OOO-O-OOOOOOOX-OXXOXOXXXXOXOOXOOOOOOO--OXXX---O-OOOX-----OOOOO X, a1
hint.few-replies.many X---OX--XOOOXX--XOOXXXX-XOXOOXXX-OOXXXXX-OXOXXOX-OOXOOOXXOOOOOOX O, h2
hint.inside.plain OXOOOOOO-OXOO-X-OOOXXXX----XXX-----XXX-----XXX-----X------------ X, f2
hint.fills-gap.plain OXOOOOOO-OXOO-X-OOOXXXX----XXX-----XXX-----XXX-----X------------ X, f2
hint.opens-only-risks.plain ---X-O-X---OOOOOXOOOOXOOXXXXXXOOXXXXXOXXXOXOOOO-XOOOOO--XOOO-O-- X, h6 g7
hint.later.wins_corner --XXXXO-XX-XOXXOXXX-XXXX-XXXOOO-XOXOO-O--OOOXO--XOOXO-O--O---O-O O, h1 a4
fault.counting.flipped_back XXXXXXXXOXXXXXXXOOXXXOOXO-XXOXXX--XOXOXX--OXXXXX-OXXXXXX-XXXXXXX X, a7 b4, b4 b5
fault.diagonal.missed_cut OOOO-O--X-OOXXX--OOXXXOXOOXOXO-OOXOXXXO-XXXXOOOOXXOOXXO-XXXXXXXO O, h2 a3, g4 e1 h1
fault.diagonal.missed_held -X--X-OX-OXX-OOX-OOXOOOXOOOOXOOX-OXXOOOXXOXOOOOX-OOOXXXXXOXXXX-- O, g8 h8, h8 f1
fault.loses-corner.not_won --OOOOO-X-OXO-X-XXOOOOXOXOXXOOXXXOOOOOXOXOOOXXXO-OOXXXX---OOOOO- O, h7 f2 h1, h8 h7 h1
fault.order.plain ----X------OXO------O------OXOOO---OXXOO---OXXX----XXX----XXX--- O, f8 h3 h2 f3, f3 c7 f8
fault.wedge.allowed {FULL_EDGE}, d8 e8 g8 c8 b7 g6 h7 h6 h5 b8 a8, e8
fault.access.opened X--------X--------XXO-----OXXXX---OOXXXXXXOXOXX---XOOX---X--OX-- X, b5 b4, f3
fault.wall.plain ---------------------O----XXXO----XOXO---X---O-------OO--------O X, g5, d6
"""


@pytest.mark.parametrize("row", NEAR_MISSES.strip().splitlines(), ids=lambda row: row.split()[0])
def test_it_goes_unsaid_and_the_rest_is_true(monkeypatch, row):
    give_tables(monkeypatch, {})
    key, board, *lines = row.replace(" ", ", ", 1).split(", ")
    position, moves = Position.from_string(board), [Square.parse(line[:2]) for line in lines]
    survey = Survey(position, given_values(position, dict(zip(lines[::-1], (0, -10), strict=False)), rest=-10))
    sayings = survey.faults(*moves) if moves[1:] else survey.merits(*moves)
    assert key not in [said.key for said in sayings]
    for said in sayings:
        survey.check(said)
