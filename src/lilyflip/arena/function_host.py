"""Runs a `module:name` player in a process of its own, so that a match can survive and stop it."""

import json
import operator
import os
import random
import reprlib
import sys
import traceback
from importlib import import_module
from pathlib import Path

from lilyflip.errors import NotationError
from lilyflip.rules import Position, Square

_LONGEST = 1000


def main(module: str, name: str) -> None:
    """Answer `seed N` and `move POSITION`, each with a line of JSON."""
    # The player may print or read as it likes: the conversation moves to descriptors that it does not know.
    requests, replies = os.fdopen(os.dup(0)), os.fdopen(os.dup(1), "w")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.path.insert(0, str(Path.cwd()))

    def reply(**answer: str) -> None:
        print(json.dumps({key: text[:_LONGEST] for key, text in answer.items()}), file=replies, flush=True)

    try:
        player = operator.attrgetter(name)(import_module(module))
    except Exception as error:
        return reply(fault=f"could not be loaded: {type(error).__name__}: {error}")
    if not callable(player):
        return reply(fault="is not a function")
    for line in requests:
        request, _, argument = line.strip().partition(" ")
        if request == "seed":
            random.seed(int(argument))
            reply()
        elif request == "move":
            try:
                move = player(Position.from_string(argument))
            except Exception as error:
                frame = traceback.extract_tb(error.__traceback__)[-1]
                reply(fault=f"raised {type(error).__name__} at {Path(frame.filename).name}:{frame.lineno}: {error}")
                continue
            try:
                reply(move=str(Square.parse(move)))
            except NotationError:
                reply(fault=f"returned {reprlib.repr(move)}, which is not a square")
    return None


if __name__ == "__main__":
    main(*sys.argv[1:])
