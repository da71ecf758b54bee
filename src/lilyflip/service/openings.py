"""The opening trainer: a line to play, and Hop's answer to each move. The browser holds the misses."""

from dataclasses import dataclass
from datetime import date
from typing import Annotated

from lilyflip.coach.commentary.illegal import explain_illegal
from lilyflip.coach.review.opening_practice import mark_move, prompt, welcome
from lilyflip.errors import ReversiError, quoted
from lilyflip.history.entries import name_for
from lilyflip.language import Message, Voice
from lilyflip.openings.names import openings
from lilyflip.openings.practice import Practice
from lilyflip.openings.repertoire import OwnPractice
from lilyflip.puzzles.puzzle import ID_LENGTH, puzzle_id
from lilyflip.puzzles.repetition import Miss, due_in_trainer
from lilyflip.puzzles.replies import Outcome
from lilyflip.rules import Color, Game, Position, Scoring, Square
from lilyflip.service.puzzles import MissedPuzzle
from lilyflip.service.requests import Moves, Request, Seed, SquareName, Within, WordedRequest
from lilyflip.service.studies import Fragment
from lilyflip.service.views import GameView, ShapeView, View, describe, names_of, shapes_of
from lilyflip.service.work import Work
from lilyflip.study.repertoire import repertoire_in

MAX_REQUEST_BYTES = 128 * 1024


@dataclass(frozen=True, kw_only=True)
class LineRequest(WordedRequest):
    opening: Annotated[str, Within(max_length=40)]
    study: Fragment | None = None
    """The fragment of a study's link, to drill its lines. `opening` is then any name that keeps its misses apart."""
    color: Color = Color.BLACK
    """The player's."""
    moves: Moves = ()
    seed: Seed = 0
    """Chooses among Hop's replies."""
    returning: bool = False
    """Whether the player has missed the next move before."""


@dataclass(frozen=True, kw_only=True)
class LineTry(LineRequest):
    square: SquareName | None
    """Null asks Hop to play the move."""


@dataclass(frozen=True)
class LineReply(View):
    outcome: Outcome
    """It is "solved" at the end of the line."""
    text: str
    steps: list[GameView]
    """The board after the player's move, and after Hop's."""
    drawing: list[ShapeView]
    """What is wrong with a move."""
    place: str
    """Names the position in which the player is to move, in any orientation."""
    line: list[SquareName]
    """The opening's moves, in the orientation and the order that are being played."""


@dataclass(frozen=True)
class MissesRequest(Request):
    today: date
    misses: Annotated[tuple[MissedPuzzle, ...], Within(max_length=500)] = ()
    """Each under its `place`."""


@dataclass(frozen=True)
class DueMisses(View):
    places: list[str]


def open_line(request: LineRequest, _work: Work) -> LineReply:
    """The board at the player's first move, or after some `moves`. Hop moves first if it is his turn."""
    practice, game, voice = replay(request)
    first = Message("trainer.returning", side=request.color) if request.returning else welcome(practice, game.position)
    return _go_on(request, practice, game, voice, first)


def try_move(request: LineTry, work: Work) -> LineReply:
    """Whether a move is right, and Hop's reply or what is wrong with it."""
    practice, game, voice = replay(request)
    position, place, line = game.position, _place(request, game.position), names_of(practice.line(game))
    if practice.is_finished(game) or position.turn is not request.color:
        raise ReversiError(Message("errors/requests.line-finished"))
    move = practice.answer(position) if request.square is None else Square.parse(request.square)
    if objection := explain_illegal(position, move):
        return LineReply(Outcome.ILLEGAL, voice.say(*objection), [], [], place, line)
    is_right, sentences, drawing = mark_move(practice, position, move, work.cancel)
    if not is_right:
        return LineReply(Outcome.WRONG, voice.say(*sentences), [], shapes_of(drawing), place, line)
    game.play(move)
    return _go_on(
        request, practice, game, voice, *(sentences if request.square else [Message("trainer.shown", move=move)])
    )


def due_misses(request: MissesRequest, _work: Work) -> DueMisses:
    """A miss is due until it has been got right, and then at the growing intervals of a missed puzzle."""
    return DueMisses(
        due_in_trainer([Miss(each.id, each.missed, each.passed) for each in request.misses], request.today)
    )


def _go_on(
    request: LineRequest, practice: Practice | OwnPractice, game: Game, voice: Voice, *sentences: Message
) -> LineReply:
    steps = [describe(game, Scoring.TOURNAMENT, voice)]
    while (reply := practice.reply(game)) is not None:
        game.play(reply)
        steps.append(describe(game, Scoring.TOURNAMENT, voice))
        sentences += (Message("trainer.played", move=reply),)
    outcome = Outcome.SOLVED if practice.is_finished(game) else Outcome.RIGHT
    text = voice.say(*sentences, *prompt(practice, game))
    return LineReply(outcome, text, steps, [], _place(request, game.position), names_of(practice.line(game)))


def _place(request: LineRequest, position: Position) -> str:
    """Two studies may want different moves in one position, so finding one must not pass for finding the other."""
    place = puzzle_id(position)
    return place if request.study is None else name_for(request.opening, place)[:ID_LENGTH]


def replay(request: LineRequest) -> tuple[Practice | OwnPractice, Game, Voice]:
    practice: Practice | OwnPractice
    if request.study is not None:
        repertoire = repertoire_in(request.study)
        practice, game = OwnPractice(repertoire, request.color, request.seed), Game(repertoire.start, request.moves)
    elif request.opening in openings():
        practice, game = Practice(openings()[request.opening], request.color, request.seed), Game(None, request.moves)
    else:
        raise ReversiError(Message("errors/requests.no-opening", text=quoted(request.opening)))
    if not practice.is_on_line(game):
        raise ReversiError(Message("errors/requests.off-the-line"))
    return practice, game, request.voice_as(request.color.opponent)
