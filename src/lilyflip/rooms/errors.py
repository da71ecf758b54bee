"""Why a request about a room is refused."""

from lilyflip.errors import ReversiError
from lilyflip.language import Message


class RoomError(ReversiError):
    def __init__(self, key: str, **facts: object) -> None:
        super().__init__(Message(key, **facts))


class NoRoomError(RoomError):
    """There never was such a room, or it has expired."""


class NoSeatError(RoomError):
    """The token is neither seat's."""


class ConflictError(RoomError):
    """The room is not as the request supposes."""


class TooFastError(RoomError):
    """One client has made too many rooms."""


class UnavailableError(RoomError):
    """The server is full, or its database is away."""
