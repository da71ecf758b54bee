"""A room as a program uses it, real server processes, and a PostgreSQL server."""

import json
import math
import os
import re
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing, contextmanager
from pathlib import Path

import httpx

from lilyflip.rooms import uptime
from support.environment import missing


class Table:
    """A room with both seats taken. Black is the host."""

    def __init__(self, client, **settings):
        self.client = client
        host = client.post("api/v1/rooms", json={"color": "black", **settings}).raise_for_status().json()
        self.path = f"api/v1/rooms/{host['id']}"
        self.tokens = {"black": host["token"], "white": client.post(f"{self.path}/join").json()["token"]}

    def post(self, side, action, client=None, **body):
        headers = {"Authorization": f"Bearer {self.tokens.get(side, side)}"}
        return (client or self.client).post(f"{self.path}/{action}", json=body, headers=headers)

    def room(self, client=None):
        return (client or self.client).get(self.path).raise_for_status().json()

    def play(self, *moves):
        for square in moves:
            room = self.room()
            move = {"ply": len(room["moves"]), "square": square, "round": room["round"]}
            self.post(room["view"]["turn"], "moves", **move).raise_for_status()

    def agree(self, asker, kind):
        """After a rematch, the tokens go by the new colours."""
        round_ = self.room()["round"]
        self.post(asker, "offers", kind=kind, round=round_).raise_for_status()
        answer = self.post("white" if asker == "black" else "black", "answers", kind=kind, accept=True, round=round_)
        if kind == "rematch":
            self.tokens = {"black": self.tokens["white"], "white": self.tokens["black"]}
        return answer.raise_for_status().json()

    def resign(self, side):
        self.post(side, "resign", round=self.room()["round"]).raise_for_status()

    def left(self, client=None):
        return self.room(client)["clock"]["left"]


def pass_time(monkeypatch, seconds, is_awake=True):
    """Puts this process's clock forward. Awake, a server takes it that it has been up all the while."""
    now = time.time
    if is_awake:
        monkeypatch.setattr(uptime, "SILENCE_SECONDS", math.inf)
    monkeypatch.setattr(time, "time", lambda: now() + seconds)


@contextmanager
def stored(file):
    """A connection to an SQLite file, whose changes are committed."""
    with closing(sqlite3.connect(file)) as database, database:
        yield database


def rooms_in(stream):
    return (json.loads(line.removeprefix("data:")) for line in stream.iter_lines() if line)


def client_of(address):
    return httpx.Client(base_url=address, timeout=30, trust_env=False)


@contextmanager
def server_process(database, **options):
    """Yields the process and a client. The options are `Popen`'s."""
    command = [sys.executable, "-m", "lilyflip", "serve", "--port", "0", "--no-browser", "--database", database]
    if os.geteuid() == 0:
        # Otherwise no file is read-only to it.
        command = ["setpriv", "--bounding-set=-dac_override", *command]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **options) as process:
        try:
            with client_of(re.search(r"http://\S+", process.stdout.readline())[0]) as client:
                yield process, client
        finally:
            process.kill()


@contextmanager
def postgres(encoding="UTF8"):
    """Yields an address, and a function that takes "stop" or "start". It listens on a socket in its own folder."""
    programs = shutil.which("pg_ctl") or max(Path("/usr/lib/postgresql").glob("*/bin/pg_ctl"), default=None)
    if not programs:
        missing("needs PostgreSQL: on Debian, `apt install postgresql`")
    # PostgreSQL refuses to run as root.
    user = "postgres" if os.geteuid() == 0 else None
    with tempfile.TemporaryDirectory() as folder:

        def control(action, *options):
            options = options or ("--log", f"{folder}/log", "-o", f"-k {folder} -h ''")
            command = [programs, action, "--silent", "-D", f"{folder}/data", *options]
            subprocess.run(command, user=user, cwd=folder, check=True)

        if user:
            shutil.chown(folder, user)
        control("initdb", "-o", f"--no-sync --auth=trust --username=lilyflip --locale=C --encoding={encoding}")
        control("start")
        try:
            yield f"postgresql://lilyflip@/postgres?host={folder}", control
        finally:
            control("stop", "--mode=immediate")
