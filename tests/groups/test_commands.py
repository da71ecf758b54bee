"""The household and the classes of the commands, and backups."""

import os
import re
import sqlite3
import stat
import subprocess
import sys
from contextlib import closing, contextmanager

import pytest

from lilyflip.cli.app import main
from lilyflip.database.connection import Database
from lilyflip.groups import access, store
from lilyflip.groups.own import open_own, tokens_file
from lilyflip.server.app import create_app
from lilyflip.server.welcome import Welcome
from support.games import WIPEOUT
from support.groups import Group, GroupDevice
from support.pairing import PairedClass
from support.rooms import Table, client_of, postgres
from support.serving import serving


@pytest.fixture(autouse=True)
def data_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    monkeypatch.delenv("LILYFLIP_DATABASE")


def opened(*arguments, address=None):
    with closing(Database(address)) as database, database.connected() as connection:
        group = open_own(connection, *arguments)
        assert access.admit(connection, group.id, group.token).role == "teacher"
        return group


@contextmanager
def served(address):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("LILYFLIP_DATABASE", address)
        app = create_app()
    with serving(app) as url, client_of(url) as client:
        yield client


def test_the_household_and_each_class_are_the_same_every_time():
    home, first = opened("household", None), opened("class", "Year 4")
    second = opened("class", "Échecs")
    assert len({home.id, first.id, second.id}) == 3
    assert [opened("class", None), opened("class", "year 4"), opened("class", None)] == [second, first, first]
    assert opened("household", None) == home
    assert stat.S_IMODE(tokens_file().stat().st_mode) == 0o600


def test_a_class_answers_to_its_old_names_until_another_takes_one(capsys):
    def welcomed(name):
        return Welcome("class", name, False, False).group_in(None).id, capsys.readouterr().out

    first = opened("class", "Year 4")
    for name in ("Owls", "Year 5"):
        with closing(Database(None)) as database, database.connected() as connection:
            store.rename(connection, access.admit(connection, first.id, first.token), name)
        assert welcomed(None) == (first.id, "")
    for old in ("year 4", "Owls", "Year 4"):
        assert welcomed(old) == (first.id, f'"{old}" is now called "Year 5". For a new class, give another name.\n')
    second, _ = welcomed("Year 6")
    with closing(Database(None)) as database, database.connected() as connection:
        store.rename(connection, access.admit(connection, second, opened("class", None).token), "Owls")
    assert [welcomed(name) for name in ("Year 5", "Owls")] == [(first.id, ""), (second, "")]


def test_a_token_that_is_lost_or_replaced_leaves_the_group():
    home = opened("household", None)
    renewed = opened("household", None, True)
    tokens_file().unlink()
    found = opened("household", None)
    assert (len({home.token, renewed.token, found.token}), {renewed.id, found.id}) == (3, {home.id})


def test_a_database_that_is_lost_gets_the_same_group_for_its_devices_to_fill(tmp_path):
    assert opened("household", None) == opened("household", None, address=f"sqlite:///{tmp_path}/another.db")


@pytest.mark.slow
@pytest.mark.parametrize(("command", "page"), [(["serve"], "join"), (["class", "--host", "127.0.0.1"], "class")])
def test_the_browser_gets_the_token_and_the_log_does_not(tmp_path, command, page):
    os.mkfifo(link := tmp_path / "link")
    browser = tmp_path / "browser"
    browser.write_text(f'#!/bin/sh\necho "$1" > {link}')
    browser.chmod(0o700)
    found = set()
    for _ in range(2):
        words = [sys.executable, "-m", "lilyflip", *command, "--port", "0"]
        options = {
            "env": os.environ | {"BROWSER": str(browser)},
            "stdout": subprocess.PIPE,
            "stderr": subprocess.STDOUT,
        }
        with subprocess.Popen(words, text=True, **options) as process:
            try:
                url, group, token = re.fullmatch(rf"(.*){page}#group=(.*)&token=(.*)\n", link.read_text()).groups()
                with client_of(url) as client:
                    assert client.get(f"api/v1/groups/{group}", headers={"Authorization": f"Bearer {token}"}).is_success
            finally:
                process.terminate()
            assert token not in process.stdout.read()
        found.add((group, token))
    assert len(found) == 1


def backs_up_and_restores(source, target, file):
    with served(source) as client:
        group, room = Group(client), Table(client)
        tablet = GroupDevice(group, group.add("鬱藤"))
        for number in range(3):
            tablet.play(WIPEOUT, tablet.begin(f"g{number}", hop=None, own="black"))
        tablet.sync()
        room.play("d3")
        assert main(["backup", str(file), "--database", source]) == 0
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    assert main(["restore", str(file), "--database", target]) == 0
    with served(target) as group.client:
        other = GroupDevice(group, tablet.player)
        other.sync()
        assert (other.results(), other.bundles) == ((3, 3), tablet.bundles)
        assert [each["name"] for each in group.view()["players"]] == ["鬱藤"]
        assert room.room(group.client)["moves"] == ["d3"]
        # A device puts back what was played after the backup.
        other.play(WIPEOUT, other.begin("later", hop=None, own="black"))
        other.sync()
        assert main(["restore", str(file), "--database", target]) == 2
        assert main(["restore", str(file), "--database", target, "--replace"]) == 0
        other.sync()
        tablet.sync()
        assert tablet.results() == (4, 4)


def test_a_backup_restores_everything(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr("lilyflip.database.backup._ROWS_AT_ONCE", 2)
    backs_up_and_restores(f"sqlite:///{tmp_path}/old.db", f"sqlite:///{tmp_path}/new.db", tmp_path / "my backup?.db")
    output = capsys.readouterr()
    assert "Restored 1 group, 1 player, 1 room" in output.out
    assert "--replace" in output.err


@pytest.mark.slow
def test_a_backup_goes_to_and_from_postgresql(tmp_path, monkeypatch):
    monkeypatch.setattr("lilyflip.database.backup._ROWS_AT_ONCE", 2)
    with postgres("SQL_ASCII") as (source, _), postgres() as (target, _):
        backs_up_and_restores(source, target, tmp_path / "backup")


def test_a_backup_brings_back_nothing_that_was_removed_or_replaced_since(tmp_path):
    address, file = f"sqlite:///{tmp_path}/school.db", str(tmp_path / "backup")
    with served(address) as client:
        club, erased = PairedClass(client, "Mia", "Quillon"), PairedClass(client, "Xerxes")
        club.table(club.pair()["boards"][0]).play(*WIPEOUT)
        assert main(["backup", file, "--database", address]) == 0
        removed, old_link = [club.ids[1], club.add("Latecomer")], club.tokens["member"]
        for player in removed:
            club.ask("DELETE", f"/players/{player}").raise_for_status()
        club.tokens["member"] = club.ask("POST", "/tokens").json()["token"]
        erased.ask("DELETE").raise_for_status()
        assert main(["restore", file, "--database", address, "--replace"]) == 0
        assert [each["name"] for each in club.view()["players"]] == ["Mia"]
        assert [club.ask("POST", "/players", "member", id=each, name="A").status_code for each in removed] == [410] * 2
        asked = (club.ask("GET", role=old_link), club.ask("GET", role="member"), erased.ask("GET", role="member"))
        assert [each.status_code for each in asked] == [401, 200, 410]
        tablet = GroupDevice(club, club.ids[0])
        tablet.sync()
        assert tablet.results()[0] == 1
    assert not re.search(b"Quillon|Xerxes", b"".join(each.read_bytes() for each in tmp_path.glob("school.db*")))
    assert main(["restore", file, "--database", f"sqlite:///{tmp_path}/empty.db"]) == 0
    with served(f"sqlite:///{tmp_path}/empty.db") as erased.client:
        assert [each["name"] for each in erased.view()["players"]] == ["Xerxes"]


def test_a_backup_gives_its_links_back_to_a_group_that_was_made_again(tmp_path):
    home, address = opened("household", None, True), f"sqlite:///{tmp_path}/another.db"
    with closing(Database(None)) as database, database.connected() as connection:
        link = access.members_token(connection, access.admit(connection, home.id, home.token), home.token)
    assert main(["backup", str(tmp_path / "backup")]) == 0
    opened("household", None, address=address)
    assert main(["restore", str(tmp_path / "backup"), "--database", address]) == 0
    with closing(Database(address)) as database, database.connected() as connection:
        assert access.admit(connection, home.id, link).role == "member"


def test_a_backup_on_a_new_computer_opens_the_same_household(tmp_path, monkeypatch):
    home = opened("household", None)
    assert main(["backup", str(tmp_path)]) == 0
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "new"))
    assert opened("household", None).id != home.id
    assert main(["restore", str(next(tmp_path.glob("lilyflip-*.db")))]) == 0
    assert opened("household", None).id == home.id


def test_bad_backups_are_refused(tmp_path, capsys):
    assert main(["backup", str(tmp_path / "none")]) == 2
    home = opened("household", None)
    (text := tmp_path / "notes").write_text("my notes")
    (empty := tmp_path / "empty").touch()
    with closing(sqlite3.connect(other := tmp_path / "other")) as connection:
        connection.execute("CREATE TABLE recipes (name)")
    assert main(["backup", str(text)]) == 2
    assert {main(["restore", str(each), "--replace"]) for each in (text, empty, other, tmp_path / "none")} == {2}
    assert (text.read_text(), opened("household", None)) == ("my notes", home)
    assert capsys.readouterr().err.count("was not made by") == 3
