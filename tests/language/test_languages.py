"""The library, the service and the terminal in each language."""

import json
import re
import subprocess
import sys

import pytest

import lilyflip as lf
from lilyflip.cli.app import main
from lilyflip.coach.scores import search
from lilyflip.site import carrier
from support.games import DRAW, WIPEOUT
from support.requests import REQUESTS

ENGLISH_WORD = re.compile(r"\b(the|and|you|your|with|is)\b", re.IGNORECASE)
every_language = pytest.mark.parametrize("language", ["fr", "ja"])


@pytest.fixture(autouse=True)
def short_search(monkeypatch):
    monkeypatch.setattr(search, "NODES", search.NODES // 100)


@every_language
def test_a_review_names_the_same_squares_as_in_english(language):
    ours, theirs = (lf.review(lf.Game(None, DRAW), language=each, hop=lf.Color.WHITE) for each in ("en", language))
    for english, translated in zip(ours.moves, theirs.moves, strict=True):
        texts = [f"{each.text} {each.better_text}" for each in (english, translated)]
        assert len({frozenset(re.findall(r"[a-h][1-8]", text)) for text in texts}) == 1, texts
        assert not ENGLISH_WORD.search(texts[1])


@every_language
def test_every_answer_and_refusal_is_in_the_requests_language(language):
    unworded = {"game/rung", "game/deal", "openings/due", "progress/margins", "explore/deepen"}
    unworded |= {"history/upgrade", "history/whose"}
    for operation in REQUESTS.keys() - unworded:
        views = []
        assert carrier.answer(operation, json.dumps(REQUESTS[operation] | {"language": language}), views.append) is None
        assert not re.search(r" (the|and|you) ", "".join(views)), operation
    refusal = carrier.answer("game", json.dumps({"moves": ["a1"], "language": language}), print)
    assert ("a1" in refusal, "traps" in refusal) == (True, False)


@pytest.mark.parametrize("language", ["de", "../en", None])
def test_an_unknown_language_is_refused_with_the_choices(language):
    with pytest.raises(lf.ReversiError, match="one of en, fr, ja"):
        lf.hint(lf.Position.start(), language=language)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("language", "command"),
    [("fr", ["play"]), ("ja", ["play"]), ("fr", ["hint", "f5d6"]), ("ja", ["review", "--moves", "".join(WIPEOUT)])],
)
def test_the_terminal_speaks_it(language, command, monkeypatch):
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    typed = "help\nundo\nzz\nd3\nhint\nlevel x\nundo\nquit\n"
    arguments = [sys.executable, "-m", "lilyflip", *command, "--language", language]
    said = subprocess.run(arguments, input=typed, capture_output=True, encoding="utf-8", check=True).stdout
    assert re.search("[éàぁ-ん]", said)
    assert not ENGLISH_WORD.search(said)


@pytest.mark.parametrize(("language", "error"), [("fr", "a1 n'encadre rien"), ("ja", "2手目：a1では")])  # noqa: RUF001
@pytest.mark.parametrize("command", ["hint", "review"])
def test_a_bad_game_is_refused_in_the_language(command, language, error, capsys):
    assert main([command, "f5 a1", "--language", language]) == 2
    assert error in capsys.readouterr().err
