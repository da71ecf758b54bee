"""`GameIndex`, against games that are replayed one move at a time."""

import pickle
import random
from collections import Counter

import pytest

from lilyflip import Color, Game, GameIndex, Position, Result, ReversiError, Square, parse_game
from lilyflip.study.index import searching
from support.games import BLACK_PASSES, DRAW, WIPEOUT

START = Position.start()


def random_game(chance, start):
    game = Game(start)
    for _ in range(chance.choice((3, 9, 64, 64))):
        if not game.is_over:
            # Few choices, so that games meet.
            game.play(chance.choice(game.position.legal_moves()[:2]))
    return game.transformed(chance.randrange(8))


def naive(games, position):
    """For the least square of each set of like moves, how its games ended."""
    found, images = Counter(), position.symmetries()
    for game, met in games:
        if ways := [way for way, image in enumerate(images) if image in met]:
            ways = [way for way in ways if images[way] == images[ways[0]]]
            played = met[images[ways[0]]]
            move = min(square for square in Square if any(square.transformed(way) == played for way in ways))
            found[move, "games"] += 1
            if game.is_over:
                found[move, {position.turn: "wins", None: "draws"}.get(game.winner, "losses")] += 1
    return found


def test_every_position_has_the_counts_of_a_naive_replay(monkeypatch):
    monkeypatch.setattr(searching, "MOST_GAMES", 29)
    chance = random.Random(1)
    must_pass = Game(moves=BLACK_PASSES[:-1]).position.play(BLACK_PASSES[-1], auto_pass=False)
    starts = [START, START, START, Position.empty(), Game(moves=DRAW[:41]).position, must_pass]
    games = [random_game(chance, start) for start in starts * 10]
    games += [Game(moves=moves) for moves in (DRAW, DRAW, WIPEOUT, BLACK_PASSES, [])]
    index, replayed = GameIndex(games), [(game, dict(zip(game.positions, game.moves, strict=False))) for game in games]
    assert len(index) == len(games)
    for position in {each for game in games for each in game.positions}:
        position = position.transformed(chance.randrange(8))
        moves = index.continuations(position)
        counts = ((each, name) for each in moves for name in ("games", "wins", "draws", "losses"))
        found = Counter({(min((each.move, *each.twins)), name): getattr(each, name) for each, name in counts})
        assert found == naive(replayed, position), position
        assert [each.games for each in moves] == sorted((each.games for each in moves), reverse=True)


def test_move_orders_meet_and_moves_are_in_the_asked_orientation():
    one, other = parse_game("f5d6c3d3c4f4"), parse_game("f5d6c4d3c3b5")
    index, position = GameIndex([one, other, one.transformed(3)]), one.positions[5]
    for way in range(8):
        found = [(each.move, each.games) for each in index.continuations(position.transformed(way))]
        assert found == [(Square.F4.transformed(way), 2), (Square.B5.transformed(way), 1)]
        assert all(game.positions[5] == position.transformed(way) for game in index.games(position.transformed(way)))


def test_like_moves_are_one_and_go_by_the_square_played_most():
    [first] = GameIndex(map(parse_game, ["d3c5", "f5d6", "f5f6"])).continuations(START)
    assert (first.move, first.games, first.twins) == (Square.F5, 3, (Square.D3, Square.C4, Square.E6))


def test_the_same_discs_with_the_other_side_to_move_are_another_position():
    game = Game(moves=DRAW)
    discs = [game.positions[20].bitboard(color) for color in Color]
    index = GameIndex([game])
    assert index.continuations(Position(*discs, Color.BLACK))
    assert index.continuations(Position(*discs, Color.WHITE)) == []
    assert index.continuations(Position(*discs[::-1], Color.WHITE)) == []


@pytest.fixture(scope="module")
def named():
    records = [("Zoé Roy", "Al", "2001.02.03"), ("Al", "Roy, Zoe", "1999"), ("Al", "Bo", "?"), ("Bo", None, "20200101")]
    won = Result.from_margin(-2)
    return GameIndex(Game(moves=["f5"], black=b, white=w, result=won, tags={"Date": date}) for b, w, date in records)


@pytest.mark.parametrize(
    ("narrowing", "years"),
    [
        ({}, ["2020", "2001", "1999", None]),
        ({"player": "ROY zoe"}, ["2001", "1999"]),
        ({"player": "zoé", "color": "white"}, ["1999"]),
        ({"player": "al bo"}, []),
        ({"since": 2001}, ["2020", "2001"]),
        ({"until": 2001}, ["2001", "1999"]),
        ({"since": 2002, "until": 2000}, []),
        ({"player": "al", "color": Color.BLACK, "since": 1990}, ["1999"]),
    ],
)
def test_narrowing(named, narrowing, years):
    assert [game.tags.get("Date") for game in named.games(START, **narrowing)] == years
    assert sum(each.losses for each in named.continuations(START, **narrowing)) == len(years)


def test_games_come_a_page_at_a_time_with_their_records(named):
    [game] = pickle.loads(pickle.dumps(named)).games(START, limit=1, skip=1)
    assert game == Game(moves=["f5"], black="Zoé Roy", white="Al", result=Result.from_margin(-2))
    assert named.games(START, limit=0) == GameIndex([]).games(START) == []


@pytest.mark.parametrize(
    "call",
    [
        lambda _: GameIndex("games.wtb"),
        lambda _: GameIndex(["f5d6"]),
        lambda index: index.continuations("f5"),
        lambda index: index.continuations(START, color="black"),
        lambda index: index.continuations(START, player="Al", color="green"),
        lambda index: index.continuations(START, player=3),
        lambda index: index.continuations(START, since="then"),
        lambda index: index.games(START, limit=-1),
    ],
)
def test_bad_input(named, call):
    with pytest.raises(ReversiError):
        call(named)
