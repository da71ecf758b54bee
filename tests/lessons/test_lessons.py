"""Plays the first course through: each reason is true, each accepted answer right, and each refused one worse."""

import re

import pytest

from lilyflip import Game, ReversiError, Square, analyse, kernel, solve
from lilyflip.coach.review.judging import LESSON_ON_COUNTING, LESSON_ON_LOOKING
from lilyflip.ideas.syllabus import IDEAS
from lilyflip.language import Look, Voice
from lilyflip.language.languages import languages
from lilyflip.lessons.course import COURSES, course, find_task
from lilyflip.lessons.marking import mark
from lilyflip.lessons.tasks import PASS
from support import lesson_checker as naive
from support.lesson_checker import CLAIMS, CORNERS, HOP, PASS_CLAIMS, YOU, Try
from support.words import entries, said

FIRST = [lesson for lesson in course().values() if lesson.course == "first"]
TASKS = {task.key: task for lesson in FIRST for task in lesson.tasks}
PLAYED = [key for key, task in TASKS.items() if task.answers]
STRATEGY = [
    key
    for key in TASKS
    if key.split(".")[0] in [each.id for each in FIRST[4:] if each.id != "ending"] and TASKS[key].dots
]
WORDS = entries("lessons")

SOLVED_EMPTIES = 14
DEPTH = 10
MARGIN = 6


def claim(task, reason, answer):
    claims = CLAIMS if answer.line else PASS_CLAIMS
    return claims[reason](Try(task.position, answer.line, task.target)) if reason in claims else None


def test_a_review_can_link_to_a_lesson_on_every_topic():
    for idea in IDEAS.values():
        assert idea.lessons == tuple(each.id for each in course().values() if each.theme and each.theme.idea is idea)
        assert course()[idea.lesson].course == COURSES[idea.course - 1]
    assert all(course()[lesson].theme for lesson in (LESSON_ON_COUNTING, LESSON_ON_LOOKING))


def test_the_catalogue_and_the_course_match():
    for lesson in FIRST:
        assert set(WORDS[lesson.id]) == {"title", "moral", *(task.key.split(".")[1] for task in lesson.tasks)}
        assert len(lesson.tasks) >= 3
    used = {(answer.right, answer.reason) for task in TASKS.values() for answer in task.answers.values()}
    assert {reason for right, reason in used if right} == set(WORDS["right"]) - {"found"}
    about_taps = {"found-row", "found-column", "found-both", "occupied", "no-neighbour", "open-gap", "open-edge"}
    assert {reason for right, reason in used if not right} == set(WORDS["wrong"]) - about_taps


@pytest.mark.parametrize("key", PLAYED)
def test_every_legal_move_has_a_true_reason_and_only_the_accepted_ones_do_what_was_asked(key):
    task = TASKS[key]
    assert set(task.answers) - {PASS} == set(map(str, task.position.legal_moves()))
    (goal,) = {answer.reason for answer in task.answers.values() if answer.right}
    for choice, answer in task.answers.items():
        marking = mark(task, choice)
        assert set(marking.squares) == claim(task, answer.reason, answer), choice
        assert marking.right == (claim(task, goal, answer) is not None), choice
        assert [step.move for step in marking.played] == list(answer.line)
        assert [step.position for step in marking.played] == list(Game(task.position, answer.line).positions[1:])


@pytest.mark.parametrize("key", STRATEGY)
def test_the_engine_finds_every_refused_move_worse(key):
    task = TASKS[key]
    if not kernel.COMPILED and task.position.empties > 6:
        pytest.skip("too deep for the plain-Python kernel")
    solved = task.position.empties <= SOLVED_EMPTIES
    best, *others = analyse(task.position, SOLVED_EMPTIES if solved else DEPTH, tournament=False)
    assert [choice for choice, answer in task.answers.items() if answer.right] == [str(best.move)]
    if solved:
        assert all(value.exact for value in (best, *others))
        assert best.score >= 0 > others[0].score
    elif task.position.play(best.move).is_over:
        assert task.position.play(best.move).winner is YOU
    else:
        assert best.score - others[0].score >= MARGIN


@pytest.mark.parametrize("key", [key for key in PLAYED if TASKS[key].position.empties <= 5])
def test_a_line_that_ends_the_game_is_perfect_play(key):
    task = TASKS[key]
    for answer in task.answers.values():
        after, end = task.position.play(answer.line[0]), Game(task.position, answer.line).position
        assert end.is_over
        perfect = solve(after, tournament=False).score * (1 if after.turn is YOU else -1)
        assert end.count(YOU) - end.count(HOP) == perfect


def lead(t):
    return t.before.count(YOU) - t.before.count(HOP)


def beside_corner(move):
    return naive.neighbours(move) & CORNERS


PROMPTS = {
    "trapping.first": lambda t: len(t.flips) == 1,
    "trapping.slant": lambda t: len(t.flips) > 1,
    "directions.two": lambda t: len(naive.directions(t.before, t.move)) == 2,
    "directions.three": lambda t: len(naive.directions(t.before, t.move)) == 3,
    "directions.star": lambda t: len(naive.directions(t.before, t.move)) == 8,
    "gaps.unbroken": lambda t: not t.others,
    "gaps.edge": lambda t: not t.others,
    "passing.stuck": lambda t: lead(t) >= 6,
    "passing.force": lambda t: lead(t) < 0,
    "ending.full": lambda t: t.before.empties == 2,
    "ending.draw": lambda t: solve(t.before, tournament=False).score == 0,
    "corners.late": lambda t: [t.move in naive.replies(t.before, move) for move in t.others] == [True, True],
    "corners.plan": lambda t: not CORNERS & set(t.before.legal_moves()),
    "beside-corners.again": lambda t: len(t.others) == 2,
    "beside-corners.own": lambda t: len(t.others) == 2 and all(map(beside_corner, t.before.legal_moves())),
    "choices.again": lambda t: lead(t) <= -6,
    "safe-discs.column": lambda t: len({square.column for square in CLAIMS["safe-edge"](t)}) == 1,
    "safe-discs.lasting": lambda t: len(t.others) == 2 and all(map(beside_corner, t.before.legal_moves())),
    "last-move.single": lambda t: t.region_sizes() == [1, 2],
    "last-move.pairs": lambda t: t.region_sizes() == [1, 2, 2],
    "last-move.three": lambda t: t.region_sizes() == [2, 3],
}


@pytest.mark.parametrize("key", PROMPTS)
def test_what_a_prompt_says_of_its_board_is_true(key):
    task = TASKS[key]
    assert PROMPTS[key](Try(task.position, task.answers[task.solution].line))


@pytest.mark.parametrize("look", Look)
def test_any_tap_gets_a_short_answer_that_speaks_of_no_hidden_dot(look):
    for task in TASKS.values():
        markings = {str(square): mark(task, str(square)) for square in Square}
        accepted = {square for square, marking in markings.items() if marking.right}
        right = {choice for choice, answer in task.answers.items() if answer.right} or {task.solution}
        assert accepted == right - {PASS}
        for text in [said(task.prompt, look), *(said(marking.sentences, look) for marking in markings.values())]:
            assert 0 < len(text.split()) <= 35, text
            assert not {"None", "{", "()"} & set(text.split()), text
        assert not any("dot" in said(marking.sentences, look) for marking in markings.values())


def test_each_wrong_move_is_answered_in_its_own_words_once_squares_have_names():
    for task in (task for lesson in FIRST if lesson.theme for task in lesson.tasks):
        texts = [said(mark(task, choice).sentences) for choice, answer in task.answers.items() if not answer.right]
        assert len(set(texts)) == len(texts), task.key


def test_the_first_task_flips_a_disc_from_any_of_its_dots():
    task = FIRST[0].tasks[0]
    assert task.dots
    assert [mark(task, str(move)).right for move in task.position.legal_moves()] == [True] * 4


@pytest.mark.parametrize("language", languages())
def test_no_prompt_or_answer_names_a_square_before_the_lesson_on_names(language):
    *rules, names = (lesson for lesson in course().values() if not lesson.theme)
    assert (names.id, len(rules)) == ("squares", FIRST.index(names))
    for lesson in rules:
        sentences = [lesson.moral]
        for task in lesson.tasks:
            choices = {*map(str, Square), *task.answers}
            sentences += [task.prompt, *(each for choice in choices for each in mark(task, choice).sentences)]
        assert re.findall("[a-h][1-8]", Voice(language=language).say(*sentences)) == [], lesson.id


def test_a_line_that_traps_nothing_has_its_gap_marked():
    assert mark(TASKS["gaps.unbroken"], "f3").squares == (Square.C3,)


@pytest.mark.parametrize(
    ("key", "choice", "text"),
    [
        ("squares.near", "c5", "That's c5: the right column, but you need row 2."),
        ("squares.near", "f2", "That's f2: the right row, but you need column c."),
        ("gaps.unbroken", "f3", "From there, my line ends in the marked gap."),
        ("passing.must-move", "b5", "From there, my line runs into the edge of the board."),
        ("chains.sandwich", "d3", "Now my marked flower sits between two of yours, but it stays mine!"),
        ("ending.full", "h8", "Then I get the last square, and I win, 39 to 25."),
    ],
)
def test_some_answers(key, choice, text):
    assert said(mark(TASKS[key], choice).sentences).startswith(text)


def test_a_missed_square_points_at_the_row_and_column_of_the_right_one():
    squares = set(map(str, mark(TASKS["squares.near"], "h8").squares))
    assert squares == {f"c{row}" for row in "12345678"} | {f"{column}2" for column in "abcdefgh"}


def test_what_does_not_exist_is_refused():
    with pytest.raises(ReversiError, match="no lesson 'chess': the lessons are trapping, directions"):
        find_task("chess", 1)
    for number in (0, 4):
        with pytest.raises(ReversiError, match=f"has tasks 1 to 3, not {number}"):
            find_task("corners", number)
    with pytest.raises(ReversiError, match="does not offer a pass"):
        mark(find_task("corners", 1), PASS)
