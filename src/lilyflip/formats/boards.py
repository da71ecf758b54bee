"""Positions on one line, as 64 squares or as FEN, and the games that start from them."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from lilyflip.errors import NotationError, quoted
from lilyflip.formats.moves import Move, game_if_legal, play_out
from lilyflip.formats.notes import Note
from lilyflip.formats.source import plain
from lilyflip.language import Message
from lilyflip.rules import Color, Game, Position, Square

LETTERS = dict.fromkeys("XxBb*@●⚫", "X") | dict.fromkeys("OoWw○◯⚪", "O") | dict.fromkeys("-._+·・□🟩", "-")
CELL = f"[{re.escape(''.join(LETTERS))}]"
UNUSED_BOARD = Message("errors/notes.unused-board")

_SIDE = r"(black|white|[xobw*@●○])"
_TO_MOVE = re.compile(
    rf"(?<!\w){_SIDE}(?: \(.\))?(?:\W?s turn| to (?:move|play)| moves$| plays$)"
    rf"|(?:to[ _]move|to[ _]play|turn|side)(?::? ++| ?[:=] ?){_SIDE}(?!\w)"
    rf"|^{_SIDE};?$|^\({_SIDE}\)|([黒白])番"
)
# The "b" of "b3" is a move's, unless the 3 numbers a move.
_SIDE_FIRST = re.compile(r"[\s;,:|\"'`]*+(black|white|(?!b[1-8](?![.)]))[xobw*@#●○⚫⚪](?![i-oq-z]|[a-h][a-z]))", re.I)
_FEN = re.compile(r"(?<![\w/])((?:[pP1-8]{1,8}/){7}[pP1-8]{1,8}) ([bw])\b(?: - - \d+ \d+)?")
# "#" is a black disc only here, in a whole board: elsewhere it opens a comment or draws a rule.
_SQUARE = f"[#{CELL[1:]}"
_IN_ROWS = rf"{_SQUARE}{{8}}([ /,|]){_SQUARE}{{8}}(?:\1{_SQUARE}{{8}}){{6}}"
_WHOLE = re.compile(rf"(?<!\w|{_SQUARE})(?:{_SQUARE}{{64}}|{_IN_ROWS})(?![-._+]|{_SQUARE}{{3}})")


class WrittenBoard(NamedTuple):
    """A position as it was written, not yet checked."""

    cells: str
    side: Color | None = None


def find_board(text: str) -> tuple[str, WrittenBoard, str] | None:
    """The first whole board in a text, with what comes before and after it."""
    if "/" in text and (fen := _FEN.search(text)):
        return text[: fen.start()], WrittenBoard("".join(_fen_rows(fen)), side_in(fen[2])), text[fen.end() :]
    for found in _WHOLE.finditer(text) if len(text) >= 64 else ():
        cells = found[0].replace(found[1] or " ", "").replace("#", "X")
        if len({LETTERS[cell] for cell in cells}) > 1:
            side, after = side_after_board(text[found.end() :])
            before = text[: found.start()]
            return before, WrittenBoard(cells, side or side_in(before)), after
    return None


def side_after_board(text: str) -> tuple[Color | None, str]:
    """The side to move that follows 64 squares, and the rest of the text."""
    if first := _SIDE_FIRST.match(text):
        return _color(first[1]), text[first.end() :]
    return side_in(text), text


def side_in(text: str) -> Color | None:
    """The side that a text such as "White to move" or "O" names."""
    found = _TO_MOVE.search(plain(text).strip().lower())
    return _color(next(filter(None, found.groups()))) if found else None


def position_of(cells: str, side: Color | None) -> Position:
    if len(cells) != 64:
        raise NotationError(Message("errors/records.board-length", count=len(cells)))
    for square, cell in zip(Square, cells, strict=True):
        if cell in "01":
            raise NotationError(Message("errors/records.digit-for-disc", text=quoted(cell), square=square))
        if cell not in LETTERS:
            raise NotationError(Message("errors/rules.not-a-disc", text=quoted(cell), square=square))
    if "*" in cells and "X" in cells.upper():
        raise NotationError(Message("errors/records.star-for-disc", square=Square(cells.index("*"))))
    position = Position.from_string(_discs(cells) + ("O" if side is Color.WHITE else "X"))
    if side is None and position != Position.start():
        raise NotationError(Message("errors/records.no-side"))
    return position


@lru_cache(maxsize=8)  # Every game of an archive gives the same start.
def parse_board(text: str) -> Position:
    """A position that a header gives, as FEN or as 64 squares and the side to move."""
    if fen := _FEN.match(text.strip()):
        rows = _fen_rows(fen)
        if any(len(row) != 8 for row in rows):
            raise NotationError(Message("errors/records.row-length", text=quoted(text)))
        return position_of("".join(rows), side_in(fen[2]))
    cells = "".join(text.split())
    return position_of(cells[:-1], side_in(cells[-1])) if len(cells) == 65 else position_of(cells, None)


def play_beside(
    board: WrittenBoard | None, moves: Sequence[Move], record: Game | None = None, sure: bool = True
) -> Game:
    """The game of moves that stand beside a board: it is their start, or else a picture of where they lead.

    A board that is not `sure` to concern the moves, as in a comment, may also be neither.
    """
    if board is None:
        return play_out(moves, None, record)
    if not moves:
        return play_out(moves, position_of(*board), record)
    starts = [position_of(board.cells, side) for side in ([board.side] if board.side else Color)]
    starts = [start for start in starts if board.side or not start.must_pass]
    games = [game for start in starts if (game := game_if_legal(moves, start, record))]
    if len(games) == 1:
        if board.side is None and games[0].start != Position.start():
            games[0].notes.append(Note(Message("errors/notes.side-inferred", color=games[0].start.turn)))
        return games[0]
    if not games and (game := game_if_legal(moves, None, record)):
        if shows(board, game):
            return game
        if not sure:
            game.notes.append(Note(UNUSED_BOARD))
            return game
    return play_out(moves, position_of(*board), record)


def play_annotated(remarks: Sequence[str], moves: Sequence[Move], record: Game) -> Game:
    """The game of a record that declares no start, though one of its remarks may give it."""
    found = next(filter(None, map(find_board, remarks)), None)
    return play_beside(found and found[1], moves, record, sure=False)


def shows(board: WrittenBoard, game: Game) -> bool:
    """Whether the board is a picture of the game after one of its moves."""
    discs = _discs(board.cells)
    return any(position.empties == discs.count("-") and str(position)[:64] == discs for position in game.positions[1:])


def fen_of(position: Position) -> str:
    """As Edax has it: row 8 first, `p` for Black and `P` for White."""
    cells = str(position).replace("X", "p").replace("O", "P")
    rows = (
        "".join(str(len(list(run))) if cell == "-" else "".join(run) for cell, run in groupby(cells[first : first + 8]))
        for first in range(56, -1, -8)
    )
    return f"{'/'.join(rows)} {position.turn[0]} - - 0 1"


def _fen_rows(fen: re.Match[str]) -> list[str]:
    rows = reversed(fen[1].replace("p", "X").replace("P", "O").split("/"))
    return [re.sub(r"\d", lambda gap: "-" * int(gap[0]), row) for row in rows]


def _discs(cells: str) -> str:
    return "".join(LETTERS.get(cell, cell) for cell in cells)


def _color(word: str) -> Color:
    return Color.BLACK if word in ("黒", "#") or LETTERS.get(word[0]) == "X" else Color.WHITE
