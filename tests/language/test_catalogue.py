"""The catalogue is sound Fluent, and has short words for every fact."""

from pathlib import Path

import pytest
from fluent.syntax import ast

from lilyflip.coach.facts.kinds import Fault, Kind
from lilyflip.coach.facts.merits import MERITS
from lilyflip.language import catalogue
from support.words import ENGLISH, entries, wordings

TOPICS = sorted(path.relative_to(str(ENGLISH)).with_suffix("").as_posix() for path in Path(str(ENGLISH)).rglob("*.ftl"))


@pytest.mark.parametrize("topic", TOPICS)
def test_a_topic_parses_whole_and_names_no_entry_twice(topic):
    body = catalogue.topic("en", topic).body
    assert [each.content for each in body if isinstance(each, ast.Junk)] == []
    names = [each.id.name for each in body if isinstance(each, ast.Message)]
    assert len(names) == len(set(names))
    assert topic == "words" or not set(names) & set(entries("words"))


@pytest.mark.parametrize(
    ("topic", "kinds", "most"), [("hint", set(Kind), 16), ("fault", set(Fault) - {Fault.NONE}, 22)]
)
def test_every_kind_of_fact_has_one_short_sentence(topic, kinds, most):
    for kind in kinds:
        for text in (text for pattern in entries(topic)[kind].values() for text in wordings(pattern)):
            assert len(text.split()) <= most, text
            assert [letter for letter in text if letter in ".!?"] == [text[-1]], text


def test_a_fault_can_be_turned_round_in_all_its_cases():
    for kind, cases in entries("avoided").items():
        assert set(cases) == set(entries("fault")[kind])


def test_every_merit_can_be_praised():
    kinds = {Kind[merit.__name__.upper()] for merit in MERITS}
    assert set(entries("review")["praise"]) == kinds | {"best", "good"}
