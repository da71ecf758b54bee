"""What Hop says in the opening trainer."""

from typing import NamedTuple

from lilyflip.coach.messages import Sentences, about
from lilyflip.coach.review.judging import gives_away, judge_move
from lilyflip.engine.book import book_values, good_moves
from lilyflip.ideas.parts.drawing import Drawing
from lilyflip.language import Message
from lilyflip.openings.names import last_opening, opening_at
from lilyflip.openings.practice import Practice
from lilyflip.openings.repertoire import OwnPractice
from lilyflip.rules import Game, Position, Scoring, Square
from lilyflip.threads import Cancel

# A move that gives up this many discs or fewer is as good as the book's first choice.
_AS_GOOD = 1.0


class OpeningMarking(NamedTuple):
    is_right: bool
    sentences: Sentences
    drawing: Drawing = ()


def welcome(practice: Practice | OwnPractice, position: Position) -> Message:
    if isinstance(practice, OwnPractice):
        return about(position, "trainer.study.start", practice.color)
    return about(position, "trainer.start", practice.color, name=practice.opening.name)


def mark_move(
    practice: Practice | OwnPractice, position: Position, move: Square, cancel: Cancel | None
) -> OpeningMarking:
    """On the way to the opening a move is right if it gets there, and after that any that a review would pass."""
    route, name = practice.route(position), practice.opening.name if isinstance(practice, Practice) else None
    if _keeps_to_line(practice, position, move, cancel) if route else move in good_moves(position, _AS_GOOD):
        is_new_order = route and not practice.is_usual(position, move)
        return OpeningMarking(
            True, (about(position, "trainer.transposes" if is_new_order else "trainer.right", None, move=move),)
        )
    if route and name and (other := opening_at(position.play(move))):
        return OpeningMarking(False, (Message("trainer.another", other=other.name, move=move, name=name),))
    judged = judge_move(position, move, Scoring.TOURNAMENT, cancel)
    if move in judged.fine:
        if not name:
            return OpeningMarking(False, (Message("trainer.study.elsewhere", move=move),))
        if route:
            return OpeningMarking(False, (Message("trainer.elsewhere", move=move, name=name),))
        return OpeningMarking(True, (Message("trainer.playable", move=move, best=practice.answer(position)),))
    again = about(position, "study.attempt.again")
    answers = (square for square in judged.squares if practice.leads_there(position, square)) if route else judged.fine
    if gives_away(judged, answers):
        return OpeningMarking(False, (about(position, "study.attempt.wrong", move=move), again))
    return OpeningMarking(False, (*judged.sentences, again), judged.showing.drawing)


def _keeps_to_line(practice: Practice | OwnPractice, position: Position, move: Square, cancel: Cancel | None) -> bool:
    """A repertoire is for real games, where nobody helps a poor move back into the study."""
    if not practice.leads_there(position, move):
        return False
    if (
        isinstance(practice, Practice)
        or practice.is_usual(position, move)
        or position.play(move) in practice.repertoire
    ):
        return True
    return move in judge_move(position, move, Scoring.TOURNAMENT, cancel).fine


def prompt(practice: Practice | OwnPractice, game: Game) -> Sentences:
    """What to do next, or how the line has ended."""
    if isinstance(practice, OwnPractice):
        return (Message("trainer.study.finished" if practice.is_finished(game) else "trainer.study.follow"),)
    name = practice.opening.name
    if practice.is_finished(game):
        ending = Message("trainer.finished", name=(last_opening(game) or practice.opening).name)
        return ending, *_standing(practice, game)
    if practice.route(game.position):
        return (Message("trainer.follow", name=name),)
    has_arrived = practice.opening in map(opening_at, game.positions[-2:])
    return (Message("trainer.arrived" if has_arrived else "trainer.go-on", name=name),)


def _standing(practice: Practice, game: Game) -> Sentences:
    if not game.moves or not (values := book_values(game.positions[-2])):
        return ()
    lead = round(values[game.moves[-1]] * (1 if game.positions[-2].turn is practice.color else -1))
    return (
        Message(f"trainer.standing.{'level' if abs(lead) < 2 else 'ahead' if lead > 0 else 'behind'}", count=abs(lead)),
    )
