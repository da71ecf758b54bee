"""What a history says of puzzles, endgames, openings and studies."""

import pytest

from lilyflip import Game
from lilyflip.puzzles.collection import shipped
from support.device import Device
from support.games import DRAW

EASY = [each.id for each in shipped().values() if each.difficulty == 1]


@pytest.fixture
def device():
    return Device()


def go(device, puzzle, *results, difficulty=1, **details):
    for result in results:
        device.note("puzzle", puzzle=puzzle, difficulty=difficulty, result=result, **details)
    return device.ask("puzzles")


def test_a_second_miss_never_raises_the_level(device):
    for puzzle in EASY[:2]:
        go(device, puzzle, "solved")
    go(device, EASY[2], "slip")
    for puzzle in EASY[3:5]:
        level = go(device, puzzle, "solved")["level"]
    device.wait(1)
    assert level == go(device, EASY[2], "slip", difficulty=2)["level"] == 1


def test_a_slip_is_not_forgiven_that_day_and_comes_back_at_growing_intervals(device):
    assert go(device, EASY[0], "slip", "slip", "solved", "solved")["trail"] == ["solved"]
    for days in (1, 3, 7, 21):
        device.wait(days - 1)
        assert device.ask("puzzles")["returning"] == []
        device.wait(1)
        assert device.ask("puzzles")["returning"] == [EASY[0]]
        assert go(device, EASY[0], "solved")["trail"] == ["clean"]
    device.wait(100)
    assert device.ask("puzzles")["returning"] == []


def test_practice_spoils_nothing_but_can_solve_the_days_puzzle(device):
    go(device, EASY[0], "solved")
    totals = go(device, EASY[0], "slip", "solved", daily=device.today)
    assert (totals["trail"], totals["solved"], totals["days"], totals["has_solved_todays"]) == (["clean"], 1, 1, True)


def test_ones_own_mistake_waits_until_it_is_put_right_and_again_if_it_is_made_again(device):
    mistake = [str(Game(moves=DRAW[:2]).position), DRAW[2], "discs"]

    def make(game):
        device.play(DRAW[:4], device.begin(game))
        assert device.ask("puzzles")["unseen"] == [game]
        device.do("judge", game, own="black", mistakes=[mistake], ideas={})
        return device.ask("puzzles", pick="own")

    picked = make("one")["picked"]
    assert [list(each.values()) for each in device.ask("mistake", **picked)] == [mistake]
    name = picked["id"]
    assert go(device, name, "slip", "solved", difficulty=None)["waiting"] == 1
    assert go(device, name, "solved", difficulty=None, afresh=True)["waiting"] == 0
    assert make("two")["waiting"] == 1


def test_an_endgame_won_after_moving_on_counts_once(device):
    device.bring_in_records({"endgame:4": {"version": 1, "empties": 4, "next": 3, "won": 1, "saved": 1}})
    for number, won in [(3, False), (4, True), (3, True), (3, True), (2, True)]:
        device.note("endgame", empties=4, number=number, won=won)
    assert device.ask("endgames") == [{"empties": 4, "next": 5, "won": 4, "mixed": False}]


def test_a_missed_opening_move_is_due_until_it_is_found_at_the_first_try(device):
    def due(*results):
        for result in results:
            device.note("opening", place="1dfe7734", opening="tiger", color="black", moves="", result=result)
        return len(device.ask("openings")["due"])

    assert [due("found"), due("wrong", "found-again"), due("found"), due("found")] == [0, 1, 0, 0]
    device.wait(1)
    assert due() == 1


def test_a_deleted_study_can_be_put_back_for_a_month(device):
    for study in "ab":
        device.note("save-study", study=study, name=study, fragment=f"moves={study}")
        device.note("delete-study", study=study)
    device.note("restore-study", study="a")
    assert [(each["name"], each["deleted"]) for each in device.ask("studies")] == [("b", True), ("a", False)]
    device.wait(31)
    assert [each["name"] for each in device.ask("studies")] == ["a"]
    assert "moves=b" not in " ".join(device.bundles.values())


def test_a_study_changed_on_two_devices_is_kept_twice(device):
    other = Device()
    device.note("save-study", study="a", name="A", fragment="first")
    other.bring_in(device.export())
    for each, fragment in [(device, "here"), (other, "there")]:
        each.note("save-study", study="a", name="A", fragment=fragment)
    device.ask("record")
    device.bring_in(other.export())
    assert {each["fragment"] for each in device.ask("studies")} == {"here", "there"}


def test_a_study_saved_in_two_tabs_keeps_both_lines(device):
    for base, fragment in [(None, "first"), ("first", "one"), ("first", "two"), ("two", "three"), ("one", "four")]:
        device.note("save-study", study="a", name="A", fragment=fragment, base=base)
    assert sorted(each["fragment"] for each in device.ask("studies")) == ["four", "three"]
