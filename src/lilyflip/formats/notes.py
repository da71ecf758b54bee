"""What a reader says about a game: English text to a program, and a message to the service."""

from lilyflip.errors import as_message, english
from lilyflip.language import Message


class Note(str):
    """One of `Game.notes`. It is pickled as a plain `str`."""

    __slots__ = ("message",)
    message: Message

    def __new__(cls, message: Message) -> "Note":
        note = super().__new__(cls, english(message))
        note.message = message
        return note

    def __reduce__(self) -> tuple[object, ...]:
        return str, (str(self),)


def message_in(note: str) -> Message:
    return note.message if isinstance(note, Note) else as_message(note)
