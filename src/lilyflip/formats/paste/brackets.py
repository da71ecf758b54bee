"""Takes out the variations and comments that brackets set apart from the moves."""

import re
from collections.abc import Callable, Iterator

# What stands in a text for moves that were taken out, and for a bracket that was never closed. No text holds these.
SKIPPED, UNCLOSED = "\ufdd0", "\ufdd1"

_CLOSER = dict(
    zip(
        "([{<\uff08\uff3b\uff5b\uff1c「『【\u3014〈《«⟨⟦〖〘⦅｢\u2039",
        ")]}>\uff09\uff3d\uff5d\uff1e」』】\u3015〉》»⟩⟧〗〙⦆｣\u203a",
        strict=True,
    )
)
OPENER = re.compile(f"[{re.escape(''.join(_CLOSER))}]")
# Markup, arrows, figures such as "<+4" and faces come first, so that they are not taken for brackets.
_SIGN = re.compile(
    r"</\w++>|<(h[1-6])>(?=[^<]*+</\1>)|<(?![a-h][1-8]\b)\w++(?:\s[^<>=]*+=[^<>]*+)?/?>(?<![a-h][1-8]>)|<[-+=]|<3(?![.\d])|-+>"
    rf"|:-?[()](?!\S)|(?P<bracket>[{re.escape(''.join([*_CLOSER, *_CLOSER.values()]))}])",
    re.IGNORECASE,
)
# A whole game may stand in brackets, inside a list of games, and still have variations of its own.
_MOST_WRAPPERS = 3


def main_line(text: str, has_moves: Callable[[str], bool], follows_moves: bool = False, wrappers: int = 0) -> str:
    """The text with a mark in place of each bracket of moves that stands beside other moves, or follows them.

    With no other moves, the brackets hold the game itself.
    """
    spans = list(_outermost(text))
    held = [(start, end) for start, end in spans if has_moves(text[start + 1 : end])]
    if not held:
        return text
    if follows_moves or has_moves(_replaced(text, held, lambda _: " ")):
        return _replaced(text, held, _mark)
    if wrappers == _MOST_WRAPPERS:
        return text
    return _replaced(text, held, lambda part: part[0] + main_line(part[1:], has_moves, False, wrappers + 1))


def is_open(text: str) -> bool:
    """Whether a bracket is still open at the end of the text."""
    return any(end > len(text) for _, end in _outermost(text))


def _outermost(text: str) -> Iterator[tuple[int, int]]:
    """Where each bracket begins and ends. One that is never closed ends past the text."""
    awaited: list[str] = []
    counts = dict.fromkeys(_CLOSER.values(), 0)
    start = 0
    for found in _SIGN.finditer(text):
        sign = found["bracket"]
        if sign in _CLOSER:
            start = start if awaited else found.start()
            awaited.append(_CLOSER[sign])
            counts[_CLOSER[sign]] += 1
        elif counts.get(sign):
            # It also closes whatever was left open inside it.
            while (closed := awaited.pop()) != sign:
                counts[closed] -= 1
            counts[sign] -= 1
            if not awaited:
                yield start, found.end()
    if awaited:
        yield start, len(text) + 1


def _replaced(text: str, spans: list[tuple[int, int]], replace: Callable[[str], str]) -> str:
    parts, at = [], 0
    for start, end in spans:
        parts += [text[at:start], replace(text[start:end])]
        at = end
    return "".join([*parts, text[at:]])


def _mark(part: str) -> str:
    """Line breaks stay, so that lines keep their numbers."""
    return (f" {UNCLOSED}{part[0]}" if is_open(part) else f" {SKIPPED} ") + "\n" * part.count("\n")
