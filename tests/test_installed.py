"""Plays with the installed program. Every wheel must pass this, so it needs only pytest and suits any system."""

import json
import os
import re
import subprocess
import sys
from contextlib import closing
from http.client import HTTPConnection

import pytest

import lilyflip as lf
from lilyflip.kernel.loading import available
from lilyflip.site.pages import PAGES

pytestmark = pytest.mark.slow

PROGRAM = [sys.executable, "-m", "lilyflip"]
FFO_1 = "--XXXXX--OOOXX-O-OOOXXOX-OXOXOXXOXXXOXXX--XOXOXX-XXXOOO--OOOOO-- X"
COMPILED = [name for name in available() if name != "python"]


def run(*words, typed="", **variables):
    done = subprocess.run([*PROGRAM, *words], input=typed.encode(), capture_output=True, env=os.environ | variables)
    assert done.returncode == 0, done.stderr
    return done.stdout.decode(errors="replace")


@pytest.mark.skipif(not os.environ.get("LILYFLIP_REQUIRE_NATIVE"), reason="the install was free to do without it")
def test_it_runs_on_a_compiled_kernel():
    assert re.search(r"\((portable|avx2|avx512) kernel\)", run("--version"))


@pytest.mark.parametrize("kernel", COMPILED)
def test_each_compiled_kernel_solves_a_published_problem(kernel):
    solved = json.loads(run("solve", FFO_1, "--json", "--threads", "2", LILYFLIP_KERNEL=kernel))
    assert (solved["move"], solved["score"]) == ("g8", 18)


def test_a_whole_game_is_played_in_the_terminal_and_reviewed(tmp_path):
    file = tmp_path / "game.pgn"
    # Going round the board again and again comes to a legal move each time.
    squares = "".join(f"{square}\n" for square in lf.Square) * 32
    run("play", "--level", "hard", "--seed", "1", typed=f"hint\n{squares}save {file}\nquit\n")
    [game] = lf.read_games(file)
    assert game.position.is_over
    assert json.loads(run("review", str(file), "--json"))["moves"]


def test_a_class_is_served_with_every_page_and_hop_replies():
    command = [*PROGRAM, "class", "--host", "127.0.0.1", "--port", "0", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            port = int(re.search(r":(\d+)/", server.stdout.readline())[1])

            def ask(path, body=None):
                with closing(HTTPConnection("127.0.0.1", port, timeout=120)) as connection:
                    connection.request("POST" if body else "GET", path, body, {"Content-Type": "application/json"})
                    answer = connection.getresponse()
                    assert answer.status == 200, path
                    return answer.read().decode()

            for path in PAGES:
                assert "</html>" in ask(f"/{path}")
            assert len(json.loads(ask("/api/v1/game/reply", '{"moves": ["f5"], "level": "hard"}'))["moves"]) == 2
            assert json.loads(ask("/api/v1/coach/hint", '{"moves": ["f5", "d6"]}'))["text"]
        finally:
            server.terminate()
