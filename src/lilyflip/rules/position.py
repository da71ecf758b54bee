"""A position: the discs on the board and the side to move."""

import reprlib
from typing import SupportsIndex, final

from lilyflip import kernel
from lilyflip.errors import IllegalMoveError, NoMoveError, NotationError, ReversiError, quoted, whole_number
from lilyflip.language import Message
from lilyflip.rules.diagram import draw
from lilyflip.rules.square import LETTERS, SQUARES, Color, Square, squares_of
from lilyflip.rules.symmetry import IMAGES, all_images, images_under

CENTRE = Square.D4.bit | Square.E4.bit | Square.D5.bit | Square.E5.bit

_BLACK, _WHITE = Color.BLACK, Color.WHITE
_DIGIT_LETTERS = str.maketrans("012", LETTERS[None] + LETTERS[_BLACK] + LETTERS[_WHITE])


@final
class Position:
    """An immutable position. Make one with `start`, `empty` or `from_string`."""

    __slots__ = ("_legal", "_other", "_own", "_turn")

    def __init__(self, black: int, white: int, turn: Color) -> None:
        """Take each side's discs as a bitboard, in which a1 is bit 0."""
        black, white = whole_number("black", black, 0, 2**64 - 1), whole_number("white", white, 0, 2**64 - 1)
        if black & white:
            raise ReversiError(Message("errors/rules.two-discs", square=squares_of(black & white)[0]))
        if turn not in (_BLACK, _WHITE):
            raise ReversiError(f"the side to move must be black or white, not {turn!r}")
        self._turn = Color(turn)
        self._own, self._other = (black, white) if self._turn is _BLACK else (white, black)
        self._legal = squares_of(CENTRE & ~(black | white) if self.is_placing else kernel.moves(self._own, self._other))

    @staticmethod
    def start() -> "Position":
        """The usual start: two discs each, on the diagonals of the centre."""
        return _START

    @staticmethod
    def empty() -> "Position":
        """The Victorian start: the players fill the four centre squares themselves."""
        return Position(0, 0, _BLACK)

    @staticmethod
    def from_string(text: str) -> "Position":
        """Read 64 squares from a1 (`X` Black, `O` White, `-` empty), then the side to move. Spaces are ignored."""
        if not isinstance(text, str):
            raise NotationError(f"a position is text, not {reprlib.repr(text)}")
        letters = "".join(text.split())
        if len(letters) != 65:
            raise NotationError(Message("errors/rules.position-length", count=len(letters)))
        discs = dict.fromkeys("XO-", 0)
        for square, letter in zip(SQUARES, letters, strict=False):
            if letter.upper() not in discs:
                raise NotationError(Message("errors/rules.not-a-disc", text=quoted(letter), square=square))
            discs[letter.upper()] |= square.bit
        if letters[64] not in "XOxo":
            raise NotationError(Message("errors/rules.not-a-side", text=quoted(letters[64])))
        return Position(discs["X"], discs["O"], _BLACK if letters[64] in "Xx" else _WHITE)

    @property
    def turn(self) -> Color:
        return self._turn

    @property
    def empties(self) -> int:
        """The number of empty squares."""
        return 64 - (self._own | self._other).bit_count()

    @property
    def is_placing(self) -> bool:
        """Whether the centre is still being filled, in the Victorian start."""
        discs = self._own | self._other
        return discs != CENTRE and discs | CENTRE == CENTRE

    @property
    def is_over(self) -> bool:
        """Whether neither side can move."""
        return not (self._legal or kernel.moves(self._other, self._own))

    @property
    def must_pass(self) -> bool:
        """Whether the side to move has no move, while the opponent has one."""
        return not (self._legal or self.is_over)

    @property
    def winner(self) -> Color | None:
        """The side with more discs at the end; None for a draw or an unfinished game."""
        black, white = self.score()
        if black == white or not self.is_over:
            return None
        return _BLACK if black > white else _WHITE

    def bitboard(self, color: Color) -> int:
        """A side's discs as an integer, in which a1 is bit 0."""
        if color not in (_BLACK, _WHITE):
            raise ReversiError(f"a colour is black or white, not {color!r}")
        return self._own if color == self._turn else self._other

    def count(self, color: Color) -> int:
        return self.bitboard(color).bit_count()

    def score(self, tournament: bool = False) -> tuple[int, int]:
        """Black's and White's discs. In tournament scoring the winner of a finished game gets the empty squares."""
        black, white = self.count(_BLACK), self.count(_WHITE)
        if not (tournament and self.is_over):
            return black, white
        if black == white:
            return 32, 32
        return (64 - white, white) if black > white else (black, 64 - black)

    def legal_moves(self) -> tuple[Square, ...]:
        """From a1 to h8; none if the side to move must pass, or the game is over."""
        return self._legal

    def flips(self, move: SupportsIndex | str) -> tuple[Square, ...]:
        """The discs that a move would flip; none if it is not legal."""
        square = Square.parse(move)
        if square not in self._legal or self.is_placing:
            return ()
        return squares_of(kernel.flips(self._own, self._other, square))

    def play(self, move: SupportsIndex | str, auto_pass: bool = True) -> "Position":
        """The position after a move, and after the opponent's pass if one is forced and `auto_pass` is true."""
        # The hot path of every Python game loop: the kernel knows a legal Square when it sees one.
        child = _advance(self, move)
        if child is None:
            if not isinstance(move, Square):
                return self.play(Square.parse(move), auto_pass)
            child = self._place(move)
        return child if child._legal or not auto_pass else child._handed_over() or child

    def passed(self) -> "Position":
        """The position after a forced pass."""
        if self._legal:
            raise IllegalMoveError(Message("errors/rules.may-not-pass", color=self._turn))
        after = self._handed_over()
        if after is None:
            raise IllegalMoveError(Message("errors/rules.pass-after-the-end"))
        return after

    def transformed(self, symmetry: int) -> "Position":
        """The position under a symmetry from 0 to 7.

        Add 4 to swap rows with columns, which is done first; 1 to mirror the columns; and 2 to mirror the rows.
        """
        images = images_under(symmetry)
        black, white = (sum(1 << image for image in kernel.select(self.bitboard(color), images)) for color in Color)
        return Position(black, white, self._turn)

    def symmetries(self) -> tuple["Position", ...]:
        """The position under each of the eight symmetries, itself first. Some may be equal."""
        return tuple(map(self.transformed, range(len(IMAGES))))

    def _handed_over(self) -> "Position | None":
        """The same discs with the opponent to move, if the opponent has a move."""
        replies = kernel.moves(self._other, self._own)
        if not replies:
            return None
        after = object.__new__(Position)
        after._own, after._other, after._legal = self._other, self._own, squares_of(replies)
        after._turn = self._turn.opponent
        return after

    def _place(self, square: Square) -> "Position":
        """Play a move that the kernel turned down, which only the Victorian start can allow."""
        if self.is_over:
            raise IllegalMoveError(Message("errors/rules.after-the-end", square=square))
        if self[square] is not None:
            raise IllegalMoveError(Message("errors/rules.taken", square=square))
        if not self._legal:
            raise IllegalMoveError(Message("errors/rules.must-pass", square=square, color=self._turn))
        if not self.is_placing:
            raise IllegalMoveError(Message("errors/rules.traps-nothing", square=square))
        if not square.bit & CENTRE:
            raise IllegalMoveError(Message("errors/rules.outside-the-centre", square=square))
        discs = {self._turn: self._own | square.bit, self._turn.opponent: self._other}
        return Position(discs[_BLACK], discs[_WHITE], self._turn.opponent)

    def __getitem__(self, square: SupportsIndex | str) -> Color | None:
        """The colour of the disc on a square, or None."""
        bit = Square.parse(square).bit
        if self._own & bit:
            return self._turn
        return self._turn.opponent if self._other & bit else None

    # Without this, `for disc in position` would count past h8 and fail there.
    __iter__ = None

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Position):
            return NotImplemented
        return self._own == other._own and self._other == other._other and self._turn is other._turn

    def __hash__(self) -> int:
        return hash((self._own, self._other, self._turn is _BLACK))

    def __str__(self) -> str:
        # Read as hexadecimal, a bitboard's binary digits leave room to add the other side's.
        black, white = (int(f"{self.bitboard(color):b}", 16) for color in (_BLACK, _WHITE))
        return f"{black + 2 * white:064x}"[::-1].translate(_DIGIT_LETTERS) + " " + LETTERS[self._turn]

    def __repr__(self) -> str:
        return f"Position.from_string({str(self)!r})"

    def _repr_svg_(self) -> str:
        return draw(str(self), self.is_over)

    def __reduce__(self) -> tuple[object, ...]:
        return Position, (self.bitboard(_BLACK), self.bitboard(_WHITE), self._turn)


_advance = kernel.advancer(Position, SQUARES, _BLACK, _WHITE)
_START = Position(Square.D5.bit | Square.E4.bit, Square.D4.bit | Square.E5.bit, _BLACK)


def sides(position: Position) -> tuple[int, int]:
    """The bitboards of the side to move and of its opponent, as the kernel takes them."""
    return position._own, position._other


def images_of(position: Position) -> list[tuple[int, ...]]:
    """The mover's and the opponent's discs in each of the eight turnings and mirrorings."""
    return list(zip(*map(all_images, sides(position)), strict=True))


def canonical_form(position: Position) -> tuple[int, ...]:
    """The same for all the images of a position."""
    return min(images_of(position))


def require_position(position: object) -> Position:
    """Say what is wrong if a caller passes something else where a position belongs."""
    if not isinstance(position, Position):
        raise ReversiError(
            f"expected a Position, not {reprlib.repr(position)}: pass game.position, or Position.from_string(text)"
        )
    return position


def require_moves(position: Position) -> tuple[Square, ...]:
    """The legal moves, or an error that says why there are none."""
    legal = require_position(position).legal_moves()
    if not legal:
        key = "errors/rules.game-over" if position.is_over else "errors/rules.no-move"
        raise NoMoveError(Message(key, color=position.turn))
    return legal
