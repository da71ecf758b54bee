"""Finding the fastest kernel that this computer can run."""

import sys
import warnings
from enum import StrEnum
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType

from lilyflip.errors import ReversiError, english
from lilyflip.language import Message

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
    try:
        # Merely importing a module built for another processor can crash, so the portable one is asked first.
        if name != "portable" and not import_module("lilyflip.kernel._portable").processor_runs(name):
            return "this processor cannot run it"
        import_module(f"lilyflip.kernel._{name}")
    except ImportError as error:
        return f"it cannot be loaded ({error})"
    return None


def available() -> list[str]:
    """The kernels that can run here, fastest first."""
    return [name for name in _FASTEST_FIRST if _obstacle(name) is None]


def load(wanted: str) -> tuple[str, ModuleType]:
    """The kernel of that name, or the fastest if no name is given."""
    name = wanted.strip().lower() or next(name for name in _FASTEST_FIRST if _obstacle(name) is None)
    obstacle = _obstacle(name) if name in _FASTEST_FIRST else "there is no such kernel"
    if obstacle:
        raise ReversiError(f"LILYFLIP_KERNEL is {wanted!r}, but {obstacle}; choose from {', '.join(available())}")
    return name, import_module(f"lilyflip.kernel.{name}" if name in _WRITTEN_IN_PYTHON else f"lilyflip.kernel._{name}")


def shortfall() -> Message:
    """Why no compiled kernel runs here, what that costs, and how to mend it."""
    try:
        import_module("lilyflip.kernel._portable")
    except ModuleNotFoundError:
        pass
    except ImportError as error:
        return Message("terminal.slow-kernel.unloadable", cause=str(error))
    return Message("terminal.slow-kernel.unbuilt")


def warn_once(message: Message) -> None:
    """Tell a program that uses the library. Its worker processes have nothing to add."""
    # Imported here, so that a whole install starts without it.
    from multiprocessing import current_process

    if current_process().name == "MainProcess":
        warnings.warn(english(message), RuntimeWarning, stacklevel=2)
