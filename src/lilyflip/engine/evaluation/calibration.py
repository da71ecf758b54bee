"""Calibration: the straight line, for each number of empties and depth, from a search's score to the true one."""

from lilyflip.kernel.units import MAX_ESTIMATE

CALIBRATION_SIZE = 65 * 65 * 2
UNCALIBRATED = bytes(CALIBRATION_SIZE)
SLOPE_UNIT = 256


class Calibration:
    """By empties and then depth, two signed bytes: the slope less 1, in 256ths, and the offset in eighths of a disc."""

    def __init__(self, table: bytes) -> None:
        self._table = memoryview(table).cast("b")

    def corrected(self, score: int, empties: int, depth: int) -> int:
        """What a position is worth on average when a search that stops short of the end gives it this score."""
        place = 2 * (65 * empties + depth)
        stretch, offset = self._table[place : place + 2]
        return max(-MAX_ESTIMATE, min(score + round(score * stretch / SLOPE_UNIT) + offset, MAX_ESTIMATE))
