"""The `review` command."""

import io
import json
import re
import sys

import pytest

from lilyflip import Game, write_game
from lilyflip.cli.app import main
from lilyflip.coach.scores import search
from support.games import WIPEOUT
from support.own_games import anns_games, as_pgn

TRANSCRIPT = "".join(WIPEOUT)


@pytest.fixture
def review(capsys, monkeypatch):
    monkeypatch.setattr(search, "NODES", search.NODES // 20)
    return lambda *words: (main(["review", "--workers", "1", *map(str, words)]), *capsys.readouterr())


def test_a_transcript_is_reviewed_in_words(review):
    status, out, err = review(TRANSCRIPT, "--player", "white", "--moves")
    assert (status, err) == (0, "")
    assert re.search(r"Move 8: White played e3, a (blunder|mistake|slip)\. \* is better\.\n  a b c", out)
    assert "Black played" not in out
    assert re.search(
        r" 9 Black f4  \+64  best\n\n(.* discs in the midgame .*\n){2}\nAccuracy: Black \d+%, White \d+%", out
    )


@pytest.mark.parametrize(("scoring", "margin"), [("tournament", 64), ("discs", 13)])
def test_json_holds_every_move(review, scoring, margin):
    report = json.loads(review(TRANSCRIPT, "--json", "--scoring", scoring)[1])
    assert [move["move"] for move in report["moves"]] == WIPEOUT
    assert report["moves"][-1].items() >= {"number": 9, "color": "black", "score": margin, "line": ["f4"]}.items()
    assert all(point in report["moves"] for point in report["turning_points"])
    assert set(report["accuracy"]) == {"black", "white"}


def test_standard_input(review, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"f5d6\nc4c3d3\n")))
    assert [len(json.loads(line)["moves"]) for line in review("-", "--json")[1].splitlines()] == [2, 3]


@pytest.mark.parametrize("form", ["pgn", "ggf"])
def test_a_file_in_any_format(review, tmp_path, form):
    path = tmp_path / "game"
    path.write_text(write_game(Game(moves=WIPEOUT, black="Ann", white="Bo"), form))
    assert "Ann against Bo\nBlack won this game." in review(path)[1]


def test_a_bad_game_is_reported_and_the_rest_reviewed(review, tmp_path):
    path = tmp_path / "games"
    path.write_text("f5g7\nd3c3\n")
    status, out, err = review(path, "--json")
    assert (status, len(out.splitlines())) == (2, 1)
    assert "move 2: g7 traps nothing" in err
    assert review(path, "--json", "--game", 2) == (0, out, "")
    assert review(path, "--game", 3) == (2, "", "lilyflip: there is no game 3: the input holds fewer\n")


@pytest.fixture
def wipeouts(tmp_path):
    path = tmp_path / "games.pgn"
    path.write_text(as_pgn(anns_games()[1:]))
    return path


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("en", ["The games of ann lee\nOver 2 games", "left out: 1 of other players", "By colour", "As White"]),
        ("fr", ["Sur 2 parties", "Par couleur", "Avec Blanc"]),
        ("ja", ["2ゲームで", "色ごと", "白のとき"]),
    ],
)
def test_a_report_is_worded_in_each_language(review, wipeouts, language, words):
    status, out, err = review(wipeouts, "--name", "ANNLEE", "--language", language)
    assert (status, err, [each for each in words if each not in out]) == (0, "", [])


def test_a_report_must_know_whose_games_they_are(review, wipeouts):
    assert "called 'Zed': try ann lee (2), " in review(wipeouts, "--name", "Zed")[2]
    assert "with --name: ann lee (1) or Cy (1)" in review(wipeouts, "--report", "--game", 1)[2]
    assert "give your colour with --player" in review(TRANSCRIPT, "--report")[2]
    assert "none of that player's games is finished" in review("f5d6", "--report", "--player", "black")[2]
    assert "cannot go with a report" in review(wipeouts, "--report", "--moves")[2]
    report = json.loads(review(TRANSCRIPT, "--report", "--player", "white", "--json")[1])
    assert (report["name"], report["games"], report["moves"]) == (None, 1, 4)


def test_a_report_goes_on_past_a_bad_game(review, wipeouts):
    wipeouts.write_text('[Black "Ann Lee"]\n1. f5 a1\n\n' + wipeouts.read_text())
    status, out, err = review(wipeouts, "--report", "--json")
    assert (status, json.loads(out)["games"], json.loads(out)["left_out"]["unreadable"]) == (2, 2, 1)
    assert "a1" in err


def test_a_report_says_that_games_had_the_other_colour(review, wipeouts):
    wipeouts.write_text(as_pgn(anns_games()))
    assert "1 with the other colour" in review(wipeouts, "--name", "Ann Lee", "--player", "white")[1]
    wipeouts.write_text(f'[Black "Ann"]\n[White "Bo"]\n{TRANSCRIPT}\n')
    assert "no finished game with that colour" in review(wipeouts, "--name", "Bo", "--player", "black")[2]
