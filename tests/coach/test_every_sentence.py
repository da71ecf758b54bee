"""Whatever Hop says through the service is true, and is said to one reader."""

from types import SimpleNamespace

import pytest

from lilyflip import Color, Ending, Game, Position, Square
from lilyflip.coach.commentary.turns import stoppage_of
from lilyflip.coach.review.judging import judge_move
from lilyflip.coach.review.phases import tell_opening
from lilyflip.coach.review.summary import summarise
from lilyflip.coach.review.whole_game import dealt_copy, judge_game
from lilyflip.engine.search.coaching import values_to_explain
from lilyflip.lessons.course import course
from lilyflip.lessons.marking import mark
from lilyflip.openings.names import openings
from lilyflip.puzzles import endgames as won_endings
from lilyflip.puzzles.collection import shipped
from lilyflip.puzzles.counting import line_to_count
from lilyflip.puzzles.themes import Theme
from lilyflip.rules import Result, Scoring
from lilyflip.service import coach, counting, endgames, explore, game, puzzles, review, what_if
from lilyflip.service import openings as trainer
from lilyflip.service.requests import SquareRequest
from lilyflip.service.work import Work
from support.boards import careless_game, sketch
from support.fact_checker import Checker
from support.games import BLACK_PASSES, DRAW, WIPEOUT
from support.speech.checker import TOPICS, Listener, has_checker
from support.speech.scene import Scene, letter
from support.translations import patterns

SEATINGS = [{"hop": Color.WHITE}, {"hop": Color.BLACK}, {"you": Color.BLACK}, {"you": Color.WHITE}, {}]
PUZZLES_OF_A_THEME = 6


@pytest.fixture
def hop(monkeypatch):
    return Listener(monkeypatch)


def reader_at(seating):
    return seating["hop"].opponent if "hop" in seating else seating.get("you")


def asked(played, **more):
    return {"start": str(played.start), "moves": tuple(map(str, played.moves)), **more}


def beginnings(played):
    return [Game(played.start, played.moves[:count]) for count in range(len(played.moves) + 1)]


def scene(played, line=(), tournament=False, **about):
    return Scene(played, line, tournament, SimpleNamespace(**about))


@pytest.mark.parametrize("topic", TOPICS)
def test_every_sentence_has_a_checker(topic):
    # The voice picks among the attributes that are named for persons, and English's shorthand is no sentence.
    keys = {f"{topic}.{name}" for name in patterns("en", topic)} - {"what_if.effect"}
    stems = {key.rpartition(".")[0] for key in keys if key.endswith(".hop")}
    keys = {key for key in keys if key.rpartition(".")[0] not in stems} | stems
    assert sorted(key for key in keys if not has_checker(key)) == []


@pytest.mark.parametrize("scoring", Scoring)
def test_the_commentary_on_a_game(hop, scoring):
    games = [careless_game(3), Game(None, DRAW), Game(None, WIPEOUT), Game(None, BLACK_PASSES), Game(sketch("X - - O"))]
    for played in (each for whole in games for each in beginnings(whole)):
        view = game.state(game.StateRequest(**asked(played, scoring=scoring)), Work())
        for text in (view.text, *([view.last.text] if view.last else [])):
            hop.check(text, scene(played, tournament=scoring.is_tournament))


@pytest.mark.parametrize("ending", Ending)
def test_a_game_that_is_lost_off_the_board(hop, ending):
    for loser in Color:
        played = Game(None, DRAW[:9], result=Result(loser.opponent, ending=ending))
        request = review.ReviewRequest(**asked(played, stopped=game.Stoppage(loser, ending)))
        hop.check(game.state(request, Work()).text, scene(played))
        *_, last = review.review(request, Work())
        for summary in last.summaries.values():
            hop.check(hop.messages(summary.text)[:1], scene(played))
        assert hop.checked & {f"review.stopped.{ending}", "review.stopped.other"}


def test_why_a_square_is_illegal(hop):
    for played in (*beginnings(careless_game(3))[::-7], Game(Position.empty())):
        for square in set(Square) - set(played.position.legal_moves()):
            answer = coach.legality(SquareRequest(**asked(played, square=str(square))), Work())
            hop.check(answer.text, scene(played, [square]))


@pytest.mark.parametrize("seating", SEATINGS, ids=str)
def test_show_why_and_try_again_speak_to_the_same_reader_of_either_sides_moves(hop, seating):
    whole = careless_game(SEATINGS.index(seating))
    for played, move in zip(beginnings(whole), whole.moves, strict=False):
        request = what_if.VerdictRequest(**asked(played, square=str(move), **seating))
        judged, attempt = what_if.why_not(request, Work()), review.attempt(request, Work())
        for text in (judged.text, attempt.text):
            hop.check(text, scene(played, [move], right={str(move)} if attempt.accepted else set()))
        for step in judged.steps:
            hop.check(step.text, scene(Game(played.start, step.moves), before=played))
        assert {hop.reader(each.text) for each in (judged, attempt, *judged.steps)} == {reader_at(seating)}


@pytest.mark.parametrize("seating", SEATINGS, ids=str)
def test_a_hint_and_its_steps_speak_to_the_mover(hop, seating):
    for played in beginnings(careless_game(5 + SEATINGS.index(seating)))[:-1:3]:
        hint = coach.hint(coach.HintRequest(**asked(played, **seating)), Work())
        texts = [hint.text, hint.nudge, *([hint.invitation] if hint.invitation else [])]
        for text in texts:
            hop.check(text, scene(played))
        for step in hint.steps:
            hop.check(step.text, scene(Game(played.start, step.moves), before=played))
        assert set(map(hop.reader, (*texts, *(step.text for step in hint.steps)))) == {played.position.turn}


@pytest.mark.parametrize("seating", SEATINGS, ids=str)
def test_a_review_speaks_to_one_reader(hop, seating):
    *events, last = review.review(review.ReviewRequest(moves=WIPEOUT, **seating), Work())
    texts = [text for each in events for text in (each.move.text, each.move.better_text)]
    assert set(map(hop.reader, texts)) == {reader_at(seating)}
    for color, summary in last.summaries.items():
        assert hop.reader(summary.text) == (reader_at(seating) or color)


@pytest.mark.parametrize("moves", [DRAW, WIPEOUT, careless_game(1).moves, DRAW[:8], DRAW[:2], ()], ids=len)
def test_a_summary_and_its_praise(hop, moves):
    played = Game(None, moves)
    judged = list(judge_game(played))
    for player in (*Color, None):
        summary = summarise(judged, player, stoppage_of(played))
        said = (*summary.sentences, *tell_opening(played), *(summary.praise.sentences[:1] if summary.praise else ()))
        hop.check(said, scene(played, moves=judged, player=player, points=len(summary.turning_points)))


def test_a_dealt_opening(hop):
    played = dealt_copy(Game(None, WIPEOUT[:8]))
    for judged in judge_game(played):
        hop.check(judged.sentences, scene(played))
    assert hop.checked == {"fault.none.dealt"}


def test_the_analysis_board(hop):
    for played in (*beginnings(Game(None, DRAW))[50:], Game(), Game(None, DRAW[:30])):
        hop.check(explore.values(explore.ValuesRequest(**asked(played)), Work()).text, scene(played))


@pytest.mark.parametrize("theme", Theme)
def test_every_try_at_a_puzzle(hop, theme):
    for puzzle in [each for each in shipped().values() if each.theme is theme][:PUZZLES_OF_A_THEME]:
        opened = puzzles.next_puzzle(puzzles.NextRequest(puzzle=puzzle.id), Work())
        for text in (opened.text, opened.hint.text):
            hop.check(text, scene(Game(puzzle.position), step=puzzle.steps[0]))
        for place, step in puzzle.steps.items():
            played = Game(puzzle.position, puzzle.line[:place])
            stray = sorted(scene(played).empty - scene(played).legal)[:1]
            for square in (None, "d4", *stray, *map(str, step.position.legal_moves())):
                reply = puzzles.try_move(puzzles.PuzzleTry(puzzle=puzzle.id, moves=played.moves, square=square), Work())
                line = reply.steps[-1].moves[place:] if reply.steps else [square]
                here, said = scene(played, line, puzzle=puzzle, right={str(step.answer)}), hop.messages(reply.text)
                hop.check(said[:-1] if reply.goal else said, here)
                for reason in (each for each in said if each.key.startswith("hint.")):
                    checker = Checker(step.position, values_to_explain(step.position, None, Scoring.DISCS))
                    checker.check_reason(checker.moves[str(step.answer)], reason, drawing=())
                for text in (reply.goal, reply.hint.text) if reply.goal else ():
                    hop.check(text, scene(here.end.game, step=puzzle.steps[place + len(line)]))
                assert hop.reader(reply.text) is puzzle.position.turn


@pytest.mark.parametrize("count", [53, 56])
def test_a_puzzle_from_a_mistake_of_either_side(hop, count):
    played = Game(None, DRAW[:count])
    right = set(map(str, judge_move(played.position, DRAW[count], Scoring.DISCS).fine))
    mistake = puzzles.OwnMistake(str(played.position), DRAW[count])
    opened = puzzles.next_puzzle(puzzles.NextRequest(puzzle=mistake), Work())
    hop.check(opened.text, scene(played, mistake=DRAW[count], right=right))
    for square in opened.view.legal:
        reply = puzzles.try_move(puzzles.PuzzleTry(puzzle=mistake, square=square), Work())
        hop.check(reply.text, scene(played, [square], right=right))
        assert hop.reader(reply.text) is played.position.turn


def test_the_counting_drill(hop):
    for number in range(24):
        line, which = line_to_count(8, number), {"length": 8, "number": number}
        hop.check(
            counting.open_line(counting.CountingRequest(**which), Work()).text, scene(Game(line.start), line.moves)
        )
        for answer in (line.score()[0], 64):
            marked = counting.mark(counting.CountingAnswer(**which, answer=answer), Work())
            hop.check(marked.text, scene(Game(line.start), line.moves, answer=answer))
        for step, played in zip(marked.steps, beginnings(line)[1:], strict=True):
            hop.check(step.text, scene(played))
    assert {f"endgames.{name}" for name in patterns("en", "endgames") if name.startswith("drill.")} <= hop.checked


def mixed_number(sign):
    margins = (won_endings.mixed_ending(7, number)[1] for number in range(24))
    return next(number for number, margin in enumerate(margins) if (margin > 0) - (margin < 0) == sign)


@pytest.mark.parametrize(
    ("number", "mixed"), [*((each, False) for each in range(6)), *((mixed_number(sign), True) for sign in (1, 0, -1))]
)
def test_every_try_in_endgame_practice(hop, number, mixed):
    start = won_endings.mixed_ending(7, number)[0] if mixed else won_endings.won_ending(7, number)
    played, outcome = Game(start), "right"
    while outcome == "right":
        which = {"empties": 7, "number": number, "mixed": mixed, "moves": played.moves}
        hop.check(endgames.open_endgame(endgames.EndgameRequest(**which), Work()).text, scene(played))
        for square in (*map(str, played.position.legal_moves()), None):
            reply = endgames.try_move(endgames.EndgameTry(**which, square=square), Work())
            hop.check(reply.text, scene(played, reply.steps[-1].moves[len(played.moves) :]))
            for step, text in zip(reply.steps, reply.counts, strict=True):
                hop.check(text, scene(Game(played.start, step.moves)))
        played, outcome = Game(played.start, reply.steps[-1].moves), reply.outcome


@pytest.mark.parametrize(("name", "color"), [("tiger", Color.BLACK), ("tiger", Color.WHITE), ("rose", Color.WHITE)])
def test_every_try_in_the_opening_trainer(hop, name, color):
    which = {"opening": name, "color": color, "seed": 2}
    known = {"opening": openings()[name], "side": letter(color), "returning": False}
    reply = trainer.open_line(trainer.LineRequest(**which), Work())
    hop.check(reply.text, scene(Game(None, reply.steps[-1].moves), listed=reply.line, **known))
    while reply.outcome == "right":
        played = Game(None, reply.steps[-1].moves)
        sound = set(map(str, judge_move(played.position, played.position.legal_moves()[0]).fine))
        for square in (*map(str, played.position.legal_moves()), None):
            reply = trainer.try_move(trainer.LineTry(**which, moves=played.moves, square=square), Work())
            verdict, *rest = hop.messages(reply.text)
            move, right = (reply.steps[0].moves[-1], sound) if reply.steps else (square, set())
            tried = scene(played, [move], listed=reply.line, right=right, sound=sound, **known)
            hop.check([verdict], tried)
            hop.check(rest, scene(Game(None, reply.steps[-1].moves), listed=reply.line, **known) if right else tried)
            assert hop.reader(reply.text) is color


@pytest.mark.parametrize("color", Color)
def test_every_try_in_a_study(hop, color):
    which = {"opening": "study.s", "study": "tree=0f5d6c5f4.1f6e6f4", "color": color}
    known = {"study": [Game(None, line.split()) for line in ("f5 d6 c5 f4", "f5 f6 e6 f4")], "side": letter(color)}
    reply = trainer.open_line(trainer.LineRequest(**which), Work())
    hop.check(reply.text, scene(Game(None, reply.steps[-1].moves), **known))
    while reply.outcome == "right":
        played = Game(None, reply.steps[-1].moves)
        sound = set(map(str, judge_move(played.position, played.position.legal_moves()[0]).fine))
        for square in (*map(str, played.position.legal_moves()), None):
            reply = trainer.try_move(trainer.LineTry(**which, moves=played.moves, square=square), Work())
            verdict, *rest = hop.messages(reply.text)
            tried = scene(played, [square or reply.steps[0].moves[-1]], right=set(), sound=sound, **known)
            hop.check([verdict], tried)
            hop.check(rest, scene(Game(None, reply.steps[-1].moves), **known) if reply.steps else tried)


@pytest.mark.parametrize("lesson", ["squares", "trapping"])
def test_a_tap_that_is_no_move_in_a_lesson(hop, lesson):
    task = course()[lesson].tasks[0]
    for square in map(str, Square):
        if square not in task.answers:
            hop.check(mark(task, square).sentences, scene(Game(task.position), [square], target=str(task.target)))


def test_a_false_sentence_would_be_noticed(hop):
    played = Game(None, ["d3"])
    text = game.state(game.StateRequest(**asked(played)), Work()).last.text
    hop.check(text, scene(played))
    with pytest.raises(AssertionError):
        hop.check(text, scene(Game(None, ["c4"])))
