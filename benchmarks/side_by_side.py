"""Timing contenders in turns, by processor time, so that a busy computer slows them alike."""

import statistics
import time
from collections.abc import Callable, Mapping


def race(contenders: Mapping[str, Callable[[], int]], peer: str, rounds: int, unit: str) -> None:
    """Print each one's median rate, and its ratio to the peer's in the same round. A call returns how much it did."""
    rates: dict[str, list[float]] = {name: [] for name in contenders}
    for run in contenders.values():
        run()
    for _ in range(rounds):
        for name, run in contenders.items():
            began = time.process_time()
            done = run()
            rates[name].append(done / (time.process_time() - began))
    for name, own in rates.items():
        low, ratio, high = statistics.quantiles([a / b for a, b in zip(own, rates[peer], strict=True)])
        comparison = "" if name == peer else f"{ratio:7.2f} times {peer} (quartiles {low:.2f} to {high:.2f})"
        print(f"{name:28}{statistics.median(own):14,.0f} {unit} a second{comparison}")
