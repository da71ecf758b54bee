"""The opening trainer, Think longer, deep reviews, several files at once, and games that were stopped."""

import base64
from datetime import date, timedelta

import pytest

import lilyflip as lf
from lilyflip.coach.review.judging import judge_move
from lilyflip.coach.review.phases import left_book
from lilyflip.coach.scores import search
from lilyflip.engine.book import is_in_book
from lilyflip.engine.budgets import BUDGETS
from lilyflip.openings.names import openings
from lilyflip.openings.practice import Practice
from lilyflip.service import explore, game, importing
from lilyflip.service.openings import LineRequest, LineTry, MissesRequest, due_misses, open_line, try_move
from lilyflip.service.puzzles import MissedPuzzle
from lilyflip.service.review import ReviewRequest, review
from lilyflip.service.work import Work
from support.games import DRAW, WIPEOUT
from support.wthor import name_file, wthor


@pytest.fixture(autouse=True)
def short_search(monkeypatch):
    monkeypatch.setattr(search, "NODES", search.NODES // 50)


def shown_line(opening, color, seed):
    asked = {"opening": opening, "color": color, "seed": seed}
    reply = open_line(LineRequest(**asked), Work())
    while reply.outcome == "right":
        reply = try_move(LineTry(**asked, moves=reply.steps[-1].moves, square=None), Work())
    assert reply.outcome == "solved"
    return tuple(reply.steps[-1].moves)


@pytest.mark.parametrize("color", lf.Color)
def test_every_opening_can_be_played_through_with_either_colour(color):
    for name, opening in openings().items():
        played = lf.Game(None, shown_line(name, color, 1)[: len(opening.moves)])
        assert lf.opening(played) == lf.opening(opening.game)


def test_hop_varies_the_line_and_its_orientation():
    lines = {shown_line("tiger", lf.Color.WHITE, seed) for seed in range(12)}
    assert len({line[0] for line in lines}) > 1
    assert len({lf.opening(lf.Game(None, line)) for line in lines}) > 1


@pytest.mark.parametrize(
    ("moves", "square", "outcome", "words"),
    [
        (["f5", "d6"], "c3", "right", "I played d3"),
        (["f5", "d6"], "a1", "illegal", ""),
        (["f5", "d6"], "c5", "wrong", "makes the Fishhook, but the Tiger goes another way"),
        (["f5", "d6"], "c7", "wrong", "Playing c7"),
    ],
)
def test_a_try_is_marked_and_a_wrong_one_explained(moves, square, outcome, words):
    reply = try_move(LineTry(opening="tiger", moves=moves, square=square), Work())
    assert (reply.outcome, words in reply.text) == (outcome, True), reply.text


def test_a_sound_move_that_leads_to_no_name_is_still_wrong():
    reply = try_move(LineTry(opening="rose", moves=["f5", "d6"], square="c3"), Work())
    assert (reply.outcome, "sound move, but the Rose goes another way" in reply.text) == ("wrong", True)


@pytest.mark.parametrize(("opening", "moves", "cause"), [("lion", [], "no opening"), ("tiger", ["f5", "f6"], "begin")])
def test_a_line_that_is_not_the_openings_is_refused(opening, moves, cause):
    with pytest.raises(lf.ReversiError, match=cause):
        open_line(LineRequest(opening=opening, moves=moves), Work())


def test_a_miss_is_due_until_it_is_put_right_and_again_the_next_day():
    today = date(2027, 1, 4)
    passes = {"a": (), "b": (today,), "c": (today - timedelta(1),)}
    misses = [MissedPuzzle(name, today - timedelta(5), passed) for name, passed in passes.items()]
    assert due_misses(MissesRequest(today, misses), Work()).places == ["a", "c"]


def test_thinking_longer_goes_on_until_every_move_is_solved():
    moves = DRAW[: 64 - BUDGETS.solved_in_a_second]
    *found, end = explore.deepen(explore.ValuesRequest(moves=moves), Work())
    assert end.end == "solved"
    assert all(value.exact for value in found[-1].found.values)
    assert found[-1].found.values[0].score == lf.solve(lf.Game(None, moves).position, tournament=False).score


def test_thinking_longer_is_bounded(monkeypatch):
    monkeypatch.setattr(explore, "LONGEST_THOUGHT", 0.05)
    assert list(explore.deepen(explore.ValuesRequest(moves=DRAW[:20]), Work()))[-1].end == "limit"


def test_a_deep_verdict_is_exact_where_the_usual_one_is_a_guess():
    played = 60 - BUDGETS.solved_in_a_second
    position = lf.Game(None, DRAW[:played]).position
    assert [judge_move(position, DRAW[played], deep=deep).exact for deep in (False, True)] == [False, True]


def test_a_review_says_where_the_book_was_left_and_adds_up_the_losses():
    *moves, last = review(ReviewRequest(moves=WIPEOUT), Work())
    positions, number = lf.Game(None, WIPEOUT).positions, last.opening.left_book
    assert [is_in_book(each) for each in positions[number - 1 :]] == [True] + [False] * (len(positions) - number)
    assert f"on move {number}, with {WIPEOUT[number - 1]}" in last.opening.text
    lost = sum(each.move.loss for each in moves if each.move.color == "white")
    assert vars(last.summaries["white"].losses) == {"midgame": lost, "endgame": 0}
    assert left_book(lf.parse_game("f5d6c3")) is None


def test_the_library_can_be_told_that_the_opening_was_dealt():
    played = lf.Game(None, WIPEOUT)
    dealt = lf.review(played, xot=True)
    assert ({move.verdict for move in dealt.moves[:8]}, dealt.left_book, played.tags) == ({"forced"}, None, {})


def test_a_chosen_file_with_no_game_is_named():
    files = {"empty.pgn": b"", "good.txt": b"f5d6c3", "list.txt": b"milk and bread"}
    named = [importing.NamedFile(name, base64.b64encode(data).decode()) for name, data in files.items()]
    assert [each.error for each in importing.find_games(importing.ImportRequest(files=named), Work()).games] == [
        "empty.pgn: no game or position was found",
        None,
        "list.txt: no game or position was found",
    ]


def test_files_that_come_together_give_wthor_its_names_and_a_stopped_game_its_loser():
    files = {"a.wtb": wthor((DRAW[:30], 40)), "WTH.JOU": name_file(20, "?", "Ann", "Bo"), "b.txt": b"f5d6c3"}
    named = [importing.NamedFile(name, base64.b64encode(data).decode()) for name, data in files.items()]
    first, second = importing.find_games(importing.ImportRequest(files=named), Work()).games
    assert (first.black, first.white, second.moves) == ("Ann", "Bo", ["f5", "d6", "c3"])
    assert (first.result, first.pond.result) == ("Black won 40-24", "Green won 40-24")
    view = game.state(game.StateRequest(moves=first.moves, stopped=first.stopped), Work())
    assert (view.turn, view.winner, view.legal) == (None, "black", {})


@pytest.mark.parametrize("color", lf.Color)
@pytest.mark.parametrize("name", ["tiger", "rose", "fat-draw"])
def test_the_listed_moves_are_those_that_are_played(name, color):
    for seed, first in enumerate(["d3", "c4", "f5", "e6"]):
        asked = {"opening": name, "color": color, "seed": seed}
        reply = open_line(LineRequest(**asked, moves=[first] if color == "black" else []), Work())
        listed = reply.line
        while len(moves := reply.steps[-1].moves) < len(listed):
            reply = try_move(LineTry(**asked, moves=moves, square=listed[len(moves)]), Work())
            assert (reply.outcome != "wrong", reply.line) == (True, listed)
        assert moves[: len(listed)] == listed
        assert lf.opening(lf.Game(None, listed)) == lf.opening(openings()[name].game)


def test_another_move_order_is_no_miss():
    reply = try_move(LineTry(opening="tiger", moves=["f5", "d6"], square="c4"), Work())
    assert (reply.outcome, reply.line) == ("right", ["f5", "d6", "c4", "d3", "c3"])
    assert "That's the Tiger!" in try_move(LineTry(opening="tiger", moves=reply.line[:4], square="c3"), Work()).text


def test_a_move_is_on_the_way_exactly_if_some_game_reaches_the_opening_through_it():
    layers = [{lf.Position.start()}]
    for _ in range(6):
        layers.append({each.play(move) for each in layers[-1] for move in each.legal_moves()})
    for opening in (each for each in openings().values() if len(each.moves) < len(layers)):
        practice, onward = Practice(opening, lf.Color.BLACK, 0), set(opening.game.position.symmetries())
        for layer in reversed(layers[: len(opening.moves)]):
            ways = {each: {move for move in each.legal_moves() if each.play(move) in onward} for each in layer}
            onward = {each for each in layer if ways[each]}
            for each in onward:
                assert {move for move in each.legal_moves() if practice.leads_there(each, move)} == ways[each]
