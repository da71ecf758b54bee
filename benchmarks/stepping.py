"""Batched steps of random games, beside pgx on the CPU (`pip install pgx`).

Both give observations, legal-action masks, rewards and endings, and restart finished games. Each replays random legal
actions that were drawn beforehand, so that choosing them is not timed.
"""

import argparse
from collections.abc import Callable

import jax
import numpy as np
import pgx
from numpy.typing import ArrayLike, NDArray
from pgx.experimental import auto_reset

from lilyflip.rl import Batch
from side_by_side import race

STEPS = 130
# Our script is replayed this often, so that every contender's turn takes about as long.
REPLAYS = 30


def random_actions(masks: ArrayLike, chance: np.random.Generator) -> NDArray[np.int32]:
    legal = np.asarray(masks)
    return np.asarray(np.argmax(legal * (1 + chance.random(legal.shape, np.float32)), axis=1), np.int32)


def ours(size: int) -> Callable[[], int]:
    batch, chance = Batch(size), np.random.default_rng(1)
    state, script = batch.reset(), []
    for _ in range(STEPS):
        script.append(random_actions(state.legal_action_mask, chance))
        state = batch.step(script[-1])

    def run() -> int:
        # As in a learner's loop, one state is still held while the next is made.
        for _ in range(REPLAYS):
            state = batch.reset()
            for actions in script:
                state = batch.step(actions)
        return len(state.terminated) * STEPS * REPLAYS

    return run


def theirs(size: int) -> dict[str, Callable[[], int]]:
    """Step by step from Python, and with the whole loop compiled."""
    env, chance = pgx.make("othello"), np.random.default_rng(1)
    keys = jax.random.split(jax.random.PRNGKey(1), size)
    start, step = jax.jit(jax.vmap(env.init))(keys), jax.jit(jax.vmap(auto_reset(env.step, env.init)))
    state, script = start, []
    for _ in range(STEPS):
        script.append(jax.numpy.asarray(random_actions(state.legal_action_mask, chance)))
        state = step(state, script[-1], keys)
    stacked = jax.numpy.stack(script)
    scan = jax.jit(lambda state, all: jax.lax.scan(lambda state, one: (step(state, one, keys), None), state, all))

    def by_step() -> int:
        state = start
        for actions in script:
            state = step(state, actions, keys)
        jax.block_until_ready(state)
        return size * STEPS

    def by_scan() -> int:
        jax.block_until_ready(scan(start, stacked))
        return size * STEPS

    return {"pgx": by_step, "pgx in one lax.scan": by_scan}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sizes", type=int, nargs="+", default=[256, 1024, 4096])
    parser.add_argument("--rounds", type=int, default=7)
    arguments = parser.parse_args()
    jax.config.update("jax_platforms", "cpu")
    for size in arguments.sizes:
        print(f"{size} games at once:")
        race(theirs(size) | {"Lilyflip": ours(size)}, "pgx", arguments.rounds, "steps")


if __name__ == "__main__":
    main()
