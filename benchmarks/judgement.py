"""Compare searches to fixed depths with problems whose every move has a known exact score."""

import argparse
import re
import statistics
from collections.abc import Iterator
from pathlib import Path

import lilyflip as lf
from lilyflip.engine import Limits, value_moves
from lilyflip.rules import Scoring


def read_scored(file: Path) -> Iterator[tuple[lf.Position, dict[lf.Square, int]]]:
    for line in filter(str.strip, file.read_text().splitlines()):
        exact = {lf.Square.parse(move): int(score) for move, score in re.findall(r"(\w\d):([-+]?\d+)", line)}
        yield lf.Position.from_string(line.split(";")[0]), exact


def judge(file: Path, depth: int) -> None:
    errors, losses, nodes = [], [], 0
    for position, exact in read_scored(file):
        analysis = value_moves(position, Limits(depth), Scoring.TOURNAMENT)
        chosen, best = analysis.values[0], max(exact.values())
        errors.append(chosen.score - best)
        losses.append(best - exact[chosen.move])
        nodes += analysis.nodes
    print(
        f"{len(errors)} positions at depth {depth}: mean error {statistics.mean(map(abs, errors)):.2f} discs,"
        f" score less truth {statistics.mean(errors):+.2f} ± {statistics.stdev(errors) / len(errors) ** 0.5:.2f},"
        f" best move in {losses.count(0) / len(losses):.0%}, mean loss {statistics.mean(losses):.2f},"
        f" {nodes / 1e6:.0f} million nodes"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help="an OBF problem file")
    parser.add_argument("--depths", type=int, nargs="+", default=[15])
    arguments = parser.parse_args()
    for depth in arguments.depths:
        judge(arguments.file, depth)


if __name__ == "__main__":
    main()
