"""A move is judged once: kept scores give the same answers with no search, and thinking ahead finds them all."""

import json
import random
import threading
from dataclasses import replace

import pytest
from pydantic import TypeAdapter

from lilyflip import CancelledError, Game
from lilyflip.coach.review import cached_judge
from lilyflip.coach.scores import packed, search
from lilyflip.rules import Scoring
from lilyflip.service.operations import OPERATIONS, encode, encode_event
from lilyflip.service.work import Work
from support.games import DRAW

MOVES = DRAW[:14]
GAME = {"moves": MOVES, "hop": "white"}
EARLIER = {"moves": MOVES[:10], "hop": "white"}
OWN = {"position": str(Game(None, MOVES[:10]).position), "played": MOVES[10]}
QUESTIONS = {
    "coach/hint": EARLIER,
    "coach/why-not": EARLIER | {"square": MOVES[10]},
    "coach/warning": EARLIER | {"square": MOVES[10]},
    "review/attempt": EARLIER | {"square": MOVES[10]},
    "review": GAME,
    "puzzles/mistakes": GAME,
    "puzzles/next": {"puzzle": OWN},
    "puzzles/try": {"puzzle": OWN, "square": None},
}


@pytest.fixture(autouse=True)
def searched(monkeypatch):
    """The positions that have been searched."""
    positions, weigh = [], search.weigh_moves
    monkeypatch.setattr(search, "NODES", search.NODES // 20)
    monkeypatch.setattr(search, "weigh_moves", lambda *given: positions.append(given[0]) or weigh(*given))
    return positions


def ask(name, request, work=None):
    operation = OPERATIONS[name]
    found = operation.run(TypeAdapter(operation.request_type).validate_python(request), work or Work())
    return [json.loads(encode_event(each)) for each in found] if operation.streams else json.loads(encode(found))


def think_it_all(request, work=None):
    thoughts, scores, has_hint = [], [], False
    while not thoughts or thoughts[-1]["again"] is not None:
        thoughts.append(ask("coach/ahead", request | {"scores": scores, "has_hint": has_hint}, work))
        scores += [each["text"] for each in thoughts[-1]["scores"]]
        has_hint = has_hint or bool(thoughts[-1]["hint"])
    return thoughts, scores


def test_the_hint_comes_first_word_for_word_and_then_each_position_once(searched):
    wishes = GAME | {"heard": ["mobility"], "brief": True, "look": "classic", "language": "fr"}
    thoughts, _ = think_it_all(wishes)
    assert searched == list(Game(None, MOVES).positions[::-1])
    assert [each["scores"][0]["ply"] for each in thoughts] == list(range(14, -1, -1))
    assert thoughts[0]["hint"] == ask("coach/hint", wishes)


@pytest.mark.parametrize("game", [{"moves": ["f5"], "hop": "white"}, {"start": str(Game(None, DRAW).position)}])
def test_there_is_no_hint_on_hops_turn_or_after_the_end(game):
    assert not any(each["hint"] for each in think_it_all(game)[0])


def test_kept_scores_give_every_answer_again_with_no_search(searched):
    _, scores = think_it_all(GAME)
    for name, request in QUESTIONS.items():
        for words in ({}, {"look": "classic", "language": "ja"}):
            afresh = ask(name, request | words)
            searched.clear()
            assert (ask(name, request | words | {"scores": scores}), searched) == (afresh, []), name


@pytest.mark.parametrize("name", ["coach/hint", "coach/why-not", "coach/warning", "review/attempt", "puzzles/mistakes"])
def test_an_answer_has_what_it_searched_for(name, searched):
    found = ask(name, QUESTIONS[name] | {"scores": []})["scores"]
    assert [Game(None, MOVES).positions[each["ply"]] for each in found] == searched != []


def test_a_deep_review_has_scores_of_its_own(searched, monkeypatch):
    monkeypatch.setattr(search, "DEEP_NODES", 2 * search.NODES)
    _, scores = think_it_all({"moves": MOVES[:3]})
    *events, _ = ask("review", {"moves": MOVES[:3], "deep": True, "scores": scores})
    assert [(each["ply"], each["deep"]) for event in events for each in event["scores"]] == [
        (n, True) for n in range(3)
    ]


def test_a_device_has_judged_every_move_before_the_review(searched, monkeypatch):
    work = Work(is_shared=False, memory=cached_judge.Memory())
    _, scores = think_it_all(GAME, work)
    afresh = ask("review", GAME)
    monkeypatch.setattr(cached_judge, "judge_by", lambda *_: pytest.fail("a move was judged twice"))
    assert ask("review", GAME | {"scores": scores}, work) == afresh


@pytest.mark.parametrize("is_shared", [True, False])
def test_thinking_gives_way_and_leaves_a_shared_server_alone_for_a_while(searched, is_shared):
    cancel = threading.Event()
    cancel.set()
    thought = ask("coach/ahead", GAME, Work(cancel, is_shared=is_shared))
    assert (thought["hint"], thought["scores"], thought["again"] > 0, searched) == (None, [], is_shared, [])


def test_judging_from_kept_scores_gives_way_too():
    (_, scores), cancel = think_it_all(GAME), threading.Event()
    cancel.set()
    with pytest.raises(CancelledError):
        ask("puzzles/mistakes", GAME | {"scores": scores}, Work(cancel))


def test_damaged_scores_are_found_again():
    [good] = ask("coach/hint", EARLIER | {"scores": []})["scores"]
    illegal = packed.pack(good["text"][:10], search.weigh_moves(Game().position))
    for text in ("", " ", good["text"][:-1], good["text"].swapcase(), illegal):
        assert ask("coach/hint", EARLIER | {"scores": [text]})["scores"] == [good]


def forged(position, chance):
    """Lines that can be played, with any scores at all."""
    values = []
    for value in search.weigh_moves(position):
        game, exact = Game(position, [value.move]), chance.random() < 0.6
        for _ in range(chance.choice([1, 2, 5, 64])):
            if not game.is_over:
                game.play(chance.choice(game.position.legal_moves()))
        score = chance.choice([0, 64, -64, chance.randint(-64, 64)])
        values.append(replace(value, line=game.moves, exact=exact, score=score if exact else float(score)))
    return packed.pack(packed.key_for(position, Scoring.DISCS, False), sorted(values, key=lambda each: -each.score))


def test_forged_scores_fool_only_whoever_sent_them():
    honest, chance = ask("review", {"moves": DRAW}), random.Random(1)
    for _ in range(3):
        scores = [forged(position, chance) for position in Game(None, DRAW).positions[:-1]]
        assert ask("review", {"moves": DRAW, "scores": scores}) != honest
        for played in range(60):
            assert ask("coach/hint", {"moves": DRAW[:played], "scores": scores})["text"]
            assert ask("coach/why-not", {"moves": DRAW[:played], "square": DRAW[played], "scores": scores})["text"]
    assert ask("review", {"moves": DRAW}) == honest
