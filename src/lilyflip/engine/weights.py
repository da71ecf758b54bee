"""The weights file: the evaluation's tables and the fitted parameters of selective search."""

import struct
import zlib
from functools import cache
from pathlib import Path
from typing import NamedTuple

from lilyflip import kernel
from lilyflip.engine.patterns import OFFSETS, PATTERNS, STAGE_SIZE
from lilyflip.errors import ReversiError

SHIPPED = Path(__file__).with_name("weights.bin")
PROBES_SIZE = 65 * 65 * 2

_MAGIC = b"LilyEval"
_VERSION = 1
_HEADER = struct.Struct("<8sII")  # magic, version, and the CRC-32 of all that follows


class Weights(NamedTuple):
    stages: bytes
    """The stage for each number of empties from 0 to 64."""
    probes: bytes
    """By empties and then depth: how deep selective search probes, and that probe's typical error (0 for no probe)."""
    tables: bytes
    """Stage after stage of signed bytes, in eighths of a disc."""

    @staticmethod
    def read(path: Path) -> "Weights":
        try:
            content = memoryview(path.read_bytes())
        except OSError as error:
            raise ReversiError(f"{path}: cannot read the weights: {error.strerror}") from None
        if len(content) < _HEADER.size or content[: len(_MAGIC)] != _MAGIC:
            raise ReversiError(f"{path} is not a Lilyflip weights file")
        _, version, checksum = _HEADER.unpack_from(content)
        if version != _VERSION:
            raise ReversiError(f"{path} has weights format {version}, and this Lilyflip reads format {_VERSION}")
        body = content[_HEADER.size :]
        if zlib.crc32(body) != checksum:
            raise ReversiError(f"{path} is damaged: its checksum does not match")
        return Weights(bytes(body[:65]), bytes(body[65 : 65 + PROBES_SIZE]), bytes(body[65 + PROBES_SIZE :]))

    def write(self, path: Path) -> None:
        """Write the file whole or not at all."""
        body = b"".join(self)
        draft = path.with_name(path.name + ".part")
        draft.write_bytes(_HEADER.pack(_MAGIC, _VERSION, zlib.crc32(body)) + body)
        draft.replace(path)

    def arguments(self) -> tuple[list[tuple[int, ...]], list[int], list[int], bytes, bytes]:
        """What any kernel's `Evaluator` is built from."""
        return PATTERNS, OFFSETS, [stage * STAGE_SIZE for stage in self.stages], self.tables, self.probes


@cache
def evaluator(path: Path = SHIPPED) -> kernel.Evaluator:
    weights = Weights.read(path)
    if len(weights.probes) < PROBES_SIZE or len(weights.tables) < (max(weights.stages) + 1) * STAGE_SIZE:
        raise ReversiError(f"{path} is damaged: it holds too few weights")
    return kernel.Evaluator(*weights.arguments())
