"""The errors that input can cause, and the checks and cleaning that their messages share."""

import reprlib
from numbers import Integral
from typing import Any

from lilyflip.language import Look, Message, Voice
from lilyflip.language.languages import is_language, languages

# Fluent refuses an argument of over 2,500 characters, and one error may be the argument of another.
_LONGEST_TEXT = 2000


class ReversiError(ValueError):
    """Something that Lilyflip was given is wrong. The message names the cause and the place.

    One that a page can show is made from a `Message`. The readers raise and catch many, so it is put into English
    only when a program looks at it or pickles it.
    """

    @property
    def args(self) -> tuple[Any, ...]:
        return tuple(map(english, super().args))

    @args.setter
    def args(self, args: tuple[Any, ...]) -> None:
        BaseException.__init__(self, *args)

    def _wording(self) -> Message | str:
        given = super().args
        return given[0] if len(given) == 1 and isinstance(given[0], Message) else super().__str__()

    def __str__(self) -> str:
        return english(self._wording())

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(map(repr, self.args))})"

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), self.args, vars(self) or None


class NotationError(ReversiError):
    """Text is not a square, a position or a game."""


class IllegalMoveError(ReversiError):
    """A move is well written, but the rules do not allow it."""


class NoMoveError(ReversiError):
    """A move was asked for where the side to move has none."""


class CancelledError(ReversiError):
    """A search was cancelled before it had its answer."""


def message_of(error: ReversiError) -> Message:
    """What an error says, for a voice to word or for another message to hold."""
    return as_message(error._wording())


def as_message(wording: Message | str) -> Message:
    if isinstance(wording, Message):
        return wording
    return Message("errors/places.untranslated", text=str(wording)[:_LONGEST_TEXT])


def english(wording: Message | str) -> str:
    return Voice(Look.CLASSIC).text(wording) if isinstance(wording, Message) else wording


def quoted(value: object) -> str:
    """What a user gave, in quotes and short enough to go into a message."""
    return reprlib.repr(value)[:_LONGEST_TEXT]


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


def require_language(code: object) -> str:
    if not (isinstance(code, str) and is_language(code)):
        raise ReversiError(f"the language must be one of {', '.join(languages())}, not {quoted(code)}")
    return code
