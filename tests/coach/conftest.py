import pytest

import lilyflip as lf
from lilyflip.coach.hints import advice
from lilyflip.coach.review import judging
from lilyflip.coach.scores import search
from lilyflip.ideas.syllabus import Knowledge
from support.fact_checker import Checker
from support.ideas import give_tables, given_values


@pytest.fixture(autouse=True)
def short_search(monkeypatch):
    monkeypatch.setattr(search, "NODES", search.NODES // 20)


@pytest.fixture
def search_finds(monkeypatch):
    """Has the search return these lines and scores, so that no test leans on the evaluation."""

    def finds(position, scores, exact=False, rest=None):
        values = given_values(position, scores, exact, rest)
        for module in (advice, judging, search):
            monkeypatch.setattr(module, "weigh_moves", lambda *_, **__: values)
        return values

    return finds


@pytest.fixture
def worths(monkeypatch):
    """Only the signs that a test puts in here are worth anything, so that it does not lean on the fitted files."""
    give_tables(monkeypatch, table := {})
    return table


@pytest.fixture
def hint_given(search_finds):
    """The hint that follows from given lines and scores, once the checker has passed it."""

    def hint(position, scores, knows=None, exact=False, rest=None):
        values = search_finds(position, scores, exact, rest)
        Checker(position).check_hint(advice.advise(position, knowledge=Knowledge.of(knows)), values)
        return lf.hint(position, knows=knows)

    return hint
