"""The list of pages. Each has a folder here, with its page.html, its style sheets and, if it needs one, its main.js."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import get_args

from lilyflip.coach.review.judging import LESSON_ON_COUNTING, LESSON_ON_LOOKING
from lilyflip.engine import Level
from lilyflip.ideas.syllabus import IDEAS
from lilyflip.lessons.course import COURSES, course
from lilyflip.openings.names import families, first_to_learn
from lilyflip.opponents.ladder import LADDER
from lilyflip.progress.badges import BADGES
from lilyflip.progress.path import stops
from lilyflip.progress.set_work import MOST_PUZZLES
from lilyflip.puzzles.collection import shipped
from lilyflip.puzzles.endgames import EMPTIES
from lilyflip.puzzles.puzzle import DIFFICULTIES
from lilyflip.puzzles.themes import Theme
from lilyflip.service.history.report import MOST_REPORTED
from lilyflip.service.importing import MAX_FILE_BYTES, MAX_FILES
from lilyflip.service.index import MAX_FILE_BYTES as MAX_INDEX_BYTES
from lilyflip.service.own_games import MOST_GAMES
from lilyflip.service.studies import MAX_STUDY_BYTES
from lilyflip.site.pages.strategy import guide
from lilyflip.site.parts.board import diagrams
from lilyflip.study.index.files import MAY_HOLD_NAMES
from lilyflip.study.report import By


@dataclass(frozen=True, slots=True)
class Page:
    name: str
    """Of its folder, and of its topic in the catalogue's pages/."""
    styles: tuple[str, ...]
    """The sheets in parts/ that come before its own."""
    words: tuple[str, ...] = ()
    """The other topics that its scripts use."""
    context: Callable[[], dict[str, object]] = dict
    needs_server: bool = False

    @property
    def folder(self) -> Path:
        return Path(__file__).with_name(self.name)


def _review_context() -> dict[str, object]:
    linked = {LESSON_ON_COUNTING, LESSON_ON_LOOKING, *(idea.lesson for idea in IDEAS.values())}
    topics = [lesson for lesson in course().values() if lesson.id in linked]
    return {"topics": topics, "max_file_bytes": MAX_FILE_BYTES, "max_files": MAX_FILES, "most_games": MOST_GAMES}


def _report_context() -> dict[str, object]:
    return {"rankings": get_args(By), "most_games": MOST_REPORTED}


def _explore_context() -> dict[str, object]:
    return {
        "max_study_bytes": MAX_STUDY_BYTES,
        "max_index_bytes": MAX_INDEX_BYTES,
        "names_first": MAY_HOLD_NAMES.pattern,
    }


def _puzzles_context() -> dict[str, object]:
    return {
        "themes": {theme: {each.difficulty for each in shipped().values() if each.theme is theme} for theme in Theme}
    }


def _lessons_context() -> dict[str, object]:
    return {"courses": COURSES, "lessons": course().values()}


def _class_context() -> dict[str, object]:
    puzzles = {"themes": Theme, "difficulties": DIFFICULTIES, "most_puzzles": MOST_PUZZLES}
    return {**_lessons_context(), **puzzles, "opponents": LADDER, "levels": list(Level)}


_TABLE = ("stage", "table", "faces", "scoreboard/scoreboard")
_BOARD_PAGE = ("stage", "board-page/layout", "board-page/panels")
_TITLED_BOARD_PAGE = (*_BOARD_PAGE, "board-page/heading")
_TURNABLE_BOARD_PAGE = (*_BOARD_PAGE, "board-view/move-numbers", "board-view/view")

PAGES = {
    "": Page("game", _TABLE, context=lambda: {"levels": [*Level, "match"]}),
    "room": Page("room", _TABLE, ("game", "board-page"), needs_server=True),
    "games": Page("games", ("records",), ("backup", "board-page")),
    "progress": Page("progress", ("records",), context=lambda: {"badges": BADGES}),
    "path": Page("path", ("records", "faces"), context=lambda: {"stops": stops(), "levels": list(Level)}),
    "players": Page("players", ("records",), ("backup",)),
    "class": Page("class", ("records",), ("board-page", "round"), _class_context, needs_server=True),
    "join": Page("join", ("records",), needs_server=True),
    "how-to-play": Page("how-to-play", ("article",), context=lambda: {"diagrams": diagrams}),
    "lessons": Page("lessons", _TITLED_BOARD_PAGE, ("board-page",), _lessons_context),
    "puzzles": Page("puzzles", _BOARD_PAGE, ("board-page",), _puzzles_context),
    "endgames": Page("endgames", _TITLED_BOARD_PAGE, ("board-page",), lambda: {"sizes": EMPTIES}),
    "openings": Page(
        "openings", _TURNABLE_BOARD_PAGE, ("board-page",), lambda: {"first": first_to_learn(), "families": families()}
    ),
    "worksheet": Page("worksheet", ()),
    "strategy": Page("strategy", ("article",), context=lambda: {"chapters": guide.chapters()}),
    "report": Page("report", ("records",), ("board-page",), _report_context),
    "review": Page("review", _TURNABLE_BOARD_PAGE, ("backup", "board-page"), _review_context),
    "explore": Page("explore", _TURNABLE_BOARD_PAGE, ("board-page", "played"), _explore_context),
    "sheet": Page("sheet", (*_BOARD_PAGE, "board-view/move-numbers"), ("board-page",)),
}
"""Each page, by its address."""
STANDALONE_PAGES = {address: page for address, page in PAGES.items() if not page.needs_server}
