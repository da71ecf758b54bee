"""Describes a game fully enough for a page to draw it without knowing a rule."""

from collections.abc import Iterable

from pydantic import BaseModel, Field

from lilyflip.coach import commentary, narration
from lilyflip.coach.phrasebook import side_name
from lilyflip.rules import Color, Game, Position, Square
from lilyflip.web.api.requests import GameRequest, SquareName


class LastMove(BaseModel):
    square: SquareName
    flips: list[SquareName]
    text: str = Field(description="Hop's account of the move")


class GameView(BaseModel):
    position: str = Field(description="The position as text")
    discs: dict[str, Color] = Field(description="The colour on each occupied square")
    moves: list[SquareName]
    movers: list[Color] = Field(description="Who made each move")
    turn: Color | None = Field(description="Null once the game is over")
    legal: dict[str, list[SquareName]] = Field(description="Each legal move, and the discs that it would flip")
    last: LastMove | None
    passed: Color | None = Field(description="The side that has just had to pass")
    score: dict[Color, int] = Field(description="Discs on the board; at the end, the result under the scoring in force")
    winner: Color | None
    names: dict[Color, str] = Field(description="What the sides are called in this look")
    text: str = Field(description="What Hop says now: whose turn it is, who passed, or how the game ended")


def names_of(squares: Iterable[Square]) -> list[str]:
    return [str(square) for square in squares]


def discs_of(position: Position) -> dict[str, Color]:
    return {str(square): color for square in Square if (color := position[square])}


def flips_by_move(position: Position) -> dict[str, list[str]]:
    return {str(move): names_of(position.flips(move)) for move in position.legal_moves()}


def describe(game: Game, request: GameRequest) -> GameView:
    position = game.position
    return GameView(
        position=str(position),
        discs=discs_of(position),
        moves=names_of(game.moves),
        movers=[before.turn for before in game.positions[:-1]],
        turn=None if position.is_over else position.turn,
        legal=flips_by_move(position),
        last=_last_move(game, request),
        passed=narration.passer(game),
        score=dict(zip(Color, game.score(request.tournament), strict=True)),
        winner=game.winner,
        names={color: side_name(color, request.look) for color in Color},
        text=narration.remark(game, request.look, request.hop, tournament=request.tournament),
    )


def _last_move(game: Game, request: GameRequest) -> LastMove | None:
    if not game.moves:
        return None
    before, move = game.positions[-2], game.moves[-1]
    text = commentary.announce_move(before, move, request.look, request.hop)
    return LastMove(square=str(move), flips=names_of(before.flips(move)), text=text)
