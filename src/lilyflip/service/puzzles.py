"""Puzzles: which one is next, a try at it, and the mistakes of a game."""

from dataclasses import dataclass
from datetime import date
from typing import Annotated

from lilyflip.coach.messages import about
from lilyflip.errors import ReversiError
from lilyflip.history.costs import Costs
from lilyflip.language import Message, Voice
from lilyflip.progress.ideas import tally_ideas
from lilyflip.puzzles import mistakes, picking, repetition, replies
from lilyflip.puzzles.collection import known_puzzle, shipped
from lilyflip.puzzles.hints import Clue
from lilyflip.puzzles.mistakes import Mistake
from lilyflip.puzzles.puzzle import DIFFICULTIES, ID_LENGTH, Puzzle
from lilyflip.puzzles.replies import Outcome, Reply
from lilyflip.puzzles.themes import Theme
from lilyflip.rules import Game, Position, Scoring, Square
from lilyflip.service.progress import IdeaCount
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
from lilyflip.service.scores import ScoredRequest, Scores
from lilyflip.service.views import GameView, View, describe, names_of
from lilyflip.service.work import Work
from lilyflip.study.report import costs_of

PuzzleId = Annotated[str, Within(pattern=f"^[0-9a-f]{{{ID_LENGTH}}}$")]
MAX_REQUEST_BYTES = 160 * 1024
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


@dataclass(frozen=True)
class MissedPuzzle(Request):
    id: PuzzleId
    missed: date
    """The day of the latest miss."""
    passed: Annotated[tuple[date, ...], Within(max_length=8)] = ()
    """The days since then on which it came back and was solved cleanly."""


@dataclass(frozen=True, kw_only=True)
class NextRequest(WordedRequest, ScoredRequest):
    results: Annotated[tuple[PastPuzzle, ...], Within(max_length=60)] = ()
    """The latest, oldest first."""
    earlier: Annotated[tuple[PuzzleId, ...], Within(max_length=5000)] = ()
    """The puzzles tried before those, oldest first."""
    mistake: OwnMistake | None = None
    """One that is waiting. It is set when its turn comes."""
    day: date | None = None
    """Asks for the puzzle of that day."""
    puzzle: PuzzleId | OwnMistake | None = None
    """Asks for this very puzzle."""
    theme: Theme | None = None
    difficulty: Difficulty | None = None
    """These two narrow the choice. A theme that has none of the difficulty gives the nearest."""
    today: date | None = None
    """The player's date, by which `misses` come back. The server's by default."""
    misses: Annotated[tuple[MissedPuzzle, ...], Within(max_length=500)] = ()


@dataclass(frozen=True, kw_only=True)
class PuzzleTry(WordedRequest, ScoredRequest):
    puzzle: PuzzleId | OwnMistake
    moves: Moves = ()
    """The part of the solution played so far."""
    square: SquareName | None
    """Null asks Hop to show the move."""


@dataclass(frozen=True, kw_only=True)
class MistakesRequest(GameRequest, ScoredRequest):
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
    marked: list[SquareName]
    """The squares that the goal speaks of."""
    theme: Theme | None
    is_returning: bool
    """Whether it is one of the misses, and its day has come."""
    returning: int
    """Of how many misses that is so."""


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
    marked: list[SquareName]


@dataclass(frozen=True)
class FoundMistake(View):
    id: PuzzleId
    puzzle: OwnMistake


@dataclass(frozen=True)
class FoundMistakes(View):
    mistakes: list[FoundMistake]
    ideas: list[IdeaCount]
    """How often the player found and missed each idea."""
    scores: list[Scores]
    costs: Costs
    """For the pages' own report. It may change in any release."""


def next_puzzle(request: NextRequest, work: Work) -> PuzzleView:
    """The puzzle asked for; else the day's, if a day is given; else the one that suits the player's results."""
    results = [picking.PastTry(past.id, past.difficulty, past.clean) for past in request.results]
    misses = [repetition.Miss(each.id, each.missed, each.passed) for each in request.misses if each.id in shipped()]
    due = repetition.due(misses, request.today or date.today())
    puzzle = _pick(request, results, misses)
    voice = request.voice_as(puzzle.position.turn.opponent)
    if isinstance(puzzle, Mistake):
        prompt = mistakes.introduce_mistake(puzzle, work.cancel, request.judge(work).judge_move)
        title = Message("puzzles.own.title")
    else:
        prompt, title = replies.prompt_at(puzzle), puzzle.theme.heading
    return PuzzleView(
        id=puzzle.id,
        puzzle=own_mistake(puzzle) if isinstance(puzzle, Mistake) else puzzle.id,
        title=voice.text(title),
        difficulty=puzzle.difficulty if isinstance(puzzle, Puzzle) else None,
        fair=picking.fair_difficulty(results),
        scoring=puzzle.scoring,
        text=voice.say(about(puzzle.position, "puzzles.playing"), prompt.goal),
        hint=_clue(prompt.clue, voice),
        view=describe(Game(puzzle.position), puzzle.scoring, voice),
        marked=names_of(prompt.marked),
        theme=puzzle.theme if isinstance(puzzle, Puzzle) else None,
        is_returning=puzzle.id in due,
        returning=len(due),
    )


def try_move(request: PuzzleTry, work: Work) -> TryView:
    """Whether a square is the answer, with Hop's replies and his reasons."""
    puzzle = _open(request.puzzle)
    game, voice = Game(puzzle.position, request.moves), request.voice_as(puzzle.position.turn.opponent)
    reply = _reply(puzzle, game, request, work)
    steps, onward = [], reply.onward
    for move in reply.line:
        game.play(move)
        steps.append(describe(game, puzzle.scoring, voice))
    return TryView(
        outcome=reply.outcome,
        text=voice.say(*reply.sentences, *([onward.goal] if onward else [])),
        squares=names_of(reply.squares),
        steps=steps,
        goal=voice.say(onward.goal) if onward else None,
        hint=_clue(onward.clue, voice) if onward else None,
        marked=names_of(onward.marked if onward else ()),
    )


def find_mistakes(request: MistakesRequest, work: Work) -> FoundMistakes:
    """Up to three of the mistakes that Hop's opponent made in a game, the costliest first."""
    if request.hop is None:
        raise ReversiError(Message("errors/requests.whose-mistakes"))
    game, judge, player = request.replay(), request.judge(work), request.hop.opponent
    judged = mistakes.judge_player(game, player, request.scoring, request.given, work.cancel, judge.judge_move)
    return FoundMistakes(
        [FoundMistake(each.id, own_mistake(each)) for each in mistakes.find_mistakes(judged, request.scoring)],
        [IdeaCount(*tally) for tally in tally_ideas(judged)],
        request.news(judge, game, request.scoring, range(len(game.moves))),
        costs_of(game, request.given, judged),
    )


def _pick(request: NextRequest, results: list[picking.PastTry], misses: list[repetition.Miss]) -> Puzzle | Mistake:
    if request.puzzle:
        return _open(request.puzzle)
    if request.day:
        return picking.daily_puzzle(shipped().values(), request.day)
    if request.mistake and not (request.theme or request.difficulty) and picking.own_mistake_is_due(results):
        return _open(request.mistake)
    puzzles = picking.chosen(shipped().values(), request.theme, request.difficulty)
    return picking.fair_puzzle(puzzles, results, misses, request.today or date.today(), request.earlier)


def _open(wanted: str | OwnMistake) -> Puzzle | Mistake:
    if isinstance(wanted, OwnMistake):
        position, played = Position.from_string(wanted.position), Square.parse(wanted.played)
        position.play(played)
        return Mistake(position, played, wanted.scoring)
    puzzle = known_puzzle(wanted)
    if puzzle is None:
        raise ReversiError(Message("errors/requests.no-puzzle", id=wanted[:ID_LENGTH]))
    return puzzle


def _reply(puzzle: Puzzle | Mistake, game: Game, request: PuzzleTry, work: Work) -> Reply:
    place = len(game.moves)
    if place and not (isinstance(puzzle, Puzzle) and place in puzzle.steps and game.moves == puzzle.line[:place]):
        raise ReversiError(Message("errors/requests.not-the-solution"))
    move = None if request.square is None else Square.parse(request.square)
    if move and (objection := replies.reply_to_illegal(game.position, move)):
        return objection
    if isinstance(puzzle, Mistake):
        return mistakes.reply_to_mistake(puzzle, move, work.cancel, request.judge(work).judge_move)
    return replies.reply_to(puzzle, place, move, work.cancel)


def own_mistake(mistake: Mistake) -> OwnMistake:
    return OwnMistake(str(mistake.position), str(mistake.played), mistake.scoring)


def _clue(clue: Clue, voice: Voice) -> ClueView:
    return ClueView(voice.say(clue.sentence), names_of(clue.squares))
