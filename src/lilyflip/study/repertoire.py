"""The saved studies as lines to drill, those that make up a player's repertoire, and where a game left it."""

from functools import lru_cache
from typing import NamedTuple

from lilyflip.errors import ReversiError
from lilyflip.history.entries import STUDY_OPENING, Study
from lilyflip.history.shelves import History
from lilyflip.history.studies import all_studies
from lilyflip.openings.repertoire import Repertoire
from lilyflip.progress.practice import repertoire_choices
from lilyflip.rules import Color, Game, Square
from lilyflip.study.variations.tree import in_link


class Departure(NamedTuple):
    opening: str
    """The study's id in the trainer."""
    name: str
    kept: int
    """How many of the game's moves lead to the last of its positions that the study has."""
    instead: list[Square]
    """What the study plays there, as the game's board is turned. Nothing, at the end of a line."""
    way: tuple[Square, ...]
    """The moves to that position from the study's start."""


@lru_cache(8)
def repertoire_in(fragment: str) -> Repertoire:
    """The trainer sends its study with every move."""
    return Repertoire(*in_link(fragment))


def studies_to_drill(history: History) -> dict[str, Study]:
    """By their ids in the trainer, the latest first."""
    return {STUDY_OPENING + name: each for name, each in all_studies(history).items() if each.state == "kept"}


def departure(history: History, game: Game, color: Color) -> Departure | None:
    """From the study of that side's repertoire that the game kept to longest. One that comes back has not left."""
    chosen = {opening for (opening, side), is_in in repertoire_choices(history).items() if is_in and side is color}
    if not chosen:
        return None
    studies = studies_to_drill(history).items()
    found = filter(None, (_departure(opening, study, game) for opening, study in studies if opening in chosen))
    return max(found, key=lambda each: (each.kept, bool(each.instead)), default=None)


def _departure(opening: str, study: Study, game: Game) -> Departure | None:
    try:
        repertoire = repertoire_in(study.fragment)
    except ReversiError:
        return None
    positions = game.positions
    kept = next((count for count in reversed(range(len(positions))) if positions[count] in repertoire), None)
    if kept is None or not repertoire.has_moves:
        return None
    way = game.moves[:kept] if game.start == repertoire.start else repertoire.way_to(positions[kept])
    return Departure(opening, study.name, kept, repertoire.moves_at(positions[kept]), tuple(way))
