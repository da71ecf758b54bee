"""One game of a loose text, as its lines come in."""

from dataclasses import dataclass, field

from lilyflip.errors import ReversiError
from lilyflip.formats.boards import UNUSED_BOARD, WrittenBoard, play_beside, shows
from lilyflip.formats.errors import GameError
from lilyflip.formats.moves import SQUARE_NAMED, Move, is_standard_game, squares_in
from lilyflip.formats.notes import Note
from lilyflip.formats.paste.details import GameDetails
from lilyflip.formats.paste.diagrams import Rows
from lilyflip.formats.paste.prose import Text
from lilyflip.formats.sheets.errors import require_legal
from lilyflip.formats.sheets.repairs import first_break
from lilyflip.formats.sheets.search import Sheet
from lilyflip.language import Message
from lilyflip.rules import Color, Game

# No game needs more words, with every pass and move number. Past this it is not replayed for each new line.
MOST_WORDS = 256


@dataclass
class Draft:
    line: int
    side: Color | None = None
    rows: list[Rows] = field(default_factory=list)
    moves: list[Move] = field(default_factory=list)
    details: GameDetails = field(default_factory=GameDetails)
    # The moves of each line.
    lines: list[list[Move]] = field(default_factory=list)
    # A word since the last move: harmless at the end of a game, a mistake in the middle.
    remark: str | None = None
    doubt: str | None = None
    mention: str | None = None
    digit: str | None = None
    may_be_title: bool = False
    is_link: bool = False
    # The line of its first moves, and whether that labels them as a note or an opening.
    first_line: str = ""
    is_remark: bool = False
    is_opening: bool = False
    closed: bool = False
    size: int = 0
    # The grid of numbers that its moves came from.
    sheet: Sheet | None = None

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

    def add(self, found: Text) -> None:
        self.mention = found.mention
        if found.moves:
            self.may_be_title = found.may_be_title and (self.is_empty or self.may_be_title)
            digit = found.digit or self.digit
            # Before the first move, any number but 1 is the game's own.
            between = [self.remark, digit if self.moves or digit == "1" else None]
            self.moves += [Move(word) for word in between if word] + found.moves
            self.lines.append(found.moves)
            self.remark = found.remark
            self.doubt = self.digit = None

    def add_remark(self, found: Text) -> None:
        self.remark = self.remark or found.remark
        self.doubt = self.doubt or found.doubt
        self.mention = self.mention or found.mention
        self.digit = found.digit or self.digit

    def read(self) -> Game:
        # Beside a board, a grid that is numbered in full may begin from that.
        if self.sheet and (first_break(self.sheet) or not (self.rows or self.details.board)):
            require_legal(self.sheet, self.details.record())
        game = self._played(self.moves)
        if (doubt := self.doubt or self.digit) and self.moves and not game.is_over:
            self._played([*self.moves, Move(self.remark or doubt)])
        if self.mention in SQUARE_NAMED and SQUARE_NAMED[self.mention] in game.position.legal_moves():
            game.notes.append(Note(Message("errors/notes.mention", square=self.mention)))
        if len(self.lines) > 1 and not self.rows and all(is_standard_game(squares_in(line)) for line in self.lines):
            game.notes.append(Note(Message("errors/notes.joined")))
        if self.rows and self.details.board:
            game.notes.append(Note(UNUSED_BOARD if self.moves else Message("errors/notes.board-in-comment")))
        game.notes += map(Note, self.details.notes)
        return game

    def legal_part(self, more: list[Move]) -> tuple[Game | None, bool]:
        """The game as far as it is legal with these moves added, and whether that is all of it."""
        if len(self.moves) > MOST_WORDS:
            return None, False
        try:
            return self._played(self.moves + more), True
        except ReversiError as error:
            return error.game if isinstance(error, GameError) else None, False

    def repeats(self, other: "Draft") -> bool:
        """Whether this has the other's moves or, with no moves, its board."""
        return self.moves == other.moves and (bool(self.moves) or self.cells == other.cells)

    def is_picture_of(self, other: "Draft") -> bool:
        """Whether this is only a drawing of a position that the other's moves reach."""
        if self.moves or not other.moves or (self.side and len(self.rows) == 1):
            return False
        game, whole = other.legal_part([])
        return whole and game is not None and shows(WrittenBoard(self.cells), game)

    def _played(self, moves: list[Move]) -> Game:
        board = WrittenBoard(self.cells, self.side) if self.rows else self.details.board
        return play_beside(board, moves, self.details.record(), bool(self.rows))
