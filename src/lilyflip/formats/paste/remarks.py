"""Tells the moves that a save's notes or a sentence talk about from the moves of a game."""

import re

from lilyflip.formats import transcript
from lilyflip.formats.headings import is_side
from lilyflip.formats.moves import Move
from lilyflip.formats.paste.prose import is_in_sentence, is_prose
from lilyflip.formats.paste.words import MOVES_LABEL, words_of
from lilyflip.language import Message

IN_REMARK = Message("errors/notes.moves-in-remark")

_NOTES = (
    r"(?:(?:\w++[ _])?(?:notes?|comments?|remarks?|memo|annotations?)|variations?|alternatives?|description"
    r"|to ?do|p\.s\.?|commentaires?|remarques?|notizen|kommentar|メモ|コメント|備考|感想)(?: ?\d++)?"
)
_REMARK = re.compile(rf"[\s#*\[=-]*+{_NOTES}[ *]*+(?:(?P<heading>[\]:\uff1a=|>\s*-]*+$)|[:=\uff1a\t\]]|- )", re.I)
_OPENING = re.compile(r"\s*+(?:opening|ouverture|定石)(?:[ _]\w++)? ?[:=\uff1a]", re.IGNORECASE)
_LABEL = re.compile(r"\s*+(?:\[[^\W\d][\w ]{0,30}+\]\s*+$|#++ \w|([^\W\d][\w ]{0,30}+)[:=\uff1a])")
_GAME_LABEL = re.compile("game|round|record|history|partie|棋譜", re.IGNORECASE)
# A longer line is a game, however it is introduced.
_MOST_MOVES = 20


class RemarkTracker:
    """Follows the labels of a text, to say of each line whether it is among the notes."""

    def __init__(self) -> None:
        self.is_remark = self.is_opening = False
        self._in_section = self._has_text = self._follows_remark = False

    def follow(self, line: str) -> None:
        self._follows_remark = self.is_remark and not _LABEL.match(line)
        if (not self._in_section or len(line) > 2 * _MOST_MOVES) and transcript.WORD.fullmatch(line):
            self.is_remark = self.is_opening = self._in_section = False
        elif found := _REMARK.match(line):
            self.is_remark, self.is_opening = True, False
            self._in_section, self._has_text = found["heading"] is not None, False
        elif not line.strip():
            self.is_remark = self._in_section = self._in_section and not self._has_text
        else:
            label = _LABEL.match(line)
            ends_section = label and (not label[1] or _labels_a_game(line) or is_side(label[1]))
            self._in_section, self._has_text = self._in_section and not ends_section, True
            goes_on = self.is_remark and not label and (line[0].isspace() or any(map(is_prose, words_of(line))))
            self.is_remark = self._in_section or goes_on
            self.is_opening = bool(_OPENING.match(line))

    def runs_on_to(self, moves: list[Move], game_lines: list[list[Move]]) -> bool:
        """Whether the line is among the notes. Below a long game, they go on in a line of a few bare moves."""
        is_short = len(moves) <= _MOST_MOVES
        if self._follows_remark and is_short and any(len(line) > _MOST_MOVES for line in game_lines):
            self.is_remark = True
        return self.is_remark


def is_passing_mention(line: str, moves: list[Move], first_line: str, is_save: bool) -> bool:
    """Whether a few moves stand in a sentence, or in one more field of a save, below a game that had no such title."""
    if not 1 < len(moves) <= _MOST_MOVES or line.isalnum():
        return False
    if any(map(is_prose, words_of(first_line))) and not _labels_a_game(first_line):
        return False
    label = _LABEL.match(line)
    return is_in_sentence(line) or (is_save and bool(label and label[1]) and not _labels_a_game(line))


def _labels_a_game(line: str) -> bool:
    label = _LABEL.match(line)
    return bool(label and label[1] and (MOVES_LABEL.search(label[1]) or _GAME_LABEL.search(label[1])))
