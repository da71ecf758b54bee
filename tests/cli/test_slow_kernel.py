"""An install whose compiled kernel is missing or broken works, and says so once, apart from its output."""

import io
import json
import os
import shutil
import subprocess
import sys
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

import pytest

import lilyflip

REMEDY = "pip install --force-reinstall"
# An editable install's finder would bring the compiled modules back.
ONLY_THE_COPY = "import sys; sys.meta_path[:] = [f for f in sys.meta_path if 'editable' not in f.__module__.lower()]\n"
PROGRAM = "from lilyflip.cli.app import main; sys.exit(main())"


@pytest.fixture(scope="module")
def package(tmp_path_factory):
    copy = tmp_path_factory.mktemp("install") / "lilyflip"
    shutil.copytree(Path(lilyflip.__file__).parent, copy, ignore=shutil.ignore_patterns("*.so", "*.pyd"))
    return copy


@pytest.fixture
def run(package):
    def run(*words, code=PROGRAM, typed="", **settings):
        usual = {name: value for name, value in os.environ.items() if not name.startswith(("LILYFLIP_KERNEL", "LANG"))}
        environment = {**usual, "PYTHONPATH": str(package.parent), "LC_ALL": "C.UTF-8", **settings}
        command = [sys.executable, "-c", ONLY_THE_COPY + code, *words]
        return subprocess.run(command, env=environment, input=typed, capture_output=True, encoding="utf-8", check=True)

    return run


def test_a_command_gives_the_remedy_on_one_line_and_its_output_stays_clean(run):
    done = run("hint", "f5", "--json")
    [line] = done.stderr.splitlines()
    assert ("could not be compiled" in line, "C++20 compiler" in line, REMEDY in line) == (True, True, True)
    assert json.loads(done.stdout)
    done = run("gtp", typed="protocol_version\nquit\n")
    assert (done.stdout.split(), done.stderr.count(REMEDY)) == (["=", "2", "="], 1)


@pytest.mark.parametrize(
    ("options", "settings", "word"),
    [
        (["--language", "fr"], {}, "compilée"),
        (["--language=ja"], {}, "コンパイル"),
        ([], {"LANGUAGE": "fr"}, "compilée"),
    ],
)
def test_it_is_said_in_the_users_language(run, options, settings, word):
    assert word in run("play", *options, typed="quit\n", **settings).stderr


def test_nothing_is_said_to_someone_who_chose_the_plain_kernel(run):
    assert run("hint", "f5", LILYFLIP_KERNEL="python").stderr == ""
    assert run(code="from lilyflip import Game", LILYFLIP_KERNEL="python").stderr == ""


def test_a_library_user_is_warned_once_and_workers_add_nothing(run):
    done = run(code="from lilyflip import Game, hint")
    assert (done.stderr.count("RuntimeWarning"), done.stderr.count(REMEDY)) == (1, 1)
    worker = f"{ONLY_THE_COPY}from lilyflip import Game"
    code = f"import multiprocessing as m; m.get_context('spawn').Process(target=exec, args=[{worker!r}, {{}}]).start()"
    assert run(code=code).stderr == ""


def test_a_compiled_module_that_cannot_be_loaded_is_named_and_the_command_still_works(run, package):
    broken = [package / "kernel" / f"_{name}{EXTENSION_SUFFIXES[0]}" for name in ("portable", "avx2")]
    try:
        for module in broken:
            module.write_bytes(b"cut short")
        done = run("--version")
    finally:
        for module in broken:
            module.unlink()
    assert "python kernel" in done.stdout
    assert ("cannot be loaded" in done.stderr, broken[0].name in done.stderr, REMEDY in done.stderr) == (True,) * 3


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_the_terminal_game_says_it_on_its_own_screen(package):
    ours, theirs = os.openpty()
    command = [sys.executable, "-c", ONLY_THE_COPY + PROGRAM, "play"]
    environment = {"PYTHONPATH": str(package.parent), "TERM": "xterm-256color", "LC_ALL": "C.UTF-8"}
    with subprocess.Popen(command, stdin=theirs, stdout=theirs, env=environment), io.FileIO(ours, "r+") as terminal:
        os.close(theirs)
        terminal.write(b"quit\n")
        shown = b""
        while b"Transcript" not in shown:
            shown += terminal.read(4096)
    assert b"could not be compiled" in shown
