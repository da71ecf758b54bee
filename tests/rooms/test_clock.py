"""Who is charged for which time, also when servers and databases come and go."""

import json
import time
from contextlib import contextmanager

import pytest
import sqlalchemy as sql
from alembic import command, config

from lilyflip.database import connection as databases
from lilyflip.database import tables
from lilyflip.database.address import parse
from lilyflip.rooms import uptime
from lilyflip.rooms.store import RoomStore
from lilyflip.server.app import create_app
from support.releases import LAST_RELEASE
from support.rooms import Table, client_of, pass_time, postgres, rooms_in, server_process, stored
from support.serving import serving

SAMPLES = json.loads((LAST_RELEASE / "timed-rooms.json").read_text(encoding="utf-8"))
GUEST = {"Authorization": "Bearer sample-guest-seat-of-the-sample-room"}


def about(black, white):
    return pytest.approx({"black": black, "white": white}, abs=30)


@pytest.fixture
def file(tmp_path):
    return tmp_path / "rooms.db"


@pytest.fixture
def start(file, monkeypatch):
    @contextmanager
    def started(database=f"sqlite:///{file}"):
        monkeypatch.setenv("LILYFLIP_DATABASE", database)
        with serving(create_app()) as address, client_of(address) as client:
            yield client

    return started


@pytest.fixture
def table(start):
    with start() as client:
        yield Table(client, seconds=600)


@pytest.fixture(params=["sqlite", pytest.param("postgresql", marks=pytest.mark.slow)])
def address(request, file):
    if request.param == "sqlite":
        yield f"sqlite:///{file}"
    else:
        with postgres() as (address, _):
            yield address


def test_the_clock_starts_with_the_first_move_and_a_late_move_loses(table, monkeypatch):
    pass_time(monkeypatch, 1000)
    table.play("f5")
    pass_time(monkeypatch, 300)
    table.play("d6")
    assert table.left() == about(600, 300)
    pass_time(monkeypatch, 601)
    assert table.post("black", "moves", ply=2, square="c3").status_code == 409
    assert table.room()["stopped"] == {"loser": "black", "ending": "time"}


def test_a_watcher_hears_each_move_and_the_fall_of_the_flag(table, monkeypatch):
    with table.client.stream("GET", f"{table.path}/events") as stream:
        rooms = rooms_in(stream)
        assert next(rooms)["moves"] == []
        table.play("f5")
        assert next(rooms)["clock"]["running"]
        pass_time(monkeypatch, 601)
        assert next(room for room in rooms if room["stopped"])["clock"]["left"] == about(600, 0)


def test_whoever_grants_a_take_back_pays_nothing(table, monkeypatch):
    table.play("f5")
    pass_time(monkeypatch, 100)
    table.play("d6", "c3")
    pass_time(monkeypatch, 200)
    assert table.left() == about(600, 300)
    assert table.agree("black", "take-back")["clock"]["left"] == about(600, 500)
    pass_time(monkeypatch, 100)
    assert table.left() == about(500, 500)


@pytest.mark.parametrize("offerer", ["black", "white"])
@pytest.mark.parametrize("answer", [("answers", {"accept": True}), ("offers", {})])
def test_whoever_offered_a_rematch_is_not_timed_until_they_have_moved(table, monkeypatch, offerer, answer):
    table.resign("black")
    table.post(offerer, "offers", kind="rematch")
    table.post("white" if offerer == "black" else "black", answer[0], kind="rematch", **answer[1])
    table.tokens = {"black": table.tokens["white"], "white": table.tokens["black"]}
    moves = ["f5", "d6", "c3"]
    if offerer == "black":
        table.play(moves.pop(0))
    pass_time(monkeypatch, 5000)
    assert table.room()["clock"] == {"left": {"black": 600, "white": 600}, "running": False}
    table.play(*moves)
    pass_time(monkeypatch, 100)
    assert table.left() == about(600, 500)


def test_time_is_charged_while_any_server_is_up_and_only_then(start, address, monkeypatch):
    with start(address) as one:
        table = Table(one, seconds=600)
        table.play("f5")
        with start(address) as two:
            table.post("white", "moves", two, ply=1, square="d6").raise_for_status()
        pass_time(monkeypatch, 100)
        table.post("black", "person", name="Ann").raise_for_status()
    pass_time(monkeypatch, 5000)
    with start(address) as one, start(address) as two:
        assert [table.left(one), table.left(two)] == [about(500, 600)] * 2
        table.post("black", "moves", one, ply=2, square="c3").raise_for_status()
        pass_time(monkeypatch, 100)
        assert table.left(one) == about(500, 500)


def test_a_server_that_slept_charges_nothing(table, monkeypatch):
    table.play("f5")
    pass_time(monkeypatch, 5000, is_awake=False)
    assert table.left() == about(600, 600)
    table.play("d6")
    assert table.left() == about(600, 600)


def test_a_backup_brings_its_clocks_back_with_it(table, file, monkeypatch):
    table.play("f5")
    with stored(file) as source, stored(file.with_name("backup.db")) as backup:
        source.backup(backup)
        pass_time(monkeypatch, 5000, is_awake=False)
        table.play("d6")
        backup.backup(source)
    assert (table.room()["moves"], table.left()) == (["f5"], about(600, 600))


@pytest.mark.slow
def test_nothing_is_charged_while_postgresql_is_away(start, monkeypatch):
    with postgres() as (address, control), start(address) as client:
        table = Table(client, seconds=600)
        table.play("f5")
        control("stop")
        assert client.get(table.path).status_code == 503
        pass_time(monkeypatch, 5000)
        control("start")
        table.play("d6")
        assert table.left() == about(600, 600)


@pytest.mark.slow
def test_a_clock_outlasts_a_killed_server_and_runs_out_with_nobody_there(start, file, monkeypatch):
    with server_process(f"sqlite:///{file}") as (_, client):
        table = Table(client, seconds=600)
        table.play("f5")
    pass_time(monkeypatch, 5000)
    with start() as table.client, stored(file) as database:
        assert table.left() == about(600, 600)
        table.play("d6")
        pass_time(monkeypatch, 601)
        is_running = "SELECT deadline FROM rooms"
        assert any(database.execute(is_running).fetchall() == [(None,)] or time.sleep(0.02) for _ in range(1000))
        assert table.room()["stopped"] == {"loser": "black", "ending": "time"}


def test_nothing_is_written_while_no_clock_is_running(table, file, monkeypatch):
    database = databases.Database(f"sqlite:///{file}")
    store = RoomStore(database, uptime.Uptime())

    def is_written():
        with stored(file) as watcher:
            before = watcher.execute("PRAGMA data_version").fetchall()
            pass_time(monkeypatch, 10)
            store.keep_time()
            table.room()
            return watcher.execute("PRAGMA data_version").fetchall() != before

    Table(table.client).play("f5")
    assert not is_written()
    table.play("f5")
    assert is_written()
    table.resign("white")
    assert not is_written()
    database.close()


def store_as_released(address, copies=0):
    """Returns when its last move was made. The copies are of the room whose clock is running."""
    with stored(":memory:") as sample:
        sample.executescript((LAST_RELEASE / "timed-rooms.sql").read_text(encoding="utf-8"))
        cursor = sample.execute("SELECT * FROM rooms ORDER BY expires")
        rows = [dict(zip([each[0] for each in cursor.description], row, strict=True)) for row in cursor]
    others = [{**rows[-1], "id": f"copy{number}"} for number in range(copies)]
    damaged = {**rows[-1], "id": "damaged", "state": rows[-1]["state"].replace("f5", "a1")}
    with sql.create_engine(parse(address), poolclass=sql.NullPool).begin() as connection:
        settings = config.Config(attributes={"connection": connection})
        settings.set_main_option("script_location", "lilyflip.database:migrations")
        command.upgrade(settings, "1")
        connection.execute(sql.insert(tables.rooms), [*rows, *others, damaged])
    return json.loads(rows[-1]["state"])["since"]


def test_the_releases_timed_rooms_open_with_their_clocks(start, address, monkeypatch):
    pass_time(monkeypatch, store_as_released(address, copies=450) + 300 - time.time())
    with start(address) as client:
        fallen, running = (client.get(f"api/v1/rooms/{SAMPLES[name]['id']}").json() for name in ("fallen", "running"))
        assert {key: fallen[key] for key in SAMPLES["fallen"]} == SAMPLES["fallen"]
        left = SAMPLES["running"]["clock"]["left"]
        assert (running["clock"]["left"], running["clock"]["running"]) == (about(**left), True)
        assert client.get("api/v1/rooms/copy99").json()["clock"]["left"]["black"] == left["black"]
        assert "damaged" in client.get("api/v1/rooms/damaged").text
        client.post(f"api/v1/rooms/{running['id']}/moves", json={"ply": 3, "square": "d3"}, headers=GUEST)
        pass_time(monkeypatch, 100)
        assert client.get(f"api/v1/rooms/{running['id']}").json()["clock"]["left"] == about(500, 600)
