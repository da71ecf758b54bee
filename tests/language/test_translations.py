"""Every language has every message, and a translated sentence states the facts of the English one."""

import re
from functools import cache

import pytest
from fluent.syntax import ast
from rich.cells import cell_len

from lilyflip.language import catalogue
from lilyflip.language.languages import languages
from support.kanji import BY_NINE
from support.translations import LOCALES, Needs, argument_forms, filled, patterns, topics

OTHERS = [each for each in languages() if each != "en"]
every_topic = pytest.mark.parametrize(
    ("language", "topic"), [(each, topic) for each in OTHERS for topic in topics("en")]
)

WORDS = ("language-name", "between-sentences", "list.", "black", "white", "level-name.")
SHORTHAND = {"pages/review": {"judged-move"}}
# What Hop says beside a board must fit his bubble.
BUBBLE = {"end", "endgames", "fault", "goals", "hint", "idea", "illegal", "lessons", "play", "progress"}
BUBBLE |= {"puzzles", "review", "study", "trainer", "what_if"}
SQUARE = re.compile(r"(?a)\b[a-h][1-8]\b")
NUMBERS = "one two three four five six seven eight nine ten eleven twelve"
ORDINALS = "first second third fourth fifth sixth seventh eighth"


@cache
def required(topic):
    """The messages that the program may ask for. English's own shorthand is not among them."""
    names = set(patterns("en", topic))
    if topic == "words":
        return {name for name in names if name in WORDS or name.partition(".")[0] + "." in WORDS}
    return names - SHORTHAND.get(topic, set())


def facts_in(text):
    """Its arguments, its squares, and its numbers."""
    arguments = set(re.findall("⟦.*?⟧", text))
    text = re.sub("⟦.*?⟧", " ", text)
    return arguments, set(SQUARE.findall(text)), set(map(int, re.findall(r"\d+", SQUARE.sub(" ", text))))


def spelt_out(english):
    words = re.findall("[a-z]+", english.lower())
    return {number for names in (NUMBERS, ORDINALS) for number, name in enumerate(names.split(), 1) if name in words}


def disagreement(english, translated, topic):
    (arguments, squares, numbers), found = facts_in(english), facts_in(translated)
    # English often has a word, such as "a", "no" or "both", where another language has a figure.
    if found[:2] != (arguments, squares) or not numbers - {0, 1} <= found[2] <= numbers | spelt_out(english) | {
        0,
        1,
        2,
    }:
        return "other facts"
    return "too long" if topic in BUBBLE and cell_len(translated) > 1.25 * len(english) + 14 else None


def test_french_and_japanese_are_there_with_every_file():
    assert {"fr", "ja"} <= set(OTHERS)
    assert all(topics(language) == topics("en") for language in OTHERS)


@every_topic
def test_every_message_is_there_and_nothing_unused(language, topic):
    body = catalogue.topic(language, topic).body
    assert [each.content for each in body if isinstance(each, ast.Junk)] == []
    entries = [each.id.name for each in body if isinstance(each, ast.Message)]
    assert len(entries) == len(set(entries))
    names = set(patterns(language, topic))
    assert required(topic) - names == set()
    if topic != "words":
        used = {each for name in required(topic) for each in Needs(language, topic, name).references}
        assert names - required(topic) - used == set()
        assert not set(entries) & {name.partition(".")[0] for name in patterns(language, "words")}


@every_topic
def test_every_form_of_a_message_formats_and_states_the_same_facts(language, topic):
    faults = {}
    for name in sorted(required(topic)):
        ours, theirs = Needs("en", topic, name), Needs(language, topic, name)
        supplied = {"look", "black_name", "white_name"} | (set() if topic.startswith("pages/") else {"variety"})
        if {"person", "opponent"} & ours.variables or ("side" in ours.variables and "variety" in supplied):
            supplied |= {"side", "person", "opponent"}
        if unknown := theirs.variables - ours.variables - supplied:
            faults[name] = f"is never given {unknown}"
        for arguments in argument_forms(ours, theirs):
            english, translated = (filled(each, f"{topic}.{name}", arguments) for each in ("en", language))
            if fault := disagreement(english, translated, topic):
                faults[name] = f"{fault}: {english} | {translated}"
    assert not faults, "\n".join(f"{name}: {fault}" for name, fault in faults.items())


@pytest.mark.parametrize(
    "translated", ["Joue ⟦best⟧ : 71 pions, b2.", "Joue ⟦move⟧ : 17 pions, b2.", "Joue ⟦move⟧ : 71 pions, g7."]
)
def test_a_wrong_square_or_number_would_be_noticed(translated):
    english = "Play ⟦move⟧: 71 discs, b2."
    assert disagreement(english, "Joue ⟦move⟧ : 71 pions, b2.", "hint") is None
    assert disagreement(english, translated, "hint") == "other facts"


def test_japanese_keeps_to_the_kanji_of_the_first_three_years():
    assert len(BY_NINE) == 440
    texts = {
        str(path): re.sub(r"(?m)^#.*", "", path.read_text(encoding="utf-8")) for path in (LOCALES / "ja").rglob("*.ftl")
    }
    later = {name: set(re.findall("[\u3400-\u9fff]", text)) - BY_NINE for name, text in texts.items()}
    assert texts
    assert {name: kanji for name, kanji in later.items() if kanji} == {}
