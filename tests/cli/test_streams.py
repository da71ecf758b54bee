"""Commands whose output has a narrow encoding, or goes to the file that they read."""

import io
import subprocess
import sys

import pytest

from lilyflip.cli.app import main
from lilyflip.coach.scores import search
from support.games import WIPEOUT

NAME = "高梨"
ESCAPED = NAME.encode("unicode_escape")


@pytest.mark.parametrize("encoding", ["cp1252", "ascii"])
@pytest.mark.parametrize(
    ("words", "shown"),
    [
        (["review", f"{NAME}.pgn"], ESCAPED + b" against"),
        (["review", f"{NAME}.pgn", "--json"], ESCAPED),
        (["convert", f"{NAME}.pgn", "--to", "pgn"], NAME.encode()),
        (["match", "easy", "greedy", "--games", "2", "--workers", "1", "--out", f"{NAME}.ggf"], ESCAPED),
        (["play", "--two-players", "--resume", f"{NAME}.pgn"], b"d3c3"),
        (["solve", "--help"], b"--threads"),
    ],
    ids=lambda value: value[0] if isinstance(value, list) else "",
)
def test_a_name_in_another_script_is_printed(tmp_path, monkeypatch, encoding, words, shown):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(search, "NODES", search.NODES // 100)
    (tmp_path / f"{NAME}.pgn").write_text(f'[Black "{NAME}"]\n\n{" ".join(WIPEOUT[:2])}\n', encoding="utf-8")
    monkeypatch.setattr(sys, "stdin", io.StringIO(f"save {NAME}.ggf\n"))
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(io.BytesIO(), encoding, write_through=True))
    assert main(words) == 0
    printed = sys.stdout.buffer.getvalue()
    # Typer takes an ASCII stream for a mistake, and writes UTF-8 to it.
    assert shown in printed or (encoding == "ascii" and NAME.encode() in printed)


@pytest.fixture
def appending(tmp_path):
    def run(*words, stream="stdout"):
        games = tmp_path / "a.txt"
        games.write_text("f5d6\n")
        with games.open() as source, games.open("a") as end:
            streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, stream: end}
            command = [sys.executable, "-m", "lilyflip", *words]
            done = subprocess.run(command, cwd=tmp_path, stdin=source, text=True, timeout=20, **streams)
        return done.returncode, done.stderr, games.read_text()

    return run


@pytest.mark.parametrize("command", ["convert a.txt", "convert -", "review ./a.txt", "gtp", "nboard", "play"])
def test_a_command_that_would_read_its_own_output_is_refused(appending, command):
    status, errors, games = appending(*command.split())
    assert (status, games) == (2, "f5d6\n")
    assert errors.endswith("is also where the output goes: send the output to another file\n")


def test_its_complaints_are_output_too(appending):
    assert appending("convert", "a.txt", stream="stderr")[0] == 2


def test_one_game_can_be_added_to_its_own_file(appending):
    assert appending("convert", "a.txt", "--game", "1") == (0, "", "f5d6\nf5d6\n")
