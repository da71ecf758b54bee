"""Judges the coach's reasons on the naive rules, sharing no code with the product.

It goes by a message's key and arguments, so no rewording can switch a check off. A key that it does not know fails.
"""

import re

from support.naive.circumstances import CIRCUMSTANCES
from support.naive.faults import FAULTS
from support.naive.merits import MERITS
from support.naive.moves import Claim, Move, claim
from support.naive.pairs import Pair
from support.naive.proofs import check_proof
from support.naive.rules import CORNERS, NAMES, OTHER, flips, legal, perfect_margin, read
from support.words import said

__all__ = ["NAMES", "Checker", "check_wording", "claim_in", "flips", "perfect_margin", "read", "result_of"]

REASONS = MERITS | CIRCUMSTANCES


def squares_in(text):
    return set(re.findall(r"\b[a-h][1-8]\b", text))


def numbers_in(text):
    return [int(number) for number in re.findall(r"\b\d+\b", text)]


def check_wording(message):
    """Assert that the English sentence quotes no square or number but the message's own."""
    facts = " ".join(str(each).lower() for name, each in message.arguments.items() if name != "variety")
    text = said(message)
    assert squares_in(text) <= squares_in(facts)
    assert set(numbers_in(text)) <= set(numbers_in(facts))


def result_of(margin):
    return "win" if margin > 0 else "loss" if margin < 0 else "draw"


def claim_in(message):
    facts = message.arguments
    squares, back = tuple(map(str, facts["squares"])), (facts["back"], facts["back_instead"])
    return Claim(message.key.split(".")[2], squares, facts["count"], facts.get("instead"), back)


class Checker:
    """Knows what is true of a position's moves, once it has their lines."""

    def __init__(self, position, values=()):
        self.position, self.side = position, position.turn
        self.board, self.me = read(position)
        self.moves = legal(self.board, self.me)
        self.follow(values)

    def follow(self, values):
        """Take the search's scores and lines, which must be legal."""
        lines = {square: [square] for square in self.moves} | {str(value.move): value.line for value in values}
        self.lines = {square: Move(self.board, self.me, line) for square, line in lines.items()}
        self.scores = {str(value.move): value.score for value in values}
        self.exact = {str(value.move) for value in values if value.exact}
        self.solved = bool(values) and len(self.exact) == len(values)
        for square, move in self.lines.items():
            move.every = list(self.lines.values())
            assert move.steps[0].square == square

    def pair(self, move, better):
        return Pair(self.lines[str(move)], self.lines[str(better)], self.solved)

    def margin_after(self, move, tournament):
        return -perfect_margin(self.lines[str(move)].after, OTHER[self.me], tournament)

    def check_hint(self, advice, values):
        """Assert that the hint names its move, that every reason holds, and that every proof shows what it says."""
        self.follow(values)
        move = str(advice.move)
        opener, *sentences = advice.sentences
        terms = [each for each in sentences if each.key == f"idea.{advice.idea}.term"]
        self._check_opener(move, opener)
        for (point, _), reason in zip(advice.reasons, [each for each in sentences if each not in terms], strict=True):
            self.check_point(move, point, reason)
        check_proof(advice.proof, self.lines[move])

    def check_point(self, move, point, message):
        """Assert that a reason holds, and that its message and its proof say the same."""
        assert claim_in(message) == claim_in(point.message(self.position))
        assert message.key.split(".")[1] == point.fact.kind
        assert message.arguments.get("move") == point.rival
        self.check_reason(move, message)
        if point.fact.kind == "solved":
            assert point.value == self.scores[str(move)]
        if point.proof:
            check_proof(point.proof, self.lines[str(move)])

    def check_reason(self, move, message):
        """Assert that a move has a merit, or avoids the fault of a move that scores less."""
        move, (topic, kind, case) = str(move), message.key.split(".")
        if topic == "avoided":
            rival = str(message.arguments["move"])
            assert self.scores[rival] < self.scores[move]
            self.check_fault(rival, move, message)
            return
        assert (topic, message.arguments["side"]) == ("hint", self.side)
        check_wording(message)
        if kind == "solved":
            self.check_result(move, case, message.arguments["count"])
        elif kind in ("equal", "behind"):
            assert claim_in(message) == claim()
        else:
            assert claim_in(message) in list(REASONS[kind](self.lines[move])), message
        assert self._is_borne_out(move, kind, case), message

    def check_fault(self, move, better, message):
        """Assert that a sentence of fault.ftl or avoided.ftl is true of a move and a better one."""
        assert (message.arguments["side"], str(message.arguments["move"])) == (self.side, str(move))
        assert claim_in(message) in list(FAULTS[message.key.split(".")[1]](self.pair(move, better))), message
        check_wording(message)

    def check_result(self, move, case, count):
        result, when = case.split("_")
        assert move in self.exact
        assert (when == "now") == self.lines[move].ends_game
        assert (result, count) == (result_of(self.scores[move]), abs(self.scores[move]))

    def _check_opener(self, move, opener):
        others = [score for square, score in self.scores.items() if square != move]
        assert str(opener.arguments["move"]) == move
        assert {
            "hint.first": True,
            "hint.corner_now": move in CORNERS,
            "hint.one_of": any(score > self.scores[move] - 1 for score in others),
        }[opener.key]

    def _is_borne_out(self, square, kind, case):
        """Whether the search agrees with what a sentence says of it."""
        move, scores = self.lines[square], self.scores
        match kind, case:
            case "equal", _:
                return all(-2 <= scores[square] - score < (1 if self.solved else 2.5) for score in scores.values())
            case "behind", _:
                return square not in self.exact and scores[square] <= -12 and len(move.empty) in (26, 27)
            case "parity", _:
                return move.finishes(self.me, move.region)
            case "exception", "corner_is_worse":
                return all(scores[corner] < scores[square] for corner in self.moves & CORNERS)
            case ("exception", "beside_given" | "both") | ("sacrifice", _) | ("solved", "loss_later" | "loss_soon"):
                return scores[square] == max(scores.values())
        return True
