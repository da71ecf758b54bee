"""The score sheet's operation, and the way to it from a pasted grid."""

import base64

import pytest

from lilyflip import Game, Position
from lilyflip.rules.symmetry import MIRROR_ROWS
from lilyflip.service import explore
from lilyflip.service.importing import ImportRequest, find_games
from lilyflip.service.requests import GameRequest
from lilyflip.service.sheets import SheetRequest, read
from lilyflip.service.work import Work
from support.games import DRAW
from support.sheets import grid_of, sheet_of


def without_twelve():
    return bytes(0 if number == 12 else number for number in sheet_of(Game(None, DRAW)))


def test_it_says_where_a_sheet_stops_being_legal_and_repairs_it_only_when_asked():
    view = read(SheetRequest(numbers=tuple(without_twelve())), Work())
    assert (view.fault, view.legal.moves, view.repairs) == ("The grid of move numbers has no move 12", DRAW[:11], [])
    [repair] = read(SheetRequest(numbers=tuple(without_twelve()), repair=True), Work()).repairs
    assert (repair.moves, repair.changes) == (DRAW, [f"12 is missing, and belongs on {DRAW[11]}"])
    assert repair.outcome == "The game ends with Green 32, Pink 32"


def test_a_sheet_from_the_mirrored_start_is_drawn_as_it_was_written():
    view = read(SheetRequest(numbers=tuple(sheet_of(Game(None, ["f5", "d6"]).transformed(MIRROR_ROWS)))), Work())
    assert [view.discs[square] for square in ("d4", "f4", "d3")] == ["black", "black", "white"]
    assert view.legal.moves == ["f5", "d6"]
    assert "mirrored start" in view.legal.notes[0]


def test_an_import_hands_over_a_bad_grid_without_searching():
    [found] = find_games(ImportRequest(base64.b64encode(grid_of(without_twelve()).encode()).decode()), Work()).games
    assert (found.error, found.sheet) == ("the grid of move numbers has no move 12", list(without_twelve()))


@pytest.mark.parametrize("moves", [["d3", "c5", "f6"], ["c4", "e3", "f6"], ["e6", "f4", "c3"]])
def test_a_line_can_be_renamed_to_open_with_f5(moves):
    names = explore.line(GameRequest(moves=tuple(moves)), Work()).renaming
    assert [names[move] for move in moves] == ["f5", "d6", "c3"]


@pytest.mark.parametrize(
    ("start", "moves"), [("diagonal", ()), ("diagonal", ("f5",)), (str(Position.empty()), ("d4",))]
)
def test_other_lines_are_not_renamed(start, moves):
    assert explore.line(GameRequest(start=start, moves=moves), Work()).renaming is None
