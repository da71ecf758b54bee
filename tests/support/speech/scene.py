"""The situation in which Hop says something, worked out on the naive rules."""

from dataclasses import dataclass, field
from functools import cached_property
from types import SimpleNamespace

from lilyflip import Color, Game, Square, solve
from support.naive.moves import Move
from support.naive.rules import OTHER, legal, owned, play, read


def letter(color):
    return "X" if color == Color.BLACK else "O"


def facts_of(message):
    """Its arguments, with squares as names and sides as X and O."""

    def plain(each):
        if isinstance(each, tuple | list):
            return tuple(map(plain, each))
        return letter(each) if isinstance(each, Color) else str(each) if isinstance(each, Square) else each

    return SimpleNamespace(**{name: plain(each) for name, each in message.arguments.items()})


def final_score(board, tournament):
    """By side."""
    score, empty = {side: len(owned(board, side)) for side in "XO"}, len(owned(board, "-")) if tournament else 0
    shares = {side: 2 if score[side] > score[OTHER[side]] else int(score["X"] == score["O"]) for side in "XO"}
    return {side: score[side] + empty * shares[side] // 2 for side in "XO"}


@dataclass
class Scene:
    game: Game
    line: tuple = ()
    """The square that is tried next, and the moves that are shown to follow it."""
    tournament: bool = False
    about: SimpleNamespace = field(default_factory=SimpleNamespace)
    """Whatever else the sentence speaks of, such as a puzzle or a review's judgements."""

    def __post_init__(self):
        self.line, self.last = tuple(map(str, self.line)), None
        self.board, self.due = read(self.game.start)
        for square in map(str, self.game.moves):
            self.last = Move(self.board, self.turn, [square])
            self.board, self.due = play(self.board, self.last.side, square), self.last.foe

    @property
    def turn(self):
        return self.due if legal(self.board, self.due) else OTHER[self.due]

    @property
    def legal(self):
        return legal(self.board, self.turn)

    @property
    def passer(self):
        return self.due if self.legal and self.turn != self.due else None

    @property
    def empty(self):
        return owned(self.board, "-")

    @property
    def score(self):
        return final_score(self.board, self.tournament)

    @property
    def winner(self):
        """None until the game is over."""
        return None if self.legal or self.score["X"] == self.score["O"] else max("XO", key=self.score.get)

    @cached_property
    def move(self):
        return Move(self.board, self.turn, self.line)

    @cached_property
    def end(self):
        """The scene after the line."""
        return Scene(Game(self.game.start, (*self.game.moves, *self.line)), tournament=self.tournament)

    def margin(self, square):
        """The mover's, with perfect play after a move."""
        return -solve(self.game.position.play(square, auto_pass=False), tournament=self.tournament).score

    @cached_property
    def margins(self):
        return {square: self.margin(square) for square in self.legal}

    @property
    def winning(self):
        return {square for square, margin in self.margins.items() if margin > 0}
