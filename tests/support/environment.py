"""What the tests need from the machine."""

import os
from pathlib import Path

import pytest

from lilyflip import kernel

DATA = Path(__file__).parents[3] / "shared" / "data"


def missing(reason):
    """Skip for want of something that can be installed; in CI that is a failure."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


def require_compiled():
    if not kernel.COMPILED:
        missing("needs the compiled kernel: install a C++ compiler and run `make clean test`")


def public_data(name):
    if not (DATA / name).exists():
        pytest.skip(f"the public data set {name} is not at ../shared/data")
    return DATA / name
