"""Commands that run out of memory or threads."""

import subprocess
import sys

import pytest

from lilyflip.jobs.shortages import shortages_reported
from support.environment import require_compiled

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="other systems do not enforce a limit on memory")

# With all loaded, the process may grow by only so many megabytes. A thread's stack takes 8.
CRAMPED = """
import resource, psutil, threading, lilyflip as lf
from lilyflip.cli.app import main
import lilyflip.cli.solve_progress, lilyflip.jobs.workers
lf.analyse(lf.Position.start(), 1)
most = psutil.Process().memory_info().vms + ({megabytes} << 20)
resource.setrlimit(resource.RLIMIT_AS, (most, most))
"""
NO_THREADS = """
import sys, threading
from lilyflip.cli.app import main
usual = threading.Thread.start
def start(thread):
    if {refused}:
        threading.stack_size(1 << 60)
    usual(thread)
threading.Thread.start = start
"""
TRAIN = "from lilyflip.training.__main__ import main; sys.argv[1:] = ['chances', 'out', '--tiny']; main()"
MATCH = "sys.exit(main(['match', 'easy', 'greedy', '--games', '2', '--workers', '1']))"


def complaint(program, folder):
    done = subprocess.run([sys.executable, "-c", program], cwd=folder, capture_output=True, text=True, timeout=60)
    assert done.returncode == 2, done.stderr
    assert "Traceback" not in done.stderr
    return done.stderr


@pytest.mark.parametrize(
    ("megabytes", "threads", "cause"), [(100, 1, "not enough memory"), (600, 256, "would not start another thread")]
)
def test_a_search_that_does_not_fit(tmp_path, megabytes, threads, cause):
    require_compiled()
    solve = f"raise SystemExit(main(['solve', 'f5', '--threads', '{threads}']))"
    assert cause in complaint(CRAMPED.format(megabytes=megabytes) + solve, tmp_path)


@pytest.mark.parametrize(
    ("refused", "command"),
    [("True", MATCH), ("True", TRAIN), ("threading.current_thread() is not threading.main_thread()", MATCH)],
    ids=["match", "training", "a thread's thread"],
)
def test_a_thread_that_cannot_start(tmp_path, refused, command):
    assert "would not start another thread" in complaint(NO_THREADS.format(refused=refused) + command, tmp_path)


def test_other_errors_are_left_alone():
    with pytest.raises(RuntimeError, match="a fault"), shortages_reported():
        raise RuntimeError("a fault")
