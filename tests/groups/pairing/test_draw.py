"""The draw, on seeded classes, against trying every way to pair them."""

from collections import Counter
from functools import cache
from itertools import combinations
from random import Random

import pytest

from lilyflip.groups.pairing.draw import Entrant, draw
from lilyflip.groups.pairing.matching import most_pairs
from lilyflip.groups.pairing.rounds import Board, BoardResult, Round
from lilyflip.groups.pairing.standings import RECENT_GAMES, entrants, standings


def least_cost(people, cost):
    """Over every way to pair an even number."""

    @cache
    def best(rest):
        if not rest:
            return 0
        return min(cost(rest[0], other) + best(tuple(each for each in rest[1:] if each != other)) for other in rest[1:])

    return best(tuple(people))


class Club:
    def __init__(self, size, seed):
        self.random, self.rounds = Random(seed), []
        self.pupils = [f"p{number}" for number in range(size)]

    def play(self, present=None, strengths=None):
        present = dict.fromkeys(present or self.pupils, True)
        drawn = draw(entrants(self.rounds, present, strengths), self.random)
        boards = [Board(*pair) for pair in drawn.pairs] + ([Board(drawn.odd)] if drawn.odd else [])
        assert Counter(pupil for board in boards for pupil, _, _ in board.seats()) == Counter(list(present))
        for board in boards:
            board.played = BoardResult(self.random.choices(["black", "white", "draw"], [9, 9, 1])[0])
        self.rounds.append(Round(str(len(self.rounds)), len(self.rounds) + 1, "swiss", 0, boards))
        return drawn

    def boards(self):
        return [board for each in self.rounds for board in each.boards]


def test_the_most_pairs_are_found():
    for seed in range(400):
        random = Random(seed)
        people, density = list("abcdefghijkl"[: random.choice([6, 8, 10, 12])]), random.uniform(0.1, 0.4)
        links = {frozenset(pair) for pair in combinations(people, 2) if random.random() < density}
        allowed = {one: [each for each in random.sample(people, len(people)) if {one, each} in links] for one in people}
        mates = most_pairs(set(people), allowed)
        assert all(mates[other] == one and other in allowed[one] for one, other in mates.items())
        assert len(mates) == len(people) - 2 * least_cost(people, lambda *pair, links=links: set(pair) not in links)


@pytest.mark.parametrize("size", range(2, 12))
def test_with_comings_and_goings_no_rematch_could_be_avoided_and_the_odd_one_out_takes_turns(size):
    for seed in range(6):
        club = Club(size, seed)
        for _ in range(size + 2):
            present = club.random.sample(club.pupils, max(2, size - club.random.choice([0, 0, 1, 2])))
            met = {frozenset((board.black, board.white)) for board in club.boards()}
            times_odd = Counter(board.black for board in club.boards() if not board.white)
            least = min(times_odd[each] for each in present)
            due = [each for each in present if times_odd[each] == least] if len(present) % 2 else [None]
            drawn = club.play(present)
            assert drawn.odd in due
            choices = ([each for each in present if each != odd] for odd in due)
            fewest = min(least_cost(each, lambda *pair, met=met: set(pair) in met) for each in choices)
            assert sum(set(pair) in met for pair in drawn.pairs) == fewest


@pytest.mark.parametrize("size", [16, 25, 30, 100])
def test_in_swiss_rounds_near_scores_meet_and_colours_even_out(size):
    for seed in range(2 if size == 100 else 10):
        club = Club(size, seed)
        for number in range(6):
            points = Counter({each.player: each.points for each in standings(club.rounds, club.pupils)})
            gaps = [abs(points[black] - points[white]) for black, white in club.play().pairs]
            if number == 1:
                # Only a group of odd size sends anyone to the next.
                assert sum(map(bool, gaps)) <= 2
            assert max(gaps) <= 2
        games = [board for board in club.boards() if board.white]
        assert len({frozenset((board.black, board.white)) for board in games}) == len(games)
        balance = Counter(board.black for board in games)
        balance.subtract(board.white for board in games)
        assert max(map(abs, balance.values())) <= 2


def test_no_draw_of_a_small_class_has_closer_scores():
    for seed in range(10):
        club = Club(14, seed)
        for _ in range(6):
            known = {each.id: each for each in entrants(club.rounds, dict.fromkeys(club.pupils, True), None)}

            def cost(*pair, known=known):
                one, other = map(known.get, pair)
                balances = sorted([sum(one.colors), sum(other.colors)])
                is_lopsided = balances[0] >= 2 or balances[1] <= -2
                return 10**6 * (other.id in one.avoids) + 1000 * is_lopsided + (one.measure - other.measure) ** 2

            assert sum(cost(*pair) for pair in club.play().pairs) == least_cost(club.pupils, cost)


def test_by_strength_neighbours_meet_and_then_not_for_a_while():
    for seed in range(10):
        club = Club(20, seed)
        strengths = dict(zip(club.pupils, club.random.sample(range(100, 900), 20), strict=True))
        ranked = sorted(club.pupils, key=strengths.get, reverse=True)
        weeks = [list(map(frozenset, club.play(strengths=strengths).pairs)) for _ in range(8)]
        assert weeks[0] == [set(ranked[place : place + 2]) for place in range(0, 20, 2)]
        for number, pairs in enumerate(weeks):
            assert not set(pairs) & set().union(*weeks[max(number - RECENT_GAMES, 0) : number])
            assert all(abs(ranked.index(one) - ranked.index(other)) <= 8 for one, other in pairs)


def test_two_who_must_meet_again_swap_colours():
    club = Club(2, 0)
    first, second = club.play().pairs[0], club.play().pairs[0]
    assert first == second[::-1]


def test_equals_are_drawn_by_chance_and_those_with_no_device_meet():
    pupils = [Entrant(name, 0, has_device=name.islower()) for name in "abcdeXY"]
    draws = [draw(pupils, Random(seed)) for seed in range(30)]
    assert {each.odd for each in draws} == set("abcde")
    assert all({"X", "Y"} in map(set, each.pairs) for each in draws)


def test_the_standings_go_by_points_and_then_by_the_opponents():
    won, drawn = BoardResult("black"), BoardResult("draw")
    first = [Board("a", "b", played=won), Board("c", "d", played=drawn, entered=won), Board("e", played=won)]
    second = [Board("a", "c", played=drawn), Board("b", "e", played=won), Board("d")]
    rounds = [Round(str(number), number, "swiss", 0, boards) for number, boards in enumerate([first, second], 1)]
    table = [tuple(vars(each).values()) for each in standings(rounds, "abcdef")]
    assert table == [
        ("a", 1, 2, 1.5, 2.5),
        ("c", 2, 2, 1.5, 1.5),
        ("b", 3, 2, 1, 2.5),
        ("e", 4, 2, 1, 2),
        ("d", 5, 1, 0, 1.5),
    ]
    assert [each.place for each in standings(rounds[:1], "abcd")] == [1, 1, 3, 3]
