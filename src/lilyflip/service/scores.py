"""The scores that a page keeps with its game: a request brings them, and its answer has any that are new."""

from dataclasses import dataclass
from typing import Annotated

from lilyflip.coach.review.cached_judge import Judge
from lilyflip.coach.scores.packed import LONGEST
from lilyflip.ideas.syllabus import Knowledge
from lilyflip.rules import Game, Scoring
from lilyflip.service.requests import Request, Within
from lilyflip.service.views import View
from lilyflip.service.work import Work

MAX_REQUEST_BYTES = 96 * 1024
Texts = Annotated[tuple[Annotated[str, Within(max_length=LONGEST)], ...], Within(max_length=65)]
Names = Annotated[tuple[Annotated[str, Within(max_length=32)], ...], Within(max_length=64)]


@dataclass(frozen=True, kw_only=True)
class ScoredRequest(Request):
    scores: Texts | None = None
    """The `text` of earlier answers' `scores`, which saves searching again. Null asks for no new ones."""
    knows: Names | None = None
    """The ids of the lessons that the player has done, which Hop's words keep to. Null is all of them."""

    def judge(self, work: Work) -> Judge:
        return Judge(self.scores or (), work.memory, Knowledge.of(self.knows))

    def news(self, judge: Judge, game: Game, scoring: Scoring, plies: range, deep: bool = False) -> list["Scores"]:
        """What the judge has found at some places in a game."""
        if self.scores is None:
            return []
        positions = game.positions
        return [Scores(ply, deep, text) for ply in plies if (text := judge.news(positions[ply], scoring, deep))]

    def last_news(self, judge: Judge, game: Game, scoring: Scoring, deep: bool = False) -> list["Scores"]:
        return self.news(judge, game, scoring, range(len(game.moves), len(game.moves) + 1), deep)


@dataclass(frozen=True)
class Scores(View):
    """Every move's value in one position."""

    ply: int
    """How many of the game's moves lead to it."""
    deep: bool
    text: str
