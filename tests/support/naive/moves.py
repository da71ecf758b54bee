"""A move with its line, in the terms of docs/reference/ideas.md."""

from functools import cached_property

from support.naive.rules import CORNERS, OTHER, anchored, flips, legal, neighbours, owned, play
from support.naive.shapes import RIM, X_SQUARES, beside, edges_at, group, outer

SOON = 6
A_FEW_MOVES = 8


class Move:
    """The first move of a line, which must be legal once its passes are put back."""

    score = exact = None
    """The search's, where it is known."""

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

    @property
    def others(self):
        return [each for each in self.every if each is not self]

    @property
    def worse(self):
        return [each for each in self.every if each.score < self.score]

    @property
    def loss(self):
        return max(each.score for each in self.every) - self.score

    def instead(self, square):
        (move,) = (each for each in self.every if each.square == square)
        return move

    @cached_property
    def replies(self):
        return legal(self.after, self.foe)

    @cached_property
    def every_reply(self):
        return [self.then(square) for square in self.replies]

    @cached_property
    def steps(self):
        return [self, *self.then(*self.line[1:]).steps] if self.line[1:] else [self]

    @property
    def answer(self):
        return self.steps[1] if self.replies and self.line[1:] else None

    @cached_property
    def next_moves(self):
        """The player's moves after each reply, or after the pass."""
        return [reply.replies for reply in self.every_reply] or [legal(self.after, self.side)]

    @property
    def ends_game(self):
        return not self.replies and not self.next_moves[0]

    @property
    def forces_pass(self):
        return not self.replies and not self.ends_game

    @property
    def wipes_out(self):
        return not owned(self.after, self.foe)

    @property
    def assured(self):
        return min(map(len, self.next_moves))

    @cached_property
    def old_replies(self):
        return legal(self.before, self.foe)

    @cached_property
    def corners_given(self):
        """Those that the opponent can now take, unless they could before and can after any move."""
        return self.replies & CORNERS - self.old_replies.intersection(*(each.replies for each in self.every))

    @cached_property
    def old_moves(self):
        """What the opponent could do, if it were their turn instead."""
        return {square: Move(self.before, self.foe, [square]) for square in self.old_replies}

    @property
    def new_replies(self):
        return self.replies - self.old_replies

    @cached_property
    def opens_corner(self):
        corners = CORNERS & self.empty - {self.square}
        return any(flips(self.after, self.foe, each) and not flips(self.before, self.foe, each) for each in corners)

    @property
    def is_reckless(self):
        return self.opens_corner or X_SQUARES.get(self.square) in self.empty

    @property
    def is_safe(self):
        return not self.beside and not self.opens_corner

    @cached_property
    def safe_replies(self):
        return {reply.square for reply in self.every_reply if reply.is_safe}

    @property
    def outer_flips(self):
        return outer(self.after, self.flips)

    @property
    def real_openings(self):
        """The new replies that are not X-squares, and open no corner."""
        return [reply for reply in self.every_reply if reply.square in self.new_replies and not reply.is_reckless]

    @cached_property
    def is_quiet(self):
        return self.is_safe and (not self.outer_flips or len(self.outer_flips) + len(self.real_openings) <= 2)

    @cached_property
    def stable(self):
        return anchored(self.after, self.side)

    @property
    def wins(self):
        return self.stable & {self.square, *self.flips}

    @cached_property
    def region(self):
        return group(self.square, self.empty)

    @property
    def edge(self):
        """The squares of its edge: none for a corner or an inner square."""
        return set() if self.is_corner else set().union(*edges_at(self.square))

    @property
    def is_wedge(self):
        return bool(self.edge) and all(self.after[each] == self.foe for each in beside(self.square) & RIM)

    @property
    def can_be_flipped(self):
        """The player's discs that some reply flips."""
        return set().union(*(reply.flips for reply in self.every_reply))

    @property
    def captures(self):
        return bool(self.flips & self.edge) and self.square not in self.can_be_flipped

    def is_sure_of(self, *squares):
        """Whether one of the squares can be played next turn, whatever the reply."""
        return all(moves & set(squares) for moves in self.next_moves)

    def turns(self, side, within=None):
        return [step for step in self.steps[:within] if step.side == side]

    def gets(self, square, within=None):
        """The step of the line at which the player takes a square, if there is one."""
        return next((step for step in self.turns(self.side, within) if step.square == square), None)

    def loses(self, square, within=None):
        """The same, for the opponent."""
        return next((step for step in self.turns(self.foe, within) if step.square == square), None)

    def finisher(self, region):
        """The side that fills a region's last square, if the line gets so far."""
        return [step for step in self.steps if step.square in region][-1].side if region <= set(self.line) else None

    def has_most(self, measure):
        return all(measure(self) >= measure(each) for each in self.others)

    def beats_some(self, measure):
        return any(measure(self) > measure(each) for each in self.others)

    def beats_most(self, measure):
        return 2 * sum(measure(self) > measure(each) for each in self.others) > len(self.others)
