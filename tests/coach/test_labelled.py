"""The model-labelled hints of beginners' games. The tournament games are not in the repository."""

import json
from pathlib import Path

import pytest

import lilyflip as lf

ROUNDS = sorted(Path(__file__).with_name("labelled").glob("round-*.jsonl"))


def labelled(paths, label):
    rows = (json.loads(line) for path in paths for line in path.read_text(encoding="utf-8").splitlines())
    hints = (row for row in rows if (row["what"], row["source"]) == ("hint", "beginners"))
    return [row for row in hints if all(each["label"] == label for each in row["model_labels"])]


def hint_for(row):
    return lf.hint(lf.parse_game(row["moves"]).positions[row["ply"]], look="classic", knows=[])


def is_said_again(row):
    hint = hint_for(row)
    return (str(hint.move), hint.reasons[0].kind) == (row["move"], row["kind"])


@pytest.mark.slow
def test_most_reasons_that_were_real_in_the_last_round_are_still_given():
    rows = labelled(ROUNDS[-1:], "real")
    assert len(rows) >= 25
    assert sum(map(is_said_again, rows)) >= 0.75 * len(rows)


@pytest.mark.slow
def test_no_hint_that_misled_in_an_earlier_round_has_come_back():
    rows = labelled(ROUNDS[:-1], "misleading")
    assert rows
    assert [row["text"] for row in rows if hint_for(row).text == row["text"]] == []
