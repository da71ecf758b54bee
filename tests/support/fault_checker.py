"""Judges what the coach says is wrong with a move, or praises, on the naive rules of fact_checker.py."""

from support.fact_checker import (
    CORNERS,
    OTHER,
    Checker,
    anchored,
    check_wording,
    flips,
    legal,
    owned,
    play,
    result_of,
    squares_of,
)

_SOLVABLE = 6


def check_judgement(judged, tournament=True):
    """Assert that the fault holds and the better move avoids it, and that the messages hold only what is true."""
    checker = Checker(judged.position)
    move, best = str(judged.move), str(judged.best)
    squares, line, fine = ([str(each) for each in some] for some in (judged.squares, judged.line, judged.fine))
    movers = _movers(checker, line)
    first, *second = judged.sentences
    assert line[0] == move
    assert len(second) <= 1
    assert str(first.arguments["move"]) == move
    for message in (*judged.sentences, *judged.better_sentences):
        assert message.arguments["side"] == checker.side
        check_wording(message)
    assert best in fine
    assert set(fine) <= checker.moves
    assert (move in fine) == (best == move) == (judged.kind == "none") == (judged.verdict in ("forced", "best", "good"))
    assert (judged.verdict == "forced") == (len(checker.moves) == 1)
    assert judged.loss >= 0
    assert 0 <= judged.chance_after <= judged.chance_before <= 1
    if judged.exact and len(checker.empty) <= _SOLVABLE:
        margins = {each: checker.margin_after(each, tournament) for each in checker.moves}
        assert (judged.score, judged.best_score) == (margins[move], max(margins.values()))
    if judged.kind == "none":
        _check_approval(checker, judged, squares, first, second)
    else:
        topic, kind, case = first.key.split(".")
        assert (topic, kind, squares_of(first)) == ("fault", judged.kind, squares)
        count, instead = _check_fault(checker, kind, case, move, best, squares, movers) or (len(squares), None)
        assert (first.arguments["count"], first.arguments.get("instead")) == (count, instead)
        _check_cost(judged, *second)
        _check_alternative(checker, judged, best)


def check_praise(praise, judged):
    checker, move, facts = Checker(judged.position), str(judged.move), praise.sentence.arguments
    kind = praise.sentence.key.removeprefix("review.praise.")
    check_wording(praise.sentence)
    assert judged.verdict in ("best", "good")
    assert (facts["number"], facts["move"], facts["side"]) == (judged.number, judged.move, judged.color)
    assert (praise.number, praise.move) == (judged.number, judged.move)
    if kind in ("best", "good"):
        assert kind == judged.verdict
    else:
        truth = checker.truths[move][kind]
        assert facts["count"] == (checker.assured(move) if kind == "most-choices" else len(truth))


def _movers(checker, line):
    """Who plays each square of a line, which must be legal once its passes are put back."""
    board, side, movers = checker.board, checker.me, {}
    for square in line:
        side = side if legal(board, side) else OTHER[side]
        assert square in legal(board, side)
        movers[square] = side
        board, side = play(board, side, square), OTHER[side]
    return movers


def _safe_won(board, side, square):
    return len(anchored(play(board, side, square), side) & (flips(board, side, square) | {square}))


def _forced_corners(board, side, square):
    """The corners that `side` can take on its next turn, if it has one whatever the answer."""
    after = play(board, side, square)
    boards = [play(after, OTHER[side], answer) for answer in legal(after, OTHER[side])] or [after]
    corners = [legal(each, side) & CORNERS for each in boards]
    return set().union(*corners) if all(corners) else set()


def _check_fault(c, kind, case, move, best, squares, movers):
    """Returns the number that the fault is about and the better move's, where that is not a count of the squares."""
    after, named = c.after[move], set(squares)
    answer = list(movers)[1] if len(movers) > 1 and c.replies[move] else None
    left = answer and legal(play(after, c.foe, answer), c.me)
    match kind, case:
        case "wipeout", "given":
            assert squares == [answer]
            assert not owned(play(after, c.foe, answer), c.me)
            assert all(owned(board, c.me) for board in c.later[best])
        case "wipeout", "missed":
            assert owned(after, c.foe)
            assert not owned(c.after[best], c.foe)
        case "gives-corner", "forced":
            assert squares[0] == answer
            assert set() < set(squares[1:]) == _forced_corners(after, c.foe, answer)
            assert not c.replies[best] & CORNERS
            assert not any(_forced_corners(c.after[best], c.foe, reply) for reply in c.replies[best])
            assert list(movers.items())[-1] in [(corner, c.foe) for corner in squares[1:]]
        case "gives-corner", "later":
            assert named <= CORNERS
            assert list(movers.items())[-1] == (*squares, c.foe)
            assert not c.replies[best] & CORNERS
        case "gives-corner", "now":
            assert set() < named == CORNERS & c.replies[move] - c.replies[best]
            assert list(movers.items())[-1] in [(corner, c.foe) for corner in squares]
        case "misses-corner", "now":
            assert named == {best} <= CORNERS - {move}
            assert move not in CORNERS
        case "misses-corner", "forced":
            assert _forced_corners(c.board, c.me, best)
            assert not _forced_corners(c.board, c.me, move)
        case "beside-corner", "plain":
            assert set() < named == c.beside[move]
            assert not c.beside[best]
        case "early-corner", "waits" | "costly":
            assert named == {move} <= CORNERS
            assert best not in CORNERS
            assert (case == "waits") <= all(move in moves for moves in c.next_moves[best])
        case "misses-pass", "plain":
            assert "forces-pass" in c.truths[best]
            assert c.replies[move]
        case ("runs-out", "pass" | "few") | ("fewer-choices", "plain"):
            assert squares == [answer]
            assert len(left) < c.assured(best)
            assert (case == "pass") == (not left)
            assert left or legal(play(after, c.foe, answer), c.foe)
            return len(left), c.assured(best)
        case "gives-safe-discs", "plain":
            assert squares == [answer]
            given = _safe_won(after, c.foe, answer)
            instead = max((_safe_won(c.after[best], c.foe, reply) for reply in c.replies[best]), default=0)
            assert instead < given
            return given, instead
        case "misses-safe-discs", "plain":
            assert not _safe_won(c.board, c.me, move)
            return _safe_won(c.board, c.me, best), None
        case "gives-last-move", "pair" | "even":
            pocket = c.pocket(move)
            assert (len(pocket) % 2, len(c.pocket(best)) % 2) == (0, 1)
            assert named == (pocket - {move} if case == "pair" else pocket)
            assert pocket <= set(movers)
            assert list(movers.items())[-1] in [(square, c.foe) for square in pocket]
            assert (case == "pair") == (len(pocket) == 2)
        case "many-replies", "plain":
            assert named == c.replies[move]
            assert len(named) > len(c.replies[best])
            return len(named), len(c.replies[best])
        case "opens-frontier", "plain":
            assert named <= owned(after, c.me)
            assert len(named) == c.frontier(move) > c.frontier(best)
            return c.frontier(move), c.frontier(best)
        case "opens-square", "plain" | "wanted":
            assert squares == [answer]
            assert answer in c.replies[move] - c.replies[best]
            assert (case == "wanted") == (answer == best)
        case _:
            assert kind in ("exact-loss", "lookahead")
            assert squares == [answer] * bool(answer)
            assert case == ("over" if c.ends_game(move) else "reply" if answer else "alone")
    return None


def _check_alternative(c, judged, best):
    """Its first reason may be the fault turned round, whose facts are checked with the fault."""
    fault, (opener, *reasons) = judged.sentences[0], judged.better_sentences
    assert (opener.key, str(opener.arguments["move"])) == ("hint.instead", best)
    assert 1 <= len(reasons) <= 2
    if reasons[0].key == fault.key.replace("fault.", "avoided."):
        assert reasons.pop(0).arguments.items() <= fault.arguments.items()
    for reason in reasons:
        c.check_reason(best, reason, judged.best_score)


def _check_cost(judged, message):
    case, facts = message.key.removeprefix("fault.cost."), message.arguments
    if judged.exact:
        assert case == f"{result_of(judged.best_score)}_to_{result_of(judged.score)}"
        assert (facts["best"], facts["score"]) == (abs(judged.best_score), abs(judged.score))
    else:
        assert (case, facts["count"]) == ("huge" if round(judged.loss) > 40 else "guess", round(judged.loss))


def _check_approval(checker, judged, squares, first, second):
    move = str(judged.move)
    assert judged.better_sentences == judged.sentences
    assert {
        "forced": len(checker.moves) == 1,
        "opening": {"placing", "first-move"} & set(checker.truths[move]),
        "best_exact": judged.exact and judged.loss == 0,
        "best_guess": judged.loss == 0,
        "good_exact": judged.exact and judged.loss <= 2,
        "good_guess": not judged.exact,
    }[first.key.removeprefix("fault.none.")]
    if judged.exact:
        (ending,) = second
        checker.check_result(move, judged.score, ending.key.removeprefix("fault.ending."), ending.arguments["count"])
    elif second:
        assert squares_of(second[0]) == squares
        checker.check_reason(move, second[0])
