"""Python exits in good order while daemon threads are inside the kernel."""

import subprocess
import sys

import pytest

from support.environment import require_compiled

pytestmark = pytest.mark.slow

SCRIPT = """
import sys, threading, time
import lilyflip as lf
start = lf.Position.start()
{setup}
def work():
    working.set()
    while True:
        {call}
class SlowToGo:
    # Python has begun to end its threads by now. This gives each the time to ask for the lock.
    def __del__(self, sleep=time.sleep):
        sleep(0.2)
sys.modules["slow to go"] = SlowToGo()
working = threading.Event()
threading.Thread(target=work, daemon=True).start()
working.wait()
time.sleep(0.1)
sys.exit(7)
"""
WARM = "lf.analyse(start, 1)"
SLEEPY = f"{WARM}\nclass Sleepy:\n    def is_set(self): time.sleep(0.05 * (time.thread_time() > 0.01))"
ARRAYS = """
import numpy as np
from lilyflip import kernel
from lilyflip.engine.evaluation import weights
games, evaluator = np.zeros((9999, 4), np.uint64), weights.evaluation(weights.SHIPPED, True).evaluator
def zeros(kind, *shape): return np.zeros((9999, *shape), kind)
"""
STEP = f"{ARRAYS}arrays = games, zeros(np.int64), None, zeros(np.float32, 2), zeros(bool)"
DESCRIBE = f"{ARRAYS}arrays = games, zeros(bool, 8, 8, 2), zeros(bool, 65)"
FIT = f"{ARRAYS}arrays = zeros(np.uint64, 2), zeros(np.float32), np.zeros(1 << 22, np.float32), np.zeros(1 << 22)"
CALLS = {
    "a long search": (WARM, "lf.solve(start)"),
    "a search with helpers": (WARM, "lf.solve(start, threads=2)"),
    "short searches": (WARM, "lf.analyse(start, 4)"),
    "a search that asks Python whether to stop": (SLEEPY, "lf.solve(start, cancel=Sleepy())"),
    "stepping games": (STEP, "kernel.step_games(*arrays)"),
    "describing games": (DESCRIBE, "kernel.describe_games(*arrays)"),
    "fitting": (FIT, "evaluator.sum_errors(*arrays)"),
}


@pytest.mark.parametrize("name", CALLS)
def test_the_exit_status_is_the_programs_own(name):
    require_compiled()
    setup, call = CALLS[name]
    done = subprocess.run(
        [sys.executable, "-c", SCRIPT.format(setup=setup, call=call)], capture_output=True, text=True, timeout=60
    )
    assert (done.returncode, done.stderr) == (7, "")
