import pytest

from lilyflip import Color, Game, Position, ReversiError, Square
from lilyflip.play import Clock, SeatedGame, Settings, Stoppage
from lilyflip.rules import Ending

WIPEOUT = "d3 c3 b3 d2 e1 d6 d7 e3 f4"
BLACK_PASSES = "d3 c3 b3 b2 f5 a3 a1 c1 e3"


def seated(moves, hop):
    return SeatedGame(Game(moves=moves.split()), Settings(hop))


@pytest.mark.parametrize(
    ("moves", "hop", "expected"),
    [
        ("", Color.BLACK, True),
        ("", Color.WHITE, False),
        ("f5", Color.WHITE, True),
        ("f5", None, False),
        (WIPEOUT, Color.WHITE, False),
    ],
)
def test_hop_has_the_turn_only_on_his_side_of_an_unfinished_game(moves, hop, expected):
    assert seated(moves, hop).is_hops_turn is expected


@pytest.mark.parametrize(
    ("moves", "hop", "undone"),
    [
        ("f5 d6", Color.WHITE, "f5 d6"),
        ("f5 d6", None, "d6"),
        (BLACK_PASSES, Color.WHITE, "a1 c1 e3"),
        (BLACK_PASSES, Color.BLACK, "e3"),
    ],
)
def test_undo_goes_back_to_a_persons_last_move(moves, hop, undone):
    playing = seated(moves, hop)
    kept = playing.last_decision()
    assert list(map(str, playing.undo())) == undone.split() == moves.split()[kept:]
    assert list(map(str, playing.game.moves)) == moves.split()[:kept]


def test_hops_opening_move_cannot_be_taken_back():
    playing = seated("f5", Color.BLACK)
    assert not playing.person_has_moved
    with pytest.raises(ReversiError, match="no move to take back"):
        playing.undo()
    assert playing.game.moves == (Square.F5,)


def test_a_take_back_for_one_side_returns_the_time_of_every_move_that_it_undoes():
    playing = SeatedGame(Game(), Settings(None), clock=Clock(1000))
    for square, time in [("f5", 10), ("d6", 20), ("c3", 40), ("d3", 80)]:
        playing.think(time)
        playing.play(square)
    playing.think(160)
    assert [playing.time_left(color) for color in (Color.BLACK, Color.WHITE)] == [790, 900]
    assert playing.undo(Color.BLACK) == (Square.C3, Square.D3)
    assert [playing.time_left(color) for color in (Color.BLACK, Color.WHITE)] == [990, 980]
    playing.think(990)
    assert (playing.stopped, playing.lead) == (Stoppage(Color.BLACK, Ending.TIME), -1)


def test_a_new_game_keeps_the_start():
    playing = SeatedGame(Game(Position.empty(), ["d4"]), Settings())
    playing.start_again()
    assert playing.game == Game(Position.empty())
