"""The service's carrier in a browser's worker: requests and answers as JSON text."""

import json
from collections.abc import Callable
from datetime import date
from enum import Enum
from importlib import resources

from dacite import Config, DaciteError, from_dict

from lilyflip.errors import ReversiError, message_of
from lilyflip.language import catalogue
from lilyflip.language.languages import ENGLISH
from lilyflip.service.operations import OPERATIONS, encode, encode_event
from lilyflip.service.requests import error_voice
from lilyflip.service.work import Work

_READING = Config({date: date.fromisoformat}, cast=[Enum, tuple], strict=True)
_WARM_UP = {"game": {"moves": ["f5"]}, "lessons": {}, "puzzles/next": {}, "import": {"content": "ZjVmNQ=="}}


def answer(name: str, request_text: str, send: Callable[[str], object]) -> str | None:
    """Send the view, or each event of a stream. If the request is refused, return the cause."""
    operation = OPERATIONS[name]
    try:
        request = from_dict(operation.request_type, json.loads(request_text), _READING)
    except (DaciteError, TypeError, ValueError) as error:
        return str(error)
    try:
        found = operation.run(request, Work(is_shared=False))
        for view in map(encode_event, found) if operation.streams else [encode(found)]:
            send(view.decode())
    except ReversiError as error:
        return error_voice(request).text(message_of(error))
    return None


def warm_up() -> None:
    """Load what is slow to load, for the snapshot to hold. Nothing here may search, since the core is not in it."""
    for file in (resources.files("lilyflip.language") / "locales" / ENGLISH).iterdir():
        if file.is_file():
            catalogue.topic(ENGLISH, file.name.removesuffix(".ftl"))
    for name, request in _WARM_UP.items():
        answer(name, json.dumps(request), len)
