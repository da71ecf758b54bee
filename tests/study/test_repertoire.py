"""Drilling a study in the trainer, and where a game left the repertoire."""

import re

import pytest

import lilyflip as lf
from support.device import Device, call
from support.study_page import ENDING, ENDING_LINK

# The Tiger, with two replies to it, and the Cow.
STUDY = "v=1&moves=f5d6c3d3c4f4f6&tree=0f5d6c3d3c4f4f6.5b3c5.1f6e6f4e3"


def squares(moves):
    return re.findall("..", moves)


def tried(moves, square, color="black", study=STUDY, opening="study.a"):
    return call("openings/try", opening=opening, study=study, color=color, moves=squares(moves), square=square)


def drilled(color, seed, study=STUDY):
    which = {"opening": "study.a", "study": study, "color": color, "seed": seed}
    reply = call("openings/open", **which)
    while reply["outcome"] == "right":
        reply = call("openings/try", **which, moves=reply["steps"][-1]["moves"], square=None)
    return "".join(reply["steps"][-1]["moves"])


def play(device, moves, result, study="a", color="black"):
    place = call("openings/open", opening=f"study.{study}", study=STUDY, color=color, moves=squares(moves))["place"]
    device.note("opening", place=place, opening=f"study.{study}", color=color, moves=moves, result=result)


def left(device, moves, color="black", **more):
    found = device.ask("repertoire", moves=squares(moves), color=color, **more)
    return next(((each["name"], each["how"], each["number"], each["move"], each["instead"]) for each in found), None)


@pytest.fixture
def device():
    device = Device()
    device.note("save-study", study="a", name="A", fragment=STUDY)
    return device


def test_hop_plays_every_line_and_no_other():
    ends = {frozenset(lf.parse_game(drilled("black", seed)).position.symmetries()) for seed in range(25)}
    lines = ("f5d6c3d3c4f4f6", "f5d6c3d3c4b3c5", "f5f6e6f4e3")
    assert ends == {frozenset(lf.parse_game(line).position.symmetries()) for line in lines}


def test_hop_opens_on_any_side_and_the_answers_turn_with_him():
    assert {drilled("white", seed)[:4] for seed in range(25)} == {"f5d6", "e6f4", "d3c5", "c4e3"}


def test_a_study_from_any_start_is_drilled_to_its_end():
    assert {drilled(color, 0, ENDING_LINK) for color in ("black", "white")} == {"".join(ENDING["moves"])}


def test_each_of_the_players_own_variations_is_right_and_no_other_move():
    assert [tried("f5", square, "white")["outcome"] for square in ("d6", "f6")] == ["right", "right"]
    assert "your study goes another way" in tried("f5d6", "c5")["text"]


def test_another_order_is_right_and_hop_leads_back_into_the_study():
    reply = tried("f5d6", "c4")
    assert "another order" in reply["text"]
    assert reply["line"] == squares("f5d6c4d3c3f4f6")
    assert [tried("f5d6c4d3", square)["outcome"] for square in ("c3", "c5")] == ["right", "wrong"]


def test_another_order_that_begins_with_a_poor_move_is_wrong():
    assert lf.parse_game("f5f4e3f6e6").position == lf.parse_game("f5f6e6f4e3").position
    assert tried("f5", "f4", "white")["outcome"] == "wrong"


def test_a_line_goes_on_where_another_order_of_it_does():
    assert tried("f5d6c4d3", "c3", study="tree=0f5d6c4d3c3.2c3d3c4f4f6")["steps"][-1]["moves"][-1] == "f4"


def test_moves_outside_the_study_are_refused():
    with pytest.raises(lf.ReversiError, match="must begin"):
        tried("f5d6c5f4", "e3")


def test_a_miss_returns_until_it_is_found_in_its_own_study(device):
    device.note("save-study", study="b", name="B", fragment=STUDY)
    play(device, "f5d6", "wrong")
    play(device, "f5d6", "found", study="b")
    assert device.ask("openings")["due"] == [{"opening": "study.a", "color": "black", "moves": ["f5", "d6"]}]
    play(device, "f5d6", "found")
    assert not device.ask("openings")["due"]
    device.wait(1)
    assert device.ask("openings")["due"]


@pytest.mark.parametrize("fragment", ["moves=f5f6e6", "moves=f5d6", "start=nonsense", None])
def test_a_miss_goes_with_its_line(device, fragment):
    play(device, "f5d6", "shown")
    if fragment:
        device.note("save-study", study="a", name="A", fragment=fragment)
    else:
        device.note("delete-study", study="a")
    assert not device.ask("openings")["due"]
    assert (left(device, "f5d6c5") is None) == (fragment in ("start=nonsense", None))


def test_a_study_is_in_the_repertoire_once_it_is_drilled_and_until_it_is_taken_out(device):
    assert left(device, "f5f4") is None
    play(device, "", "found")
    assert left(device, "f5f4")
    assert left(device, "f5f4", "white") is left(device, "f5f4", xot=True) is None
    device.note("repertoire", opening="study.a", color="black", is_in=False)
    play(device, "", "found")
    assert left(device, "f5f4") is None


def test_the_repertoire_survives_an_export_and_a_choice_outweighs_a_later_drill(device):
    other = Device(device.now + 1000)
    other.bring_in(device.export())
    device.note("repertoire", opening="study.a", color="black", is_in=False)
    play(other, "", "found")
    play(other, "f5", "found", color="white")
    device.bring_in(other.export())
    assert device.ask("openings")["studies"][0]["sides"] == ["white"]


@pytest.mark.parametrize(
    ("moves", "expected"),
    [
        ("f5d6c5f4", ("player", 3, "c5", ["c3"])),
        ("f5f4e3", ("opponent", 2, "f4", ["d6", "f6"])),
        ("d3c5e6", ("player", 3, "e6", ["f6"])),
        ("f5d6c4d3c3f4e3", ("player", 7, "e3", ["f6"])),
        ("f5f6e6f4e3c5", ("ended", 5, None, [])),
        ("f5d6c3", ("stayed", 3, None, [])),
    ],
)
def test_where_a_game_left_it(device, moves, expected):
    play(device, "", "found")
    assert left(device, moves) == ("A", *expected)
    drill = device.ask("repertoire", moves=squares(moves), color="black")[0]["drill"]
    assert call("openings/open", **drill, study=STUDY)["outcome"] == "right"


def test_the_study_that_the_game_kept_to_longest_is_named_even_from_a_later_start(device):
    start = str(lf.parse_game("d3c5e6f5").position).replace(" ", "")
    device.note("save-study", study="b", name="B", fragment=f"start={start}&moves=f6e3d6")
    for study in "ab":
        device.note("repertoire", opening=f"study.{study}", color="black", is_in=True)
    assert left(device, "f5d6c4g5")[0] == "A"
    assert left(device, "f5d6c4d3c3f4f6f3")[0] == "A"
    assert left(device, "f5d6c4d3c3f4c5b3") == ("B", "ended", 7, None, [])
    [found] = device.ask("repertoire", moves=squares("f5d6c4d3e6"), color="black")
    assert (found["name"], found["instead"], found["drill"]["moves"]) == ("B", ["c3"], [])
