"""The weights file: the evaluation's tables and network, and the fitted parameters of selective search."""

import struct
import zlib
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from lilyflip import kernel
from lilyflip.engine import views
from lilyflip.engine.patterns import OFFSETS, PATTERNS, STAGE_SIZE
from lilyflip.errors import ReversiError

SHIPPED = Path(__file__).with_name("weights.bin")
PROBES_SIZE = 65 * 65 * 2

_MAGIC = b"LilyEval"
# Version 2 adds the network, and holds each stage as its difference from the last, which packs three times as well.
_NETWORK_SIZES = {1: 0, 2: views.ROWS_SIZE + views.LAYERS_SIZE}
_HEADER = struct.Struct("<8sII")  # magic, version, and the CRC-32 of all that follows

_Patterns = list[tuple[int, ...]]
_Network = tuple[_Patterns, int, bytes, bytes]


class Weights(NamedTuple):
    stages: bytes
    """The stage for each number of empties from 0 to 64."""
    probes: bytes
    """By empties and then depth: how deep selective search probes, and that probe's typical error (0 for no probe)."""
    tables: bytes
    """Stage after stage of signed bytes, in eighths of a disc."""
    network: bytes = b""
    """Its rows and then its later layers, or nothing if the tables stand alone."""

    @staticmethod
    def read(path: Path) -> "Weights":
        try:
            content = memoryview(path.read_bytes())
        except OSError as error:
            raise ReversiError(f"{path}: cannot read the weights: {error.strerror}") from None
        if len(content) < _HEADER.size or content[: len(_MAGIC)] != _MAGIC:
            raise ReversiError(f"{path} is not a Lilyflip weights file")
        _, version, checksum = _HEADER.unpack_from(content)
        if version not in _NETWORK_SIZES:
            raise ReversiError(f"{path} has weights format {version}, and this Lilyflip reads formats 1 and 2")
        body = content[_HEADER.size :]
        if zlib.crc32(body) != checksum:
            raise ReversiError(f"{path} is damaged: its checksum does not match")
        cuts = 0, 65, 65 + PROBES_SIZE, len(body) - _NETWORK_SIZES[version], len(body)
        if cuts[3] - cuts[2] < (max(body[:65], default=0) + 1) * STAGE_SIZE:
            raise ReversiError(f"{path} is damaged: it holds too few weights")
        weights = Weights(*(bytes(body[start:end]) for start, end in pairwise(cuts)))
        return weights._replace(tables=_summed(weights.tables)) if version == 2 else weights

    def write(self, path: Path) -> None:
        """Write the file whole or not at all."""
        body = b"".join(self._replace(tables=_differences(self.tables)) if self.network else self)
        draft = path.with_name(path.name + ".part")
        draft.write_bytes(_HEADER.pack(_MAGIC, 2 if self.network else 1, zlib.crc32(body)) + body)
        draft.replace(path)

    def arguments(self) -> tuple[_Patterns, list[int], list[int], bytes, bytes, _Network | None]:
        """What any kernel's `Evaluator` is built from."""
        rows, layers = self.network[: views.ROWS_SIZE], self.network[views.ROWS_SIZE :]
        network = (views.PATTERNS, views.MOVE_SHAPES, rows, layers) if self.network else None
        return PATTERNS, OFFSETS, [stage * STAGE_SIZE for stage in self.stages], self.tables, self.probes, network


def _stages(tables: bytes) -> list[bytes]:
    return [tables[start : start + STAGE_SIZE] for start in range(0, len(tables), STAGE_SIZE)]


def _summed(differences: bytes) -> bytes:
    """A stage is one long integer. Each byte's top bit is added apart, so that no carry leaves its byte."""
    tops = int.from_bytes(b"\x80" * STAGE_SIZE, "little")
    total, stages = 0, []
    for stage in _stages(differences):
        change = int.from_bytes(stage, "little")
        total = (total ^ total & tops) + (change ^ change & tops) ^ (total ^ change) & tops
        stages.append(total.to_bytes(STAGE_SIZE, "little"))
    return b"".join(stages)


def _differences(tables: bytes) -> bytes:
    return bytes(weight - before & 255 for weight, before in zip(tables, bytes(STAGE_SIZE) + tables, strict=False))


@cache
def evaluator(path: Path, rough: bool) -> kernel.Evaluator:
    weights = Weights.read(path)
    return kernel.Evaluator(*(weights._replace(network=b"") if rough else weights).arguments())
