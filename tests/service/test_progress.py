"""Progress from the records that a program has kept."""

import pytest

from lilyflip.lessons.course import course
from lilyflip.service.progress import FinishedGame, LessonSoFar, ProgressRequest, progress
from lilyflip.service.work import Work


@pytest.mark.parametrize(("puzzles", "needs_more"), [(0, True), (2, True), (3, False)])
def test_solved_puzzles_count_for_the_theme_that_the_path_asks_for(puzzles, needs_more):
    lesson = LessonSoFar("corners", len(course()["corners"].tasks))
    request = ProgressRequest(results=(FinishedGame("easy", 4),), lessons=(lesson,), puzzles=puzzles)
    step = progress(request, Work(is_shared=False)).next
    assert ((step.activity, step.subject) == ("puzzles", "guards-corner")) == needs_more
