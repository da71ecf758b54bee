"""The kernel under Pyodide: the core's search as WebAssembly, and the rest in plain Python."""

import math
import struct
from collections.abc import Callable, Sequence
from importlib import import_module
from typing import Any

from lilyflip.kernel.python import advancer, describe_games, flips, moves, perft, replay, select, step_games

__all__ = [
    "Evaluator",
    "Search",
    "advancer",
    "describe_games",
    "flips",
    "moves",
    "perft",
    "replay",
    "select",
    "step_games",
]

_HALF = 2**32


def _core() -> Any:
    """What site/workers/core.js offers. It arrives after this module, which is part of a snapshot."""
    return import_module("lilyflip_core")


def _packed(patterns: Sequence[Sequence[int]]) -> bytes:
    return b"".join(bytes([len(pattern), *pattern]) for pattern in patterns)


def _words(numbers: Sequence[int]) -> bytes:
    return struct.pack(f"<{len(numbers)}I", *numbers)


class Evaluator:
    """It lasts as long as the core's memory, which a snapshot keeps with Python's."""

    def __init__(
        self,
        patterns: Sequence[Sequence[int]],
        offsets: Sequence[int],
        stages: Sequence[int],
        weights: bytes,
        probes: bytes,
        network: tuple[Sequence[Sequence[int]], int, bytes, bytes] | None,
    ) -> None:
        views, *rest = network or ((), 0, b"", b"")
        tables = _packed(patterns), _words(offsets), _words(stages), weights, probes
        self.address = _core().invoke("new_evaluator", *tables, _packed(views), *rest)


class Search:
    """It has one thread, and during a run it asks the worker's own flag, which is all that `cancelled` can be here."""

    def __init__(self, evaluator: Evaluator, table_bytes: int) -> None:
        self._invoke, self._run = _core().invoke, _core().run
        self._address = self._invoke("new_search", evaluator.address, table_bytes)
        self.unfinished: tuple[int, list[int]] | None = None

    def __del__(self) -> None:
        self._invoke("delete_search", self._address)

    def reset(self, tournament: bool, threads: int) -> None:
        self._invoke("reset", self._address, tournament)

    def carry_on(self) -> None:
        self._invoke("carry_on", self._address)

    def limit(self, nodes: int | None, seconds: float | None) -> None:
        self._invoke("limit", self._address, *(math.inf if each is None else float(each) for each in (nodes, seconds)))

    @property
    def nodes(self) -> int:
        return int(self._invoke("nodes", self._address))

    def run(
        self,
        own: int,
        other: int,
        depth: int,
        alpha: int,
        beta: int,
        confidence: int,
        cancelled: Callable[[], bool] | None,
    ) -> tuple[int, list[int]] | None:
        # Only numbers and a text cross over. Anything else needs a proxy, and thousands of those swell the worker.
        halves = *divmod(own, _HALF), *divmod(other, _HALF)
        answer = self._run(self._address, *halves, depth, alpha, beta, confidence, cancelled is not None)
        finished, *numbers = map(int, answer.split(","))
        found = (numbers[0], numbers[1:]) if numbers else None
        self.unfinished = None if finished else found
        return found if finished else None
