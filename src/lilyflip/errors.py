"""The errors that input can cause."""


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
    """Return `value` if it is an integer within the bounds, and say what is wrong with it otherwise."""
    if isinstance(value, int) and not isinstance(value, bool) and value >= low and (high is None or value <= high):
        return value
    bounds = f"of {low} or more" if high is None else f"from {low} to {high}"
    raise ReversiError(f"{name} must be a whole number {bounds}, not {value!r}")


def printable(text: str) -> str:
    """Other people's words, made safe for one line of a terminal or a record."""
    return "".join(letter if letter.isprintable() else " " for letter in text)
