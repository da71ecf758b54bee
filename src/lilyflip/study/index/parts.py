"""An index as texts for a page to store and lend back, since the service keeps nothing.

A part's key is its name, a slash, and its volume's id. Its text is the content, deflated, in base 64.
"""

import base64
import json
import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from hashlib import blake2b

from lilyflip.study.index.files import Filed, Seen
from lilyflip.study.index.rows import Row
from lilyflip.study.index.tables import is_table
from lilyflip.study.index.volume import ABOUT, MissingPartsError, Volume, as_json, require

NAMES = "names"
"""In place of a volume's id, for WTHOR's files of names."""
_MOST_UNPACKED_BYTES = 32 * 2**20
_ENTRY_BYTES = 8


class Lent:
    """The parts that came with a request. One that storage lacks is lent as an empty text."""

    def __init__(self, parts: Iterable[tuple[str, str]]) -> None:
        self._room = _MOST_UNPACKED_BYTES
        contents: defaultdict[str, dict[str, bytes]] = defaultdict(dict)
        for key, text in parts:
            name, _, volume = key.partition("/")
            content = self._unpacked(text)
            contents[volume][name] = _rewoven(content) if is_table(name) else content
        self.names = contents.pop(NAMES, {})
        self._ids = {Volume(parts): volume for volume, parts in sorted(contents.items()) if ABOUT in parts}
        self.volumes = list(self._ids)

    def keys_for(self, missing: MissingPartsError) -> list[str]:
        return sorted({f"{name}/{self._ids[volume]}" for volume, name in missing.wanted})

    def texts_of(self, name: str) -> Iterator[tuple[str, str]]:
        """That part of each volume that has it."""
        return (part(name, id_, volume.parts[name]) for volume, id_ in self._ids.items() if name in volume.parts)

    def games_in(self, batch: str) -> list[Filed]:
        return [Filed(Row(*row), source, number) for row, source, number in json.loads(self._unpacked(batch))]

    def new_volume(self, games: Sequence[Filed]) -> tuple[list[tuple[str, str]], int]:
        """The parts of a volume of those games that the others lack, and how many those are."""
        years = {game.row.year for game in games}
        wanted = [(volume, f"marks-{year}") for volume in self.volumes for year in years.intersection(volume.years)]
        require(wanted)
        seen = Seen(b"".join(volume.parts[name] for volume, name in wanted))
        rows, marks = [], defaultdict[str, bytearray](bytearray)
        for game in games:
            if seen.is_new(mark := game.mark()):
                rows.append(game.row)
                marks[f"marks-{game.row.year}"] += mark
        if not rows:
            return [], 0
        # Two tabs that add the same games then write the same keys.
        volume = blake2b(b"".join(marks.values()), digest_size=6).hexdigest()
        contents = Volume.of(rows).parts | {name: bytes(content) for name, content in marks.items()}
        return [part(name, volume, content) for name, content in contents.items()], len(rows)

    def _unpacked(self, text: str) -> bytes:
        if not text:
            return b""
        unpacker = zlib.decompressobj()
        content = unpacker.decompress(base64.b64decode(text), self._room + 1)
        self._room -= len(content)
        if not unpacker.eof or self._room < 0:
            raise ValueError("a part is cut short, or too large")
        return content


def part(name: str, volume: str, content: bytes) -> tuple[str, str]:
    # Byte by byte, a sorted table has long runs.
    if is_table(name):
        return f"{name}/{volume}", _packed(
            b"".join(content[at::_ENTRY_BYTES] for at in range(_ENTRY_BYTES)), zlib.Z_RLE
        )
    return f"{name}/{volume}", _packed(content)


def batch_of(games: Sequence[Filed]) -> str:
    return _packed(as_json(games))


def _packed(content: bytes, strategy: int = zlib.Z_DEFAULT_STRATEGY) -> str:
    packer = zlib.compressobj(1, strategy=strategy)
    return base64.b64encode(packer.compress(content) + packer.flush()).decode()


def _rewoven(content: bytes) -> bytes:
    woven, count = bytearray(len(content)), len(content) // _ENTRY_BYTES
    for at in range(_ENTRY_BYTES):
        woven[at::_ENTRY_BYTES] = content[at * count : (at + 1) * count]
    return bytes(woven)
