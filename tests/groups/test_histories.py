"""A history that a server keeps, and the devices that add to it."""

import json
import random
from concurrent.futures import ThreadPoolExecutor

import pytest

from lilyflip.groups import histories
from lilyflip.server.app import create_app
from support.games import DRAW, WIPEOUT
from support.groups import Group, GroupDevice
from support.rooms import client_of
from support.serving import serving


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("histories")


@pytest.fixture(scope="module")
def server(folder):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("LILYFLIP_DATABASE", f"sqlite:///{folder}/rooms.db")
        app = create_app()
    with serving(app) as address, client_of(address) as client:
        yield client


@pytest.fixture
def device(server):
    """Makes another device of one player."""
    group = Group(server)
    player = group.add("Mia")
    return lambda role="member": GroupDevice(group, player, role)


def synced(device):
    device.sync()
    return device


def finish(device, game, **setup):
    device.play(WIPEOUT, device.begin(game, hop=None, own="black", **setup))
    return synced(device)


def stored(folder):
    return b"".join(each.read_bytes() for each in folder.iterdir())


def test_a_new_device_has_all_that_was_done(device):
    first = finish(device(), "won")
    first.play(DRAW[:5], first.begin("going", hop=None))
    first.note("lesson", lesson="trapping", task=0)
    first.sync()
    second = synced(device())
    assert second.bundles == first.bundles
    assert second.results() == (1, 1)
    assert second.table(None)["game"]["moves"] == list(DRAW[:5])


def test_a_move_is_one_request_and_nothing_comes_back(device):
    tablet = synced(device())
    tablet.play(DRAW[:1], tablet.begin(hop=None))
    tablet.sync()
    for square in DRAW[1:4]:
        tablet.play([square])
        before = tablet.requests
        answer = tablet.sync()
        assert (tablet.requests - before, answer["names"], answer["bundles"]) == (1, None, [])
    assert len(synced(device()).bundles) == 2


def test_a_game_that_nobody_has_moved_in_stays_on_its_device(device):
    tablet = device()
    tablet.begin(level="hard")
    assert synced(tablet).table("g")["game"]["level"] == "hard"
    assert synced(device()).bundles == {}


@pytest.mark.parametrize("seed", range(3))
def test_devices_that_play_and_sync_in_any_order_agree(device, seed):
    chance, devices, finished = random.Random(seed), [device() for _ in range(3)], 0
    for step in range(60):
        each, deed = chance.choice(devices), chance.random()
        if deed < 0.25:
            each.play(WIPEOUT, each.begin(f"g{step}", hop=None, own="black"))
            finished += 1
        elif deed < 0.7:
            each.note("endgame", empties=4, number=step, won=True)
            each.ask("endgames")
        else:
            each.sync()
    for each in devices * 2:
        each.sync()
    assert devices[0].bundles == devices[1].bundles == devices[2].bundles
    assert devices[0].results() == (finished, finished)


def test_two_devices_at_the_same_moment_lose_nothing(device):
    def play(name):
        tablet = device()
        for number in range(8):
            finish(tablet, f"{name}{number}")

    with ThreadPoolExecutor(2) as pool:
        list(pool.map(play, "ab"))
    assert synced(device()).results() == (16, 16)


def test_counts_and_mixed_endings_reach_another_device(device):
    tablet = device()
    tablet.note("counting", length=2, number=0, right=True)
    tablet.note("endgame", empties=4, number=0, won=True, mixed=True)
    tablet.sync()
    other = synced(device())
    assert other.ask("counting") == {"length": 2, "number": 1, "right": 1, "tried": 1}
    assert other.ask("endgames") == [{"empties": 4, "next": 1, "won": 1, "mixed": True}]


def test_many_small_bundles_are_packed(device):
    tablet = device()
    for number in range(60):
        tablet.note("endgame", empties=4, number=number, won=True)
        tablet.sync()
    other = synced(device())
    assert len(other.bundles) <= 26
    assert other.ask("progress")["endgames"] == 60


def test_a_member_erases_nothing(device):
    tablet = finish(device(), "g")
    for kind in ("delete", "erase"):
        tablet.note(kind, game="g")
        tablet.sync()
    for each in (tablet, synced(device())):
        assert each.ask("games")["deleted"] == ["g"]
        each.note("restore", game="g")
        assert each.table("g")["game"]["moves"] == list(WIPEOUT)


def test_a_game_that_was_erased_before_a_member_joined_keeps_its_result(device):
    tablet = device()
    tablet.play(WIPEOUT, tablet.begin(hop=None, own="black"))
    for kind in ("delete", "erase"):
        tablet.note(kind, game="g")
    assert synced(tablet).results() == synced(device()).results() == (1, 1)


def test_a_members_empty_device_takes_nothing_away(device):
    tablet = finish(device(), "g")
    tablet.bundles.clear()
    assert synced(tablet).results() == (1, 1)


def test_a_finished_game_outlasts_whatever_a_member_writes_over_it(device):
    tablet = finish(device(), "g")
    for _ in WIPEOUT:
        tablet.do("undo")
    tablet.sync()
    assert synced(device()).ask("cards", games=["g"])[0]["other_lines"] == [list(WIPEOUT)]


def test_a_member_cannot_change_an_entry(device):
    tablet = device()
    tablet.note("endgame", empties=4, number=0, won=False)
    [((shelf, name), text)] = synced(tablet).bundles.items()
    forged = json.loads(text)
    forged["tables"]["endgames"][1][-1] = 1
    tablet.bundles = {(shelf, "forged"): json.dumps(forged)}
    assert synced(tablet).bundles == {(shelf, name): text}


def test_the_teacher_really_erases_a_game(device, folder):
    stale = finish(device(), "g", names={"white": "Zebedee"})
    assert b"Zebedee" in stored(folder)
    teacher = synced(device("teacher"))
    for kind in ("delete", "erase"):
        teacher.note(kind, game="g")
    teacher.sync()
    assert b"Zebedee" not in stored(folder)
    assert "Zebedee" not in str(synced(stale).bundles)
    assert b"Zebedee" not in stored(folder)
    assert stale.results() == (1, 1)


@pytest.mark.parametrize("is_whole_group", [False, True])
def test_removing_really_erases_and_no_device_brings_it_back(server, folder, is_whole_group):
    group = Group(server)
    player = group.add("Quentin")
    tablet = finish(GroupDevice(group, player), "g", names={"white": "Yolanda"})
    assert group.ask("DELETE", "" if is_whole_group else f"/players/{player}").status_code == 204
    assert group.ask("POST", f"/players/{player}/history", tablet.role).status_code == 410
    assert group.ask("POST", "/players", name="Quentin", id=player).status_code == 410
    assert b"Quentin" not in stored(folder)
    assert b"Yolanda" not in stored(folder)


def test_what_cannot_be_read_is_kept_aside(device):
    tablet = device()
    tablet.bundles["puzzles", "odd"] = "\0 é {"
    assert list(synced(tablet).bundles.values()) == list(synced(device()).bundles.values()) == ["\0 é {"]


@pytest.mark.parametrize("limit", ["MOST_FOR_A_PLAYER", "MOST_FOR_A_GROUP", "MOST_FOR_VISITORS"])
def test_a_history_past_a_limit_is_refused_and_stays_on_the_device(device, monkeypatch, limit):
    tablet = synced(device())
    monkeypatch.setattr(histories, limit, 20_000)
    bundles = [{"shelf": "aside", "name": "large", "text": "x" * 30_000}]
    answer = tablet.group.ask("POST", f"/players/{tablet.player}/history", "member", bundles=bundles)
    assert (answer.status_code, "limit" in answer.json()["detail"]) == (409, True)
    assert synced(tablet).bundles == {}


def test_the_setting_that_was_chosen_last_wins(device):
    tablet = device()

    def tell(**times):
        settings = [{"name": name, "text": json.dumps({"at": at})} for name, at in times.items()]
        answer = tablet.group.ask("POST", f"/players/{tablet.player}/history", "member", settings=settings).json()
        return {each["name"]: json.loads(each["text"])["at"] for each in answer["settings"]}

    assert tell(look=5, sound=5) == {}
    assert tell(look=4, sound=6) == {"look": 5}
    assert tell() == {"look": 5, "sound": 6}
