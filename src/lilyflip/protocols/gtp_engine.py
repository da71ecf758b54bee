"""Lilyflip as an engine that speaks the Go Text Protocol, version 2."""

import inspect
import math
import re
import time
from collections.abc import Callable, Iterable
from dataclasses import replace

import lilyflip
from lilyflip.engine.playing.clock import EngineClock
from lilyflip.engine.search.tables import KeptSearch
from lilyflip.errors import NotationError, ReversiError
from lilyflip.opponents.ladder import Opponent
from lilyflip.opponents.limited_moves import limited_move
from lilyflip.rules import Color, Position, Square
from lilyflip.rules.ascii_board import ascii_board, side_to_move

_COLORS = {"b": Color.BLACK, "black": Color.BLACK, "w": Color.WHITE, "white": Color.WHITE}
_CONTROL = re.compile(r"[\x00-\x08\x0a-\x1f\x7f\ufeff]")
_SYNTAX = "syntax error"


class GtpEngine:
    """One game, and the commands that act on it. A command that fails changes nothing."""

    def __init__(self, level: Opponent, seed: int | None = None, threads: int = 1, book: bool = True) -> None:
        self._level, self._seed, self._threads, self._book = level, seed, threads, book
        self._time: EngineClock | None = None
        self._clear_board()
        self._commands: dict[str, Callable[..., object]] = {
            "protocol_version": lambda: 2,
            "name": lambda: "Lilyflip",
            "version": lambda: lilyflip.__version__,
            "known_command": lambda name: str(name in self._commands).lower(),
            "list_commands": lambda: "\n".join(self._commands),
            "quit": lambda: None,
            "boardsize": self._boardsize,
            "clear_board": self._clear_board,
            "komi": self._komi,
            "play": self._play,
            "genmove": self._genmove,
            "reg_genmove": self._choose,
            "undo": self._undo,
            "list_games": lambda: "Othello",
            "set_game": self._set_game,
            "time_settings": self._time_settings,
            "time_left": self._time_left,
            "final_score": self._final_score,
            "showboard": self._showboard,
            "lilyflip-set_position": self._set_position,
        }

    def run(self, lines: Iterable[str], send: Callable[[str], object]) -> None:
        """Answer each command, until `quit` or the end of the input. `send` adds the last line break."""
        for line in lines:
            words = _CONTROL.sub("", line).partition("#")[0].split()
            if not words:
                continue
            number = words.pop(0) if re.fullmatch("[0-9]+", words[0]) else ""
            try:
                send(f"={number} {self._answer(*words)}\n")
            except ReversiError as error:
                send(f"?{number} {error}\n")
            if words == ["quit"]:
                return

    def _answer(self, name: str = "", *arguments: str) -> object:
        if name not in self._commands:
            raise ReversiError("unknown command")
        try:
            inspect.signature(self._commands[name]).bind(*arguments)
        except TypeError:
            raise ReversiError(_SYNTAX) from None
        reply = self._commands[name](*arguments)
        return "" if reply is None else reply

    @property
    def _position(self) -> Position:
        return self._history[-1]

    def _clear_board(self) -> None:
        # One entry a successful play or genmove, which is what undo takes back. Forced passes are made at once.
        self._history = [Position.start()]
        self._clocks = dict.fromkeys(Color, self._time)
        self._kept = KeptSearch(self._threads)

    def _boardsize(self, size: str) -> None:
        if _number(size) != 8:
            raise ReversiError("unacceptable size")
        self._clear_board()

    def _komi(self, komi: str) -> None:
        _number(komi)

    def _set_game(self, *name: str) -> None:
        if " ".join(name).lower() not in ("othello", "reversi"):
            raise ReversiError("unsupported game")

    def _set_position(self, squares: str, turn: str) -> None:
        position = Position.from_string(squares + turn)
        self._history = [position.passed() if position.must_pass else position]

    def _has_move(self, color: Color) -> bool:
        black, white = map(self._position.bitboard, Color)
        return bool(Position(black, white, color).legal_moves())

    def _play(self, color: str, move: str) -> None:
        side = _color(color)
        if move.lower() == "pass":
            if self._has_move(side):
                raise ReversiError("illegal move")
            self._history.append(self._position)
            return
        try:
            square = Square.parse(move)
        except NotationError:
            raise ReversiError("illegal move" if re.fullmatch("[A-Za-z][0-9]+", move) else _SYNTAX) from None
        if side is not self._position.turn or square not in self._position.legal_moves():
            raise ReversiError("illegal move")
        self._history.append(self._position.play(square))

    def _choose(self, color: str) -> str:
        side, position = _color(color), self._position
        if not self._has_move(side):
            return "pass"
        if side is not position.turn:
            raise ReversiError(f"it is {position.turn}'s turn")
        clock = self._clocks[side]
        return str(limited_move(position, self._level, self._seed, clock=clock, book=self._book, kept=self._kept).move)

    def _genmove(self, color: str) -> str:
        began = time.monotonic()
        move = self._choose(color)
        self._play(color, move)
        # A controller need not send time_left, so the clock is kept here too.
        if clock := self._clocks[_color(color)]:
            self._clocks[_color(color)] = clock.after(time.monotonic() - began)
        return move

    def _undo(self) -> None:
        if len(self._history) == 1:
            raise ReversiError("cannot undo")
        self._history.pop()

    def _time_settings(self, main: str, byo_yomi: str, stones: str) -> None:
        left, period, moves = _number(main, 0), _number(byo_yomi, 0), int(_number(stones, 0))
        # GTP spells "no limit" as byo-yomi time with no stones. Controllers also send three zeros for it.
        unlimited = not moves if period else not left
        self._time = None if unlimited else EngineClock(left, period=period, period_moves=moves if period else 0)
        self._clocks = dict.fromkeys(Color, self._time)

    def _time_left(self, color: str, seconds: str, stones: str) -> None:
        side, left, due = _color(color), max(_number(seconds), 0), int(_number(stones, 0))
        # GTP counts whole seconds. A controller that rounds up must not give back the part of one that is spent.
        if (clock := self._clocks[side]) and clock.moves_due == due and 0 < left - clock.left < 1:
            return
        if self._time or left:
            self._clocks[side] = replace(self._time or EngineClock(), left=left, moves_due=due)

    def _final_score(self) -> str:
        if not self._position.is_over:
            raise ReversiError("cannot score")
        black, white = self._position.score(tournament=True)
        return "0" if black == white else f"{'B' if black > white else 'W'}+{abs(black - white)}"

    def _showboard(self) -> str:
        state = "The game is over" if self._position.is_over else side_to_move(self._position)
        return f"\n{ascii_board(self._position)}\n{state}"


def _color(word: str) -> Color:
    if word.lower() not in _COLORS:
        raise ReversiError(_SYNTAX)
    return _COLORS[word.lower()]


def _number(word: str, least: float = -math.inf) -> float:
    try:
        number = float(word)
    except ValueError:
        raise ReversiError(_SYNTAX) from None
    if not (number >= least and abs(number) < 2**31):
        raise ReversiError(_SYNTAX)
    return number
