"""Explains an error in a player's function by the player's own lines."""

import sys
import sysconfig
import traceback
from itertools import dropwhile
from pathlib import Path

import lilyflip

_LILYFLIP = str(Path(lilyflip.__file__).parent)
_LIBRARIES = (_LILYFLIP, *map(sysconfig.get_path, ("stdlib", "purelib", "platlib")))


def explain(error: Exception, module: str) -> str:
    """Print the traceback from the player's first line on. Return the error with the last line of each of its files."""
    failure = traceback.TracebackException.from_exception(error)
    package = module.partition(".")[0]
    # An installed player lies among the libraries.
    installed = {
        frame.f_code.co_filename
        for frame, _ in traceback.walk_tb(error.__traceback__)
        if str(frame.f_globals.get("__name__")).partition(".")[0] == package
    }

    def is_own(frame: traceback.FrameSummary) -> bool:
        library = frame.filename.startswith("<") or any(Path(frame.filename).is_relative_to(at) for at in _LIBRARIES)
        return frame.filename in installed or not library

    failure.stack[:] = dropwhile(lambda frame: not is_own(frame), failure.stack)
    if not failure.stack:
        return f"{type(error).__name__}: {error}"
    print("".join(failure.format()), end="", file=sys.stderr)
    lines = {frame.filename: frame.lineno for frame in failure.stack if is_own(frame)}
    places = ", ".join(f"{Path(file).name}:{line}" for file, line in lines.items())
    return f"{type(error).__name__} at {places}: {error}"
