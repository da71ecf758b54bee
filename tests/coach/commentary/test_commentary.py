"""What Hop says during a game."""

import pytest

from lilyflip.coach.commentary.illegal import explain_illegal
from lilyflip.coach.commentary.turns import announce_end, announce_move, announce_pass, invite, remark
from lilyflip.language import Look
from lilyflip.rules import Color, Game, Position, Scoring, Square
from support.boards import careless_game, sketch
from support.words import said

START = Position.start()
BLACK, WHITE = Color
LINES = sketch("""
    O O - - - - - -
    - - - - - - - -
    - - - - - - - -
    - - - O - - - -
    - - - - - - - -
    - - - - - - - -
    - - - - - - - -
    - - - X O - - -
""")


@pytest.mark.parametrize(
    ("position", "square", "words"),
    [
        (START, "d4", "already something on d4"),
        (START, "a1", "no flower next to a1"),
        (START, "f4", "the flower on e5 there's a gap at d6"),
        (LINES, "c1", "flowers from b1 to a1 runs into the edge. You need a pad"),
        (LINES, "b2", "only the edge of the board. No line from here"),
        (Position.empty(), "c3", "centre squares come first"),
        (sketch("X X X"), "d1", "game is over"),
    ],
)
def test_an_illegal_tap_is_told_why(position, square, words):
    assert words in said(explain_illegal(position, Square.parse(square)))


def test_exactly_the_illegal_taps_are_explained():
    for position in careless_game(3).positions:
        assert tuple(square for square in Square if not explain_illegal(position, square)) == position.legal_moves()


@pytest.mark.parametrize(
    ("look", "hop", "words"),
    [
        (Look.POND, WHITE, "You played d3 and flipped 1 flower: d4."),
        (Look.POND, BLACK, "I played d3 and flipped 1 flower: d4."),
        (Look.POND, None, "Green played d3 and flipped 1 flower: d4."),
        (Look.CLASSIC, None, "Black played d3 and flipped 1 white disc: d4."),
    ],
)
def test_a_move_is_announced_in_the_right_person_and_nouns(look, hop, words):
    assert said(announce_move(START, Square.D3), look, hop) == words


def test_every_flip_is_named():
    assert (
        said(announce_move(sketch("O X X X", "O"), Square.E1), hop=None)
        == "Pink played e1 and flipped 3 pads: b1, c1 and d1."
    )


def test_placing_flips_nothing():
    assert said(announce_move(Position.empty(), Square.E4), hop=BLACK) == "I put a pad on e4."


def test_a_pass_says_who_goes_again():
    stuck = sketch("X O", "O")
    assert said(announce_pass(stuck, WHITE), hop=None) == "Pink can't trap anything and has to pass. Green goes again!"
    assert "I have to pass" in said(announce_pass(stuck.passed(), WHITE))
    assert "you pass and I go again" in said(remark(Game(stuck), Scoring.DISCS), hop=BLACK)


def test_a_wipeout_is_scored_under_the_scoring_in_force():
    wipeout = sketch("X X X")
    assert said(announce_end(wipeout, Scoring.DISCS)).startswith("There are no flowers left! You win, 3 to 0.")
    words = said(announce_end(wipeout, Scoring.TOURNAMENT), hop=None)
    assert "Green wins, 64 to 0." in words
    assert "61 empty squares count for the winner" in words


def test_a_blocked_draw():
    blocked = sketch("X - - O")
    assert said(announce_end(blocked, Scoring.DISCS)) == "Neither side can move. It's a draw, 1 to 1!"
    assert "32 to 32! The 62 empty squares are shared" in said(announce_end(blocked, Scoring.TOURNAMENT), hop=None)


def test_a_full_board_that_hop_wins():
    words = said(announce_end(Position.from_string("O" * 40 + "X" * 24 + " X"), Scoring.DISCS))
    assert words.startswith("The board is full. I win")
    assert "40 to 24" in words


@pytest.mark.parametrize("hop", [BLACK, WHITE, None])
def test_hop_greets_once_and_explains_the_victorian_start(hop):
    moves = careless_game(3).moves
    lines = [said(invite(Game(Position.empty(), moves[:count])), hop=hop) for count in range(len(moves))]
    assert [line for line in lines if "I'm Hop" in line] == lines[:1]
    assert all("centre square" in line for line in lines[:4])
    assert not any("centre square" in line for line in lines[4:])
    assert "I'm Hop" in said(invite(Game()), hop=hop)
    assert "flipping starts" in said(invite(Game(Position.empty(), ["d5", "d4", "e4", "e5"])), hop=hop)
