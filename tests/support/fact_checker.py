"""Judges the coach's hints on the naive rules, sharing no code with the product.

It goes by a message's key and arguments, so no rewording can switch a check off. A key that it does not know fails.
"""

import re

from lilyflip.language import Voice
from support.naive.faults import FAULTS, UNEXPLAINED, VERDICTS
from support.naive.lessons import REASON_LESSONS, candidates
from support.naive.merits import MERITS, NO_IDEA, NUDGES, WARNINGS, is_fine, is_first_move
from support.naive.moves import Move
from support.naive.proofs import check_proof
from support.naive.rules import OTHER, is_placing, legal, perfect_margin, read
from support.naive.shapes import between

MOST_WORDS = 30
REASONS = MERITS | NO_IDEA
OPENERS = {
    "first": lambda _: True,
    "corner_now": lambda m: m.is_corner,
    "instead.because": lambda _: True,
    "instead.corner": lambda m: m.is_corner,
    "instead.plain": lambda _: True,
}
KEYS = {
    *(f"hint.{key}" for key in (*REASONS, *WARNINGS, *OPENERS, "clauses.one", "clauses.two")),
    *(f"hint.{key.split('.')[0]}.nudge" for key in REASONS),
    *(f"fault.{key}" for key in (*FAULTS, *UNEXPLAINED, *VERDICTS)),
}
"""All that is checked here and in fault_checker.py."""


def squares_in(text):
    return set(re.findall(r"\b[a-h][1-8]\b", text))


def clauses_of(message):
    """The one or two merits that a sentence joins, or else the sentence itself."""
    names = {"hint.clauses.one": ("first",), "hint.clauses.two": ("first", "second")}.get(message.key, ())
    clauses = [message.arguments[name] for name in names]
    assert all(each.key.endswith(".clause") for each in clauses)
    assert len({each.key for each in clauses}) == len(clauses)
    assert clauses or not message.key.endswith(".clause")
    return clauses or [message]


class Said:
    """A message's facts, with what is drawn beside it. Squares that another sentence names are `explained`."""

    def __init__(self, message, drawing=(), explained=frozenset()):
        self.squares = tuple(map(str, message.arguments.get("squares", ())))
        self.all, self.count = set(self.squares), message.arguments.get("count")
        self.it = self.squares[0] if len(self.squares) == 1 else None
        shapes = [(shape.figure, tuple(map(str, shape.squares))) for shape in drawing]
        self.bands = [between(*squares) for figure, squares in shapes if figure == "band"]
        self.dots = {square for figure, squares in shapes if figure == "dots" for square in squares}
        self.area = {square for figure, squares in shapes if figure == "area" for square in squares}
        self.area -= explained - self.all
        self.drawn = set().union(*self.bands, *(squares for _, squares in shapes))


class Checker:
    """Knows what is true of a position's moves, once it has the search's scores and lines."""

    def __init__(self, position, values=()):
        self.position, self.side, self.voice = position, position.turn, Voice(you=position.turn)
        self.board, self.me = read(position)
        self.follow(values)

    def follow(self, values):
        """Take the search's scores and lines, which must be legal."""
        self.moves = {str(value.move): Move(self.board, self.me, value.line) for value in values}
        assert not values or set(self.moves) == legal(self.board, self.me)
        for value in values:
            move = self.moves[str(value.move)]
            move.every, move.score, move.exact = list(self.moves.values()), value.score, value.exact
            assert move.steps[0].square == str(value.move)

    def margin_after(self, move, tournament):
        return -perfect_margin(Move(self.board, self.me, [move]).after, OTHER[self.me], tournament)

    def check_hint(self, advice, values):
        """Assert that all of a hint is true, drawn and short, and that its candidates and lesson are its reason's."""
        self.follow(values)
        move, (opener, reason, *_) = self.moves[str(advice.move)], advice.sentences
        assert is_fine(move) or move.is_corner or is_placing(self.board) or is_first_move(move)
        assert opener.key in ("hint.first", "hint.corner_now")
        *said, last = advice.sentences
        if last.key.startswith("fault.ending."):
            self.check_verdict(move, last)
            assert advice.reasons[-1][0].value == move.score
        else:
            said.append(last)
        self.check_advice(move, said, advice.drawing)
        fact, first = advice.reasons[0][0], clauses_of(reason)[0]
        assert first.key in (f"hint.{fact.kind}.{fact.case}", f"hint.{fact.kind}.clause")
        assert first.arguments["squares"] == fact.squares
        assert fact.value == {"solved": move.score, "most-choices": move.assured}.get(fact.kind)
        assert (advice.idea and advice.idea.lesson) == REASON_LESSONS.get(fact.kind)
        self.check_candidates(move, fact, advice.candidates)
        self.check_nudge(move, fact.kind, advice.nudge)
        check_proof(advice.proof, move)
        for message in advice.afterword:
            if not message.key.startswith("idea."):
                self.check_verdict(move, message)

    def check_advice(self, move, sentences, drawing):
        """Assert that a move is put forward in one true sentence, with any warning that it needs."""
        opener, *rest = sentences
        assert (str(opener.arguments["move"]), opener.arguments["side"]) == (move.square, self.side)
        assert OPENERS[opener.key.removeprefix("hint.")](move), opener
        reasons, warnings = ([], rest) if opener.key == "hint.instead.plain" else (rest[:1], rest[1:])
        warned = set().union(*(squares_in(self.voice.say(each)) for each in warnings))
        for reason in reasons:
            self.check_reason(move, reason, drawing, set().union(*(Said(each).all for each in warnings)))
        for warning in warnings:
            self.check_sentence(WARNINGS, warning, drawing, move)
        assert move.corners_given <= warned, "a corner is given away in silence"
        text = self.voice.say(*sentences)
        assert len(re.findall(r"[.!?]", text)) == 1 + len(warnings) <= 2, text
        assert len(text.split()) <= MOST_WORDS, f"too long: {text}"

    def check_reason(self, move, message, drawing, explained=frozenset()):
        for clause in clauses_of(message):
            self.check_sentence(REASONS, clause, drawing, move, explained=explained)

    def check_fault(self, move, better, message, drawing):
        assert move.score < better.score, f"{message.key} is false: the move is no worse"
        self.check_sentence(FAULTS | UNEXPLAINED, message, drawing, move, better)

    def check_verdict(self, move, message):
        assert message.arguments["side"] == self.side
        assert squares_in(self.voice.say(message)) <= {move.square}
        assert VERDICTS[message.key.removeprefix("fault.")](move, Said(message)), message.key

    def check_sentence(self, claims, message, drawing, move, *better, explained=frozenset()):
        """Assert that a sentence is true, and that whatever it names or counts is drawn."""
        topic, key = message.key.split(".", 1)
        said, text = Said(message, drawing, explained), self.voice.say(message)
        assert topic == ("fault" if better else "hint")
        assert (str(message.arguments["move"]), message.arguments["side"]) == (move.square, self.side)
        assert said.count == len(said.all)
        assert claims[key](move, *better, said), f"{message.key} is false: {text}"
        assert squares_in(text) <= said.all | {move.square}, text
        assert set(map(int, re.findall(r"\b\d+\b", text))) <= {said.count}, text
        assert said.all <= said.drawn | {move.square}, f"{message.key} is not drawn: {text}"

    def check_candidates(self, move, fact, squares):
        fitting = candidates(move, fact.kind, fact.case, tuple(map(str, fact.squares)))
        assert sorted(map(str, squares)) == sorted(fitting), f"candidates of {fact.kind}"

    def check_nudge(self, move, kind, nudge):
        assert (nudge.key, nudge.arguments["side"]) == (f"hint.{kind}.nudge", self.side)
        assert not squares_in(self.voice.say(nudge))
        assert kind not in NUDGES or NUDGES[kind](move), nudge.key
