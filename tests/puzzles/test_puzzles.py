"""The shipped puzzles: each goal singles out its answer by the rules alone, and what Hop says of a try is true."""

import re
from collections import Counter
from itertools import takewhile
from random import Random

import pytest

from lilyflip import Game, Position, ReversiError, Square, analyse, kernel, solve
from lilyflip.ideas.syllabus import IDEAS
from lilyflip.puzzles.collection import SHIPPED, format_puzzles, parse_puzzles, retired, shipped
from lilyflip.puzzles.mistakes import Mistake, find_mistakes, judge_player, reply_to_mistake
from lilyflip.puzzles.puzzle import DIFFICULTIES, puzzle_id
from lilyflip.puzzles.replies import prompt_at, reply_to
from lilyflip.puzzles.survey import marked_for, survey
from lilyflip.puzzles.themes import Theme
from lilyflip.rules import Scoring
from support.goal_checker import EDGES, exposed, margin, singles_out
from support.lesson_checker import CORNERS, discs, replies
from support.puzzles import wrong_moves
from support.releases import FIRST_RELEASE, LAST_RELEASE
from support.study_page import ENDING
from support.words import said

PUZZLES = list(shipped().values())
compiled = pytest.mark.skipif(not kernel.COMPILED, reason="the plain-Python kernel is too slow to solve so many")


def of_theme(theme, most=None):
    return [puzzle for puzzle in PUZZLES if puzzle.theme is theme][:most]


def test_there_are_three_thousand_puzzles_well_spread():
    assert len(PUZZLES) >= 3000
    assert 3 * sum(each.choices_to_make > 1 for each in PUZZLES) >= len(PUZZLES)
    themes, difficulties = Counter(each.theme for each in PUZZLES), Counter(each.difficulty for each in PUZZLES)
    assert {theme.idea for theme in Theme} >= set(IDEAS.values())
    assert min(themes[theme] for theme in Theme) >= 40
    assert min(difficulties[difficulty] for difficulty in DIFFICULTIES) >= 40


def test_no_puzzle_is_a_mirror_image_of_another_or_of_one_of_its_steps():
    puzzles = parse_puzzles(SHIPPED.read_text())
    images = [frozenset(step.position.symmetries()) for puzzle in puzzles for step in puzzle.steps.values()]
    assert len(set(images)) == len(images)
    assert len(puzzles) == len(PUZZLES)


@pytest.mark.parametrize(("release", "count"), [(FIRST_RELEASE, 1100), (LAST_RELEASE, 3337)])
def test_every_puzzle_of_a_release_is_set_or_retired(release, count):
    assert not shipped().keys() & retired().keys()
    released = set((release / "puzzle-ids.txt").read_text().split())
    assert len(released) == count
    assert released <= {*shipped(), *retired()}


def test_an_id_is_fixed_for_ever_and_shared_by_mirror_images():
    position = Game(None, ["f5", "d6", "c3"]).position
    assert {puzzle_id(image) for image in position.symmetries()} == {"fd8642d0"}
    assert puzzle_id(position.play("d3")) != puzzle_id(position)


@pytest.mark.parametrize("theme", [pytest.param(each, marks=compiled) if each.is_ending else each for each in Theme])
def test_every_goal_singles_out_its_answer(theme):
    for puzzle in of_theme(theme):
        for step in puzzle.steps.values():
            assert singles_out(step, marked_for(step.goal, step.position)), puzzle


@compiled
def test_an_ending_is_perfect_play_for_both_sides_and_wins_by_its_margin():
    for puzzle in (each for each in PUZZLES if each.theme.is_ending):
        for position in Game(puzzle.position, puzzle.line).positions:
            sign = 1 if position.turn is puzzle.position.turn else -1
            assert sign * solve(position, tournament=False).score == puzzle.margin > 0


@compiled
def test_a_late_answer_is_exactly_best_by_four_discs():
    by_merit = (each for each in PUZZLES if not each.theme.is_ending and each.theme is not Theme.WIPEOUT)
    late = [each for each in by_merit if each.position.empties <= 14][:60]
    assert late
    for step in (puzzle.steps[0] for puzzle in late):
        first, *others = analyse(step.position, 60, tournament=False)
        assert first.move is step.answer
        assert all(first.score - other.score >= 4 for other in others)


def test_a_puzzle_plays_through_and_its_hints_hold_the_answer_and_rule_a_move_out():
    for puzzle in Random(1).sample(PUZZLES, 800):
        played, prompt = (), prompt_at(puzzle)
        for place, step in puzzle.steps.items():
            hint = prompt.clue
            assert step.answer in hint.squares
            assert len(hint.squares) < len(step.position.legal_moves()) or hint.sentence.key == "puzzles.hint.only"
            answer = reply_to(puzzle, place, step.answer)
            played, prompt = played + answer.line, answer.onward
            assert answer.outcome == ("solved" if played == puzzle.line else "right")
            words = said((*answer.sentences, *(prompt[:1] if prompt else ())))
            assert len(words.split()) <= 48, words
        assert (played, prompt) == (puzzle.line, None)


@pytest.mark.parametrize("theme", Theme)
def test_a_wrong_try_is_refuted_by_its_own_line(theme):
    for puzzle in of_theme(theme, 2):
        position, _, right, _ = step = puzzle.steps[0]
        for move in wrong_moves(step)[:4]:
            answer = reply_to(puzzle, 0, move)
            numbers = [int(number) for number in re.findall(r"\b\d+\b", said(answer.sentences))]
            end = Game(position, answer.line).position
            assert (answer.outcome, answer.line[0]) == ("wrong", move)
            assert str(move) in said(answer.sentences)
            if theme is Theme.QUIET:
                assert numbers == [exposed(position, move), exposed(position, right)]
            elif theme is Theme.FEWEST_REPLIES:
                assert numbers == [len(replies(position, move)), len(replies(position, right))]
            elif theme is Theme.GUARDS_CORNER:
                assert answer.line[1] in CORNERS & set(replies(position, move))
            elif theme is Theme.FORCES_PASS:
                assert end.is_over or answer.line[1] in replies(position, move)
            elif theme is Theme.WINS_CORNER:
                assert end.turn is not position.turn or not CORNERS & set(end.legal_moves())
            elif theme is Theme.COUNTING:
                flipped, back, *score = numbers
                assert end.is_over
                assert end.count(position.turn) - end.count(position.turn.opponent) == margin(position, move)
                assert sorted(score) == sorted(end.score())
                own_moves = [each.turn for each in Game(position, answer.line).positions[:-1]].count(position.turn)
                assert position.count(position.turn) + own_moves + flipped - back == end.count(position.turn)
            elif answer.sentences[0].key == "goals.parity.even":
                assert numbers == [len(answer.squares)]
                assert len(answer.squares) % 2 == 0
            elif theme.is_ending and move is not step.waiting:
                assert str(right) not in said(answer.sentences)
                assert answer.sentences[1].key == f"fault.cost.win_to_{'loss' if margin(position, move) else 'draw'}"


def test_a_safe_row_is_counted_to_its_far_end():
    for puzzle in of_theme(Theme.SAFE_ROW):
        after, move = puzzle.position.play(puzzle.line[0]), puzzle.line[0]
        runs = [list(takewhile(discs(after, puzzle.position.turn).__contains__, edge)) for edge in EDGES]
        length = max(len(run) for run in runs if move in run)
        assert f"now {length} long" in said(survey(Theme.SAFE_ROW, puzzle.position).message(move))


@compiled
def test_playing_the_two_marked_moves_in_the_wrong_order_shows_what_becomes_of_the_other():
    cases = set()
    for puzzle in of_theme(Theme.ORDER):
        position, _, urgent, waiting = puzzle.steps[0]
        assert set(prompt_at(puzzle).marked) == {urgent, waiting} <= set(position.legal_moves())
        answer = reply_to(puzzle, 0, waiting)
        after, case = Game(position, answer.line).position, answer.sentences[0].key.split(".")[-1]
        cases.add(case)
        assert (case == "taken") == (after[urgent] is not None)
        assert case != "barred" or urgent not in after.legal_moves()
    assert cases >= {"taken", "barred"}


@pytest.mark.parametrize("name", ["48b2465c", "6387a7b8"], ids=["fault-shows-at-once", "line-reaches-the-answer"])
def test_a_wrong_try_at_an_ending_is_answered_and_never_played_on_to_the_answer(name):
    puzzle = shipped()[name]
    position, _, right, _ = step = puzzle.steps[0]
    for move in wrong_moves(step):
        answer = reply_to(puzzle, 0, move)
        game = Game(position, answer.line)
        assert bool(answer.line[1:]) or not replies(position, move)
        played = zip(game.positions, game.moves, strict=False)
        assert right not in [each for before, each in played if before.turn is position.turn]
        assert right not in answer.squares
        assert str(right) not in said(answer.sentences)


def test_the_file_is_written_as_it_is_read():
    assert any(puzzle.later for puzzle in PUZZLES)
    assert parse_puzzles(format_puzzles(PUZZLES, 1) + "\n") == PUZZLES


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "line 1"),
        ('{"version": 2}', "line 1: this is not a puzzle file of version 1"),
        ('{"version": 1}\n[1]', "line 2"),
        (f'{{"version": 1}}\n["{Position.start()}", "corner", "a1", 1, null]', "line 2: .*a1 traps nothing"),
        (f'{{"version": 1}}\n["{Position.start()}", "corner", "d3", 6, null]', "line 2: the difficulty"),
    ],
)
def test_a_bad_file_is_refused_with_its_line(text, cause):
    with pytest.raises(ReversiError, match=cause):
        parse_puzzles(text)


def test_a_mistake_comes_back_and_only_a_right_move_solves_it():
    game = Game(Position.from_string(ENDING["start"]), ENDING["moves"])
    before = game.positions[6]
    mistake = Mistake(before, Square.H8, Scoring.DISCS)
    assert mistake in find_mistakes(judge_player(game, before.turn, Scoring.DISCS), Scoring.DISCS)
    assert mistake not in find_mistakes(judge_player(game, before.turn.opponent, Scoring.DISCS), Scoring.DISCS)
    answers = {move: reply_to_mistake(mistake, move) for move in before.legal_moves()}
    assert [move for move, answer in answers.items() if answer.outcome == "solved"] == [Square.A8]
    assert not any("a8" in said(answer.sentences) for answer in answers.values() if answer.outcome == "wrong")
    assert all(len(answer.line) == 2 for answer in answers.values() if answer.outcome == "wrong")
    assert reply_to_mistake(mistake, None).line == (Square.A8,)
