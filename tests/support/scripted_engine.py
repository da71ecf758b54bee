"""A small GTP or NBoard engine with chosen manners: `python scripted_engine.py PROTOCOL MANNER LOG`.

It plays the first legal move, and logs its process ids and all that it hears.
"""

import os
import subprocess
import sys
import time
from pathlib import Path

from lilyflip import Position

protocol, manner, log = sys.argv[1:]


def note(text):
    with Path(log).open("a") as file:
        file.write(f"{text}\n")


def say(text):
    print(text, flush=True)


def choose(position):
    if manner == "hang":
        for escapes in (False, True):
            note(f"pid {subprocess.Popen(['sleep', '100'], start_new_session=escapes).pid}")
        note("hanging")
        time.sleep(100)
    while manner == "chatter":
        say("status thinking")
        time.sleep(0.01)
    if manner == "crash":
        sys.exit("out of \x1b[31mcheese")
    return manner.removeprefix("say-") if manner.startswith("say-") else str(position.legal_moves()[0])


note(f"pid {os.getpid()}")
say("Welcome to a banner\n")
position, games = Position.start(), 0
for line in sys.stdin:
    note(line.strip())
    command, *words = line.split()
    if command == "quit":
        break
    if command == "clear_board" or words[:1] == ["game"]:
        position, games = Position.start(), games + 1
        if manner == "one-game" and games > 1:
            break
    if protocol == "gtp":
        move = choose(position) if command == "genmove" else words[1] if command == "play" else ""
        # The stray number, the capitals and the spare blank line are all things that real engines print.
        say("? unknown command\n" if command in ("set_game", "time_left") else f"=7 {move.upper()}\n\n")
        position = position.play(move) if move else position
    elif command == "nboard":
        # More than a pipe holds, so a client that does not read the complaints would hang.
        print("unknown protocol version\n" * 5000, end="", file=sys.stderr, flush=True)
    elif command == "move":
        position = position.passed() if words[0] == "PA" else position.play(words[0][:2], auto_pass=False)
    elif command == "ping":
        say(f"=== a1\npong {words[0]}")
    elif command == "go":
        say(f"nodestats 1 0.0\n=== {choose(position)} -1.00 0.0")
