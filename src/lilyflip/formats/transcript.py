"""Plain text: transcripts, board strings, diagrams and OBF problems, with whatever people paste around them."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from lilyflip.errors import ReversiError
from lilyflip.formats.boards import Rows, position_of, rows_in, side_in
from lilyflip.formats.errors import GameError
from lilyflip.formats.moves import Move, play_out, squares_in, start_for
from lilyflip.formats.movetext import Text, moves_amid_prose, plain
from lilyflip.formats.source import Entry, Line, check_size
from lilyflip.rules import Color, Game, Position, Square

JOINED = "Each line is also a game on its own. They were read as one game; end a line with ';' to end its game."

_COMMENT = re.compile(r"^\s*%.*|(?<!\S)[%#]\s.*")
_FIRST_NUMBER = re.compile(r"\s*1[.)]\s*[A-Ha-h][1-8]")
_OPENINGS = Position.start().legal_moves()
# So many legal moves from a start do not happen by chance in the middle of another game.
_SURE_OPENING = 4


@dataclass
class _Draft:
    """The lines so far of one game."""

    line: int
    side: Color | None = None
    rows: list[Rows] = field(default_factory=list)
    moves: list[Move] = field(default_factory=list)
    move_lines: int = 0
    all_openings: bool = True
    # A word since the last move: harmless at the end of a game, a mistake in the middle.
    remark: str | None = None
    doubt: str | None = None
    closed: bool = False
    size: int = 0

    @property
    def cells(self) -> str:
        upside_down = [row.label for row in self.rows] == list(range(8, 0, -1))
        return "".join(row.cells for row in (reversed(self.rows) if upside_down else self.rows))

    @property
    def is_drawing(self) -> bool:
        return bool(self.rows) and len(self.cells) < 64 and not self.moves

    @property
    def is_empty(self) -> bool:
        """A few lines of dashes are a ruler, not a board."""
        return not self.moves and all(row.is_blank for row in self.rows) and len(self.cells) < 64

    def read(self) -> Game:
        start = position_of(self.cells, self.side) if self.rows else None
        game = play_out(self.moves, start)
        if self.doubt and self.moves and not game.is_over:
            play_out([*self.moves, Move(self.remark or self.doubt)], start)
        if self.move_lines > 1 and self.all_openings and not self.rows:
            game.notes.append(JOINED)
        return game

    def legal_part(self, more: list[Move]) -> tuple[Game | None, bool]:
        """The game as far as it is legal with these moves added, and whether that is all of it."""
        try:
            return play_out(self.moves + more, position_of(self.cells, self.side) if self.rows else None), True
        except ReversiError as error:
            return error.game if isinstance(error, GameError) else None, False


class _Reader:
    """Decides, line by line, whether a game goes on or a new one begins."""

    def __init__(self) -> None:
        self.draft = _Draft(0)
        self.one_a_line = False
        self.announced: Color | None = None

    def take(self, line: Line) -> Iterator[Entry]:
        text = _COMMENT.sub("", line.text)
        if rows := rows_in(text):
            yield from self._take_rows(line.number, rows)
        elif (found := moves_amid_prose(text)).moves:
            yield from self._take_moves(line.number, text, found)
        elif side := side_in(text):
            if self.draft.rows and not self.draft.is_empty and not self.draft.side:
                self.draft.side = side
            else:
                self.announced = side
        elif self.draft.moves:
            self.draft.remark = self.draft.remark or found.remark
            self.draft.doubt = self.draft.doubt or found.doubt
        if self.draft.moves or self.draft.rows:
            self.draft.size += len(line.text)
            check_size(self.draft.size, self.draft.line)

    def finish(self, next_line: int = 0) -> Iterator[Entry]:
        draft, self.draft = self.draft, _Draft(next_line)
        if not draft.is_empty:
            self.one_a_line = draft.move_lines == 1
            yield Entry(draft.line, draft.read)

    def _take_rows(self, number: int, rows: Rows) -> Iterator[Entry]:
        ruler = self.draft.is_empty and rows.label == 1
        if not self.draft.is_drawing or len(rows.cells) > 32 or ruler:
            yield from self.finish(number)
            self.draft.side = self.announced
        self.draft.rows.append(rows)
        rest = rows.rest
        if len(rows.cells) == 64 and not side_in(rest) and (side := side_in(rest[:1])):
            # A board that opens "b3" has lost its side to move, and not gained a "b".
            self.draft.side, rest = (None, rest) if re.match(r"[Bb][1-8](?![.)])", rest) else (side, rest[1:])
        self.draft.side = side_in(rest) or self.draft.side
        if len(self.draft.cells) >= 64:
            self.announced = None
        if len(rows.cells) == 64:
            self._add(moves_amid_prose(rest.partition(";")[0]))
            self.draft.closed = ";" in rest

    def _take_moves(self, number: int, text: str, found: Text) -> Iterator[Entry]:
        if self.draft.is_empty or self._begins_game(text, found.moves):
            # The title of the next game is no mistake in this one.
            self.draft.doubt = None
            yield from self.finish(number)
        self._add(found)
        self.draft.closed = text.rstrip().endswith(";")

    def _add(self, found: Text) -> None:
        if found.moves:
            draft, squares = self.draft, squares_in(found.moves)
            draft.moves += [Move(draft.remark), *found.moves] if draft.remark else found.moves
            draft.move_lines += 1
            draft.all_openings = draft.all_openings and _is_standard_game(squares)
            draft.remark, draft.doubt = found.remark, None

    def _begins_game(self, text: str, moves: list[Move]) -> bool:
        draft, squares = self.draft, squares_in(moves)
        if not squares:
            return False
        opening = _legal_from_start(squares)
        if draft.closed and (not draft.moves or (opening == len(squares) and squares[0] in _OPENINGS)):
            return True
        if len(draft.moves) > 256:
            return opening >= _SURE_OPENING
        if draft.moves and _FIRST_NUMBER.match(plain(text)):
            return True
        game, goes_on = draft.legal_part(moves)
        listed = self.one_a_line and draft.move_lines == 1
        if goes_on:
            return (listed or draft.remark is not None) and _is_standard_game(squares)
        if draft.move_lines <= 1 and (listed or len(squares_in(draft.moves)) + len(squares) > 64):
            return True
        if game and game.is_over and len(game.moves) == len(squares_in(draft.moves)):
            return opening > 0 or len(squares) > 2
        if draft.move_lines <= 1 and squares[0] in _OPENINGS and (opening >= 2 or not draft.moves):
            return True
        return opening >= (1 if draft.remark else _SURE_OPENING)


def entries(lines: Iterable[Line]) -> Iterator[Entry]:
    reader = _Reader()
    for line in lines:
        yield from reader.take(line)
    yield from reader.finish()


def write(game: Game) -> str:
    """The moves as one word, after the start if the first move does not imply it."""
    if not game.moves:
        return f"{game.start};"
    implied = game.start in (Position.start(), Position.empty())
    return game.transcript() if implied else f"{game.start} {game.transcript()}"


def _legal_from_start(squares: list[Square]) -> int:
    position = start_for(squares)
    for count, square in enumerate(squares[: 2 * _SURE_OPENING]):
        if square not in position.legal_moves():
            return count
        position = position.play(square)
    return len(squares)


def _is_standard_game(squares: list[Square]) -> bool:
    return bool(squares) and squares[0] in _OPENINGS and _legal_from_start(squares) == len(squares)
