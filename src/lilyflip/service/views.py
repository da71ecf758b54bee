"""Describes a game fully enough for a page to draw it without knowing a rule."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import ClassVar

from lilyflip.coach.commentary import turns
from lilyflip.ideas.parts.drawing import Drawing, Figure
from lilyflip.language import Voice
from lilyflip.openings.names import last_opening
from lilyflip.rules import Color, Game, Position, Scoring, Square
from lilyflip.rules.square import LETTERS
from lilyflip.service.requests import SquareName

_NAMES = tuple(map(str, Square))
_COLORS = {LETTERS[color]: color for color in Color}


class View:
    """An answer. It holds only what JSON can, and its fields' docstrings go into the API's schema."""

    __pydantic_config__: ClassVar = {"use_attribute_docstrings": True}


@dataclass(frozen=True)
class LastMove(View):
    square: SquareName
    flips: list[SquareName]
    text: str
    """Hop's account of the move."""


@dataclass(frozen=True)
class OpeningView(View):
    id: str
    name: str
    length: int
    """In moves."""


@dataclass(frozen=True)
class GameView(View):
    position: str
    """The position as text."""
    discs: dict[str, Color]
    """The colour on each occupied square."""
    moves: list[SquareName]
    movers: list[Color]
    """Who made each move."""
    turn: Color | None
    """Null once the game is over."""
    legal: dict[str, list[SquareName]]
    """Each legal move, and the discs that it would flip."""
    last: LastMove | None
    passed: Color | None
    """The side that has just had to pass."""
    score: dict[Color, int]
    """Discs on the board. At the end, the result under the scoring in force."""
    winner: Color | None
    names: dict[Color, str]
    """What the sides are called in this look."""
    text: str
    """What Hop says now: whose turn it is, who passed, or how the game ended."""
    opening: OpeningView | None
    """The last named one that the game passed through."""


@dataclass(frozen=True)
class ShapeView(View):
    figure: Figure
    """An arrow or a band runs from its first square to its second. An area surrounds its squares, dots are moves that
    the side could make, and an order numbers moves that the sides make in turn."""
    squares: list[SquareName]
    side: Color
    """Whose discs or moves it shows. In an order, who moves first."""


@dataclass(frozen=True)
class StepView(GameView):
    """The game after one move of a line that Hop shows."""

    drawing: list[ShapeView]


def shapes_of(drawing: Drawing) -> list[ShapeView]:
    return [ShapeView(shape.figure, names_of(shape.squares), shape.side) for shape in drawing]


def names_of(squares: Iterable[Square]) -> list[str]:
    return [_NAMES[square] for square in squares]


def discs_of(position: Position) -> dict[str, Color]:
    return {name: _COLORS[letter] for name, letter in zip(_NAMES, str(position), strict=False) if letter in _COLORS}


def flips_by_move(position: Position) -> dict[str, list[str]]:
    return {str(move): names_of(position.flips(move)) for move in position.legal_moves()}


def describe(game: Game, scoring: Scoring, voice: Voice) -> GameView:
    position, voice = game.position, voice.to_the_table()
    return GameView(
        position=str(position),
        discs=discs_of(position),
        moves=names_of(game.moves),
        movers=[before.turn for before in game.positions[:-1]],
        turn=None if position.is_over else position.turn,
        legal=flips_by_move(position),
        last=_last_move(game, voice),
        passed=turns.passer(game),
        score=dict(zip(Color, game.score(scoring.is_tournament), strict=True)),
        winner=game.winner,
        names={color: voice.side_name(color) for color in Color},
        text=voice.say(*turns.remark(game, scoring)),
        opening=describe_opening(game, voice),
    )


def describe_opening(game: Game, voice: Voice) -> OpeningView | None:
    opening = last_opening(game)
    return OpeningView(opening.id, voice.text(opening.name), len(opening.moves)) if opening else None


def _last_move(game: Game, voice: Voice) -> LastMove | None:
    if not game.moves:
        return None
    before, move = game.positions[-2], game.moves[-1]
    return LastMove(str(move), names_of(before.flips(move)), voice.say(turns.announce_move(before, move)))
