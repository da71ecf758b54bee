"""Finds the messages that a page's scripts need. A script writes each key out whole, in double quotes."""

import re
from collections.abc import Iterable
from pathlib import Path

STATIC = Path(__file__).parent / "static"

_IMPORT = re.compile(r'(?:^(?:import|export)\b[^;"=]*|\bawait import\()"(\.[^"]+)"', re.MULTILINE)
_KEY = re.compile(r'"((?:pages/[\w-]+|words)\.[\w.-]+)"')


def keys_in(scripts: Iterable[str]) -> set[str]:
    """The keys in some scripts, and in all that they import."""
    waiting = [STATIC / "js" / name for name in scripts]
    sources: dict[Path, str] = {}
    while waiting:
        path = waiting.pop().resolve()
        if path not in sources:
            sources[path] = path.read_text(encoding="utf-8")
            waiting += [path.parent / name for name in _IMPORT.findall(sources[path])]
    return {key for source in sources.values() for key in _KEY.findall(source)}
