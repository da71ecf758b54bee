"""The GPU's code against the core's."""

import numpy as np
import pytest

from lilyflip import kernel
from lilyflip.engine.evaluation.network_shapes import ROWS
from lilyflip.engine.evaluation.weights import SHIPPED, Weights
from lilyflip.kernel.units import INFINITY, INPUTS, WIDTH
from lilyflip.training.fitting import empties_of
from lilyflip.training.selfplay import Style, play_games, search_score

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def weights():
    return Weights.read(SHIPPED)


@pytest.fixture(scope="module")
def gpu(weights):
    from lilyflip.training.gpu import evaluator, library

    if not library.available():
        pytest.skip("this computer has no NVIDIA GPU with CUDA's compiler")
    return evaluator.GpuEvaluator(weights, doubt=2 * INFINITY)


@pytest.fixture(scope="module")
def samples(weights):
    return play_games(weights, Style(1, 0, 0.0), 40, [1])


@pytest.mark.parametrize(("empties", "depth"), [(50, 1), (40, 2), (25, 3), (14, 4), (8, 5), (9, 9), (2, 2)])
def test_a_search_gives_the_cores_score_and_a_move_that_has_it(gpu, weights, samples, empties, depth):
    core = kernel.Search(kernel.Evaluator(*weights.arguments()), 1 << 16)
    boards = samples["board"][empties_of(samples) == empties]
    found = gpu.search(boards, depth, np.zeros(len(boards), np.int64))
    assert len(found) > 30
    for (own, other), (score, move) in zip(boards.tolist(), found.tolist(), strict=True):
        flipped = kernel.flips(own, other, move)
        assert score == search_score(core, own, other, depth, 0)[0]
        assert score == -search_score(core, other ^ flipped, own | flipped | 1 << move, depth - 1, 0)[0]


def test_the_first_layer_is_the_cores_in_both_directions(gpu, weights, samples):
    import torch

    core = kernel.Evaluator(*weights.arguments()).first_layer(len(samples))
    rows = torch.frombuffer(bytearray(weights.rows), dtype=torch.uint8).view(ROWS, WIDTH)
    boards, slopes = torch.from_numpy(samples["board"].copy()), torch.randn(len(samples), INPUTS)
    inputs, gradients = torch.zeros_like(slopes), torch.zeros(ROWS, WIDTH)
    gpu_inputs, gpu_gradients = inputs.clone().cuda(), gradients.clone().cuda()
    core.forward(rows, boards, inputs)
    core.backward(slopes, gradients)
    gpu.forward(rows.cuda(), boards.view(torch.int64).cuda(), gpu_inputs)
    gpu.backward(slopes.cuda(), gpu_gradients)
    assert gpu_inputs.cpu().equal(inputs)
    assert gradients.any()
    assert gpu_gradients.cpu().allclose(gradients, atol=0.01)
