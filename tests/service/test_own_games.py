"""Keeping a file of games, the report on them, and its puzzles."""

import json
from base64 import b64encode

import pytest

from lilyflip import Color, Game
from lilyflip.cli.app import main
from lilyflip.coach.review.phases import losses_of
from lilyflip.coach.review.whole_game import review_game
from lilyflip.coach.scores import search
from lilyflip.history.shelves import History
from lilyflip.ideas.syllabus import IDEAS
from lilyflip.language import Look, Voice
from lilyflip.progress.games import recent_ideas
from lilyflip.rules import Scoring
from lilyflip.service import own_games
from lilyflip.service.report import name_of
from lilyflip.study.report import CostLine
from support.device import Device, call
from support.games import DRAW, WIPEOUT
from support.own_games import anns_games, as_pgn, upload


@pytest.fixture(autouse=True)
def short_search(monkeypatch):
    monkeypatch.setattr(search, "NODES", search.NODES // 50)


def keep(device, name="Ann Lee"):
    games = call("import/own", **upload(anns_games()), name=name)["games"]
    device.ask("record")
    device.undoable = f"i{next(device.names)}"
    return device.store(device.exchange("keep", own_games=games), f"{device.undoable}.")


def look_through(device, most=None):
    for name in device.ask("report")["unseen"][:most]:
        [card] = device.ask("cards", games=[name])
        game = {field: card["game"][field] for field in ("start", "moves", "scoring", "given")}
        own = Color(card["game"]["own"])
        found = call("puzzles/mistakes", **game, hop=own.opponent)
        ideas = {each["idea"]: [each["found"], each["missed"]] for each in found["ideas"]}
        facts = {"own": own, "mistakes": [], "ideas": ideas, "costs": found["costs"]}
        device.note("judge", game=name, on="".join(game["moves"]), **facts)
    return device.ask("report", look="classic")


def lines_of(report):
    return {line["id"]: line for ranking in report["rankings"] for line in ranking["lines"]}


@pytest.fixture
def ann():
    device = Device()
    assert keep(device) == 3
    return device


def test_a_files_names_come_commonest_first():
    found = call("import/names", **upload(anns_games()))
    assert [(each["name"], each["games"]) for each in found[:2]] == [("Ann Lee", 3), ("Bo", 2)]


def test_the_latest_games_are_taken_and_the_rest_counted(monkeypatch):
    monkeypatch.setattr(own_games, "MOST_GAMES", 2)
    text = as_pgn(anns_games()) + '\n[Black "Ann Lee"]\n1. f5 a1\n'
    found = call("import/own", content=b64encode(text.encode()).decode(), name="annlee")
    assert [(each["own"], each["black"]) for each in found.pop("games")] == [("white", "Cy"), ("white", "<b>Ed</b>")]
    assert found == {"others": 1, "repeats": 0, "unfinished": 0, "unreadable": 1, "older": 1}


def test_keeping_again_doubles_nothing_and_changes_no_strength():
    device = Device()
    device.play(WIPEOUT, device.begin(level="match"))
    before = device.ask("progress")["progress"]["strengths"], device.ask("match")
    assert before[0]
    # One of the file's games went just as the one that was played here.
    assert keep(device) == 2
    look_through(device)
    stored = dict(device.bundles)
    device.wait(7)
    assert (keep(device), device.bundles, device.deeds) == (0, stored, {})
    assert (device.ask("progress")["progress"]["strengths"], device.ask("match")) == before
    assert device.ask("report")["report"]["games"] == 3


def test_the_wrong_name_can_be_undone_after_its_games_were_looked_through(ann):
    report, stored = look_through(ann), dict(ann.bundles)
    assert keep(ann, "Bo") == 2
    assert look_through(ann)["report"]["games"] == 4
    ann.undo_import()
    assert ann.ask("report", look="classic") == report
    assert {shelf for shelf, _ in ann.bundles} == {shelf for shelf, _ in stored}


def test_the_report_fills_in_and_outlasts_an_export_with_no_search(ann, monkeypatch):
    ann.play(DRAW[:6], ann.begin())
    begun = look_through(ann, most=1)
    assert (begun["report"]["games"], len(begun["unseen"])) == (1, 2)
    whole, other = look_through(ann), Device()
    monkeypatch.delattr(search, "weigh_moves")
    other.bring_in(ann.export())
    assert other.ask("report", look="classic") == whole
    assert (whole["unseen"], whole["report"]["few_games"]) == ([], True)


def test_the_report_agrees_with_reviews_progress_and_the_command(ann, tmp_path, capsys):
    report = look_through(ann)["report"]
    lines, games = lines_of(report), anns_games()
    sides = [(games[0], Color.BLACK), (games[1], Color.WHITE), (games[3], Color.WHITE)]
    losses = [losses_of(review_game(game, Scoring.TOURNAMENT).moves, own) for game, own in sides]
    midgame = lines["stage.first"]["discs"] + lines["stage.middle"]["discs"]
    assert midgame == pytest.approx(sum(each.midgame for each in losses), abs=0.2)
    assert lines["stage.last"]["discs"] == pytest.approx(sum(each.endgame for each in losses), abs=0.1)
    assert lines["color.black"]["discs"] == pytest.approx(sum(losses[0]), abs=0.2)

    shelves = {}
    for (shelf, name), text in ann.bundles.items():
        shelves.setdefault(shelf, {})[name] = text
    missed = {f"idea.{each.idea}": each.missed for each in recent_ideas(History(shelves))[0] if each.missed}
    assert missed
    assert missed == {key: each["mistakes"] for key, each in lines.items() if "idea." in key and key != "idea.none"}

    (path := tmp_path / "games.pgn").write_text(as_pgn(games))
    assert main(["review", str(path), "--report", "--json", "--workers", "1"]) == 0
    printed = json.loads(capsys.readouterr().out)
    for line in lines_of(printed).values():
        for each in line.pop("positions"):
            game = games[each["game"] - 1]
            assert str(game.positions[each["number"] - 1]) == each["position"]
            assert str(game.moves[each["number"] - 1]) == each["move"]
    assert (printed.pop("name"), printed.pop("left_out")["others"], printed) == ("Ann Lee", 1, report)


def test_a_line_leads_through_its_positions_and_skips_those_put_right(ann):
    line = lines_of(look_through(ann)["report"])["color.black"]
    seen = ann.ask("report-puzzle", line=line["id"])
    while seen[-1]["next"]:
        seen += ann.ask("report-puzzle", line=line["id"], mistake=seen[-1]["next"])
    assert [each["number"] for each in seen] == list(range(1, line["mistakes"] + 1))
    game = anns_games()[0]
    played = {str(position): str(move) for position, move in zip(game.positions, game.moves, strict=False)}
    assert all(played[each["puzzle"]["position"]] == each["puzzle"]["played"] for each in seen)
    assert call("puzzles/next", puzzle=seen[0]["puzzle"])["id"] == seen[0]["id"]
    ann.note("puzzle", puzzle=seen[0]["id"], difficulty=None, result="solved")
    assert ann.ask("report-puzzle", line=line["id"]) == [seen[1]]
    ann.note("delete", game=seen[0]["game"])
    assert ann.ask("report-puzzle", line=line["id"]) == []


@pytest.mark.parametrize("language", ["en", "fr", "ja"])
def test_every_idea_has_a_name_that_suits_either_colour(language):
    names = {name_of("idea", CostLine(idea), Voice(look, language=language)) for idea in IDEAS for look in Look}
    assert len(names) == len(IDEAS)


def test_a_dealt_opening_is_neither_named_nor_blamed():
    moves = {"moves": list(map(str, Game(None, DRAW[:12]).moves)), "hop": "white"}
    chosen, dealt = (call("puzzles/mistakes", **moves, given=given)["costs"] for given in (0, 8))
    assert (chosen[0] is None, chosen[1]["first"][0]) == (False, 6)
    assert (dealt[0], dealt[1]["first"][0]) == (None, 2)
