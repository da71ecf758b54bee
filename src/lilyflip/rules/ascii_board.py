"""A position as a grid of letters, for the commands, GTP and the learning environment."""

from lilyflip.rules.position import Position
from lilyflip.rules.square import LETTERS, Square

_HEADING = "  a b c d e f g h"


def ascii_board(position: Position) -> str:
    """The columns' letters, then eight numbered rows, with no line break at the end."""
    letters = str(position)
    return "\n".join([_HEADING, *(f"{row + 1} {' '.join(letters[8 * row : 8 * row + 8])}" for row in range(8))])


def offset_of(square: Square) -> int:
    """Where a square's letter stands in the text of `ascii_board`."""
    return (square.row + 1) * (len(_HEADING) + 1) + 2 * (square.column + 1)


def side_to_move(position: Position) -> str:
    """Such as "Black (X) to move"."""
    return f"{position.turn.title()} ({LETTERS[position.turn]}) to move"
