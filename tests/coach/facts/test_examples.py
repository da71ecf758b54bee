"""Every case of every merit and fault, where it holds and where it does not, by the coach and by the checker.

An example in examples/ is a board with X to move, the lines, and the squares and numbers of the fact. `unless` is a
small change after which the fact no longer holds: a square's disc, or one of the lines.
"""

from pathlib import Path

import pytest

from lilyflip import Position
from support.boards import names
from support.fact_checker import NAMES, REASONS
from support.ideas import faults_of, merits_of
from support.naive.faults import FAULTS
from support.words import entries


def examples(folder):
    files = sorted((Path(__file__).parent / "examples" / folder).iterdir())
    blocks = [block.splitlines() for file in files for block in file.read_text().split("\n\n")]
    return [(key, parsed(rows)) for key, *rows in blocks]


def parsed(rows):
    discs = [disc for row in rows for disc in row[:15].split()]
    notes = [row[15:].strip().split(": ") for row in rows if row[15:]]
    return dict(zip(NAMES, discs, strict=True)) | dict(notes)


def changed(example):
    return example | dict(change.replace(" is ", " ").split(" ", 1) for change in example["unless"].split(", "))


def found(key, example):
    position = Position.from_string("".join(example[name] for name in NAMES) + " X")
    if "better" in example:
        facts = faults_of(position, example["move"].split(), example["better"].split(), "solved" in example)
    else:
        facts = merits_of(position, example["move"].split())
    return [fact for fact in facts if f"{fact.kind}.{fact.case}" == key]


EXAMPLES = {"hint": examples("reasons"), "fault": examples("faults")}
EVERY = [pytest.param(key, example, id=f"{topic}.{key}") for topic in EXAMPLES for key, example in EXAMPLES[topic]]


@pytest.mark.parametrize(("key", "example"), EVERY)
def test_a_fact_holds_in_its_example_and_not_after_the_change(key, example):
    (fact,) = found(key, example)
    numbers = fact.value, fact.instead, *(fact.flipped_back if fact.kind == "counting" else ())
    assert names(fact.squares) == example.get("squares", "")
    assert names(number for number in numbers if number is not None) == example.get("numbers", "")
    assert not found(key, changed(example))


@pytest.mark.parametrize(("topic", "kinds"), [("hint", REASONS), ("fault", FAULTS)], ids=["hint", "fault"])
def test_every_sentence_has_an_example(topic, kinds):
    cases = entries(topic)
    assert {key for key, _ in EXAMPLES[topic]} == {f"{kind}.{case}" for kind in kinds for case in cases[kind]}
