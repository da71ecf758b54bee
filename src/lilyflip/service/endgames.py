"""Endgame practice: a position, and Hop's perfect answer to each move."""

from dataclasses import dataclass
from typing import Annotated

from lilyflip.coach.messages import about
from lilyflip.errors import ReversiError
from lilyflip.language import Message
from lilyflip.puzzles import endgames
from lilyflip.puzzles.endgames import PLAYER
from lilyflip.puzzles.replies import Outcome, reply_to_illegal
from lilyflip.puzzles.solving import margin_of, perfect_line
from lilyflip.rules import Game, Scoring, Square
from lilyflip.service.requests import Moves, SquareName, Within, WordedRequest
from lilyflip.service.views import GameView, View, describe
from lilyflip.service.work import Work

_HOP = PLAYER.opponent


@dataclass(frozen=True, kw_only=True)
class EndgameRequest(WordedRequest):
    empties: Annotated[int, Within(ge=endgames.EMPTIES[0], le=endgames.EMPTIES[-1])]
    """At the start. The player has Black, and is to move."""
    number: Annotated[int, Within(ge=0, le=999_999)] = 0
    """Picks one of the positions of that size."""
    moves: Moves = ()
    """Those played so far."""
    mixed: bool = False
    """Takes the position from another set, where it may be won, drawn or lost. The aim is then a win if there is one,
    or else the draw, or else the narrowest loss."""


@dataclass(frozen=True, kw_only=True)
class EndgameTry(EndgameRequest):
    square: SquareName | None
    """Null asks Hop to play the best move."""


@dataclass(frozen=True)
class EndgameView(View):
    view: GameView
    text: str
    most: int
    """The most empty squares that can be asked for."""


@dataclass(frozen=True)
class EndgameReply(View):
    outcome: Outcome
    """It is "wrong" if the aim has slipped, and "solved" if the game is over and it is met."""
    text: str
    steps: list[GameView]
    """The board after the move and after each reply. If the aim has slipped, they go on to the end of the game."""
    counts: list[str]
    """What Hop says of each step as he counts it out."""


def open_endgame(request: EndgameRequest, work: Work) -> EndgameView:
    """A position that the player can win, or if it is `mixed`, one whose result they are not told."""
    (game, best), voice = _replay(request), request.voice_as(_HOP)
    if request.moves and margin_of(game.position, PLAYER, work.cancel) < endgames.aim_for(best):
        raise _off_course(request)
    keys = (
        ("endgames.mixed.start", "endgames.mixed.resumed") if request.mixed else ("endgames.start", "endgames.resumed")
    )
    words = about(game.position, keys[bool(request.moves)], count=request.empties)
    return EndgameView(describe(game, Scoring.DISCS, voice), voice.say(words), endgames.most_empties())


def try_move(request: EndgameTry, work: Work) -> EndgameReply:
    """Whether a move keeps the aim in reach, and Hop's best defence."""
    (game, best), voice = _replay(request), request.voice_as(_HOP)
    position, is_shown = game.position, request.square is None
    move = perfect_line(position, work.cancel)[0] if request.square is None else Square.parse(request.square)
    reply = reply_to_illegal(position, move) or endgames.defend(position, move, work.cancel, best)
    sentences = reply.sentences
    steps, counts = [], []
    for each in reply.line:
        counts.append(voice.say(*endgames.counting(game.position, each, PLAYER)))
        game.play(each)
        steps.append(describe(game, Scoring.DISCS, voice))
    if is_shown:
        last = endgames.result(game.position, PLAYER) if game.is_over else sentences[-1]
        sentences = Message("endgames.shown", move=move), last
    return EndgameReply(reply.outcome, voice.say(*sentences), steps, counts)


def _replay(request: EndgameRequest) -> tuple[Game, int | None]:
    """The game so far, and the margin of a mixed ending."""
    if request.empties > endgames.most_empties():
        raise ReversiError(Message("errors/requests.too-many-empties", most=endgames.most_empties()))
    which = request.empties, request.number
    start, best = endgames.mixed_ending(*which) if request.mixed else (endgames.won_ending(*which), None)
    game = Game(start, request.moves)
    if game.is_over or game.position.turn is not PLAYER:
        raise _off_course(request)
    return game, best


def _off_course(request: EndgameRequest) -> ReversiError:
    return ReversiError(Message("errors/requests.not-best" if request.mixed else "errors/requests.not-winning"))
