"""A hint: a good move, one sentence for it, and any warning."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from lilyflip.coach.hints import no_idea
from lilyflip.coach.hints.cautions import caution
from lilyflip.coach.hints.choosing import Pick, choose
from lilyflip.coach.hints.options import Options
from lilyflip.coach.hints.reasons import WeighedFact
from lilyflip.coach.messages import Sentences, about, stating
from lilyflip.coach.scores.search import weigh_moves
from lilyflip.coach.scores.verdicts import result_of
from lilyflip.engine import MoveValue
from lilyflip.ideas.parts.drawing import Drawing, area
from lilyflip.ideas.parts.geometry import CORNERS, bits_of
from lilyflip.ideas.parts.idea import Fact, Idea
from lilyflip.ideas.parts.proof import Proof, ahead
from lilyflip.ideas.syllabus import EVERYTHING, Knowledge
from lilyflip.language import Message
from lilyflip.rules import Color, Position, Scoring, Square
from lilyflip.rules.position import require_moves
from lilyflip.threads import Cancel


class Advice(NamedTuple):
    move: Square
    reasons: tuple[tuple[Fact, Sentences], ...]
    """The reason, whose sentences name the move, and then any warning, or the result that it brings."""
    idea: Idea | None
    candidates: tuple[Square, ...]
    nudge: Message
    drawing: Drawing
    afterword: Sentences
    """For whoever asks to be shown why: the books' word for the idea, or how a solved game ends."""

    @property
    def proof(self) -> Proof:
        return self.reasons[0][0].proof

    @property
    def squares(self) -> tuple[Square, ...]:
        """Those that the reasons are about."""
        return tuple(square for fact, _ in self.reasons for square in fact.squares)

    @property
    def sentences(self) -> Sentences:
        return tuple(sentence for _, sentences in self.reasons for sentence in sentences)


def advise(
    position: Position,
    scoring: Scoring = Scoring.TOURNAMENT,
    cancel: Cancel | None = None,
    knowledge: Knowledge = EVERYTHING,
    heard: Collection[str] = (),
) -> Advice:
    require_moves(position)
    return advise_by(position, weigh_moves(position, scoring, cancel), knowledge, heard)


def advise_by(
    position: Position, values: Sequence[MoveValue], knowledge: Knowledge = EVERYTHING, heard: Collection[str] = ()
) -> Advice:
    """The advice that follows from the search's values. Hop need not say why an idea helps, once that is `heard`."""
    options = Options(position, values, knowledge)
    plain = no_idea.no_choice(options.choices[options.best.move])
    pick = Pick(options.best.move, WeighedFact(plain)) if plain else choose(options)
    move, (weighed, *warnings) = pick.move, facts_for(options, pick)
    briefly = weighed.idea is not None and weighed.idea.id in heard
    opener = about(position, "hint.corner_now" if move.bit & CORNERS else "hint.first", move=move)
    first = weighed.fact, (opener, saying(weighed, position, move, briefly=briefly))
    later = ((each.fact, (saying(each, position, move),)) for each in warnings)
    candidates = tuple(options.fitting(weighed.sign, move)) if weighed.sign else position.legal_moves()
    drawing = drawing_of([weighed, *warnings], move, position.turn)
    nudge = about(position, f"hint.{weighed.fact.kind}.nudge")
    return Advice(
        move,
        (first, *later, *_result(options, move, warnings)),
        weighed.idea,
        candidates,
        nudge,
        drawing,
        _afterword(options, move, weighed.idea),
    )


def facts_for(options: Options, pick: Pick) -> list[WeighedFact]:
    """The move's reason, or that it has none, and then any warning."""
    warning = caution(options, pick.move)
    first = pick.reason or WeighedFact(no_idea.no_reason(options, pick.move))
    # A reason about that very corner has answered the worry already.
    is_answered = (
        warning and warning.kind == "exception" and set(warning.squares) <= set(first.fact.squares) and first.sign
    )
    return [first, WeighedFact(warning)] if warning and not is_answered else [first]


def saying(weighed: WeighedFact, position: Position, move: Square, *, briefly: bool = False) -> Message:
    """Two merits in one sentence, or one and why it helps, or `briefly` one alone."""
    if not (weighed.sign and weighed.sign.joins and (briefly or weighed.also)):
        return stating(weighed.fact, "hint", position, move)
    first, second = (
        each and stating(each._replace(case="clause"), "hint", position, move) for each in (weighed.fact, weighed.also)
    )
    return about(position, "hint.clauses.two" if second else "hint.clauses.one", first=first, second=second)


def drawing_of(weighed_facts: Sequence[WeighedFact], move: Square, side: Color) -> Drawing:
    """What the first fact's proofs draw, the others' settings, and any further squares that they speak of."""
    facts = [fact for weighed in weighed_facts for fact in (weighed.fact, weighed.also) if fact]
    drawing = tuple(
        dict.fromkeys(
            shape for fact in (weighed_facts[0].fact, weighed_facts[0].also) if fact for shape in fact.proof.drawing
        )
    )
    drawing += tuple(shape for weighed in weighed_facts[1:] for shape in weighed.fact.proof.setting)
    drawn = bits_of({move, *(square for shape in drawing for square in shape.squares)})
    return *drawing, *area(bits_of({square for fact in facts for square in fact.squares}) & ~drawn, side)


def _result(options: Options, move: Square, warnings: Sequence[WeighedFact]) -> list[tuple[Fact, Sentences]]:
    """How the game ends, if this move ends it."""
    choice, margin = options.choices[move], round(options.values[move].score)
    if warnings or not choice.after.is_over:
        return []
    sentence = about(options.position, f"fault.ending.{result_of(margin)}_now", count=abs(margin), move=move)
    return [(Fact("solved", ahead(choice), case=result_of(margin), value=margin), (sentence,))]


def _afterword(options: Options, move: Square, idea: Idea | None) -> Sentences:
    position, value = options.position, options.values[move]
    if value.exact and not options.choices[move].after.is_over:
        return (about(position, f"fault.ending.{result_of(value.score)}_later", count=abs(round(value.score))),)
    return (about(position, f"idea.{idea.id}.term"),) if idea else ()
