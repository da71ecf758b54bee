"""Plays the moves that a reader found, checking passes and colours, and says where they go wrong."""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from lilyflip.errors import IllegalMoveError, NotationError, message_of, quoted
from lilyflip.formats.errors import GameError, IllegalGameError, MiswrittenGameError
from lilyflip.formats.notes import Note
from lilyflip.language import Message
from lilyflip.rules import Color, Game, Position, Square
from lilyflip.rules.symmetry import MIRROR_ROWS

PASSES = frozenset({"--", "pa", "ps", "pass", "passes", "passed", "passe", "pp", "@@", "@@@@", "パス"})
SQUARE_NAMED = {str(square): square for square in Square}
# So many legal moves from a start do not happen by chance, in an id or in the middle of another game.
SURE_OPENING = 4
FIRST_MOVES = Position.start().legal_moves()

# What programs write where there is no move. Nothing like a mistyped square is among it.
_FILLER = re.compile(r"[a-z]?0+|[^\w?]+|_+|[i-z]+|null|none|nan|na|no ?move")
_MIRRORED = Position.start().transformed(MIRROR_ROWS)
_START_OF = {move: start for start in (Position.start(), Position.empty(), _MIRRORED) for move in start.legal_moves()}


class Move(NamedTuple):
    """A square, a pass or a mistake, in lower case; with its side if the format gives one."""

    word: str
    color: Color | None = None
    # What is wrong with a move that was not written as a word.
    fault: Message | None = None


MOVE_NAMED = {word: Move(word) for word in (*SQUARE_NAMED, *PASSES)}
# Stands last among the moves of a text whose variations were taken out.
VARIATION = Move("(")

_SQUARE_OF = {MOVE_NAMED[name]: square for name, square in SQUARE_NAMED.items()}


def start_for(squares: Sequence[Square]) -> Position:
    """The start that the first move implies."""
    return _START_OF.get(squares[0], Position.start()) if squares else Position.start()


def legal_from_start(squares: Sequence[Square]) -> int:
    """How many of the squares are legal from the start that they imply. Only the first few are tried."""
    position = start_for(squares)
    for count, square in enumerate(squares[: 2 * SURE_OPENING]):
        if square not in position.legal_moves():
            return count
        position = position.play(square)
    return len(squares)


def is_standard_game(squares: Sequence[Square]) -> bool:
    return bool(squares) and squares[0] in FIRST_MOVES and legal_from_start(squares) == len(squares)


def squares_in(moves: Sequence[Move]) -> list[Square]:
    return [SQUARE_NAMED[move.word] for move in moves if move.word in SQUARE_NAMED]


def play_out(moves: Sequence[Move], start: Position | None = None, record: Game | None = None) -> Game:
    """The game of these moves, with the names, result and tags of `record`. With no `start`, the first move tells."""
    notes = []
    if moves and moves[-1] is VARIATION:
        moves, notes = moves[:-1], [Message("errors/notes.variation")]
    begin = start or start_for(squares_in(moves[:1]) or squares_in(moves))
    mirrored = start is None and begin is _MIRRORED
    # The kernel plays a list of bare squares in one call. Any other, and a bad one, is gone through move by move.
    with suppress(KeyError, IllegalMoveError):
        return _dressed(Game(begin, bytes(map(_SQUARE_OF.__getitem__, moves))), record, mirrored, notes)
    played = bytearray()
    try:
        _play(begin, moves, played, notes)
    except (IllegalMoveError, NotationError) as error:
        kind = IllegalGameError if isinstance(error, IllegalMoveError) else MiswrittenGameError
        cause = message_of(error)
        if mirrored and played:
            cause = Message("errors/places.mirrored", cause=cause)
        raise kind(cause, _dressed(Game(begin, bytes(played)), record, mirrored, notes), len(played) + 1) from None
    return _dressed(Game(begin, bytes(played)), record, mirrored, notes)


def game_if_legal(moves: Sequence[Move], start: Position | None = None, record: Game | None = None) -> Game | None:
    try:
        return play_out(moves, start, record)
    except GameError:
        return None


def turns(game: Game) -> list[tuple[Color, Square | None]]:
    """Each turn of a game, with None for a pass. A pass after the last move is left for the reader to make."""
    found: list[tuple[Color, Square | None]] = []
    due = game.start.turn
    for position, move in zip(game.positions, game.moves, strict=False):
        if position.turn is not due:
            found.append((due, None))
        found.append((position.turn, move))
        due = position.turn.opponent
    return found


def _play(start: Position, moves: Sequence[Move], played: bytearray, notes: list[Message]) -> None:
    """Add each legal square to `played`, and to `notes` whatever had to be assumed."""
    position = start.passed() if start.must_pass else start
    # The side that moved or passed last. If it is to move again, the other has a forced pass.
    last = start.turn.opponent
    passes = 0
    for index, (word, color, fault) in enumerate(moves):
        turn = position.turn
        if (square := SQUARE_NAMED.get(word)) is not None:
            if color is not turn and color is not None and not position.is_over:
                raise IllegalMoveError(Message("errors/rules.out-of-turn", square=word, color=turn))
            position = position.play(square)
            played.append(square)
            last = turn
            continue
        is_forced = last is turn and color is not turn
        if position.is_over and (word in PASSES or _FILLER.fullmatch(word)):
            continue
        if is_forced and (word in PASSES or _FILLER.fullmatch(word)):
            notes += [] if word in PASSES else [Message("errors/notes.taken-for-pass", text=quoted(word))]
            last = turn.opponent
            passes += 1
        elif played and _is_padding(moves[index:]):
            notes.append(Message("errors/notes.padding"))
            return
        elif word in PASSES:
            raise IllegalMoveError(Message("errors/rules.may-not-pass", color=turn))
        elif color is None and position.is_over and len(squares_in(moves)) - len(played) <= 1:
            return  # A closing remark may name a square.
        elif color or index == len(moves) - 1 or not _is_move_number(moves, index, len(played), passes):
            raise NotationError(fault or Message("errors/rules.not-a-square", text=quoted(word)))


def _is_padding(rest: Sequence[Move]) -> bool:
    """Programs fill a short game up to its full length. One word alone is more likely a mistake, or a wrong pass."""
    if not (rest[0].word in PASSES or _FILLER.fullmatch(rest[0].word)):
        return False
    words = [move.word for move in rest if not (move.word.isdigit() and move.word.strip("0"))]
    is_long = len(words) > 1 or words[0].startswith(("--", "00"))
    return is_long and all(word in PASSES or _FILLER.fullmatch(word) for word in words)


def _is_move_number(moves: Sequence[Move], index: int, played: int, passes: int) -> bool:
    """A number that stands alone among the moves is half of a square."""
    others = (move for at, move in enumerate(moves) if at != index)
    return _numbers_next(moves[index].word, played, passes) and (not index or any(m.word.isdigit() for m in others))


def _numbers_next(word: str, played: int, passes: int) -> bool:
    """People number moves or pairs of moves, with or without the passes. Any other number is a mistyped move."""
    return any(word.lstrip("0") == str(count // each + 1) for count in (played, played + passes) for each in (1, 2))


def _dressed(game: Game, record: Game | None, mirrored: bool, notes: list[Message]) -> Game:
    if mirrored:
        game = game.transformed(MIRROR_ROWS)
        game.notes.append(Note(Message("errors/notes.turned")))
    if record:
        game.black, game.white, game.result, game.tags = record.black, record.white, record.result, record.tags
        game.notes += record.notes
    game.notes += map(Note, dict.fromkeys(notes))
    return game
