"""Compiles the CUDA code in this folder, and calls it with PyTorch's tensors."""

import ctypes
import shutil
import subprocess
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import torch
from torch import Tensor

from lilyflip.engine.evaluation import network_shapes, patterns
from lilyflip.errors import ReversiError
from lilyflip.kernel import units


def available() -> bool:
    """It needs CUDA's compiler, and a card of the Ampere generation or later."""
    return torch.cuda.is_available() and torch.cuda.get_device_capability() >= (8, 0) and bool(shutil.which("nvcc"))


def call(name: str, *arguments: Tensor | int) -> None:
    """Queue a function of library.cu on this thread's stream."""
    stream = ctypes.c_void_p(torch.cuda.current_stream().cuda_stream)
    given = (each if isinstance(each, int) else ctypes.c_void_p(each.data_ptr()) for each in arguments)
    if code := getattr(compiled(), name)(stream, *given):
        raise ReversiError(f"the GPU failed in {name}, with CUDA's error {code}")


@cache
def compiled() -> ctypes.CDLL:
    with TemporaryDirectory() as folder:
        Path(folder, "layout.h").write_text(_layout(), encoding="utf-8")
        source, built = Path(__file__).with_suffix(".cu"), f"{folder}/library.so"
        flags = "-std=c++20", "-O3", "-arch=native", "-shared", "-Xcompiler=-fPIC"
        subprocess.run(["nvcc", *flags, "-I", folder, source, "-o", built], check=True)
        return ctypes.CDLL(built)


def _layout() -> str:
    """Constants for the compiler, which unrolls every loop over a pattern."""
    shapes = network_shapes.NETWORK_SHAPES
    longest = max(map(len, patterns.PATTERNS + shapes.patterns()))
    numbers = {name: number for name, number in vars(units).items() if name.isupper()}
    numbers |= {"LONGEST": longest, "PATTERN_COUNT": len(patterns.PATTERNS), "MOVE_SHAPES": len(shapes.with_moves)}

    def listed(items: Sequence[object]) -> str:
        return "{" + ", ".join(map(str, items)) + "}"

    def padded(shapes: list[tuple[int, ...]]) -> str:
        return listed([listed(shape + (-1,) * (longest - len(shape))) for shape in shapes])

    arrays = {
        "kPatterns[][kLongest]": padded(patterns.PATTERNS),
        "kNetworkPatterns[][kLongest]": padded(shapes.patterns()),
        "kOffsets[]": listed(patterns.OFFSETS),
        "kFirstRows[]": listed(network_shapes.FIRST_ROWS),
    }
    lines = [f"constexpr int k{name.title().replace('_', '')} = {number};" for name, number in numbers.items()]
    return "\n".join(lines + [f"__device__ constexpr int {name} = {items};" for name, items in arrays.items()]) + "\n"
