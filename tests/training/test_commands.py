"""What the training commands have in common."""

import subprocess
import sys

import psutil
import pytest

from lilyflip.training.__main__ import main
from support.engines import children_end_when_killed, eventually
from support.environment import require_compiled


@pytest.mark.parametrize("command", ["weights", "chances", "puzzles"])
def test_a_file_that_cannot_be_written_is_refused_before_any_work(command, tmp_path, monkeypatch, capsys):
    out = tmp_path / "nowhere" / "data"
    monkeypatch.setattr(sys, "argv", ["training", command, str(out)])
    with pytest.raises(SystemExit, match="2"):
        main()
    assert capsys.readouterr().err == f"lilyflip: {out} cannot be written: name a file in a folder that exists\n"


def test_no_worker_outlives_a_killed_run(tmp_path):
    require_compiled()
    command = [sys.executable, "-m", "lilyflip.training", "puzzles", str(tmp_path / "out"), "--workers", "2"]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as process:
        children = psutil.Process(process.pid).children
        playing = eventually(lambda: sum(child.cpu_times().user > 0.5 for child in children()) == 2)
        assert children_end_when_killed(process)
        assert playing
