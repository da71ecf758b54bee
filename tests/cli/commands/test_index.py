"""The `index` command."""

import json

import pytest

from lilyflip import parse_game
from lilyflip.cli.app import main
from support.game_base import FILES


@pytest.fixture
def index(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, content in FILES.items():
        (tmp_path / name).write_bytes(content)
    return lambda *words: (main(["index", *words]), *capsys.readouterr())


def test_a_folder_is_indexed_and_its_bad_game_reported(index):
    status, out, err = index(".", "club.pgn", "--at", "e6", "--games", "1")
    assert (status, err.count("\n"), "game 3" in err) == (2, 1, True)
    heading, _, first, second, _, names, moves = out.splitlines()
    assert heading == "3 of 3 games went on from here, with White to move."
    assert (first.split(), second.split()) == (["f6", "2", "0", "1", "1"], ["f4", "1", "1", "0", "0"])
    assert (names, moves[:4]) == ("Al v Zoé Featherstonehaug, Championnat du Monde, 2024, Black won 64-0", "e6f6")


def test_folders_within_a_folder_are_read(index, tmp_path):
    (inner := tmp_path / "all" / "2024").mkdir(parents=True)
    (inner / "one.txt").write_text("f5d6c3")
    assert index(str(tmp_path / "all"))[1].startswith("1 of 1 games")


def test_narrowing_with_the_names_that_lie_beside(index):
    position = str(parse_game("f5").position).split()
    _, out, _ = index("WTH_2024.wtb", "--player", "zoe", "--color", "white", "--json", "--at", *position)
    assert [(each["move"], each["games"]) for each in json.loads(out)["moves"]] == [("f6", 2)]
    assert index("club.pgn", "--until", "1998")[:2] == (0, "0 of 1 games went on from here, with Black to move.\n")


@pytest.mark.parametrize(
    "words",
    [
        ["missing.wtb"],
        ["club.pgn", "--color", "black"],
        ["club.pgn", "--at", "a1"],
        ["club.pgn", "--since", "2001", "--until", "2000"],
    ],
)
def test_bad_input(index, words):
    status, out, err = index(*words)
    assert (status, out, err.count("\n")) == (2, "", 1)
