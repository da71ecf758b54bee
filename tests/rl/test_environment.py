"""The PettingZoo environment."""

import subprocess
import sys

import numpy as np
import pytest
from pettingzoo.test import api_test, render_test, seed_test

from lilyflip import IllegalMoveError, Position, ReversiError, Square
from lilyflip.rl import ReversiEnv
from support.games import WIPEOUT


# PettingZoo keeps its action masks in dictionaries too, and excuses its own games from these remarks by name.
@pytest.mark.filterwarnings("ignore:Observation (is not a NumPy array|space for each agent probably)")
def test_pettingzoos_own_tests_pass(capsys):
    api_test(ReversiEnv(), num_cycles=200)
    seed_test(ReversiEnv, num_cycles=100)
    render_test(ReversiEnv)
    assert "Passed API test" in capsys.readouterr().out


def test_each_agent_hears_its_reward_and_then_leaves():
    env, moves, heard = ReversiEnv(), map(Square.parse, WIPEOUT), {}
    env.reset()
    for agent in env.agent_iter():
        observation, heard[agent], terminated, _, _ = env.last()
        assert observation["action_mask"].any() != terminated
        env.step(None if terminated else next(moves))
    assert heard == {"player_0": 1, "player_1": -1}
    with pytest.raises(ReversiError, match="call reset"):
        env.step(None)


def test_an_agent_sees_its_own_discs_first_and_has_actions_only_in_its_turn():
    env = ReversiEnv(Position.start().play("f5"))
    black, white = map(env.observe, env.possible_agents)
    assert env.agent_selection == "player_1"
    assert [seen["observation"].sum((0, 1)).tolist() for seen in (black, white)] == [[4, 1], [1, 4]]
    assert black["observation"][4, 5, 0] == 1
    assert np.flatnonzero(white["action_mask"]).tolist() == [Square.F4, Square.D6, Square.F6]
    assert not black["action_mask"].any()


def test_an_illegal_action_changes_nothing():
    env = ReversiEnv(render_mode="ansi")
    with pytest.raises(IllegalMoveError, match="a1 traps nothing"):
        env.step(0)
    for action in ("d3", None, 19.0, [19]):
        with pytest.raises(IllegalMoveError, match="an action is a whole number from 0 to 64"):
            env.step(action)
    assert env.render().splitlines()[4::5] == ["4 - - - O X - - -", "X to move"]


def test_a_missing_extra_is_named():
    program = "import sys; sys.modules['gymnasium'] = None; import lilyflip.rl"
    complaint = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stderr
    assert 'lilyflip.rl needs gymnasium: pip install ".[rl]"' in complaint
