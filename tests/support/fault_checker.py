"""Judges what the coach says is wrong with a move, or praises, on the naive rules of fact_checker.py."""

import re

from support.fact_checker import CORNERS, OTHER, Checker, anchored, flips, legal, numbers_in, owned, play, squares_in

_SOLVABLE = 6


def check_judgement(judged, tournament=True, hop=None):
    """Assert that the fault holds and the better move avoids it, and that the words quote only what is true."""
    checker = Checker(judged.position, hop)
    move, best = str(judged.move), str(judged.best)
    squares, line, fine = ([str(each) for each in some] for some in (judged.squares, judged.line, judged.fine))
    movers = _movers(checker, line)
    first, *second = re.split(r"(?<=[.!?]) ", judged.text)
    assert line[0] == move
    assert len(second) <= 1
    assert move in squares_in(first)
    assert squares_in(judged.text) <= {move, *squares}
    assert best in fine
    assert set(fine) <= checker.moves
    assert (move in fine) == (best == move) == (judged.kind == "none") == (judged.verdict in ("forced", "best", "good"))
    assert (judged.verdict == "forced") == (len(checker.moves) == 1)
    assert judged.loss >= 0
    assert 0 <= judged.chance_after <= judged.chance_before <= 1
    assert judged.exact or "perfect" not in judged.text
    if judged.exact and len(checker.empty) <= _SOLVABLE:
        margins = {each: checker.margin_after(each, tournament) for each in checker.moves}
        assert (judged.score, judged.best_score) == (margins[move], max(margins.values()))
    if judged.kind == "none":
        _check_approval(checker, judged, squares, first, second)
    else:
        assert numbers_in(first) == _check_fault(checker, judged.kind, move, best, squares, movers, first)
        _check_cost(judged, *second)
        _check_alternative(checker, judged, best, squares)


def check_praise(praise, judged):
    checker, move, merit = Checker(judged.position), str(judged.move), judged._merit
    assert judged.verdict in ("best", "good")
    assert squares_in(praise.text) == {move}
    number, *counts = numbers_in(praise.text)
    assert number == praise.number == judged.number
    if merit:
        truth = checker.truths[move][merit.kind]
        assert set(counts) <= {checker.assured(move) if merit.kind == "most-choices" else len(truth)}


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


def _check_fault(c, kind, move, best, squares, movers, words):
    """Returns the numbers that the sentence must quote, in order."""
    after, named = c.after[move], set(squares)
    answer = list(movers)[1] if len(movers) > 1 and c.replies[move] else None
    left = answer and legal(play(after, c.foe, answer), c.me)
    match kind:
        case "wipeout" if squares:
            assert squares == [answer]
            assert not owned(play(after, c.foe, answer), c.me)
            assert all(owned(board, c.me) for board in c.later[best])
        case "wipeout":
            assert owned(after, c.foe)
            assert not owned(c.after[best], c.foe)
        case "gives-corner" if "can't stop" in words:
            assert squares[0] == answer
            assert set() < set(squares[1:]) == _forced_corners(after, c.foe, answer)
            assert not c.replies[best] & CORNERS
            assert not any(_forced_corners(c.after[best], c.foe, reply) for reply in c.replies[best])
            assert list(movers.items())[-1] in [(corner, c.foe) for corner in squares[1:]]
        case "gives-corner" if "might" in words:
            assert named <= CORNERS
            assert list(movers.items())[-1] == (*squares, c.foe)
            assert not c.replies[best] & CORNERS
        case "gives-corner":
            assert set() < named == CORNERS & c.replies[move] - c.replies[best]
            assert list(movers.items())[-1] in [(corner, c.foe) for corner in squares]
        case "misses-corner" if squares:
            assert named == {best} <= CORNERS - {move}
            assert move not in CORNERS
        case "misses-corner":
            assert _forced_corners(c.board, c.me, best)
            assert not _forced_corners(c.board, c.me, move)
        case "beside-corner":
            assert set() < named == c.beside[move]
            assert not c.beside[best]
        case "early-corner":
            assert named == {move} <= CORNERS
            assert best not in CORNERS
            assert ("can wait" in words) <= all(move in moves for moves in c.next_moves[best])
        case "misses-pass":
            assert "forces-pass" in c.truths[best]
            assert c.replies[move]
        case "runs-out" | "fewer-choices":
            assert squares == [answer]
            assert len(left) < c.assured(best)
            assert ("must pass" in words, "just one" in words) == (len(left) == 0, len(left) == 1)
            assert left or legal(play(after, c.foe, answer), c.foe)
            return [len(left), c.assured(best)] if kind == "fewer-choices" else [len(left)] * (len(left) > 1)
        case "gives-safe-discs":
            assert squares == [answer]
            given = _safe_won(after, c.foe, answer)
            assert all(_safe_won(c.after[best], c.foe, reply) < given for reply in c.replies[best])
            return [given]
        case "misses-safe-discs":
            assert not _safe_won(c.board, c.me, move)
            return [_safe_won(c.board, c.me, best)]
        case "gives-last-move":
            pocket = c.pocket(move)
            assert (len(pocket) % 2, len(c.pocket(best)) % 2) == (0, 1)
            assert named == (pocket - {move} if "lone gap" in words else pocket)
            assert pocket <= set(movers)
            assert list(movers.items())[-1] in [(square, c.foe) for square in pocket]
            assert ("lone gap" in words) == (len(pocket) == 2)
            return [len(pocket)] * (len(pocket) > 2)
        case "many-replies":
            assert named == c.replies[move]
            assert len(named) > len(c.replies[best])
            return [len(named), len(c.replies[best])]
        case "opens-frontier":
            assert named <= owned(after, c.me)
            assert len(named) == c.frontier(move) > c.frontier(best)
            return [c.frontier(move), c.frontier(best)]
        case "opens-square":
            assert squares == [answer]
            assert answer in c.replies[move] - c.replies[best]
            assert ("whoever" in words) == (answer == best)
        case _:
            assert kind in ("exact-loss", "lookahead")
            assert squares == [answer] * bool(answer)
            assert ("ends the game" in words) == c.ends_game(move)
    return []


def _check_alternative(c, judged, best, squares):
    """Its first sentence may be the fault turned round, whose facts are checked with the fault."""
    sentences = re.split(r"(?<=[.!?]) ", judged.better_text)
    reasons = judged._better_reasons
    assert re.search(rf"\b{best}( better)?:", sentences[0])
    assert len(sentences) <= 2
    assert [reason.text for reason in reasons] in (sentences, sentences[1:])
    for reason in reasons:
        c.check_reason(best, reason)
    if len(reasons) < len(sentences):
        numbers = {
            "runs-out": c.assured(best),
            "fewer-choices": c.assured(best),
            "many-replies": len(c.replies[best]),
            "misses-safe-discs": _safe_won(c.board, c.me, best),
        }
        assert squares_in(sentences[0]) <= {best, *squares}
        assert set(numbers_in(sentences[0])) <= {numbers.get(judged.kind)}


def _check_cost(judged, words):
    if not judged.exact:
        assert re.search("think|guess|looks", words)
        assert numbers_in(words) == [round(judged.loss)] * ("about" in words)
        assert ("much better" in words) == (round(judged.loss) > 40)
        return
    best, score = judged.best_score, judged.score
    assert numbers_in(words) == [abs(each) for each in ((score, best) if best * score > 0 else (best, score)) if each]
    assert ("still win" in words, "either way" in words) == (score > 0, best < 0)
    assert ("turns a win" in words, "turns a draw" in words) == (best > 0 >= score, best == 0)
    assert ("into a loss" in words, "into a draw" in words) == (best >= 0 > score, score == 0)


def _check_approval(checker, judged, squares, first, second):
    move = str(judged.move)
    assert ("only move" in first) <= (len(checker.moves) == 1)
    assert not re.search("is perfect|can't find", first) or judged.loss == 0
    assert not numbers_in(first)
    if judged.exact:
        checker.check_result(move, judged.score, second[0])
        assert numbers_in(second[0]) == [abs(judged.score)] * bool(judged.score)
    elif second:
        (reason,) = judged._better_reasons
        assert (reason.text, [str(square) for square in reason.squares]) == (second[0], squares)
        checker.check_reason(move, reason)
