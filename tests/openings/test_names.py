"""The named openings, and the dealt ones."""

import pytest

import lilyflip as lf
from lilyflip.openings.dealing import SHIPPED, dealt_opening
from lilyflip.openings.names import families, first_to_learn, openings
from lilyflip.rules.position import canonical_form
from support.environment import public_data


@pytest.mark.parametrize(
    ("moves", "name"),
    [
        ("f5", None),
        ("f5d6c3d3c4", "Tiger"),
        ("c4e3f6e6f5", "Tiger"),
        ("d3c5f6f5e6", "Tiger"),
        ("e6f4c3c4d3", "Tiger"),
        ("f5d6c3d3c4b5b4", "Tiger"),
        ("f5d6c4d3c3", "Tiger"),
        ("f5f6e6f4c3", "Buffalo"),
        ("f5d6c5f4e3c6d3f6e6d7", "Rose"),
    ],
)
def test_a_game_has_its_last_name_in_any_orientation_and_order(moves, name):
    assert lf.opening(lf.parse_game(moves)) == name


def test_every_opening_has_a_position_and_a_name_of_its_own():
    assert len({lf.opening(each.game) for each in openings().values()}) == len(openings()) >= 70


def test_the_list_has_every_opening_once_and_the_shorter_of_a_family_first():
    listed = [*first_to_learn(), *(each for family in families().values() for each in family)]
    assert sorted(each.id for each in listed) == sorted(openings())
    for head, family in families().items():
        assert [len(each.moves) for each in family] == sorted(len(each.moves) for each in family)
        assert head is None or all(head.game.position in each.game.positions for each in family)
    assert openings()["flat"] in families()[openings()["rose"]]


def test_only_a_game_has_an_opening():
    with pytest.raises(lf.ReversiError, match="Game"):
        lf.opening("f5d6")


def test_most_tournament_games_have_a_name_beyond_their_second_move():
    names = [lf.opening(game) for game in lf.read_games(public_data("games/wthor/WTH_2023.wtb"))]
    assert sum(name not in (None, "Perpendicular", "Diagonal", "Parallel") for name in names) >= 0.85 * len(names)


def test_the_dealt_openings_differ_and_are_level():
    games = [lf.Game(None, dealt_opening(number)) for number in range(len(SHIPPED.read_text().splitlines()))]
    assert {len(game.moves) for game in games} == {8}
    assert len({canonical_form(game.position) for game in games}) == len(games) >= 1000
    assert all(abs(lf.analyse(game.position, 4)[0].score) < 8 for game in games[::100])
