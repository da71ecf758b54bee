"""The style sheets that only list others. Joined, they save a first visit a dozen requests."""

import re
from functools import cache

from lilyflip.site.scripts import STATIC

LISTS = ("every-page.css", "game-page.css")

_IMPORT = re.compile(r'^@import "(.+)";$', re.MULTILINE)
_COMMENT = re.compile(r"/\*.*?\*/", re.DOTALL)


@cache
def joined(name: str) -> str:
    sheet = _COMMENT.sub("", (STATIC / "css" / name).read_text(encoding="utf-8"))
    return _IMPORT.sub(lambda found: joined(found[1]), sheet)
