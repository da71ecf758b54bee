"""A move with its line, in the terms of docs/reference/ideas.md."""

from functools import cached_property
from typing import NamedTuple

from support.naive.rules import CORNERS, OTHER, anchored, flips, legal, neighbours, owned, play
from support.naive.shapes import X_SQUARES, edges_at, group, outer


class Claim(NamedTuple):
    """All that a sentence can say."""

    case: str
    squares: tuple
    count: int
    instead: int | None
    back: tuple


def claim(case="plain", squares=(), count=None, instead=None, back=(0, 0)):
    return Claim(case, tuple(squares), len(squares) if count is None else count, instead, back)


def risk_free(board, side, moves):
    def corners(board):
        return {corner for corner in CORNERS if board[corner] == "-" and flips(board, OTHER[side], corner)}

    candidates = (move for move in moves if move not in X_SQUARES or board[X_SQUARES[move]] != "-")
    return {move for move in candidates if corners(play(board, side, move)) <= corners(board)}


class Move:
    """The first move of a line, which must be legal once its passes are put back."""

    def __init__(self, board, side, line):
        self.before, self.side, self.foe = board, side, OTHER[side]
        self.line = tuple(map(str, line))
        self.square = self.line[0]
        self.after = play(board, side, self.square)
        self.empty = owned(board, "-")
        self.flips = owned(board, self.foe) - owned(self.after, self.foe)
        self.is_corner = self.square in CORNERS
        self.beside = neighbours(self.square) & CORNERS & self.empty
        assert self.square in self.empty
        assert self.flips or self.square in self.legal

    def then(self, *line):
        return Move(self.after, self.foe if self.replies else self.side, line)

    @cached_property
    def legal(self):
        return legal(self.before, self.side)

    @cached_property
    def every(self):
        """Every legal move, this one among them."""
        return [self if square == self.square else Move(self.before, self.side, [square]) for square in self.legal]

    @cached_property
    def replies(self):
        return legal(self.after, self.foe)

    @cached_property
    def every_reply(self):
        """The answer comes with its line."""
        return [self.answer if self.line[1:2] == (square,) else self.then(square) for square in self.replies]

    @cached_property
    def steps(self):
        return [self, *self.then(*self.line[1:]).steps] if self.line[1:] else [self]

    @property
    def answer(self):
        return self.steps[1] if self.replies and self.line[1:] else None

    @property
    def follow_up(self):
        """The player's move straight after the answer."""
        return self.answer and self.answer.answer

    @cached_property
    def next_moves(self):
        """The player's moves after each reply, or after the pass."""
        return [reply.replies for reply in self.every_reply] or [legal(self.after, self.side)]

    @property
    def ends_game(self):
        return not self.replies and not self.next_moves[0]

    @property
    def assured(self):
        return min(map(len, self.next_moves))

    @cached_property
    def old_replies(self):
        return legal(self.before, self.foe)

    @cached_property
    def free_replies(self):
        return risk_free(self.after, self.foe, self.replies)

    @property
    def new_replies(self):
        return self.free_replies - self.old_replies

    @property
    def offered(self):
        return self.replies & CORNERS - self.old_replies

    @cached_property
    def is_risk_free(self):
        return bool(risk_free(self.before, self.side, [self.square]))

    @cached_property
    def frontier(self):
        return outer(self.after, owned(self.after, self.side))

    @property
    def outer_flips(self):
        return outer(self.after, self.flips)

    @property
    def noise(self):
        return len(self.outer_flips) + len(self.new_replies)

    @property
    def is_quiet(self):
        return self.is_risk_free and not self.beside and (not self.outer_flips or self.noise <= 2)

    @cached_property
    def stable(self):
        return {side: anchored(self.after, side) for side in "XO"}

    @property
    def wins(self):
        return self.stable[self.side] & {self.square, *self.flips}

    @cached_property
    def region(self):
        return group(self.square, self.empty)

    @property
    def edge(self):
        """The squares of its edge: none for a corner or an inner square."""
        return set() if self.is_corner else set().union(*edges_at(self.square))

    @property
    def is_wedge(self):
        def end(edge):
            beyond = "".join(self.after[name] for name in edge[edge.index(self.square) :])
            return beyond.lstrip(self.side)[:1]

        return bool(self.edge) and all(end(edge) == self.foe for edge in edges_at(self.square))

    def is_sure_of(self, square):
        return all(square in moves for moves in self.next_moves)

    def turns(self, side, within=None):
        return [step for step in self.steps[:within] if step.side == side]

    def taken(self, side, within=None):
        return {step.square for step in self.turns(side, within)}

    def corners(self, side, within=None):
        return self.taken(side, within) & CORNERS

    def step_at(self, square):
        return self.steps[self.line.index(square)]

    def finisher(self, region):
        return [step for step in self.steps if step.square in region][-1] if region <= set(self.line) else None

    def finishes(self, side, region):
        return bool(last := self.finisher(region)) and last.side == side

    def has_least(self, measure):
        measures = [measure(other) for other in self.every]
        return measure(self) == min(measures) != max(measures)
