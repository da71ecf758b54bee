"""Games against other programs, well behaved and not."""

import ast
import re
import shutil
import sys

import pytest

import lilyflip as lf
from lilyflip.arena.games import PlannedGame
from lilyflip.arena.players import Player
from lilyflip.arena.referee import play_planned_game
from lilyflip.arena.summary import MatchSummary
from lilyflip.protocols.player_limit import PlayerLimit
from lilyflip.protocols.program import close_programs
from support.engines import all_end, pids_in, scripted
from support.environment import missing
from support.games import BLACK_PASSES

PROTOCOLS = ("gtp", "nboard")


@pytest.fixture(autouse=True)
def no_programs_left(monkeypatch):
    monkeypatch.setattr("lilyflip.arena.launching._idle", {})
    yield
    close_programs()


@pytest.fixture
def log(tmp_path):
    return tmp_path / "heard"


@pytest.fixture
def bot(tmp_path, monkeypatch):
    def write(body, parameters="position", after=""):
        text = f"import functools, os, random, time\ndef move({parameters}):\n    {body}\n{after}"
        (tmp_path / "bot.py").write_text(text, encoding="utf-8")
        return "bot:move"

    monkeypatch.chdir(tmp_path)
    return write


def play(a, number=1, opening=(), limit=None, timeout=60, reuse=True):
    moves = lf.Game(moves=opening).moves
    return play_planned_game(
        PlannedGame(number, Player.parse(a, limit), Player.parse("greedy"), moves, 0, timeout, reuse)
    )


def played_out(played):
    assert played.forfeit is None
    return lf.Game(moves=played.moves).is_over


def test_real_games_against_gtp_rhino_with_a_pass_for_each_side():
    if not (shutil.which("gtp-rhino") or shutil.which("gtp-rhino", path="/usr/games")):
        missing("needs gtp-rhino: install Debian's grhino")
    for number in (1, 2):
        assert played_out(play("gtp:gtp-rhino -l 1 -b 0", number, BLACK_PASSES, PlayerLimit(game_seconds=60)))


@pytest.mark.parametrize(
    ("command", "limit"), [("gtp --level easy", PlayerLimit(seconds=5)), ("nboard", PlayerLimit(2, None, 60))]
)
def test_our_engines_play_through_our_clients(command, limit):
    name = f"{command.split()[0]}:'{sys.executable}' -m lilyflip {command}"
    for number in (1, 2):
        assert played_out(play(name, number, BLACK_PASSES, limit))


def test_gtp_is_sent_no_pass_and_its_clock_but_never_asked_the_score(log):
    assert played_out(play(scripted("gtp", "good", log), 2, BLACK_PASSES, PlayerLimit(game_seconds=30)))
    assert "time_settings 30 0 0\n" in log.read_text()
    assert "play white h6\ntime_left white 30 0\ngenmove white\n" in log.read_text()
    assert not re.search("pass|final_score", log.read_text())


def test_nboard_is_sent_passes_its_own_moves_and_its_clock(log):
    assert played_out(play(scripted("nboard", "good", log), 2, BLACK_PASSES, PlayerLimit(4, None, 90)))
    assert re.search(r"nboard 2\nset depth 4\nset game \(;.*TI\[1:30\].*;\)\n", log.read_text())
    assert re.search(r"move H6\nmove PA\nping 2\ngo\nmove ..//\d+\.\d+\n", log.read_text())


@pytest.mark.parametrize(
    ("manner", "reuse", "starts"), [("good", True, 1), ("good", False, 2), ("one-game", True, 2), ("say-a1", True, 2)]
)
def test_a_program_is_reused_only_if_that_is_safe(log, manner, reuse, starts):
    first, second = (play(scripted("gtp", manner, log), reuse=reuse) for _ in range(2))
    assert (first.moves, first.forfeit) == (second.moves, second.forfeit)
    assert len(pids_in(log)) == starts


@pytest.mark.parametrize("protocol", PROTOCOLS)
@pytest.mark.parametrize(
    ("manner", "reason"),
    [
        ("crash", "exited with status 1: out of  [31mcheese"),
        ("say-a1", "played an illegal move: a1 traps nothing"),
        ("say-pass", "passed when it had a move"),
        ("say-resign", "resigned"),
        ("say-99", "answered '99', which is not a square"),
    ],
)
def test_an_engine_forfeits(log, protocol, manner, reason):
    played = play(scripted(protocol, manner, log))
    assert (played.forfeit.reason, played.points, played.margin) == (reason, 0, None)
    assert all_end(pids_in(log))


@pytest.mark.parametrize(("protocol", "manner"), [("gtp", "hang"), ("nboard", "chatter")])
def test_an_engine_that_never_answers_forfeits_and_ends_with_its_children(log, protocol, manner):
    assert play(scripted(protocol, manner, log), timeout=1.5).forfeit.reason == "gave no answer in 1.5 s"
    assert all_end(pids_in(log))


def test_a_function_may_print_and_its_chances_repeat(bot):
    name = bot("print('{thinking'); return random.choice(position.legal_moves())")
    first, second = play(name), play(name)
    assert played_out(first)
    assert first.moves == second.moves


@pytest.mark.parametrize(
    ("body", "reason", "timeout"),
    [
        ("1 / 0", "raised ZeroDivisionError at bot.py:3: division by zero", 60),
        ("position.play('d4')", "raised IllegalMoveError at bot.py:3: d4 is already taken", 60),
        ("random.choice([])", "raised IndexError at bot.py:3: Cannot choose from an empty sequence", 60),
        ("return None", "returned None, which is not a square", 60),
        ("return 'd4'", "played an illegal move: d4 is already taken", 60),
        ("os._exit(3)", "exited with status 3", 60),
        ("time.sleep(100)", "gave no answer in 1.5 s", 1.5),
    ],
)
def test_a_function_forfeits(bot, body, reason, timeout):
    assert play(bot(body), timeout=timeout).forfeit.reason == reason


def test_an_exception_shows_the_lines_of_every_file_of_the_bot(bot, tmp_path, capsys):
    (tmp_path / "helper.py").write_text("def think(position):\n    return position.play('d4')\n")
    reason = play(bot("return helper.think(position)", after="import helper")).forfeit.reason
    assert reason == "raised IllegalMoveError at bot.py:3, helper.py:2: d4 is already taken"
    lines = capsys.readouterr().err.splitlines()
    assert lines[1:3] == [
        f'[bot:move]   File "{tmp_path / "bot.py"}", line 3, in move',
        "[bot:move]     return helper.think(position)",
    ]


def test_an_exception_while_loading_has_its_line_too(bot):
    reason = play(bot("pass", after="random.choice([])")).forfeit.reason
    assert reason.startswith("could not be loaded: IndexError at bot.py:4: ")


@pytest.mark.parametrize("then", ["os._exit(3)", "return 'd4'"])
def test_prints_reach_standard_error_to_the_last(bot, capsys, monkeypatch, then):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    play(bot(f"print('高梨'); os.write(2, b'two\\n'); print('three', end=''); {then}"))
    assert capsys.readouterr() == ("", "[bot:move] 高梨\n[bot:move] two\n[bot:move] three\n")


@pytest.mark.parametrize("after", ["", "move = functools.wraps(move)(lambda *a, f=move, **k: f(*a, **k))"])
def test_a_function_that_asks_is_told_its_time(bot, capsys, after):
    name = bot(
        "print(seconds, seconds_left); return position.legal_moves()[0]", "position, seconds_left, seconds", after
    )

    def told(limit):
        assert played_out(play(name, limit=limit, reuse=False))
        return [tuple(map(ast.literal_eval, line.split()[1:])) for line in capsys.readouterr().err.splitlines()]

    assert set(told(None)) == {(None, None)}
    assert all(4 < seconds < left == 5 for seconds, left in told(PlayerLimit(seconds=5)))
    times = told(PlayerLimit(game_seconds=600))
    assert all(0 < seconds < left for seconds, left in times)
    assert 600 == times[0][1] > times[1][1] > times[-1][1]


@pytest.mark.parametrize(
    ("parameters", "after"),
    [
        ("position, seconds=7", ""),
        ("position, seconds", "move = functools.partial(move, seconds=7)"),
        ("position, seconds", "move = functools.wraps(move)(lambda position, f=move: f(position, 7))"),
    ],
)
def test_a_functions_own_seconds_are_left_alone(bot, parameters, after):
    name = bot("assert seconds == 7; return position.legal_moves()[0]", parameters, after)
    assert played_out(play(name, limit=PlayerLimit(seconds=5)))


def test_a_forfeit_is_a_loss_with_no_margin(log):
    won, forfeited = play("hard", 2), play(scripted("gtp", "crash", log))
    black, white = lf.Game(moves=won.moves).score(tournament=True)
    summary = MatchSummary.of([won, forfeited])
    assert (summary.wins, summary.losses, summary.a_forfeits, summary.b_forfeits) == (1, 1, 1, 0)
    assert (summary.mean_margin, summary.elo) == (white - black, 0)
    assert summary.a_seconds == won.seconds["white"] + forfeited.seconds["black"]
