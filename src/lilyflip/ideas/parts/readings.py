"""What the signs measure for each move of a position, and the fitted files that give each sign a weight."""

import json
from bisect import bisect_left
from collections.abc import Iterable, Mapping
from functools import cache
from math import copysign, sqrt
from pathlib import Path

from lilyflip.errors import ReversiError
from lilyflip.ideas.parts.choices import Line, choices_in
from lilyflip.ideas.parts.idea import Sign
from lilyflip.rules import Position, Square

VERSION = 1
STAGES = (6, 12, 20, 30, 42, 64)
"""The most empties in each stage of a game."""

Weights = Mapping[str, float]
"""By the name of a sign."""


def stage_of(empties: int) -> int:
    return STAGES[bisect_left(STAGES, empties)]


@cache
def fitted(path: Path, table: str, stage: int) -> Weights:
    data = json.loads(path.read_text(encoding="utf-8"))
    if data.get("version") != VERSION:
        raise ReversiError(f"{path} has version {data.get('version')}, but this release reads {VERSION}")
    return dict(data[table][str(stage)])


class Readings:
    def __init__(self, position: Position, lines: Iterable[Line] = ()) -> None:
        self.position = position
        self.empties = position.empties
        self.stage = stage_of(self.empties)
        self.choices = choices_in(position, lines)
        self._sizes: dict[tuple[Sign, Square], float] = {}
        self._proofs: dict[tuple[Sign, Square], bool] = {}

    def size(self, sign: Sign, move: Square) -> float:
        """The root of the measure, because one more of anything matters less where there are many."""
        size = self._sizes.get((sign, move))
        if size is None:
            measure = sign.measure(self.choices[move]) if self.empties in sign.empties else 0
            size = self._sizes[sign, move] = copysign(sqrt(abs(measure)), measure)
        return size

    def proved_size(self, sign: Sign, move: Square) -> float:
        """The same, as far as the search bears it out."""
        size = self.size(sign, move)
        if not (size and sign.needs_proof and sign.merit):
            return size
        if (sign, move) not in self._proofs:
            self._proofs[sign, move] = bool(sign.merit(self.choices[move]))
        return size * self._proofs[sign, move]
