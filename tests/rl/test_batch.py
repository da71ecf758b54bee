"""The batch of games against `Position`, on every kernel."""

import copy
import pickle
import random

import numpy as np
import pytest

from lilyflip import Color, IllegalMoveError, Position, ReversiError, Square, kernel
from lilyflip.kernel import loading
from lilyflip.rl import PASS, Batch, encode
from support.boards import sketch
from support.games import DRAW

WHITE_WILL_PASS = sketch("X O -\n- - -\nX O -")
REWARDS = {Color.BLACK: [1, -1], Color.WHITE: [-1, 1], None: [0, 0]}


@pytest.fixture(autouse=True, params=loading.available())
def every_kernel(request, monkeypatch):
    for name in ("step_games", "describe_games"):
        monkeypatch.setattr(kernel, name, getattr(loading.load(request.param)[1], name))


def legal(state, index=0):
    return np.flatnonzero(state.legal_action_mask[index]).tolist()


def test_random_games_follow_the_rules_and_start_again():
    chance, batch = random.Random(1), Batch(12)
    state, positions, winners, passes = batch.reset(), [Position.start()] * 12, set(), 0
    for _ in range(130):
        actions = [chance.choice(legal(state, index)) for index in range(12)]
        state = batch.step(actions)
        passes += actions.count(PASS)
        for index, (before, action) in enumerate(zip(positions, actions, strict=True)):
            after = before.passed() if action == PASS else before.play(action, auto_pass=False)
            assert (state.terminated[index], state.rewards[index].tolist()) == (after.is_over, REWARDS[after.winner])
            winners.add(after.winner)
            now = positions[index] = Position.start() if after.is_over else after
            assert batch.position(index) == now
            assert legal(state, index) == (list(now.legal_moves()) or [PASS])
            assert state.current_player[index] == (now.turn is Color.WHITE)
            planes = [sum(1 << int(at) for at in np.flatnonzero(plane)) for plane in state.observation[index].T.mT]
            assert planes == [now.bitboard(now.turn), now.bitboard(now.turn.opponent)]
    assert passes
    assert winners >= set(Color)


def test_the_arrays_have_the_documented_shapes_and_are_the_callers_to_keep():
    batch = Batch(3)
    first = batch.reset()
    kept = copy.deepcopy(first)
    for state in (first, batch.step(np.full(6, Square.D3, np.uint8)[::2])):
        assert [array.shape for array in state] == [(3, 8, 8, 2), (3, 65), (3,), (3, 2), (3,)]
        assert [array.dtype for array in state] == [bool, bool, np.int8, np.float32, bool]
    assert all(map(np.array_equal, first, kept))


def test_a_draw_ends_the_game_with_no_reward():
    batch = Batch(1)
    state = batch.reset()
    for move in DRAW:
        if legal(state) == [PASS]:
            batch.step([PASS])
        state = batch.step([Square.parse(move)])
    assert (state.terminated.tolist(), state.rewards.tolist()) == ([True], [[0, 0]])


def test_without_auto_reset_a_finished_game_stays_and_pays_once():
    batch = Batch(1, WHITE_WILL_PASS, auto_reset=False)
    states = [batch.step([action]) for action in (Square.C1, PASS, Square.C3, PASS, -7)]
    assert [state.rewards[0, 0] for state in states] == [0, 0, 1, 0, 0]
    assert [state.terminated[0] for state in states] == [False, False, True, True, True]
    assert (legal(states[-1]), batch.position(0)) == ([PASS], WHITE_WILL_PASS.play("c1").play("c3"))
    assert legal(batch.reset()) == [Square.C1, Square.C3]


@pytest.mark.parametrize(
    ("action", "cause"),
    [
        (Square.H8, "h8 traps nothing"),
        (Square.D4, "d4 is already taken"),
        (PASS, "Black has a move"),
        (Square.D3 + 64, "83 is not an action"),
        (Square.D3 - 64, "-45 is not an action"),
    ],
)
def test_an_illegal_action_names_its_game_and_changes_none(action, cause):
    batch = Batch(2)
    with pytest.raises(IllegalMoveError, match=f"game 1: {cause}"):
        batch.step([Square.D3, action])
    assert batch.position(0) == Position.start()


def test_a_player_with_no_move_must_pass():
    batch = Batch(1, WHITE_WILL_PASS.play("c1", auto_pass=False))
    with pytest.raises(IllegalMoveError, match="White has no move and must pass"):
        batch.step([Square.C3])


@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy, lambda batch: pickle.loads(pickle.dumps(batch))])
def test_a_copy_plays_on_by_itself(duplicate):
    batch = Batch(1)
    batch.step([Square.D3])
    assert duplicate(batch).step([Square.C3]).current_player[0] == 0
    assert batch.position(np.int64(0)) == Position.start().play("d3")


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: Batch(0), "size must be"),
        (lambda: Batch(1, "f5"), "expected a Position"),
        (lambda: Batch(1, Position.empty()), "full centre"),
        (lambda: Batch(1, sketch("X X")), "finished position"),
        (lambda: Batch(2).position(2), "from 0 to 1"),
        (lambda: Batch(2).step([19]), r"shape \(2,\)"),
        (lambda: Batch(2).step([19.0, 19.0]), "whole numbers"),
        (lambda: Batch(2).step([19, [19]]), "whole numbers"),
    ],
)
def test_bad_input_names_the_fault(call, cause):
    with pytest.raises(ReversiError, match=cause):
        call()


def test_positions_are_encoded_as_a_batch_gives_them():
    batch, chance = Batch(4, auto_reset=False), random.Random(2)
    state = batch.reset()
    for _ in range(70):
        encoded = encode(batch.position(index) for index in range(4))
        for name, ours, theirs in zip(state._fields, encoded, state, strict=True):
            assert (ours.dtype, ours.shape) == (theirs.dtype, theirs.shape)
            assert not ours.any() if name == "rewards" else (ours == theirs).all()
        state = batch.step([chance.choice(legal(state, index)) for index in range(4)])
    assert encoded.terminated.all()


def test_a_pass_a_placing_and_nothing_can_be_encoded():
    state = encode([sketch("O X"), Position.empty().play("d4")])
    assert (legal(state, 0), legal(state, 1)) == ([PASS], [Square.E4, Square.D5, Square.E5])
    assert (state.current_player.tolist(), state.terminated.tolist()) == ([0, 1], [False, False])
    assert encode([]).observation.shape == (0, 8, 8, 2)


@pytest.mark.parametrize("given", [Position.start(), "f5", None, ["f5"]], ids=str)
def test_only_positions_can_be_encoded(given):
    with pytest.raises(ReversiError, match=r"(?i)position"):
        encode(given)
