"""Still pictures of the board for the pages. The rules work out every dot and every flip."""

from collections.abc import Mapping
from dataclasses import dataclass

from lilyflip.rules import Color, Position, Square


@dataclass(frozen=True, slots=True)
class Cell:
    disc: Color | None
    mark: str | None


@dataclass(frozen=True, slots=True)
class Diagram:
    """A position with marks, named as in marks.css. `squares` are the ones that a caption is about."""

    position: Position
    marks: Mapping[Square, str]
    squares: tuple[Square, ...] = ()

    @property
    def cells(self) -> list[Cell]:
        return [Cell(self.position[square], self.marks.get(square)) for square in Square]

    @property
    def named_marks(self) -> dict[str, str]:
        return {str(square): mark for square, mark in self.marks.items()}

    @property
    def discs(self) -> dict[Color, list[Square]]:
        """The squares of each side that has any, for a screen reader."""
        held = {color: [square for square in Square if self.position[square] is color] for color in Color}
        return {color: squares for color, squares in held.items() if squares}


def start() -> Position:
    return Position.start()


def drawn(rows: str) -> Position:
    """A board drawn with X, O and -, with Black to move."""
    return Position.from_string(f"{rows} X")


def choices(position: Position) -> Diagram:
    """A dot on every legal move."""
    moves = position.legal_moves()
    return Diagram(position, dict.fromkeys(moves, "dot"), moves)


def before(position: Position, move: str) -> Diagram:
    """A star on a move, and the discs that it traps lit up."""
    flips = position.flips(move)
    return Diagram(position, {Square.parse(move): "best", **dict.fromkeys(flips, "highlight")}, flips)


def after(position: Position, move: str) -> Diagram:
    """The board once a move is made, with the discs that it flipped lit up."""
    flips = position.flips(move)
    return Diagram(position.play(move), dict.fromkeys(flips, "highlight"), flips)


def replies(position: Position, move: str) -> Diagram:
    """The board once a move is made, with a dot on every answer to it."""
    return choices(position.play(move, auto_pass=False))


def marked(position: Position, **marks: str) -> Diagram:
    """Marks put where a caption wants them, such as `best="a1 h1"`."""
    return Diagram(position, {Square.parse(name): mark for mark, names in marks.items() for name in names.split()})
