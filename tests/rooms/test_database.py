"""Rooms outlive their server, are shared between servers, and fail alone."""

import json
import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from lilyflip import ReversiError
from lilyflip.rooms.database import engine_for, migrate, rooms
from lilyflip.server.app import create_app
from support.games import WIPEOUT
from support.rooms import Table, client_of, postgres, server_process
from support.serving import serving


def test_the_migrations_make_the_table_that_the_code_uses(tmp_path):
    engine = engine_for(f"sqlite:///{tmp_path}/rooms.db")
    migrate(engine)
    migrate(engine)
    with engine.connect() as connection:
        context = MigrationContext.configure(connection, opts={"version_table": "lilyflip_version"})
        assert compare_metadata(context, rooms.metadata) == []


def test_the_default_is_a_file_in_the_users_data_folder(tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_data_path", lambda name, appauthor: tmp_path / "data" / name)
    migrate(engine_for(None))
    assert (tmp_path / "data/lilyflip/rooms.db").exists()


@pytest.mark.parametrize(
    "address", ["rooms.db", "sqlite://", "mysql://me:secret@host/name", "postgresql://host:port/x"]
)
def test_a_bad_address_is_refused_without_its_password(address):
    with pytest.raises(ReversiError, match="--database") as refusal:
        engine_for(address)
    assert "secret" not in str(refusal.value)


@pytest.mark.parametrize("fault", ["no folder", "not a database", "newer"])
def test_without_its_database_only_rooms_fail_and_they_recover(tmp_path, monkeypatch, fault):
    file = tmp_path / "folder/rooms.db"
    if fault != "no folder":
        file.parent.mkdir()
        file.write_text("A letter. " * 99 * (fault == "not a database"))
    if fault == "newer":
        with closing(sqlite3.connect(file)) as database:
            database.executescript(
                "CREATE TABLE lilyflip_version (version_num); INSERT INTO lilyflip_version VALUES ('99')"
            )
    monkeypatch.setenv("LILYFLIP_DATABASE", f"sqlite:///{file}")
    with serving(create_app()) as address, client_of(address) as client:
        refusal = client.post("api/v1/rooms")
        assert (refusal.status_code, "database" in refusal.text) == (503, True)
        assert client.post("api/v1/game", json={}).status_code == 200
        if fault == "no folder":
            file.parent.mkdir()
            Table(client).play("f5")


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
                events = (json.loads(line.removeprefix("data:")) for line in stream.iter_lines() if line)
                next(events)
                table.post(side, "moves", clients[side], ply=ply, square=square).raise_for_status()
                assert next(events)["moves"] == WIPEOUT[: ply + 1]
        assert table.room(two)["view"]["winner"] == "black"
