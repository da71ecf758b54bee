"""Scripted opponents for matches, and checks on the processes that they leave."""

import shlex
import sys
import time
from contextlib import suppress
from pathlib import Path

import psutil


def scripted(protocol, manner, log):
    script = Path(__file__).with_name("scripted_engine.py")
    return f"{protocol}:" + shlex.join([sys.executable, str(script), protocol, manner, str(log)])


def pids_in(log):
    return [int(line.split()[1]) for line in log.read_text().splitlines() if line.startswith("pid ")]


def eventually(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.02)
    return condition()


def all_end(pids):
    def runs(pid):
        with suppress(psutil.NoSuchProcess):
            return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
        return False

    assert pids
    return eventually(lambda: not any(map(runs, pids)), 10)


def children_end_when_killed(process):
    children = psutil.Process(process.pid).children(recursive=True)
    process.kill()
    try:
        return all_end([child.pid for child in children])
    finally:
        for child in children:
            with suppress(psutil.NoSuchProcess):
                child.kill()
