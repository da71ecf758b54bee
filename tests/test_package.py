import re
import subprocess
import sys
from pathlib import Path

import numpy as np

import lilyflip


def test_every_public_name_exists():
    assert [name for name in lilyflip.__all__ if not hasattr(lilyflip, name)] == []


def test_the_manual_names_everything_public():
    manual = (Path(__file__).parents[1] / "docs" / "reference" / "library.md").read_text(encoding="utf-8")
    assert [name for name in lilyflip.__all__ if not re.search(rf"`{name}\b", manual)] == []


def test_numpy_integers_are_whole_numbers():
    start = lilyflip.Position.start()
    assert lilyflip.Position(*(np.uint64(start.bitboard(color)) for color in lilyflip.Color), start.turn) == start
    assert start.transformed(np.int64(1)) == start.transformed(1)
    assert lilyflip.perft(start, np.uint8(3)) == 56
    limits = {"depth": 2, "nodes": 10_000, "threads": 1, "memory": 1}
    assert lilyflip.analyse(start, **{name: np.int64(limit) for name, limit in limits.items()}) == lilyflip.analyse(
        start, **limits
    )


def test_the_library_loads_no_web_terminal_or_numpy_code():
    program = "import sys; from lilyflip import *; hint(Position.start()); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout.split()
    assert "lilyflip.coach" in loaded
    assert not {"fastapi", "jinja2", "typer", "rich", "numpy", "lilyflip.server", "lilyflip.cli"}.intersection(loaded)
