"""The `hint` and `solve` commands, and how the program as a whole takes bad input."""

import io
import json
import os
import subprocess
import sys

import pytest

import lilyflip as lf
from lilyflip import kernel
from lilyflip.cli.app import main
from support.boards import careless_game, sketch

WIPEOUT = str(sketch("- O X"))
ENDING = careless_game(1).positions[-7]
PROGRAM = [sys.executable, "-m", "lilyflip"]


@pytest.fixture
def reports(capsys):
    def run(*arguments):
        assert main([*arguments, "--json"]) == 0
        return [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    return run


@pytest.fixture
def complaint(capsys):
    def run(*arguments):
        assert main(arguments) == 2
        out, err = capsys.readouterr()
        assert out == ""
        assert err.endswith("\n")
        assert err[:-1].isprintable()
        return err

    return run


def test_version_names_the_kernel(capsys):
    assert main(["--version"]) == 0
    assert capsys.readouterr().out == f"lilyflip {lf.__version__} ({kernel.NAME} kernel)\n"


def test_no_command_serves_the_game(monkeypatch):
    calls = []
    monkeypatch.setattr("lilyflip.server.running.run", lambda host, port, welcome, *_: calls.append((host, welcome)))
    assert main([]) == 0
    [(host, welcome)] = calls
    assert (host, welcome.kind, welcome.open_browser) == ("127.0.0.1", "household", True)


def test_solve_reports_what_the_library_finds(reports):
    [report] = reports("solve", str(ENDING), "--threads", "2")
    assert list(report) == ["move", "score", "nodes", "seconds"]
    assert report["score"] == lf.solve(ENDING).score
    assert lf.Square.parse(report["move"]) in ENDING.legal_moves()


@pytest.mark.parametrize("words", [[WIPEOUT], WIPEOUT.split(), [WIPEOUT.lower()], [f"{WIPEOUT}; A1:+64;"]])
def test_a_position_may_start_with_a_dash(reports, words):
    [report] = reports("solve", *words)
    assert (report["move"], report["score"]) == ("a1", 64)


def test_the_scoring_is_a_flag(reports):
    assert reports("solve", "--scoring", "discs", WIPEOUT)[0]["score"] == 3
    assert reports("hint", WIPEOUT, "--scoring=discs")[0]["reasons"][-1]["value"] == 3


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_holds_a_position_a_line(reports, tmp_path, encoding):
    path = tmp_path / "problems.obf"
    path.write_bytes(f"% mine\r\n{WIPEOUT}; A1:+64;\r\n\r\n{sketch('X O', 'O')}\r\n".encode(encoding))
    assert [(r["move"], r["score"]) for r in reports("solve", str(path))] == [("a1", 64), (None, -64)]


def test_a_dash_is_standard_input(reports, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(f"{WIPEOUT}\n{ENDING}".encode())))
    assert [report["move"] for report in reports("hint", "-")] == ["a1", str(lf.hint(ENDING).move)]


@pytest.mark.parametrize("seed", [0, 3], ids=["diagonal", "victorian"])
def test_a_transcript_stands_for_its_last_position(reports, seed):
    game = careless_game(seed)
    game.undo()
    [report] = reports("hint", game.transcript().upper())
    assert report["text"] == lf.hint(game.position, look="classic").text


def test_plain_output(capsys):
    assert main(["hint", WIPEOUT]) == main(["solve", WIPEOUT]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert lines[:2] == ["  a b c d e f g h", "1 * O X - - - - -"]
    assert "you win by 64" in lines[-3]
    assert lines[-1].split()[:3] == ["black", "a1", "+64"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["dance"], "dance"),
        (["solve"], "FILE_OR_POSITION"),
        (["solve", WIPEOUT, "--jsno"], "--jsno"),
        (["solve", WIPEOUT, "--threads", "0"], "--threads"),
        (["solve", WIPEOUT, "--scoring", "golf"], "golf"),
        (["solve", WIPEOUT[1:].replace("O", "-")], "64 squares"),
        (["solve", WIPEOUT.replace("O", "?")], "'?' on b1"),
        (["solve", "missing.obf"], "'missing.obf' is not a file"),
        (["solve", "."], "cannot read ."),
        (["solve", ""], "not a file"),
        (["solve", "a\n\x1b[2Jb"], "not a file"),
        (["hint", "f5f5"], "move 2: f5 is already taken"),
        (["hint", "f5z9"], "move 2: 'z9'"),
        (["hint", "f5" * 5000], "move 2"),
        (["hint", str(sketch("X X"))], "game is over"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_bad_input_gets_one_plain_line(complaint, arguments, cause):
    assert cause in complaint(*arguments)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (f"{WIPEOUT}\nf5f5".encode(), "line 2: game 2, move 2"),
        (b"\xff\x00\x80", "neither text nor a WTHOR file"),
        (b"\n", "holds no position"),
    ],
)
def test_a_bad_file_is_found_before_any_search(complaint, tmp_path, content, cause):
    path = tmp_path / "bad.txt"
    path.write_bytes(content)
    assert cause in complaint("solve", str(path))


def test_a_bad_kernel_gets_one_plain_line():
    environment = os.environ | {"LILYFLIP_KERNEL": "abacus"}
    done = subprocess.run([*PROGRAM, "solve", WIPEOUT], env=environment, capture_output=True, text=True)
    assert done.returncode == 2
    [line] = done.stderr.splitlines()
    assert "LILYFLIP_KERNEL" in line


@pytest.mark.parametrize("command", ["hint", "solve"])
def test_a_closed_pipe_ends_quietly(command):
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*PROGRAM, command, WIPEOUT], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (1, b"")
