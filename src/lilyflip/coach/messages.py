"""How the coach makes its messages."""

from lilyflip.language import Message
from lilyflip.rules import Color, Position

Sentences = tuple[Message, ...]


def about(position: Position, key: str, side: Color | None = None, **arguments: object) -> Message:
    """A sentence about one side, by default the side to move. The same position gets the same wording."""
    return Message(key, side=side or position.turn, variety=position, **arguments)
