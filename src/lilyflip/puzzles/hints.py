"""A puzzle's hint: where on the board to look."""

from typing import NamedTuple

from lilyflip.language import Message
from lilyflip.rules import Position, Square


class Clue(NamedTuple):
    sentence: Message
    squares: tuple[Square, ...]


def clue_to(move: Square, position: Position) -> Clue:
    """Points to the move's half of the board, else its row, else its column: the first that rules a move out."""
    legal, half = position.legal_moves(), move.column // 4
    regions = {
        ("left", "right")[half]: tuple(each for each in legal if each.column // 4 == half),
        "row": tuple(each for each in legal if each.row == move.row),
        "column": tuple(each for each in legal if each.column == move.column),
    }
    for name, squares in regions.items():
        if len(squares) < len(legal):
            return Clue(Message(f"puzzles.hint.{name}", row=move.row + 1, column=str(move)[0]), squares)
    return Clue(Message("puzzles.hint.only"), (move,))
