"""Files that a release stored still open. tests/browser/test_releases.py has the browser's records."""

import io
import pickle

import lilyflip as lf
from lilyflip.cli.app import main
from support.releases import FIRST_RELEASE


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
