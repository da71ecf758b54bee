import subprocess
import sys

import lilyflip


def test_every_public_name_exists():
    assert [name for name in lilyflip.__all__ if not hasattr(lilyflip, name)] == []


def test_the_library_loads_no_web_terminal_or_numpy_code():
    program = "import sys; from lilyflip import *; hint(Position.start()); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout.split()
    assert "lilyflip.coach" in loaded
    assert not {"fastapi", "jinja2", "typer", "rich", "numpy", "lilyflip.web", "lilyflip.cli"}.intersection(loaded)
