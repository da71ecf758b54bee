"""What the database holds, who can read it, and that rooms outlive their server and are shared between servers."""

import hashlib
import stat
import time

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from lilyflip.database.connection import VERSION_TABLE, Database
from lilyflip.database.tables import rooms
from lilyflip.server.app import create_app
from support.games import WIPEOUT
from support.releases import LAST_RELEASE
from support.rooms import Table, client_of, postgres, rooms_in, server_process, stored
from support.serving import serving

BARE_HASH = hashlib.sha256(b"127.0.0.1").hexdigest().encode()


def modes_in(folder):
    return {file.name: stat.S_IMODE(file.stat().st_mode) for file in folder.iterdir()}


def bytes_in(folder):
    return b"".join(file.read_bytes() for file in folder.iterdir())


def test_the_migrations_make_the_tables_that_the_code_uses_and_commits_reach_the_disk(tmp_path):
    for _ in range(2):
        with Database(f"sqlite:///{tmp_path}/rooms.db").connected() as connection:
            context = MigrationContext.configure(connection, opts={"version_table": VERSION_TABLE})
            assert compare_metadata(context, rooms.metadata) == []
            assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2


def test_the_default_is_a_private_file_in_the_users_data_folder(tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_data_path", lambda name, appauthor: tmp_path / "data" / name)
    with Database(None).connected():
        assert modes_in(tmp_path / "data/lilyflip") == dict.fromkeys(
            ["rooms.db", "rooms.db-wal", "rooms.db-shm"], 0o600
        )


def test_an_older_database_is_made_private_and_loses_every_trace_of_its_makers(tmp_path):
    with stored(tmp_path / "rooms.db") as killed:
        killed.executescript("PRAGMA journal_mode = WAL;" + (LAST_RELEASE / "rooms.sql").read_text(encoding="utf-8"))
        before = killed.execute("SELECT id, version, state, created, expires FROM rooms").fetchall()
        for file in tmp_path.iterdir():
            file.chmod(0o644)
        assert BARE_HASH in bytes_in(tmp_path)
        with Database(f"sqlite:///{tmp_path}/rooms.db").connected() as connection:
            assert connection.execute(rooms.select()).all() == [(*row, None, None) for row in before]
            assert list(modes_in(tmp_path).values()) == [0o600] * 3
            assert BARE_HASH not in bytes_in(tmp_path)


def test_a_server_opens_an_existing_database_unasked(tmp_path, monkeypatch):
    (tmp_path / "rooms.db").touch(0o644)
    monkeypatch.setenv("LILYFLIP_DATABASE", f"sqlite:///{tmp_path}/rooms.db")
    with serving(create_app()):
        assert any(modes_in(tmp_path)["rooms.db"] == 0o600 or time.sleep(0.02) for _ in range(1000))


def test_the_database_alone_cannot_tell_who_made_a_room(tmp_path, monkeypatch):
    monkeypatch.setenv("LILYFLIP_DATABASE", f"sqlite:///{tmp_path}/rooms.db")
    monkeypatch.delenv("_LILYFLIP_KEY", raising=False)
    for _ in range(2):
        with serving(create_app()) as address, client_of(address) as client:
            Table(client), Table(client)
    with stored(tmp_path / "rooms.db") as database:
        assert database.execute("SELECT count(*) FROM rooms GROUP BY maker").fetchall() == [(2,), (2,)]


@pytest.mark.slow
@pytest.mark.parametrize("encoding", ["SQL_ASCII", "LATIN1"])
def test_postgresql_in_any_encoding_holds_any_name(encoding, monkeypatch):
    with postgres(encoding) as (database, _):
        monkeypatch.setenv("LILYFLIP_DATABASE", database)
        with serving(create_app()) as address, client_of(address) as client:
            table = Table(client, name="Zoé 蛙🐸")
            table.play("f5")
            assert table.room()["players"]["black"]["name"] == "Zoé 蛙🐸"
            assert client.get("api/v1/rooms/蛙").status_code == 404


@pytest.mark.slow
def test_an_acknowledged_move_survives_kill_9(tmp_path):
    database = f"sqlite:///{tmp_path}/rooms.db"
    with server_process(database) as (process, client):
        table = Table(client)
        table.play("f5", "d6")
        process.kill()
    with server_process(database) as (_, table.client):
        table.play("c3")
        assert table.room()["moves"] == ["f5", "d6", "c3"]


@pytest.mark.slow
def test_one_game_through_two_servers_and_a_restart_of_postgresql():
    with postgres() as (address, control), server_process(address) as (_, one), server_process(address) as (_, two):
        table, clients = Table(one), {"black": one, "white": two}
        for ply, square in enumerate(WIPEOUT):
            if ply == 4:
                control("stop")
                assert [two.get(path).status_code for path in (table.path, "api/v1/health")] == [503, 200]
                control("start")
            side, other = ("white", "black") if ply % 2 else ("black", "white")
            with clients[other].stream("GET", f"{table.path}/events") as stream:
                events = rooms_in(stream)
                next(events)
                table.post(side, "moves", clients[side], ply=ply, square=square).raise_for_status()
                assert next(events)["moves"] == WIPEOUT[: ply + 1]
        assert table.room(two)["view"]["winner"] == "black"
