"""Why did I lose? The review of a whole game."""

import re
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import cache

import pytest

import lilyflip as lf
from lilyflip.coach.hints import advice
from lilyflip.coach.hints.reasons import WeighedFact
from lilyflip.coach.library import word_review
from lilyflip.coach.review import judging
from lilyflip.coach.review.summary import summarise
from lilyflip.coach.review.whole_game import judge_game
from lilyflip.coach.scores.chances import winning_chance
from lilyflip.coach.scores.search import weigh_moves
from lilyflip.coach.scores.verdicts import Verdict
from lilyflip.ideas.corner import TAKING
from lilyflip.ideas.forcing_pass import FORCING
from lilyflip.ideas.syllabus import IDEAS, Knowledge
from lilyflip.language import Voice
from lilyflip.progress.ideas import strong_ideas, tally_ideas, weak_ideas
from support.boards import careless_game
from support.fault_checker import check_praise
from support.games import BLACK_PASSES, DRAW, WIPEOUT

BLACK, WHITE = lf.Color.BLACK, lf.Color.WHITE


@cache
def careless_moves():
    return tuple(judge_game(careless_game(1)))


def taught_to_the_end(game):
    while not game.is_over:
        game.play(lf.hint(game.position).move)
    return game


@pytest.mark.parametrize(
    ("start", "opening"),
    [
        pytest.param(None, [], id="plain"),
        pytest.param(lf.Position.empty(), [], id="victorian", marks=pytest.mark.slow),
        pytest.param(None, BLACK_PASSES, id="pass", marks=pytest.mark.slow),
    ],
)
def test_the_review_never_faults_the_move_that_teach_me_gave(monkeypatch, start, opening):
    weigh_once = cache(weigh_moves)
    for module in (advice, judging):
        monkeypatch.setattr(module, "weigh_moves", lambda position, scoring, *_: weigh_once(position, scoring))
    review = lf.review(taught_to_the_end(lf.Game(start, opening)))
    taught = review.moves[len(opening) :]
    assert {move.verdict for move in taught} <= {"forced", "best", "good"}
    assert all(move.best is move.move for move in taught)
    assert all(point.number <= len(opening) for point in review.turning_points)
    if not opening:
        assert review.text.endswith("I couldn't find anything wrong with any move!")
        assert review.accuracy == {BLACK: 100, WHITE: 100}


@pytest.mark.parametrize("player", [BLACK, WHITE, None])
def test_a_careless_game_has_three_turning_points_and_something_to_praise(player):
    game, summary = careless_game(1), summarise(careless_moves(), player)
    review = word_review(summary, Voice())
    assert [(move.number, move.move) for move in review.moves] == list(enumerate(game.moves, 1))
    numbers = [point.number for point in review.turning_points]
    assert (len(numbers), numbers) == (3, sorted(numbers))
    assert all(point.verdict.is_fault and player in (None, point.color) for point in review.turning_points)
    praised = review.moves[review.praise.number - 1]
    check_praise(summary.praise, praised, weigh_moves(praised.position))
    assert review.praise.squares == (praised.move,)
    assert player in (None, praised.color)
    assert all(0 < accuracy < 100 for accuracy in review.accuracy.values())


def test_every_fault_and_nothing_else_has_a_lesson():
    assert all((move.topic is not None) == (move.move not in move.fine) for move in careless_moves())


def test_a_crushed_beginner_is_still_shown_the_biggest_slips():
    moves = [move for move in careless_moves() if move.topic][:5]
    hopeless = {"verdict": Verdict.SLIP, "chance_before": 0.01, "chance_after": 0.01, "best_score": -30}
    slips = [replace(move, score=-30 - loss, **hopeless) for move, loss in zip(moves, (20, 3, 30, 4, 25), strict=True)]
    assert [point.loss for point in summarise(slips).turning_points] == [20, 30, 25]


def costing(move, loss, idea=None):
    """The judgement of a move, had it lost so much in a position where it was possible to go wrong."""
    return replace(
        move,
        verdict=Verdict.SLIP if loss else Verdict.BEST,
        fine=(next(each for each in move.position.legal_moves() if (each is move.move) == (not loss)),),
        best_score=-30,
        score=-30 - loss,
        chance_before=0.01,
        chance_after=0.01,
        showing=judging.Showing(idea),
    )


def blacks_choices(count):
    return [move for move in careless_moves() if move.color is BLACK and move.could_go_wrong][:count]


def test_a_lopsided_loss_does_not_pass_for_accurate():
    moves = [costing(move, 8) for move in blacks_choices(10)]
    assert summarise(moves).accuracy[BLACK] == 25
    no_worse_than_any = [replace(costing(move, 0), fine=move.position.legal_moves()) for move in moves]
    assert summarise(moves + no_worse_than_any).accuracy[BLACK] == 25
    assert max(summarise(careless_moves()).accuracy.values()) < 70


def test_praise_goes_only_to_a_move_that_changed_the_chances():
    hopeless, close, obvious = (costing(move, 0) for move in blacks_choices(12)[-3:])
    hopeless = replace(hopeless, score=-50, chance_after=winning_chance(-50, hopeless.position.empties))
    hopeless = replace(hopeless, lead_over_median=14)
    close = replace(close, score=0, chance_after=0.5, lead_over_median=6)
    obvious = replace(obvious, score=0, chance_after=0.5, lead_over_median=0)
    assert summarise([hopeless, close, obvious], BLACK).praise.number == close.number
    assert summarise([hopeless, obvious], BLACK).praise is None


def missing(*costs):
    """Black's moves, each of which misses an idea and loses so much."""
    return [costing(move, loss, IDEAS.get(idea)) for move, (idea, loss) in zip(blacks_choices(9), costs, strict=False)]


def test_the_idea_to_work_on_is_the_turning_points_idea_that_was_missed_most_often():
    moves = missing((None, 40), ("corner", 30), ("parity", 20), ("parity", 8), *[("wall", 9)] * 3)
    summary = summarise(moves, BLACK)
    assert summary.turning_points == tuple(moves[:3])
    assert (summary.sentences[-1].arguments["idea"].key, summary.topic) == ("idea.parity.name", "last-move")
    for nameless in (summarise(moves[:1], BLACK), summarise(moves)):
        assert (len(nameless.sentences), nameless.topic) == (2, None)


@pytest.mark.parametrize(("knows", "topic"), [([], "corners"), (["wedges"], "wedges"), (None, "wedges")])
def test_a_known_idea_is_worked_on_before_a_new_one(knows, topic):
    moves = missing(("wedge", 30), ("wedge", 20), ("corner", 10))
    assert summarise(moves, BLACK, knowledge=Knowledge.of(knows)).topic == topic


def test_a_fault_that_the_learner_can_follow_is_a_turning_point_before_a_larger_one():
    *obscure, plain = missing((None, 24), (None, 22), (None, 20), ("corner", 10))
    plain = replace(plain, showing=plain.showing._replace(clarity=1))
    assert plain in summarise([*obscure, plain], BLACK).turning_points


def test_progress_never_calls_strong_the_idea_that_a_review_says_to_work_on():
    def finding(sign):
        found = replace(costing(blacks_choices(1)[0], 0), score=0, chance_after=0.5, lead_over_median=20)
        return [replace(found, merit=WeighedFact(None, sign))] * 20

    moves = [*missing(*[("corner", 20)] * 3, ("pass", 10)), *finding(TAKING), *finding(FORCING)]
    tallies = tally_ideas(moves)
    assert sorted(tallies) == [("corner", 20, 3), ("pass", 20, 1)]
    assert summarise(moves[:4], BLACK).topic == "corners"
    assert [each.idea for each in strong_ideas(tallies)] == ["pass"]
    assert [each.idea for each in weak_ideas(tallies)] == ["corner"]


def test_after_a_pass_the_same_side_moves_again():
    game = lf.Game(moves=BLACK_PASSES)
    game.play(game.position.legal_moves()[0])
    assert [move.color for move in judge_game(game)][-3:] == [BLACK, WHITE, WHITE]


@pytest.mark.parametrize(
    ("moves", "keywords", "opening"),
    [
        (WIPEOUT, {"player": BLACK}, "You won"),
        (WIPEOUT, {"player": WHITE}, ("You lost", "This one got away")),
        (WIPEOUT, {}, "Green won"),
        (WIPEOUT, {"look": "classic"}, "Black won"),
        (WIPEOUT, {"hop": BLACK}, "I won"),
        (WIPEOUT, {"hop": BLACK, "player": BLACK}, "I won"),
        (WIPEOUT, {"hop": WHITE, "player": WHITE}, "Green won"),
        (DRAW, {"player": BLACK}, "A draw"),
        (["f5"], {"player": WHITE}, "This game stopped before the end. There were no real choices"),
        ([], {}, "There are no moves"),
    ],
)
def test_the_opening_words_suit_the_result(moves, keywords, opening):
    last_two = lf.Game(lf.Game(moves=moves[:-2]).position, moves[-2:])
    assert lf.review(last_two, **keywords).text.startswith(opening)


def test_an_empty_game_has_nothing_to_judge():
    review = lf.review(lf.Game())
    assert (review.moves, review.turning_points, review.praise) == ((), (), None)
    assert review.accuracy == {BLACK: None, WHITE: None}


def test_nobody_is_blamed_for_an_xot_opening():
    review = lf.review(lf.Game(moves=WIPEOUT, tags={"Variant": "xot"}))
    assert {(move.verdict, move.loss) for move in review.moves[:8]} == {("forced", 0)}
    assert review.turning_points == ()


def test_the_review_is_the_same_on_any_number_of_threads():
    game = lf.Game(moves=DRAW[:8])
    with ThreadPoolExecutor(3) as pool:
        assert list(judge_game(game)) == list(judge_game(game, pool=pool))


def test_closing_the_iterator_stops_the_work(monkeypatch):
    searched, weigh = [], judging.weigh_moves

    def weigh_until_stopped(position, scoring, cancel, _deep):
        searched.append(position)
        if position != lf.Position.start():
            assert cancel.wait(30)
        return weigh(position, scoring, cancel)

    monkeypatch.setattr(judging, "weigh_moves", weigh_until_stopped)
    with ThreadPoolExecutor(1) as pool:
        moves = judge_game(lf.Game(moves=DRAW), pool=pool)
        assert next(moves).number == 1
        moves.close()
    assert len(searched) <= 3


def test_a_cancelled_review_raises():
    cancel = threading.Event()
    cancel.set()
    # A server that other tests share has threads of this name too.
    earlier = set(threading.enumerate())
    with pytest.raises(lf.CancelledError):
        lf.review(lf.Game(moves=DRAW), cancel=cancel)
    assert not [thread for thread in set(threading.enumerate()) - earlier if thread.name.startswith("review")]


@pytest.mark.parametrize(
    ("keywords", "cause"),
    [
        ({"game": "f5d6"}, "expected a Game"),
        ({"player": "green"}, "player must be"),
        ({"look": "neon"}, "look must be"),
    ],
)
def test_bad_arguments_are_named(keywords, cause):
    with pytest.raises(lf.ReversiError, match=cause):
        lf.review(**{"game": lf.Game()} | keywords)


@pytest.mark.parametrize(
    ("moves", "ending", "keywords", "words"),
    [
        (DRAW[:9], "resignation", {}, "Pink resigned, so Green won."),
        (DRAW[:9], "resignation", {"xot": True, "player": BLACK}, "Pink resigned, so you won."),
        (DRAW[:9], "time", {"hop": BLACK}, "You ran out of time, so I won."),
        (DRAW[:9], "normal", {"player": WHITE}, "This game stopped before the end, and Green won."),
        (WIPEOUT, "time", {}, "Pink ran out of time, so Green won."),
        (WIPEOUT, "normal", {}, "Green won this game."),
        ((), "resignation", {}, "Pink resigned, so Green won."),
    ],
)
def test_a_game_that_was_lost_off_the_board_says_how_and_who_won(moves, ending, keywords, words):
    assert lf.review(lf.Game(None, moves, result=lf.Result(BLACK, ending=ending)), **keywords).text.startswith(words)


def test_you_is_the_player_or_nobody():
    game = lf.Game(None, WIPEOUT)
    assert not any(re.search(r"\b[Yy]our?\b", move.text + move.better_text) for move in lf.review(game).moves)
    words = " ".join(move.text + move.better_text for move in lf.review(game, player=WHITE).moves)
    assert ("Pink" in words, "Green" in words, "you" in words) == (False, True, True)
