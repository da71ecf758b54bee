"""Why did I lose? From opening a game to trying a move again."""

import re

import pytest
from fastapi import FastAPI
from playwright.sync_api import expect

from lilyflip.server.app import create_app
from support.chromium import go_back, swipe
from support.game_page import DESKTOP, PHONE, UNCOVERED, assert_accessible
from support.games import DRAW
from support.serving import serving
from support.study_page import ENDING, ENDING_LINK, StudyPage

pytestmark = pytest.mark.slow


@pytest.fixture
def review(page):
    return StudyPage(page)


def test_a_turning_point_shows_the_move_what_it_allowed_and_a_better_one_on_a_phone(review):
    review.review_ending().expect_to_fit(review.button("Show me"))
    review.press("Move 4")
    expect(review.words).to_contain_text("turns a win into a loss")
    assert (review.squares("[data-mark=wrong]"), review.squares("[data-mark=best]")) == (["f8"], [])
    review.press("Show why")
    review.press("Next step")
    expect(review.square("h1")).to_have_attribute("data-disc", "black")
    review.press("Done")
    review.press("Better move")
    assert review.squares("[data-mark=best]") in (["h1"], ["h8"])
    review.words.evaluate("words => words.textContent = 'Those pads flip over too. '.repeat(7)")
    review.expect_to_fit(review.button("Play on with Hop"), review.button("Well done"))
    review.press("Next")
    expect(review.button("Well done")).to_have_attribute("aria-current", "true")
    expect(review.words).to_contain_text(re.compile(r"On move \d+ you"))


def test_try_again_hides_the_answer_takes_any_equal_move_and_plays_on(review):
    review.review_ending().press("Move 4")
    review.press("Better move")
    review.press("Back")
    review.button("Try again").dblclick()
    for wrong in ("a1", "g8"):
        review.square(wrong).click()
        expect(review.words).to_contain_text(wrong)
        assert not re.search("h1|h8", review.page.locator("main").inner_text())
        assert review.squares("[data-mark]:is([data-square=h1], [data-square=h8])") == []
    review.play("h8")
    review.press("Play on with Hop")
    review.page.wait_for_url(re.compile("/$"))
    review.await_turn()
    played_on, original = review.saved_moves()
    assert (played_on[:4], original) == ([*ENDING["moves"][:3], "h8"], ENDING["moves"])
    assert len(played_on) > 4
    assert {(game["hop"], game["level"]) for game in review.saved_games()} == {("black", "medium")}


def test_up_is_good_for_the_side_under_review(review):
    def height_after_move_4():
        path = review.page.locator(".curve.solved").get_attribute("d")
        return 100 - float(re.search(r"L40 ([\d.e-]+)", path)[1])

    review.review_ending().unfold()
    expect(review.page.locator("#moves .badge")).to_have_count(10)
    expect(review.page.locator(".accuracy")).to_have_text([re.compile(r"^\d+%$")] * 2)
    assert height_after_move_4() < 50
    review.page.get_by_role("radio", name="Hop").check()
    assert height_after_move_4() > 50
    expect(review.button("Move 7")).to_be_visible()
    review.graph.click(position={"x": review.graph.bounding_box()["width"] * 0.7, "y": 50})
    expect(review.graph).to_have_attribute("aria-valuetext", "Move 7, h8: blunder, solved as a draw")
    review.switch_look()
    expect(review.words).to_contain_text("turns a win into a draw")


def test_a_finger_goes_along_the_graph_or_scrolls_past_it_and_its_next_tap_is_not_lost(new_page):
    review = StudyPage(new_page(has_touch=True))
    review.review_ending().unfold()
    expect(review.page.locator("#moves .badge")).to_have_count(10)
    review.graph.evaluate("graph => graph.scrollIntoView({block: 'center'})")
    review.graph.evaluate(UNCOVERED)
    box = review.graph.locator("svg").first.bounding_box()

    def at(move, down=0):
        return {"x": box["x"] + box["width"] * move / 10, "y": box["y"] + box["height"] / 2 + down}

    swipe(review.page, *map(at, range(1, 8)))
    expect(review.graph).to_have_attribute("aria-valuenow", "7")
    review.page.touchscreen.tap(**at(2))
    expect(review.graph).to_have_attribute("aria-valuenow", "2")
    swipe(review.page, *(at(5, down) for down in range(0, 100, 20)))
    review.page.wait_for_function(
        "top => document.querySelector('#graph').getBoundingClientRect().y > top", arg=box["y"] + 40
    )
    expect(review.graph).to_have_attribute("aria-valuenow", "2")


def test_by_keyboard_alone(review):
    keys = review.review_ending().page.keyboard
    review.tab_to(review.fold)
    keys.press("Enter")
    review.tab_to(review.graph)
    for key in ("Home", "PageUp", *["ArrowLeft"] * 6):
        keys.press(key)
    expect(review.graph).to_have_attribute("aria-valuetext", "Move 4, f8: blunder, solved: +16 for Hop")
    for _ in range(3):
        keys.press("Shift+Tab")
    review.enter("Try again")
    expect(review.page.locator("[data-square]:focus")).to_have_count(1)
    keys.type("h1")
    expect(review.spoken).to_contain_text("h1 is perfect")
    review.enter("Next")
    expect(review.words).to_contain_text("On move")


def test_it_fills_in_and_carries_on_when_the_server_is_back(review):
    page = review.page
    whole = page.request.post("api/v1/review", data={**ENDING, "hop": "black"}).text()
    first_five = "\n\n".join(whole.split("\n\n")[:5]) + "\n\n"
    page.route("**/api/v1/review", lambda route: route.fulfill(body=first_five), times=1)
    review.save_ending()
    page.context.route("**/api/v1/review", lambda route: route.abort())
    page.goto("review#game=seeded")
    expect(page.locator("#notices")).to_contain_text("Can't reach")
    expect(page.locator("#moves .badge")).to_have_count(5)
    review.unfold()
    page.get_by_role("button", name="f8 Blunder").click()
    page.context.unroute("**/api/v1/review")
    expect(review.button("Move 4")).to_have_attribute("aria-current", "true")
    expect(page.locator("#notices")).to_be_empty()


def test_a_paste_with_an_error_offers_its_legal_part_and_shows_the_notes(review):
    review.page.goto("review")
    review.paste("hello")
    expect(review.problem).to_contain_text("no game or position was found")
    review.paste("f4 d3 a1 c6")
    expect(review.problem).to_contain_text("move 3")
    review.press("Review the first 2 moves")
    review.press("Pink")
    review.page.reload()
    expect(review.stops.first).to_be_visible()
    expect(review.page.locator("#notes")).to_contain_text("mirrored")
    assert review.page.locator(".curve.estimated").get_attribute("d")
    go_back(review.page)
    expect(review.button("Review it")).to_be_visible()


def test_a_file_of_many_games_lets_you_choose_and_names_stay_text(review):
    name = "<b>Al</b> & " + "co" * 40
    text = f'[Black "Bo"]\n1. d3 *\n\n[Black "{name}"]\n[White "Zoé"]\n1. f5 d6 *\n'
    review.page.goto("review")
    with review.page.expect_file_chooser() as chooser:
        review.press("Choose a file")
    chooser.value.set_files({"name": "club.pgn", "mimeType": "text/plain", "buffer": text.encode("utf-16")})
    expect(review.page.locator("#found li")).to_have_count(2)
    assert_accessible(review.page)
    review.page.get_by_role("searchbox").fill("zoé")
    review.press("Find")
    expect(review.page.locator("#found li")).to_have_count(1)
    review.page.get_by_role("button", name=name).click()
    expect(review.button(name)).to_be_visible()
    review.page.evaluate("() => scrollTo(0, 0)")
    review.expect_to_fit(review.button("Zoé"))


def test_a_file_can_be_dropped_on_an_open_review_unless_it_is_too_large(review):
    drop = """text => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text ?? new Uint8Array(5e6)], "game"));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    }"""
    review.review_ending().page.evaluate(drop, None)
    expect(review.problem).to_contain_text("larger than 4 MB")
    review.page.evaluate(drop, "".join(DRAW[:3]))
    review.expect_discs(7)


def test_a_bad_link_says_why_in_plain_words(review):
    causes = {
        "game=nope": "not among the games saved",
        "moves=f5a1": "a1 traps nothing",
        "v=2&moves=f5": "newer",
        "moves=f5&scoring=golf": "its scoring must be",
        "moves=f5d\N{FROG FACE}": "move 2, “d\N{FROG FACE}”, is not a square",
        f"moves={'f5' * 65}": "more moves than the board has squares",
        f"moves=f5&start={'X' * 201}": "too long to be a position",
        "moves=f5&start=XO": "a position is 64 squares",
        "v=1": "no moves",
        "chess": "no game in it",
    }
    for fragment, cause in causes.items():
        review.page.goto(f"review#{fragment}")
        expect(review.problem).to_contain_text(cause)
    review.page.goto("review#moves=f5d6&side=black&at=1&show=retry")
    expect(review.stops.first).to_be_visible()
    expect(review.graph).to_be_visible()
    review.page.goto("review#moves=f5&at=9&side=red")
    expect(review.page.locator("#notices")).to_contain_text(re.compile("“side”.*a move that isn't in its game"))
    review.expect_discs(5)


def test_a_position_from_a_paste_opens_on_the_analysis_board_with_its_notes(review):
    found = {"number": 1, **ENDING, "moves": [], "xot": False, "notes": ["A name was left out."], "error": None}
    answer = {"games": [{**found, "pond": found}], "more": False}
    review.page.route("**/api/v1/import", lambda route: route.fulfill(json=answer))
    review.page.goto("review")
    review.paste(ENDING["start"])
    review.values()
    expect(review.page.locator("#notices")).to_contain_text("A name was left out.")


def test_every_place_outlives_the_look_and_a_reload(review):
    def expect_to_stay(pond, classic):
        expect(review.words).to_contain_text(pond)
        review.expect_to_keep_its_place(review.switch_look, classic)
        review.expect_to_keep_its_place(review.page.reload, classic)
        review.expect_to_keep_its_place(review.switch_look, pond)

    review.review_ending().unfold().press("Move 4")
    review.press("Show why")
    review.press("Next step")
    expect_to_stay("h1", "h1")
    review.press("Done")
    review.press("Try again")
    taken = review.squares("[data-disc=black]")[0]
    review.square(taken).click()
    expect_to_stay(*[re.compile(f"something on {taken}.*Can you find a better move")] * 2)
    assert set(review.squares("[data-mark=wrong]")) == {"f8", taken}
    expect(review.graph).to_be_hidden()
    review.play("h8")
    expect_to_stay("h8 is perfect", "h8 is perfect")


def test_the_look_rewords_a_review(review):
    review.page.goto(f"review#{ENDING_LINK}&side=white&at=4&show=why")
    expect(review.words).to_contain_text("Pink")
    review.expect_to_keep_its_place(review.switch_look, "White")
    expect(review.page.locator("#report")).not_to_contain_text(re.compile("Pink|Green"))


def test_a_chosen_file_with_no_game_is_listed_by_its_name(page):
    page.goto("review")
    files = {"good.txt": b"f5d6c3", f"<i>{'x' * 90}.pgn": b""}
    page.locator("#file").set_input_files(
        [{"name": name, "mimeType": "text/plain", "buffer": data} for name, data in files.items()]
    )
    expect(page.locator("#found b")).to_have_text(["f5 d6 c3", f"<i>{'x' * 90}.pgn: no game or position was found"])
    assert page.evaluate("() => document.documentElement.scrollWidth - innerWidth") == 0


def test_a_files_list_and_warnings_land_in_view_and_another_game_keeps_the_list(new_page):
    review = StudyPage(new_page(viewport={"width": 360, "height": 560}))
    review.page.goto("review")
    review.choose_file('[Black "Bo"]\n1. d3 *\n\n' * 20 + '[Black "Al"]\n1. f4 d3 *\n\n[Black "Cy"]\n1. f5 a1 *\n')
    for part in (review.page.get_by_role("heading", name="Which game?"), review.page.locator("#found li").nth(2)):
        expect(part).to_be_in_viewport(ratio=0.99)
    review.page.get_by_role("button", name="Cy").click()
    expect(review.problem).to_be_in_viewport(ratio=0.99)
    review.page.get_by_role("button", name="Game 21").click()
    for part in (review.page.locator(".notice", has_text="mirrored"), review.page.get_by_role("grid")):
        expect(part).to_be_in_viewport(ratio=0.99)
    review.press("Al")
    review.press("Another game")
    expect(review.page.locator("#found li")).to_have_count(22)
    expect(review.page.locator("#found li").first).to_be_in_viewport()
    expect(review.page.locator("#notices")).to_be_empty()


def test_a_shared_link_opens_elsewhere_and_under_a_path_prefix(new_page):
    site = FastAPI()
    site.mount("/school", create_app())
    with serving(site) as address:
        mine, theirs = (StudyPage(new_page(base_url=f"{address}school/")) for _ in range(2))
        mine.review_ending().press("Move 4")
        mine.unfold().press("Share link")
        link = f"{address}school/review#v=1&{ENDING_LINK}&side=white&at=4"
        expect(mine.page.locator("#copied")).to_have_value(link)
        theirs.page.goto(link)
        expect(theirs.button("Move 4")).to_have_attribute("aria-current", "true")
        theirs.unfold().page.get_by_role("link", name="Explore here").click()
        assert theirs.values()["h1"] == "+16"
        theirs.page.goto("review")
        theirs.paste("f5 d6" + " " * 20_000)
        theirs.expect_discs(6)


@pytest.mark.parametrize(("scheme", "viewport"), [("light", PHONE), ("dark", DESKTOP)], ids=["light", "dark"])
def test_axe_finds_nothing(new_page, scheme, viewport):
    review = StudyPage(new_page(color_scheme=scheme, viewport=viewport)).review_ending()
    review.press("Move 4")
    assert_accessible(review.page)
    review.page.goto(f"review#{ENDING_LINK}&side=white")
    expect(review.button("Keep in My games")).to_be_visible()
    assert_accessible(review.unfold().page)
