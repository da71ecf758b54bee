"""The `match` command, and the engine commands as programs."""

import json
import os
import signal
import subprocess
import sys

import psutil
import pytest

import lilyflip as lf
from lilyflip.cli.app import main
from lilyflip.engine.evaluation.weights import SHIPPED, Weights
from support.engines import all_end, eventually, scripted

PROGRAM = [sys.executable, "-m", "lilyflip"]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def match(capsys):
    def run(*arguments):
        assert main(["match", *arguments, "--json"]) == 0
        *games, summary = map(json.loads, capsys.readouterr().out.splitlines())
        return sorted(games, key=lambda game: game["game"]), summary

    return run


def test_each_opening_is_played_with_both_colours_whatever_the_workers(match):
    games, summary = match("medium", "random", "--games", "4", "--workers", "1")
    again, _ = match("medium", "random", "--games", "4", "--workers", "2", "--out", "again.ggf")
    transcripts = [game["transcript"] for game in games]
    assert transcripts == [game["transcript"] for game in again]
    assert transcripts[0][:16] == transcripts[1][:16] != transcripts[2][:16] == transcripts[3][:16]
    assert [game["a_color"] for game in games] == ["black", "white"] * 2
    assert summary["wins"] == sum(game["margin"] > 0 for game in games)
    assert summary["mean_margin"] == sum(game["margin"] for game in games) / 4
    for path in (summary["file"], "again.ggf"):
        saved = {game.transcript(): game.black for game in lf.read_games(path)}
        assert saved == dict(zip(transcripts, ["medium", "random"] * 2, strict=True))


def test_a_players_own_limit_replaces_the_shared_one(match, folder):
    a, b = (scripted("nboard", "good", folder / name) for name in "ab")
    match(a, b, "--games", "2", "--workers", "1", "--depth", "3", "--b-game-seconds", "120")
    assert "set depth 3\n" in (folder / "a").read_text()
    assert "TI[" not in (folder / "a").read_text()
    assert "set depth 60\n" in (folder / "b").read_text()
    assert "TI[2:00]" in (folder / "b").read_text()
    assert (folder / "b").read_text().endswith("quit\n")


def test_a_bots_prints_and_the_limits_that_it_misses_are_on_standard_error(capfd, folder):
    (folder / "bot.py").write_text(
        "def old(position): print('hm'); return position.legal_moves()[0]\n"
        "def new(position, seconds): return position.legal_moves()[0]\n"
    )
    assert main(["match", "bot:old", "bot:new", "--games", "2", "--workers", "1", "--seconds", "9", "--json"]) == 0
    out, err = capfd.readouterr()
    assert [json.loads(line).get("forfeit") for line in out.splitlines()] == [None] * 3
    note, *prints = err.splitlines()
    assert note.startswith("Note: bot:old is not told its time")
    assert set(prints) == {"[bot:old] hm"}


def test_the_report_gives_forfeits_and_their_reasons(capsys, folder):
    (folder / "match-1.pgn").write_text("precious")
    assert main(["match", "easy", scripted("gtp", "say-d4", folder / "log"), "--games", "2", "--workers", "1"]) == 0
    out, err = capsys.readouterr()
    assert "2 won, 0 drawn, 0 lost: 100.0%" in out
    assert "Forfeits       A 0, B 2" in out
    assert "(White) forfeits: played an illegal move: d4 is already taken" in err
    assert (folder / "match-1.pgn").read_text() == "precious"
    saved = list(lf.read_games("match-2.pgn"))
    assert [game.result.winner for game in saved] == ["black", "white"]
    assert "d4 is already taken" in saved[0].tags["Forfeit"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["hardest"], "is not a player"),
        (["gtp:"], "needs a command"),
        (["gtp:'open"], "no closing quotation"),
        (["nboard:./absent -x"], "there is no program ./absent"),
        (["absent:move"], "No module named 'absent'"),
        (["easy", "--games", "3"], "must be even"),
        (["easy", "--a-depth", "0"], "depth must be"),
        (["easy", "--seconds", "nan"], "must be above 0"),
        (["easy", "--seconds", "1", "--game-seconds", "9"], "not both"),
        (["easy", "--out", "old.pgn"], "--overwrite"),
        (["easy", "--out", "new.doc"], ".pgn"),
    ],
)
def test_bad_input_is_refused_before_any_file_is_touched(capsys, folder, arguments, cause):
    (folder / "old.pgn").write_text("precious")
    assert main(["match", "--games", "2", "easy", *arguments]) == 2
    assert cause in capsys.readouterr().err
    assert {path.name: path.read_text() for path in folder.iterdir()} == {"old.pgn": "precious"}


@pytest.mark.parametrize(
    ("kill", "number", "status"),
    [(os.killpg, signal.SIGINT, 130), (os.kill, signal.SIGTERM, 143), (os.kill, signal.SIGKILL, -9)],
)
def test_no_process_outlives_a_stopped_match(folder, kill, number, status):
    log = folder / "log"
    command = [*PROGRAM, "match", "easy", scripted("gtp", "hang", log), "--games", "6", "--workers", "2"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, start_new_session=True) as process:
        assert eventually(lambda: log.exists() and log.read_text().count("hanging") == 2)
        family = [child.pid for child in psutil.Process(process.pid).children(recursive=True)]
        kill(process.pid, number)
        assert process.wait(30) == status
        assert all_end(family)
        assert b"Traceback" not in process.stderr.read()


@pytest.mark.parametrize(("number", "status"), [(signal.SIGINT, 130), (signal.SIGTERM, 143)])
def test_games_are_saved_as_they_finish_and_a_stopped_match_reports_them(folder, number, status):
    (folder / "bot.py").write_text(
        "import time\n"
        "def move(position):\n"
        "    time.sleep(100 * (position.turn == 'white'))\n"
        "    return position.legal_moves()[0]\n"
    )
    command = [*PROGRAM, "match", "bot:move", "greedy", "--games", "4", "--workers", "1", "--out", "games.pgn"]
    saved = folder / "games.pgn"
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        assert eventually(lambda: saved.exists() and saved.read_text())
        process.send_signal(number)
        assert "stopped after 1 of 4" in process.stdout.read()
    assert process.returncode == status
    assert [(game.black, game.is_over) for game in lf.read_games(saved)] == [("bot:move", True)]


@pytest.mark.parametrize(
    ("command", "said", "answer"),
    [
        ("gtp", b"\xff\r\n1 name\r\n", b"? unknown command\n\n=1 Lilyflip\n\n"),
        ("nboard", b"\xff\r\nping 3\r\n", b"pong 3\n"),
    ],
)
def test_an_engine_prints_only_replies_and_leaves_at_the_end_of_its_input(command, said, answer):
    done = subprocess.run([*PROGRAM, command], input=said, capture_output=True, timeout=60, check=True)
    assert (done.stdout, done.stderr) == (answer, b"")


def test_a_player_with_weights_that_know_nothing_is_soon_found_weaker(folder, capsys):
    shipped = Weights.read(SHIPPED)
    shipped.without_network()._replace(tables=bytes(len(shipped.tables))).write(folder / "blank.bin")
    arguments = ["match", "hard", "hard", "--depth", "2", "--games", "200", "--workers", "1", "--sprt", "100"]
    assert main([*arguments, "--b-weights", "blank.bin", "--json"]) == 0
    *games, summary, test = map(json.loads, capsys.readouterr().out.splitlines())
    assert (summary["b"], summary["games"], test["stronger"]) == ("hard (blank.bin)", len(games), True)
    assert len(games) < 40
    assert main([*arguments, "--a-weights", "blank.bin"]) == 0
    assert "A is not 100 Elo stronger" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["hard", "hard", "--a-weights", "nowhere.bin"], "nowhere.bin: cannot read the weights"),
        (["hard", "hard", "--a-weights", "short.bin"], "short.bin is damaged: it holds too few weights"),
        (["hard", "easy", "--b-weights", str(SHIPPED)], "easy uses no weights"),
        (["hard", "hard", "--threads", "0"], "threads must be"),
        (["hard", "hard", "--sprt", "0"], "above 0"),
    ],
)
def test_bad_equipment_is_refused_before_any_game(folder, capsys, arguments, cause):
    Weights.read(SHIPPED)._replace(tables=b"").write(folder / "short.bin")
    assert main(["match", *arguments]) == 2
    assert cause in capsys.readouterr().err
    assert not list(folder.glob("*.pgn"))
