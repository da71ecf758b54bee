"""Puzzles: which one is next, a try at it, and the mistakes of a game. The browser holds the progress."""

from dataclasses import dataclass
from datetime import date
from typing import Annotated

from lilyflip.errors import ReversiError
from lilyflip.language import Message, Voice
from lilyflip.puzzles import mistakes, picking, replies
from lilyflip.puzzles.collection import retired, shipped
from lilyflip.puzzles.hints import Clue
from lilyflip.puzzles.mistakes import Mistake
from lilyflip.puzzles.puzzle import DIFFICULTIES, ID_LENGTH, Puzzle
from lilyflip.puzzles.replies import Outcome, Reply
from lilyflip.rules import Game, Position, Scoring, Square
from lilyflip.service.requests import (
    GameRequest,
    MoveCount,
    Moves,
    PositionText,
    Request,
    SquareName,
    Within,
    WordedRequest,
)
from lilyflip.service.views import GameView, View, describe, names_of
from lilyflip.service.work import Work

PuzzleId = Annotated[str, Within(pattern=f"^[0-9a-f]{{{ID_LENGTH}}}$")]
Difficulty = Annotated[int, Within(ge=DIFFICULTIES[0], le=DIFFICULTIES[-1])]


@dataclass(frozen=True)
class OwnMistake(Request):
    position: PositionText
    played: SquareName
    scoring: Scoring = Scoring.DISCS


@dataclass(frozen=True)
class PastPuzzle(Request):
    id: PuzzleId
    difficulty: Difficulty | None
    """Null for one of the player's own mistakes."""
    clean: bool
    """Solved with no wrong try and no help."""


@dataclass(frozen=True, kw_only=True)
class NextRequest(WordedRequest):
    results: Annotated[tuple[PastPuzzle, ...], Within(max_length=60)] = ()
    """The latest, oldest first."""
    earlier: Annotated[tuple[PuzzleId, ...], Within(max_length=1000)] = ()
    """The puzzles tried before those, oldest first."""
    mistake: OwnMistake | None = None
    """One that is waiting. It is set when its turn comes."""
    day: date | None = None
    """Asks for the puzzle of that day."""
    puzzle: PuzzleId | OwnMistake | None = None
    """Asks for this very puzzle."""


@dataclass(frozen=True, kw_only=True)
class PuzzleTry(WordedRequest):
    puzzle: PuzzleId | OwnMistake
    moves: Moves = ()
    """The part of the solution played so far."""
    square: SquareName | None
    """Null asks Hop to show the move."""


@dataclass(frozen=True, kw_only=True)
class MistakesRequest(GameRequest):
    given: MoveCount = 0
    """How many opening moves were handed to the player, and are skipped."""


@dataclass(frozen=True)
class ClueView(View):
    text: str
    squares: list[SquareName]


@dataclass(frozen=True)
class PuzzleView(View):
    id: PuzzleId
    puzzle: PuzzleId | OwnMistake
    """What to send with a try."""
    title: str
    difficulty: Difficulty | None
    fair: Difficulty
    """The difficulty that suits the player's results."""
    scoring: Scoring
    text: str
    """The goal."""
    hint: ClueView
    view: GameView


@dataclass(frozen=True)
class TryView(View):
    outcome: Outcome
    text: str
    squares: list[SquareName]
    """The squares that the text is about."""
    steps: list[GameView]
    """The board after the move, and after each move that follows it."""
    goal: str | None
    """For the next move, if there is one to find."""
    hint: ClueView | None


@dataclass(frozen=True)
class FoundMistake(View):
    id: PuzzleId
    puzzle: OwnMistake


@dataclass(frozen=True)
class FoundMistakes(View):
    mistakes: list[FoundMistake]


def next_puzzle(request: NextRequest, work: Work) -> PuzzleView:
    """The puzzle asked for; else the day's, if a day is given; else the one that suits the player's results."""
    results = [picking.PastTry(past.id, past.difficulty, past.clean) for past in request.results]
    if request.puzzle:
        puzzle = _open(request.puzzle)
    elif request.day:
        puzzle = picking.daily_puzzle(shipped().values(), request.day)
    elif request.mistake and picking.own_mistake_is_due(results):
        puzzle = _open(request.mistake)
    else:
        puzzle = picking.next_puzzle(shipped().values(), results, request.earlier)
    voice = request.voice_as(puzzle.position.turn.opponent)
    if isinstance(puzzle, Mistake):
        goal, clue = mistakes.introduce_mistake(puzzle, work.cancel)
    else:
        goal, clue = replies.introduce(puzzle)
    return PuzzleView(
        id=puzzle.id,
        puzzle=_own_mistake(puzzle) if isinstance(puzzle, Mistake) else puzzle.id,
        title=voice.text(Message(f"puzzles.title.{puzzle.theme if isinstance(puzzle, Puzzle) else 'own'}")),
        difficulty=puzzle.difficulty if isinstance(puzzle, Puzzle) else None,
        fair=picking.fair_difficulty(results),
        scoring=puzzle.scoring,
        text=voice.say(goal),
        hint=_clue(clue, voice),
        view=describe(Game(puzzle.position), puzzle.scoring, voice),
    )


def try_move(request: PuzzleTry, work: Work) -> TryView:
    """Whether a square is the answer, with Hop's replies and his reasons."""
    puzzle = _open(request.puzzle)
    game, voice = Game(puzzle.position, request.moves), request.voice_as(puzzle.position.turn.opponent)
    reply = _reply(puzzle, game, request.square, work)
    steps = []
    for move in reply.line:
        game.play(move)
        steps.append(describe(game, puzzle.scoring, voice))
    return TryView(
        outcome=reply.outcome,
        text=voice.say(*reply.sentences),
        squares=names_of(reply.squares),
        steps=steps,
        goal=voice.say(reply.goal) if reply.goal else None,
        hint=_clue(reply.clue, voice) if reply.clue else None,
    )


def find_mistakes(request: MistakesRequest, work: Work) -> FoundMistakes:
    """Up to three of the mistakes that Hop's opponent made in a game, the costliest first."""
    if request.hop is None:
        raise ReversiError(Message("errors/requests.whose-mistakes"))
    found = mistakes.find_mistakes(request.replay(), request.hop.opponent, request.scoring, request.given, work.cancel)
    return FoundMistakes([FoundMistake(each.id, _own_mistake(each)) for each in found])


def _open(wanted: str | OwnMistake) -> Puzzle | Mistake:
    if isinstance(wanted, OwnMistake):
        position, played = Position.from_string(wanted.position), Square.parse(wanted.played)
        position.play(played)
        return Mistake(position, played, wanted.scoring)
    puzzle = shipped().get(wanted) or retired().get(wanted)
    if puzzle is None:
        raise ReversiError(Message("errors/requests.no-puzzle", id=wanted[:ID_LENGTH]))
    return puzzle


def _reply(puzzle: Puzzle | Mistake, game: Game, square: str | None, work: Work) -> Reply:
    place = len(game.moves)
    if place and not (isinstance(puzzle, Puzzle) and place in puzzle.steps and game.moves == puzzle.line[:place]):
        raise ReversiError(Message("errors/requests.not-the-solution"))
    move = None if square is None else Square.parse(square)
    if move and (objection := replies.reply_to_illegal(game.position, move)):
        return objection
    if isinstance(puzzle, Mistake):
        return mistakes.reply_to_mistake(puzzle, move, work.cancel)
    return replies.reply_to(puzzle, place, move, work.cancel)


def _own_mistake(mistake: Mistake) -> OwnMistake:
    return OwnMistake(str(mistake.position), str(mistake.played), mistake.scoring)


def _clue(clue: Clue, voice: Voice) -> ClueView:
    return ClueView(voice.say(clue.sentence), names_of(clue.squares))
