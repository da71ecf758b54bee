"""A hint: a good move, and its reasons as messages."""

from typing import NamedTuple

from lilyflip.coach.board.choices import choices_in
from lilyflip.coach.facts import circumstances
from lilyflip.coach.facts.kinds import Fact
from lilyflip.coach.hints.choosing import choose
from lilyflip.coach.hints.reasons import explain
from lilyflip.coach.messages import Sentences, about
from lilyflip.coach.scores.search import weigh_moves
from lilyflip.rules import Position, Scoring, Square
from lilyflip.rules.position import require_moves
from lilyflip.threads import Cancel


class Advice(NamedTuple):
    move: Square
    reasons: tuple[tuple[Fact, Sentences], ...]
    """One or two facts, each with what Hop says of it. The first names the move."""

    @property
    def squares(self) -> tuple[Square, ...]:
        """Those that the reasons are about."""
        return tuple(square for fact, _ in self.reasons for square in fact.squares)

    @property
    def sentences(self) -> Sentences:
        return tuple(sentence for _, sentences in self.reasons for sentence in sentences)


def advise(position: Position, scoring: Scoring = Scoring.TOURNAMENT, cancel: Cancel | None = None) -> Advice:
    require_moves(position)
    choices = choices_in(position)
    value = choose(weigh_moves(position, scoring, cancel), choices)
    first, *others = facts = explain(choices[value.move], value)
    behind = circumstances.behind(choices[value.move], value)
    opener = about(position, "hint.tough" if behind and behind not in facts else "hint.first", move=value.move)
    later = ((fact, (fact.message("hint", position),)) for fact in others)
    return Advice(value.move, ((first, (opener, first.message("hint", position))), *later))
