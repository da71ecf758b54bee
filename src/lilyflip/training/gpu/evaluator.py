"""A set of weights on the GPU, and the work that is done with it there."""

import numpy as np
import torch
from torch import Tensor

from lilyflip.engine.evaluation.patterns import STAGE_SIZE
from lilyflip.engine.evaluation.weights import Weights
from lilyflip.kernel.units import DISC, HIDDEN, INPUTS, SHAPES, VIEWS
from lilyflip.training.gpu import library
from lilyflip.training.selfplay import Boards, Numbers

_DOUBT = 10 * DISC


class GpuEvaluator:
    """A search skips the network for a rough score that is more than `doubt` outside its window, as the core's does."""

    def __init__(self, weights: Weights, doubt: int = _DOUBT) -> None:
        library.compiled()
        layers = np.frombuffer(weights.layers, "<i2")
        parts = (
            np.frombuffer(weights.tables, np.int8),
            np.array(list(weights.stages), np.int32) * STAGE_SIZE,
            np.frombuffer(weights.rows, np.uint8),
            layers.reshape(65, -1, 4, HIDDEN).swapaxes(2, 3),
        )
        self._parts = [torch.from_numpy(part.copy()).cuda() for part in parts]
        # This is evaluation.cuh's `Weights`.
        self._addresses = torch.tensor([part.data_ptr() for part in self._parts])
        self._doubt = doubt
        self._last: tuple[Tensor, Tensor, int] | None = None

    def search(self, boards: Boards, depth: int, guesses: Numbers) -> Numbers:
        """A `Searcher` for boards that have equally many empties. Searches from several threads share the GPU."""
        solving = int(np.bitwise_count(boards[:1]).sum()) + depth >= 64
        with torch.cuda.stream(torch.cuda.Stream()):
            given = torch.from_numpy(boards.view(np.int64)).cuda()
            found, taken = torch.empty_like(given), given.new_zeros(1)
            library.call("run_search", self._addresses, given, len(given), depth, solving, self._doubt, taken, found)
            # Any other way of waiting would keep a core from the workers.
            done = torch.cuda.Event(blocking=True)
            done.record()
            done.synchronize()
            return found.cpu().numpy()

    def forward(self, rows: Tensor, boards: Tensor, inputs: Tensor) -> None:
        """Write each board's inputs to the hidden units."""
        assert inputs.shape == (len(boards), INPUTS)
        seen = boards.new_empty(len(boards), VIEWS * SHAPES + 2, dtype=torch.int16)
        library.call("run_forward", self._addresses, rows, boards, len(boards), seen, inputs)
        self._last = rows, seen, len(boards)

    def backward(self, inputs: Tensor, rows: Tensor) -> None:
        """Add to the rows' gradients, from the last inputs'."""
        assert self._last
        library.call("run_backward", *self._last, inputs.contiguous(), rows)
