"""The `convert` command."""

import pytest

from lilyflip import Game, parse_game
from lilyflip.cli.app import main

PGN = "".join(f'[Black "Zoé"]\n\n1. {moves}\n\n' for moves in ("f5 d6", "f5 g7", "d3 c3"))


@pytest.fixture
def convert(capsys, tmp_path):
    def run(content, *options):
        path = tmp_path / "games"
        path.write_text(content, encoding="utf-16")
        return main(["convert", str(path), *options]), *capsys.readouterr()

    return run


def test_good_games_are_printed_and_bad_ones_reported(convert):
    status, out, err = convert(PGN, "--to", "transcript")
    assert (status, out) == (2, "f5d6\nd3c3\n")
    loss, error = err.splitlines()
    assert "cannot hold a game's names" in loss
    assert error.endswith("line 5: game 2, move 2: g7 traps nothing")


@pytest.mark.parametrize("form", ["pgn", "GGF"])
def test_one_game_can_be_chosen(convert, form):
    status, out, err = convert(PGN, "--to", form, "--game", "3")
    assert (status, parse_game(out), err) == (0, Game(moves=["d3", "c3"], black="Zoé"), "")


@pytest.mark.parametrize(("options", "cause"), [(["--to", "svg"], "--game N"), (["--game", "4"], "no game 4")])
def test_a_choice_that_cannot_be_met(convert, options, cause):
    status, out, err = convert(PGN, *options)
    assert (status, out) == (2, "")
    assert cause in err


def test_a_mirrored_game_is_turned_and_that_is_said(convert):
    status, out, err = convert("f4 d3")
    assert (status, out) == (0, "f5d6\n")
    assert "mirrored" in err
