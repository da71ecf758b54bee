"""What loose text says about a game beside its moves: names, a board in a comment, and what was left unread."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from lilyflip.errors import quoted
from lilyflip.formats.boards import WrittenBoard, find_board, side_in
from lilyflip.formats.headers import SIDE_WORDS, record_of
from lilyflip.formats.moves import squares_in
from lilyflip.formats.paste.diagrams import rows_in
from lilyflip.formats.paste.prose import is_prose, moves_amid_prose
from lilyflip.formats.paste.words import words_of
from lilyflip.language import Message
from lilyflip.rules import Game

_SIDE = "|".join(SIDE_WORDS)
_ANY_SIDE = re.compile(_SIDE)
_LABEL = rf"(?<!\w)({_SIDE})(?:[ _]?(?:player|name))?(?: ?\(.\))?"
_NAME = rf"((?:(?!(?<!\w)(?:{_SIDE}) ?[:=]|(?:[a-h][1-8]){{2}}| vs\b|  )[^,;|\t=:(]){{1,60}}+)"
_NAMED = re.compile(rf"{_LABEL}(?: ?[:=\uff1a] *+| {{2,20}}+|\t){_NAME}|^[#%] {_LABEL} {_NAME}$", re.IGNORECASE)
_NO_NAME = re.compile(
    rf"(?:{_SIDE}|wins?|won|lost|resign\w*|to|discs?|score|moves?|time|clock|eval|value|\W*\d+)\b", re.IGNORECASE
)
_PAIRING = re.compile(r"\w\)? (?:vs?\.?|versus|contre|gegen|対) \w|^(?:[^\W\d][^,;\t]{1,40}+[,;\t]){2}\S", re.I)
_RESULT = re.compile(r"\W*+(?:result|résultat|ergebnis|結果) ?[:=\uff1a] *+(.+)", re.IGNORECASE)
_LONGEST_LINE = 400
_MOST_NOTES = 8


@dataclass
class GameDetails:
    names: dict[str, str] = field(default_factory=dict)
    result: str | None = None
    board: WrittenBoard | None = None
    # The rows so far of a board that comments draw.
    drawn: str = ""
    # In the order of their making, and each only once.
    notes: dict[Message, None] = field(default_factory=dict)

    def record(self) -> Game | None:
        headers = self.names | ({"Result": self.result} if self.result else {})
        return record_of(headers) if headers else None

    def take_names(self, text: str) -> None:
        text = text[:_LONGEST_LINE]
        for side, name in _names(text):
            self._name(side, name)
        if result := _RESULT.match(text):
            self.result = self.result or result[1].strip()
        if _PAIRING.search(text) and not self.names and _is_name(re.split("[,;\t]", text)[0].partition(" ")[0]):
            self.note(Message("errors/notes.unsided-names"))

    def take_comment(self, comment: str) -> None:
        if found := find_board(comment):
            self._board(found[1])
        elif (row := rows_in(comment.lstrip("#% "), None)) and len(row.cells) == 8:
            self.drawn += row.cells
            if len(self.drawn) == 64:
                self._board(WrittenBoard(self.drawn))
                self.drawn = ""
        elif len(squares_in(moves_amid_prose(comment).moves)) > 1:
            self.note(Message("errors/notes.moves-in-comment"))
        elif self.board and not self.board.side:
            self.board = WrittenBoard(self.board.cells, side_in(comment.lstrip("#% ")))

    def take_from(self, other: "GameDetails") -> None:
        for side, name in other.names.items():
            self._name(side, name)
        self.result = self.result or other.result
        if other.board:
            self._board(other.board)
        for note in other.notes:
            self.note(note)

    def note(self, note: Message) -> None:
        if len(self.notes) < _MOST_NOTES:
            self.notes[note] = None

    def _name(self, side: str, name: str) -> None:
        if self.names.setdefault(side, name) != name:
            self.note(Message("errors/notes.second-name", color=side.lower(), text=quoted(name)))

    def _board(self, board: WrittenBoard) -> None:
        if self.board:
            self.note(Message("errors/notes.several-boards"))
        self.board = self.board or board


def gives_a_name(text: str) -> bool:
    return any(_names(text[:_LONGEST_LINE]))


def has_a_side(text: str) -> bool:
    return bool(_ANY_SIDE.search(text.lower()))


def _names(text: str) -> Iterator[tuple[str, str]]:
    for found in _NAMED.finditer(text) if has_a_side(text) else ():
        side, name = (group.strip(" \"'") for group in found.groups() if group is not None)
        if _is_name(name) and side.lower() in SIDE_WORDS:
            yield SIDE_WORDS[side.lower()], name


def _is_name(text: str) -> bool:
    if _NO_NAME.match(text) or moves_amid_prose(text).moves:
        return False
    return any(is_prose(word) or (word.isalpha() and len(word) == 2) for word in words_of(text))
