"""Plain text: transcripts, board strings, diagrams and OBF problems, with whatever people paste around them."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from lilyflip.errors import ReversiError
from lilyflip.formats.boards import Rows, position_of, rows_in, side_in
from lilyflip.formats.errors import GameError
from lilyflip.formats.moves import SQUARE_NAMED, SURE_OPENING, Move, legal_from_start, play_out, squares_in
from lilyflip.formats.movetext import Text, moves_amid_prose, moves_in_link, plain
from lilyflip.formats.source import Entry, Line, check_size
from lilyflip.rules import Color, Game, Position, Square

JOINED = "Each line is also a game on its own. They were read as one game; end a line with ';' to end its game."

_COMMENT = re.compile(r"^\s*%.*|(?<!\S)[%#]\s.*|^-- $")
_FIRST_NUMBER = re.compile(r"\s*1[.)]\s*[A-Ha-h][1-8]")
# No game needs more words, with every pass and move number. Past this it is not replayed for each new line.
_MOST_WORDS = 256
_OPENINGS = Position.start().legal_moves()
_CUT_END, _CUT_START = re.compile("[a-hA-H][1-8][a-hA-H]"), re.compile("[1-8](?:[a-hA-H]|$)")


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
    mention: str | None = None
    digit: str | None = None
    may_be_title: bool = False
    is_link: bool = False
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
        if (doubt := self.doubt or self.digit) and self.moves and not game.is_over:
            play_out([*self.moves, Move(self.remark or doubt)], start)
        if self.mention in SQUARE_NAMED and SQUARE_NAMED[self.mention] in game.position.legal_moves():
            game.notes.append(f"A sentence after the moves mentions {self.mention}, which was not read as a move.")
        if self.move_lines > 1 and self.all_openings and not self.rows:
            game.notes.append(JOINED)
        return game

    def legal_part(self, more: list[Move]) -> tuple[Game | None, bool]:
        """The game as far as it is legal with these moves added, and whether that is all of it."""
        if len(self.moves) > _MOST_WORDS:
            return None, False
        try:
            return play_out(self.moves + more, position_of(self.cells, self.side) if self.rows else None), True
        except ReversiError as error:
            return error.game if isinstance(error, GameError) else None, False


class _Reader:
    """Decides, line by line, whether a game goes on or a new one begins."""

    def __init__(self) -> None:
        self.draft = _Draft(0)
        self.previous = _Draft(0)
        self.announced: Color | None = None

    def take(self, line: Line) -> Iterator[Entry]:
        text = _COMMENT.sub("", line.text)
        if rows := rows_in(text):
            yield from self._take_rows(line.number, rows)
        elif (found := moves_amid_prose(text)).moves:
            yield from self._take_moves(line.number, text, found)
        elif moves := moves_in_link(text):
            yield from self.finish(line.number)
            self._add(Text(moves))
            self.draft.is_link = True
            yield from self.finish()
        elif (side := side_in(text)) and not (self.draft.moves and found.doubt):
            if self.draft.rows and not self.draft.is_empty and not self.draft.side:
                self.draft.side = side
            else:
                self.announced = side
        elif self.draft.moves:
            self.draft.remark = self.draft.remark or found.remark
            self.draft.doubt = self.draft.doubt or found.doubt
            self.draft.mention = self.draft.mention or found.mention
            self.draft.digit = found.digit or self.draft.digit
        if self.draft.moves or self.draft.rows:
            self.draft.size += len(line.text)
            check_size(self.draft.size, self.draft.line)

    def finish(self, next_line: int = 0) -> Iterator[Entry]:
        draft, self.draft = self.draft, _Draft(next_line)
        # People paste a link beside the moves that it carries.
        repeats = draft.is_link != self.previous.is_link and draft.moves == self.previous.moves
        if not draft.is_empty and not repeats:
            self.previous = draft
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
        draft = self.draft
        if found.may_be_title and draft.moves and not draft.may_be_title and not draft.legal_part(found.moves[:1])[1]:
            draft.remark = draft.remark or found.moves[0].word
            draft.doubt = draft.doubt or draft.remark
            return
        if (
            draft.may_be_title
            and legal_from_start(squares_in(found.moves)) >= 2
            and not draft.legal_part(found.moves)[1]
        ):
            self.draft = _Draft(number)
        elif draft.is_empty or self._begins_game(text, found.moves):
            # The title of the next game is no mistake in this one.
            draft.doubt = draft.mention = draft.digit = None
            yield from self.finish(number)
        self._add(found)
        self.draft.closed = text.rstrip().endswith(";")

    def _add(self, found: Text) -> None:
        if found.moves:
            draft, squares = self.draft, squares_in(found.moves)
            draft.may_be_title = found.may_be_title and (draft.is_empty or draft.may_be_title)
            digit = found.digit or draft.digit
            # Before the first move, any number but 1 is the game's own.
            between = [draft.remark, digit if draft.moves or digit == "1" else None]
            draft.moves += [Move(word) for word in between if word] + found.moves
            draft.move_lines += 1
            draft.all_openings = draft.all_openings and _is_standard_game(squares)
            draft.remark, draft.mention = found.remark, found.mention
            draft.doubt = draft.digit = None

    def _begins_game(self, text: str, moves: list[Move]) -> bool:
        draft, squares = self.draft, squares_in(moves)
        if not squares:
            return False
        opening = legal_from_start(squares)
        if draft.closed and (not draft.moves or (opening == len(squares) and squares[0] in _OPENINGS)):
            return True
        if len(draft.moves) > _MOST_WORDS:
            return opening >= SURE_OPENING
        if draft.moves and _FIRST_NUMBER.match(plain(text)):
            return True
        game, goes_on = draft.legal_part(moves)
        listed = self.previous.move_lines == 1 and draft.move_lines == 1
        titled = draft.remark is not None and draft.doubt is None
        if goes_on:
            return (listed or titled) and _is_standard_game(squares)
        if draft.move_lines <= 1 and (listed or len(squares_in(draft.moves)) + len(squares) > 64):
            return True
        if game and game.is_over and len(game.moves) == len(squares_in(draft.moves)):
            return opening > 0 or len(squares) > 2
        if draft.move_lines <= 1 and squares[0] in _OPENINGS and (opening >= 2 or not draft.moves):
            return True
        return opening >= (1 if titled else SURE_OPENING)


def entries(lines: Iterable[Line]) -> Iterator[Entry]:
    reader = _Reader()
    for line in _unwrapped(lines):
        yield from reader.take(line)
    yield from reader.finish()


def write(game: Game) -> str:
    """The moves as one word, after the start if the first move does not imply it."""
    if not game.moves:
        return f"{game.start};"
    implied = game.start in (Position.start(), Position.empty())
    return game.transcript() if implied else f"{game.start} {game.transcript()}"


def _unwrapped(lines: Iterable[Line]) -> Iterator[Line]:
    """Mend each square that a line break has cut in two."""
    held: Line | None = None
    for line in lines:
        if held and _CUT_END.search(held.text[-3:]) and _CUT_START.match(line.text):
            held, line = Line(held.number, held.text[:-1]), Line(line.number, held.text[-1] + line.text)
        if held:
            yield held
        held = line
    if held:
        yield held


def _is_standard_game(squares: list[Square]) -> bool:
    return bool(squares) and squares[0] in _OPENINGS and legal_from_start(squares) == len(squares)
