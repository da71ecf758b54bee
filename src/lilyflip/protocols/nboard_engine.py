"""Lilyflip as an engine that speaks the NBoard protocol, version 2."""

import queue
import re
import threading
import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress

from lilyflip.engine import Analysis, Level, Limits, best_move, value_moves
from lilyflip.engine.analysis import Listener
from lilyflip.engine.book import book_values
from lilyflip.engine.budgets import BUDGETS
from lilyflip.engine.search.tables import KeptSearch
from lilyflip.errors import CancelledError, ReversiError, whole_number
from lilyflip.opponents.limited_moves import limited_move
from lilyflip.protocols.nboard_game import NBoardGame
from lilyflip.rules import Color, Position, Scoring, Square

# A script may pipe in its commands and close: what it has asked for gets this long to finish.
_GRACE_SECONDS = 3.0
# Version 1 of the protocol sends a move with no command before it.
_BARE_MOVE = re.compile(r"([a-h][1-8]|pa)(/.*)?", re.IGNORECASE)

_Command = tuple[str, threading.Event]


class NBoardEngine:
    """Commands are carried out in order, while another thread listens for the ping that cuts a search short."""

    def __init__(self, send: Callable[[str], object], threads: int = 1, book: bool = True) -> None:
        self._send, self._book = send, book
        self._kept = KeptSearch(threads)
        self._game = NBoardGame()
        self._depth = BUDGETS.nboard_depth
        self._cancel = threading.Event()
        self._commands: dict[str, Callable[[str], object]] = {
            "set depth": self._set_depth,
            "set game": self._set_game,
            "move": lambda text: self._game.play(text),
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
        self._game = NBoardGame(text)

    def _depth_for(self, position: Position) -> int:
        """The game is solved from twice the midgame depth, as far as the kernel can afford."""
        solving = position.empties <= min(2 * self._depth, BUDGETS.nboard_solves_from)
        return max(self._depth, position.empties if solving else 0)

    def _go(self, _: str) -> None:
        position = self._game.positions[-1]
        if not position.legal_moves():
            self._send("=== PA")
            return
        began = time.monotonic()
        clock = self._game.clocks[position.turn]
        depth = self._depth_for(position)
        chosen = limited_move(
            position, Level.MASTER, depth=depth, clock=clock, book=self._book, kept=self._kept, hurry=self._cancel
        )
        spent, values = time.monotonic() - began, chosen.analysis.values
        if values:
            self._send(f"nodestats {chosen.analysis.nodes} {spent:.3f}")
        score = values[0].score if values else book_values(position).get(chosen.move)
        self._send(f"=== {str(chosen.move).upper()}/{'' if score is None else _discs(score)}/{spent:.3f}")

    def _hint(self, text: str) -> None:
        count, position, began = _count("the number of moves", text), self._game.positions[-1], time.monotonic()
        sign = -1 if position.must_pass else 1
        shown: set[Square] = set()

        def report(so_far: Analysis) -> None:
            # A move that drops out of the best is still revalued, or the board would keep its shallow score.
            for rank, value in enumerate(so_far.values):
                if rank < count or value.move in shown:
                    shown.add(value.move)
                    depth = "100%" if value.exact else value.depth
                    self._send(f"search {_line(position, value.line)} {_discs(sign * value.score)} 0 {depth}")
            self._send(f"nodestats {so_far.nodes} {time.monotonic() - began:.3f}")

        if not position.is_over:
            self._search(position, report, every_move=count > 1 and not position.must_pass)

    def _analyze(self, _: str) -> None:
        # From the end, where the values come at once.
        for number, position in reversed(list(enumerate(self._game.positions))):
            self._send(f"analysis {number} {_discs(self._blacks_score(position))}")

    def _blacks_score(self, position: Position) -> float:
        """NBoard's graph plots Black's score, though every other score in the protocol is the mover's."""
        if position.is_over:
            black, white = position.score(tournament=True)
            return black - white
        score = self._search(position).values[0].score
        mover = position.turn.opponent if position.must_pass else position.turn
        return score if mover is Color.BLACK else -score

    def _search(self, position: Position, progress: Listener | None = None, every_move: bool = False) -> Analysis:
        """Search the position, or the one after its pass."""
        position = position.passed() if position.must_pass else position
        limits, scoring = Limits(depth=self._depth_for(position)), Scoring.TOURNAMENT
        if every_move:
            return value_moves(position, limits, scoring, kept=self._kept, cancel=self._cancel, progress=progress)
        return best_move(position, limits, scoring, kept=self._kept, cancel=self._cancel, progress=progress).analysis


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
    time.sleep(_GRACE_SECONDS)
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
