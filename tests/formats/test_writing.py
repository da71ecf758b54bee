"""What we write reads back equal, or the writer says what was lost."""

import re
from xml.etree import ElementTree

import pytest

from lilyflip import Color, Game, Position, ReversiError, parse_game, read_games, write_game
from lilyflip.rules import Ending, Result
from support.boards import careless_game, sketch
from support.games import BLACK_PASSES

MIRRORED = Position.from_string("-" * 27 + "XO------OX" + "-" * 27 + "X")
GAMES = [
    *map(careless_game, range(8)),
    Game(),
    Game(Position.empty()),
    Game(Position.empty(), ["d4"]),
    Game(moves=BLACK_PASSES),
    Game(moves=[*BLACK_PASSES, "e7"]),
    Game(MIRRORED, ["f4", "d3"]),
    Game(sketch("X O -", turn="O"), ["c1"]),
    Game(sketch("X X")),
    *(Game(careless_game(2).positions[at], careless_game(2).moves[at:]) for at in (1, 20, 41)),
]
NAMES = [
    'Al "Ace" \\',
    "a]b[c",
    "(;GM[2];)",
    '{"a": 1',
    "<svg onload=x>&amp;",
    "高梨 悠介",
    "Zoé\t",
    " f5d6 ",
    "\uff21",
]
RESULTS = [
    Result.from_score(40, 24),
    Result.from_score(1, 0),
    Result.from_score(32, 32),
    Result.from_margin(-22.87),
    Result(None, ending=Ending.AGREEMENT),
    Result(Color.WHITE, (40, 10), ending=Ending.TIME),
    *(Result(Color.BLACK, ending=ending) for ending in Ending),
]


def there_and_back(game, form):
    return parse_game(write_game(game, form, pytest.fail).encode())


@pytest.mark.parametrize("form", ["transcript", "pgn", "ggf"])
def test_starts_moves_and_passes(form):
    assert [there_and_back(game, form) for game in GAMES] == GAMES


@pytest.mark.parametrize("form", ["transcript", "pgn", "ggf"])
def test_many_games_in_one_file(form):
    assert list(read_games("\n".join(write_game(game, form) for game in GAMES).encode())) == GAMES


@pytest.mark.parametrize("form", ["pgn", "ggf", "svg"])
def test_names(form):
    games = [Game(black=name, white=name[::-1]) for name in NAMES]
    assert [there_and_back(game, form) for game in games] == games


@pytest.mark.parametrize("form", ["pgn", "ggf"])
def test_results_and_tags(form):
    tags = {"Event": 'A "cup" [1]', "Date": "2024", "Variant": "xot"}
    for result in RESULTS:
        game = there_and_back(Game(moves=["f5"], result=result, tags=tags), form)
        assert (game.result, game.tags) == (result, tags)


@pytest.mark.parametrize("value", [*NAMES, "100%5D", "1500.5", "5:00//2:00", "0.5:1"])
def test_ggf_holds_only_what_nboard_parses(value):
    """NBoard knows these properties, ends a value at the first `]`, and plays every move by the usual rules."""
    text, number, clock = r"[^\]]*", r"[+-]?\d+(\.\d+)?", r"[\d:/]+"
    values = {"GM": "Othello", "P[BWC]|DT|CO": text, "R[BW]": number, "T[IBW]": clock, "TY": "8"}
    values |= {"RE": rf"\?|{number}(:[rtl])?", "BO": r"8( [-*O]{8}){8} [*O]", "[BW]": "(?![DE][45])[A-H][1-8]|PA"}
    grammar = r"\(;({})+;\)".format("|".join(rf"({name})\[({form})\]" for name, form in values.items()))
    tags = dict.fromkeys(["Event", "Site", "Date", "BlackElo", "Clock", "Komi"], value)
    for result in RESULTS:
        game = Game(Position.empty(), ["d4", "e4", "e5", "d5", "f4"], black=value, result=result, tags=tags)
        assert re.fullmatch(grammar, write_game(game, "ggf"))
        again = there_and_back(game, "ggf")
        assert (again, again.tags) == (game, tags)


def test_ggf_with_the_xt_property_is_still_read():
    game = parse_game(r"(;GM[Othello]XT[Event:A \] cup]XT[Result:40-24]CO[note: nice]RE[+16.000]B[F5];)")
    assert (game.tags, game.result) == ({"Event": "A ] cup"}, RESULTS[0])


def test_a_diagram_shows_the_last_position_and_keeps_markup_as_text():
    game = Game(moves=["f5"], black="</text><script>alert(1)</script>")
    with pytest.warns(UserWarning, match="cannot hold a game's moves"):
        text = write_game(game, "svg")
    drawing = ElementTree.fromstring(text)
    assert parse_game(text).position == game.position
    assert f"Black: {game.black}" in drawing.itertext()
    assert len(drawing.findall("{*}circle[@r='16']")) == 5
    assert not drawing.findall(".//{*}script")


def test_a_transcript_says_what_it_cannot_hold():
    with pytest.warns(UserWarning, match="cannot hold a game's names, recorded result"):
        assert write_game(Game(moves=["f5"], black="Al", result=RESULTS[0]), "transcript") == "f5"


@pytest.mark.parametrize("form", ["pgn", "ggf", "svg"])
def test_a_line_break_in_a_name_becomes_a_space_and_that_is_said(form):
    with pytest.warns(UserWarning, match="names exactly"):
        assert parse_game(write_game(Game(black='Al\n[White "x"]'), form)) == Game(black='Al [White "x"]')


def test_an_unknown_format():
    with pytest.raises(ReversiError, match="choose from transcript, pgn, ggf, svg"):
        write_game(Game(), "pdf")
