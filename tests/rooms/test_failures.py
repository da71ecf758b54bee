"""When the database fails, only rooms do, the log says why, and they come back by themselves."""

import logging
import signal
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest

from lilyflip.server.app import create_app
from support.proxy import proxied
from support.rooms import Table, client_of, postgres, rooms_in, server_process, stored
from support.serving import serving


@pytest.fixture
def file(tmp_path):
    return tmp_path / "rooms.db"


@pytest.fixture
def start(monkeypatch, caplog):
    """Serves with a database, and yields a client. The server's log is `caplog`."""

    @contextmanager
    def started(database):
        monkeypatch.setenv("LILYFLIP_DATABASE", database)
        with serving(create_app()) as address, client_of(address) as client:
            monkeypatch.setattr(logging.getLogger("uvicorn.error"), "handlers", [caplog.handler])
            yield client

    return started


@pytest.mark.parametrize(
    ("fault", "cause"), [("no folder", "No such file"), ("not a database", "not a database"), ("newer", "'99'")]
)
def test_a_database_that_cannot_be_opened(tmp_path, start, caplog, fault, cause):
    file = tmp_path / "folder/rooms.db"
    if fault != "no folder":
        file.parent.mkdir()
        file.write_text("A letter. " * 99 * (fault == "not a database"))
    if fault == "newer":
        with stored(file) as database:
            database.executescript(
                "CREATE TABLE lilyflip_version (version_num); INSERT INTO lilyflip_version VALUES ('99')"
            )
    with start(f"sqlite:///{file}") as client:
        refusal = client.post("api/v1/rooms")
        assert (refusal.status_code, "database" in refusal.text, cause in caplog.text) == (503, True, True)
        assert client.post("api/v1/game", json={}).status_code == 200
        file.parent.mkdir(exist_ok=True)
        file.unlink(missing_ok=True)
        Table(client).play("f5")
    assert "Rooms are back" in caplog.text


@pytest.mark.parametrize("pattern", ["rooms.db", "rooms.db*", "rooms.db-*"])
def test_a_room_made_after_a_file_is_deleted_is_kept(file, start, caplog, pattern):
    with start(f"sqlite:///{file}") as client:
        old = Table(client)
        for each in file.parent.glob(pattern):
            each.unlink()
        new = Table(client)
        new.play("f5")
        has_gone = pattern != "rooms.db-*"
        assert (client.get(old.path).status_code == 404, "was deleted" in caplog.text) == (has_gone, has_gone)
    with start(f"sqlite:///{file}") as client:
        assert new.room(client)["moves"] == ["f5"]


@pytest.mark.slow
def test_two_servers_agree_after_their_file_is_deleted(file):
    with server_process(f"sqlite:///{file}") as (_, one), server_process(f"sqlite:///{file}") as (_, two):
        Table(one).room(two)
        file.unlink()
        table = Table(one)
        table.post("black", "moves", two, ply=0, square="f5").raise_for_status()
        table.play("d6")
    with server_process(f"sqlite:///{file}") as (_, three):
        assert table.room(three)["moves"] == ["f5", "d6"]


@pytest.mark.parametrize("way", ["restored into it", "moved over it"])
def test_a_watcher_follows_the_database_back_to_a_backup(file, start, way):
    backup = file.with_name("backup.db")
    with start(f"sqlite:///{file}") as client:
        table = Table(client)
        table.play("f5")
        with stored(file) as source, stored(backup) as copy:
            source.backup(copy)
        table.play("d6", "c3")
        with client.stream("GET", f"{table.path}/events") as stream:
            rooms = rooms_in(stream)
            assert next(rooms)["version"] == 5
            if way == "moved over it":
                backup.replace(file)
            else:
                with stored(backup) as source, stored(file) as target:
                    source.backup(target)
            # A stream that meets the very moment of the move ends, and the page opens another.
            assert (next(rooms, None) or table.room())["moves"] == ["f5"]
        table.play("f6")
        assert table.room()["moves"] == ["f5", "f6"]


@pytest.mark.parametrize(
    "damage",
    [
        "state = substr(state, 1, 50)",
        "state = ''",
        "state = 'null'",
        "state = x'ff00'",
        "state = CAST(x'ff41' AS TEXT)",
        "state = replace(state, '\"f5\"', '\"a1\"')",
        "state = replace(state, '\"f5\"', '\"zz\"')",
        "state = json_remove(state, '$.seats.host')",
        "state = json_remove(state, '$.clock')",
        "state = json_set(state, '$.seats.host.token_hash', 'é')",
        "version = 'three'",
    ],
)
def test_a_damaged_row_costs_only_its_own_room(file, start, caplog, damage):
    with start(f"sqlite:///{file}") as client:
        table, other = Table(client, seconds=600), Table(client)
        table.play("f5")
        room_id = table.room()["id"]
        with stored(file) as database:
            database.execute(f"UPDATE rooms SET {damage} WHERE id = ?", [room_id])
        with client.stream("GET", f"{other.path}/events") as stream:
            assert client.get(f"{table.path}/events?after=1").text == ""
            for answer in (client.get(table.path), table.post("white", "moves", ply=1, square="d6")):
                assert (answer.status_code, "damaged" in answer.text) == (404, True)
            other.play("f5")
            assert any(room["moves"] for room in rooms_in(stream))
    assert [room_id in line for line in set(caplog.messages)] == [True]


@pytest.mark.slow
def test_a_read_only_database_that_becomes_writable(file, start):
    with start(f"sqlite:///{file}") as client:
        table = Table(client)
    file.chmod(0o444)
    with server_process(f"sqlite:///{file}", stderr=subprocess.PIPE) as (process, table.client):
        for _ in range(3):
            assert table.post("black", "moves", ply=0, square="f5").status_code == 503
            assert table.room()["moves"] == []
        file.chmod(0o644)
        table.play("f5")
        process.terminate()
        went, came = process.stderr.read().splitlines()
    assert ("readonly" in went, "Rooms are back" in came) == (True, True)


@pytest.mark.slow
def test_connections_that_go_silent_are_given_up_and_do_not_hold_up_ctrl_c():
    with (
        postgres() as (direct, _),
        proxied(direct) as (address, proxy),
        server_process(address, stderr=subprocess.PIPE) as (process, client),
        ThreadPoolExecutor(6) as pool,
    ):
        table = Table(client)

        def statuses():
            return {answer.status_code for answer in pool.map(client.get, [table.path] * 6)}

        assert statuses() == {200}
        proxy.silence()
        assert statuses() == {503}
        assert client.post("api/v1/game", json={}).status_code == 200
        proxy.mend()
        assert any(statuses() == {200} for _ in range(5))
        table.play("f5")
        with client.stream("GET", f"{table.path}/events") as stream:
            rooms = rooms_in(stream)
            next(rooms)
            proxy.silence()
            assert statuses() == {503}
            process.send_signal(signal.SIGINT)
            process.wait(30)
        log = process.stderr.read()
    assert ("no answer in 3 seconds" in log, "Rooms are back" in log, "Traceback" in log) == (True, True, False)
