"""Dealt openings: eight moves that nobody chose, which leave the game level."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

DEALT_MOVES = 8
SHIPPED = Path(__file__).with_name("dealt.txt")


def dealt_opening(number: int) -> list[str]:
    """Any number picks one."""
    return _shipped()[number % len(_shipped())].split()


@cache
def _shipped() -> Sequence[str]:
    return SHIPPED.read_text(encoding="utf-8").splitlines()
