"""Lilyflip as an engine that speaks the NBoard protocol, version 2."""

import queue
import re
import threading
import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress

from lilyflip import kernel
from lilyflip.engine import Level, Limits, MoveValue, Progress, analyse, best_move
from lilyflip.engine.analysis import Listener
from lilyflip.engine.limited_moves import think
from lilyflip.errors import CancelledError, ReversiError, whole_number
from lilyflip.protocols.nboard_record import Record
from lilyflip.rules import Color, Position, Square

_DEFAULT_DEPTH = 12 if kernel.COMPILED else 5
# The game is solved from twice the midgame depth, but no earlier than this unless the depth itself reaches the end.
_SOLVE_FROM = 22 if kernel.COMPILED else 12
# A script may pipe in its commands and close: what it has asked for gets this long to finish.
_PARTING_SECONDS = 3.0
# Version 1 of the protocol sends a move with no command before it.
_BARE_MOVE = re.compile(r"([a-h][1-8]|pa)(/.*)?", re.IGNORECASE)

_Command = tuple[str, threading.Event]


class NBoardEngine:
    """Commands are carried out in order, while another thread listens for the ping that cuts a search short."""

    def __init__(self, send: Callable[[str], object]) -> None:
        self._send = send
        self._record = Record()
        self._depth = _DEFAULT_DEPTH
        self._cancel = threading.Event()
        self._commands: dict[str, Callable[[str], object]] = {
            "set depth": self._set_depth,
            "set game": self._set_game,
            "move": lambda text: self._record.play(text),
            "hint": self._hint,
            "go": self._go,
            "ping": lambda number: send(f"pong {number}".strip()),
            "learn": lambda _: send("learned"),
            "analyze": self._analyze,
        }

    def run(self, lines: Iterable[str]) -> None:
        """Answer each command, until `quit` or the end of the input."""
        commands: queue.SimpleQueue[_Command | None] = queue.SimpleQueue()
        threading.Thread(target=_listen, args=(lines, commands.put), daemon=True).start()
        while command := commands.get():
            line, self._cancel = command
            name, text = _first_word(line)
            if name == "set":
                setting, text = _first_word(text)
                name = f"set {setting}"
            elif _BARE_MOVE.fullmatch(name):
                name, text = "move", name
            try:
                self._commands.get(name, lambda _: None)(text)
            except CancelledError:
                pass
            except ReversiError as error:
                self._send(f"status Error in {name}: {' '.join(str(error).split())}")

    def _set_depth(self, text: str) -> None:
        self._depth = min(_count("the depth", text), 64)
        self._send(f"set myname Lilyflip{self._depth}")

    def _set_game(self, text: str) -> None:
        self._record = Record(text)

    def _depth_for(self, position: Position) -> int:
        return max(self._depth, position.empties if position.empties <= min(2 * self._depth, _SOLVE_FROM) else 0)

    def _go(self, _: str) -> None:
        position = self._record.positions[-1]
        if not position.legal_moves():
            self._send("=== PA")
            return
        began = time.monotonic()
        clock = self._record.clocks[position.turn]
        steps: list[Progress] = []
        depth = self._depth_for(position)
        try:
            move = think(position, Level.MASTER, depth=depth, clock=clock, cancel=self._cancel, progress=steps.append)
        except CancelledError:
            move = steps[-1].values[0].move if steps else best_move(position, Limits(depth=1))
        spent = time.monotonic() - began
        if steps:
            self._send(f"nodestats {steps[-1].nodes} {spent:.3f}")
        score = _discs(steps[-1].values[0].score) if steps else ""
        self._send(f"=== {str(move).upper()}/{score}/{spent:.3f}")

    def _hint(self, text: str) -> None:
        count, position, began = _count("the number of moves", text), self._record.positions[-1], time.monotonic()
        sign = -1 if position.must_pass else 1
        shown: set[Square] = set()

        def report(progress: Progress) -> None:
            # A move that drops out of the best is still revalued, or the board would keep its shallow score.
            for rank, value in enumerate(progress.values):
                if rank < count or value.move in shown:
                    shown.add(value.move)
                    depth = "100%" if value.exact else value.depth
                    self._send(f"search {_line(position, value.line)} {_discs(sign * value.score)} 0 {depth}")
            self._send(f"nodestats {progress.nodes} {time.monotonic() - began:.3f}")

        if not position.is_over:
            self._search(position, report, every_move=count > 1 and not position.must_pass)

    def _analyze(self, _: str) -> None:
        # From the end, where the values come at once.
        for number, position in reversed(list(enumerate(self._record.positions))):
            self._send(f"analysis {number} {_discs(self._blacks_score(position))}")

    def _blacks_score(self, position: Position) -> float:
        """NBoard's graph plots Black's score, though every other score in the protocol is the mover's."""
        if position.is_over:
            black, white = position.score(tournament=True)
            return black - white
        values: list[MoveValue] = []
        self._search(position, lambda progress: values.append(progress.values[0]))
        mover = position.turn.opponent if position.must_pass else position.turn
        return values[-1].score if mover is Color.BLACK else -values[-1].score

    def _search(self, position: Position, progress: Listener, every_move: bool = False) -> None:
        """Search the position, or the one after its pass."""
        position = position.passed() if position.must_pass else position
        depth = self._depth_for(position)
        if every_move:
            analyse(position, depth, cancel=self._cancel, progress=progress)
        else:
            best_move(position, Limits(depth=depth), cancel=self._cancel, progress=progress)


def _listen(lines: Iterable[str], pass_on: Callable[[_Command | None], object]) -> None:
    """Give each command the event that the next ping will set."""
    cancel = threading.Event()
    with suppress(OSError):
        for line in lines:
            name, _ = _first_word(line)
            if name == "quit":
                break
            if name == "ping":
                cancel.set()
                cancel = threading.Event()
            pass_on((line, cancel))
    pass_on(None)
    time.sleep(_PARTING_SECONDS)
    cancel.set()


def _first_word(text: str) -> tuple[str, str]:
    first, rest, *_ = *text.strip().split(maxsplit=1), "", ""
    return first, rest


def _count(name: str, text: str) -> int:
    return whole_number(name, int(text) if text.isdecimal() and len(text) < 10 else text, 1)


def _discs(score: float) -> str:
    return f"{score:z.2f}"


def _line(position: Position, moves: Sequence[Square]) -> str:
    """A line of play with its passes spelled out."""
    words = []
    for move in moves:
        if position.must_pass:
            words.append("PA")
            position = position.passed()
        words.append(str(move).upper())
        position = position.play(move, auto_pass=False)
    return "".join(words)
