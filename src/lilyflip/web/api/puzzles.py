"""Puzzles: which one is next, a try at it, and the mistakes of a game. The browser holds the progress."""

from datetime import date
from typing import Annotated, Literal

from fastapi import APIRouter
from pydantic import BaseModel, Field

from lilyflip.coach import Look
from lilyflip.coach.commentary import explain_illegal
from lilyflip.coach.phrasebook import Voice, phrase
from lilyflip.coach.puzzles import mistakes, picking, telling
from lilyflip.coach.puzzles.collection import shipped
from lilyflip.coach.puzzles.mistakes import Mistake
from lilyflip.coach.puzzles.puzzle import DIFFICULTIES, ID_LENGTH, Puzzle
from lilyflip.coach.puzzles.telling import Answer, Hint, Outcome
from lilyflip.errors import ReversiError
from lilyflip.rules import Game, Position, Square
from lilyflip.threads import Cancel
from lilyflip.web.api.lanes import CoachingTurn, DeepTurn
from lilyflip.web.api.requests import GameRequest, SquareName, Strict
from lilyflip.web.api.views import GameView, describe, names_of

router = APIRouter(prefix="/puzzles", tags=["puzzles"])

PuzzleId = Annotated[str, Field(pattern=f"^[0-9a-f]{{{ID_LENGTH}}}$")]
Difficulty = Annotated[int, Field(ge=DIFFICULTIES[0], le=DIFFICULTIES[-1])]


class OwnMistake(Strict):
    position: str = Field(max_length=200)
    played: SquareName
    scoring: Literal["discs", "tournament"] = "discs"


class PastPuzzle(Strict):
    id: PuzzleId
    difficulty: Difficulty | None = Field(description="Null for one of the player's own mistakes")
    clean: bool = Field(description="Solved with no wrong try and no help")


class NextRequest(Strict):
    results: list[PastPuzzle] = Field([], max_length=60, description="The latest, oldest first")
    earlier: list[PuzzleId] = Field([], max_length=1000, description="The puzzles tried before those, oldest first")
    mistake: OwnMistake | None = Field(None, description="One that is waiting. It is set when its turn comes")
    day: date | None = Field(None, description="Asks for the puzzle of that day")
    puzzle: PuzzleId | OwnMistake | None = Field(None, description="Asks for this very puzzle")
    look: Look = Look.POND


class TryRequest(Strict):
    puzzle: PuzzleId | OwnMistake
    moves: list[SquareName] = Field([], max_length=64, description="The part of the solution played so far")
    square: SquareName | None = Field(description="Null asks Hop to show the move")
    look: Look = Look.POND


class MistakesRequest(GameRequest):
    given: int = Field(0, ge=0, le=64, description="How many opening moves were handed to the player, and are skipped")


class HintView(BaseModel):
    text: str
    squares: list[SquareName]


class PuzzleView(BaseModel):
    id: PuzzleId
    puzzle: PuzzleId | OwnMistake = Field(description="What to send with a try")
    title: str
    difficulty: Difficulty | None
    fair: Difficulty = Field(description="The difficulty that suits the player's results")
    scoring: Literal["discs", "tournament"]
    text: str = Field(description="The goal")
    hint: HintView
    view: GameView


class TryView(BaseModel):
    outcome: Outcome
    text: str
    squares: list[SquareName] = Field(description="The squares that the text is about")
    steps: list[GameView] = Field(description="The board after the move, and after each move that follows it")
    goal: str | None = Field(description="For the next move, if there is one to find")
    hint: HintView | None


class FoundMistake(BaseModel):
    id: PuzzleId
    puzzle: OwnMistake


class FoundMistakes(BaseModel):
    mistakes: list[FoundMistake]


@router.post("/next")
def next_puzzle(request: NextRequest, cancel: CoachingTurn) -> PuzzleView:
    """The puzzle asked for; else the day's, if a day is given; else the one that suits the player's results."""
    results = [picking.Result(past.id, past.difficulty, past.clean) for past in request.results]
    if request.puzzle:
        puzzle = _open(request.puzzle)
    elif request.day:
        puzzle = picking.daily_puzzle(shipped().values(), request.day)
    elif request.mistake and picking.own_mistake_is_due(results):
        puzzle = _open(request.mistake)
    else:
        puzzle = picking.next_puzzle(shipped().values(), results, request.earlier)
    setting = _setting(puzzle, request.look)
    voice = Voice(puzzle.position, setting.look, setting.hop)
    if isinstance(puzzle, Mistake):
        text, hint = mistakes.introduce_mistake(puzzle, voice, cancel)
    else:
        text, hint = telling.introduce(puzzle, voice)
    return PuzzleView(
        id=puzzle.id,
        puzzle=_own_mistake(puzzle) if isinstance(puzzle, Mistake) else puzzle.id,
        title=phrase(f"puzzles.title.{puzzle.theme if isinstance(puzzle, Puzzle) else 'own'}"),
        difficulty=puzzle.difficulty if isinstance(puzzle, Puzzle) else None,
        fair=picking.fair_difficulty(results),
        scoring=setting.scoring,
        text=text,
        hint=_hint_view(hint),
        view=describe(setting.replay(), setting),
    )


@router.post("/try")
def try_move(request: TryRequest, cancel: CoachingTurn) -> TryView:
    """Whether a square is the answer, with Hop's replies and his reasons."""
    puzzle = _open(request.puzzle)
    setting = _setting(puzzle, request.look)
    game = Game(puzzle.position, request.moves)
    answer = _answer(puzzle, game, request.square, Voice(game.position, setting.look, setting.hop), cancel)
    steps = []
    for move in answer.line:
        game.play(move)
        steps.append(describe(game, setting))
    hint = _hint_view(answer.hint) if answer.hint else None
    return TryView(
        outcome=answer.outcome,
        text=answer.text,
        squares=names_of(answer.squares),
        steps=steps,
        goal=answer.goal,
        hint=hint,
    )


@router.post("/mistakes")
def find_mistakes(request: MistakesRequest, cancel: DeepTurn) -> FoundMistakes:
    """Up to three of the mistakes that Hop's opponent made in a game, the costliest first."""
    if request.hop is None:
        raise ReversiError("hop must be black or white, so that it is clear whose mistakes to find")
    found = mistakes.find_mistakes(
        request.replay(), request.hop.opponent, tournament=request.tournament, given=request.given, cancel=cancel
    )
    return FoundMistakes(mistakes=[FoundMistake(id=each.id, puzzle=_own_mistake(each)) for each in found])


def _open(wanted: str | OwnMistake) -> Puzzle | Mistake:
    if isinstance(wanted, OwnMistake):
        position, played = Position.from_string(wanted.position), Square.parse(wanted.played)
        position.play(played)
        return Mistake(position, played, wanted.scoring == "tournament")
    if wanted not in shipped():
        raise ReversiError(f"this version of Lilyflip has no puzzle {wanted}")
    return shipped()[wanted]


def _answer(puzzle: Puzzle | Mistake, game: Game, square: str | None, voice: Voice, cancel: Cancel) -> Answer:
    place = len(game.moves)
    if place and not (isinstance(puzzle, Puzzle) and place in puzzle.steps and game.moves == puzzle.line[:place]):
        raise ReversiError("moves must be the start of the solution, and end where the player has a move to find")
    move = None if square is None else Square.parse(square)
    if move is not None and game.position[move]:
        # Briefly, since the page repeats the goal and the hint after it.
        return Answer(Outcome.ILLEGAL, (), voice.say("puzzles.taken", move=move))
    if move is not None and (objection := explain_illegal(game.position, move, voice.look, voice.hop)):
        return Answer(Outcome.ILLEGAL, (), objection)
    if isinstance(puzzle, Mistake):
        return mistakes.answer_mistake(puzzle, move, voice, cancel)
    return telling.answer(puzzle, place, move, voice, cancel)


def _setting(puzzle: Puzzle | Mistake, look: Look) -> GameRequest:
    scoring = _own_mistake(puzzle).scoring if isinstance(puzzle, Mistake) else "discs"
    return GameRequest(
        start=str(puzzle.position), moves=[], scoring=scoring, hop=puzzle.position.turn.opponent, look=look
    )


def _own_mistake(mistake: Mistake) -> OwnMistake:
    scoring: Literal["discs", "tournament"] = "tournament" if mistake.tournament else "discs"
    return OwnMistake(position=str(mistake.position), played=str(mistake.played), scoring=scoring)


def _hint_view(hint: Hint) -> HintView:
    return HintView(text=hint.text, squares=names_of(hint.squares))
