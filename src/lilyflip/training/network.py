"""Fitting the network to labelled positions, with PyTorch. It trains on the rounded rows that the search will use."""

import math
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn.functional import huber_loss

from lilyflip import kernel
from lilyflip.engine.evaluation.calibration import UNCALIBRATED
from lilyflip.engine.evaluation.network_shapes import ROWS
from lilyflip.engine.evaluation.weights import Weights
from lilyflip.kernel.units import (
    DISC,
    FULLY_ON,
    HIDDEN,
    HIDDEN_LIMIT,
    INPUTS,
    LARGEST_WEIGHT,
    LINES,
    ROW_ZERO,
    WIDTH,
)
from lilyflip.training.gpu import library
from lilyflip.training.gpu.evaluator import GpuEvaluator

FEWEST_EMPTIES = 5
"""With fewer, nearly every search reaches the end of the game, so the network stays silent."""

# Numbers of empties share their hidden weights in bands of eight, odd and even apart.
_HEADS = [min(max(empties - FEWEST_EMPTIES, 0) // 8, 5) * 2 + empties % 2 for empties in range(65)]
_WARM_UP_STEPS = 200
# For the last steps the rows stay as they are, so that the later layers can settle on their rounding.
_SETTLING_SHARE = 0.02
# Samples are drawn for this many steps at once.
_STEPS_A_DRAW = 64
# An error beyond this many discs is a blunder in the game or a tactic, and counts for less than its square.
_OUTLIER = 8.0
# A position counts half if its rough score is this many discs.
_LOPSIDED = 32.0
# What 1.0 is in the file's later layers, and in their inputs.
_WEIGHT_UNIT, _INPUT_UNIT = 256, 64


@dataclass(frozen=True)
class Learning:
    """How a network is fitted."""

    steps: int
    rate: float
    batch: int = 65536
    decay: float = 0.03
    """It pulls the rows of rare patterns towards saying nothing, which also keeps the file small."""
    damping: float = 2e-5
    """Adam's epsilon. It keeps a row that few samples use from taking full steps."""


class Samples:
    """Labelled positions, kept where the fit runs: on the GPU if there is one."""

    def __init__(self) -> None:
        self.device = "cuda" if library.available() else "cpu"
        self._parts: list[tuple[Tensor, Tensor]] = []

    def __len__(self) -> int:
        return sum(len(scores) for _, scores in self._parts)

    def add(self, samples: NDArray[np.void]) -> None:
        words = torch.from_numpy(samples.view(np.int32).reshape(len(samples), -1)).to(self.device)
        self._parts.append((words[:, :4].contiguous().view(torch.int64), words[:, 4].contiguous().view(torch.float32)))

    def batches(self, size: int) -> Iterator[tuple[Tensor, Tensor]]:
        """Boards and their scores, drawn at random without end."""
        share = size * _STEPS_A_DRAW / len(self)
        while True:
            drawn = []
            for boards, scores in self._parts:
                chosen = torch.randint(len(scores), (math.ceil(len(scores) * share),), device=self.device)
                drawn.append((boards[chosen], scores[chosen]))
            boards, scores = map(torch.cat, zip(*drawn, strict=True))
            order = torch.randperm(len(scores), device=self.device)[: size * _STEPS_A_DRAW]
            yield from zip(boards[order].split(size), scores[order].split(size), strict=True)

    def in_turn(self, size: int) -> Iterator[tuple[Tensor, Tensor]]:
        for boards, scores in self._parts:
            yield from zip(boards.split(size), scores.split(size), strict=True)


def fit(
    samples: Samples, start: Weights, learning: Learning, seed: list[int], advance: Callable[[], object]
) -> Weights:
    """Improve on the network of `start`, or on a random one."""
    # One thread adds in one order, so a seed repeats. A GPU does not.
    torch.set_num_threads(1)
    chance = np.random.default_rng(seed)
    torch.manual_seed(int(chance.integers(1 << 32)))
    model = _Model(with_every_unit(start, chance), learning.batch, samples.device)
    groups: Iterable[dict[str, Any]] = (
        {"params": [model.rows], "weight_decay": learning.decay, "eps": learning.damping},
        {"params": [model.hidden, model.ends], "weight_decay": 0.0, "lr": learning.rate / 3},
    )
    optimizer = torch.optim.AdamW(groups, learning.rate, betas=(0.9, 0.99), fused=True)

    def pace(steps: float) -> Callable[[int], float]:
        return lambda step: max(0, min((step + 1) / min(_WARM_UP_STEPS, steps / 4), 1 - step / steps))

    paces = [pace(learning.steps * (1 - _SETTLING_SHARE)), pace(learning.steps)]
    schedule = torch.optim.lr_scheduler.LambdaLR(optimizer, paces)
    for _, (boards, scores) in zip(range(learning.steps), samples.batches(learning.batch), strict=False):
        optimizer.zero_grad(set_to_none=False)
        rough, correction = model(boards)
        losses = huber_loss(correction, scores - rough, reduction="none", delta=_OUTLIER)
        (losses / (1 + (rough / _LOPSIDED) ** 2)).mean().backward()
        optimizer.step()
        schedule.step()
        model.keep_in_range()
        advance()
    rows, layers = model.rounded()
    return start._replace(rows=rows, layers=layers, calibration=UNCALIBRATED)


def typical_error(samples: Samples, weights: Weights) -> float:
    """The root mean square error, in discs. Weights with no network count as having a silent one."""
    model = _Model(with_every_unit(weights, np.random.default_rng(0)), Learning.batch, samples.device)
    with torch.no_grad():
        squares = sum(((sum(model(boards)) - scores) ** 2).sum() for boards, scores in samples.in_turn(Learning.batch))
    return math.sqrt(squares / len(samples))


def with_every_unit(weights: Weights, chance: np.random.Generator) -> Weights:
    """Gives random inputs to the units that have none, so that they can learn. They change no score yet."""
    rows = np.frombuffer(weights.rows or bytes([ROW_ZERO]) * ROWS * WIDTH, np.uint8).reshape(ROWS, WIDTH).copy()
    layers = np.frombuffer(weights.layers or bytes(65 * LINES * HIDDEN * 2), "<i2").reshape(65, LINES, HIDDEN).copy()
    idle, idle_hidden = (rows == ROW_ZERO).all(0), ~layers.any((0, 1))
    rows[:65, idle] += chance.integers(1, 6, idle.sum(), np.uint8)
    rows[65:, idle] += chance.integers(3, size=(ROWS - 65, idle.sum()), dtype=np.uint8) - 1
    layers[:, :INPUTS, idle_hidden] = chance.normal(0, _WEIGHT_UNIT / 16, (INPUTS, idle_hidden.sum()))
    return weights._replace(rows=rows.tobytes(), layers=layers.tobytes())


class _Model(torch.nn.Module):
    """The network in floating point, where a full activation is 1."""

    def __init__(self, weights: Weights, batch: int, device: str) -> None:
        super().__init__()
        core: Any = kernel.Evaluator(*weights.arguments())
        self._first_layer: Any = GpuEvaluator(weights) if device == "cuda" else core.first_layer(batch)
        rows = np.frombuffer(weights.rows, np.uint8).reshape(ROWS, WIDTH).astype(np.float32)
        layers = np.frombuffer(weights.layers, "<i2").reshape(65, LINES, HIDDEN).astype(np.float32) / _WEIGHT_UNIT
        hidden = layers[[_HEADS.index(head, FEWEST_EMPTIES) for head in range(max(_HEADS) + 1)], :INPUTS].swapaxes(0, 1)
        self.rows, self.hidden, self.ends = (
            torch.nn.Parameter(torch.from_numpy(part.copy()).to(device))
            for part in ((rows - ROW_ZERO) / FULLY_ON, hidden, layers[:, INPUTS:])
        )
        # NumPy asks for huge pages, which makes the scattered additions much quicker.
        self.rows.grad = torch.from_numpy(np.zeros_like(rows)).to(device)
        self._heads = torch.tensor(_HEADS, device=device)
        self._bit_counts = torch.tensor([byte.bit_count() for byte in range(256)], device=device)

    def forward(self, boards: Tensor) -> tuple[Tensor, Tensor]:
        """The rough scores and their corrections, in discs. The core or the GPU's own code runs the first layer."""
        given = self.rows.new_empty(len(boards), INPUTS)
        self._first_layer.forward(self._rounded_rows(), boards if boards.is_cuda else boards.view(torch.uint64), given)
        rough = given[:, WIDTH] / DISC
        given.requires_grad_().register_hook(lambda slope: self._first_layer.backward(slope * FULLY_ON, self.rows.grad))
        empties = 64 - self._bit_counts[boards.view(torch.uint8).int()].sum(1)
        every_head = (given @ (self.hidden.flatten(1) / _INPUT_UNIT)).view(len(boards), -1, HIDDEN)
        sums = every_head.gather(1, self._heads[empties].view(-1, 1, 1).expand(-1, 1, HIDDEN)).squeeze(1)
        biases, outputs = self.ends.index_select(0, empties).unbind(1)
        return rough, 8 * ((sums + biases).clamp(0, HIDDEN_LIMIT / _WEIGHT_UNIT) * outputs).sum(1)

    @torch.no_grad()
    def keep_in_range(self) -> None:
        self.rows.clamp_(-ROW_ZERO / FULLY_ON, ROW_ZERO / FULLY_ON)
        for layer in (self.hidden, self.ends):
            layer.clamp_(-LARGEST_WEIGHT / _WEIGHT_UNIT, LARGEST_WEIGHT / _WEIGHT_UNIT)

    @torch.no_grad()
    def rounded(self) -> tuple[bytes, bytes]:
        layers = torch.cat([self.hidden.transpose(0, 1)[self._heads], self.ends], 1)
        layers[:FEWEST_EMPTIES] = 0
        whole = (layers * _WEIGHT_UNIT).round().cpu().numpy().astype("<i2")
        return self._rounded_rows().cpu().numpy().tobytes(), whole.tobytes()

    def _rounded_rows(self) -> Tensor:
        return (self.rows.detach() * FULLY_ON).add_(ROW_ZERO + 0.5).to(torch.uint8)
