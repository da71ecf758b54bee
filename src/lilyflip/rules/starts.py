"""The starts that have names."""

from lilyflip.rules.position import Position

STARTS = {"diagonal": Position.start(), "victorian": Position.empty()}


def start_named(text: str) -> Position:
    """The word "diagonal" or "victorian", or a position as text."""
    return STARTS.get(text) or Position.from_string(text)


def name_of(start: Position) -> str:
    """What `start_named` takes."""
    return next((name for name, position in STARTS.items() if position == start), None) or str(start)
