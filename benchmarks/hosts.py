"""What the benchmarks start: a server with an empty database, a static host, and a browser with an empty profile."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import psutil

if TYPE_CHECKING:
    from playwright.sync_api import Page

Host = tuple[int, psutil.Process]
"""Its port and its process."""


@contextmanager
def _listening(command: list[str], errors: int | None = None) -> Iterator[Host]:
    with tempfile.TemporaryDirectory() as folder:
        variables = os.environ | {"LILYFLIP_DATABASE": f"sqlite:///{folder}/rooms.db", "XDG_DATA_HOME": folder}
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=errors, text=True, env=variables) as server:
            try:
                assert server.stdout
                yield int(re.findall(r":(\d+)/", server.stdout.readline())[0]), psutil.Process(server.pid)
            finally:
                server.terminate()


@contextmanager
def served(*options: str, python: str = sys.executable) -> Iterator[Host]:
    with _listening([python, "-m", "lilyflip", "serve", "--port", "0", "--no-browser", *options]) as host:
        yield host


@contextmanager
def published(folder: Path) -> Iterator[Host]:
    command = [sys.executable, "-u", "-m", "http.server", "0", "-b", "127.0.0.1", "-d", str(folder)]
    with _listening(command, subprocess.DEVNULL) as host:
        yield host


@contextmanager
def phone(playwright: Any, port: int, path: str = "") -> Iterator["Page"]:
    with tempfile.TemporaryDirectory() as profile:
        context = playwright.chromium.launch_persistent_context(
            profile,
            executable_path=shutil.which("chromium-headless-shell") or shutil.which("chromium"),
            base_url=f"http://127.0.0.1:{port}/{path}",
            viewport={"width": 360, "height": 560},
            has_touch=True,
        )
        context.set_default_timeout(600_000)
        with context:
            yield context.pages[0]
