"""The weights file: the evaluation's tables and network, its calibration, and the parameters of selective search."""

import struct
import zlib
from functools import cache, reduce
from pathlib import Path
from typing import NamedTuple

from lilyflip import kernel
from lilyflip.engine.evaluation import narrow_network, network_shapes
from lilyflip.engine.evaluation.calibration import CALIBRATION_SIZE, UNCALIBRATED, Calibration
from lilyflip.engine.evaluation.network_shapes import NETWORK_SHAPES, Shapes
from lilyflip.engine.evaluation.patterns import OFFSETS, PATTERNS, STAGE_SIZE
from lilyflip.errors import ReversiError

SHIPPED = Path(__file__).with_name("weights.bin")
PROBES_SIZE = 65 * 65 * 2

_MAGIC = b"LilyEval"
_HEADER = struct.Struct("<8sII")  # magic, version, and the CRC-32 of all that follows
# What lies between the tables and the file's last part. From version 2, each stage of the tables is stored as its
# difference from the last, which packs three times as well.
_LATER_SIZES = {1: (), 2: (narrow_network.ROWS_SIZE,), 3: (network_shapes.LAYERS_SIZE, CALIBRATION_SIZE)}

_Patterns = list[tuple[int, ...]]
_Network = tuple[_Patterns, int, bytes, bytes]


class Weights(NamedTuple):
    stages: bytes
    """The stage for each number of empties from 0 to 64."""
    probes: bytes
    """By empties and then depth: how deep selective search probes, and that probe's typical error (0 for no probe)."""
    tables: bytes
    """Stage after stage of signed bytes, in eighths of a disc."""
    rows: bytes = b""
    """The network's first layer, or nothing if the tables stand alone."""
    layers: bytes = b""
    """Its later layers, for each number of empties."""
    calibration: bytes = UNCALIBRATED
    shapes: Shapes = NETWORK_SHAPES

    @staticmethod
    def read(path: Path) -> "Weights":
        try:
            version, (stages, probes, tables, *later) = _read_parts(path)
        except OSError as error:
            raise ReversiError(f"{path}: cannot read the weights: {error.strerror}") from None
        if version == 1:
            return Weights(stages, probes, tables + later[0])
        if version == 2:
            rows, layers = narrow_network.widened(*later)
            return Weights(stages, probes, _summed(tables), rows, layers, shapes=narrow_network.SHAPES)
        layers, calibration, packed = later
        tables = _summed(tables)
        try:
            rows = zlib.decompress(packed, bufsize=network_shapes.ROWS_SIZE)
        except zlib.error:
            raise ReversiError(f"{path} is damaged: its network cannot be unpacked") from None
        return Weights(stages, probes, tables, rows, layers, calibration)

    def write(self, path: Path) -> None:
        """Write the file whole or not at all."""
        assert self.shapes == NETWORK_SHAPES, "an older network can only be read"
        parts = [self.tables]
        if self.rows:
            # The rows never repeat, and looking for repeats makes them an eighth larger.
            packer = zlib.compressobj(strategy=zlib.Z_RLE)
            packed = packer.compress(self.rows) + packer.flush()
            parts = [_differences(self.tables), self.layers, self.calibration, packed]
        body = b"".join([self.stages, self.probes, *parts])
        draft = path.with_name(path.name + ".part")
        draft.write_bytes(_HEADER.pack(_MAGIC, 3 if self.rows else 1, zlib.crc32(body)) + body)
        draft.replace(path)

    def without_network(self) -> "Weights":
        return Weights(self.stages, self.probes, self.tables)

    def arguments(self) -> tuple[_Patterns, list[int], list[int], bytes, bytes, _Network | None]:
        """What any kernel's `Evaluator` is built from."""
        network = (self.shapes.patterns(), len(self.shapes.with_moves), self.rows, self.layers) if self.rows else None
        return PATTERNS, OFFSETS, [stage * STAGE_SIZE for stage in self.stages], self.tables, self.probes, network


class Evaluation(NamedTuple):
    """A weights file, ready to search with."""

    evaluator: kernel.Evaluator
    calibration: Calibration


@cache
def evaluation(path: Path, rough: bool) -> Evaluation:
    weights = Weights.read(path).without_network() if rough else Weights.read(path)
    return Evaluation(kernel.Evaluator(*weights.arguments()), Calibration(weights.calibration))


def _read_parts(path: Path) -> tuple[int, list[bytes]]:
    """A file's version and parts. They are read one by one, because a phone has no memory for a second copy."""
    with path.open("rb") as file:
        header = file.read(_HEADER.size)
        if len(header) < _HEADER.size or not header.startswith(_MAGIC):
            raise ReversiError(f"{path} is not a Lilyflip weights file")
        _, version, checksum = _HEADER.unpack(header)
        if version not in _LATER_SIZES:
            raise ReversiError(f"{path} has weights format {version}, and this Lilyflip reads formats 1 to 3")
        stages = file.read(65)
        tables_size = (max(stages, default=0) + 1) * STAGE_SIZE
        parts = [stages, *(file.read(size) for size in (PROBES_SIZE, tables_size, *_LATER_SIZES[version], -1))]
    if reduce(lambda so_far, part: zlib.crc32(part, so_far), parts, 0) != checksum:
        raise ReversiError(f"{path} is damaged: its checksum does not match")
    if len(parts[2]) < tables_size:
        raise ReversiError(f"{path} is damaged: it holds too few weights")
    return version, parts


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
