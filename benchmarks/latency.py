"""Measure how long a first move takes, and how quickly a search stops."""

import statistics
import subprocess
import sys
import threading
import time

import lilyflip as lf

FIRST_MOVE = """
import time
began = time.perf_counter()
import lilyflip as lf
lf.choose_move(lf.Position.start(), "hard")
print(time.perf_counter() - began)
"""


def seconds_to_stop(position: lf.Position, threads: int, after: float) -> float:
    cancel = threading.Event()
    asked: list[float] = []

    def ask() -> None:
        asked.append(time.perf_counter())
        cancel.set()

    threading.Timer(after, ask).start()
    try:
        lf.solve(position, threads, cancel=cancel)
    except lf.CancelledError:
        return time.perf_counter() - asked[0]
    raise AssertionError("the search ended before it was cancelled")


def main() -> None:
    starts = [float(subprocess.check_output([sys.executable, "-c", FIRST_MOVE])) for _ in range(9)]
    print(f"import and a first Hard move: median {statistics.median(starts) * 1000:.0f} ms")
    position = lf.Position.start()
    while position.empties > 30:
        position = position.play(lf.choose_move(position, "hard", seed=1))
    stops = [seconds_to_stop(position, threads, 0.007 * step) for threads in (1, 2) for step in range(1, 60, 5)]
    print(f"cancelling: median {statistics.median(stops) * 1000:.0f} ms, worst {max(stops) * 1000:.0f} ms")


if __name__ == "__main__":
    main()
