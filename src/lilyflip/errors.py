"""The errors that input can cause, and the checks and cleaning that their messages share."""

from numbers import Integral


class ReversiError(ValueError):
    """Something that Lilyflip was given is wrong. The message names the cause and the place."""


class NotationError(ReversiError):
    """Text is not a square, a position or a game."""


class IllegalMoveError(ReversiError):
    """A move is well written, but the rules do not allow it."""


class NoMoveError(ReversiError):
    """A move was asked for where the side to move has none."""


class CancelledError(ReversiError):
    """A search was cancelled before it had its answer."""


def whole_number(name: str, value: object, low: int, high: int | None = None) -> int:
    """Return `value` as an `int` if it is an integer within the bounds, and say what is wrong with it otherwise."""
    # NumPy's integers are Integral. `int` comes first because that test is much quicker.
    if isinstance(value, (int, Integral)) and not isinstance(value, bool):
        number = int(value)
        if number >= low and (high is None or number <= high):
            return number
    bounds = f"of {low} or more" if high is None else f"from {low} to {high}"
    raise ReversiError(f"{name} must be a whole number {bounds}, not {value!r}")


def printable(text: str) -> str:
    """Other people's words, made safe for one line of a terminal or a record."""
    return "".join(letter if letter.isprintable() else " " for letter in text)
