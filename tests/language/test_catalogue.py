"""The catalogue is sound Fluent, and has short words for every fact."""

import re
from pathlib import Path

import pytest
from fluent.syntax import ast

from lilyflip.ideas.parts.proof import Payoff
from lilyflip.ideas.syllabus import IDEAS
from lilyflip.language import catalogue
from lilyflip.language.languages import languages
from support.words import ENGLISH, entries, wordings

TOPICS = sorted(path.relative_to(str(ENGLISH)).with_suffix("").as_posix() for path in Path(str(ENGLISH)).rglob("*.ftl"))
MOST_WORDS = 22
WARNINGS = ("sacrifice", "trade", "exception")


@pytest.mark.parametrize("topic", TOPICS)
def test_a_topic_parses_whole_and_names_no_entry_twice(topic):
    body = catalogue.topic("en", topic).body
    assert [each.content for each in body if isinstance(each, ast.Junk)] == []
    names = [each.id.name for each in body if isinstance(each, ast.Message)]
    assert len(names) == len(set(names))
    assert topic == "words" or not set(names) & set(entries("words"))


@pytest.mark.parametrize("language", languages())
def test_an_entry_parsed_alone_is_the_one_in_its_file(language):
    for topic in TOPICS:
        whole = [each for each in catalogue.topic(language, topic).body if isinstance(each, ast.Message | ast.Term)]
        alone = [each for text in catalogue._entries(language, topic).values() for each in catalogue._parsed(text).body]
        assert all(a.equals(b, ["span", "comment"]) for a, b in zip(whole, alone, strict=True)), topic


def texts(topic, kind, case):
    return wordings(entries(topic)[kind][case])


@pytest.mark.parametrize("topic", ["hint", "fault"])
def test_every_case_of_a_fact_is_one_short_sentence(topic):
    cases = [(kind, case) for kind in entries(topic).keys() - {"instead"} for case in entries(topic)[kind]]
    for text in (text for kind, case in cases if case not in ("nudge", "clause") for text in texts(topic, kind, case)):
        assert len(text.split()) <= MOST_WORDS, text
        assert [letter for letter in text if letter in ".!?"] == [text[-1]], text


def test_every_reason_has_a_nudge_that_can_name_no_square():
    for kind in entries("hint").keys() - {"first", "corner_now", "instead", "clauses", *WARNINGS}:
        (text,) = texts("hint", kind, "nudge")
        assert len(text.split()) <= MOST_WORDS, text
    assert not re.findall(r"\.nudge = .*(?:\$|\b[a-h][1-8]\b)", (ENGLISH / "hint.ftl").read_text(encoding="utf-8"))


def test_every_idea_has_a_name_and_a_term():
    assert {idea: set(parts) for idea, parts in entries("idea").items()} == {idea: {"name", "term"} for idea in IDEAS}


def test_the_words_for_an_idea_are_short_and_can_name_no_square():
    for text in (text for parts in entries("idea").values() for each in parts.values() for text in wordings(each)):
        assert len(text.split()) <= MOST_WORDS, text
        assert not re.search(r"\b[a-h][1-8]\b", text), text
    assert "$" not in (ENGLISH / "idea.ftl").read_text(encoding="utf-8")


@pytest.mark.parametrize("topic", ["hint", "fault", "idea", "what_if"])
def test_the_coach_leaves_it_to_the_look_to_name_a_disc(topic):
    for text in (text for parts in entries(topic).values() for each in parts.values() for text in wordings(each)):
        assert not re.search(r"(?<!poisoned )disc|\bpad|flower", text), text


def test_whatever_comes_of_a_line_can_be_said():
    assert set(entries("what_if")["so"]) == set(Payoff) - {Payoff.END}


@pytest.mark.parametrize("topic", ["hint", "fault", "what_if", "idea", "review"])
def test_hop_never_makes_a_side_the_object_of_his_own_verb(topic):
    """Either side may be Hop, which would give "I expect me to win"."""
    assert not re.findall(r"\bI \w+ \{ (?:them|to-you) \}", (ENGLISH / f"{topic}.ftl").read_text(encoding="utf-8"))
