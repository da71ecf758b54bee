"""Lilyflip as a GTP engine."""

from itertools import count
from types import SimpleNamespace

import pytest

import lilyflip as lf
from lilyflip.engine.analysis import ChosenMove
from lilyflip.protocols.gtp_engine import GtpEngine
from support.games import BLACK_PASSES, DRAW, WIPEOUT


class Controller:
    def __init__(self, moves=(), level="hard"):
        self.engine = GtpEngine(lf.Level(level), seed=1)
        game = lf.Game(moves=moves)
        for position, move in zip(game.positions, game.moves, strict=False):
            assert self(f"play {position.turn} {move}") == "="

    def raw(self, *lines):
        replies = []
        self.engine.run(lines, replies.append)
        return replies

    def __call__(self, line):
        [reply] = self.raw(line)
        assert reply.endswith("\n")
        assert "\n\n" not in reply
        return reply.strip()


@pytest.fixture
def budgets(monkeypatch):
    given = []

    def limited_move(position, level, seed, clock, book, kept):
        given.append(clock and clock.budget(position.empties))
        return ChosenMove(position.legal_moves()[0])

    monkeypatch.setattr("lilyflip.protocols.gtp_engine.limited_move", limited_move)
    return given


def test_framing():
    lines = ["7 protocol_version\r\n", "\n", " # a comment\n", "8\tfly # away\n", "9", "name", "quit", "name"]
    expected = ["=7 2\n", "?8 unknown command\n", "?9 unknown command\n", "= Lilyflip\n", "= \n"]
    assert Controller().raw(*lines) == expected


@pytest.mark.parametrize(
    ("command", "reply"),
    [
        ("known_command genmove", "= true"),
        ("known_command fly", "= false"),
        ("boardsize 8", "="),
        ("boardsize 10", "? unacceptable size"),
        ("komi 6.5", "="),
        ("list_games", "= Othello"),
        ("set_game Othello", "="),
        ("set_game Reversi", "="),
        ("set_game Go", "? unsupported game"),
        ("undo", "? cannot undo"),
        ("final_score", "? cannot score"),
        ("play B F5", "="),
        ("play BLACK d3", "="),
        ("play b f4", "? illegal move"),
    ],
)
def test_replies(command, reply):
    assert Controller()(command) == reply


def test_rows_count_from_the_top():
    assert {move for move in map(str, lf.Square) if Controller()(f"play b {move}") == "="} == {"d3", "c4", "f5", "e6"}
    assert Controller()("showboard").splitlines()[5:7] == ["4 - - - O X - - -", "5 - - - X O - - -"]


def test_every_command_that_quarry_and_the_standard_need_is_listed():
    needed = "protocol_version name version known_command list_commands quit boardsize clear_board komi play genmove"
    needed += " list_games set_game time_settings time_left"
    assert set(needed.split()) <= set(Controller()("list_commands").split())


@pytest.mark.parametrize(
    "command",
    [
        *("play w f4", "play w f5", "play b a1", "play b j9", "play b pass", "play w pass", "play red f5", "play b"),
        *(
            "genmove w",
            "genmove",
            "boardsize x",
            "boardsize 9",
            "komi nan",
            "time_settings -1 0 0",
            "time_left b inf 0",
        ),
        "lilyflip-set_position XO X",
    ],
)
def test_a_failed_command_changes_nothing(command):
    gtp = Controller()
    assert gtp(command).startswith("? ")
    assert gtp("showboard") == Controller()("showboard")
    assert gtp("undo") == "? cannot undo"


def test_genmove_plays_the_levels_move_and_reg_genmove_does_not():
    gtp, move = Controller(["f5"]), lf.choose_move(lf.Position.start().play("f5"), "hard", 1)
    assert gtp("reg_genmove w") == gtp("genmove w") == f"= {move}"
    assert gtp("showboard") == Controller(["f5", move])("showboard")


@pytest.mark.parametrize("said", [{}, {"play b PASS": "="}, {"genmove b": "= pass"}])
def test_a_forced_pass_may_be_spelled_out_or_left_out(said):
    gtp, move = Controller(BLACK_PASSES), lf.Game(moves=BLACK_PASSES).position.legal_moves()[0]
    assert {command: gtp(command) for command in said} == said
    assert gtp("play w pass") == "? illegal move"
    assert gtp(f"play w {move}") == "="
    assert gtp("showboard") == Controller([*BLACK_PASSES, move])("showboard")


def test_the_same_colour_may_be_asked_twice_and_the_skipped_side_still_passes():
    gtp = Controller(BLACK_PASSES)
    assert gtp("reg_genmove b") == "= pass"
    assert lf.Square.parse(gtp("genmove w")[2:]) in lf.Game(moves=BLACK_PASSES).position.legal_moves()
    assert [gtp("undo"), gtp("genmove b"), gtp("genmove b")] == ["=", "= pass", "= pass"]


def test_undo_takes_back_one_command():
    gtp = Controller(BLACK_PASSES)
    gtp.raw("play b pass", "genmove w", "undo", "undo")
    assert gtp("showboard") == Controller(BLACK_PASSES)("showboard")
    gtp("undo")
    assert gtp("showboard") == Controller(BLACK_PASSES[:-1])("showboard")


@pytest.mark.parametrize(("moves", "score"), [(WIPEOUT, "= B+64"), (DRAW, "= 0")])
def test_after_the_end(moves, score):
    gtp = Controller(moves)
    assert [gtp("genmove b"), gtp("genmove w"), gtp("final_score")] == ["= pass", "= pass", score]
    assert [gtp("clear_board"), gtp("undo"), gtp("play b f5")] == ["=", "? cannot undo", "="]


def test_a_position_can_be_set():
    gtp = Controller()
    assert gtp(f"lilyflip-set_position {'OX'.ljust(64, '-')} X") == "="
    assert [gtp("genmove b"), gtp("genmove w"), gtp("final_score")] == ["= pass", "= c1", "= W+64"]


@pytest.mark.parametrize(
    ("commands", "low", "high"),
    [
        (["time_settings 0 5 1"], 4, 5),
        (["time_settings 0 50 10"], 4, 5),
        (["time_settings 300 0 0"], 0.3, 10),
        (["time_settings 300 0 0", "time_left b 1 0"], 0, 0.05),
        (["time_settings 300 0 0", "time_left b 1 0", "clear_board"], 0.3, 10),
        (["time_settings 300 30 5", "time_left b 4 2", "time_left w 30 1"], 1.5, 2),
        (["time_settings 300 0 0", "time_left b -3 0"], 0, 0.01),
    ],
)
def test_time_controls(budgets, commands, low, high):
    Controller().raw(*commands, "genmove b")
    assert low < budgets[0] < high


@pytest.mark.parametrize("settings", ["2 0 0", "0 2 10"])
def test_a_time_left_that_is_rounded_up_gives_no_time_back(budgets, monkeypatch, settings):
    ticks = count(step=0.9)
    monkeypatch.setattr("lilyflip.protocols.gtp_engine.time", SimpleNamespace(monotonic=lambda: next(ticks)))
    stones = max(int(settings.split()[-1]) - 1, 0)
    for told in ([], [f"time_left b 2 {stones}"], [f"time_left b 3 {stones}"]):
        Controller().raw(f"time_settings {settings}", "genmove b", "undo", *told, "reg_genmove b")
    untold, rounded_up, really_more = budgets[1::2]
    assert untold == pytest.approx(rounded_up)
    assert really_more > 2 * untold


@pytest.mark.parametrize("settings", ["0 1 0", "60 1 0", "0 0 0"])
def test_no_time_limit(budgets, settings):
    Controller().raw(f"time_settings {settings}", "time_left b 0 0", "genmove b")
    assert budgets == [None]
