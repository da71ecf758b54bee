"""One game as a PettingZoo environment, in which the agents act in turn."""

from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from lilyflip.errors import IllegalMoveError, ReversiError
from lilyflip.rl.batch import PASS, Batch, State
from lilyflip.rules import Position
from lilyflip.rules.ascii_board import ascii_board
from lilyflip.rules.square import LETTERS

Observation = dict[str, NDArray[np.int8]]


class ReversiEnv(AECEnv[str, Any, Any]):
    """`player_0` is Black and `player_1` is White. The actions, planes and rewards are those of a `Batch`."""

    metadata: ClassVar[dict[str, Any]] = {  # type: ignore[misc]
        "name": "lilyflip_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    def __init__(self, start: Position | None = None, *, render_mode: str | None = None) -> None:
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise ReversiError(f"render_mode must be 'ansi', 'human' or None, not {render_mode!r}")
        self.render_mode = render_mode
        self.possible_agents = ["player_0", "player_1"]
        self.action_spaces = {agent: spaces.Discrete(PASS + 1) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, (8, 8, 2), np.int8), action_mask=spaces.Box(0, 1, (PASS + 1,), np.int8)
            )
            for agent in self.possible_agents
        }
        self._batch = Batch(1, start, auto_reset=False)
        self._begin()

    @property
    def position(self) -> Position:
        """The position, for a search or a drawing."""
        return self._batch.position(0)

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Start again. The game has no chance in it, so the seed changes nothing."""
        self._begin()
        self._show()

    def step(self, action: int | None) -> None:
        """Act for the selected agent. An illegal action raises an error and changes nothing."""
        if not self.agents:
            raise ReversiError("the game is over: call reset")
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
            return
        if (chosen := np.asarray([action])).shape != (1,) or chosen.dtype.kind not in "iu":
            raise IllegalMoveError(f"an action is a whole number from 0 to {PASS}, not {action!r}")
        self._enter(self._batch.step(chosen))
        self._show()

    def observe(self, agent: str) -> Observation:
        """The agent's own discs come first. Only the agent to move has legal actions."""
        moving = self.possible_agents.index(agent) == self._state.current_player[0]
        planes = self._state.observation[0]
        mask = self._state.legal_action_mask[0] & (moving and not self._state.terminated[0])
        return {
            "observation": (planes if moving else planes[..., ::-1]).astype(np.int8),
            "action_mask": mask.astype(np.int8),
        }

    def render(self) -> str | None:
        """The board as text: returned in the mode `ansi`, and printed in the mode `human`."""
        if self.render_mode is None:
            return None
        position = self.position
        state = "Game over" if position.is_over else f"{LETTERS[position.turn]} to move"
        text = f"{ascii_board(position)}\n{state}"
        if self.render_mode == "ansi":
            return text
        print(text)
        return None

    def close(self) -> None:
        """There is nothing to release."""

    def _begin(self) -> None:
        self.agents = list(self.possible_agents)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self._enter(self._batch.reset())

    def _enter(self, state: State) -> None:
        self._state = state
        self.agent_selection = self.possible_agents[state.current_player[0]]
        self.terminations = dict.fromkeys(self.agents, bool(state.terminated[0]))
        self.rewards = dict(zip(self.agents, state.rewards[0].tolist(), strict=True))
        # Only the last step pays, so there is never an earlier reward to add.
        self._cumulative_rewards = dict(self.rewards)

    def _show(self) -> None:
        if self.render_mode == "human":
            self.render()
