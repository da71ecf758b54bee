"""The phrase book: every entry can be filled in, and every hint clause is short."""

import string
import tomllib
from pathlib import Path

import pytest

from lilyflip.coach import Look, phrasebook
from lilyflip.coach.facts import Fault, Kind
from lilyflip.coach.phrasebook import Voice, listed, phrase
from lilyflip.rules import Color, Position

BOOK = {
    path.stem: tomllib.loads(path.read_text(encoding="utf-8"))
    for path in (Path(phrasebook.__file__).parent / "phrases" / "en").glob("*.toml")
}


def sentences(entry):
    if isinstance(entry, str):
        return [entry]
    return [text for part in (entry.values() if isinstance(entry, dict) else entry) for text in sentences(part)]


def test_every_kind_of_reason_has_words():
    assert set(Kind) <= set(BOOK["hint"])


def test_every_kind_of_fault_has_words_that_are_short():
    for kind in set(Fault) - {Fault.NONE}:
        for clause in sentences(BOOK["fault"][kind]):
            assert len(clause.split()) <= 22, clause
            assert not set(clause) & set(".!?"), clause


def test_a_fault_can_be_turned_round_in_all_its_cases():
    for kind, cases in BOOK["avoided"].items():
        assert set(cases) == set(BOOK["fault"][kind])


def test_no_hint_clause_is_long_or_more_than_a_sentence():
    for kind in Kind:
        for clause in sentences(BOOK["hint"][kind]):
            assert len(clause.split()) <= 16, clause
            assert not set(clause) & set(".!?"), clause


def test_hint_clauses_use_only_the_blanks_that_they_are_given():
    given = {"all", "any", "square", "count", "side", "they", "them", "own_plural", "you", "to_you", "your", "yours"}
    given |= {"own_disc", "own_discs", "other_disc", "other_discs"}
    for kind in Kind:
        for clause in sentences(BOOK["hint"][kind]):
            assert {name.split("[")[0] for _, name, _, _ in string.Formatter().parse(clause) if name} <= given


@pytest.mark.parametrize(("count", "noun"), [(0, "pads"), (1, "pad"), (2, "pads")])
def test_plurals(count, noun):
    assert phrase("words.pond.black.disc", count=count) == noun


def test_variants_differ_but_repeat():
    picks = [phrase("play.turn.you", variety=str(number)) for number in range(40)]
    assert set(picks) == set(BOOK["play"]["turn"]["you"])
    assert picks == [phrase("play.turn.you", variety=str(number)) for number in range(40)]


def test_lists():
    assert [listed("a"), listed("ab"), listed("abc", "or")] == ["a", "a and b", "a, b or c"]


def test_hop_is_me_only_when_he_is_the_opponent():
    def words(hop):
        return Voice(Position.start(), Look.POND, hop).say("hint.fewest-replies.few", count=1, all="c3")

    assert "leaves me " in words(Color.WHITE)
    assert "leaves Pink " in words(None)
