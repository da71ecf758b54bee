"""Follows brackets across the lines of a loose text, and marks those that hold variations."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from lilyflip.formats.boards import find_board
from lilyflip.formats.moves import is_standard_game, squares_in
from lilyflip.formats.paste.brackets import OPENER, is_open, main_line
from lilyflip.formats.paste.prose import LINK, moves_amid_prose
from lilyflip.formats.paste.words import names_a_move
from lilyflip.formats.source import TextLine, plain

# A bracket that is open for longer was never meant to be closed.
_MOST_LINES, _MOST_CHARACTERS = 64, 4000


def without_variations(lines: Iterable[TextLine]) -> Iterator[TextLine]:
    """The lines, as `brackets.main_line` marks them."""
    # The last line that was not in brackets: if it has moves, a bracket below it is a variation of them.
    above = ""
    for block in _blocks(lines):
        text = block[0].text if len(block) == 1 else "\n".join(line.text for line in block)
        if not OPENER.search(text):
            above = text if text.strip() else above
            yield block[0]
            continue
        outside = main_line(text, bool, follows_moves=True)
        if _names_a_move(text):
            beside = _has_moves(outside) or _follows_moves(text, outside, above)
            text = main_line(text, _names_a_move, follows_moves=True) if beside else _inside_the_game(text)
        above = outside if _has_moves(outside) else above
        yield from map(TextLine, (line.number for line in block), text.split("\n"))


def _blocks(lines: Iterable[TextLine]) -> Iterator[list[TextLine]]:
    """Each line alone, or with the later lines of its paragraph that close its brackets."""
    block: list[TextLine] = []
    for line in lines:
        if not block and not OPENER.search(line.text):
            yield [line]
            continue
        block.append(line)
        text = "\n".join(each.text for each in block)
        if not is_open(text):
            yield block
            block = []
        elif not line.text.strip() or len(block) > _MOST_LINES or len(text) > _MOST_CHARACTERS:
            yield from ([each] for each in block)
            block = []
    yield from ([each] for each in block)


def _follows_moves(text: str, outside: str, above: str) -> bool:
    """Whether brackets with no moves beside them concern a board, or the moves above, and are no game of their own."""
    found = moves_amid_prose(text)
    if find_board(plain(outside)):
        return found.may_be_title or not found.moves or "[" not in text
    is_titled = any(map(str.isalpha, outside))
    return _has_moves(above) and not (is_titled and len(found.moves) > 1 and is_standard_game(squares_in(found.moves)))


def _inside_the_game(text: str) -> str:
    """A title may name a square, and have its game in brackets."""
    return main_line(text, _has_run)


def _names_a_move(text: str) -> bool:
    return names_a_move(LINK.sub(" ", text))


@lru_cache(maxsize=4)
def _has_moves(text: str) -> bool:
    found = moves_amid_prose(text)
    return bool(squares_in(found.moves)) and not found.may_be_title


def _has_run(text: str) -> bool:
    return _names_a_move(text) and not moves_amid_prose(text).may_be_title
