"""Lilyflip as an NBoard engine."""

import re
import threading

import pytest

import lilyflip as lf
from lilyflip.engine.analysis import ChosenMove
from lilyflip.protocols.nboard_engine import NBoardEngine
from support.boards import careless_game, sketch
from support.games import BLACK_PASSES, WIPEOUT

AFTER_THE_PASS = lf.Game(moves=BLACK_PASSES).position


def set_game(moves=(), start=None, tags=""):
    board = str(start or lf.Position.start()).replace("X", "*")
    played = "".join(f"{'BW'[index % 2]}[{move}]" for index, move in enumerate(moves))
    return f"set game (;GM[Othello]PC[NBoard]{tags}TY[8]BO[8 {board}]{played};)"


def replies(*lines):
    said = []
    NBoardEngine(said.append).run(["nboard 2", "set depth 3", *lines])
    assert said[0] == "set myname Lilyflip3"
    return [line for line in said[1:] if not line.startswith("nodestats")]


def chosen(*lines):
    [reply] = replies(*lines, "go")
    return re.fullmatch(r"=== (PA|[A-H][1-8])(/(-?\d+\.\d\d)?/\d+\.\d+)?", reply)[1]


def test_unknown_lines_are_ignored_and_learn_is_answered():
    assert replies("", "fly", "set contempt 5", "learn", "ping 4", "quit", "ping 5") == ["learned", "pong 4"]


def test_go_does_not_play_its_move():
    assert {reply[4:6] for reply in replies(set_game(), "go", "go", "go")} <= {"D3", "C4", "F5", "E6"}


@pytest.mark.parametrize("move", ["F5", "f5", "F5/-1.00/0.5", "F5//2", "F5/250", "f5 -1.00 0.0", "F5/x/y"])
def test_a_move_is_played(move):
    assert chosen(set_game(), f"move {move}") in ("F4", "D6", "F6")


def test_version_one_sends_a_bare_move():
    assert chosen(set_game(), "F5") in ("F4", "D6", "F6")
    assert lf.Square.parse(chosen(set_game(BLACK_PASSES), "PA")) in AFTER_THE_PASS.legal_moves()


def test_go_values_its_move_in_discs():
    ending = next(position for position in careless_game(1).positions[-7:] if len(position.legal_moves()) > 1)
    [reply] = replies(set_game(start=ending), "go")
    assert reply.split("/")[1] == f"{lf.solve(ending).score}.00"


def test_a_side_with_no_move_passes():
    assert chosen(set_game(BLACK_PASSES)) == chosen(set_game(WIPEOUT)) == "PA"
    assert chosen(set_game(BLACK_PASSES[:-1]), f"move {BLACK_PASSES[-1]}") == "PA"


@pytest.mark.parametrize("word", ["PA", "pa", "pass", "PA//0.01"])
def test_a_pass_changes_the_side_to_move_once(word):
    for lines in ([set_game([*BLACK_PASSES, word])], [set_game(BLACK_PASSES), f"move {word}"]):
        assert lf.Square.parse(chosen(*lines)) in AFTER_THE_PASS.legal_moves()


def test_a_forced_pass_may_be_left_out():
    move = AFTER_THE_PASS.legal_moves()[0]
    spelled_out = replies(set_game([*BLACK_PASSES, "PA", move]), "analyze")
    assert len(spelled_out) == len(BLACK_PASSES) + 3
    assert replies(set_game(BLACK_PASSES), f"move {move}", "analyze") == spelled_out


def test_any_board_can_be_set():
    assert chosen(set_game(start=sketch("O X", "O"))) == "C1"
    assert chosen(set_game(start=sketch("O X"))) == "PA"
    assert chosen(set_game(["PA"], start=sketch("O X"))) == "C1"


@pytest.mark.parametrize("line", ["move A1", "move PA", "move", "set game (;", "set depth x", "hint 0"])
def test_a_bad_command_is_reported_and_changes_nothing(line):
    status, move = replies(set_game(["F5"]), line, "go")
    assert status.startswith("status Error")
    assert move[4:6] in ("F4", "D6", "F6")


def test_a_hint_values_moves_for_the_side_to_move():
    hints = [line.split() for line in replies(set_game(["F5"]), "hint 3")[-3:]]
    values = lf.analyse(lf.Position.start().play("f5"), 3)
    assert [(word, line[:2], score, zero, depth) for word, line, score, zero, depth in hints] == [
        ("search", str(value.move).upper(), f"{value.score:.2f}", "0", "3") for value in values
    ]


def test_a_solved_hint_says_so():
    ending = careless_game(1).positions[-7]
    assert replies(set_game(start=ending), "hint 1")[-1].endswith(f" {lf.solve(ending).score}.00 0 100%")


def test_a_hint_for_a_pass_and_for_a_finished_game():
    assert replies(set_game(start=sketch("O X")), "hint 2")[-1] == "search PAC1 -64.00 0 100%"
    assert replies(set_game(WIPEOUT), "hint 2") == []


def test_analysis_is_blacks_score_whoever_is_to_move():
    for position in careless_game(1).positions[-5:]:
        score = lf.solve(position).score
        assert score
        assert replies(set_game(start=position), "analyze") == [
            f"analysis 0 {score if position.turn == 'black' else -score}.00"
        ]


def test_analysis_counts_passes():
    expected = ["analysis 2 -64.00", "analysis 1 -64.00", "analysis 0 -64.00"]
    assert replies(set_game(["PA", "C1"], start=sketch("O X")), "analyze") == expected
    assert replies(set_game(start=sketch("O X")), "move PA", "move C1", "analyze") == expected


@pytest.mark.parametrize("command", ["hint 1", "hint 4", "go", "analyze"])
def test_ping_stops_an_endless_search_whose_output_all_comes_before_the_pong(command):
    said, ponged = [], threading.Event()

    def lines():
        yield from ("set depth 60", set_game(), command)
        assert not ponged.wait(0.05)
        yield "ping 1"
        assert ponged.wait(30)
        yield from ("set depth 2", "move F5", "go")

    NBoardEngine(lambda line: (said.append(line), line == "pong 1" and ponged.set()), book=False).run(lines())
    name, _, move = said[said.index("pong 1") + 1 :]
    assert name == "set myname Lilyflip2"
    assert move[4:6] in ("F4", "D6", "F6")


def test_the_clock_comes_from_the_record_and_the_moves_after_it(monkeypatch):
    budgets = []
    monkeypatch.setattr(
        "lilyflip.protocols.nboard_engine.limited_move",
        lambda position, level, clock, **_: (
            budgets.append(clock and clock.budget(position.empties)) or ChosenMove(lf.Square.C3)
        ),
    )
    replies(set_game(["F5", "D6"], tags="TI[0]"), "go")
    replies(set_game(["F5", "D6//899"], tags="TI[15:00]"), "go")
    replies(set_game(["F5//899", "D6"], tags="TI[15:00]"), "go")
    replies(set_game(tags="TI[15:00]"), "move F5/0.00/899", "move D6", "go")
    unlimited, plenty, little, also_little = budgets
    assert unlimited is None
    assert little == also_little < 0.1 < 1 < plenty
