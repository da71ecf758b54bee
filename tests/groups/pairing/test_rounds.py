"""A teacher's rounds, through the server."""

import pytest

from lilyflip.groups.pairing import actions
from lilyflip.groups.pairing.rounds import LIVE_ROUNDS
from lilyflip.rooms import store
from lilyflip.server import rooms
from lilyflip.server.app import create_app
from support.games import DRAW, WIPEOUT
from support.groups import GroupDevice
from support.pairing import PairedClass
from support.rooms import client_of, pass_time, postgres, stored
from support.serving import serving

DAY = 24 * 3600


@pytest.fixture(scope="module")
def database(tmp_path_factory):
    return tmp_path_factory.mktemp("rounds") / "rooms.db"


@pytest.fixture(scope="module")
def client(database):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("LILYFLIP_DATABASE", f"sqlite:///{database}")
        with serving(create_app()) as address, client_of(address) as client:
            yield client


def test_a_round_from_the_press_to_the_standings(client):
    check_a_round(client)


@pytest.mark.slow
def test_a_round_on_postgresql(monkeypatch):
    with postgres("SQL_ASCII") as (database, _):
        monkeypatch.setenv("LILYFLIP_DATABASE", database)
        with serving(create_app()) as address, client_of(address) as client:
            check_a_round(client)


def check_a_round(client):
    club = PairedClass(client, "Amy", "Ben", "Zoé", "花子", "Eve")
    top, second, odd = club.pair()["boards"]
    assert (odd["white"], odd["level"], top["turn"], top["counts"]) == (None, "easy", "black", [2, 2])
    table = club.table(top)
    assert {each["name"] for each in table.room()["players"].values()} == {
        club.names[top[side]] for side in table.tokens
    }
    assert (table.room()["in_class"], table.room()["settings"]["teach"]) == (True, False)

    table.play(*WIPEOUT[:3])
    assert club.look()["boards"][0]["moves"] == list(WIPEOUT[:3])
    table.play(*WIPEOUT[3:])
    # The teacher has not looked, and no page has noted the game.
    for pupil, results in ((top["black"], (1, 1)), (top["white"], (1, 0))):
        device = GroupDevice(club, pupil)
        assert device.sync()["summons"] is None
        assert device.results() == results

    device = GroupDevice(club, odd["black"])
    summons = device.sync()["summons"]
    device.begin(summons["game"], level=summons["level"])
    device.play(DRAW[:4], summons["game"])
    assert device.sync()["summons"] == summons
    assert club.look()["boards"][2]["moves"] == list(DRAW[:4])
    device.play(DRAW[4:], summons["game"])
    assert device.sync()["summons"] is None

    view = club.enter(2, black=20, white=44).json()["view"]
    assert [(each["result"]["winner"], each["result"]["discs"]) for each in view["boards"]] == [
        ("black", [13, 0]),
        ("white", [20, 44]),
        ("draw", [32, 32]),
    ]
    points = {top["black"]: 1, second["white"]: 1, odd["black"]: 0.5, top["white"]: 0, second["black"]: 0}
    assert {each["player"]: each["points"] for each in view["standings"]} == points
    winners = club.pair(by="swiss")["boards"][0]
    assert {winners["black"], winners["white"]} == {top["black"], second["white"]}
    club.ask("POST", "/tokens").raise_for_status()
    assert club.ask("DELETE", "/rounds").json()["view"]["standings"] == []
    assert client.get(table.path).status_code == 404


def test_the_strong_meet_and_the_odd_one_out_has_a_fair_opponent(client):
    club = PairedClass(client, *"ABCDE")
    for pupil in club.ids[:3]:
        device = GroupDevice(club, pupil)
        device.begin(level="hard")
        device.play(DRAW)
        device.sync()
    top, _ = club.pair(players=club.ids[1:])["boards"]
    assert {top["black"], top["white"]} == set(club.ids[1:3])
    assert club.pair(players=club.ids[:3], anyway=True)["boards"][-1]["level"] == "hard"


def test_only_the_teacher_of_the_class_may(client):
    club, other = PairedClass(client, *"AB"), PairedClass(client, *"CD")
    name = club.pair()["shown"]
    result = f"/rounds/{name}/results/1"
    requests = [
        ("POST", "/boards", {}),
        ("POST", "/rounds", {"players": club.ids}),
        ("PUT", result, {"winner": "draw"}),
    ]
    for method, path, body in [*requests, *(("DELETE", path, {}) for path in ("/rounds", f"/rounds/{name}", result))]:
        assert club.ask(method, path, "member", **body).status_code == 403
        assert club.ask(method, path, other.tokens["teacher"], **body).status_code == 401
    assert other.ask("PUT", result, winner="draw").status_code == 404
    assert other.ask("POST", "/rounds", players=club.ids).status_code == 409


def test_asking_twice_makes_one_round_and_unfinished_games_need_a_yes(client):
    club = PairedClass(client, *"ABCD")
    first, again = (club.ask("POST", "/rounds", players=club.ids).json()["view"] for _ in range(2))
    assert first == again
    assert first["unfinished"] == 2
    refusal = club.ask("POST", "/rounds", players=club.ids, after=first["shown"])
    assert (refusal.status_code, refusal.json()["detail"]) == (409, "some games of the last round have no result yet")
    table = club.table(first["boards"][0])
    assert len(club.pair(anyway=True)["rounds"]) == 2
    assert club.ask("POST", "/rounds", players=club.ids, anyway=True).status_code == 409
    table.resign("black")
    assert club.look(round=first["shown"])["boards"][0]["result"] == {
        "winner": "white",
        "discs": None,
        "is_helped": False,
    }


def test_a_look_brings_nothing_until_something_changes(client):
    club = PairedClass(client, *"ABC")
    board, odd = club.pair()["boards"]
    table, device = club.table(board), GroupDevice(club, odd["black"])
    device.sync()
    device.begin(club.summons(odd["black"])["game"])

    def move_against_hop():
        device.play(["d3"], club.summons(odd["black"])["game"])
        device.sync()

    for change in (
        lambda: table.play("d3"),
        move_against_hop,
        lambda: club.enter(1, winner="draw"),
        lambda: club.add("D"),
    ):
        stamp = club.ask("POST", "/boards").json()["stamp"]
        assert club.ask("POST", "/boards", stamp=stamp).json() == {"stamp": stamp, "view": None}
        change()
        assert club.ask("POST", "/boards", stamp=stamp).json()["view"]


def test_the_teachers_result_wins_and_can_be_corrected_or_taken_back(client):
    club = PairedClass(client, *"AB")
    (board,) = club.pair()["boards"]
    table, path = club.table(board), f"/rounds/{club.look()['shown']}/results/1"
    for wrong in (
        {},
        {"black": 40},
        {"black": 40, "white": 25},
        {"black": 0, "white": 0},
        {"winner": "draw", "black": 1},
    ):
        assert club.enter(1, **wrong).status_code == 422
    assert [club.enter(number, winner="draw").status_code for number in (0, 2, 1)] == [404, 404, 200]
    assert club.summons(board["black"]) is None
    club.ask("DELETE", path)
    assert club.summons(board["black"])["room"] == board["room"]
    table.play(*WIPEOUT)
    club.enter(1, winner="white")
    assert club.look()["standings"][0]["player"] == board["white"]
    assert club.ask("DELETE", path).json()["view"]["standings"][0]["player"] == board["black"]


def test_a_room_is_closed_for_as_long_as_the_teachers_result_stands(client):
    club = PairedClass(client, *"AB")
    table = club.table(club.pair()["boards"][0])
    table.play(*WIPEOUT[:-1])
    table.post("white", "offers", kind="take-back").raise_for_status()
    club.enter(1, winner="white")
    tries = (
        table.post("black", "moves", ply=len(WIPEOUT) - 1, square=WIPEOUT[-1]),
        table.post("white", "resign"),
        table.post("black", "answers", kind="take-back", accept=True),
        table.post("black", "offers", kind="take-back"),
    )
    assert ([each.status_code for each in tries], table.room()["is_closed"]) == ([409] * 4, True)
    club.ask("DELETE", f"/rounds/{club.look()['shown']}/results/1").raise_for_status()
    table.play(WIPEOUT[-1])
    club.enter(1, winner="draw")
    table.agree("white", "rematch")
    club.enter(1, winner="white")
    table.play("d3")


@pytest.mark.parametrize("is_last_only", [True, False])
def test_removing_a_round_takes_away_its_unfinished_games_and_no_others(client, is_last_only):
    club = PairedClass(client, *"ABCDE")
    view = club.pair()
    board, finished, odd = view["boards"]
    club.table(finished).play(*WIPEOUT)
    club.table(board).play(*WIPEOUT[:4])
    seated, alone, winner = (GroupDevice(club, each["black"]) for each in (board, odd, finished))
    game = alone.begin(alone.sync()["summons"]["game"])
    for count in range(1, 5):
        seated.note("follow", game=f"room-{board['room']}-1", room=board["room"], moves="".join(WIPEOUT[:count]))
        alone.play(WIPEOUT[count - 1 : count], game)
        # The server has only the first move.
        for device in (seated, alone) if count == 1 else ():
            device.sync()
    club.ask("DELETE", f"/rounds/{view['shown']}" if is_last_only else "/rounds").raise_for_status()
    for device in (seated, alone):
        device.sync()
        assert device.ask("games") == {"unfinished": [], "finished": [], "deleted": []}
        assert device.results() == (0, 0)
    assert alone.table(game)["game"]["id"] != game
    winner.sync()
    assert winner.results() == (1, 1)


def test_the_odd_one_out_keeps_the_opponent_that_they_were_given(client):
    club = PairedClass(client, *"ABC")
    device = GroupDevice(club, club.pair()["boards"][1]["black"])
    game = device.begin(device.sync()["summons"]["game"], level="easy", in_class=True)
    device.play(WIPEOUT[:2], game)
    assert device.do("level", game, level="hard")["game"]["level"] == "easy"
    device.play(WIPEOUT[2:], game)
    device.sync()
    assert club.look()["boards"][1]["result"] == {"winner": "black", "discs": [13, 0], "is_helped": False}


@pytest.mark.parametrize("teach", [False, True])
def test_the_odd_one_out_can_undo_only_if_the_round_has_help(client, teach):
    club = PairedClass(client, *"ABC")
    device = GroupDevice(club, club.pair(teach=teach)["boards"][1]["black"])
    summons = device.sync()["summons"]
    game = device.begin(summons["game"], in_class=True, teach=summons["teach"])
    assert device.play(WIPEOUT[:2], game)["can_undo"] == teach
    assert device.do("undo", game)["game"]["moves"] == ([] if teach else WIPEOUT[:2])


def test_the_odd_one_outs_game_stays_if_it_ended_before_their_device_heard_of_the_removal(client):
    club = PairedClass(client, *"ABC")
    device = GroupDevice(club, club.pair()["boards"][1]["black"])
    game = device.begin(device.sync()["summons"]["game"])
    device.play(WIPEOUT, game)
    club.ask("DELETE", "/rounds").raise_for_status()
    device.sync()
    [card] = device.ask("cards", games=device.ask("games")["finished"])
    assert (card["game"]["moves"], card["other_lines"], device.results()) == (WIPEOUT, [], (1, 1))


def test_a_rematch_counts_in_the_histories_once_and_not_in_the_round(client):
    club = PairedClass(client, *"AB")
    (board,) = club.pair()["boards"]
    table, device = club.table(board), GroupDevice(club, board["black"])
    game = {"game": f"room-{board['room']}-1", "room": board["room"], "own": "black"}
    device.note("follow", moves="".join(WIPEOUT[:4]), **game)
    device.sync()
    table.play(*WIPEOUT)
    device.note("follow", moves="".join(WIPEOUT), **game)
    table.agree("white", "rematch")
    table.play(*WIPEOUT)
    table.post("black", "offers", kind="rematch", round=2).raise_for_status()
    device.sync()
    assert device.results() == (2, 1)
    assert [(each["player"], each["points"]) for each in club.look()["standings"]] == [
        (board["black"], 1),
        (board["white"], 0),
    ]


def test_a_result_that_a_stopped_server_left_is_found_after_the_room_has_expired(client, monkeypatch):
    club = PairedClass(client, *"AB")
    (board,) = club.pair()["boards"]
    table = club.table(board)
    monkeypatch.setattr(rooms, "settle_room", lambda *_: None)
    table.play(*WIPEOUT)
    table.agree("white", "rematch")
    pass_time(monkeypatch, 60 * DAY)
    client.post("api/v1/rooms").raise_for_status()
    assert client.get(table.path).status_code == 404
    assert club.look()["boards"][0]["result"]["discs"] == [13, 0]
    device = GroupDevice(club, board["white"])
    device.sync()
    assert device.results() == (1, 0)


def test_nobody_is_sent_to_last_weeks_game(client, monkeypatch):
    club = PairedClass(client, *"ABC")
    club.pair()
    assert all(map(club.summons, club.ids))
    pass_time(monkeypatch, 7 * DAY)
    assert not any(map(club.summons, club.ids))
    club.enter(1, winner="draw")
    assert not any(map(club.summons, club.ids))
    assert club.look()["unfinished"] == 1


def test_cancelling_the_latest_round_leaves_the_one_before(client):
    club = PairedClass(client, *"ABCD")
    before = club.pair()
    mistake = club.pair(anyway=True)
    assert club.ask("DELETE", f"/rounds/{before['shown']}").status_code == 409
    for _ in range(2):
        assert club.ask("DELETE", f"/rounds/{mistake['shown']}").json()["view"] == before
    assert client.get(f"api/v1/rooms/{mistake['boards'][0]['room']}").status_code == 404
    assert club.summons(club.ids[0])["id"] == before["shown"]


def test_a_removed_pupil_leaves_no_name_and_no_one_waiting(client, database):
    club = PairedClass(client, "Quillon", "Ben")
    club.pair()
    club.ask("DELETE", f"/players/{club.ids[0]}").raise_for_status()
    assert club.summons(club.ids[1]) is None
    view = club.look()
    assert (view["unfinished"], [each["player"] for each in view["standings"]]) == (0, club.ids[1:])
    with stored(database) as connection:
        assert "Quillon" not in "".join(connection.iterdump())


def test_a_seat_cannot_be_renamed_and_follows_the_members_token(client):
    club = PairedClass(client, *"AB")
    (board,) = club.pair()["boards"]
    table = club.table(board)
    assert table.post("black", "person", name="Rude").status_code == 403
    assert client.post(f"{table.path}/join").status_code == 409
    club.tokens["member"] = club.ask("POST", "/tokens").json()["token"]
    assert table.post("black", "moves", ply=0, square="d3").status_code == 401
    club.table(board).play("d3", "c3")


def test_a_class_has_limits_of_its_own(client, monkeypatch):
    monkeypatch.setattr(store, "MOST_AN_HOUR", 0)
    monkeypatch.setattr(store, "MOST_ROOMS", 0)
    monkeypatch.setattr(actions, "MOST_ROUNDS", LIVE_ROUNDS + 1)
    club = PairedClass(client, *"AB")
    first = club.pair()
    club.table(first["boards"][0]).play(*WIPEOUT)
    later = [club.pair(anyway=True) for _ in range(LIVE_ROUNDS)]
    paths = (f"api/v1/rooms/{each['boards'][0]['room']}" for each in (first, later[0]))
    assert [client.get(path).status_code for path in paths] == [404, 200]
    assert club.look(round=first["shown"])["boards"][0]["counts"] == [13, 0]
    refusal = club.ask("POST", "/rounds", players=club.ids, after=later[-1]["shown"], anyway=True)
    assert "which is the limit" in refusal.json()["detail"]


def test_a_classmates_games_follow_a_change_of_name_and_lose_a_removed_one(client, database):
    group = PairedClass(client, "Mia", "Xérès")
    mia, other = group.ids
    group.table(group.pair()["boards"][0]).play(*WIPEOUT)
    tablet = GroupDevice(group, mia)

    def names():
        tablet.sync()
        [card] = tablet.ask("cards", games=tablet.ask("games")["finished"])
        return sorted(card["game"]["names"].values())

    assert names() == ["Mia", "Xérès"]
    group.ask("PATCH", f"/players/{other}", name="Wilhelmina").raise_for_status()
    assert names() == ["Mia", "Wilhelmina"]
    group.ask("DELETE", f"/players/{other}").raise_for_status()
    assert (names(), tablet.results()[0]) == (["Mia"], 1)
    assert not any(b"Wilhelmina" in each.read_bytes() for each in database.parent.iterdir())
