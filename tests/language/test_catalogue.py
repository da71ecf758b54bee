"""The catalogue is sound Fluent, and has short words for every fact."""

import re
from pathlib import Path

import pytest
from fluent.syntax import ast

from lilyflip.coach.facts.faults import TEACHINGS
from lilyflip.coach.facts.kinds import Fault, Kind
from lilyflip.ideas.parts.proof import Payoff
from lilyflip.coach.facts.syllabus import Idea
from lilyflip.language import catalogue
from support.words import ENGLISH, entries, wordings

TOPICS = sorted(path.relative_to(str(ENGLISH)).with_suffix("").as_posix() for path in Path(str(ENGLISH)).rglob("*.ftl"))
MOST_WORDS = 22
# Where a fault is only that a merit was missed, the better move is given that merit's own sentence.
ONLY_MISSED = {"misses-corner", "misses-pass", "misses-safe-discs", "safe-beside", "trade", "unbalanced-edge"}
SOMETIMES_MISSED = {"diagonal", "stoner-trap", "swindle", "wedge"}


@pytest.mark.parametrize("topic", TOPICS)
def test_a_topic_parses_whole_and_names_no_entry_twice(topic):
    body = catalogue.topic("en", topic).body
    assert [each.content for each in body if isinstance(each, ast.Junk)] == []
    names = [each.id.name for each in body if isinstance(each, ast.Message)]
    assert len(names) == len(set(names))
    assert topic == "words" or not set(names) & set(entries("words"))


@pytest.mark.parametrize("topic", ["hint", "fault", "avoided"])
def test_every_case_of_a_fact_is_one_short_sentence(topic):
    for kind in (set(Kind) | set(Fault)) & set(entries(topic)) - {Fault.NONE}:
        assert entries(topic)[kind], kind
        for text in (text for pattern in entries(topic)[kind].values() for text in wordings(pattern)):
            assert len(text.split()) <= MOST_WORDS, text
            assert [letter for letter in text if letter in ".!?"] == [text[-1]], text


def test_every_fault_has_words():
    assert set(Fault) <= set(entries("fault"))


def test_every_reason_has_words_of_its_own_or_those_of_a_fault_that_it_avoids():
    avoiding = {TEACHINGS[Fault(fault)].kind for fault in entries("avoided")}
    assert set(Kind) == avoiding | set(entries("hint")) & set(Kind)


def test_a_fault_can_be_turned_round_in_all_its_cases():
    faults, avoided = entries("fault"), entries("avoided")
    assert {(kind, case) for kind in avoided for case in avoided[kind]} == {
        (kind, case)
        for kind in TEACHINGS
        for case in faults[kind]
        if kind not in ONLY_MISSED and not (kind in SOMETIMES_MISSED and case.startswith("missed"))
    }


def test_every_idea_has_a_name_a_nudge_and_a_term():
    ideas = entries("idea")
    assert set(ideas) == {*Idea, "none"}
    assert all(set(ideas[idea]) == {"name", "nudge", "term"} for idea in Idea)


def test_the_words_for_an_idea_are_short_and_can_name_no_square():
    for text in (text for parts in entries("idea").values() for each in parts.values() for text in wordings(each)):
        assert len(text.split()) <= MOST_WORDS, text
        assert not re.search(r"\b[a-h][1-8]\b", text), text
    assert "$" not in (ENGLISH / "idea.ftl").read_text(encoding="utf-8")


@pytest.mark.parametrize("topic", ["hint", "fault", "avoided", "idea", "what_if"])
def test_the_coach_leaves_it_to_the_look_to_name_a_disc(topic):
    for text in (text for parts in entries(topic).values() for each in parts.values() for text in wordings(each)):
        assert not re.search(r"(?<!poisoned )disc|\bpad|flower", text), text


def test_whatever_comes_of_a_line_can_be_said():
    assert set(entries("what_if")["so"]) == set(Payoff) - {Payoff.END}


@pytest.mark.parametrize("topic", ["hint", "fault", "avoided", "what_if", "idea", "review"])
def test_hop_never_makes_a_side_the_object_of_his_own_verb(topic):
    """Either side may be Hop, which would give "I expect me to win"."""
    assert not re.findall(r"\bI \w+ \{ (?:them|to-you) \}", (ENGLISH / f"{topic}.ftl").read_text(encoding="utf-8"))
