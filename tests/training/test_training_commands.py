"""What the training commands have in common."""

import sys

import pytest

from lilyflip.training.__main__ import main


@pytest.mark.parametrize("command", ["weights", "chances", "puzzles"])
def test_a_file_that_cannot_be_written_is_refused_before_any_work(command, tmp_path, monkeypatch, capsys):
    out = tmp_path / "nowhere" / "data"
    monkeypatch.setattr(sys, "argv", ["training", command, str(out)])
    with pytest.raises(SystemExit, match="2"):
        main()
    assert capsys.readouterr().err == f"lilyflip: {out} cannot be written: name a file in a folder that exists\n"
