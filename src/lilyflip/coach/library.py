"""`lilyflip.hint` and `lilyflip.review`: the coach's findings, put into words for a program."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, fields, replace

from lilyflip.coach.hints.advice import Advice, advise
from lilyflip.coach.review.judging import Judgement
from lilyflip.coach.review.phases import left_book
from lilyflip.coach.review.summary import Summary
from lilyflip.coach.review.whole_game import dealt_copy, review_game
from lilyflip.errors import ReversiError, require_language
from lilyflip.ideas.syllabus import Knowledge
from lilyflip.language import Look, Voice
from lilyflip.language.languages import ENGLISH
from lilyflip.rules import Color, Game, Position, Scoring, Square
from lilyflip.rules.game import require_game
from lilyflip.rules.position import require_position
from lilyflip.threads import Cancel


@dataclass(frozen=True, slots=True)
class Reason:
    """One sentence of a hint, with the squares to highlight and any number behind it."""

    kind: str
    squares: tuple[Square, ...]
    text: str
    value: int | None = None


@dataclass(frozen=True, slots=True)
class Hint:
    """A good move, its reason and any warning. docs/reference/coach.md describes each field."""

    move: Square
    reasons: tuple[Reason, ...]
    lesson: str | None
    candidates: tuple[Square, ...]

    @property
    def text(self) -> str:
        """What Hop says: the reasons' sentences, in order."""
        # A full-width stop has its space built in.
        return re.sub("(?<=[\u3002\uff01\uff1f]) ", "", " ".join(reason.text for reason in self.reasons))


@dataclass(frozen=True, slots=True, kw_only=True)
class MoveReview(Judgement):
    """One move, judged and put into words."""

    text: str
    better_text: str


@dataclass(frozen=True, slots=True)
class Praise:
    """A good move: its number in the game, Hop's words, and its square."""

    number: int
    text: str
    squares: tuple[Square, ...]


@dataclass(frozen=True, slots=True)
class Review:
    """A game, judged. docs/reference/coach.md describes each field."""

    moves: tuple[MoveReview, ...]
    turning_points: tuple[MoveReview, ...]
    praise: Praise | None
    accuracy: dict[Color, int | None]
    text: str
    left_book: int | None = None


def hint(
    position: Position,
    *,
    tournament: bool = True,
    look: Look | str = Look.POND,
    hop: Color | None = None,
    cancel: Cancel | None = None,
    language: str = ENGLISH,
    knows: Iterable[str] | None = None,
) -> Hint:
    """A good move for the side to move, and why. Raises `NoMoveError` if it has none.

    Given his colour as `hop`, Hop calls the opponent "I" instead of naming it. `knows` is the ids of the lessons
    that the player has done, and by default all of them.
    """
    voice = _voice(look, hop, language).addressing(require_position(position).turn)
    return word_hint(advise(position, Scoring.from_flag(tournament), cancel, Knowledge.of(knows)), voice)


def review(
    game: Game,
    *,
    tournament: bool = True,
    look: Look | str = Look.POND,
    hop: Color | None = None,
    cancel: Cancel | None = None,
    player: Color | None = None,
    deep: bool = False,
    xot: bool = False,
    language: str = ENGLISH,
    knows: Iterable[str] | None = None,
) -> Review:
    """A verdict on every move, and the turning points of `player`, or of either side.

    A `deep` one takes several times as long. `xot` says that the first eight moves were dealt. Hop says "you"
    to his opponent if he played, and otherwise to `player`.
    """
    player = _color("the player", player)
    voice = replace(_voice(look, hop, language), you=player)
    game = dealt_copy(require_game(game)) if xot else require_game(game)
    summary = review_game(game, Scoring.from_flag(tournament), player, cancel, deep, Knowledge.of(knows))
    return replace(word_review(summary, voice), left_book=left_book(game))


def word_hint(advice: Advice, voice: Voice) -> Hint:
    return Hint(
        advice.move,
        tuple(Reason(each.kind, each.squares, voice.say(*words), each.value) for each, words in advice.reasons),
        advice.idea.lesson if advice.idea else None,
        advice.candidates,
    )


def word_move(judged: Judgement, voice: Voice) -> MoveReview:
    facts = {each.name: getattr(judged, each.name) for each in fields(Judgement)}
    return MoveReview(**facts, text=voice.say(*judged.sentences), better_text=voice.say(*judged.better_sentences))


def word_review(summary: Summary, voice: Voice) -> Review:
    moves = {move: word_move(move, voice) for move in summary.moves}
    points = tuple(moves[point] for point in summary.turning_points)
    praised = summary.praise
    praise = Praise(praised.number, voice.say(*praised.sentences), (praised.move,)) if praised else None
    return Review(tuple(moves.values()), points, praise, summary.accuracy, voice.say(*summary.sentences))


def _voice(look: Look | str, hop: Color | None, language: str) -> Voice:
    if look not in tuple(Look):
        raise ReversiError(f"the look must be {' or '.join(Look)}, not {look!r}")
    return Voice(Look(look), _color("Hop's colour", hop), require_language(language))


def _color(name: str, color: Color | None) -> Color | None:
    if color not in (*Color, None):
        raise ReversiError(f"{name} must be black, white or None, not {color!r}")
    return None if color is None else Color(color)
