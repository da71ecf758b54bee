"""Batch jobs on local workers."""

import os
import threading
from concurrent.futures import ThreadPoolExecutor
from itertools import count, islice
from types import SimpleNamespace

import pytest

from lilyflip import ReversiError
from lilyflip.jobs import workers
from lilyflip.jobs.workers import in_order, open_executor, run_in_order


def test_outcomes_keep_the_order_of_their_jobs_whichever_finishes_first():
    second_done = threading.Event()

    def work(job):
        return second_done.wait(30) if job == "first" else second_done.set()

    with ThreadPoolExecutor(2) as executor:
        assert list(in_order(executor, work, ["first", "second"])) == [("first", True), ("second", None)]


def test_jobs_are_drawn_only_as_they_are_needed():
    with ThreadPoolExecutor(1) as executor:
        assert list(islice(in_order(executor, str, count()), 2)) == [(0, "0"), (1, "1")]


@pytest.mark.parametrize(("jobs", "workers"), [([], 2), (["a"], 2), (["a", "b", "c"], 1)])
def test_a_lone_job_or_worker_needs_no_new_process(jobs, workers):
    with run_in_order(lambda _: os.getpid(), jobs, workers, None) as outcomes:
        assert list(outcomes) == [(job, os.getpid()) for job in jobs]


def test_a_killed_worker_is_a_clear_error():
    with pytest.raises(ReversiError, match="a worker process was killed"), open_executor(1) as executor:
        list(in_order(executor, os._exit, [1]))


def test_windows_gets_no_more_workers_than_it_allows(monkeypatch):
    monkeypatch.setattr(workers, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(workers, "cores", lambda: 128)
    monkeypatch.setattr(workers, "open_processes", lambda count: count)
    assert open_executor() == open_executor(61) == 61
    with pytest.raises(ReversiError, match="from 1 to 61, not 62"):
        open_executor(62)
