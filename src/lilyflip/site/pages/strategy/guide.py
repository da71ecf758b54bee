"""The strategy guide's sections, and the frames of their diagrams. The rules work out each board and each caption."""

import tomllib
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

from lilyflip.coach.messages import Sentences
from lilyflip.ideas.parts.geometry import bits_of
from lilyflip.ideas.parts.goal import Squares
from lilyflip.ideas.syllabus import IDEAS
from lilyflip.language import Message, Voice
from lilyflip.lessons.course import Lesson, course
from lilyflip.lessons.tasks import HOP, LEARNER, read_line, read_puzzle
from lilyflip.puzzles.endgames import counting
from lilyflip.puzzles.puzzle import Puzzle
from lilyflip.puzzles.replies import answered, prompt_at
from lilyflip.puzzles.survey import Survey, moral_of, survey
from lilyflip.puzzles.themes import Theme
from lilyflip.rules import Game, Position, Square, squares_of
from lilyflip.site.parts.board.diagrams import Diagram

GLOSSARY = {term: idea.id for idea in IDEAS.values() for term in idea.terms}
"""Each word of glossary.ftl, and the section that explains it."""


class Frame(NamedTuple):
    diagram: Diagram
    caption: Sentences
    last: Square | None = None
    dots: Squares = ()


@dataclass(frozen=True)
class Section:
    id: str
    """The name of its idea, if it has one."""
    example: Puzzle
    tempting: Squares
    """A move that misses the example's goal. In an ending, the perfect play after it too."""

    @property
    def themes(self) -> list[Theme]:
        return [theme for theme in Theme if (theme.idea.id if theme.idea else None) == self.id]

    @property
    def lessons(self) -> list[Lesson]:
        return [lesson for lesson in course().values() if lesson.theme in self.themes]

    @property
    def frames(self) -> list[Frame]:
        return list((_ending if self.example.theme.is_ending else _goal)(self.example, self.tempting))


@cache
def chapters() -> Mapping[str, list[Section]]:
    tables = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
    return {chapter: [_section(*each) for each in sections.items()] for chapter, sections in tables.items()}


def _section(name: str, fields: Mapping[str, Any]) -> Section:
    return Section(name, read_puzzle(fields), read_line(fields.get("tempting", "")))


def _goal(example: Puzzle, tempting: Squares) -> Iterator[Frame]:
    """The goal, a move that misses it, and then the solution."""
    start, prompt = example.position, prompt_at(example)
    posed = _lit(start, bits_of(prompt.marked), {})
    yield Frame(posed, (prompt.goal, _words("think")), dots=start.legal_moves())
    yield from _missed(survey(example.theme, start), tempting[0])
    yield _instead(posed, example.line[0])
    for place, following in pairwise([*example.steps, len(example.line)]):
        position, goal, answer, _ = example.steps[place]
        found = survey(goal, position)
        met = _lit(position.play(answer), found.findings[answer].squares, {answer: "praised"})
        yield Frame(met, (found.message(answer),), answer)
        if following in example.steps:
            line, turn = example.line[place:following], example.steps[following].position
            yield Frame(Diagram(turn, {}), (answered(line),), line[-1], turn.legal_moves())


def _missed(found: Survey, move: Square) -> Iterator[Frame]:
    finding, after = found.findings[move], found.position.play(move)
    if not finding.replies:
        yield Frame(_lit(after, finding.squares, {move: "wrong"}), (_words("tempting"), found.message(move)), move)
        return
    yield Frame(Diagram(after, {move: "wrong"}), (_words("tempting"), _words("suppose", move=move)), move)
    reply = finding.replies[0]
    yield Frame(_lit(after.play(reply), finding.squares, {move: "wrong"}), (found.message(move),), reply)


def _ending(example: Puzzle, tempting: Squares) -> Iterator[Frame]:
    """A way that fails, if there is one, then the way that wins, and what it shows."""
    start, board = example.position, Diagram(example.position, {})
    score = _words("score", own=start.count(LEARNER), other=start.count(HOP), count=start.empties)
    yield Frame(board, (score,), dots=start.legal_moves())
    if tempting:
        first, *rest = _counted(start, tempting)
        yield first._replace(caption=(_words("tempting"), *first.caption))
        yield from (*rest, _instead(board, example.line[0]))
    *earlier, last = _counted(start, example.line)
    moral = moral_of(example.theme, start, example.line)
    yield from (*earlier, last._replace(caption=(*last.caption, *filter(None, [moral]))))


def _counted(start: Position, line: Squares) -> Iterator[Frame]:
    for move, (before, after) in zip(line, pairwise(Game(start, line).positions), strict=True):
        yield Frame(Diagram(after, {}), counting(before, move, LEARNER), move, after.legal_moves())


def _instead(posed: Diagram, answer: Square) -> Frame:
    return Frame(Diagram(posed.position, {**posed.marks, answer: "best"}), (_words("instead", move=answer),))


def _words(name: str, **arguments: object) -> Message:
    return Message(f"pages/strategy.{name}", **arguments)


def _lit(position: Position, squares: int, marks: Mapping[Square, str]) -> Diagram:
    return Diagram(position, {**dict.fromkeys(squares_of(squares), "highlight"), **marks})


def glossary_in_order(voice: Voice) -> list[tuple[str, str]]:
    """The glossary's entries, sorted by their headwords in a language."""

    def headword(entry: tuple[str, str]) -> str:
        return unicodedata.normalize("NFD", voice.text(Message(f"pages/glossary.{entry[0]}")).casefold())

    return sorted(GLOSSARY.items(), key=headword)
