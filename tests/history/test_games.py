"""Each game counts once, whatever is done to it."""

import json

import pytest

from support.device import Device, Tab
from support.games import DRAW, WIPEOUT

STOPPED = {"loser": "white", "ending": "resignation"}
# Another game that Black wins in nine moves.
OTHER_WIPEOUT = ["e6", "f4", "e3", "f6", "g5", "d6", "e7", "f5", "c5"]


@pytest.fixture
def device():
    return Device()


def won(device, game="g", **setup):
    device.play(WIPEOUT, device.begin(game, **setup))
    return device


def everything(device):
    return " ".join(device.bundles.values())


def test_an_undo_between_two_exports_leaves_one_game(device):
    teacher = Device()
    device.play(DRAW[:10], device.begin())
    teacher.bring_in(device.export())
    for _ in range(5):
        device.do("undo")
    device.play(WIPEOUT)
    teacher.bring_in(device.export())
    assert (teacher.results(), teacher.ask("games")) == ((1, 1), {"unfinished": [], "finished": ["g"], "deleted": []})
    assert teacher.ask("cards", games=["g"])[0]["other_lines"] == []


def test_the_latest_ending_counts_and_an_undo_alone_does_not_hide_one(device):
    device.play(DRAW, device.begin())
    first = device.export()
    while device.table("g")["can_undo"]:
        device.do("undo")
    assert device.results() == (1, 0)
    device.play(WIPEOUT)
    device.bring_in(first)
    assert device.results() == (1, 1)


def test_a_game_finished_on_two_devices_counts_once_and_keeps_both_lines(device):
    other = Device(device.now + 1000)
    device.play(WIPEOUT[:2], device.begin())
    other.bring_in(device.export())
    device.play(WIPEOUT[2:])
    other.do("undo")
    other.play(OTHER_WIPEOUT)
    device.bring_in(other.export())
    [card] = device.ask("cards", games=["g"])
    assert (device.results(), card["game"]["moves"], card["other_lines"]) == ((1, 1), OTHER_WIPEOUT, [WIPEOUT])


def test_a_move_on_a_board_that_is_out_of_date_changes_nothing(device):
    device.play(DRAW[:6], device.begin())
    Tab(device).note("move", game="g", on="c4c3", square="d3")
    assert device.table("g")["game"]["moves"] == DRAW[:6]
    assert not device.deeds


def test_a_last_move_that_was_only_noted_counts_on_any_page(device):
    device.play(WIPEOUT[:-1], device.begin())
    device.note("move", game="g", on="".join(WIPEOUT[:-1]), square=WIPEOUT[-1])
    device.note("delete", game="g")
    assert device.results() == (1, 1)


def test_a_deed_that_two_tabs_record_is_done_once(device):
    device.play(DRAW[:4], device.begin(hop=None))
    device.note("help", game="g", on="")
    device.note("undo", game="g", on="".join(DRAW[:4]))
    deeds = dict(device.deeds)
    device.play([DRAW[3]])
    before = dict(device.bundles)
    device.deeds = deeds
    assert (device.table("g")["game"]["moves"], device.bundles) == (DRAW[:4], before)


def test_a_game_from_a_file_is_one_game_however_it_is_kept(device):
    line = {"moves": "".join(WIPEOUT)}
    device.note("keep", own="black", **line)
    [name] = device.ask("games")["finished"]
    device.note("judge", game=name, on=line["moves"], own="black", mistakes=[], ideas={"corner": [0, 5]})
    assert device.ask("progress")["progress"]["weak"]
    for kinds in (["delete"], ["delete", "erase"], []):
        for kind in kinds:
            device.note(kind, game=name)
        device.note("keep", own="black", names={"black": "Ivy", "white": "Jo"}, **line)
        assert (device.results(), device.ask("games")["deleted"]) == ((1, 1), [])
    device.note("judge", game=name, on=line["moves"], own="black", mistakes=[], ideas={"corner": [0, 5]})
    device.note("keep", own="white", **line)
    summary, [copy] = device.ask("progress"), device.ask("copy", start="diagonal", moves=WIPEOUT)
    assert (summary["games"], summary["won"], summary["progress"]["weak"], summary["unseen"]) == (1, 0, [], [name])
    assert (copy["own"], copy["names"]) == ("white", {"black": "Ivy", "white": "Jo"})


def test_a_room_game_that_was_resigned_after_an_export_counts(device):
    teacher, room = Device(), {"game": "room-1-1", "room": "1", "own": "black", "moves": "f5d6"}
    device.note("follow", **room)
    teacher.bring_in(device.export())
    device.note("follow", **room, stopped=STOPPED)
    assert (teacher.bring_in(device.export())["games"], teacher.results()) == (1, (1, 1))


def test_a_room_that_goes_back_does_not_write_over_an_ending(device):
    room = {"game": "room-1-1", "room": "1", "own": "black"}
    device.note("follow", **room, moves="".join(WIPEOUT))
    device.note("follow", **room, moves="d3")
    assert device.ask("games")["finished"] == ["room-1-1"]
    device.note("follow", **room, moves="d3c5", stopped=STOPPED)
    assert (device.results(), device.ask("cards", games=["room-1-1"])[0]["other_lines"]) == ((1, 1), [WIPEOUT])


def test_a_game_whose_level_changed_is_accounted_for(device):
    device.play(WIPEOUT[:4], device.begin(level="easy"), level="easy")
    device.do("level", level="hard")
    device.play(WIPEOUT[4:], level="hard")
    summary = device.ask("progress")
    assert (summary["games"], summary["mixed"], summary["uncounted"]) == (1, [1, 0, 0], 1)


@pytest.mark.parametrize(
    ("helps", "side", "change"), [(0, "white", "stronger"), (6, "white", "first"), (6, "black", "gentler")]
)
def test_a_win_by_teach_me_does_not_make_match_me_harder(device, helps, side, change):
    device.begin(level="match", hop=side)
    for _ in range(helps):
        device.do("help")
    device.play(WIPEOUT, rung=1)
    assert device.ask("match")["change"] == change


def test_a_deleted_game_stays_deleted_through_an_old_export(device):
    old = won(device).export()
    device.note("delete", game="g")
    device.ask("record")
    device.bring_in(old)
    assert (device.ask("games"), device.results()) == ({"unfinished": [], "finished": [], "deleted": ["g"]}, (1, 1))


@pytest.mark.parametrize("way", ["on request", "after a month"])
def test_erasing_really_erases_and_keeps_the_result(device, way):
    old = won(Device(), hop=None, own="black", names={"white": "Jo Weir"}).export()
    device.bring_in(old)
    device.note("erase", game="g")
    assert device.ask("games")["finished"] == ["g"]
    device.note("delete", game="g")
    device.wait(29)
    assert device.ask("games")["deleted"] == ["g"]
    device.note("erase", game="g") if way == "on request" else device.wait(2)
    for _ in range(2):
        assert (device.ask("games")["deleted"], device.results()) == ([], (1, 1))
        assert "Jo Weir" not in everything(device)
        assert "".join(WIPEOUT) not in everything(device)
        device.bring_in(old)


def test_a_game_for_two_is_kept_for_both(device):
    partner = device.partners["tom"] = Device()
    partner.partners["mia"] = device
    device.play(WIPEOUT[:4], device.begin(hop=None, own="black", marks={"black": "mia", "white": "tom"}))
    partner.play(WIPEOUT[4:])
    assert (device.results(), partner.results()) == ((1, 1), (1, 0))
    assert len(device.bundles) == len(partner.bundles) == 2


def test_a_game_in_which_nobody_moved_leaves_nothing(device):
    device.play(["f5"], device.begin(hop="black", level="hard"))
    device.begin("next", leaving="g")
    assert device.table("next")["game"]["level"] == "hard"
    assert {shelf for shelf, _ in device.bundles} == {"game/next"}


def test_a_move_costs_the_same_however_long_the_history(device):
    sizes = []
    for number in range(60):
        won(device, f"g{number:02}")
        sizes.append(device.sent)
        device.results()
    assert max(sizes) < min(sizes) + 20
    assert sum(shelf == "games" for shelf, _ in device.bundles) < 30


def test_the_clock_is_given_back_by_undo_and_a_late_move_loses(device):
    device.play(DRAW[:2], device.begin(minutes=1))
    assert device.do("move", square=DRAW[2], thinking=20_000)["clock"] == {
        "left": {"black": 40_000},
        "running": None,
        "thinking": 0,
    }
    device.play([DRAW[3]])
    assert device.do("think", thinking=5000)["clock"]["left"] == {"black": 35_000}
    assert device.do("think", thinking=3000)["clock"]["left"] == {"black": 35_000}
    assert device.do("undo")["clock"]["left"] == {"black": 60_000}
    table = device.do("move", square=DRAW[2], thinking=60_000)
    assert (table["game"]["moves"], table["game"]["stopped"]) == (DRAW[:2], {"loser": "black", "ending": "time"})
    table = device.do("undo")
    assert (table["game"]["moves"], table["clock"], table["view"]["turn"]) == (DRAW[:2], None, "black")


@pytest.mark.parametrize(
    "deed",
    [
        "",
        "[]",
        '{"version": 2, "kind": "move"}',
        {"kind": "fly"},
        {"kind": "move", "game": "g", "on": "", "square": "a1"},
    ],
)
def test_a_bad_deed_is_set_aside_and_holds_nothing_up(device, deed):
    device.begin()
    device.deeds.update(bad=deed or " ") if isinstance(deed, str) else device.note(**deed)
    assert device.play(["f5"])["game"]["moves"] == ["f5"]
    assert (sum(shelf == "aside" for shelf, _ in device.bundles), device.deeds) == (1, {})


@pytest.mark.parametrize(
    "harm",
    [
        lambda text: text[:-5],
        lambda text: text.replace('"version":1', '"version":2'),
        lambda text: text.replace("d3c3", "a1c3"),
        lambda text: text.replace('"game":', '"game-to-come":'),
        lambda text: json.dumps([[]] * 1000),
    ],
)
def test_a_bundle_that_cannot_be_read_is_kept_and_replaces_nothing(device, harm):
    [bundle] = [each for each in won(Device()).export() if each["shelf"] == "game/g"]
    bad = {**bundle, "text": harm(bundle["text"])}
    device.play(WIPEOUT[:2], device.begin())
    assert device.bring_in([bad]) == {"games": 0, "removed": [], "added": 0, "aside": 1}
    device.bundles["game/g", "bad"] = bad["text"]
    assert device.exchange("table", game="g")["has_damage"]
    assert device.play(WIPEOUT[2:4])["game"]["moves"] == WIPEOUT[:4]
    assert list(device.bundles.values()).count(bad["text"]) == 2


def test_an_erasure_that_arrives_is_reported_and_can_be_undone(device):
    other = Device()
    other.bring_in(won(device).export())
    for kind in ("delete", "erase"):
        other.note(kind, game="g")
    assert (device.bring_in(other.export())["removed"], device.ask("games")["finished"]) == (["g"], [])
    device.undo_import()
    assert device.ask("cards", games=["g"])[0]["game"]["moves"] == WIPEOUT


def test_an_erasure_that_arrives_really_erases_once_it_cannot_be_undone(device):
    other = Device()
    won(won(device, "other", hop=None, own="black"), hop=None, own="black", names={"white": "Jo Weir"})
    for study, name in (("s", "Secret"), ("t", "Staying")):
        device.note("save-study", study=study, name=name, fragment="moves=f5")
    other.bring_in(device.export())
    old = [each for each in device.export() if each["shelf"] == "game/g"]
    other.undoable = None
    other.note("delete", game="g")
    other.note("delete-study", study="s")
    other.ask("record")
    other.wait(31)
    for question in ("games", "studies"):
        other.ask(question)
    device.bring_in(other.export())
    assert device.ask("games")["finished"] == ["other"]
    assert "Jo Weir" in everything(device)
    device.undoable = None
    for question in ("progress", "studies"):
        device.ask(question)
    for _ in range(2):
        found = [word for word in ("Jo Weir", "Secret", "Staying", "leftovers") if word in everything(device)]
        assert (found, device.ask("games")["finished"], device.results()) == (["Staying"], ["other"], (2, 2))
        device.bring_in(old)


def test_a_study_that_expires_while_its_import_can_be_undone_goes_afterwards(device):
    other = Device()
    other.note("save-study", study="s", name="Secret", fragment="moves=f5")
    other.note("delete-study", study="s")
    device.wait(31)
    device.bring_in(other.export())
    device.ask("studies")
    device.undoable = None
    device.ask("studies")
    assert "Secret" not in everything(device)


@pytest.mark.parametrize("kinds", [["review"], ["delete"], ["delete", "restore"], ["delete", "erase"], []])
@pytest.mark.parametrize("was_here", [False, True])
def test_undoing_an_import_takes_along_what_looking_at_its_games_added(device, kinds, was_here):
    other = Device()
    other.play(WIPEOUT[:4], other.begin())
    if was_here:
        device.bring_in(other.export())
    other.play(WIPEOUT[4:])
    other.note("save-study", study="s", name="S", fragment="moves=f5")
    before = dict(device.bundles)
    device.bring_in(other.export())
    device.note("judge", game="g", on="".join(WIPEOUT), own="black", mistakes=[], ideas={})
    device.note("delete-study", study="s")
    for kind in kinds:
        device.note(kind, game="g")
    device.undo_import()
    if was_here and "erase" in kinds:
        assert device.ask("games") == {"unfinished": [], "finished": [], "deleted": []}
    else:
        assert sorted(device.bundles.values()) == sorted(before.values())


def test_a_game_that_was_played_on_outlasts_the_undoing_of_its_import(device):
    other = Device()
    other.play(WIPEOUT[:4], other.begin())
    device.bring_in(other.export())
    device.play(WIPEOUT[4:])
    device.undo_import()
    assert device.results() == (1, 1)


def test_keeping_a_game_that_was_erased_leaves_its_result_as_it_was(device):
    won(device, level="match")
    for kind in ("delete", "erase"):
        device.note(kind, game="g")
    before = device.ask("progress")["progress"]["strengths"], device.ask("match")
    device.note("keep", own="white", moves="".join(WIPEOUT))
    assert (device.ask("progress")["progress"]["strengths"], device.ask("match")) == before
    assert (device.ask("games")["finished"], device.results()) == (["g"], (1, 1))


def test_a_game_can_be_kept_again_after_it_was_played_on(device):
    for _ in range(2):
        device.note("keep", own="black", moves="".join(DRAW[:20]))
        [copy] = device.ask("copy", start="diagonal", moves=DRAW[:20])
        device.do("undo", copy["id"])


def test_the_browser_is_told_whose_scores_to_forget(device):
    teacher = Device()
    teacher.bring_in(won(device).export())
    device.note("review", game="g")
    assert device.exchange("record")["gone"] == []
    for kind in ("delete", "erase"):
        device.note(kind, game="g")
        assert device.exchange("record")["gone"] == ["g"]
        assert teacher.exchange("merge", theirs=device.export())["gone"] == ["g"]
    assert teacher.exchange("undo-import")["gone"] == ["g"]
