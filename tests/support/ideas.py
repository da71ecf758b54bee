"""Everything that the coach could say of a move, whatever the fitted tables would have him pick."""

from typing import NamedTuple

from lilyflip import Square
from lilyflip.coach.hints import no_idea, options
from lilyflip.coach.hints.advice import drawing_of, saying
from lilyflip.coach.hints.cautions import caution
from lilyflip.coach.hints.options import Options
from lilyflip.coach.hints.reasons import WeighedFact
from lilyflip.coach.messages import about, stating
from lilyflip.coach.review.faults import unexplained
from lilyflip.coach.scores.verdicts import near_equal
from lilyflip.engine import MoveValue
from lilyflip.ideas.syllabus import EVERYTHING, SIGNS
from lilyflip.opponents import learner
from support.fact_checker import Checker
from support.naive.lessons import FAULT_LESSONS, REASON_LESSONS
from support.naive.merits import WARNINGS, is_fine
from support.naive.proofs import check_proof


def given_values(position, scores, exact=False, rest=None):
    """From lines and their scores. Moves that are left out score `rest`, by default as little as any."""
    lines = {tuple(map(Square.parse, line.split())): score for line, score in scores.items()}
    unlisted = [move for move in position.legal_moves() if move not in {line[0] for line in lines}]
    lines |= {(move,): min(scores.values()) if rest is None else rest for move in unlisted}
    values = (MoveValue(line[0], score, exact, line, len(line)) for line, score in lines.items())
    return sorted(values, key=lambda value: -value.score)


def give_tables(monkeypatch, worths):
    """Stands in for the fitted files: these signs are worth so many discs, and every move tempts a learner alike."""
    monkeypatch.setattr(options, "fitted", lambda *_: worths)
    monkeypatch.setattr(learner, "fitted", lambda *_: {})


class Saying(NamedTuple):
    weighed: WeighedFact
    move: Square
    better: Square | None = None
    """Only a fault has one."""

    @property
    def key(self):
        return f"{'hint' if self.better is None else 'fault'}.{self.weighed.fact.kind}.{self.weighed.fact.case}"


class Survey:
    def __init__(self, position, values):
        self.position, self.options = position, Options(position, values, EVERYTHING)
        self.checker = Checker(position, values)

    def merits(self, move):
        """With any warning, and for a fine move what is said when no idea is."""
        choices, choice = self.options.choices, self.options.choices[move]
        if plain := no_idea.no_choice(choice):
            weighed_facts = [WeighedFact(plain)]
        else:
            signs = (sign for sign in SIGNS if sign.merit and any(self._leads(sign, move, x) for x in choices))
            weighed_facts = [WeighedFact(sign.merit(choice), sign) for sign in signs]
            if self.options.values[move] in near_equal(self.options.values.values()):
                assert is_fine(self.checker.moves[str(move)])
                weighed_facts.append(WeighedFact(no_idea.no_reason(self.options, move)))
        return [
            Saying(weighed, move)
            for weighed in (*weighed_facts, WeighedFact(caution(self.options, move)))
            if weighed.fact
        ]

    def faults(self, move, better):
        one, other = self.options.choices[move], self.options.choices[better]
        signs = (sign for sign in SIGNS if sign.fault and self._leads(sign, better, move))
        weighed_facts = (
            *(WeighedFact(sign.fault(one, other), sign) for sign in signs),
            WeighedFact(unexplained(one, other, self.options.exact)),
        )
        return [Saying(weighed, move, better) for weighed in weighed_facts if weighed.fact]

    def check(self, said):
        """Assert that a saying is true in each of its wordings, and so are its proof, nudge, candidates and lesson."""
        checker, position, (fact, sign, *_) = self.checker, self.position, said.weighed
        move, drawing = checker.moves[str(said.move)], drawing_of([said.weighed], said.move, position.turn)
        lessons = REASON_LESSONS if said.better is None else FAULT_LESSONS
        assert (sign and SIGNS[sign].lesson) == lessons.get(fact.kind), f"lesson of {fact.kind}"
        if said.better is not None:
            better = checker.moves[str(said.better)]
            checker.check_fault(move, better, stating(fact, "fault", position, said.move), drawing)
        elif said.key.removeprefix("hint.") in WARNINGS:
            checker.check_sentence(WARNINGS, stating(fact, "hint", position, said.move), drawing, move)
        else:
            for briefly in (False, True):
                checker.check_reason(move, saying(said.weighed, position, said.move, briefly=briefly), drawing)
            checker.check_nudge(move, fact.kind, about(position, f"hint.{fact.kind}.nudge"))
            if sign:
                checker.check_candidates(move, fact, self.options.fitting(sign, said.move))
        check_proof(fact.proof, move)

    def _leads(self, sign, move, other):
        return self.options.proved_size(sign, move) > self.options.proved_size(sign, other)
