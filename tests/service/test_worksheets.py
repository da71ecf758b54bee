"""Every work can go on paper, and the key's answers are those that Hop accepts."""

import pytest

from lilyflip import LADDER
from lilyflip.language.languages import languages
from lilyflip.lessons.course import course
from lilyflip.progress.set_work import puzzles_for
from lilyflip.puzzles.themes import Theme
from support.device import call


@pytest.mark.parametrize("lesson", course())
def test_a_lessons_key_is_right(lesson):
    exercises = call("worksheet", work=f"lesson.{lesson}")["exercises"]
    assert len(exercises) == len(course()[lesson].tasks)
    for number, each in enumerate(exercises, 1):
        for choice in each["answers"] or [each["answer"].lower()]:
            assert call("lessons/try", lesson=lesson, task=number, choice=choice)["right"]


@pytest.mark.parametrize("theme", Theme)
def test_a_sets_key_is_right_and_gives_a_reason(theme):
    work = puzzles_for(theme, None, 2, seed=0)
    for name, each in zip(work.subjects, call("worksheet", work=str(work))["exercises"], strict=True):
        view = call("puzzles/next", puzzle=name)["view"]
        assert (each["discs"], each["turn"]) == (view["discs"], view["turn"])
        assert call("puzzles/try", puzzle=name, square=each["answer"])["outcome"] in ("right", "solved")
        assert each["reason"]


@pytest.mark.parametrize("language", languages())
def test_every_opponent_has_a_sheet_in_the_words_of_discs(language):
    for opponent in LADDER:
        sheet = call("worksheet", work=f"opponent.{opponent}", language=language, look="pond")
        assert sheet["exercises"]
        assert sheet == call("worksheet", work=f"opponent.{opponent}", language=language, look="classic")


@pytest.mark.parametrize(("opponent", "lesson"), [("easy", "trapping"), ("moorhen", "quiet-moves")])
def test_an_opponents_sheet_is_a_lesson_that_prepares_for_them(opponent, lesson):
    assert call("worksheet", work=f"opponent.{opponent}") == call("worksheet", work=f"lesson.{lesson}")
