"""Choosing one player's games, and ranking what they cost."""

from lilyflip import Color, Game, Result
from lilyflip.history.costs import CostlyMove, Costs, StageCost
from lilyflip.rules import Ending
from lilyflip.study.report import CostedGame, report_on
from lilyflip.study.report_games import games_of, names_in
from support.boards import careless_game
from support.games import DRAW
from support.own_games import named


def costed(opening, discs, *faults, own=Color.BLACK):
    moves = tuple(CostlyMove(30, place * 8, "middle", idea, 100 * lost) for place, idea, lost in faults)
    return CostedGame("g", own, Costs(opening, {"middle": StageCost(10, 100 * discs)}, moves))


def test_spellings_that_differ_in_case_or_spacing_are_one_name():
    pairs = [("Bo", "ANN LEE"), (" Ann  Lee", "Bo"), ("Ann Lee", None), ("AnnLee", "Anne Lee"), ("Cy", "Cy")]
    games = [named(Game(), *pair) for pair in pairs]
    assert names_in(games) == [("Ann Lee", 4), ("Bo", 2), ("Anne Lee", 1), ("Cy", 1)]


def test_what_is_left_out_is_counted():
    resigned = Game(None, DRAW[:20], result=Result(Color.BLACK, ending=Ending.RESIGNATION))
    games = [
        named(careless_game(1), "Ann", "Bo"),
        named(careless_game(1), "ann", "Bo"),
        named(careless_game(2), "Ann", "Ann"),
        named(careless_game(4), "Bo", "Cy"),
        named(Game(None, DRAW[:9]), "Ann", "Bo"),
        named(resigned, "Bo", "Ann"),
    ]
    chosen = games_of(games, "ANN")
    assert chosen.games == [(games[0], Color.BLACK), (games[5], Color.WHITE)]
    assert (chosen.others, chosen.repeats, chosen.unfinished) == (2, 1, 1)


def test_dates_decide_the_order_only_if_every_game_has_one():
    def order(*dates):
        games = [named(careless_game(seed), "Ann", "Bo", Date=date) for seed, date in enumerate(dates)]
        return [games.index(each.game) for each in games_of(games, "Ann").games]

    assert order("2023.10.01", "2023-9-30", "2021") == [2, 1, 0]
    assert order("2023.10.01", "????.??.??", "2021") == [0, 1, 2]


def test_an_opening_with_few_games_cannot_lead_by_chance():
    games = [*[costed("tiger", 10)] * 5, *[costed("cow", 20)] * 5, costed("rose", 90), costed("retired", 95)]
    lines = report_on(games).rankings["opening"]
    assert [(each.subject, each.per_game, each.is_thin) for each in lines] == [
        ("cow", 20, False),
        ("tiger", 10, False),
        ("rose", 90, True),
        ("none", 95, True),
    ]


def test_a_colour_is_ranked_by_its_average_and_an_idea_over_all_games():
    first = costed(None, 30, ("a", "corner", 8), ("b", "corner", 10), ("c", None, 12))
    games = [first, costed(None, 10, ("a", "corner", 9)), costed(None, 24, own=Color.WHITE)]
    rankings = report_on(games).rankings
    assert [(each.subject, each.discs, each.per_move) for each in rankings["color"]] == [
        ("white", 24, 2.4),
        ("black", 40, 2),
    ]
    corner, unexplained = rankings["idea"]
    assert (corner.per_game, corner.games, len(corner.faults), unexplained.per_game) == (9, 2, 3, 4)
    assert [(each.move.position[0], each.move.cost) for each in corner.places] == [("b", 1000), ("a", 900)]
