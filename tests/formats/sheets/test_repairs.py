"""A grid of move numbers that makes no game is refused, with the repairs that make one."""

import pickle
import random

import pytest

from lilyflip import Game, GameError, IllegalMoveError, NotationError, Position, Square, parse_game, read_games
from lilyflip.errors import message_of
from lilyflip.formats.sheets import search
from lilyflip.formats.sheets.repairs import repairs_of
from lilyflip.language import Voice
from lilyflip.rules.symmetry import MIRROR_ROWS
from support.sheets import SLIPS, grid_of, random_game, sheet_of

GAME = random_game(random.Random(4))


def changed(game, changes):
    """The game's sheet, with other numbers for some of its moves."""
    return bytes(changes.get(number, number) for number in sheet_of(game))


def error_of(sheet, heading=""):
    with pytest.raises(GameError) as caught:
        parse_game(heading + grid_of(sheet))
    return caught.value


def is_legal(sheet):
    numbers = sorted(filter(None, sheet))
    try:
        Game(None, map(sheet.index, numbers))
    except IllegalMoveError:
        return False
    return numbers == list(range(1, len(numbers) + 1))


@pytest.mark.parametrize("length", [60, 31])
@pytest.mark.parametrize("slip", SLIPS)
def test_the_true_game_is_among_the_repairs_of_one_slip(slip, length):
    for seed in range(12):
        rng = random.Random(seed)
        game = random_game(rng, length)
        sheet = sheet_of(game, (slip,), rng)
        found, is_complete = repairs_of(sheet)
        assert is_complete
        # Now and then a swap gives another legal game, and nothing can show it.
        assert game in [repair.game for repair in found] or (slip.startswith("swapped") and is_legal(sheet)), seed


@pytest.mark.parametrize("count", [2, 3])
def test_the_true_game_is_among_the_repairs_of_several_slips_unless_fewer_explain_the_sheet(count):
    hits = 0
    for seed in range(20):
        rng = random.Random(seed)
        game = random_game(rng)
        found, _ = repairs_of(sheet_of(game, tuple(rng.choices(SLIPS, k=count)), rng))
        is_hit = game in [repair.game for repair in found]
        assert is_hit or all(len(repair.changes) < count for repair in found), seed
        assert len({repair.game.moves for repair in found}) == len(found)
        hits += is_hit
    assert hits >= 17


def test_passes_may_have_numbers_beside_a_slip():
    games = (random_game(random.Random(seed)) for seed in range(60))
    passing = [game for game in games if sheet_of(game, passes=True) != sheet_of(game)]
    assert len(passing) > 10
    for game in passing:
        [repair] = error_of(sheet_of(game, passes=True)).repairs
        assert repair.game == game
        assert "was a pass" in str(repair)
        assert game in [repair.game for repair in error_of(sheet_of(game, ("missing",), passes=True)).repairs]


@pytest.mark.parametrize(
    ("changes", "kind", "cause", "words"),
    [
        ({12: 0}, NotationError, "has no move 12", "12 is missing, and belongs on c3"),
        ({12: 11}, NotationError, "has move 11 twice", "the 11 on c3 should be 12"),
        ({30: 31, 31: 30}, IllegalMoveError, "c2 traps nothing", "30 on c2 and 31 on b3 are swapped"),
        ({n: n + 1 for n in range(12, 61)}, NotationError, "has no move 12", "13 was written instead of 12"),
        ({n: n - 1 for n in range(12, 61)}, NotationError, "has move 11 twice", "11 was used again on c3"),
        ({12: 0} | {n: n - 1 for n in range(13, 61)}, IllegalMoveError, "traps nothing", "c3 was played before 12"),
    ],
)
def test_the_error_offers_each_repair_in_words_and_picks_none(changes, kind, cause, words):
    error = error_of(changed(GAME, changes), "Black: Ann\nWhite: Bo\n")
    assert isinstance(error, kind)
    assert error.cause.endswith(cause)
    [repair] = (each for each in error.repairs if each.game.moves == GAME.moves)
    assert words in str(repair)
    assert str(repair).endswith("(the game ends with Black 40, White 24)")
    assert f"{repair}: {GAME.transcript()}" in str(error)
    assert (repair.game.black, repair.game.white) == ("Ann", "Bo")
    assert words in repair.game.notes[0]
    assert str(pickle.loads(pickle.dumps(error))) == str(error)


def test_a_number_on_the_wrong_square_of_a_sheet_that_stops_early():
    game = Game(None, GAME.moves[:20])
    sheet = bytearray(changed(game, {12: 0}))
    sheet[Square.H8] = 12
    [repair] = (each for each in error_of(sheet).repairs if each.game == game)
    assert str(repair).startswith("12 belongs on c3, not on h8 (the sheet stops at move 20, with Black")
    sheet[Square.C3] = 12
    assert [str(each).partition(" (")[0] for each in error_of(sheet).repairs] == ["the 12 on h8 was never played"]


def test_a_forced_last_move_is_offered_but_not_assumed():
    sheet = changed(GAME, {60: 0})
    assert parse_game(grid_of(sheet)).moves == GAME.moves[:59]
    assert [repair.game for repair in repairs_of(sheet).found] == [GAME]
    assert repairs_of(sheet_of(GAME)) == ([], True)


def test_the_mirrored_and_the_victorian_start():
    assert GAME in [each.game for each in error_of(changed(GAME.transformed(MIRROR_ROWS), {12: 0})).repairs]
    victorian = Game(Position.empty(), ["e4", "d4", "d5", "e5", *GAME.moves])
    assert victorian in [each.game for each in error_of(changed(victorian, {12: 0})).repairs]


def test_a_recorded_score_puts_its_repair_first():
    sheets = (sheet_of(GAME, ("swapped",), random.Random(seed)) for seed in range(30))
    sheet = next(each for each in sheets if len({r.game.score() for r in repairs_of(each).found}) > 1)
    for score in {repair.game.score() for repair in error_of(sheet).repairs}:
        assert error_of(sheet, "Result: {}-{}\n".format(*score)).repairs[0].game.score() == score


@pytest.mark.parametrize(("cell", "end"), [('"{}"', ""), ("{}", ","), ("{}.0", "")])
def test_a_grid_from_a_spreadsheet(cell, end):
    cells = [cell.format(number) if number else "" for number in sheet_of(GAME)]
    assert parse_game("\n".join(",".join(cells[row : row + 8]) + end for row in range(0, 64, 8))) == GAME


def test_the_games_around_a_bad_grid_are_read():
    errors, bad = [], grid_of(changed(GAME, {12: 0}))
    games = list(read_games(f"f5d6\n\n{bad}\n\n{grid_of(sheet_of(GAME))}\n\nf5a1".encode(), errors.append))
    assert [game.moves for game in games] == [(Square.F5, Square.D6), GAME.moves]
    assert [(error.number, error.line, len(error.repairs)) for error in errors] == [(2, 3, 1), (4, 21, 0)]
    assert errors[0].game.moves == GAME.moves[:11]


def test_the_search_is_bounded_and_says_so(monkeypatch):
    played, play = [], search._played
    monkeypatch.setattr(search, "MOST_STEPS", 2000)
    monkeypatch.setattr(search, "_played", lambda *move: played.append(1) or play(*move))
    shuffled = random.Random(1).sample(range(1, 61), 60)
    assert repairs_of(changed(GAME, dict(enumerate(shuffled, 1)))) == ([], False)
    assert 1000 < len(played) < 2200
    assert str(error_of(changed(GAME, dict(enumerate(shuffled, 1))))).endswith("(no repair was found)")


@pytest.mark.parametrize("language", ["en", "fr", "ja"])
def test_an_error_with_many_long_repairs_can_be_worded(language):
    # The last move's square is wrong, and many others would do.
    game = Game(None, GAME.moves[:24])
    sheet = bytearray(changed(game, dict.fromkeys([3, 6, 9, 12, 15, 18, 24], 0)))
    sheet[Square.H8] = 24
    error = error_of(sheet)
    said = Voice(language=language).text(message_of(error))
    worded = sum(f" {repair.game.transcript()}" in said.replace("\uff1a", " ") for repair in error.repairs)
    assert game in [repair.game for repair in error.repairs]
    assert 0 < worded < len(error.repairs)
    assert "more)" in str(error)
