"""Where each page is found: in the masthead, in its menu, or from the page that it belongs with."""

from typing import NamedTuple


class NavigationLink(NamedTuple):
    address: str
    key: str
    icon: str = ""
    """A path on a 24 by 24 grid."""


MASTHEAD = (
    NavigationLink("", "pages/shared.to-play"),
    NavigationLink("path", "pages/shared.to-learn"),
    NavigationLink("puzzles", "pages/shared.to-puzzles"),
)
MENU = (
    NavigationLink("games", "pages/shared.to-games", "M3 6h6l2 3h10v11H3Z"),
    NavigationLink("progress", "pages/shared.to-progress", "M3 19l6-7 4 3 8-10M15 5h6v6"),
    NavigationLink("review", "pages/shared.to-review", "M10 3a7 7 0 1 0 .1 0M15 15l6 6"),
    NavigationLink("explore", "pages/shared.to-explore", "M4 4h16v16H4ZM12 4v16M4 12h16"),
)
BELONGS_WITH = {
    "room": "",
    "lessons": "path",
    "how-to-play": "path",
    "strategy": "path",
    "openings": "path",
    "worksheet": "path",
    "endgames": "puzzles",
    "sheet": "review",
}
"""The place in the masthead that is current on a page with no link of its own."""
