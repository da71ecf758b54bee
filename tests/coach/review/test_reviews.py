"""Why did I lose? The review of a whole game."""

import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

import lilyflip as lf
from lilyflip.coach.review import judging
from lilyflip.coach.review.summary import summarise
from lilyflip.coach.review.whole_game import judge_game
from lilyflip.coach.scores.verdicts import Verdict
from support.boards import careless_game
from support.fault_checker import check_praise
from support.games import BLACK_PASSES, DRAW, WIPEOUT

BLACK, WHITE = lf.Color.BLACK, lf.Color.WHITE


def taught_to_the_end(game):
    while not game.is_over:
        game.play(lf.hint(game.position).move)
    return game


@pytest.mark.parametrize(
    ("start", "opening"),
    [(None, []), (lf.Position.empty(), []), (None, BLACK_PASSES)],
    ids=["plain", "victorian", "pass"],
)
def test_the_review_never_faults_the_move_that_teach_me_gave(start, opening):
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
    game = careless_game(1)
    review = lf.review(game, player=player)
    assert [(move.number, move.move) for move in review.moves] == list(enumerate(game.moves, 1))
    numbers = [point.number for point in review.turning_points]
    assert (len(numbers), numbers) == (3, sorted(numbers))
    assert all(point.verdict.is_fault and player in (None, point.color) for point in review.turning_points)
    praised = review.moves[review.praise.number - 1]
    check_praise(summarise(review.moves, player).praise, praised)
    assert review.praise.squares == (praised.move,)
    assert player in (None, praised.color)
    assert all(0 < accuracy < 100 for accuracy in review.accuracy.values())


def test_a_crushed_beginner_is_still_shown_the_biggest_slips():
    moves = [move for move in judge_game(careless_game(1)) if move.topic][:5]
    hopeless = {"verdict": Verdict.SLIP, "chance_before": 0.01, "chance_after": 0.01, "best_score": -30}
    slips = [replace(move, score=-30 - loss, **hopeless) for move, loss in zip(moves, (20, 3, 30, 4, 25), strict=True)]
    assert [point.loss for point in summarise(slips).turning_points] == [20, 30, 25]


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
    assert lf.review(lf.Game(moves=moves), **keywords).text.startswith(opening)


def test_an_empty_game_has_nothing_to_judge():
    review = lf.review(lf.Game())
    assert (review.moves, review.turning_points, review.praise) == ((), (), None)
    assert review.accuracy == {BLACK: None, WHITE: None}


def test_nobody_is_blamed_for_an_xot_opening():
    review = lf.review(lf.Game(moves=WIPEOUT, tags={"Variant": "xot"}))
    assert {(move.verdict, move.loss) for move in review.moves[:8]} == {("forced", 0)}
    assert review.turning_points == ()


def test_the_review_is_the_same_on_any_number_of_threads():
    game = lf.Game(moves=DRAW[:20])
    with ThreadPoolExecutor(3) as pool:
        assert list(judge_game(game)) == list(judge_game(game, pool=pool))


def test_closing_the_iterator_stops_the_work(monkeypatch):
    searched, weigh = [], judging.weigh_moves

    def weigh_until_stopped(position, scoring, cancel):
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
    with pytest.raises(lf.CancelledError):
        lf.review(lf.Game(moves=DRAW), cancel=cancel)
    assert not [thread for thread in threading.enumerate() if thread.name.startswith("review")]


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
