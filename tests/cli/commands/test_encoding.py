"""Every command that reads a file says what encoding it assumed, and takes another."""

import io

import pytest

from lilyflip.cli.app import main
from support.games import WIPEOUT

COMMANDS = [["convert", "--to", "pgn"], ["hint"], ["solve"], ["review", "--workers", "1"], ["play", "--resume"]]
each_command = pytest.mark.parametrize("command", COMMANDS, ids=[command[0] for command in COMMANDS])


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    def run(command, *options, count=1):
        monkeypatch.setattr("sys.stdin", io.StringIO())
        moves = " ".join(WIPEOUT[:-1] if command == ["hint"] else WIPEOUT)
        (tmp_path / "games").write_text(f'[Black "Иван"]\n{moves}\n' * count, encoding="cp1251")
        return main([*command, str(tmp_path / "games"), *options]), *capsys.readouterr()

    return run


@each_command
def test_the_assumed_encoding_is_said_unless_one_is_named(run, command):
    assert "read as 'Windows-1252" in run(command)[2]
    status, _, err = run(command, "--encoding", "cp1251")
    assert (status, "Unicode" in err) == (0, False)


@each_command
def test_an_unknown_encoding(run, command):
    status, _, err = run(command, "--encoding", "klingon")
    assert status == 2
    assert "'klingon' is not the name of an encoding" in err


def test_a_file_of_many_games(run):
    assert run(COMMANDS[0], count=3)[2].count("not Unicode") == 1
    assert run(COMMANDS[0], "--encoding", "cp1251", count=3)[1].count("Иван") == 3
