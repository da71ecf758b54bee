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
from lilyflip.training.fitting import empties_of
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
# A batch is this many runs of boards with equally many empties, so that each run meets one set of hidden weights.
_RUNS = 128
# Searches seldom stop this near the end, so such positions are drawn half as often.
_NEAR_THE_END = 10
# An error beyond this many discs is a blunder in the game or a tactic, and counts for less than its square.
_OUTLIER = 8.0
# A position counts half if its rough score is this many discs.
_LOPSIDED = 20.0
# What 1.0 is in the file's later layers, and in their inputs.
_WEIGHT_UNIT, _INPUT_UNIT = 256, 64
# The lines of a number of empties that hold hidden weights. Its biases and outputs follow.
_HIDDEN_LINES = INPUTS + HIDDEN


_Runs = tuple[Tensor, Tensor, Tensor]
"""Runs of boards, the number of empties in each run, and the boards' scores."""


@dataclass(frozen=True)
class Learning:
    """How a network is fitted."""

    steps: int
    rate: float
    """For the rows."""
    later_rate: float
    decay: float
    """It pulls the rows of rare patterns towards saying nothing, which also keeps the file small."""
    batch: int = 65536
    damping: float = 2e-5
    """Adam's epsilon. It keeps a row that few samples use from taking full steps."""


class Samples:
    """Labelled positions, kept where the fit runs: on the GPU if there is one."""

    def __init__(self) -> None:
        self.device = "cuda" if library.available() else "cpu"
        self._boards = torch.empty(0, 2, dtype=torch.int64, device=self.device)
        self._scores = torch.empty(0, device=self.device)
        self._empties = torch.empty(0, dtype=torch.uint8, device=self.device)

    def __len__(self) -> int:
        return len(self._scores)

    def add(self, samples: NDArray[np.void]) -> None:
        boards, scores = samples["board"].copy().view(np.int64), samples["score"].copy()
        empties = empties_of(samples).astype(np.uint8)
        self._boards, self._scores, self._empties = (
            torch.cat([kept, torch.from_numpy(more).to(self.device)])
            for kept, more in ((self._boards, boards), (self._scores, scores), (self._empties, empties))
        )

    def batches(self, size: int) -> Iterator[_Runs]:
        """Drawn at random without end. Every batch has the same share of each number of empties, near enough."""
        order, counts = self._by_empties()
        shares = counts.double()
        shares[: _NEAR_THE_END + 1] /= 2
        firsts, bounds = counts.cumsum(0) - counts, shares.cumsum(0) / shares.sum()
        runs = torch.arange(_RUNS, device=self.device)
        while True:
            points = (runs + torch.rand(_STEPS_A_DRAW, 1, device=self.device).double()) / _RUNS
            empties = torch.searchsorted(bounds, points, right=True)
            chosen = torch.randint(1 << 40, (_STEPS_A_DRAW, _RUNS, size // _RUNS), device=self.device)
            chosen = order[firsts[empties, None] + chosen % counts[empties, None]]
            yield from zip(self._boards[chosen], empties, self._scores[chosen], strict=True)

    def in_turn(self, size: int) -> Iterator[_Runs]:
        order, counts = self._by_empties()
        for empties, places in enumerate(order.split(counts.tolist())):
            for run in places.split(size) if len(places) else ():
                yield self._boards[run][None], run.new_tensor([empties]), self._scores[run][None]

    def _by_empties(self) -> tuple[Tensor, Tensor]:
        """The samples' order, and how many have each number of empties."""
        return self._empties.argsort(stable=True), torch.bincount(self._empties, minlength=65)


def fit(
    samples: Samples, start: Weights, learning: Learning, seed: list[int], advance: Callable[[], object]
) -> Weights:
    """Improve on the network of `start`, or on a random one."""
    # One thread adds in one order, so a seed repeats. A GPU does not.
    torch.set_num_threads(1)
    chance = np.random.default_rng(seed)
    torch.manual_seed(int(chance.integers(1 << 32)))
    model = _Model(with_network(start, chance), learning.batch, samples.device)
    groups: Iterable[dict[str, Any]] = (
        {"params": [model.rows], "weight_decay": learning.decay, "eps": learning.damping},
        {"params": [model.hidden, model.ends, model.shared], "weight_decay": 0.01, "lr": learning.later_rate},
    )
    optimizer = torch.optim.AdamW(groups, learning.rate, betas=(0.9, 0.99), fused=True)

    def pace(steps: float) -> Callable[[int], float]:
        return lambda step: max(0, min((step + 1) / min(_WARM_UP_STEPS, steps / 4), 1 - step / steps))

    paces = [pace(learning.steps * (1 - _SETTLING_SHARE)), pace(learning.steps)]
    schedule = torch.optim.lr_scheduler.LambdaLR(optimizer, paces)
    for _, (boards, empties, scores) in zip(range(learning.steps), samples.batches(learning.batch), strict=False):
        optimizer.zero_grad(set_to_none=False)
        rough, correction = model(boards, empties)
        losses = huber_loss(correction, scores - rough, reduction="none", delta=_OUTLIER)
        (losses / (1 + (rough / _LOPSIDED) ** 2)).mean().backward()
        optimizer.step()
        schedule.step()
        model.keep_in_range()
        advance()
    return Weights(start.stages, start.probes, start.tables, *model.rounded())


def typical_error(samples: Samples, weights: Weights) -> float:
    """The root mean square error, in discs. Weights with no network count as having a silent one."""
    model = _Model(with_network(weights, np.random.default_rng(0)), Learning.batch, samples.device)
    with torch.no_grad():
        runs = samples.in_turn(Learning.batch)
        squares = sum(((sum(model(boards, empties)) - scores) ** 2).sum() for boards, empties, scores in runs)
    return math.sqrt(squares / len(samples))


def with_network(weights: Weights, chance: np.random.Generator) -> Weights:
    """Weights that have no network get a random one. It changes no score yet."""
    if weights.rows:
        return weights
    rows = chance.normal(ROW_ZERO, 0.6, (ROWS, WIDTH))
    rows[:65] += 3
    layers = np.zeros((65, LINES, HIDDEN), "<i2")
    layers[:, :INPUTS] = chance.normal(0, _WEIGHT_UNIT / 16, (INPUTS, HIDDEN))
    layers[:, INPUTS:_HIDDEN_LINES] = chance.normal(0, _WEIGHT_UNIT / math.sqrt(HIDDEN), (HIDDEN, HIDDEN))
    return weights._replace(rows=np.rint(rows).astype(np.uint8).tobytes(), layers=layers.tobytes())


class _Model(torch.nn.Module):
    """The network in floating point, where a full activation is 1.

    Each later weight has a part that all numbers of empties share, so that what one stage learns helps the others.
    """

    def __init__(self, weights: Weights, batch: int, device: str) -> None:
        super().__init__()
        core: Any = kernel.Evaluator(*weights.arguments())
        self._first_layer: Any = GpuEvaluator(weights) if device == "cuda" else core.first_layer(batch)
        rows = np.frombuffer(weights.rows, np.uint8).reshape(ROWS, WIDTH).astype(np.float32)
        layers = np.frombuffer(weights.layers, "<i2").reshape(65, LINES, HIDDEN).astype(np.float32) / _WEIGHT_UNIT
        shared = layers[FEWEST_EMPTIES:].mean(0)
        layers -= shared
        hidden = layers[[_HEADS.index(head, FEWEST_EMPTIES) for head in range(max(_HEADS) + 1)], :_HIDDEN_LINES]
        self.rows, self.hidden, self.ends, self.shared = (
            torch.nn.Parameter(torch.from_numpy(part.copy()).to(device))
            for part in ((rows - ROW_ZERO) / FULLY_ON, hidden, layers[:, _HIDDEN_LINES:], shared)
        )
        # NumPy asks for huge pages, which makes the scattered additions much quicker.
        self.rows.grad = torch.from_numpy(np.zeros_like(rows)).to(device)
        self._heads = torch.tensor(_HEADS, device=device)

    def forward(self, runs: Tensor, empties: Tensor) -> tuple[Tensor, Tensor]:
        """The rough scores and their corrections, in discs. The core or the GPU's own code runs the first layer."""
        boards = runs.flatten(0, 1)
        given = self.rows.new_empty(len(boards), INPUTS)
        self._first_layer.forward(self._rounded_rows(), boards if boards.is_cuda else boards.view(torch.uint64), given)
        rough = given[:, WIDTH].view(len(runs), -1) / DISC
        given.requires_grad_().register_hook(lambda slope: self._first_layer.backward(slope * FULLY_ON, self.rows.grad))

        first, second, *ends = self._layers(empties).split([INPUTS, HIDDEN, 1, 1, 1, 1], 1)
        units, correction = given.view(len(runs), -1, INPUTS), torch.zeros_like(rough)
        for weights, biases, outputs in ((first / _INPUT_UNIT, *ends[:2]), (second, *ends[2:])):
            units = torch.baddbmm(biases, units, weights).clamp(0, HIDDEN_LIMIT / _WEIGHT_UNIT)
            correction = correction + 8 * (units * outputs).sum(2)
        return rough, correction

    @torch.no_grad()
    def keep_in_range(self) -> None:
        self.rows.clamp_(-ROW_ZERO / FULLY_ON, ROW_ZERO / FULLY_ON)

    @torch.no_grad()
    def rounded(self) -> tuple[bytes, bytes]:
        layers = self._layers(torch.arange(65, device=self.rows.device))
        layers[:FEWEST_EMPTIES] = 0
        whole = (layers * _WEIGHT_UNIT).round().cpu().numpy().astype("<i2")
        return self._rounded_rows().cpu().numpy().tobytes(), whole.tobytes()

    def _layers(self, empties: Tensor) -> Tensor:
        own = torch.cat([self.hidden.index_select(0, self._heads[empties]), self.ends.index_select(0, empties)], 1)
        return (own + self.shared).clamp(-LARGEST_WEIGHT / _WEIGHT_UNIT, LARGEST_WEIGHT / _WEIGHT_UNIT)

    def _rounded_rows(self) -> Tensor:
        return (self.rows.detach() * FULLY_ON).add_(ROW_ZERO + 0.5).to(torch.uint8)
