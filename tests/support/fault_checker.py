"""Judges what the coach says is wrong with a move, or praises, as fact_checker.py judges his hints."""

from support.fact_checker import Checker, squares_in
from support.naive.lessons import FAULT_LESSONS, follows
from support.naive.merits import WARNINGS, is_fine, is_first_move, result_of
from support.naive.proofs import check_proof
from support.naive.rules import is_placing

_SOLVABLE = 6


def check_judgement(judged, values, tournament=True):
    """Assert that the verdict follows from the scores, and that all that is said of both moves is true and drawn."""
    checker = Checker(judged.position, values)
    move, best = checker.moves[str(judged.move)], checker.moves[str(judged.best)]
    is_opening = is_placing(move.before) or is_first_move(move)
    fine, near = set(map(str, judged.fine)), {each.square for each in move.every if is_opening or is_fine(each)}
    assert all(checker.moves[each].loss > 2 for each in near - fine)
    assert all(checker.moves[each].is_corner for each in fine - near)
    assert best.square in fine
    is_faultless = judged.verdict in ("forced", "best", "good")
    assert (move.square in fine) == (best is move) == (judged.kind == "none") == is_faultless
    assert (judged.verdict == "forced") == (not move.others)
    _check_scores(checker, move, judged, is_opening, tournament)
    assert judged.line == judged.showing.proof.line[:6]
    check_proof(judged.showing.proof, move)
    assert len(judged.sentences) <= 2
    if is_faultless:
        _check_approval(checker, move, judged)
    else:
        _check_objection(checker, move, best, judged)


def check_praise(praise, judged, values):
    """Assert that the praised move is good where others were not, and for the reason given."""
    checker, (opener, *reasons) = Checker(judged.position, values), praise.sentences
    facts, move = opener.arguments, checker.moves[str(judged.move)]
    assert _mattered(judged, move)
    assert (facts["number"], facts["move"], facts["side"]) == (judged.number, judged.move, judged.color)
    assert (praise.number, praise.move) == (judged.number, judged.move)
    assert (opener.key, len(reasons)) in (("review.praise.because", 1), ("review.praise.plain", 0))
    for reason in reasons:
        checker.check_reason(move, reason, judged.showing.drawing)


def check_notice(message, judged, values, idea):
    """Assert that a move was well played, and follows a rule of the idea that is named."""
    move, facts = Checker(judged.position, values).moves[str(judged.move)], message.arguments
    assert (message.key, facts["move"], facts["idea"].key) == ("review.noticed", judged.move, f"idea.{idea.id}.name")
    assert _mattered(judged, move)
    assert follows(move, idea.lesson), f"noticed {idea.id}"


def _mattered(judged, move):
    return judged.verdict in ("best", "good") and 2 * len(move.worse) >= len(move.every) - 1 and move.worse


def _check_scores(checker, move, judged, is_opening, tournament):
    top = max(each.score for each in move.every)
    assert (judged.score, judged.best_score) == (top if is_opening else move.score, top)
    assert 0 <= judged.chance_after <= judged.chance_before <= 1
    assert move.exact or not judged.exact
    if judged.exact and len(move.empty) <= _SOLVABLE:
        margins = {each: checker.margin_after(each, tournament) for each in checker.moves}
        assert (judged.score, judged.best_score) == (margins[move.square], max(margins.values()))


def _check_approval(checker, move, judged):
    assert (judged.better_sentences, judged.topic) == (judged.sentences, None)
    assert judged.sentences[0].key.startswith("fault.none.")
    for message in judged.sentences:
        if message.key.startswith("fault."):
            checker.check_verdict(move, message)
        elif move.corners_given:
            checker.check_sentence(WARNINGS, message, judged.showing.drawing, move)
        else:
            checker.check_reason(move, message, judged.showing.drawing)
    if not judged.exact:
        assert move.corners_given <= squares_in(checker.voice.say(*judged.sentences)), "a corner is given in silence"


def _check_objection(checker, move, best, judged):
    fault, *costs = judged.sentences
    assert (fault.key.split(".")[1], fault.arguments["squares"]) == (judged.kind, judged.squares)
    checker.check_fault(move, best, fault, judged.showing.drawing)
    assert judged.topic == FAULT_LESSONS.get(judged.kind, "won-games" if judged.exact else "looking-ahead")
    assert bool(costs) == (judged.exact and result_of(judged.score) != result_of(judged.best_score))
    for cost in costs:
        checker.check_verdict(move, cost)
    assert judged.better_sentences[0].key.startswith("hint.instead.")
    checker.check_advice(best, judged.better_sentences, judged.showing.better_drawing)
