"""Lets a position be typed on the command line, where its dashes would be taken for an option."""

from collections.abc import Sequence

_BOARD_LETTERS = frozenset("-XOxo")
_ROW = 8


def _looks_like_board(text: str) -> bool:
    """Whether the text is meant as a board, even if it is a mistyped one."""
    return sum(letter in _BOARD_LETTERS for letter in text) >= max(_ROW, len(text) / 4)


def join_board_arguments(words: Sequence[str]) -> list[str]:
    """Make a position work as one argument, though it starts with a dash or was typed without quotes."""
    joined: list[str] = []
    for word in words:
        if word in ("X", "O", "x", "o") and joined and _looks_like_board(joined[-1]):
            joined[-1] += f" {word}"
        elif word.startswith("-") and "=" not in word and _looks_like_board(word):
            joined.append(f" {word}")
        else:
            joined.append(word)
    return joined
