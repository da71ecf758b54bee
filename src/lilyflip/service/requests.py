"""What requests share: limits, a game, and how Hop should speak of it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Annotated, Any, ClassVar

from lilyflip.errors import NotationError, message_of, require_language
from lilyflip.language import Look, Message, Voice
from lilyflip.language.languages import ENGLISH, is_language
from lilyflip.opponents.creatures import Creature
from lilyflip.rules import Color, Game, Scoring
from lilyflip.rules.starts import start_named


class Within:
    """The limits on a field, such as `max_length` or `ge`. A carrier that takes strangers' requests enforces them."""

    def __init__(self, **limits: object) -> None:
        self.limits = limits

    def __get_pydantic_core_schema__(self, field: Any, schema_of: Callable[[Any], dict[str, object]]) -> Any:
        schema = schema_of(field) | self.limits
        # Describing every bad item of a long list would cost far more than reading a good one.
        return schema | {"fail_fast": True} if schema["type"] == "tuple" else schema


class Request:
    """A request has no unknown fields."""

    __pydantic_config__: ClassVar = {"extra": "forbid", "use_attribute_docstrings": True}


SquareName = Annotated[str, Within(max_length=8)]
Moves = Annotated[tuple[SquareName, ...], Within(max_length=64)]
PositionText = Annotated[str, Within(max_length=200)]
MoveCount = Annotated[int, Within(ge=0, le=64)]
Seed = Annotated[int, Within(ge=0, lt=2**32)]


Language = Annotated[str, Within(max_length=16)]


def error_voice(request: object) -> Voice:
    """Words errors in the request's language, if it has one. They call the sides Black and White."""
    language = getattr(request, "language", ENGLISH)
    return Voice(Look.CLASSIC, language=language if is_language(language) else ENGLISH)


@dataclass(frozen=True, kw_only=True)
class WordedRequest(Request):
    look: Look = Look.POND
    language: Language = ENGLISH

    def voice_as(self, hop: Color | None) -> Voice:
        return Voice(self.look, hop, require_language(self.language))


@dataclass(frozen=True, kw_only=True)
class GameRequest(WordedRequest):
    start: PositionText = "diagonal"
    """The word "diagonal" or "victorian", or a position as text."""
    moves: Moves = ()
    """The discs placed so far. Passes are left out."""
    scoring: Scoring = Scoring.DISCS
    hop: Color | None = None
    """The colour that Hop plays. Null when two people play."""
    rival: Creature | None = None
    """Who plays Hop's colour in his place. He then names it, and coaches from the side."""
    you: Color | None = None
    """The reader's colour when two people play. With none, Hop names both sides."""

    @property
    def voice(self) -> Voice:
        return replace(self.voice_as(self.hop), you=self.you).coaching_against(self.rival)

    def replay(self) -> Game:
        try:
            start = start_named(self.start)
        except NotationError as error:
            raise NotationError(Message("errors/requests.bad-start", cause=message_of(error))) from None
        return Game(start, self.moves)


@dataclass(frozen=True, kw_only=True)
class SquareRequest(GameRequest):
    square: SquareName
