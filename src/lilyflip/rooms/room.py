"""One room, and what its two seats may do in it. The server is the referee."""

import hashlib
import secrets
from dataclasses import dataclass, field
from typing import Annotated, Literal

from lilyflip.openings.dealing import DEALT_MOVES, dealt_opening
from lilyflip.play import SeatedGame, Settings, Stoppage
from lilyflip.rooms.errors import ConflictError, NoSeatError
from lilyflip.rules import Color, Ending, Game, Scoring, Square
from lilyflip.rules.starts import STARTS
from lilyflip.service.requests import Request, Within

Role = Literal["host", "guest"]
OfferKind = Literal["take-back", "rematch"]


@dataclass(frozen=True, kw_only=True)
class RoomSettings(Request):
    start: Literal["diagonal", "victorian", "dealt"] = "diagonal"
    scoring: Scoring = Scoring.DISCS
    teach: bool = True
    """Whether the page offers Teach me."""
    dots: bool = True
    """Whether the page shows the legal moves."""
    seconds: Annotated[int, Within(ge=1, le=7200)] | None = None
    """Each player's time for a game. Null is no clock."""


@dataclass(frozen=True, kw_only=True)
class Person(Request):
    name: Annotated[str, Within(max_length=24, pattern=r"^[^\x00-\x1f\x7f]*$")] = ""
    animal: Annotated[str, Within(pattern=r"^[a-z]{1,16}$")] = "duck"


@dataclass
class Seat:
    person: Person
    token_hash: str


@dataclass(frozen=True)
class Offer:
    kind: OfferKind
    by: Color


@dataclass
class Room:
    settings: RoomSettings
    host: Color
    """The colour that the room's maker has in this game."""
    seats: dict[Role, Seat]
    moves: list[str] = field(default_factory=list)
    number: int = 1
    """Of this game among those in the room."""
    round: int = 1
    """Goes up with each take-back and rematch, after which an old `ply` can come round again."""
    offer: Offer | None = None
    stopped: Stoppage | None = None
    used: dict[Color, float] = field(default_factory=lambda: dict.fromkeys(Color, 0.0))
    """Seconds on each side's clock, up to `since`."""
    since: float | None = None
    """When the side to move was last charged. None while the clock is not running."""

    @staticmethod
    def open(settings: RoomSettings, color: Color, person: Person, token: str) -> "Room":
        moves = dealt_opening(secrets.randbits(32)) if settings.start == "dealt" else []
        return Room(settings, color, {"host": Seat(person, _hashed(token))}, moves)

    @property
    def start(self) -> str:
        return "victorian" if self.settings.start == "victorian" else "diagonal"

    @property
    def dealt(self) -> int:
        return DEALT_MOVES if self.settings.start == "dealt" else 0

    @property
    def game(self) -> Game:
        return Game(STARTS[self.start], self.moves)

    @property
    def is_over(self) -> bool:
        return self.stopped is not None or self.game.is_over

    def color_of(self, role: Role) -> Color:
        return self.host if role == "host" else self.host.opponent

    def role_of(self, token: str) -> Role:
        for role, seat in self.seats.items():
            if secrets.compare_digest(seat.token_hash, _hashed(token)):
                return role
        raise NoSeatError("errors/rooms.no-seat")

    def join(self, person: Person, token: str) -> None:
        """Asking again with the same token changes nothing."""
        seat = self.seats.setdefault("guest", Seat(person, _hashed(token)))
        if not secrets.compare_digest(seat.token_hash, _hashed(token)):
            raise ConflictError("errors/rooms.seat-taken")

    def charge_clock(self, now: float) -> None:
        """Bring the clock up to now. It comes before anything else that is done in the room."""
        if self.since is None or self.settings.seconds is None or now <= self.since:
            return
        mover = self.game.position.turn
        self.used[mover], self.since = min(self.used[mover] + now - self.since, self.settings.seconds), now
        if self.used[mover] >= self.settings.seconds:
            self._stop(mover, Ending.TIME)

    def seconds_left(self) -> float | None:
        """For the side to move, if the clock is running."""
        if self.since is None or self.settings.seconds is None:
            return None
        return self.settings.seconds - self.used[self.game.position.turn]

    def require_round(self, expected: int | None) -> None:
        """A request that names no round may have been held up since the first."""
        if expected is None and self.round > 1:
            raise ConflictError("errors/rooms.no-round", round=self.round)
        if expected not in (None, self.round):
            raise ConflictError("errors/rooms.wrong-round", round=expected)

    def move(self, color: Color, ply: int, name: str, now: float) -> None:
        """A move that has already been made changes nothing."""
        game, square = self.game, Square.parse(name)
        if self.dealt <= ply < len(self.moves) and (game.positions[ply].turn, game.moves[ply]) == (color, square):
            return
        self._require_playing()
        if ply != len(self.moves):
            raise ConflictError("errors/rooms.wrong-ply", ply=ply, count=len(self.moves))
        if game.position.turn is not color:
            raise ConflictError("errors/rooms.not-your-turn")
        game.play(square)
        self.moves.append(str(square))
        self.offer = None
        is_timed = self.settings.seconds is not None and "guest" in self.seats and not game.is_over
        self.since = (self.since or now) if is_timed else None

    def resign(self, color: Color) -> None:
        if self.stopped != Stoppage(color, Ending.RESIGNATION):
            self._require_playing()
            self._stop(color, Ending.RESIGNATION)

    def ask(self, color: Color, kind: OfferKind) -> None:
        """If both ask for a rematch, it begins."""
        if "guest" not in self.seats:
            raise ConflictError("errors/rooms.alone")
        if kind == "take-back":
            self._require_playing()
            self._last_move_of(color)
        elif not self.is_over:
            raise ConflictError("errors/rooms.not-over")
        if self.offer == Offer("rematch", color.opponent):
            self.answer(color, kind, accept=True)
        else:
            self.offer = Offer(kind, color)

    def answer(self, color: Color, kind: OfferKind, accept: bool) -> None:
        """Either side may turn an offer down, and only the other can accept it."""
        if accept and self.offer != Offer(kind, color.opponent):
            raise ConflictError("errors/rooms.no-offer")
        if self.offer and self.offer.kind == kind:
            self.offer = None
        if not accept:
            return
        self.round += 1
        if kind == "take-back":
            del self.moves[self._last_move_of(color.opponent) :]
        else:
            del self.moves[self.dealt :]
            self.host, self.number, self.stopped = self.host.opponent, self.number + 1, None
            self.used = dict.fromkeys(Color, 0.0)

    def _last_move_of(self, color: Color) -> int:
        ply = SeatedGame(self.game, Settings(None)).last_decision(color)
        if ply is None or ply < self.dealt:
            raise ConflictError("errors/rooms.nothing-to-take-back")
        return ply

    def _require_playing(self) -> None:
        if self.is_over:
            raise ConflictError("errors/rooms.over")

    def _stop(self, loser: Color, ending: Ending) -> None:
        self.stopped, self.since, self.offer = Stoppage(loser, ending), None, None


def new_token() -> str:
    return secrets.token_urlsafe(32)


def _hashed(token: str) -> str:
    """A token is random and long, so a plain hash is enough."""
    return hashlib.sha256(token.encode()).hexdigest()
