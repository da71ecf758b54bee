"""Plays the moves that a reader found, checking passes and colours, and says where they go wrong."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from lilyflip.errors import IllegalMoveError, NotationError, message_of, quoted
from lilyflip.formats.errors import GameError, IllegalGameError, MiswrittenGameError
from lilyflip.formats.notes import Note
from lilyflip.language import Message
from lilyflip.rules import Color, Game, Position, Square
from lilyflip.rules.symmetry import MIRROR_ROWS

PASSES = frozenset({"--", "pa", "ps", "pass", "passes", "passed", "@@", "パス"})
SQUARE_NAMED = {str(square): square for square in Square}
# So many legal moves from a start do not happen by chance, in an id or in the middle of another game.
SURE_OPENING = 4
FIRST_MOVES = Position.start().legal_moves()

_MIRRORED = Position.start().transformed(MIRROR_ROWS)
_START_OF = {move: start for start in (Position.start(), Position.empty(), _MIRRORED) for move in start.legal_moves()}


class Move(NamedTuple):
    """A square, a pass or a mistake, in lower case; with its side if the format gives one."""

    word: str
    color: Color | None = None
    # What is wrong with a move that was not written as a word.
    fault: Message | None = None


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
    begin = start or start_for(squares_in(moves))
    mirrored = start is None and begin is _MIRRORED
    if all(word in SQUARE_NAMED and not color for word, color, _ in moves):
        # The kernel plays a whole list in one call. A bad game is played again below, to find its fault.
        with suppress(IllegalMoveError):
            return _dressed(Game(begin, bytes(squares_in(moves))), record, mirrored)
    game = Game(begin)
    try:
        _play(game, moves)
    except (IllegalMoveError, NotationError) as error:
        kind = IllegalGameError if isinstance(error, IllegalMoveError) else MiswrittenGameError
        cause = message_of(error)
        if mirrored and game.moves:
            cause = Message("errors/places.mirrored", cause=cause)
        raise kind(cause, _dressed(game, record, mirrored), len(game.moves) + 1) from None
    return _dressed(game, record, mirrored)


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


def _play(game: Game, moves: Sequence[Move]) -> None:
    due = game.start.turn
    played = passes = 0
    squares = len(squares_in(moves))
    # A number that stands alone among the moves is half of a square.
    numbered = sum(move.word.isdigit() for move in moves) > 1
    for index, (word, color, fault) in enumerate(moves):
        turn = game.position.turn
        if word in SQUARE_NAMED:
            if color not in (None, turn) and not game.is_over:
                raise IllegalMoveError(Message("errors/rules.out-of-turn", square=word, color=turn))
            game.play(SQUARE_NAMED[word])
            due = turn.opponent
            played += 1
        elif word in PASSES:
            if (due is turn or color is turn) and not game.is_over:
                raise IllegalMoveError(Message("errors/rules.may-not-pass", color=turn))
            due = turn
            passes += 1
        elif color is None and game.is_over and squares - played <= 1:
            return  # A closing remark may name a square.
        elif color or index == len(moves) - 1 or (index and not numbered) or not _numbers_next(word, played, passes):
            raise NotationError(fault or Message("errors/rules.not-a-square", text=quoted(word)))


def _numbers_next(word: str, played: int, passes: int) -> bool:
    """People number moves or pairs of moves, with or without the passes. Any other number is a mistyped move."""
    return any(word.lstrip("0") == str(count // each + 1) for count in (played, played + passes) for each in (1, 2))


def _dressed(game: Game, record: Game | None, mirrored: bool) -> Game:
    if mirrored:
        game = game.transformed(MIRROR_ROWS)
        game.notes.append(Note(Message("errors/notes.turned")))
    if record:
        game.black, game.white, game.result, game.tags = record.black, record.white, record.result, record.tags
    return game
