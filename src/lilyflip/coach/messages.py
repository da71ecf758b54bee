"""How the coach makes its messages."""

from lilyflip.ideas.parts.idea import Fact
from lilyflip.language import Message
from lilyflip.rules import Color, Position, Square

Sentences = tuple[Message, ...]


def about(position: Position, key: str, side: Color | None = None, **arguments: object) -> Message:
    """A sentence about one side, by default the side to move. The same position gets the same wording."""
    return Message(key, side=side or position.turn, variety=position, **arguments)


def stating(fact: Fact, topic: str, position: Position, move: Square) -> Message:
    """A fact as a sentence of hint.ftl or fault.ftl, which can quote only what the fact holds."""
    return about(position, f"{topic}.{fact.kind}.{fact.case}", move=move, squares=fact.squares, count=len(fact.squares))
