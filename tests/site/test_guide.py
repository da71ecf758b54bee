"""The strategy guide: its examples are true, and its links lead somewhere."""

import re

import pytest

from lilyflip import Color, Game, solve
from lilyflip.ideas.syllabus import IDEAS
from lilyflip.lessons.course import course
from lilyflip.puzzles.collection import shipped
from lilyflip.puzzles.survey import marked_for
from lilyflip.puzzles.themes import Theme
from lilyflip.site.pages.strategy.guide import chapters
from lilyflip.site.rendering import render
from support.goal_checker import margin, singles_out

SECTIONS = {section.id: section for sections in chapters().values() for section in sections}


def test_every_idea_has_a_section_whose_example_is_on_it_and_is_no_puzzle():
    assert [SECTIONS[idea].example.theme.idea for idea in IDEAS] == list(IDEAS.values())
    assert not {section.example.id for section in SECTIONS.values()} & set(shipped())


@pytest.mark.parametrize("idea", IDEAS)
def test_only_the_move_that_is_shown_meets_an_examples_goal(idea):
    section = SECTIONS[idea]
    assert all(singles_out(step, marked_for(step.goal, step.position)) for step in section.example.steps.values())
    assert section.tempting[0] is not section.example.line[0]
    if section.example.theme.is_ending:
        start = section.example.position
        for line in (section.tempting, section.example.line):
            end = Game(start, line).position
            assert end.is_over
            assert end.count(Color.BLACK) - end.count(Color.WHITE) == margin(start, line[0])
    boards = [frame.diagram.position for frame in section.frames]
    assert set(Game(section.example.position, section.example.line).positions[-2:]) <= set(boards)


def test_the_side_with_hardly_a_disc_wins_the_first_example_against_perfect_play():
    example = SECTIONS["discs"].example
    start, end = example.position, Game(example.position, example.line).position
    assert 4 * start.count(Color.BLACK) < start.count(Color.WHITE)
    assert end.is_over
    assert end.count(Color.BLACK) - end.count(Color.WHITE) == solve(start, tournament=False).score > 0


def test_the_guide_links_to_each_ideas_lessons_and_puzzles_and_to_its_own_places():
    page = render("strategy", "en", "static")
    assert set(re.findall(r'href="lessons#(.*?)"', page)) == {
        lesson.id for lesson in course().values() if lesson.theme and lesson.theme.idea
    }
    assert set(re.findall(r'href="puzzles#theme=(.*?)"', page)) == set(Theme) - {Theme.ENDING}
    places = re.findall(r' id="(.*?)"', page)
    assert len(places) == len(set(places))
    assert set(re.findall(r'href="strategy#(.*?)"', page + render("endgames", "en", "static"))) <= set(places)
    assert page.count("<figure") == len(SECTIONS) >= 10
