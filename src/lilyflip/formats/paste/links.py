"""Finds the board, the moves and the names that a link carries."""

import re
from collections.abc import Iterator
from typing import NamedTuple
from urllib.parse import unquote, unquote_plus

from lilyflip.formats.boards import CELL, WrittenBoard, find_board, side_in
from lilyflip.formats.headings import NOT_PLAYED, TURN, Field, is_side
from lilyflip.formats.moves import PASSES, SQUARE_NAMED, SURE_OPENING, Move, legal_from_start, squares_in
from lilyflip.formats.paste.prose import LINK
from lilyflip.formats.paste.words import MOVES_LABEL, every_move, holds_moves

# A browser shows a space as it is, before the side to move or between moves, and it would end the link.
_RAW_SPACE = re.compile(
    rf"(?:(?<={CELL}{{8}})|(?<=/[pP1-8])|(?<=[pP1-8]{{2}})) (?=[XOxobw*](?:$|[\s&#/\")\]]))(?![bw] - -)|"
    r"(?<=[pP1-8]) (?=[bw] - - \d)|(?<=[a-hA-H][1-8]) (?=(?:[a-hA-H][1-8] ?){1,60}+&\w++=)"
)
_GLUED_SIDE = re.compile(r"[-_/+.](?=[XOxobw](?:$|[ _/]))")
_BOARD_KEY = re.compile("board|pos|start|fen|setup|init")
_ID_KEY = re.compile("id$|token|key|hash")
# A shorter value is the name or the number of a board.
_SHORTEST_BOARD = 40


class Link(NamedTuple):
    board: WrittenBoard | None
    moves: list[Move]
    # Each as "Black: Ann".
    names: list[str]


def split_links(line: str) -> tuple[str, list[Link]]:
    """The line without its links, and those of them that carry a game or a position."""
    if "/" not in line and "=" not in line:
        return line, []
    mended = _RAW_SPACE.sub("%20", line.replace("&amp;", "&"))
    links = [link for link in map(_read, LINK.findall(mended)) if link.board or link.moves]
    return (LINK.sub(" ", mended), links) if links else (line, [])


def _read(address: str) -> Link:
    fields = list(_fields(address))
    board = None
    for at, field in enumerate(fields):
        if found := _board_in(field):
            before, board, after = found
            fields[at : at + 1] = [Field("", before), Field("", after)]
            break
    if board and not board.side:
        sides = (side_in(field.text) for field in fields if TURN.fullmatch(field.key))
        board = WrittenBoard(board.cells, next(filter(None, sides), None))
    names = [f"{field.heading}: {field.text.replace('+', ' ')}" for field in fields if is_side(field.heading)]
    return Link(board, _moves(fields, board is not None), names)


def _fields(address: str) -> Iterator[Field]:
    """The path and the parameters, with the values of a repeated name joined. A link may be inside another."""
    values: dict[str, list[str]] = {}
    for part in re.split(r"[?&#]|;(?=\w+=)", address):
        for inner in re.split(r"[?&](?=\w+=)", unquote(unquote(part)) if "%25" in part else unquote(part)):
            key, _, value = inner.rpartition("=")
            if key:
                values.setdefault(key.rpartition("/")[2], []).append(value)
            else:
                yield Field("", value)
    yield from (Field(key, " ".join(each)) for key, each in values.items())


def _board_in(field: Field) -> tuple[str, WrittenBoard, str] | None:
    # A plus is an empty square, or a space; and other marks too may stand for the space before the side to move.
    spaced = unquote_plus(field.text)
    forms = (spaced, _GLUED_SIDE.sub(" ", spaced), field.text, _GLUED_SIDE.sub(" ", field.text))
    boards = list(filter(None, map(find_board, forms)))
    if boards:
        return next((found for found in boards if found[1].side), boards[0])
    if _BOARD_KEY.search(field.key) and len(field.text) >= _SHORTEST_BOARD and not holds_moves(field.text.lower()):
        # It is kept as it is, so that the error says what is wrong with it.
        return "", WrittenBoard(spaced.split()[0] if spaced.strip() else ""), ""
    return None


def _moves(fields: list[Field], has_board: bool) -> list[Move]:
    """Those under a name such as `moves=`, beside a board, or too many legal ones to be an id."""
    found = []
    for field in fields:
        for part in [field.text] if field.heading else field.text.split("/"):
            moves = every_move(part)
            if not moves or not holds_moves(moves[0].word) or NOT_PLAYED.search(field.key):
                continue
            is_named = bool(MOVES_LABEL.search(field.key))
            is_pure = all(move.word in SQUARE_NAMED or move.word in PASSES for move in moves)
            is_beside = has_board and is_pure and not _ID_KEY.search(field.key)
            if is_named or is_beside or legal_from_start(squares_in(moves)) >= SURE_OPENING:
                found.append((is_named, len(moves), moves))
    return max(found, key=lambda each: each[:2])[2] if found else []
