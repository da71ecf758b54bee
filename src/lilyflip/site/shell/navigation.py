"""Where each page is found: in the masthead, and in its menu, which has them all."""

from typing import NamedTuple


class Link(NamedTuple):
    address: str
    key: str
    icon: str
    """A path on a 24 by 24 grid."""
    on_phones: bool = False
    """Whether a narrow masthead has it."""


_PLAY = Link("", "pages/shared.to-play", "M12 12l8-4a9 9 0 1 0 1 5Z", on_phones=True)
_LESSONS = Link("lessons", "pages/shared.to-lessons", "M2 9l10-5 10 5-10 5ZM6 12v5q6 5 12 0v-5", on_phones=True)
_PUZZLES = Link("puzzles", "pages/shared.to-puzzles", "M7 8a5 5 0 1 1 7 4.5q-2 1-2 3.5M12 21v.1", on_phones=True)
_RULES = Link(
    "how-to-play", "pages/shared.to-how-to-play", "M4 6h.1M9 6h11M4 12h.1M9 12h11M4 18h.1M9 18h11", on_phones=True
)
_GAMES = Link("games", "pages/shared.to-games", "M3 6h6l2 3h10v11H3Z")
_PROGRESS = Link("progress", "pages/shared.to-progress", "M3 19l6-7 4 3 8-10M15 5h6v6")

MASTHEAD = (_PLAY, _LESSONS, _PUZZLES, _GAMES, _PROGRESS, _RULES)
ON_DESKTOPS = {link.address for link in MASTHEAD}
ON_PHONES = {link.address for link in MASTHEAD if link.on_phones}

MENU = {
    "pages/shared.menu.mine": (
        _PLAY,
        _GAMES,
        _PROGRESS,
        Link(
            "players",
            "pages/shared.to-players",
            "M9 4a4 4 0 1 0 .1 0M2 21q1-6 7-6t7 6M17 5a4 4 0 0 1 0 7M19 16q3 1 3 5",
        ),
    ),
    "pages/shared.menu.learn": (
        _RULES,
        _LESSONS,
        _PUZZLES,
        Link("endgames", "pages/shared.to-endgames", "M5 21V4h14l-3 4 3 5H5"),
        Link("openings", "pages/shared.to-openings", "M12 21v-8M12 13L5 5M12 13l7-8M5 9V5h4M19 9V5h-4"),
        Link("strategy", "pages/shared.to-strategy", "M12 6Q8 3 3 5v14q5-2 9 1 4-3 9-1V5q-5-2-9 1v14"),
    ),
    "pages/shared.menu.study": (
        Link("review", "pages/shared.to-review", "M10 3a7 7 0 1 0 .1 0M15 15l6 6"),
        Link("explore", "pages/shared.to-explore", "M4 4h16v16H4ZM12 4v16M4 12h16"),
    ),
}
"""The links under each heading."""
