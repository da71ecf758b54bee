"""The JSON API."""

import pytest

from lilyflip import Game, hint
from lilyflip.opponents.match_me import RungResult, matched_move, next_rung
from lilyflip.rules import Scoring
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


def test_only_a_hint_with_rivals_invites_why_not(ask):
    assert "another move" in ask("coach/hint")["invitation"]
    assert ask("coach/hint", moves=DRAW[:59])["invitation"] is None


def test_why_not_and_warn_me_show_the_same_punishment(ask):
    question = {"moves": DRAW[:56], "square": "f7", "hop": "white"}
    answer, warned = ask("coach/why-not", **question), ask("coach/warning", **question)
    assert answer["verdict"] in ("mistake", "blunder")
    assert warned == {**answer, "text": f"{answer['text']} Take it back?"}
    first, second = answer["steps"][:2]
    assert (first["moves"][56:], second["moves"][56:]) == (["f7"], ["f7", "a8"])
    assert first["text"].startswith(f"Say you play f7, flipping {len(first['last']['flips'])} flower")
    assert second["text"].startswith("Then I could play a8, taking a corner")


@pytest.mark.parametrize("played", [0, 9, 20, 33, 48, 59])
def test_teach_mes_move_is_never_warned_against(ask, played):
    move = ask("coach/hint", moves=DRAW[:played])["move"]
    assert ask("coach/warning", moves=DRAW[:played], square=move) is None


def test_a_step_that_ends_the_game_says_so(ask):
    (step,) = ask("coach/why-not", moves=WIPEOUT[:-1], square=WIPEOUT[-1], scoring="tournament")["steps"]
    assert step["text"].endswith("Green would win, 64 to 0.")


def test_a_step_that_forces_a_pass_says_so(ask):
    steps = ask("coach/why-not", moves=BLACK_PASSES[:-1], square=BLACK_PASSES[-1], hop="black")["steps"]
    assert steps[0]["text"].endswith("I would have to pass.")


def test_match_me_is_the_librarys(ask):
    rung = ask("game/rung", results=[{"rung": 2, "margin": 20}])["rung"]
    assert rung == next_rung([RungResult(2, 20)])
    replies = [
        ask("game/reply", moves=DRAW[:11], level="match", rung=rung, seed=seed)["moves"][11] for seed in range(6)
    ]
    position = Game(moves=DRAW[:11]).position
    assert replies == [str(matched_move(position, rung, Scoring.DISCS, seed)) for seed in range(6)]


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
        ("game/reply", '{"level": "wizard"}', 422, "body.level: Input should be 'easy', 'medium', "),
        ("game/reply", '{"level": "wizard"}', 422, "'owl', or 'match'"),
        ("game/reply", '{"seed": NaN}', 422, "seed"),
        ("game/reply", '{"start": "' + "X" * 65 + '"}', 422, "over"),
        ("coach/hint", '{"start": "' + "X" * 65 + '"}', 422, "over"),
        ("coach/legality", "{}", 422, "square"),
        ("coach/why-not", '{"square": "a1"}', 422, "a1 traps nothing"),
        ("coach/warning", '{"square": "z9"}', 422, "'z9' is not a square"),
        ("game/reply", '{"level": "match", "rung": NaN}', 422, "rung"),
        ("game/rung", '{"results": [{"rung": 1, "margin": 65}]}', 422, "margin"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_bad_input_is_refused_with_its_cause(client, route, body, status, cause):
    response = client.post(f"/api/v1/{route}", content=body, headers={"Content-Type": "application/json"})
    assert response.status_code == status
    assert cause in response.json()["detail"]


def test_a_body_that_is_not_sent_as_json_is_told_so(client):
    answer = client.post("/api/v1/game", content="{}", headers={"Content-Type": "text/plain"})
    assert (answer.status_code, "Content-Type: application/json" in answer.text) == (422, True)
