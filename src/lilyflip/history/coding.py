"""Dataclasses to and from JSON. Nothing that is stored or imported is trusted, so every value is checked."""

import json
import math
import re
from collections.abc import Callable
from dataclasses import fields, is_dataclass
from datetime import date
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

Reader = Callable[[Any], Any]
BAD_DATA = (ValueError, TypeError, LookupError, AttributeError, OverflowError, RecursionError)
"""All that reading a value of the wrong shape can raise."""

# JavaScript carries the numbers, and cannot hold a larger one.
_LARGEST = 2**53


def to_json(value: object) -> str:
    return json.dumps(value, default=_plain, separators=(",", ":"), allow_nan=False)


def _plain(value: Any) -> object:
    return value.isoformat() if isinstance(value, date) else vars(value)


@cache
def field_readers(kind: type) -> dict[str, Reader]:
    hints = get_type_hints(kind, include_extras=True)
    names = [each.name for each in fields(kind)] if is_dataclass(kind) else hints
    return {name: reader(hints[name]) for name in names}


def reader(annotation: Any) -> Reader:
    """`Annotated` takes a pattern for a text, or a range for a whole number."""
    origin, parts = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        allows = re.compile(parts[1], re.DOTALL).fullmatch if parts[0] is str else parts[1].__contains__
        return lambda value: value if type(value) is parts[0] and allows(value) else _refuse(value)
    if origin in (Union, UnionType):
        [present] = [reader(part) for part in parts if part is not NoneType]
        return lambda value: None if value is None else present(value)
    if origin is Literal:
        return lambda value: value if value in parts else _refuse(value)
    if origin is tuple:
        item = reader(parts[0])
        return lambda value: tuple(map(item, value)) if type(value) is list else _refuse(value)
    if origin is dict:
        key, item = map(reader, parts)
        return lambda value: {key(name): item(each) for name, each in value.items()}
    return _class_reader(annotation)


def _class_reader(kind: Any) -> Reader:
    if kind is int:
        return lambda value: value if type(value) is int and -_LARGEST < value < _LARGEST else _refuse(value)
    if kind is float:
        return lambda value: value if type(value) in (int, float) and math.isfinite(value) else _refuse(value)
    if kind in (bool, str):
        return lambda value: value if type(value) is kind else _refuse(value)
    if kind is date:
        return date.fromisoformat
    if issubclass(kind, Enum):
        return {each.value: each for each in kind}.__getitem__
    readers = field_readers(kind)
    if issubclass(kind, tuple):
        in_order = list(readers.values())
        return lambda value: kind(*[in_order[index](each) for index, each in enumerate(value)])
    return lambda value: kind(**{name: readers[name](each) for name, each in value.items()})


def _refuse(value: object) -> None:
    raise ValueError(f"unexpected {type(value).__name__}")
