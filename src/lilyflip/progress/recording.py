"""Makes entries of a page's deeds. Doing a deed twice, as two tabs may, is the same as doing it once."""

import time
from collections.abc import Callable, Mapping
from typing import Any

from lilyflip.history import deeds, games, studies
from lilyflip.history.coding import BAD_DATA
from lilyflip.history.entries import Deed
from lilyflip.history.shelves import History
from lilyflip.progress import counting, practice, set_work
from lilyflip.progress.puzzles import Puzzles

# No page notes so much. What is left waits for the next request.
_MOST_SECONDS = 5
_RECORDERS: dict[type[Deed], Callable[[History, Any], object]] = {
    deeds.Begin: games.begin,
    deeds.Play: games.play,
    deeds.Keep: games.keep,
    deeds.Follow: games.follow_room,
    deeds.Tidy: games.tidy,
    deeds.JudgeGame: games.judge,
    deeds.ChangeStudy: studies.change_study,
    deeds.DoLesson: practice.record_lesson,
    deeds.TryPuzzle: lambda history, deed: Puzzles(history).record(deed),
    deeds.TryOpening: practice.record_opening,
    deeds.ChooseRepertoire: practice.record_repertoire,
    deeds.PlayEndgame: practice.record_endgame,
    deeds.CountLine: counting.record_count,
    deeds.TakeWork: set_work.take_on,
}


def record(history: History, texts: Mapping[str, str], is_whole: bool = True) -> list[str]:
    """Returns the names of the deeds that are dealt with. One that cannot be read is set aside.

    Unless the history `is_whole`, a game that is not found may only be out of reach, and its deeds wait.
    """
    read, done, deadline = {}, list(texts), time.monotonic() + _MOST_SECONDS
    for name, text in texts.items():
        try:
            read[name] = deeds.read_deed(text)
        except BAD_DATA:
            history.set_aside(text)
    for name, deed in sorted(read.items(), key=lambda item: (item[1].at, item[1].writer, item[1].count)):
        if time.monotonic() > deadline:
            done.remove(name)
            continue
        try:
            _RECORDERS[type(deed)](history, deed)
        except games.UnknownGameError:
            if not is_whole:
                done.remove(name)
        except ValueError:
            history.set_aside(texts[name])
    return done
