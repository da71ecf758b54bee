"""Why a request about a room or a group is refused."""

from lilyflip.errors import ReversiError
from lilyflip.language import Message


class RefusalError(ReversiError):
    def __init__(self, key: str, **facts: object) -> None:
        super().__init__(Message(key, **facts))


class WrongTokenError(RefusalError):
    """The token does not open this."""


class ForbiddenError(RefusalError):
    """It needs the teacher's token."""


class NotFoundError(RefusalError):
    """There never was such a thing, or it has expired."""


class ConflictError(RefusalError):
    """Things are not as the request supposes, or it would pass a limit."""


class ErasedError(RefusalError):
    """The teacher has erased it."""


class TooFastError(RefusalError):
    """One client has asked too often."""


class UnavailableError(RefusalError):
    """The server is full, or its database is away."""
