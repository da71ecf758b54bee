"""What the two releases stored becomes a history, whole, and each game still counts once."""

import json

import pytest

from support.device import Device
from support.game_page import saved_game
from support.games import DRAW, WIPEOUT
from support.releases import FIRST_RELEASE, LAST_RELEASE


def records_in(file):
    records = json.loads(file.read_text(encoding="utf-8"))["records"]
    return {name: each for name, each in records.items() if not name.startswith("setting:")}


def opened(*exports):
    device = Device()
    for records in exports:
        assert device.bring_in_records(records)["aside"] == 0
    return device


@pytest.mark.parametrize("order", [(1, 2), (2, 1), (1, 2, 1, 2)])
def test_two_weeks_with_an_undo_between_are_two_games(order):
    device = opened(*(records_in(LAST_RELEASE / f"week-{week}.json") for week in order))
    assert (device.results(), device.ask("games")["unfinished"]) == ((2, 1), [])


def test_a_copy_that_an_old_import_made_counts_once():
    one, two = (records_in(LAST_RELEASE / f"week-{week}.json") for week in (1, 2))
    name = "mye3q8jk-5rvfuu"
    copy = f"{name}-mye3rkm8"
    assert int("mye3rkm8", 36) == two[f"game:{name}"]["saved"]
    doubled = one | {f"{kind}:{copy}": two[f"{kind}:{name}"] | {"id": copy} for kind in ("game", "result")}
    assert opened(doubled | {f"result:{name}": two[f"result:{name}"]}).results() == (2, 1)


def test_every_kind_of_record_of_the_last_release_is_there():
    records = records_in(LAST_RELEASE / "export.json")
    device = opened(records)
    lists = device.ask("games")
    for card in device.ask("cards", games=[name for names in lists.values() for name in names]):
        game = card["game"]
        was = records.pop(f"game:{game['id']}", None) or records.pop(f"deleted:{game['id']}")["game"]
        assert {name: game[name] for name in was if name in game} == {name: was[name] for name in was if name in game}
    assert not [name for name in records if name.startswith(("game:", "deleted:"))]
    assert {name: len(games) for name, games in lists.items()} == {"unfinished": 2, "finished": 3, "deleted": 1}
    summary, puzzles = device.ask("progress"), device.ask("puzzles", pick="own")
    # The release showed 3, since one game was deleted before Progress was opened.
    assert (summary["games"], summary["progress"]["strengths"], summary["unseen"]) == (4, [232], [])
    found = {
        each["id"] for name, record in records.items() if name.startswith("mistakes:") for each in record["mistakes"]
    }
    assert (puzzles["solved"], puzzles["waiting"], bool(puzzles["picked"])) == (1, len(found), True)
    assert device.ask("lessons")["done"] == ["squares"]
    assert len(device.ask("openings")["due"]) == 7
    assert [each["name"] for each in device.ask("studies")] == ["Third", "FFO 41"]
    assert device.bring_in_records(records_in(LAST_RELEASE / "export.json")) == {
        "games": 0,
        "removed": [],
        "added": 0,
        "aside": 0,
    }


def test_the_first_releases_export_keeps_match_mes_strength():
    device = opened(records_in(FIRST_RELEASE / "export.json"))
    assert (device.results(), device.ask("match")["change"], device.ask("puzzles")["waiting"]) == ((1, 0), "gentler", 3)


def test_a_result_outlives_its_game_and_an_undo():
    result = {
        "version": 1,
        "level": "easy",
        "rung": 1,
        "margin": 9,
        "helps": 0,
        "saved": 5,
        "reviewed": False,
        "stopped": False,
    }
    device = opened({"result:gone": result, "result:seeded": result, "game:seeded": saved_game(DRAW[:8], saved=9)})
    assert (device.results(), device.ask("games")["unfinished"]) == ((2, 2), ["seeded"])


def test_a_game_that_was_both_kept_and_deleted_is_kept():
    game = saved_game(WIPEOUT)
    deleted = {"deleted:seeded": {"version": 1, "game": game, "deleted": 7}}
    for exports in ([{"game:seeded": game} | deleted], [{"game:seeded": game}, deleted]):
        assert opened(*exports).ask("games") == {"unfinished": [], "finished": ["seeded"], "deleted": []}


def test_a_file_that_was_kept_twice_counts_once():
    kept = {f"game:{name}": saved_game(WIPEOUT, id=name, hop=None, own="black", elsewhere=True) for name in "ab"}
    assert opened(kept).results() == (1, 1)


def test_a_clock_keeps_its_time():
    clock = {"each": 60_000, "black": 7000, "white": 9000}
    table = opened({"game:seeded": saved_game(DRAW[:5], hop=None, clock=clock)}).table("seeded")
    assert table["clock"]["left"] == {"black": 53_000, "white": 51_000}


def test_a_missed_puzzle_comes_back_on_its_day():
    days = {"missed": "2026-12-28", "passed": ["2026-12-29", "2027-01-01"], "days": ["2026-12-29"]}
    device = opened(
        {"puzzle:027d57ab": {"version": 1, "difficulty": 1, "clean": True, "solved": True, "saved": 9, **days}}
    )
    assert (device.ask("puzzles")["returning"], device.ask("puzzles")["days"]) == ([], 1)
    device.wait(4)
    assert device.ask("puzzles")["returning"] == ["027d57ab"]


def test_what_cannot_be_read_is_kept_aside():
    bad = {
        "game:cut": '{"version": 1, "mov',
        "game:newer": saved_game(version=2),
        "game:illegal": saved_game(["a1"]),
        "game:null": "null",
        "puzzle:x": {"version": 1},
        "kind-to-come:a": {"version": 1, "stars": 2},
    }
    device = Device()
    assert device.bring_in_records(bad | {"game:seeded": saved_game(["f5"])}) == {
        "games": 1,
        "removed": [],
        "added": 1,
        "aside": 6,
    }
    again = Device()
    again.bring_in(device.export())
    assert {json.loads(text)["record"] for (shelf, _), text in again.bundles.items() if shelf == "aside"} == set(bad)


def test_an_old_export_does_not_bring_back_a_game_that_was_erased():
    game = saved_game(WIPEOUT)
    result = {"level": "easy", "rung": 1, "margin": 13, "helps": 0, "saved": 1, "reviewed": True, "stopped": False}
    device = opened({"deleted:seeded": {"version": 1, "game": game, "deleted": 7}})
    assert device.ask("games")["deleted"] == []
    device.bring_in_records({"game:seeded": game, "result:seeded": result | {"version": 1}})
    assert (device.ask("games")["finished"], device.results()) == ([], (1, 1))


def test_the_games_past_the_two_thousandth_count():
    names = [[f"g{part}-{number}" for number in range(670)] for part in range(3)]
    device = opened(*({f"game:{name}": saved_game(WIPEOUT, id=name) for name in part} for part in names))
    assert device.results() == (2010, 2010)
