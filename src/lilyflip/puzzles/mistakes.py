"""The player's own mistakes, set again as puzzles."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from lilyflip.coach.messages import about
from lilyflip.coach.review.judging import Judgement, JudgeMove, judge_move
from lilyflip.puzzles.hints import clue_to
from lilyflip.puzzles.puzzle import puzzle_id
from lilyflip.puzzles.refuting import refute_by_fault
from lilyflip.puzzles.replies import Outcome, Prompt, Reply, confirm, wrong
from lilyflip.rules import Color, Game, Position, Scoring, Square
from lilyflip.threads import Cancel

MOST_PER_GAME = 3


class Mistake(NamedTuple):
    position: Position
    played: Square
    scoring: Scoring

    @property
    def id(self) -> str:
        return puzzle_id(self.position)

    def judge(self, move: Square, cancel: Cancel | None, judging: JudgeMove) -> Judgement:
        return judging(self.position, move, self.scoring, cancel, False)


def judge_player(
    game: Game,
    player: Color,
    scoring: Scoring,
    given: int = 0,
    cancel: Cancel | None = None,
    judging: JudgeMove = judge_move,
    deep: bool = False,
) -> list[Judgement]:
    """The moves that a player chose after the `given` ones."""
    return [
        judging(position, move, scoring, cancel, deep)
        for position, move in zip(game.positions[given:], game.moves[given:], strict=False)
        if position.turn is player and len(position.legal_moves()) > 1
    ]


def find_mistakes(judged: Iterable[Judgement], scoring: Scoring) -> list[Mistake]:
    """The costliest mistakes and blunders, among those where most moves were wrong."""
    serious = [each for each in judged if each.verdict.is_serious and _is_a_puzzle(each.fine, each.position)]
    serious.sort(key=lambda each: each.chance_after - each.chance_before)
    return [Mistake(each.position, each.move, scoring) for each in serious[:MOST_PER_GAME]]


def _is_a_puzzle(answers: Collection[Square], position: Position) -> bool:
    return 2 * len(answers) <= len(position.legal_moves())


def introduce_mistake(mistake: Mistake, cancel: Cancel | None = None, judging: JudgeMove = judge_move) -> Prompt:
    best = mistake.judge(mistake.played, cancel, judging).best
    return Prompt(about(mistake.position, "puzzles.own", move=mistake.played), clue_to(best, mistake.position))


def reply_to_mistake(
    mistake: Mistake, move: Square | None, cancel: Cancel | None = None, judging: JudgeMove = judge_move
) -> Reply:
    """Any near-equal move solves it. With no move, Hop shows his own."""
    judged = mistake.judge(move or mistake.judge(mistake.played, cancel, judging).best, cancel, judging)
    if judged.move not in judged.fine:
        refutation = refute_by_fault(judged, judged.fine)
        return wrong(mistake.position, refutation._replace(line=refutation.line[:2]))
    opener = confirm(mistake.position, judged.move, shown=move is None)
    return Reply(Outcome.SOLVED, (judged.move,), (opener, *judged.sentences), judged.squares)
