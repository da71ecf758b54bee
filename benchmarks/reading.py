"""Measure how fast game files are read, replayed and checked, and how much memory that takes."""

import argparse
import time
import tracemalloc
from pathlib import Path

import lilyflip as lf
from lilyflip import kernel


def count_games(files: list[Path]) -> tuple[int, int]:
    """The numbers of good and of bad games."""
    errors: list[lf.GameError] = []
    return sum(1 for file in files for _ in lf.read_games(file, errors.append)), len(errors)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("path", type=Path, help="a file of games, or a folder of WTHOR files")
    parser.add_argument("--repeat", type=int, default=10, help="how many times to read it")
    options = parser.parse_args()
    path: Path = options.path
    files = sorted(file for file in path.iterdir() if file.suffix.lower() == ".wtb") if path.is_dir() else [path]
    if not files:
        parser.error(f"{path} holds no .wtb file")

    good, bad = count_games(files)
    started = time.process_time()
    count_games(files * options.repeat)
    speed = (good + bad) * options.repeat / (time.process_time() - started)
    # Tracing slows the reader, so memory has a run of its own.
    tracemalloc.start()
    count_games(files)
    peak = tracemalloc.get_traced_memory()[1] / 1e6
    print(f"{good:,} good and {bad:,} bad games, {kernel.NAME} kernel: {speed:,.0f} a CPU second, peak {peak:.2f} MB")


if __name__ == "__main__":
    main()
