"""The service needs no web framework and no threads, and can be stopped."""

import json
import subprocess
import sys
import threading

import pytest

from lilyflip import CancelledError
from lilyflip.coach.scores import search
from lilyflip.service.operations import OPERATIONS, encode_event
from lilyflip.service.work import Effort, Work
from support.games import WIPEOUT
from support.requests import REQUESTS

AS_IN_A_BROWSER = """
import _thread, json, sys, threading

def refuse(*_, **__):
    raise RuntimeError("can't start new thread")

threading.Thread.start = _thread.start_new_thread = refuse
sys.modules.update(dict.fromkeys(["fastapi", "starlette", "pydantic", "pydantic_core", "anyio"]))

import lilyflip
from lilyflip.site import carrier

answers = {"lf.review": len(lilyflip.review(lilyflip.Game(moves=["f5", "d6"])).moves)}
for path, fields in json.load(sys.stdin).items():
    views = []
    refusal = carrier.answer(path, json.dumps(fields), lambda text: views.append(json.loads(text)))
    assert refusal is None, refusal
    answers[path] = views if path == "review" else views[0]
json.dump(answers, sys.stdout)
"""


def test_every_operation_works_with_no_threads_and_no_web_framework():
    assert set(REQUESTS) == set(OPERATIONS)
    run = subprocess.run(
        [sys.executable, "-c", AS_IN_A_BROWSER], input=json.dumps(REQUESTS).encode(), capture_output=True
    )
    assert run.returncode == 0, run.stderr.decode()
    answers = json.loads(run.stdout)
    assert answers["lf.review"] == 2
    assert [event["move"]["move"] for event in answers["review"][:-1]] == ["f5", "d6"]
    assert answers["import"]["games"][0]["moves"] == ["f5", "d6"]
    assert answers["puzzles/try"]["outcome"] in ("right", "solved")


@pytest.mark.parametrize(
    "path", ["game/reply", "coach/hint", "coach/why-not", "review/attempt", "explore/values", "import"]
)
def test_an_operation_that_takes_time_can_be_cancelled(path):
    operation, cancel = OPERATIONS[path], threading.Event()
    request = operation.request_type(**REQUESTS[path])
    cancel.set()
    with pytest.raises(CancelledError):
        operation.run(request, Work(cancel))


def test_a_stream_works_only_when_asked_and_can_be_cancelled_between_events():
    review, cancel = OPERATIONS["review"], threading.Event()
    events = review.run(review.request_type(moves=WIPEOUT), Work(cancel))
    assert set(json.loads(encode_event(next(events)))) == {"move"}
    cancel.set()
    with pytest.raises(CancelledError):
        next(events)


def test_moves_that_were_handed_to_a_player_are_left_out_of_the_summary(monkeypatch):
    monkeypatch.setattr(search, "NODES", search.NODES // 20)
    review = OPERATIONS["review"]

    def turning_points(given):
        *_, last = review.run(review.request_type(moves=WIPEOUT, given=given), Work())
        return last.summaries["white"].turning_points

    assert turning_points(0)
    assert turning_points(8) == []


@pytest.mark.parametrize(
    ("content", "effort"),
    [("ZjVkNg==", Effort.PASTE), ("A" * 100_000, Effort.FILE), ("UEsDBAAA", Effort.FILE)],
    ids=range(3),
)
def test_only_a_short_text_counts_as_a_paste(content, effort):
    assert OPERATIONS["import"].effort_of(OPERATIONS["import"].request_type(content)) is effort
