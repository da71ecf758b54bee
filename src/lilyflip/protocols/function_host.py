"""Runs a `module:name` player in a process of its own, so that a match can survive and stop it."""

import inspect
import json
import operator
import os
import random
import reprlib
import sys
from collections.abc import Callable
from importlib import import_module
from pathlib import Path

from lilyflip.errors import NotationError
from lilyflip.protocols.function_errors import explain
from lilyflip.rules import Position, Square

_LONGEST = 1000
_TIMES = ("seconds", "seconds_left")


def main(module: str, name: str) -> None:
    """Answer each line of JSON, which holds a `seed` or else a `position` and its times, with another."""
    # The player may print or read as it likes: the conversation moves to descriptors that it does not know.
    requests, replies = os.fdopen(os.dup(0)), os.fdopen(os.dup(1), "w")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    for stream in (sys.stdout, sys.stderr):
        stream.reconfigure(encoding="utf-8", errors="backslashreplace")  # type: ignore[union-attr]
    sys.path.insert(0, str(Path.cwd()))

    def reply(**answer: str) -> None:
        print(json.dumps({key: text[:_LONGEST] for key, text in answer.items()}), file=replies, flush=True)

    try:
        player = operator.attrgetter(name)(import_module(module))
    except Exception as error:
        return reply(fault=f"could not be loaded: {explain(error, module)}")
    if not callable(player):
        return reply(fault="is not a function")
    times = _times_asked_for(player)
    for line in requests:
        if line.strip() == "quit":
            break
        request = json.loads(line)
        if "seed" in request:
            random.seed(request["seed"])
            reply(times=" ".join(times))
            continue
        try:
            move = player(Position.from_string(request["position"]), **{time: request[time] for time in times})
        except Exception as error:
            reply(fault=f"raised {explain(error, module)}")
            continue
        try:
            reply(move=str(Square.parse(move)))
        except NotationError:
            reply(fault=f"returned {reprlib.repr(move)}, which is not a square")
    return None


def _times_asked_for(player: Callable[..., object]) -> list[str]:
    """A parameter with a default is the player's own setting, whatever its name, and is left alone."""
    # A decorator that takes any keyword is assumed to pass it on. Any other may supply the times itself.
    called = inspect.unwrap(
        player, stop=lambda each: inspect.isfunction(each) and not inspect.getfullargspec(each).varkw
    )
    try:
        _, *others = inspect.signature(called, follow_wrapped=False).parameters.values()
    except (TypeError, ValueError):
        return []
    return [each.name for each in others if each.name in _TIMES and each.default is each.empty]


if __name__ == "__main__":
    main(*sys.argv[1:])
