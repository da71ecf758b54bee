"""What `solve` says while someone waits."""

import io
import re
import signal
import subprocess
import sys
from types import SimpleNamespace

import pytest

import lilyflip as lf
from lilyflip.cli import solve_progress
from lilyflip.cli.reading import GivenPosition
from support.boards import careless_game, sketch
from support.engines import eventually

pytestmark = pytest.mark.slow

OPENING = "f5d6c3d3c4"


@pytest.fixture
def errors(monkeypatch):
    def listen(terminal):
        monkeypatch.setattr(solve_progress, "_QUIET_SECONDS", 0.01)
        monkeypatch.setattr(solve_progress, "_REDRAW_SECONDS", 0.01)
        monkeypatch.setenv("TERM", "xterm")
        monkeypatch.setattr(sys, "stderr", io.StringIO())
        sys.stderr.isatty = lambda: terminal
        return sys.stderr.getvalue

    return listen


@pytest.mark.parametrize("options", [["--workers", "1"], ["--workers", "2"]])
def test_a_position_out_of_reach_gets_a_warning_and_progress_and_ctrl_c_stops_it(tmp_path, options):
    (tmp_path / "endless.txt").write_text(f"{sketch('- O X')}\n{OPENING}\n")
    command = [sys.executable, "-m", "lilyflip", "solve", "endless.txt", *options]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout.readline().split()[:3] == ["black", "a1", "+64"]
            warning = next(line for line in process.stderr if "line 2" in line)
            assert "has 55 empty squares, which is probably out of reach: solving it may take years" in warning
            assert process.stderr.readline().startswith("lilyflip: Solving 2 of 2 for 0:00:")
            process.send_signal(signal.SIGINT)
            assert (process.wait(30), process.stdout.read()) == (130, "")
            assert "Traceback" not in process.stderr.read()
        finally:
            process.kill()


def test_a_terminal_shows_the_best_move_so_far_on_one_line(errors):
    said, watcher = errors(terminal=True), solve_progress.SolveProgress(1, progress_lines=False)
    with watcher.during(1, GivenPosition(careless_game(1).positions[-7], "")):
        watcher.hear(SimpleNamespace(values=[SimpleNamespace(move=lf.Square.F4, score=-2.25, depth=12)]))
        assert eventually(lambda: said().count("best so far f4, about -2, looking 12 moves ahead") > 1)
        assert "\n" not in said()
    assert "out of reach" not in said()


def test_a_program_that_asked_for_json_gets_only_the_warning(errors):
    said = errors(terminal=False)
    with solve_progress.SolveProgress(1, progress_lines=False).during(
        1, GivenPosition(lf.parse_game(OPENING).position, "")
    ):
        assert eventually(said)
        assert not eventually(lambda: "Solving" in said(), 0.1)
    assert re.fullmatch(r"lilyflip: this position has 55 empty squares.*\n", said())
