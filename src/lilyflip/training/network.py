"""Fitting the network to labelled positions, with PyTorch. It trains on the rounded rows that the search will use."""

import math
from collections.abc import Callable, Iterable
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn.functional import huber_loss

from lilyflip import kernel
from lilyflip.engine.evaluation.network_shapes import ROWS, ROWS_SIZE
from lilyflip.engine.evaluation.weights import Weights
from lilyflip.kernel.units import DISC, FULLY_ON, HIDDEN, HIDDEN_LIMIT, INPUTS, LARGEST_WEIGHT, ROW_ZERO, WIDTH
from lilyflip.training.fitting import empties_of

_BATCH = 16384
_WARM_UP_STEPS = 50
# With fewer, nearly every search reaches the end of the game, so the network stays silent.
_FEWEST_EMPTIES = 5
# Decay pulls the rows of rare patterns towards saying nothing.
_DECAY = 0.1
# An error beyond this many discs is a blunder in the game or a tactic, and counts for less than its square.
_OUTLIER = 8.0
# What 1.0 is in the file's later layers, and in their inputs.
_WEIGHT_UNIT, _INPUT_UNIT = 256, 64


def fit(
    games: Iterable[NDArray[np.void]],
    start: Weights,
    rounds: int,
    rate: float,
    seed: list[int],
    advance: Callable[[], object],
) -> Weights:
    """Improve on the network of `start`, or on a random one, in some passes over the samples."""
    # One thread adds in one order, so a seed repeats.
    torch.set_num_threads(1)
    chance = np.random.default_rng(seed)
    samples = np.concatenate([part[empties_of(part) >= _FEWEST_EMPTIES] for part in games])
    model = _Model(start if start.network else start._replace(network=_random_network(chance)))
    groups = [{"params": [model.rows], "weight_decay": _DECAY}, {"params": [model.layers], "weight_decay": 0.0}]
    optimizer = torch.optim.AdamW(groups, rate, betas=(0.9, 0.99), fused=True)
    batches = math.ceil(len(samples) / _BATCH)
    steps = rounds * batches
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimizer, lambda step: min((step + 1) / min(_WARM_UP_STEPS, steps / 4), 1 - step / steps)
    )
    for _ in range(rounds):
        for chosen in np.array_split(chance.permutation(len(samples)), batches):
            # In order of stage, the rough evaluation's tables stay in the processor's cache.
            batch = samples.take(chosen)
            batch = batch.take(empties_of(batch).astype(np.uint8).argsort(kind="stable"))
            optimizer.zero_grad(set_to_none=False)
            huber_loss(model(batch), torch.from_numpy(batch["score"].copy()), delta=_OUTLIER).backward()
            optimizer.step()
            schedule.step()
            model.keep_in_range()
        advance()
    return start._replace(network=model.rounded())


def typical_error(samples: NDArray[np.void], weights: Weights) -> float:
    """The root mean square error, in discs. Weights with no network count as having a silent one."""
    model = _Model(weights if weights.network else weights._replace(network=_random_network(np.random.default_rng(0))))
    with torch.no_grad():
        parts = np.array_split(samples, math.ceil(len(samples) / _BATCH))
        errors = np.concatenate([model(part).numpy() - part["score"] for part in parts])
    return float(np.sqrt(np.mean(errors**2)))


def _random_network(chance: np.random.Generator) -> bytes:
    """One that corrects nothing yet, because its output weights are zero."""
    rows = np.full((ROWS, WIDTH), ROW_ZERO, np.uint8)
    rows[:65] += chance.integers(1, 6, WIDTH, np.uint8)
    layers = np.zeros((INPUTS + 65 + 65, HIDDEN), "<i2")
    layers[:INPUTS] = chance.normal(0, _WEIGHT_UNIT / 12, (INPUTS, HIDDEN))
    return rows.tobytes() + layers.tobytes()


class _Model(torch.nn.Module):
    """The network in floating point, where a full activation is 1."""

    def __init__(self, weights: Weights) -> None:
        super().__init__()
        evaluator: Any = kernel.Evaluator(*weights.arguments())
        self._first_layer = evaluator.first_layer(_BATCH)
        rows = np.frombuffer(weights.network[:ROWS_SIZE], np.uint8).reshape(ROWS, WIDTH).astype(np.float32)
        layers = np.frombuffer(weights.network[ROWS_SIZE:], "<i2").reshape(-1, HIDDEN).astype(np.float32)
        self.rows = torch.nn.Parameter(torch.from_numpy((rows - ROW_ZERO) / FULLY_ON))
        self.layers = torch.nn.Parameter(torch.from_numpy(layers / _WEIGHT_UNIT))
        # NumPy asks for huge pages, which makes the scattered additions much quicker.
        self.rows.grad = torch.from_numpy(np.zeros_like(rows))
        self._scratch = torch.from_numpy(np.zeros_like(rows))

    def forward(self, samples: NDArray[np.void]) -> Tensor:
        """The scores, in discs. The core runs the first layer, in both directions."""
        given = torch.empty(len(samples), INPUTS)
        self._first_layer.forward(self._rounded_rows(), samples["board"].copy(), given.numpy())
        given.requires_grad_().register_hook(lambda slope: self._first_layer.backward(slope * FULLY_ON, self.rows.grad))
        weights, biases, outputs = self.layers.split([INPUTS, 65, 65])
        empties = torch.from_numpy(empties_of(samples))
        hidden = (given @ (weights / _INPUT_UNIT) + biases.index_select(0, empties)).clamp(
            0, HIDDEN_LIMIT / _WEIGHT_UNIT
        )
        correction: Tensor = 8 * (hidden * outputs.index_select(0, empties)).sum(1)
        return given[:, WIDTH].detach() / DISC + correction

    @torch.no_grad()
    def keep_in_range(self) -> None:
        self.rows.clamp_(-ROW_ZERO / FULLY_ON, ROW_ZERO / FULLY_ON)
        self.layers.clamp_(-LARGEST_WEIGHT / _WEIGHT_UNIT, LARGEST_WEIGHT / _WEIGHT_UNIT)

    def rounded(self) -> bytes:
        layers: NDArray[np.int16] = np.rint(self.layers.detach().numpy() * _WEIGHT_UNIT).astype("<i2")
        return self._rounded_rows().tobytes() + layers.tobytes()

    def _rounded_rows(self) -> NDArray[np.uint8]:
        torch.add(torch.tensor(ROW_ZERO + 0.5), self.rows.detach(), alpha=FULLY_ON, out=self._scratch)
        return self._scratch.numpy().astype(np.uint8)
