"""Pair everyone, on the teacher's page and on the pupils' own."""

import re

import pytest
from playwright.sync_api import expect

from support.game_page import DESKTOP, GamePage, assert_accessible
from support.games import WIPEOUT
from support.pairing import PairedClass
from support.rooms import client_of

pytestmark = pytest.mark.slow


@pytest.fixture
def class_of(address):
    with client_of(address) as client:
        yield lambda *names: PairedClass(client, *names)


def pupil_of(club, name, new_page):
    pupil = GamePage(new_page())
    pupil.page.goto(club.link())
    pupil.press(name)
    pupil.page.wait_for_url(lambda url: "join" not in url)
    return pupil


def teacher_of(club, new_page, **options):
    teacher = GamePage(new_page(hurry=False, **options))
    teacher.page.goto(club.link("teacher"))
    return teacher


def test_one_press_takes_everyone_to_a_game_that_the_teacher_watches(class_of, new_page):
    club = class_of("Amy", "<i>Ben", "Cal", "Away")
    pupils = {each: pupil_of(club, club.names[each], new_page) for each in club.ids[:3]}
    pupils[club.ids[0]].go_to("Puzzles")
    teacher = teacher_of(club, new_page, viewport=DESKTOP)
    expect(teacher.page.locator("#round-who summary")).to_have_text("Who plays: 3 of 4")
    teacher.button("Pair everyone").dblclick()
    boards = teacher.page.locator("#round-boards > button")
    expect(boards).to_have_count(2)
    view = club.look()
    assert len(view["rounds"]) == 1
    board, odd = view["boards"]
    black, white, alone = pupils[board["black"]], pupils[board["white"]], pupils[odd["black"]]
    for pupil in pupils.values():
        expect(pupil.page.locator("#notices")).to_contain_text("Your teacher has a game for you!")
    expect(black.page.locator(".name")).to_have_text(["You", club.names[board["white"]]])
    expect(black.page.locator("#offers button")).to_have_text(["Undo", "Resign"])

    expect(alone.page.locator(".actions > :visible")).to_have_text(["New game"])
    expect(alone.page.locator("#level")).to_be_disabled()
    alone.play("d3")
    expect(boards.nth(1).locator(".disc")).to_have_count(6)
    expect(boards.nth(1)).to_contain_text("Hop (Easy)")
    black.play(WIPEOUT[0])
    expect(boards.first).to_contain_text(f"{club.names[board['white']]}'s turn")

    for wanderer, address in ((white, "room#id="), (alone, "")):
        wanderer.go_to("Learn")
        wanderer.page.get_by_role("link", name="Back to your class game").click()
        expect(wanderer.page).to_have_url(re.compile(f"/{address}\\w*$"))
    expect(alone.page.locator(".disc")).to_have_count(6)
    elsewhere = pupil_of(club, club.names[board["black"]], new_page)
    boards.first.click()
    for ply, move in enumerate(WIPEOUT[1:]):
        (white, elsewhere, white, black)[ply % 4].play(move)
    expect(teacher.page.locator("#round-watched")).to_contain_text(f"{club.names[board['black']]} won")
    expect(teacher.page.locator("#round-watched .disc")).to_have_count(13)
    assert_accessible(teacher.page)
    white.go_to("My games")
    expect(white.page.locator(".standing")).to_have_count(1)


def test_a_cancelled_round_sends_its_pupils_on_to_the_next(class_of, new_page):
    club = class_of("Amy", "Ben")
    amy, teacher = pupil_of(club, "Amy", new_page), teacher_of(club, new_page)
    teacher.page.locator("#round").get_by_role("checkbox", name="Ben").check()
    teacher.press("Pair everyone")
    expect(amy.words).to_contain_text("You're")
    teacher.press("Remove round")
    teacher.press("Yes, remove it")
    expect(amy.words).to_contain_text("Your teacher has stopped this game")
    teacher.page.get_by_role("checkbox", name="Allow Teach me").check()
    teacher.press("Pair everyone")
    expect(amy.button("Teach me")).to_be_visible()
    assert not any(game["room"] for game in amy.saved_games())


def test_the_teachers_result_stops_a_room_and_a_removed_round_stops_the_odd_one_out(class_of, new_page):
    club = class_of("Amy", "Ben", "Cal")
    view = club.pair(teach=True)
    black, alone = (pupil_of(club, club.names[each["black"]], new_page) for each in view["boards"])
    expect(black.words).to_contain_text("You're")
    black.play("d3")
    black.expect_discs(5)
    club.enter(1, winner="white")
    expect(black.words).to_contain_text("Your teacher has written down the result")
    expect(black.button("Resign")).to_be_hidden()
    club.ask("DELETE", f"/rounds/{view['shown']}/results/1").raise_for_status()
    expect(black.button("Resign")).to_be_visible()

    expect(alone.page.locator("#level")).to_be_disabled()
    expect(alone.button("Teach me")).to_be_visible()
    alone.play("d3")
    alone.expect_discs(6)
    club.ask("DELETE", "/rounds").raise_for_status()
    expect(alone.notices.get_by_text("Your teacher has stopped this game")).to_be_visible()
    alone.expect_discs(4)
    expect(alone.page.locator("#level")).to_be_enabled()
    for pupil in (black, alone):
        pupil.go_to("My games")
        expect(pupil.page.locator(".standing")).to_have_count(0)


def test_results_from_real_boards_make_the_standings(class_of, new_page):
    club = class_of("Amy", "Ben", "Cal", "Dee")
    teacher = teacher_of(club, new_page)
    page, boards = teacher.page, teacher.page.locator("#round-boards > button")
    teacher.press("Tick everyone")
    page.reload()
    expect(page.locator("#round-who summary")).to_have_text("Who plays: 4 of 4")
    page.get_by_role("combobox", name="How to pair").select_option("swiss")

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    page.route("**/rounds?*", lose_the_answer, times=1)
    teacher.press("Pair everyone")
    expect(boards).to_have_count(2)
    teacher.press("Pair everyone")
    expect(page.get_by_role("dialog")).to_contain_text("2 games have no result yet")
    teacher.press("Cancel")
    (_, winner), (other, _) = (
        [club.names[each[side]] for side in ("black", "white")] for each in club.look()["boards"]
    )
    boards.first.click()
    teacher.press(f"{winner} won")
    boards.last.click()
    for counts, report in ((("40", "40"), "at most 64"), (("40", "24"), "")):
        for field, count in zip(page.get_by_role("spinbutton").all(), counts, strict=True):
            field.fill(count)
        teacher.press("Save the score")
        expect(page.locator("#round-result-report")).to_contain_text(report)
    expect(page.locator("#round-progress")).to_have_text("Finished: 2 of 2")
    assert_accessible(page)
    teacher.press("Pair everyone")
    expect(boards.first).to_contain_text("No moves yet")
    assert {winner, other} == set(boards.first.locator("bdi").all_inner_texts())

    page.get_by_role("combobox", name="Round", exact=True).select_option(index=0)
    expect(boards.last).to_contain_text(f"{other} won")
    boards.last.click()
    teacher.press("A draw")
    expect(boards.last).to_contain_text("A draw")
    teacher.press("Standings")
    expect(page.locator("#standings td:nth-child(3)")).to_have_text(["1", "0.5", "0.5", "0"])
    assert_accessible(page)
    page.emulate_media(media="print")
    expect(page.locator("#standings tbody th").first).to_have_text(winner)
    expect(page.locator("#page table:visible")).to_have_count(1)
    expect(page.locator("#standings table")).to_be_visible()
    page.emulate_media(media="screen")
    teacher.press("Begin afresh")
    teacher.press("Yes, erase the standings")
    expect(page.locator("#round-games")).to_be_hidden()
