"""Another program, spoken to in lines, which cannot hang its owner or outlive it."""

import atexit
import os
import queue
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from typing import IO

import psutil

_LONGEST_LINE = 1 << 16
_UNREAD_LINES = 1000
_GRACE_SECONDS = 1.0
# Leads the program's process group, and kills the group when its input closes: that is, however the owner dies.
_GUARD = ("/bin/sh", "-c", "read line; kill -s KILL 0")
# A progress bar may be on the line. It is drawn again below.
_WIPE_LINE = "\r\x1b[2K"

_running: set["Program"] = set()


class ForfeitError(Exception):
    """A player has lost the game by its conduct. The message says what it did."""


class Program:
    """With a `label`, what it writes on standard error is passed on to ours, after that label."""

    def __init__(self, command: Sequence[str], label: str | None = None) -> None:
        self._label = label
        pipe = subprocess.PIPE
        self._guard = subprocess.Popen(_GUARD, stdin=pipe, process_group=0) if os.name == "posix" else None
        try:
            group = self._guard.pid if self._guard else None
            self._process = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe, process_group=group)
        except OSError as error:
            if self._guard:
                self._guard.communicate()
            raise ForfeitError(f"could not be started: {error.strerror}") from None
        self._closing = threading.Lock()
        self._closed = False
        self._heard: queue.Queue[str | None] = queue.Queue(_UNREAD_LINES)
        self._unsent: queue.SimpleQueue[str | None] = queue.SimpleQueue()
        self._last_error_line = ""
        self.allow(0)
        _running.add(self)
        self._error_reader = threading.Thread(target=self._read_errors, args=[self._process.stderr], daemon=True)
        self._error_reader.start()
        threading.Thread(target=self._read, args=[self._process.stdout], daemon=True).start()
        threading.Thread(target=self._write, args=[self._process.stdin], daemon=True).start()

    def allow(self, seconds: float) -> None:
        """Set the time for all that is received from now on, so that chatter cannot extend it."""
        self._allowed, self._deadline = seconds, time.monotonic() + seconds

    def send(self, line: str) -> None:
        self._unsent.put(line)

    def receive(self) -> str:
        """The next line, stripped."""
        while (left := self._deadline - time.monotonic()) > 0:
            try:
                line = self._heard.get(timeout=min(left, _GRACE_SECONDS))
            except queue.Empty:
                # A child of the program may hold the pipe open after the program has died.
                if self._process.poll() is None:
                    continue
                line = None
            if line is None:
                raise ForfeitError(self._cause_of_death())
            return line
        raise ForfeitError(f"gave no answer in {self._allowed:.3g} s")

    def close(self, politely: bool = False) -> None:
        """End the program and all that it started. Politely, it first has a moment to leave by itself."""
        with self._closing:
            if self._closed:
                return
            family = []
            if self._process.poll() is None:
                # These may have left the process group.
                with suppress(psutil.Error):
                    family = psutil.Process(self._process.pid).children(recursive=True)
            if politely:
                self.send("quit")
            self._unsent.put(None)
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(_GRACE_SECONDS if politely else 0)
            self._process.kill()
            for member in family:
                with suppress(psutil.Error):
                    member.kill()
            if self._guard:
                with suppress(OSError):
                    os.killpg(self._guard.pid, signal.SIGKILL)
                self._guard.communicate()
            self._process.wait()
            if self._label and self._error_reader.is_alive():
                self._error_reader.join(_GRACE_SECONDS)
            self._closed = True
            _running.discard(self)

    def _cause_of_death(self) -> str:
        try:
            status = self._process.wait(_GRACE_SECONDS)
        except subprocess.TimeoutExpired:
            return "closed its output"
        self._error_reader.join(_GRACE_SECONDS)
        cause = f"crashed with signal {-status}" if status < 0 else f"exited with status {status}"
        return f"{cause}: {self._last_error_line}" if self._last_error_line else cause

    def _read(self, stream: IO[bytes]) -> None:
        with stream:
            while not self._closed and (line := stream.readline(_LONGEST_LINE)):
                self._hear(line.decode(errors="replace").strip())
        self._hear(None)

    def _hear(self, line: str | None) -> None:
        while not self._closed:
            with suppress(queue.Full):
                self._heard.put(line, timeout=_GRACE_SECONDS)
                return

    def _read_errors(self, stream: IO[bytes]) -> None:
        with stream:
            while line := stream.readline(_LONGEST_LINE):
                text = line.decode(errors="replace").rstrip()
                self._last_error_line = text.strip() or self._last_error_line
                if self._label:
                    _pass_on(f"[{self._label}] {text}")

    def _write(self, stream: IO[bytes]) -> None:
        # A program that has died shows as the end of its output.
        with suppress(OSError), stream:
            while (line := self._unsent.get()) is not None:
                stream.write(f"{line}\n".encode())
                stream.flush()


def _pass_on(line: str) -> None:
    # The program must still be read, or it would block, when there is nowhere to show its words.
    with suppress(OSError, ValueError):
        if sys.stderr:
            sys.stderr.write(f"{_WIPE_LINE if sys.stderr.isatty() else ''}{line}\n")
            sys.stderr.flush()


@atexit.register
def close_programs(politely: bool = True) -> None:
    """End every program that this process started."""
    for program in list(_running):
        program.close(politely)
