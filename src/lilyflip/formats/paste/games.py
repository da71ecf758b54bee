"""Decides, line by line, whether a game goes on or a new one begins."""

import re
from collections.abc import Iterable, Iterator

from lilyflip.formats import transcript
from lilyflip.formats.boards import LETTERS, find_board, side_after_board, side_in
from lilyflip.formats.moves import (
    FIRST_MOVES,
    MOVE_NAMED,
    SQUARE_NAMED,
    SURE_OPENING,
    Move,
    is_standard_game,
    legal_from_start,
    squares_in,
)
from lilyflip.formats.paste.brackets import SKIPPED, UNCLOSED
from lilyflip.formats.paste.details import GameDetails, gives_a_name, has_a_side
from lilyflip.formats.paste.diagrams import BLANK, Rows, columns_in, rows_in
from lilyflip.formats.paste.draft import MOST_WORDS, Draft
from lilyflip.formats.paste.links import Link, split_links
from lilyflip.formats.paste.numbering import Grid, in_numbered_order, with_grids_read
from lilyflip.formats.paste.prose import ANALYSIS, FIRST_SQUARE, Text, is_list_item, moves_after_board, moves_amid_prose
from lilyflip.formats.paste.remarks import IN_REMARK, RemarkTracker, is_passing_mention
from lilyflip.formats.paste.variations import without_variations
from lilyflip.formats.paste.words import never_closed
from lilyflip.formats.sheets.repairs import first_break
from lilyflip.formats.sheets.search import in_order
from lilyflip.formats.source import TextLine, UnreadGame, check_size, plain
from lilyflip.language import Message
from lilyflip.rules import Color

_COMMENT = re.compile(r"^\s*+%.*|(?<!\S)(?:[%#]|//)\s.*|^-- $")
_FIRST_NUMBER = re.compile(r"\s*+1[.)]\s*+[A-Ha-h][1-8]")
_CUT_END, _CUT_START = re.compile("[a-hA-H][1-8][a-hA-H]"), re.compile("[1-8](?:[a-hA-H]|$)")
_FIGURE = re.compile(r"(?<![\w.:@])\d")
_GRID_BESIDE = re.compile(r"\| ?\d\d? ?\||(?: +\d\d?\b){4}")


def entries(lines: Iterable[TextLine]) -> Iterator[UnreadGame]:
    reader = _Reader()
    for item in with_grids_read(in_numbered_order(without_variations(_unwrapped(lines)))):
        yield from reader.take_grid(item) if isinstance(item, Grid) else reader.take(item)
    reader.attach_details()
    yield from reader.finish()


class _Reader:
    def __init__(self) -> None:
        self.draft = Draft(0)
        self.previous = Draft(0)
        # What has been said since the last move or row. It concerns the next game, if one begins in this paragraph.
        self.details = GameDetails()
        self.announced: Color | None = None
        self.columns: list[int] | None = None
        self.remarks = RemarkTracker()
        self.in_paragraph = self.in_analysis = False

    def take(self, line: TextLine) -> Iterator[UnreadGame]:
        self.remarks.follow(line.text)
        if moves := transcript.moves_of(line.text):
            yield from self._take_moves(line.number, line.text, Text(moves))
        elif line.text.strip():
            yield from self._take_marked(*line)
        elif self.in_paragraph and not self.details.board:
            self.attach_details()
            self.in_paragraph = False
        if self.draft.moves or self.draft.rows:
            self.draft.size += len(line.text)
            check_size(self.draft.size, self.draft.line)

    def take_grid(self, grid: Grid) -> Iterator[UnreadGame]:
        moves = [MOVE_NAMED[str(square)] for square in in_order(grid.sheet)]
        if first_break(grid.sheet):
            yield from self.finish(grid.line)
            self.draft.add(Text(moves))
            self.draft.closed = True
            self.attach_details()
        else:
            yield from self.take(TextLine(grid.line, f"1. {' '.join(move.word for move in moves)};"))
        if self.draft.moves == moves:
            self.draft.sheet = grid.sheet

    def attach_details(self) -> None:
        self.draft.details.take_from(self.details)
        self.details = GameDetails()
        self.in_paragraph = True

    def finish(self, next_line: int = 0) -> Iterator[UnreadGame]:
        draft, self.draft = self.draft, Draft(next_line)
        self.in_analysis = False
        # People paste a link beside the moves that it carries, and a diagram beside the moves that lead to it.
        repeats = draft.is_link != self.previous.is_link and draft.repeats(self.previous)
        if draft.is_empty and (next_line or not draft.details.board):
            self.draft.details = draft.details
        elif not repeats and not draft.is_picture_of(self.previous):
            self.previous = draft
            yield UnreadGame(draft.line or None, draft.read)

    def _take_marked(self, number: int, marked: str) -> Iterator[UnreadGame]:
        """A line may bear the marks of brackets that were taken out, and links."""
        text, _, unclosed = marked.replace(SKIPPED, "").partition(UNCLOSED)
        text, links = split_links(text) if not _COMMENT.match(text.lstrip()) else (text, [])
        if not self.remarks.is_remark:
            self.details.take_names(text)
        elif self.in_paragraph and self.draft.moves and not self.draft.details.names:
            self.attach_details()  # Notes end a save, so the names above them are this game's.
        if not links or moves_amid_prose(text).moves or find_board(text):
            yield from self._take_loose(number, text)
        if SKIPPED in marked:
            self.draft.details.note(Message("errors/notes.variation"))
        if unclosed and not _COMMENT.search(text):
            self.draft.moves.append(never_closed(unclosed[0]))
        for link in links:
            yield from self._take_link(number, link)

    def _take_link(self, number: int, link: Link) -> Iterator[UnreadGame]:
        if self.remarks.is_remark and not self.draft.is_empty:
            self.draft.details.note(IN_REMARK)
            return
        yield from self.finish(number)
        if link.board:
            self.draft.rows.append(Rows(link.board.cells, None, ""))
            self.draft.side = link.board.side
        self.draft.add(Text(link.moves))
        self.draft.is_link = True
        for name in link.names:
            self.details.take_names(name)
        self.attach_details()
        yield from self.finish(number)

    def _take_loose(self, number: int, text: str) -> Iterator[UnreadGame]:
        if comment := _COMMENT.search(text):
            self.details.take_comment(comment[0])
            text = text[: comment.start()]
        self.columns = columns_in(text) or self.columns
        if whole := find_board(plain(text)):
            before, board, rest = whole
            if self.remarks.is_remark and self.draft.moves and not self.draft.is_remark:
                self.draft.details.note(Message("errors/notes.board-in-comment"))
                return
            if len((found := moves_amid_prose(before)).moves) >= SURE_OPENING:
                yield from self._take_moves(number, before, found)
            yield from self._take_rows(number, Rows(board.cells, None, rest), board.side)
        elif rows := rows_in(text, self.columns):
            side, rest = side_after_board(rows.rest) if len(rows.cells) == 64 else (side_in(rows.rest), rows.rest)
            yield from self._take_rows(number, rows._replace(rest=rest), side)
        else:
            yield from self._take_words(number, text)

    def _take_words(self, number: int, text: str) -> Iterator[UnreadGame]:
        found = moves_amid_prose(text)
        if self._is_analysis(text, found):
            self.draft.details.note(Message("errors/notes.analysis"))
        elif found.moves:
            yield from self._take_moves(number, text, found)
        elif (side := side_in(text)) and not (self.draft.moves and found.doubt):
            if self.draft.rows and not self.draft.is_empty and not self.draft.side:
                self.draft.side = side
            else:
                self.announced = side
        elif self.draft.moves:
            # A short name or a note is no mistyped move, unless the moves too stand under their sides.
            if self.remarks.is_remark or (gives_a_name(text) and not has_a_side(self.draft.first_line)):
                found = Text([], found.remark, mention=found.doubt if found.doubt in SQUARE_NAMED else found.mention)
            self.draft.add_remark(found)

    def _is_analysis(self, text: str, found: Text) -> bool:
        """Whether the line has moves that an engine suggests: after a word such as "depth", or in a table under one."""
        square = FIRST_SQUARE.search(text)
        lead = text[: square.start()] if square else text
        if self.draft.is_empty or legal_from_start(squares_in(found.moves)) >= SURE_OPENING:
            return False
        if not square:
            self.in_analysis = self.in_analysis or bool(ANALYSIS.search(text))
            return False
        figures = len(_FIGURE.findall(text if self.in_analysis else lead))
        return bool(ANALYSIS.search(lead)) or (figures >= 3 and (self.in_analysis or not self.draft.moves))

    def _take_rows(self, number: int, rows: Rows, side: Color | None) -> Iterator[UnreadGame]:
        ruler = self.draft.is_empty and rows.label == 1
        if not self.draft.is_drawing or len(rows.cells) > 32 or ruler:
            yield from self.finish(number)
            self.draft.side = self.announced
        self.draft.rows.append(rows)
        self.draft.side = side or self.draft.side
        self.attach_details()
        if len(self.draft.cells) >= 64:
            self.announced = self.columns = None
        elif any(LETTERS.get(cell) == "-" for cell in rows.cells.replace(BLANK, "")):
            self.columns = None  # A board that marks its empty squares has no blank ones.
        if len(rows.cells) == 64:
            self.draft.add(moves_after_board(rows.rest))
            self.draft.closed = ";" in rows.rest
        elif _GRID_BESIDE.search(rows.rest):
            self.draft.details.note(Message("errors/notes.grid-beside-board"))

    def _take_moves(self, number: int, text: str, found: Text) -> Iterator[UnreadGame]:
        draft = self.draft
        if not draft.is_empty and not draft.is_remark and not draft.is_opening and self._is_aside(text, found):
            draft.details.note(IN_REMARK)
            return
        if found.may_be_title and draft.moves and not draft.may_be_title and not draft.legal_part(found.moves[:1])[1]:
            draft.remark = draft.remark or found.moves[0].word
            draft.doubt = draft.doubt or draft.remark
            return
        if self._follows_aside(text, found):
            self.draft = Draft(number, details=draft.details)
            draft.details.note(IN_REMARK)
        elif (
            draft.may_be_title
            and legal_from_start(squares_in(found.moves)) >= 2
            and not draft.legal_part(found.moves)[1]
        ):
            self.draft = Draft(number, details=draft.details)
        elif draft.is_empty or self._begins_game(text, found.moves):
            # The title of the next game is no mistake in this one.
            draft.doubt = draft.mention = draft.digit = None
            yield from self.finish(number)
        if self.draft.is_empty:
            self.draft.first_line = text
            self.draft.is_remark, self.draft.is_opening = self.remarks.is_remark, self.remarks.is_opening
        self.draft.add(found)
        self.draft.closed = text.rstrip().endswith(";")
        self.attach_details()

    def _is_aside(self, text: str, found: Text) -> bool:
        """Whether a line's moves are only said about the game above."""
        if self.remarks.runs_on_to(found.moves, self.draft.lines):
            return True
        if self.remarks.is_opening and self.in_paragraph:
            return found.moves == self.draft.moves[: len(found.moves)]
        return is_passing_mention(
            text, found.moves, self.draft.first_line, bool(self.draft.details.names or self.details.names)
        )

    def _follows_aside(self, text: str, found: Text) -> bool:
        """Whether the moves so far were a note, or the opening, above the game that this line begins."""
        draft = self.draft
        if self.remarks.is_remark or self.remarks.is_opening or not self.in_paragraph:
            return False
        if draft.is_opening:
            return draft.moves == found.moves[: len(draft.moves)]
        return draft.is_remark and self._begins_game(text, found.moves)

    def _begins_game(self, text: str, moves: list[Move]) -> bool:
        draft, squares = self.draft, squares_in(moves)
        if not squares:
            return False
        if (
            len(draft.lines) == 1
            and len(squares_in(draft.moves)) + len(squares) > 64
            and len(draft.moves) <= MOST_WORDS
        ):
            return True  # The commonest case, a whole game on each line, needs no trial.
        opening = legal_from_start(squares)
        if draft.closed and (not draft.moves or (opening == len(squares) and squares[0] in FIRST_MOVES)):
            return True
        if len(draft.moves) > MOST_WORDS:
            return opening >= SURE_OPENING
        if draft.moves and _FIRST_NUMBER.match(plain(text)):
            return True
        game, goes_on = draft.legal_part(moves)
        listed = len(self.previous.lines) == 1 and len(draft.lines) == 1
        titled = draft.remark is not None and draft.doubt is None
        titled = titled or bool(self.details.names.keys() & draft.details.names)
        if goes_on:
            listed = listed or (is_list_item(text) and is_list_item(draft.first_line))
            return (listed or titled) and is_standard_game(squares)
        if self.details.board and draft.moves:
            return True
        # A slip early in a new game must not spoil the one above.
        if squares[0] in FIRST_MOVES and (draft.closed or squares[:1] == squares_in(draft.moves)[:1]):
            return True
        if len(draft.lines) <= 1 and (listed or len(squares_in(draft.moves)) + len(squares) > 64):
            return True
        if game and game.is_over and len(game.moves) == len(squares_in(draft.moves)):
            return opening > 0 or len(squares) > 2
        if len(draft.lines) <= 1 and squares[0] in FIRST_MOVES and (opening >= 2 or not draft.moves):
            return True
        return opening >= (1 if titled else SURE_OPENING)


def _unwrapped(lines: Iterable[TextLine]) -> Iterator[TextLine]:
    """Mend each square that a line break has cut in two."""
    held: TextLine | None = None
    for line in lines:
        if held and _CUT_END.search(held.text[-3:]) and _CUT_START.match(line.text):
            held, line = TextLine(held.number, held.text[:-1]), TextLine(line.number, held.text[-1] + line.text)
        if held:
            yield held
        held = line
    if held:
        yield held
