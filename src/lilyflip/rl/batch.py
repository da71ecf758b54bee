"""Many games stepped at once, as NumPy arrays."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from lilyflip import kernel
from lilyflip.errors import IllegalMoveError, NoMoveError, ReversiError, whole_number
from lilyflip.rules import Color, Position
from lilyflip.rules.position import require_position, sides

PASS = 64
"""The action that passes. The others are the squares."""

_PLAYERS = tuple(Color)


class State(NamedTuple):
    """The games after a step. The first axis is the game, and the arrays are the caller's to keep."""

    observation: NDArray[np.bool]
    """By row, column and plane: the discs of the side to move, and then its opponent's."""
    legal_action_mask: NDArray[np.bool]
    """Which of the 65 actions are legal."""
    current_player: NDArray[np.int8]
    """0 for Black, 1 for White."""
    rewards: NDArray[np.float32]
    """Black's and White's: 1 for a win and -1 for a loss on the step that ends a game, and otherwise 0."""
    terminated: NDArray[np.bool]


class Batch:
    """`size` games from one start. With `auto_reset`, a game starts again on the step that ends it."""

    def __init__(self, size: int, start: Position | None = None, *, auto_reset: bool = True) -> None:
        start = Position.start() if start is None else require_position(start)
        if start.is_placing:
            raise ReversiError("games for learning start from a full centre: play the Victorian placings first")
        if start.is_over:
            raise NoMoveError("games cannot start from a finished position")
        self._start = np.array(_row(start), np.uint64)
        self._games = np.tile(self._start, (whole_number("size", size, 1), 1))
        self._auto_reset = auto_reset

    def __len__(self) -> int:
        return len(self._games)

    def reset(self) -> State:
        """Start every game again."""
        self._games[:] = self._start
        return _state(self._games, np.zeros((len(self), 2), np.float32), np.zeros(len(self), bool))

    def step(self, actions: ArrayLike) -> State:
        """Take one action in each game; a finished game ignores its own. If any is illegal, no game changes."""
        size = len(self._games)
        try:
            chosen = np.asarray(actions)
        except ValueError:
            raise ReversiError(f"actions must be {size} whole numbers, not a ragged sequence") from None
        if chosen.shape != (size,) or chosen.dtype.kind not in "iu":
            raise ReversiError(f"actions must be whole numbers of shape ({size},), not {chosen.dtype} {chosen.shape}")
        rewards, ended = np.empty((size, 2), np.float32), np.empty(size, bool)
        restart = self._start if self._auto_reset else None
        illegal = kernel.step_games(self._games, np.ascontiguousarray(chosen, np.int64), restart, rewards, ended)
        if illegal is not None:
            raise IllegalMoveError(f"game {illegal}: {_objection(self.position(illegal), int(chosen[illegal]))}")
        return _state(self._games, rewards, ended)

    def position(self, index: int) -> Position:
        """One game's position, for a search or a drawing."""
        index = whole_number("a game's index", index, 0, len(self) - 1)
        own, other, _, mover = self._games[index].tolist()
        return Position(other, own, Color.WHITE) if mover else Position(own, other, Color.BLACK)

    def __copy__(self) -> "Batch":
        copied = Batch.__new__(type(self))
        vars(copied).update(vars(self), _games=self._games.copy())
        return copied


def encode(positions: Iterable[Position]) -> State:
    """Any positions as the arrays that a batch would give for them. No step was taken, so the rewards are 0."""
    if not isinstance(positions, Iterable) or isinstance(positions, str):
        raise ReversiError(f"encode takes many positions, such as a list of them, not one {type(positions).__name__}")
    checked = list(map(require_position, positions))
    games = np.array(list(map(_row, checked)), np.uint64).reshape(-1, 4)
    ended = np.array([position.is_over for position in checked], bool)
    return _state(games, np.zeros((len(games), 2), np.float32), ended)


def _row(position: Position) -> tuple[int, int, int, int]:
    """A game as the kernel holds it: own discs, opposing discs, legal moves and the mover."""
    own, other = sides(position)
    legal = sum(1 << move for move in position.legal_moves()) if position.is_placing else kernel.moves(own, other)
    return own, other, legal, _PLAYERS.index(position.turn)


def _state(games: NDArray[np.uint64], rewards: NDArray[np.float32], ended: NDArray[np.bool]) -> State:
    size = len(games)
    planes, masks = np.empty((size, 8, 8, 2), bool), np.empty((size, PASS + 1), bool)
    kernel.describe_games(games, planes, masks)
    return State(planes, masks, games[:, 3].astype(np.int8), rewards, ended)


def _objection(position: Position, action: int) -> str:
    """The rules' own words for an illegal action."""
    if 0 <= action <= PASS:
        try:
            position.passed() if action == PASS else position.play(action)
        except IllegalMoveError as error:
            return str(error)
    return f"{action} is not an action: squares run from 0 to 63, and {PASS} passes"
