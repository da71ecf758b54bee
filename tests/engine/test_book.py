"""The opening book: its file, its growth, and who uses it."""

import subprocess
import sys

import pytest

import lilyflip as lf
from lilyflip.coach.scores.search import weigh_moves
from lilyflip.engine.book import SHIPPED, book_values, good_moves, read_book, shipped, write_book
from lilyflip.opponents.limited_moves import limited_move

TIGER = lf.parse_game("f5d6c3d3c4").position


def test_the_shipped_book_is_large_enough_and_small_enough():
    assert len(shipped()) >= 5000
    assert write_book(shipped()) == SHIPPED.read_bytes()
    assert SHIPPED.stat().st_size < 300_000


def test_a_book_of_another_version_is_refused():
    with pytest.raises(lf.ReversiError, match="version 1"):
        read_book(b"LFBK\0\2")


def test_a_move_has_the_same_value_in_every_orientation():
    turned = lf.parse_game("d3c5f6f5e6").position
    assert list(book_values(TIGER).values()) == list(book_values(turned).values())
    assert (good_moves(TIGER, 0), good_moves(turned, 0)) == ([lf.Square.F4], [lf.Square.E3])


@pytest.mark.parametrize("level", ["expert", "master"])
def test_the_top_levels_play_varied_lines_from_it_without_searching(level):
    lines, searches = set(), []
    for seed in range(20):
        game = lf.Game(None, ["f5"])
        while len(game.moves) < 7:
            game.play(lf.choose_move(game.position, level, seed, progress=searches.append))
        lines.add(game.moves)
    assert (len(lines) > 3, searches) == (True, [])


def test_it_can_be_switched_off_and_hard_never_uses_it():
    choices = [(lf.Level.EXPERT, True), (lf.Level.EXPERT, False), (lf.Level.HARD, True)]
    searched = [limited_move(TIGER, level, depth=2, book=book).analysis.nodes > 0 for level, book in choices]
    assert searched == [False, True, True]


def test_the_coach_goes_by_its_values():
    assert [(value.move, value.score) for value in weigh_moves(TIGER)] == list(book_values(TIGER).items())


@pytest.mark.slow
def test_a_run_that_was_cut_short_resumes_and_makes_the_same_book(tmp_path):
    def grow(name, workers):
        command = ["book", tmp_path / name, "--tiny", "--folder", tmp_path, "--workers", workers]
        subprocess.run([sys.executable, "-m", "lilyflip.training", *command], check=True)
        return read_book((tmp_path / name).read_bytes())

    whole = grow("whole", "2")
    [log] = tmp_path.glob("*.jsonl")
    log.write_text(log.read_text()[:-2001])
    assert grow("resumed", "1") == whole
    assert len(whole) == 300
