"""A study from a file, and as a file."""

from dataclasses import dataclass
from typing import Annotated, Literal

from lilyflip.rules.starts import name_of
from lilyflip.service.importing import decoded
from lilyflip.service.requests import SquareName, Within, WordedRequest
from lilyflip.service.views import View, names_of
from lilyflip.service.work import Work
from lilyflip.study.variations.reading import read_study
from lilyflip.study.variations.tree import in_link
from lilyflip.study.variations.writing import as_pgn, as_sgf

MAX_STUDY_BYTES = 512 * 1024
# Base 64 adds a third.
MAX_REQUEST_BYTES = MAX_STUDY_BYTES * 3 // 2
_MOST_NOTES = 5
_LONGEST_NAME = 60

Fragment = Annotated[str, Within(max_length=100_000)]


@dataclass(frozen=True, kw_only=True)
class StudyFileRequest(WordedRequest):
    content: Annotated[str, Within(max_length=(MAX_STUDY_BYTES + 2) // 3 * 4)]
    """The bytes of the file, in base 64."""


@dataclass(frozen=True)
class StudyRead(View):
    name: str | None
    start: str
    lines: list[list[SquareName]]
    """From the start to each tip, the main line first."""
    notes: list[str]
    """The first few things that were changed or left out."""


@dataclass(frozen=True, kw_only=True)
class StudyRequest(WordedRequest):
    study: Fragment
    """The fragment of its link to the analysis board."""
    format: Literal["pgn", "sgf"]
    name: Annotated[str, Within(max_length=200)] = ""


@dataclass(frozen=True)
class StudyWritten(View):
    text: str


def read(request: StudyFileRequest, _work: Work) -> StudyRead:
    """All the games of a file, with their variations, as one tree."""
    voice = request.voice_as(None)
    (start, lines), name, notes = read_study(decoded(request.content))
    texts = list(dict.fromkeys(map(voice.text, notes)))[:_MOST_NOTES]
    return StudyRead(name and name[:_LONGEST_NAME], name_of(start), list(map(names_of, lines)), texts)


def write(request: StudyRequest, _work: Work) -> StudyWritten:
    """A study's moves and variations, as the text of a file."""
    return StudyWritten((as_pgn if request.format == "pgn" else as_sgf)(in_link(request.study), request.name))
