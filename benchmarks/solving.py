"""Time the exact solver, beside Zebra if its `scrzebra` is given, and check every score.

One thread is timed in processor seconds, which a busy machine disturbs least, and several in wall-clock seconds.
"""

import argparse
import os
import random
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import lilyflip as lf


class Problem(NamedTuple):
    position: lf.Position
    best: dict[str, int]
    """The best moves and their score, if they are known."""


def read_problems(paths: list[Path]) -> list[Problem]:
    problems = []
    for line in filter(str.strip, (line for path in paths for line in path.read_text().splitlines())):
        scores = {move.lower(): int(score) for move, score in re.findall(r"(\w\d):([-+]?\d+)", line)}
        best = {move: score for move, score in scores.items() if score == max(scores.values())}
        problems.append(Problem(lf.Position.from_string(line.split(";")[0]), best))
    return problems


def generate(empties: int, count: int, seed: int) -> list[Problem]:
    """Positions from Hard's games against itself, after six random moves."""
    chance = random.Random(seed)
    problems: list[Problem] = []
    while len(problems) < count:
        position = lf.Position.start()
        while (legal := position.legal_moves()) and position.empties > empties:
            opening = position.empties > 54
            position = position.play(chance.choice(legal) if opening else lf.choose_move(position, "hard", seed))
        problems += [Problem(position, {})] if legal else []
    return problems


def children_time() -> float:
    times = os.times()
    return times.children_user + times.children_system


def run_zebra(program: Path, problems: list[Problem]) -> tuple[float, int, list[int]]:
    """Its seconds on one thread, not counting its start-up, its nodes, and its scores."""

    def run(script: str) -> tuple[float, str, str]:
        with tempfile.TemporaryDirectory() as folder:
            given, found = Path(folder, "given"), Path(folder, "found")
            given.write_text(script)
            began = children_time()
            command = [str(program.absolute()), "-n", "1", "-e", "0", "-script", str(given), str(found)]
            report = subprocess.run(command, cwd=program.parent, capture_output=True, text=True, check=True).stdout
            return children_time() - began, report, found.read_text()

    start_up, _, _ = run("")
    seconds, report, results = run("".join(f"{problem.position}\n" for problem in problems))
    margins = [int(black) - int(white) for black, white in re.findall(r"(\d+) +- +(\d+)", results)]
    signs = [1 if problem.position.turn is lf.Color.BLACK else -1 for problem in problems]
    nodes = int(re.findall(r"Total nodes: +(\d+)", report)[0])
    return seconds - start_up, nodes, [sign * margin for sign, margin in zip(signs, margins, strict=True)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, help="OBF problem files")
    parser.add_argument("--first", type=int, help="only this many of their problems")
    parser.add_argument("--generate", type=int, nargs=3, metavar=("EMPTIES", "COUNT", "SEED"))
    parser.add_argument("--threads", type=int, nargs="+", default=[1])
    parser.add_argument("--zebra", type=Path, help="scrzebra, with its coeffs2.bin beside it")
    arguments = parser.parse_args()
    problems = generate(*arguments.generate) if arguments.generate else read_problems(arguments.files)
    problems = problems[: arguments.first]

    zebra = run_zebra(arguments.zebra, problems) if arguments.zebra else None
    if zebra:
        print(f"Zebra, 1 thread:    {zebra[0]:7.2f} s {zebra[1] / 1e6:7.0f} million nodes")
    wrong = 0
    for threads in arguments.threads:
        clock = time.process_time if threads == 1 else time.perf_counter
        began = clock()
        solutions = [lf.solve(problem.position, threads) for problem in problems]
        seconds = clock() - began
        for number, (problem, solution) in enumerate(zip(problems, solutions, strict=True)):
            unlike_file = problem.best and problem.best.get(str(solution.move)) != solution.score
            if unlike_file or (zebra and zebra[2][number] != solution.score):
                wrong += 1
                print(f"WRONG: {problem.position} gave {solution.move} {solution.score:+}")
        nodes = sum(solution.nodes for solution in solutions)
        ratio = f"  {seconds / zebra[0]:.2f} of Zebra's time" if zebra else ""
        print(f"Lilyflip, {threads} thread: {seconds:7.2f} s {nodes / 1e6:7.0f} million nodes{ratio}", flush=True)
    checked = sum(bool(problem.best or zebra) for problem in problems)
    print(f"{len(problems)} positions, {checked} with a score to check, {wrong} wrong")
    sys.exit(1 if wrong else 0)


if __name__ == "__main__":
    main()
