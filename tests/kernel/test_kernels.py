"""Every kernel against the referee, and the compiled ones against the Python one."""

import random
from functools import cache

import pytest

from lilyflip import Position, ReversiError
from lilyflip.engine.evaluation.weights import SHIPPED, Weights
from lilyflip.kernel import loading
from lilyflip.kernel.units import DISC, FULL_WIDTH, INFINITY
from lilyflip.rules.position import sides
from support import referee
from support.boards import careless_game, positions_with
from support.environment import public_data, require_compiled

EVERY = loading.available()
COMPILED = [name for name in EVERY if name != "python"]
PERFT = [1, 4, 12, 56, 244, 1396, 8200, 55092, 390216, 3005288, 24571284, 212258800]


@cache
def search_of(name):
    module = loading.load(name)[1]
    return module.Search(module.Evaluator(*Weights.read(SHIPPED).arguments()), 1 << 20)


def run(name, position, depth, tournament=True, window=(-INFINITY, INFINITY)):
    search_of(name).reset(tournament, 1)
    return search_of(name).run(*sides(position), depth, *window, FULL_WIDTH, None)


def bits(squares):
    return sum(1 << square for square in squares)


def test_a_compiled_kernel_is_in_use():
    require_compiled()
    assert "portable" in COMPILED


@pytest.mark.parametrize("name", EVERY)
def test_perft(name):
    counts = PERFT[:8] if name == "python" else PERFT
    perft = loading.load(name)[1].perft
    assert [perft(*sides(Position.start()), depth) for depth in range(len(counts))] == counts


@cache
def refereed_boards():
    """Boards from random games, and random scatterings of discs that no game would reach."""
    rng = random.Random(1)
    boards = [sides(position) for seed in range(8) for position in careless_game(seed).positions]
    sets = [[{square for square in range(64) if side >> square & 1} for side in board] for board in boards]
    for _ in range(300):
        discs = rng.choices("XO-", [rng.random(), 2 * rng.random(), 0.3], k=64)
        sets.append([{square for square, disc in enumerate(discs) if disc == side} for side in "XO"])
    return [
        (bits(own), bits(other), {sq: bits(referee.flips(own, other, sq)) for sq in set(range(64)) - own - other})
        for own, other in sets
    ]


@pytest.mark.parametrize("name", EVERY)
def test_moves_and_flips_agree_with_the_referee(name):
    kernel = loading.load(name)[1]
    for own, other, flips in refereed_boards():
        assert kernel.moves(own, other) == bits(square for square in flips if flips[square])
        assert {square: kernel.flips(own, other, square) for square in flips} == flips


@pytest.mark.parametrize("name", EVERY)
@pytest.mark.parametrize("tournament", [True, False])
def test_endgames_agree_with_plain_minimax(name, tournament):
    for position in [each for empties in (2, 3, 4, 5, 6) for each in positions_with(empties, 8)]:
        assert run(name, position, 60, tournament)[0] == referee.perfect_score(position, tournament) * DISC


@pytest.mark.parametrize("tournament", [True, False])
def test_compiled_scores_are_the_python_kernels(tournament):
    require_compiled()
    for seed in range(3):
        for ply, position in enumerate(careless_game(seed + 10 * tournament).positions[4:]):
            depth = 60 if position.empties <= 10 else ply % 5
            expected, _ = run("python", position, depth, tournament)
            for name in COMPILED:
                assert run(name, position, depth, tournament)[0] == expected
                assert run(name, position, depth, tournament, (expected, expected + 1))[0] == expected
                assert run(name, position, depth, tournament, (expected - 1, expected))[0] == expected


@pytest.mark.parametrize("name", EVERY)
def test_published_endgame_problems(name):
    lines = public_data("problems/fforum-1-19.obf").read_text().strip().splitlines()
    for line in lines[4:5] if name == "python" else lines:
        board, best = line.split(";")[:2]
        assert run(name, Position.from_string(board), 60)[0] == int(best.split(":")[1]) * DISC


def test_an_unknown_kernel_is_a_clear_error():
    with pytest.raises(ReversiError, match=r"LILYFLIP_KERNEL is 'mmx', but there is no such kernel; choose from"):
        loading.load("mmx")


def test_a_kernel_that_the_processor_cannot_run_is_a_clear_error(monkeypatch):
    if "avx2" not in COMPILED:
        pytest.skip("this computer has no AVX2 build to refuse")
    monkeypatch.setattr(loading.load("portable")[1], "processor_runs", lambda name: False)
    assert loading.load("")[0] == "portable"
    with pytest.raises(ReversiError, match="this processor cannot run it"):
        loading.load("avx2")


def test_playing_on_a_position_that_was_never_set_up_is_an_error_and_no_crash():
    with pytest.raises((TypeError, AttributeError)):
        Position.__new__(Position).play(Position.start().legal_moves()[0])
