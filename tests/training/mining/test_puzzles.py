"""Mining puzzles."""

import json
import subprocess
import sys
from dataclasses import replace

import pytest

from lilyflip import Position, analyse, kernel, solve
from lilyflip.puzzles.collection import read_puzzles, retired_beside, shipped, write_puzzle_file
from lilyflip.training.mining import endgames, mixed_endgames
from lilyflip.training.mining.gathering import write_puzzles
from lilyflip.training.mining.grading import grade
from lilyflip.training.mining.proof import leads, only_win
from support.boards import positions_with
from support.puzzles import wrong_moves

pytestmark = [pytest.mark.slow, pytest.mark.skipif(not kernel.COMPILED, reason="mining needs the compiled kernel")]


def test_kept_puzzles_are_graded_again_and_added_to_alike_with_any_number_of_workers(tmp_path):
    one, two = tmp_path / "one.jsonl", tmp_path / "two.jsonl"
    kept = next(each for each in shipped().values() if each.difficulty > 1)
    for file in (one, two):
        write_puzzle_file(file, [replace(kept, difficulty=1)], 1)
    command = [sys.executable, "-m", "lilyflip.training", "puzzles", one, "--keep", "--count", "2", "--workers", "1"]
    subprocess.run(command, check=True)
    write_puzzles(two, 2, 1, 2, keep=True)
    assert one.read_text() == two.read_text()
    assert kept in read_puzzles(one)[1]
    assert (len(read_puzzles(one)[1]), read_puzzles(retired_beside(one))[1]) == (2, [])


def test_the_shipped_stars_are_the_graders():
    assert all(grade(puzzle) == puzzle.difficulty for puzzle in list(shipped().values())[:150])


def test_endgames_are_found_for_each_size_the_widest_win_first(tmp_path, monkeypatch):
    monkeypatch.setattr(endgames, "EMPTIES", range(7, 9))
    endgames.write_endgames(tmp_path / "endgames.json", 2, 1, 1)
    sizes = json.loads((tmp_path / "endgames.json").read_text())["boards"]
    assert list(sizes) == ["7", "8"]
    for size, boards in sizes.items():
        wider, narrower = (solve(Position.from_string(f"{board} X"), tournament=False).score for board in boards)
        assert wider >= narrower > 0
        assert {board.count("-") for board in boards} == {int(size)}


def test_a_puzzle_that_fails_its_proof_is_retired_and_stays_so(tmp_path):
    file = tmp_path / "puzzles.jsonl"
    sound, other, *_ = (
        each for each in shipped().values() if each.position.empties < 14 and each.theme == "forces-pass"
    )
    unsound = replace(other, line=(wrong_moves(other.steps[0])[0],))
    write_puzzle_file(file, [sound, unsound], 7)
    for said in ("1 of 2 puzzles hold; retired: 1", "1 of 1 puzzles hold; retired: 0"):
        command = [sys.executable, "-m", "lilyflip.training", "reprove", file, "--workers", "1"]
        assert subprocess.run(command, check=True, capture_output=True, text=True).stdout.strip() == said
        assert (read_puzzles(file), read_puzzles(retired_beside(file))) == ((7, [sound]), (7, [unsound]))


def test_the_quick_proofs_agree_with_valuing_every_move():
    verdicts = set()
    for position in positions_with(9, 40):
        best, second, *_ = analyse(position, 60, tournament=False)
        clear, sole = best.score >= max(0, second.score + 4), best.score > 0 >= second.score
        assert leads(position, best.move, None, 4) == clear
        assert not leads(position, second.move, None, 4)
        assert only_win(position) == (best.move if sole else None)
        verdicts.add((clear, sole))
    assert verdicts >= {(True, True), (True, False), (False, False)}


def test_mixed_endgames_are_derived_alike_each_time_with_their_margins(tmp_path, monkeypatch):
    monkeypatch.setattr(mixed_endgames, "EMPTIES", range(7, 9))
    for name in ("one", "two"):
        mixed_endgames.write_mixed_endgames(tmp_path / name, 1)
    assert (tmp_path / "one").read_text() == (tmp_path / "two").read_text()
    for size, rows in json.loads((tmp_path / "one").read_text())["boards"].items():
        assert len(rows) > 10
        for board, margin in map(str.split, rows):
            position = Position.from_string(f"{board} X")
            assert (position.empties, solve(position, tournament=False).score) == (int(size), int(margin))
