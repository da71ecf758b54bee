"""Plays the second and third courses through: only the answer meets each goal, and every other move is worse."""

import pytest

from lilyflip import Game, ReversiError, analyse, kernel, solve
from lilyflip.ideas.syllabus import IDEAS
from lilyflip.lessons.course import course
from lilyflip.lessons.playing import board_at, mark_move
from lilyflip.lessons.tasks import LEARNER
from lilyflip.puzzles.collection import shipped
from lilyflip.puzzles.survey import marked_for, moral_of
from lilyflip.puzzles.themes import MORALS
from lilyflip.training.mining.proof import leads
from support.goal_checker import margin, singles_out
from support.puzzles import wrong_moves
from support.words import entries, said

LATER = {name: lesson for name, lesson in course().items() if lesson.course != "first"}
compiled = pytest.mark.skipif(not kernel.COMPILED, reason="too deep for the plain-Python kernel")


def test_there_is_a_lesson_on_every_idea_in_positions_of_its_own():
    assert {lesson.theme.idea for lesson in LATER.values()} >= set(IDEAS.values())
    tasks = [task for lesson in LATER.values() for task in lesson.tasks]
    assert len(LATER) >= 24
    assert len({task.puzzle.id for task in tasks} - set(shipped())) == len(tasks) >= 100
    for lesson in LATER.values():
        assert set(entries("lessons")[lesson.id]) == {"title", "intro", "moral"}
        assert {task.puzzle.theme.idea for task in lesson.tasks[:-1]} == {lesson.theme.idea}
        assert lesson.tasks[0].key.endswith(".intro")


def is_best_of_routs(step):
    """No score is above 64, so between two routs there is no room for a clear gap."""
    best, second = analyse(step.position, 14, tournament=False)[:2]
    return best.move == step.answer and best.score >= max(60, second.score + 2)


@compiled
@pytest.mark.parametrize("name", LATER)
def test_only_the_answer_meets_a_goal_and_it_is_the_best_move(name):
    for task in (task for task in LATER[name].tasks if task.has_goal):
        puzzle = task.puzzle
        for place, step in puzzle.steps.items():
            assert singles_out(step, marked_for(step.goal, step.position)), task.key
            if not step.goal.is_ending and step.goal != "wipeout":
                # A corner or a wedge that an earlier move has won need only be about as good as any other move.
                gap = -2 if place and step.goal in ("corner", "wedge") else 4
                depth = None if step.position.empties <= 18 else 10
                assert leads(step.position, step.answer, depth, gap) or is_best_of_routs(step), task.key
        assert puzzle.theme not in MORALS or moral_of(puzzle.theme, puzzle.position, puzzle.line)
        assert not puzzle.theme.is_ending or puzzle.margin == margin(puzzle.position, puzzle.line[0])


@pytest.mark.parametrize("name", LATER)
def test_every_move_that_misses_a_goal_is_refused_in_its_own_words(name):
    for task in (task for task in LATER[name].tasks if task.has_goal):
        for place, step in task.puzzle.steps.items():
            for move in wrong_moves(step):
                marking = mark_move(task, task.puzzle.line[:place], str(move))
                assert (marking.right, marking.onward, marking.played[0].move) == (False, None, move)
                assert str(move) in said(marking.sentences)
                assert len(said(marking.sentences).split()) <= 48


@compiled
@pytest.mark.parametrize("name", LATER)
def test_a_lesson_ends_in_a_win_or_in_a_position_to_win(name):
    lesson = LATER[name]
    task, moves = lesson.tasks[-1], ()
    board = task.board
    while board:
        if len(moves) not in task.puzzle.steps or not task.has_goal:
            for move in board.position.legal_moves():
                assert mark_move(task, moves, str(move)).right == (margin(board.position, move) > 0)
        assert board_at(task, moves) == board
        marking = mark_move(task, moves, board.solution)
        moves, board = (*moves, *(each.move for each in marking.played)), marking.onward
    end = Game(task.puzzle.position, moves).position
    assert lesson.game_to_win == (None if end.is_over else end)
    if end.is_over:
        assert end.winner is LEARNER
    else:
        score = (solve(end, tournament=False) if end.empties <= 14 else analyse(end, 10, tournament=False)[0]).score
        assert (score if end.turn is LEARNER else -score) >= 6


def test_moves_that_leave_the_solution_are_refused():
    task = LATER["walls"].tasks[-1]
    for moves in (wrong_moves(task.puzzle.steps[0])[:1], task.puzzle.line[:1], task.puzzle.line):
        with pytest.raises(ReversiError, match="start of the solution"):
            board_at(task, moves)
