"""The JSON API."""

import pytest

from lilyflip import Game
from lilyflip.coach.hints import hint
from support.games import BLACK_PASSES, DRAW, WIPEOUT


@pytest.fixture
def ask(client):
    return lambda route, **body: client.post(f"/api/v1/{route}", json=body).raise_for_status().json()


def test_a_view_holds_all_that_a_page_draws(ask):
    view = ask("game", moves=["D3"], hop="white")
    assert view["discs"] == {"d3": "black", "d4": "black", "e4": "black", "d5": "black", "e5": "white"}
    assert view["legal"] == {"c3": ["d4"], "e3": ["e4"], "c5": ["d5"]}
    assert (view["moves"], view["movers"], view["turn"], view["passed"]) == (["d3"], ["black"], "white", None)
    assert (view["last"]["square"], view["last"]["flips"]) == ("d3", ["d4"])
    assert view["score"] == {"black": 4, "white": 1}


def test_a_pass_is_made_and_announced(ask):
    view = ask("game", moves=BLACK_PASSES)
    assert (view["passed"], view["turn"]) == ("black", "white")
    assert "pass" in view["text"]


def test_a_start_whose_mover_must_pass(ask):
    view = ask("game", start="OX" + "-" * 62 + " X")
    assert (view["passed"], view["legal"]) == ("black", {"c1": ["b1"]})


@pytest.mark.parametrize(("scoring", "black"), [("discs", 13), ("tournament", 64)])
def test_the_end_is_scored_as_asked(ask, scoring, black):
    view = ask("game", moves=WIPEOUT, scoring=scoring)
    assert (view["turn"], view["winner"], view["passed"], view["legal"]) == (None, "black", None, {})
    assert view["score"] == {"black": black, "white": 0}
    assert f"{black} to 0" in view["text"]


def test_the_victorian_start_offers_the_centre(ask):
    assert ask("game", start="victorian", moves=["d4"])["legal"] == {"e4": [], "d5": [], "e5": []}


def test_a_seed_repeats_hops_reply(ask):
    def replies():
        return [ask("game/reply", moves=DRAW[:11], seed=seed)["moves"][11] for seed in range(12)]

    assert replies() == replies()
    assert len(set(replies())) > 1


def test_the_hint_is_the_librarys(ask):
    expected = hint(Game(moves=DRAW[:54]).position, tournament=False, look="classic")
    answer = ask("coach/hint", moves=DRAW[:54], look="classic")
    assert (answer["move"], answer["text"]) == (str(expected.move), expected.text)


def test_legality(ask):
    assert ask("coach/legality", square="d3") == {"legal": True, "text": ""}
    assert not ask("coach/legality", square="d4")["legal"]


@pytest.mark.parametrize(
    ("route", "body", "status", "cause"),
    [
        ("game", '{"moves": ["d3", "a1"]}', 422, "move 2: a1 traps nothing"),
        ("game", '{"moves": ["z9"]}', 422, "'z9' is not a square"),
        ("game", '{"moves": ["\\ud800"]}', 422, "moves"),
        ("game", '{"moves": "d3"}', 422, "moves: Input should be a valid list"),
        ("game", '{"start": "parallel"}', 422, "start is not"),
        ("game", '{"mvoes": []}', 422, "mvoes"),
        ("game", '{"moves": [', 422, "JSON"),
        ("game", '{"moves": [' + '"d3",' * 64 + '"d3"]}', 422, "at most 64"),
        ("game", " " * 20_000, 413, "larger than"),
        ("game/reply", '{"level": "wizard"}', 422, "level"),
        ("game/reply", '{"seed": NaN}', 422, "seed"),
        ("game/reply", '{"start": "' + "X" * 65 + '"}', 422, "over"),
        ("coach/hint", '{"start": "' + "X" * 65 + '"}', 422, "over"),
        ("coach/legality", "{}", 422, "square"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_bad_input_is_refused_with_its_cause(client, route, body, status, cause):
    response = client.post(f"/api/v1/{route}", content=body, headers={"Content-Type": "application/json"})
    assert response.status_code == status
    assert cause in response.json()["detail"]
