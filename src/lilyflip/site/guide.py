"""The strategy guide's sections, and the frames of their diagrams. The rules work out each board and each caption."""

import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

from lilyflip.coach.board.choices import Choice
from lilyflip.coach.facts.syllabus import Idea
from lilyflip.coach.messages import Sentences, about
from lilyflip.language import Message
from lilyflip.lessons.course import Lesson, course
from lilyflip.lessons.tasks import HOP, LEARNER, read_puzzle
from lilyflip.puzzles.endgames import counting
from lilyflip.puzzles.goals.endings import MORALS
from lilyflip.puzzles.goals.table import Survey, survey
from lilyflip.puzzles.puzzle import Puzzle
from lilyflip.puzzles.replies import answered
from lilyflip.puzzles.themes import Theme
from lilyflip.rules import Game, Position, Square, squares_of
from lilyflip.site.diagrams import Diagram, choices

GLOSSARY = {
    "access": Idea.ACCESS,
    "c-square": Idea.BESIDE_CORNER,
    "diagonal-control": Idea.DIAGONAL,
    "free-move": Idea.FREE_MOVE,
    "frontier": Idea.FRONTIER,
    "mobility": Idea.MOBILITY,
    "parity": Idea.PARITY,
    "poisoned-disc": Idea.POISON,
    "quiet-move": Idea.FRONTIER,
    "region": Idea.PARITY,
    "sacrifice": Idea.TRADE,
    "stable-disc": Idea.SAFE_DISCS,
    "stoner-trap": Idea.STONER_TRAP,
    "sweet-sixteen": Idea.CENTRE,
    "swindle": Idea.SWINDLE,
    "tempo": Idea.TEMPO,
    "unbalanced-edge": Idea.UNBALANCED_EDGE,
    "wall": Idea.WALL,
    "wedge": Idea.WEDGE,
    "wipeout": Idea.WIPEOUT,
    "x-square": Idea.BESIDE_CORNER,
}
"""Each word of glossary.ftl, and the section that explains it."""


class Frame(NamedTuple):
    diagram: Diagram
    caption: Sentences
    last: Square | None = None


@dataclass(frozen=True)
class Section:
    id: str
    """The name of its idea, if it has one."""
    example: Puzzle
    tempting: Square | None
    """A move that misses the example's goal. An ending has none."""

    @property
    def themes(self) -> list[Theme]:
        return [theme for theme in Theme if theme.idea == self.id]

    @property
    def lessons(self) -> list[Lesson]:
        return [lesson for lesson in course().values() if lesson.theme in self.themes]

    @property
    def frames(self) -> list[Frame]:
        return list(_tried(self.example, self.tempting) if self.tempting else _counted(self.example))


@cache
def chapters() -> Mapping[str, list[Section]]:
    tables = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
    return {chapter: [_section(*each) for each in sections.items()] for chapter, sections in tables.items()}


def _section(name: str, fields: Mapping[str, Any]) -> Section:
    return Section(name, read_puzzle(fields), Square.parse(fields["tempting"]) if "tempting" in fields else None)


def _tried(example: Puzzle, tempting: Square) -> Iterator[Frame]:
    """The goal, a move that misses it, and then the solution."""
    places = [*example.steps, len(example.line)]
    for place, following in pairwise(places):
        position, goal, answer = example.steps[place]
        found = survey(goal, position)
        if not place:
            posed = Diagram(position, {**dict.fromkeys(found.marked, "highlight"), **choices(position).marks})
            yield Frame(posed, (about(position, f"goals.{goal}.ask", marked=found.marked),))
            yield from _missed(found, tempting)
            starred = Diagram(position, {**posed.marks, answer: "best"})
            yield Frame(starred, (about(position, "pages/strategy.instead", move=answer),))
        met = _lit(position.play(answer), found.findings[answer].squares, {answer: "praised"})
        yield Frame(met, (found.message(answer),), answer)
        if following < len(example.line):
            line = example.line[place:following]
            yield Frame(choices(example.steps[following].position), (answered(line),), line[-1])


def _missed(found: Survey, move: Square) -> Iterator[Frame]:
    finding, after = found.findings[move], found.position.play(move)
    if not finding.replies:
        yield Frame(
            _lit(after, finding.squares, {move: "wrong"}),
            (Message("pages/strategy.wrong-way"), found.message(move)),
            move,
        )
        return
    yield Frame(Diagram(after, {move: "wrong"}), (Message("pages/strategy.suppose", move=move),), move)
    reply = finding.replies[0]
    yield Frame(_lit(after.play(reply), finding.squares, {move: "wrong"}), (found.message(move),), reply)


def _counted(example: Puzzle) -> Iterator[Frame]:
    """An ending, move by move, and then what it shows."""
    start, positions = example.position, Game(example.position, example.line).positions
    score = about(start, "pages/strategy.score", own=start.count(LEARNER), other=start.count(HOP), count=start.empties)
    yield Frame(choices(start), (score,))
    for before, move, after in zip(positions, example.line, positions[1:], strict=False):
        yield Frame(choices(after), counting(before, move, LEARNER), move)
    if moral := example.theme in MORALS and MORALS[example.theme](Choice(start, example.line)):
        yield Frame(Diagram(start, {example.line[0]: "best"}), (about(start, "pages/strategy.looking-back"), moral))


def _lit(position: Position, squares: int, marks: Mapping[Square, str]) -> Diagram:
    return Diagram(position, {**dict.fromkeys(squares_of(squares), "highlight"), **marks})
