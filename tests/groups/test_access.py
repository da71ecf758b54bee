"""Who may open a group, and the limits on groups."""

import time
from contextlib import closing

import pytest

from lilyflip.database.connection import Database
from lilyflip.groups import access, roster, store
from lilyflip.groups.own import open_own
from lilyflip.server.app import create_app
from support.groups import Group
from support.rooms import client_of
from support.serving import serving


@pytest.fixture
def server(tmp_path, monkeypatch):
    monkeypatch.setenv("LILYFLIP_DATABASE", f"sqlite:///{tmp_path}/rooms.db")
    with serving(create_app()) as address, client_of(address) as client:
        yield client


def pass_time(monkeypatch, seconds):
    now = time.time
    monkeypatch.setattr(time, "time", lambda: now() + seconds)


def join(server, code):
    return server.post("api/v1/groups/join", json={"code": code})


def test_a_group_opens_to_its_own_tokens_alone(server, tmp_path):
    group, other = Group(server), Group(server)
    mia = group.add("Mia")
    for role in ("member", "teacher"):
        answer = group.ask("GET", role=role)
        assert answer.json()["name"] == "Year 4"
        assert [(each["id"], each["name"]) for each in answer.json()["players"]] == [(mia, "Mia")]
        assert not any(token in answer.text for token in group.tokens.values())
        assert group.ask("GET", role=other.tokens[role]).status_code == 401
        assert other.ask("POST", f"/players/{mia}/history", role).status_code == 404
    assert server.get(group.path).status_code == server.get("api/v1/groups/none").status_code == 401
    stored = b"".join(each.read_bytes() for each in tmp_path.iterdir())
    assert not any(token.encode() in stored for token in group.tokens.values())


def test_only_the_teacher_renames_removes_erases_or_invites(server):
    group = Group(server)
    player = f"/players/{group.add('Mia')}"
    requests = [
        ("PATCH", player, {"name": "Leo"}),
        ("PATCH", "", {"name": "Year 5"}),
        ("POST", "/invitation", {"page": "http://school/join"}),
        ("POST", "/codes", {}),
        ("POST", "/tokens", {}),
        ("DELETE", player, {}),
        ("DELETE", "", {}),
    ]
    assert {group.ask(method, path, "member", **body).status_code for method, path, body in requests} == {403}
    assert group.ask("PATCH", player, "member", animal="swan").json()["animal"] == "swan"
    assert all(group.ask(method, path, **body).is_success for method, path, body in requests)


def test_names_are_tidied_and_kept_apart(server):
    group = Group(server)
    added = [group.ask("POST", "/players", "member", name=name).json() for name in (" Zoe\u0308 ", "zoë", None, None)]
    assert [each["name"] for each in added] == ["Zoë", "zoë 2", "", "Player 2"]
    assert len({each["animal"] for each in added}) == 4
    assert group.ask("PATCH", f"/players/{added[2]['id']}", "member", name="ZOË").status_code == 409
    assert group.ask("PATCH", f"/players/{added[2]['id']}", "member", name="Leo").json()["name"] == "Leo"
    assert [group.ask("POST", "/players", name="Sam", id="own").json()["name"] for _ in range(2)] == ["Sam", "Sam"]
    assert {group.ask("POST", "/players", name=name).status_code for name in ("", "  ", "a\0", "x" * 25)} == {422}
    assert group.ask("DELETE", "/players/%00é").status_code == 404


def test_tokens_can_be_replaced(server):
    group = Group(server)
    assert group.ask("POST", "/invitation", page="http://school/join").json()["link"] == f"http://school/{group.link()}"
    code = group.ask("POST", "/codes").json()["code"]
    typed = join(server, code).json()["token"]
    fresh = group.ask("POST", "/tokens").json()
    assert [group.ask("GET", role=role).status_code for role in ("member", typed, "teacher")] == [401, 401, 200]
    assert join(server, code).status_code == 404
    again = group.ask("POST", "/tokens", teacher=True).json()
    tokens = ("teacher", fresh["token"], again["token"], again["teacher_token"])
    assert [group.ask("GET", role=token).status_code for token in tokens] == [401, 401, 200, 200]


def test_a_code_admits_members_until_it_expires(server, monkeypatch):
    group = Group(server)
    code = group.ask("POST", "/codes").json()["code"]
    wide = "".join(chr(ord(letter) + 0xFEE0) for letter in code)
    for typed in (code, f" {code[:4].lower()}-{code[4:]} ", wide):
        assert group.ask("GET", role=join(server, typed).json()["token"]).json()["role"] == "member"
    assert group.ask("GET", role=code).status_code == 401
    pass_time(monkeypatch, 60 * access.CODE_MINUTES + 1)
    assert join(server, code).status_code == 404


def test_a_code_cannot_be_guessed_at_speed_but_a_whole_class_can_type_it(server, monkeypatch):
    monkeypatch.setattr(access, "MOST_WRONG_CODES", 3)
    code = Group(server).ask("POST", "/codes").json()["code"]
    assert [join(server, each).status_code for each in [code] * 4 + ["X"] * 4 + [code]] == [200] * 4 + [404] * 3 + [
        429
    ] * 2
    pass_time(monkeypatch, 61)
    assert join(server, code).is_success


@pytest.mark.parametrize(("limit", "status"), [("MOST_GROUPS", 503), ("MOST_AN_HOUR", 429)])
def test_the_limits_on_groups(server, monkeypatch, limit, status):
    monkeypatch.setattr(store, limit, 2)
    answers = [server.post("api/v1/groups", json={"name": "A"}) for _ in range(3)]
    assert [each.status_code for each in answers] == [200, 200, status]
    assert "2 groups" in answers[2].json()["detail"]


def test_the_limit_on_players(server, monkeypatch):
    monkeypatch.setattr(roster, "MOST_PLAYERS", 2)
    group = Group(server)
    assert [group.ask("POST", "/players", name=name).status_code for name in "ABC"] == [200, 200, 409]


def test_an_unused_class_expires_and_a_household_never_does(server, tmp_path, monkeypatch):
    used, unused = Group(server), Group(server)
    with closing(Database(f"sqlite:///{tmp_path}/rooms.db")) as database, database.connected() as connection:
        home = open_own(connection, "household", None)
        for _ in range(2):
            pass_time(monkeypatch, (store.IDLE_DAYS - 1) * access.DAY)
            store.expire(connection)
            assert used.ask("GET").is_success
        assert access.admit(connection, home.id, home.token).kind == "household"
    assert unused.ask("GET").status_code == 401
