"""Finding the fastest kernel that this computer can run."""

import sys
from enum import StrEnum
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType

from lilyflip.errors import ReversiError

_FASTEST_FIRST = ("avx512", "avx2", "portable", "wasm", "python")
_WRITTEN_IN_PYTHON = ("wasm", "python")


class Speed(StrEnum):
    """Kernels of one speed share their search budgets, and so give the same results."""

    COMPILED = "compiled"
    PYTHON = "plain-Python"


def _obstacle(name: str) -> str | None:
    if name == "python":
        return None
    if name == "wasm":
        return None if sys.platform == "emscripten" else "it runs only in a browser"
    if find_spec(f"lilyflip.kernel._{name}") is None:
        return "this install has no such build"
    # Merely importing a module built for another processor can crash, so the portable one is asked first.
    if name != "portable" and not import_module("lilyflip.kernel._portable").processor_runs(name):
        return "this processor cannot run it"
    return None


def available() -> list[str]:
    """The kernels that can run here, fastest first."""
    return [name for name in _FASTEST_FIRST if _obstacle(name) is None]


def load(wanted: str) -> tuple[str, ModuleType]:
    """The kernel of that name, or the fastest if no name is given."""
    name = wanted.strip().lower() or available()[0]
    obstacle = _obstacle(name) if name in _FASTEST_FIRST else "there is no such kernel"
    if obstacle:
        raise ReversiError(f"LILYFLIP_KERNEL is {wanted!r}, but {obstacle}; choose from {', '.join(available())}")
    return name, import_module(f"lilyflip.kernel.{name}" if name in _WRITTEN_IN_PYTHON else f"lilyflip.kernel._{name}")
