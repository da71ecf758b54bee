"""One room, and what its two seats may do in it. The server is the referee."""

import secrets
from dataclasses import dataclass, field
from functools import cached_property
from typing import Annotated, Literal

from lilyflip.database.refusals import ConflictError, ForbiddenError, WrongTokenError
from lilyflip.database.tokens import hashed
from lilyflip.errors import ReversiError
from lilyflip.history.players import LONGEST_NAME
from lilyflip.language import Message
from lilyflip.openings.dealing import DEALT_MOVES, dealt_opening
from lilyflip.play import Clock, SeatedGame, Settings, Stoppage
from lilyflip.rooms.repeats import Repeats
from lilyflip.rules import Color, Ending, Game, Scoring, Square
from lilyflip.rules.starts import STARTS
from lilyflip.service.requests import Request, SquareName, Within

Role = Literal["host", "guest"]
OfferKind = Literal["take-back", "rematch"]

MOST_GAMES = 1000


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
    name: Annotated[str, Within(max_length=LONGEST_NAME, pattern=r"^[^\x00-\x1f\x7f]*$")] = ""
    animal: Annotated[str, Within(pattern=r"^[a-z]{1,16}$")] = "duck"


@dataclass
class Seat:
    person: Person
    token_hash: str
    repeats: Repeats = field(default_factory=Repeats)


@dataclass(frozen=True)
class Offer:
    kind: OfferKind
    by: Color


@dataclass(frozen=True)
class EarlierGame:
    number: int
    host: Color
    """The colour that the room's maker had."""
    players: dict[Color, Person]
    moves: list[SquareName]
    stopped: Stoppage | None


@dataclass(frozen=True)
class Sender:
    """Who makes a request, and the round that they name."""

    role: Role
    round: int | None


@dataclass
class Room:
    """The rules of the game are `SeatedGame`'s. Times are `Uptime`'s."""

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
    clock: Clock | None = None
    since: float | None = None
    """When the side to move was last charged. None while the clock is not running."""
    awaited: Color | None = None
    """Who offered this rematch and has yet to move. They may have left before it began."""
    group: str | None = None
    """The class whose teacher has seated the two."""
    has_result: bool = False
    """Whether the teacher has entered one for the first game."""

    @staticmethod
    def open(settings: RoomSettings, color: Color, person: Person, token: str) -> "Room":
        moves = dealt_opening(secrets.randbits(32)) if settings.start == "dealt" else []
        clock = Clock(1000 * settings.seconds) if settings.seconds else None
        return Room(settings, color, {"host": Seat(person, hashed(token))}, moves, clock=clock)

    @property
    def start(self) -> str:
        return "victorian" if self.settings.start == "victorian" else "diagonal"

    @property
    def dealt(self) -> int:
        return DEALT_MOVES if self.settings.start == "dealt" else 0

    @cached_property
    def seated(self) -> SeatedGame:
        """After changing it, call `_keep`."""
        game = Game(STARTS[self.start], bytes(map(Square.parse, self.moves)))
        return SeatedGame(game, Settings(None, scoring=self.settings.scoring), self.dealt, self.clock, self.stopped)

    @property
    def players(self) -> dict[Color, Person]:
        return {self.color_of(role): seat.person for role, seat in self.seats.items()}

    @property
    def deadline(self) -> float | None:
        """When the side to move runs out of time, if the clock is running."""
        if self.since is None or self.seated.turn is None:
            return None
        return self.since + (self.seated.time_left(self.seated.turn) or 0) / 1000

    @property
    def is_closed(self) -> bool:
        """Whether the teacher's result has stopped the game on the board."""
        return self.has_result and self.number == 1 and not self.seated.is_over

    def set_result(self, has_result: bool) -> None:
        self.has_result = has_result
        if self.is_closed:
            self.offer = None

    def as_earlier_game(self) -> EarlierGame:
        return EarlierGame(self.number, self.host, self.players, self.moves, self.stopped)

    def color_of(self, role: Role) -> Color:
        return self.host if role == "host" else self.host.opponent

    def role_of(self, token: str) -> Role:
        for role, seat in self.seats.items():
            if secrets.compare_digest(seat.token_hash, hashed(token)):
                return role
        raise WrongTokenError("errors/rooms.no-seat")

    def join(self, person: Person, token: str) -> None:
        """Asking again with the same token changes nothing."""
        seat = self.seats.setdefault("guest", Seat(person, hashed(token)))
        if not secrets.compare_digest(seat.token_hash, hashed(token)):
            raise ConflictError("errors/rooms.seat-taken")

    def rename(self, sender: Sender, person: Person) -> None:
        if self.group:
            raise ForbiddenError("errors/rounds.own-name")
        self.seats[sender.role].person = person

    def charge_clock(self, now: float) -> None:
        """Bring the clock up to now. It comes before anything else that is done in the room."""
        if self.since is not None and now > self.since:
            self.seated.think(round(1000 * (now - self.since)))
            self.since = now
            self._keep()

    def sender(self, token: str, round_: int | None) -> Sender:
        role = self.role_of(token)
        if round_ not in (None, self.round):
            raise ConflictError("errors/rooms.wrong-round", round=round_)
        return Sender(role, round_)

    def move(self, sender: Sender, ply: int, name: str, now: float) -> None:
        """A move that has already been made changes nothing."""
        color, game, square = self.color_of(sender.role), self.seated.game, Square.parse(name)
        if self.dealt <= ply < len(self.moves) and (game.positions[ply].turn, game.moves[ply]) == (color, square):
            return
        self._require_playing()
        if ply != len(self.moves):
            raise ConflictError("errors/rooms.wrong-ply", ply=ply, count=len(self.moves))
        if self.seated.turn is not color:
            raise ConflictError("errors/rooms.not-your-turn")
        self._require_fresh(sender, self.seats[sender.role].repeats.has_move(ply, square))
        self.seated.play(square)
        self.offer, self.awaited = None, None if self.awaited is color else self.awaited
        is_timed = self.clock and "guest" in self.seats and self.seated.turn is not self.awaited
        self.since = now if is_timed else None
        self._keep()

    def resign(self, sender: Sender) -> None:
        color = self.color_of(sender.role)
        if self.stopped != Stoppage(color, Ending.RESIGNATION):
            self._require_playing()
            self._admit(sender, "resign")
            self.seated.resign(color)
            self._keep()

    def ask(self, sender: Sender, kind: OfferKind) -> None:
        """If both ask for a rematch, it begins."""
        color = self.color_of(sender.role)
        if "guest" not in self.seats:
            raise ConflictError("errors/rooms.alone")
        if kind == "take-back":
            self._require_playing()
            if self.seated.last_decision(color) is None:
                raise ConflictError("errors/rooms.nothing-to-take-back")
        elif not self.seated.is_over:
            raise ConflictError("errors/rooms.not-over")
        elif self.number >= MOST_GAMES:
            raise ReversiError(Message("errors/rooms.most-games", most=MOST_GAMES))
        if self.offer == Offer(kind, color):
            return
        self._admit(sender, f"offer {kind}")
        if self.offer == Offer("rematch", color.opponent):
            self._grant(self.offer)
        else:
            self.offer = Offer(kind, color)

    def answer(self, sender: Sender, kind: OfferKind, accept: bool) -> None:
        """Either side may turn an offer down, and only the other can accept it."""
        offer = self.offer
        if accept and offer != Offer(kind, self.color_of(sender.role).opponent):
            raise ConflictError("errors/rooms.no-offer")
        if offer and offer.kind == kind:
            self._admit(sender, f"{'accept' if accept else 'decline'} {kind}")
            self.offer = None
            if accept:
                self._grant(offer)

    def _grant(self, offer: Offer) -> None:
        moves, positions = self.seated.game.moves, self.seated.game.positions
        if offer.kind == "take-back":
            self.seated.undo(offer.by)
        else:
            self.seated.start_again()
        for ply in range(len(self.seated.game.moves), len(moves)):
            self.seats["host" if positions[ply].turn is self.host else "guest"].repeats.add_move(ply, moves[ply])
        if offer.kind == "rematch":
            self.host, self.awaited, self.number = self.host.opponent, offer.by.opponent, self.number + 1
        self.round, self.offer = self.round + 1, None
        self._keep()

    def _keep(self) -> None:
        seated = self.seated
        if seated.stopped and not self.stopped:
            self.offer = None
        if seated.is_over:
            self.since = None
        self.moves, self.clock, self.stopped = list(map(str, seated.game.moves)), seated.clock, seated.stopped

    def _admit(self, sender: Sender, request: str) -> None:
        repeats = self.seats[sender.role].repeats
        self._require_fresh(sender, repeats.has_request_before(request, self.round))
        repeats.add_request(request, self.round)

    def _require_fresh(self, sender: Sender, is_repeat: bool) -> None:
        if is_repeat and sender.round is None:
            raise ConflictError("errors/rooms.no-round", round=self.round)

    def _require_playing(self) -> None:
        if self.seated.is_over or self.is_closed:
            raise ConflictError("errors/rooms.over")
