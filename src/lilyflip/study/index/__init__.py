"""An index of games by position: which moves were played here, by whom, and how the games ended."""

from lilyflip.study.index.searching import Continuation, GameIndex

__all__ = ["Continuation", "GameIndex"]
