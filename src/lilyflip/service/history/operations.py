"""The operations under history/, by the rest of their names."""

from collections.abc import Callable
from typing import Any

from lilyflip.history.shelves import History
from lilyflip.service.history import games, path, practice, progress, repertoire, report, requests, set_work, transfer
from lilyflip.service.work import Work

QUESTIONS: dict[str, Callable[[Any, History], Any]] = {
    "record": requests.record_only,
    "table": games.table,
    "games": games.lists,
    "cards": games.cards,
    "copy": games.copy_of,
    "match": games.match_me,
    "progress": progress.summary,
    "badges": progress.new_badges,
    "path": path.path,
    "place": path.place,
    "work": set_work.open_work,
    "lessons": practice.lessons,
    "puzzles": practice.puzzles,
    "mistake": practice.mistake,
    "keep": report.keep,
    "report": report.report,
    "report-puzzle": report.puzzle,
    "endgames": practice.endgames,
    "counting": practice.counting,
    "openings": practice.openings,
    "studies": practice.studies,
    "repertoire": repertoire.left_at,
    "merge": transfer.merge_bundles,
    "undo-import": transfer.undo_import,
}
TRANSFERS: dict[str, Callable[[Any, Work], Any]] = {
    "upgrade": transfer.upgrade_records,
    "whose": transfer.whose,
    "welcome": transfer.welcome,
}
