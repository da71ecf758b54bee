"""Judges what the coach says is wrong with a move, or praises, as fact_checker.py judges its reasons."""

from support.fact_checker import REASONS, Checker, check_wording, result_of
from support.naive.moves import Move
from support.naive.proofs import check_proof

_SOLVABLE = 6


def check_judgement(judged, values, tournament=True):
    """Assert that the fault holds and the better move avoids it, and that the messages hold only what is true."""
    checker = Checker(judged.position, values)
    move, best, fine = str(judged.move), str(judged.best), set(map(str, judged.fine))
    first, *second = judged.sentences
    assert len(second) <= 1
    assert str(first.arguments["move"]) == move
    for message in (*judged.sentences, *judged.better_sentences):
        assert message.arguments["side"] == checker.side
        check_wording(message)
    assert best in fine <= checker.moves
    assert (move in fine) == (best == move) == (judged.kind == "none") == (judged.verdict in ("forced", "best", "good"))
    assert (judged.verdict == "forced") == (len(checker.scores) == 1)
    _check_scores(checker, judged, tournament)
    _check_line(checker, judged)
    if judged.kind == "none":
        _check_approval(checker, judged, first, second)
    else:
        assert first.key.split(".")[:2] == ["fault", judged.kind]
        assert first.arguments["squares"] == judged.squares
        checker.check_fault(move, best, first)
        _check_cost(judged, *second)
        _check_alternative(checker, move, best, judged.better_sentences)


def check_praise(praise, judged, values):
    """Assert that the praised move is good, and for the reason given."""
    opener, *reasons = praise.sentences
    facts = opener.arguments
    check_wording(opener)
    assert judged.verdict in ("best", "good")
    assert (facts["number"], facts["move"], facts["side"]) == (judged.number, judged.move, judged.color)
    assert (praise.number, praise.move) == (judged.number, judged.move)
    assert (opener.key, len(reasons)) in (("review.praise.because", 1), ("review.praise.plain", 0))
    for reason in reasons:
        Checker(judged.position, values).check_reason(judged.move, reason)


def _is_opening(checker, move):
    return any(any(REASONS[kind](checker.lines[move])) for kind in ("placing", "first-move"))


def _check_scores(checker, judged, tournament):
    move, top = str(judged.move), max(checker.scores.values())
    assert (judged.score, judged.best_score) == (top if _is_opening(checker, move) else checker.scores[move], top)
    assert 0 <= judged.chance_after <= judged.chance_before <= 1
    assert move in checker.exact or not judged.exact
    if judged.exact and len(checker.lines[move].empty) <= _SOLVABLE:
        margins = {each: checker.margin_after(each, tournament) for each in checker.moves}
        assert (judged.score, judged.best_score) == (margins[move], max(margins.values()))


def _check_line(checker, judged):
    assert judged.line[0] == judged.move
    assert len(Move(checker.board, checker.me, judged.line).steps) <= 6
    assert judged.line == judged.showing.proof.line[:6]
    check_proof(judged.showing.proof, checker.lines[str(judged.move)])


def _check_alternative(checker, move, best, sentences):
    opener, *reasons = sentences
    assert (str(opener.arguments["move"]), str(opener.arguments["played"])) == (best, move)
    assert opener.key == ("hint.sooner" if checker.pair(move, best).is_played_next else "hint.instead")
    assert 1 <= len(reasons) <= 2
    for reason in reasons:
        assert not reason.key.startswith("avoided.") or str(reason.arguments["move"]) == move
        checker.check_reason(best, reason)


def _check_cost(judged, message):
    case, facts = message.key.removeprefix("fault.cost."), message.arguments
    if judged.exact:
        assert case == f"{result_of(judged.best_score)}_to_{result_of(judged.score)}"
        assert (facts["best"], facts["score"]) == (abs(judged.best_score), abs(judged.score))
    else:
        assert (case, facts["count"]) == ("huge" if round(judged.loss) > 40 else "guess", round(judged.loss))


def _check_approval(checker, judged, first, second):
    move = str(judged.move)
    assert judged.better_sentences == judged.sentences
    assert {
        "forced": len(checker.moves) == 1,
        "opening": _is_opening(checker, move),
        "best_exact": judged.exact and judged.loss == 0,
        "best_guess": judged.loss == 0,
        "good_exact": judged.exact and judged.loss <= 2,
        "good_guess": not judged.exact,
    }[first.key.removeprefix("fault.none.")]
    if judged.exact:
        (ending,) = second
        checker.check_result(move, ending.key.removeprefix("fault.ending."), ending.arguments["count"])
    elif second:
        assert judged.squares == judged.merit.squares
        checker.check_point(move, judged.merit, second[0])
    if judged.merit:
        checker.check_point(move, judged.merit, judged.merit.message(judged.position))
