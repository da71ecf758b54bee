import pytest

from lilyflip import Square
from lilyflip.coach.hints import advice
from lilyflip.coach.review import judging
from lilyflip.coach.scores import search
from lilyflip.engine import MoveValue


@pytest.fixture(autouse=True)
def short_search(monkeypatch):
    monkeypatch.setattr(search, "NODES", search.NODES // 20)


@pytest.fixture
def search_finds(monkeypatch):
    """Has the search return these lines and scores, best first, so that no test leans on the evaluation."""

    def finds(scores, exact=False):
        lines = {tuple(map(Square.parse, line.split())): score for line, score in scores.items()}
        values = [MoveValue(line[0], score, exact, line, len(line)) for line, score in lines.items()]
        for module in (advice, judging, search):
            monkeypatch.setattr(module, "weigh_moves", lambda *_, **__: values)
        return values

    return finds
