"""The ladder, and the creatures on it."""

import json
import subprocess
import sys
from random import Random

import pytest

import lilyflip as lf
from lilyflip.language import Message, Voice
from lilyflip.opponents.creatures import MINDS, Creature, pulls
from lilyflip.opponents.games import as_player, score_between, with_habit
from lilyflip.opponents.ladder import OPPONENTS
from lilyflip.service.game import StateRequest, state
from lilyflip.service.work import Work
from support.games import DRAW


def test_the_levels_are_rungs_and_twelve_or_more_lead_from_easy_to_hard():
    assert [name for name in lf.LADDER if name in tuple(lf.Level)] == list(lf.Level)
    assert (lf.LADDER[0], lf.LADDER[-3:]) == ("easy", ("hard", "expert", "master"))
    assert lf.LADDER.index("hard") >= 12
    assert [each for each in OPPONENTS if each in MINDS] == list(Creature) == list(pulls())


@pytest.mark.parametrize("name", Creature)
def test_a_creature_plays_legal_moves_that_a_seed_repeats(name):
    placing = lf.Position.empty()
    for position in (placing, placing.play("d4"), *(lf.Game(moves=DRAW[:count]).position for count in (0, 21, 54))):
        move = lf.choose_move(position, f" {name.upper()} ", seed=7)
        assert move in position.legal_moves()
        assert move == lf.choose_move(position, name, seed=7)


def test_a_wrong_name_is_told_the_right_ones():
    with pytest.raises(lf.ReversiError, match="'frog' is not a level: choose from easy, tadpole,"):
        lf.choose_move(lf.Position.start(), "frog")


def test_a_creature_three_steps_up_wins_most_games():
    assert score_between(as_player(Creature.CARP), as_player(lf.Level.EASY), 30, "test") > 0.7


def test_the_carp_flips_more_than_it_would_without_its_habit():
    positions = [lf.Game(moves=DRAW[:count]).position for count in range(10, 40)]

    def flipped(pull):
        return sum(len(each.flips(with_habit(MINDS[Creature.CARP], pull)(each, Random(1)))) for each in positions)

    assert flipped(pulls()[Creature.CARP]) > 1.2 * flipped(0)


@pytest.mark.parametrize("language", ["en", "fr", "ja"])
@pytest.mark.parametrize("hop", lf.Color)
def test_hop_names_the_creature_for_each_of_its_moves(language, hop):
    name, said = Voice(language=language).text(Message("words.level-name.tadpole")), 0
    for count in range(1, len(DRAW)):
        request = StateRequest(moves=tuple(DRAW[:count]), hop=hop, rival=Creature.TADPOLE, language=language)
        view = state(request, Work())
        assert (name in view.last.text) == (view.movers[-1] is hop)
        said += name in view.text
    assert said > 20


@pytest.mark.slow
def test_a_tiny_run_fits_every_habit(tmp_path):
    out = tmp_path / "habits.json"
    subprocess.run([sys.executable, "-m", "lilyflip.training", "habits", out, "--tiny"], check=True)
    assert list(json.loads(out.read_text())["pulls"]) == list(Creature)
