"""Every page in a pseudo-language with no Latin letters. A Latin word that is left is not from the catalogue."""

import json
import re
from functools import cache
from itertools import product
from unittest import mock

import pytest
from playwright.sync_api import expect

from lilyflip.language import Look, catalogue
from lilyflip.lessons.course import course
from lilyflip.site.rendering import render
from support.chromium import go_back, shell_module
from support.game_page import saved_game
from support.games import DRAW, WIPEOUT
from support.page_states import CORNER_AT_STAKE
from support.pseudo_language import pseudo, pseudo_language
from support.puzzles import long_puzzle, wrong_moves
from support.study_page import ENDING, ENDING_LINK, StudyPage

pytestmark = pytest.mark.slow

# The brand, the export's file name, dates, squares and columns.
NOT_WORDS = re.compile(
    r"Lilyflip|lilyflip-[\d-]+\.json|[A-Z][a-z]+ \d+(, \d{4})?(?=$|[,.])|\b[AP]M\b|Français|\b([a-h][1-8])+|\b[a-h]\b"
)

# Reports each text that the page ever holds, shown or hidden, however briefly.
WATCH = """if (document.contentType === "text/html") {
    const WORDED = /^(title|placeholder|alt|aria-(?!hidden|haspopup|pressed|disabled|current|live|\\w+edby).*)$/;
    const seen = new Set();
    const textsOf = (element) => [
        ...[...element.attributes].filter(({name}) => WORDED.test(name)).map(({value}) => value),
        ...[...element.childNodes].filter((node) => node instanceof Text).map(({data}) => data),
    ];
    const report = (texts) => reportTexts(texts.filter((text) => !seen.has(text) && seen.add(text)));
    const elements = () => [...document.querySelectorAll(":not(script, noscript)")];
    new MutationObserver(() => report(elements().flatMap(textsOf)))
        .observe(document, {subtree: true, childList: true, attributes: true, characterData: true});
    window.reportTheRest = () => report([
        document.querySelector("[name=description]").content,
        document.querySelector("noscript").textContent.replace(/<.*?>/g, ""),
        ...elements().flatMap((element) => ["::before", "::after"].flatMap(
            (part) => getComputedStyle(element, part).content.match(/(?<!url\\()".*?"/g) ?? [])),
    ]);
}"""


@pytest.fixture(scope="module", autouse=True)
def pseudo_site():
    with pseudo_language(), mock.patch("lilyflip.server.pages.render", cache(render.__wrapped__)):
        yield


class WatchedPage(StudyPage):
    """Its methods take English."""

    def __init__(self, page):
        super().__init__(page)
        self.texts, self.own_words = set(), set()
        page.expose_function("reportTexts", self.texts.update)
        page.add_init_script(WATCH)

    def button(self, name):
        return super().button(pseudo(name))

    def paste(self, text):
        self.page.locator("#pasted").fill(text)
        self.press("Review it")

    def see(self, english):
        expect(self.page.get_by_text(pseudo(english)).filter(visible=True).first).to_be_visible()
        self.page.evaluate("() => reportTheRest()")

    def visit(self, address, english):
        self.page.goto(address)
        self.see(english)

    def untranslated(self):
        return {text for text in self.texts if set(re.findall("[A-Za-z]+", NOT_WORDS.sub("", text))) - self.own_words}


@pytest.fixture
def view(page):
    watched = WatchedPage(page)
    yield watched
    assert watched.texts
    assert watched.untranslated() == set()


def test_english_is_found_wherever_it_is_put(page):
    view = WatchedPage(page)
    view.visit("how-to-play", "The rules")
    page.evaluate("""() => {
        const heading = document.querySelector("h1");
        const names = ["aria-label", "aria-valuetext", "title", "placeholder", "alt"];
        for (const name of names) heading.setAttribute(name, name);
        heading.append("a move");
        document.title = "Page";
        document.styleSheets[0].insertRule('h1::after { content: "New" }');
    }""")
    view.see("The rules")
    planted = {"aria-label", "aria-valuetext", "title", "placeholder", "alt", "a move", "Page", '"New"'}
    assert view.untranslated() == planted


def test_a_first_visit(view):
    view.open().await_turn()
    view.square("a1").click()
    expect(view.square("a1")).to_have_attribute("data-mark", "wrong")
    view.play("d3")
    view.expect_discs(6)
    view.switch_look()
    view.press("New game")
    view.see("This game isn't finished")
    view.page.get_by_role("radio", name=pseudo("2 players")).check()
    view.press("Start")
    view.see("Black's turn")


def test_coaching_and_the_end_of_a_game(view):
    view.with_aids().open(CORNER_AT_STAKE).press("Nudge")
    view.press("Teach me")
    view.press("Why not here?")
    view.see("What if")
    view.square("f7").click()
    view.press("Show why")
    view.see("Step 1")
    view.press("Back to my game")
    view.open(CORNER_AT_STAKE).page.get_by_role("switch").check()
    view.play("f7")
    view.see("Are you sure?")
    for moves, hop, standing in ((WIPEOUT, "white", "You win"), (WIPEOUT, "black", "Hop wins"), (DRAW, None, "A draw")):
        view.open(moves, hop=hop, finished=True).see(standing)


def test_trouble_with_the_server_and_with_storage(view):
    view.store({"lilyflip:game:broken": "{"})
    view.page.add_init_script("Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }")
    view.visit("./#game=nope", "isn't saved in this browser")
    view.see("has been set aside")
    view.await_turn()
    view.lose_server()
    view.square("d3").click()
    view.see("isn't saving")
    view.see("Can't reach")
    view.see("Zzz")
    view.page.route("**/api/**", lambda route: route.fulfill(status=503, headers={"Retry-After": "2"}))
    view.see("Hop is busy")
    view.page.route("**/api/**", lambda route: route.fulfill(status=422, json={"detail": "?"}))
    view.see("turned that down")


def test_lessons(view):
    view.visit("lessons#chess", "no lesson at that address")
    view.visit("lessons#passing&review=moves%3Df5%26at%3D1", "Back to move 1")
    view.press("Show me")
    view.square("a1").click()
    view.see("Try again")
    view.visit("lessons#squares", "Can you tap")
    for _ in course()["squares"].tasks:
        view.press("Show me")
        view.page.locator("[data-mark=best]").click()
        view.see("Once more")
        view.press("Next")
    view.see("Next lesson")
    view.visit("strategy", "1 of")
    view.visit("endgames#empties=99", "so here is another")
    view.press("Show me")
    view.see("The best move is")


def test_puzzles(view):
    for fragment in ("chess", "mistake=nope", "puzzle=00000000"):
        view.visit(f"puzzles#{fragment}", "so here is another")
        view.page.wait_for_url(re.compile("#puzzle=(?!0+$)"))
    view.page.locator("#own").click()
    view.see("I have no mistakes of yours")
    view.store({"lilyflip:game:seeded": json.dumps(saved_game(**ENDING, hop="black"))})
    puzzle = long_puzzle()
    view.visit(f"puzzles#puzzle={puzzle.id}", "to put right")
    view.play(wrong_moves(puzzle.steps[0])[0])
    view.press("Try again")
    view.press("Hint")
    view.see("Show me")
    for step in puzzle.steps.values():
        view.play(step.answer)
    view.see("Next puzzle")
    view.page.locator("#todays").click()
    expect(view.page.locator("#occasion")).not_to_be_empty()
    view.page.locator("#own").click()
    view.page.wait_for_url(re.compile("#mistake="))


def test_a_review(view):
    view.review_ending().press("Show me")
    view.press("Show why")
    view.press("Next step")
    view.see("Step 2")
    view.press("Done")
    view.press("Try again")
    view.square("d4").click()
    view.see("already something on")
    view.press("Show the answer")
    view.see("Play on with Hop")
    view.unfold().press("Share link")
    expect(view.page.locator("#copy-status")).not_to_be_empty()
    view.press("To the start")
    view.see("This is how the game began")
    view.press("To the end")
    view.see("solved as a draw")


def test_bad_links(view):
    view.own_words = {"nope", "discs", "tournament", "side"}
    for fragment, cause in {
        "game=nope": "not among the games saved",
        "v=2&moves=f5": "newer",
        "moves=f5&scoring=golf": "its scoring must be",
        "moves=f5??": "is not a square",
        f"moves={'f5' * 65}": "more moves than",
        f"moves=f5&start={'X' * 201}": "too long",
        "moves=f5a1": "traps nothing",
        "v=1": "no moves",
        "moves=f5&start=%3F": "a position is",
        "chess": "no game in it",
        "moves=f5&at=9&side=red": "a move that isn't in its game",
    }.items():
        view.visit(f"review#{fragment}", cause)
    view.visit("explore#setup=nope", "is damaged")


def test_a_files_list(view):
    view.own_words = {"Bo", "Al"}
    view.visit("review", "Paste a game")
    view.choose_file(" " * 5_000_000)
    view.see("larger than 4")
    view.choose_file('[Black "Bo"]\n[White "Al"]\n1. d3 c3 *\n\n[Black "Al"]\n1. f5 *\n')
    view.see("Which game?")
    view.page.get_by_role("button", name="Bo").click()
    view.page.get_by_role("button", name="Bo", exact=True).click()
    view.see("Summary")
    view.unfold().see("% for")


def test_a_bad_game_and_a_files_notes(view):
    view.own_words = {"Bo", "Al"}
    view.visit("review", "Paste a game")
    view.paste("?")
    view.see("no game or position was found")
    view.choose_file('[Black "Bo"]\n[Result "0-1"]\n1. d3 c3 0-1\n\n[Black "Al"]\n1. f4 d3 2. a1 *\n')
    view.see("has a problem")
    view.page.get_by_role("button", name="Bo").click()
    view.unfold().see("The record says")
    go_back(view.page)
    view.page.get_by_role("button", name="Al").click()
    view.press("Review the first 2 moves")
    view.see("mirrored")
    view.unfold().see("Only the legal part is here")


def test_the_analysis_board(view):
    view.visit("explore", "about")
    view.visit(f"explore#{ENDING_LINK}&at=6", "exactly")
    view.press("Copy line")
    expect(view.page.locator("#copy-status")).not_to_be_empty()
    view.press("To the end")
    view.see("A draw")
    view.press("Set up")
    view.see("Pick a piece")
    view.press("Clear")
    view.see("Put my position back")
    view.visit("explore#scores=0&draw=-a1-a1b2.nope", "left out")
    view.press("Show scores")
    view.see("Hide scores")


def test_my_games(view):
    def choose(backup, report):
        file = {"name": "1", "mimeType": "application/json", "buffer": json.dumps(backup).encode()}
        view.page.locator("#backup").set_input_files(file)
        view.see(report)

    view.visit("games", "No games yet")
    view.press("Export")
    view.see("nothing to export")
    records = {
        "game:early": saved_game(DRAW[:4], id="early", levels=["easy", "hard", "match"]),
        "game:won": saved_game(WIPEOUT, id="won", hop=None, finished=True),
        "game:broken": {},
        "lesson:squares": {"version": 1, "solved": 1},
    }
    backup = {"format": "lilyflip-backup", "version": 1, "records": records}
    choose({}, "wasn't made by Export")
    choose({**backup, "version": 3}, "from a newer")
    choose(backup, "Whose games")
    view.press("Bring them in")
    view.see("Brought in 2 games")
    view.see("Easy, Hard and Match me")
    view.see("Green wins!")
    view.press("Export")
    view.see("in your downloads")
    view.button("Delete").first.click()
    view.page.reload()
    view.see("Deleted lately")
    view.press("Remove them for good")
    view.see("cannot be put back")


def test_the_path_a_creature_and_the_puzzles_purposes(view):
    view.open(WIPEOUT[:-1], level="tadpole").play(WIPEOUT[-1])
    view.see("New badge")
    view.visit("path", "Beaten")
    view.visit("puzzles#place", "Find your place")
    view.visit("./#level=minnow", "zips in")


def test_progress_and_players(view):
    view.own_words = {"lilyflip", "serve", "host"}
    view.visit("progress", "After a few more games")
    view.store({"lilyflip:game:seeded": json.dumps(saved_game(WIPEOUT, finished=True))})
    view.visit("progress", "It takes three games")
    view.page.locator("#figure summary").click()
    view.see("Nearest level")
    view.visit("players", "Player 1")
    view.press("Add a player")
    view.press("Save")
    view.see("Type a name first")
    view.press("Cancel")
    view.press("Remove")
    view.see("Only an export can bring them back")


@pytest.mark.parametrize("name", ["games", "review"])
def test_a_script_fills_in_a_message_as_python_does(page, name):
    page.goto(name)
    messages = page.locator("#messages").text_content()
    anything = dict.fromkeys(re.findall(r'"(?:variable|select)":"(\w+)"', messages), "<b>{ $x }")
    cases = [
        (key, {**anything, "look": look, "side": side, "person": person, "count": count})
        for key, look, (side, person, count) in product(
            json.loads(messages),
            Look,
            [("black", "hop", 0), ("white", "you", 1), ("white", "player", 2), ("black", "named", 21)],
        )
    ]
    fill = f"cases => {shell_module('words')}.then(({{text}}) => cases.map((each) => text(...each)))"
    assert page.evaluate(fill, json.loads(json.dumps(cases))) == [catalogue.fill("en", *case) for case in cases]
