"""Every case of every merit, fault and warning: Hop finds it and it is true, until a small change makes it false.

examples/ has a file for each idea. An example is a board with X to move, and notes at its side:

- `move` is the line of the move that is spoken of, and for a fault `better` is that of the better move;
- `equal` and `worse` are any other lines that matter;
- `scores` is what the best moves and all the others score, by default 0 and -10, and `solved` makes them exact;
- `squares` is those of the fact;
- `unless` changes a square's disc, or another note. A fact that no small change can upset has none.
"""

from pathlib import Path

import pytest

from lilyflip import Position, Square
from lilyflip.ideas.syllabus import IDEAS
from support.boards import names
from support.ideas import Survey, give_tables, given_values
from support.naive.rules import NAMES
from support.words import entries

FOLDER = Path(__file__).parent / "examples"
# These are the frame of a sentence, or a verdict on the scores alone. tests/coach/ has them.
NO_FACT = {"first", "corner_now", "instead", "clauses", "none", "ending", "cost"}


def examples():
    for file in sorted(FOLDER.iterdir()):
        for key, *rows in (block.splitlines() for block in file.read_text().split("\n\n")):
            discs = [disc for row in rows for disc in row[:15].split()]
            notes = dict(row[15:].strip().split(": ") for row in rows if row[15:])
            yield file.stem, key, dict(zip(NAMES, discs, strict=True)) | notes


def changed(example):
    name, value = example["unless"].split(" is ")
    return example | {name: value}


def survey_of(example):
    position = Position.from_string("".join(example[name] for name in NAMES) + " X")
    high, low = map(int, example.get("scores", "0 -10").split())
    notes = {"better": high, "move": low if "better" in example else high, "equal": high, "worse": low}
    scores = {line: score for note, score in notes.items() if note in example for line in example[note].split(", ")}
    return Survey(position, given_values(position, scores, "solved" in example, low))


def found(key, example):
    survey, move = survey_of(example), Square.parse(example["move"][:2])
    said = survey.faults(move, Square.parse(example["better"][:2])) if "better" in example else survey.merits(move)
    return [each for each in said if each.key == key]


@pytest.mark.parametrize(("idea", "key", "example"), [pytest.param(*each, id=each[1]) for each in examples()])
def test_a_fact_is_said_while_it_is_true(monkeypatch, idea, key, example):
    give_tables(monkeypatch, {})
    said, *_ = found(key, example)
    survey_of(example).check(said)
    assert names(said.weighed.fact.squares) == example.get("squares", "")
    assert said.weighed.idea is IDEAS.get(idea)
    if "unless" in example:
        assert not found(key, changed(example))
        with pytest.raises(AssertionError, match="is false"):
            survey_of(changed(example)).check(said)


def test_every_sentence_has_an_example():
    cases = (
        (topic, kind, case) for topic in ("hint", "fault") for kind in entries(topic) for case in entries(topic)[kind]
    )
    keys = {".".join(each) for each in cases if each[1] not in NO_FACT and each[2] not in ("nudge", "clause")}
    assert {key for _, key, _ in examples()} == keys
