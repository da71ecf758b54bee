"""Files that a release stored still open. tests/browser/test_releases.py has the browser's records."""

import io
import json
import pickle
import sqlite3
import time
from contextlib import closing

import lilyflip as lf
from lilyflip.cli.app import main
from lilyflip.server.app import create_app
from support.releases import FIRST_RELEASE, LAST_RELEASE
from support.rooms import client_of
from support.serving import serving


def test_a_pickle_opens_whole():
    game, position, square, color = pickle.loads((FIRST_RELEASE / "game-and-position.pickle").read_bytes())
    assert game == lf.Game(moves=["f5", "d6", "c3", "d3"], black="Zoé", white="Al", result=lf.Result(lf.Color.WHITE))
    assert (position, square, color) == (game.position, lf.Square.D3, lf.Color.WHITE)


def test_a_terminal_save_resumes_with_its_settings(tmp_path, monkeypatch):
    again = tmp_path / "again.pgn"
    monkeypatch.setattr("sys.stdin", io.StringIO(f"save {again}\nquit\n"))
    assert main(["play", "--resume", str(FIRST_RELEASE / "terminal-save.pgn")]) == 0
    [game] = lf.read_games(again)
    assert (game.transcript(), game.tags["Lilyflip"]) == ("f5f6", "1 white medium tournament 4")


def test_a_room_opens_and_both_seats_play_on(tmp_path, monkeypatch):
    sample = json.loads((LAST_RELEASE / "rooms.json").read_text(encoding="utf-8"))
    with closing(sqlite3.connect(tmp_path / "rooms.db")) as database, database:
        database.executescript((LAST_RELEASE / "rooms.sql").read_text(encoding="utf-8"))
        database.execute("UPDATE rooms SET expires = ?", [time.time() + 3600])
    monkeypatch.setenv("LILYFLIP_DATABASE", f"sqlite:///{tmp_path}/rooms.db")
    path = f"api/v1/rooms/{sample['id']}"
    with serving(create_app()) as address, client_of(address) as client:
        room = client.get(path).raise_for_status().json()
        assert (room["moves"], room["players"]["black"]) == (sample["moves"], {"name": "Mia", "animal": "otter"})
        for ply, role, square in [(5, "guest", "f4"), (6, "host", "f6")]:
            headers = {"Authorization": f"Bearer {sample['tokens'][role]}"}
            client.post(f"{path}/moves", json={"ply": ply, "square": square}, headers=headers).raise_for_status()
        assert client.get(path).json()["moves"] == [*sample["moves"], "f4", "f6"]
