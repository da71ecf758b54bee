"""The `play` command: whole games through a pipe, saving and resuming, and a real terminal."""

import errno
import io
import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import lilyflip as lf
from lilyflip.cli.app import main
from lilyflip.cli.terminal import game as terminal_game
from lilyflip.coach.hints.advice import advise
from lilyflip.rules import Scoring
from support.boards import careless_game, sketch

PROGRAM = [sys.executable, "-m", "lilyflip", "play"]
WIPEOUT = "d3 c3 b3 d2 e1 d6 d7 e3 f4"
BLACK_MUST_PASS = "d3 c3 b3 b2 f5 a3 a1 c1"

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs pseudo-terminals and signals")


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("NO_COLOR", "FORCE_COLOR", "COLORTERM"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def play(monkeypatch, capsys):
    """Types each word as a line, with + for a space, and returns all that was printed."""

    def run(typed, *options):
        lines = "".join(f"{word.replace('+', ' ')}\n" for word in typed.split())
        monkeypatch.setattr(sys, "stdin", io.StringIO(lines))
        assert main(["play", *options]) == 0
        out, err = capsys.readouterr()
        assert err == ""
        return out

    return run


def moves(out):
    return re.findall("[a-h][1-8]", out.splitlines()[-1].removeprefix("Transcript: "))


def last_board(out):
    return [row[:35] for row in out.splitlines() if re.match(r" [1-8]\|", row)][-8:]


def test_the_board_shows_the_dots_and_the_last_move(play):
    assert last_board(play("f5", "--two-players"))[2:6] == [
        " 3|   |   |   |   |   |   |   |   |",
        " 4|   |   |   | O | X | . |   |   |",
        " 5|   |   |   | X | X |[X]|   |   |",
        " 6|   |   |   | . |   | . |   |   |",
    ]


@pytest.mark.parametrize("level", lf.Level)
def test_hop_plays_the_level_and_the_seed(play, level, monkeypatch):
    asked = []
    monkeypatch.setattr("lilyflip.play.seated_game.ladder_move", lambda *given: asked.append(given) or "f6")
    assert moves(play("F5", "--level", level, "--seed", "7")) == ["f5", "f6"]
    assert asked == [(lf.Position.start().play("f5"), level, Scoring.DISCS, 7)]


@pytest.mark.parametrize(("color", "hop"), [("green", lf.Color.WHITE), ("white", lf.Color.BLACK)])
def test_a_whole_game_against_hop(play, color, hop):
    game, typed = lf.Game(), []
    while not game.is_over:
        if game.position.turn is hop:
            game.play(lf.choose_move(game.position, "easy", seed=3, tournament=False))
        else:
            typed.append(str(game.position.legal_moves()[0]))
            game.play(typed[-1])
    out = play(" ".join(typed), "--color", color, "--seed", "3")
    assert "".join(moves(out)) == game.transcript()
    assert f"{max(game.score())} to {min(game.score())}" in out


def test_the_victorian_start(play):
    game = careless_game(3)
    out = play(" ".join(["a1", *map(str, game.moves)]), "--two-players", "--start", "victorian")
    assert "The four centre squares come first" in out
    assert "".join(moves(out)) == game.transcript()


@pytest.mark.parametrize(("scoring", "result"), [("discs", "13 to 0"), ("tournament", "64 to 0")])
def test_both_scorings(play, scoring, result):
    assert f"Black wins, {result}" in play(WIPEOUT, "--two-players", "--scoring", scoring)


def test_a_pass_is_announced(play):
    assert "Black can't trap anything and has to pass" in play(BLACK_MUST_PASS, "--two-players")


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("a1", "no white disc next to a1"),
        ("c3", "The line of white discs from d4 to e5 ends in a gap at f6"),
        ("d4", "already something on d4"),
        ("z9", "'z9' is not a square"),
        ("[/bold]\x1b[2J", "is not a square"),
        ("pass", "only when you have no move"),
        ("undo", "no move to take back"),
        ("level+wizard", "'wizard' is not a level"),
        ("help", "Take back your last move"),
    ],
)
def test_what_is_not_a_move_is_answered_and_changes_nothing(play, typed, answer):
    out = play(typed)
    assert re.search(answer, out)
    assert "\x1b" not in out
    assert moves(out) == []


def test_a_hint_is_starred_and_explained(play):
    advice = lf.hint(lf.Position.start().play("f5"), tournament=False, look="classic")
    out = play("f5 hint", "--two-players")
    assert advice.text in out
    assert last_board(out)[advice.move.row].split("|")[advice.move.column + 1] == " * "


def test_hop_is_told_the_ideas_of_earlier_hints(play, monkeypatch):
    Path("corners.txt").write_text(str(sketch("- O X - - O X -\n-\n-\n- O X")))
    heard = []
    monkeypatch.setattr(
        terminal_game, "advise", lambda *given, **more: heard.append(more["heard"]) or advise(*given, **more)
    )
    play("hint hint a1 hint", "--resume", "corners.txt", "--two-players")
    assert heard == [[], [], ["corner"]]


def test_undo_goes_back_to_the_last_decision_of_a_person(play):
    assert moves(play("f5 undo")) == []
    assert len(moves(play("undo", "--color", "white"))) == 1
    assert moves(play("f5 d6 undo", "--two-players")) == ["f5"]
    assert moves(play(f"{WIPEOUT} undo", "--two-players")) == WIPEOUT.split()[:-1]


def test_undo_takes_back_both_of_hops_moves_around_a_pass(play):
    Path("game.txt").write_text(BLACK_MUST_PASS)
    out = play("undo", "--resume", "game.txt", "--color", "black")
    assert "so you pass and I go again" in out
    assert moves(out) == BLACK_MUST_PASS.split()[:-2]


def test_a_new_game_asks_first_and_keeps_the_old_moves(play):
    assert moves(play("f5 new n", "--two-players")) == ["f5"]
    assert play("f5 new y d3 quit c3", "--two-players").endswith("Earlier game: f5\nTranscript: d3\n")


@pytest.mark.parametrize("name", ["game.pgn", "game.ggf"])
def test_a_resumed_game_keeps_its_start_and_settings(play, name):
    options = ["--color", "white", "--start", "victorian", "--scoring", "tournament", "--seed", "5"]
    before = play(f"level+medium save+{name}", *options)
    after = play("save+again.pgn", "--resume", name)
    assert last_board(after) == last_board(before)
    assert "Hop (medium)" in after
    assert '"1 black medium tournament 5"' in Path("again.pgn").read_text()


def test_two_players_resume_as_two_players(play):
    play("f5 save", "--two-players")
    assert moves(play("d6", "--resume", "lilyflip.pgn")) == ["f5", "d6"]
    assert len(moves(play("d6", "--resume", "lilyflip.pgn", "--level", "medium"))) == 3


def test_saving_never_replaces_a_file_unasked(play):
    kept = Path("lilyflip.pgn")
    kept.write_text("precious")
    play("f5 save save+lilyflip.pgn n save+lilyflip.pgn", "--two-players")
    assert kept.read_text() == "precious"
    play("d3 save+lilyflip.pgn y", "--two-players")
    saved = {path.name: lf.parse_game(path.read_text()).transcript() for path in Path().iterdir()}
    assert saved == {"lilyflip.pgn": "d3", "lilyflip-2.pgn": "f5"}


@pytest.mark.parametrize("name", ["missing/game.pgn", ".", "x" * 300, "nul\0"])
def test_the_game_goes_on_after_a_failed_save(play, name):
    out = play(f"f5 save+{name} d6", "--two-players")
    assert "Could not save" in out
    assert moves(out) == ["f5", "d6"]
    assert not list(Path().iterdir())


def test_a_new_level_and_a_failed_save_are_told_in_the_players_language(play):
    out = play("level+hard save+missing/game.pgn", "--language", "fr")
    assert "Le niveau est maintenant Difficile." in out
    assert "ce dossier n'existe pas" in out


def test_a_full_disk_leaves_the_old_file_whole(play, monkeypatch):
    def fill(path, data):
        path.write_text("half")
        raise OSError(errno.ENOSPC, "No space left on device")

    Path("game.pgn").write_text("precious")
    monkeypatch.setattr(Path, "write_bytes", fill)
    assert "the disk is full" in play("f5 save+game.pgn y")
    assert [path.read_text() for path in Path().iterdir()] == ["precious"]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--level wizard", "not a level"),
        ("--two-players --color white", "against Hop"),
        ("--resume missing.pgn", "missing.pgn"),
        ("--resume two.txt", "more than one game"),
        ("--resume two.txt --start victorian", "keeps its own"),
        ("--resume newer.pgn", "newer version"),
    ],
)
def test_bad_options_are_refused_before_the_game(capsys, options, cause):
    Path("two.txt").write_text(f"{careless_game(0).transcript()}\n{careless_game(1).transcript()}\n")
    Path("newer.pgn").write_text('[Lilyflip "2 white easy discs -"]\n\n1. f5 *\n')
    assert main(["play", *options.split()]) == 2
    out, err = capsys.readouterr()
    assert out == ""
    assert cause in err


def in_a_terminal(typed, **environment):
    ours, theirs = os.openpty()
    environment = {**os.environ, "TERM": "xterm-256color", "LC_ALL": "C.UTF-8", **environment}
    with subprocess.Popen(PROGRAM, stdin=theirs, stdout=theirs, env=environment), io.FileIO(ours, "r+") as terminal:
        os.close(theirs)
        terminal.write(typed)
        out = b""
        while b"Transcript" not in out:
            out += terminal.read(4096)
    return out


@posix_only
def test_a_capable_terminal_gets_the_pond():
    out = in_a_terminal(b"quit\n").decode()
    assert "✿" in out
    assert "Pick a dot" in out


@posix_only
def test_no_color_prints_no_styles():
    out = in_a_terminal(b"hint\nquit\n", NO_COLOR="1")
    assert b"| X | O |" in out
    assert not re.search(rb"\x1b\[[\d;]*m", out)


@posix_only
@pytest.mark.parametrize("environment", [{"PYTHONIOENCODING": "ascii"}, {"LC_ALL": "C"}])
def test_a_terminal_without_unicode_gets_ascii(environment):
    out = in_a_terminal(b"quit\n", **environment)
    assert b"| X | O |" in out
    assert out.isascii()


def test_bytes_that_are_not_text_are_not_moves():
    environment = {**os.environ, "PYTHONIOENCODING": "ascii"}
    done = subprocess.run(PROGRAM, input=b"\xff\xfe\r\nf5\r\n", capture_output=True, env=environment, check=True)
    assert moves(done.stdout.decode("ascii"))[0] == "f5"


@posix_only
def test_ctrl_c_while_hop_thinks_prints_the_transcript():
    opening = lf.Game(moves=careless_game(0).moves[:20])
    Path("game.txt").write_text(opening.transcript())
    command = [*PROGRAM, "--resume", "game.txt", "--level", "master", "--color", opening.position.turn.opponent]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command, text=True, **pipes) as process:
        next(line for line in process.stdout if line.startswith("Hop:"))
        process.send_signal(signal.SIGINT)
        assert process.wait() == 130
        assert process.stderr.read() == ""
        assert f"Transcript: {opening.transcript()}" in process.stdout.read()


@pytest.mark.filterwarnings("error")
def test_what_a_save_leaves_out_is_said_on_the_screen(play):
    assert "The file cannot hold everything" in play("f5 save+game.txt", "--two-players")


def test_a_creature_is_named_and_hop_does_not_claim_its_moves(play):
    out = play("f5", "--level", "tadpole")
    assert "Hop: Tad played" in out
    assert "I played" not in out
    assert "Hop (" not in out
