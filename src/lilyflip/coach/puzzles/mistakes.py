"""The player's own mistakes, set again as puzzles."""

from collections.abc import Collection
from typing import NamedTuple

from lilyflip.coach.judging import MoveReview, judge_move
from lilyflip.coach.phrasebook import Voice
from lilyflip.coach.puzzles.puzzle import puzzle_id
from lilyflip.coach.puzzles.telling import Answer, Hint, Outcome, fault_without_answer, hint_at
from lilyflip.rules import Color, Game, Position, Square
from lilyflip.threads import Cancel

MOST_PER_GAME = 3


class Mistake(NamedTuple):
    position: Position
    played: Square
    tournament: bool

    @property
    def id(self) -> str:
        return puzzle_id(self.position)

    def judge(self, move: Square, voice: Voice, cancel: Cancel | None) -> MoveReview:
        return judge_move(
            self.position, move, tournament=self.tournament, look=voice.look, hop=voice.hop, cancel=cancel
        )


def find_mistakes(
    game: Game, player: Color, *, tournament: bool, given: int = 0, cancel: Cancel | None = None
) -> list[Mistake]:
    """The player's costliest mistakes and blunders after the `given` moves, among those where most moves were wrong."""
    judged = [
        judge_move(position, move, tournament=tournament, cancel=cancel)
        for position, move in zip(game.positions[given:], game.moves[given:], strict=False)
        if position.turn is player and len(position.legal_moves()) > 1
    ]
    serious = [each for each in judged if each.verdict.is_serious and _is_a_puzzle(each.fine, each.position)]
    serious.sort(key=lambda each: each.chance_after - each.chance_before)
    return [Mistake(each.position, each.move, tournament) for each in serious[:MOST_PER_GAME]]


def _is_a_puzzle(answers: Collection[Square], position: Position) -> bool:
    return 2 * len(answers) <= len(position.legal_moves())


def introduce_mistake(mistake: Mistake, voice: Voice, cancel: Cancel | None = None) -> tuple[str, Hint]:
    best = mistake.judge(mistake.played, voice, cancel).best
    return voice.say("puzzles.goal.own", move=mistake.played), hint_at(best, voice)


def answer_mistake(mistake: Mistake, move: Square | None, voice: Voice, cancel: Cancel | None = None) -> Answer:
    """Any near-equal move solves it. With no move, Hop shows his own."""
    judged = mistake.judge(mistake.judge(mistake.played, voice, cancel).best if move is None else move, voice, cancel)
    if judged.move not in judged.fine:
        text, squares = fault_without_answer(judged, judged.fine, voice)
        return Answer(Outcome.WRONG, judged.line[:2], f"{text} {voice.say('study.attempt.again')}", squares)
    opener = voice.say("puzzles.shown" if move is None else "study.attempt.right", move=judged.move)
    return Answer(Outcome.SOLVED, (judged.move,), f"{opener} {judged.text}", judged.squares)
