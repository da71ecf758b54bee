"""Calibration: the straight line, for each number of empties and depth, from a search's score to the true one."""

from bisect import bisect_left

from lilyflip.kernel.units import DISC, INFINITY, MAX_ESTIMATE

CALIBRATION_SIZE = 65 * 65 * 2
UNCALIBRATED = bytes(CALIBRATION_SIZE)
SLOPE_UNIT = 256
DECIDED = 32 * DISC
"""The line holds up to this lead. Beyond it the correction fades away, because no lead can pass 64 discs."""


class Calibration:
    """By empties and then depth, two signed bytes: the slope less 1, in 256ths, and the offset in eighths of a disc."""

    def __init__(self, table: bytes) -> None:
        self._table = memoryview(table).cast("b")

    def corrected(self, score: int, empties: int, depth: int) -> int:
        """What a position is worth on average when a search that stops short of the end gives it this score."""
        place = 2 * (65 * empties + depth)
        stretch, offset = self._table[place : place + 2]
        correction = max(-DECIDED, min(score, DECIDED)) * stretch / SLOPE_UNIT + offset
        return score + round(correction * max(0, min((MAX_ESTIMATE - abs(score)) / (MAX_ESTIMATE - DECIDED), 1)))

    def least_raw(self, score: int, empties: int, depth: int) -> int:
        """The least score from such a search that is corrected to this one or more."""
        raw = range(-INFINITY, INFINITY)
        return raw.start + bisect_left(raw, score, key=lambda each: self.corrected(each, empties, depth))
