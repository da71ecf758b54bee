"""Every page in the states that need the most room. Each function yields a name whenever a state is showing."""

import json

from playwright.sync_api import expect

from lilyflip import Square
from support.game_base import choose
from support.game_page import saved_game
from support.games import DRAW, WIPEOUT
from support.puzzles import long_puzzle
from support.study_page import ENDING_LINK

# Black wins by taking the corner a8, and f7 gives it away.
CORNER_AT_STAKE = DRAW[:56]
# The first eight moves of a game, without its fourth number.
FAULTY_SHEET = "grid=" + "-".join(
    str(DRAW.index(name) + 1) if name in DRAW[:3] + DRAW[4:8] else "" for name in map(str, Square)
)
# The second is the first, turned half way round.
TWO_GAMES = "\n".join(
    f'[Black "Bartholomew Featherstonehaugh"]\n[White "Ann"]\n{moves}\n'
    for moves in ("".join(WIPEOUT), "e6f6g6e7d8e3e2d6c5")
)

# What to put after each page's address, and what shows that it is ready.
STATES = {
    "": ("#game=won", "#next-step:not([hidden])"),
    "room": ("#new=1&minutes=5", "#invitation[open]"),
    "games": ("", ".standing:not(:empty)"),
    "progress": ("", "#next:not([hidden])"),
    "report": ("", "#by-color:not([hidden])"),
    "players": ("", "[data-column=games]:not(:empty)"),
    "path": ("", "#next:not([hidden])"),
    "join": ("", "#code-form:not([hidden])"),
    "class": ("", "#closed:not([hidden])"),
    "how-to-play": ("", "figure"),
    "lessons": ("#stoner-trap", "[data-legal]"),
    "puzzles": ("#daily", "[data-legal]"),
    "endgames": ("", "[data-legal]"),
    "openings": ("", "[data-legal]"),
    "worksheet": ("#work=lesson.corners", "#exercises svg"),
    "strategy": ("", "figure"),
    "review": (f"#{ENDING_LINK}&side=white&at=3", "#fold[open]"),
    "sheet": (f"#{FAULTY_SHEET}&repair=1", "#readings .chip"),
    "explore": (f"#{ENDING_LINK}&at=6", "[data-value]"),
}


def play(view):
    view.open().await_turn()
    yield "first visit"
    view.with_aids().open(CORNER_AT_STAKE, level="match").press("Teach me")
    expect(view.button("Why not here?")).to_be_visible()
    yield "hint"
    view.press("Show why")
    yield "hint's line"
    view.press("Back to my game")
    view.press("Why not here?")
    view.square("f7").click()
    expect(view.button("Show why")).to_be_enabled()
    yield "why not"
    view.open(CORNER_AT_STAKE).page.get_by_role("switch", name="Warn me").check()
    view.play("f7")
    expect(view.button("Take it back")).to_be_visible()
    yield "warning"
    view.open(WIPEOUT, finished=True)
    yield "game over"
    view.open(WIPEOUT[:-1], level="kingfisher").play(WIPEOUT[-1])
    expect(view.page.locator("#next-step")).to_be_visible()
    yield "creature beaten"


def new_game(view):
    view.open(DRAW[:20]).press("New game")
    yield "new game"
    view.press("Cancel")
    view.press("More")
    yield "menu"
    view.press("Choose a player")
    yield "players"
    view.press("Add a player")
    yield "new player"


def room(view):
    view.page.goto("room#new=1&minutes=5")
    expect(view.button("Copy link")).to_be_visible()
    yield "invitation"
    view.press("Close")
    yield "room"


def lessons(view):
    view.page.goto("lessons#passing")
    expect(view.button("Pass")).to_be_visible()
    yield "lesson"
    view.review_ending().press("Show me")
    view.page.get_by_role("link", name="Lesson: ").click()
    expect(view.page.get_by_role("link", name="Back to move")).to_be_visible()
    view.await_turn()
    yield "lesson from a review"
    view.page.goto("lessons#stoner-trap")
    expect(view.page.locator("#title")).to_contain_text("Stoner")
    yield "later lesson"


def puzzles(view):
    view.page.goto(f"puzzles#puzzle={long_puzzle().id}")
    view.await_turn()
    yield "puzzle"
    view.press("Hint")
    yield "puzzle's hint"
    view.page.goto("puzzles#place")
    expect(view.page.locator("#way-back")).to_be_visible()
    view.await_turn()
    yield "finding one's place"
    view.store({"lilyflip:game:lost": json.dumps(saved_game(WIPEOUT, id="lost", finished=True, hop="black"))})
    view.page.goto("report")
    view.page.locator("#by-idea a").first.click()
    view.await_turn()
    yield "puzzle from the report"
    view.page.goto("endgames#empties=6")
    view.await_turn()
    yield "endgame"
    view.page.goto("openings")
    view.await_turn()
    yield "opening"


def counting(view):
    view.page.goto("endgames#count=8&number=37")
    expect(view.words).to_contain_text("pass before")
    yield "line to count"
    view.page.keyboard.type("64\n")
    view.press("To the end")
    yield "counted line"


def review(view):
    view.review_ending()
    yield "summary"
    view.press("Show me")
    expect(view.button("Better move")).to_be_visible()
    yield "turning point"
    view.press("Better move")
    expect(view.button("Play on with Hop")).to_be_visible()
    yield "better move"
    view.unfold()
    yield "in detail"
    view.press("Well done")
    expect(view.button("New game")).to_be_visible()
    yield "last moment"
    view.page.goto(f"review#{ENDING_LINK}&side=white")
    expect(view.button("Keep in My games")).to_be_visible()
    expect(view.stops.first).to_be_visible()
    yield "game from elsewhere"


def explore(view):
    view.page.goto(f"explore#{ENDING_LINK}&at=6")
    view.values()
    yield "values"
    view.press("Set up")
    yield "set up"
    view.page.goto("explore#moves=e6")
    view.page.click("#played-open")
    choose(view.page)
    for part in ("narrow", "list"):
        view.page.click(f"#played-{part} summary")
    expect(view.page.locator("#played-games a")).to_have_count(3)
    view.page.evaluate("scrollTo(0, 0)")
    yield "what people play"
    view.page.goto(f"sheet#{FAULTY_SHEET}&type=1")
    expect(view.button("Find repairs")).to_be_visible()
    yield "score sheet"


def reading(view):
    games = [saved_game(DRAW[:4], id="early"), saved_game(WIPEOUT, id="won", finished=True)]
    view.store({f"lilyflip:game:{game['id']}": json.dumps(game) for game in games})
    view.page.goto("games")
    view.button("Delete").first.click()
    view.page.reload()
    expect(view.button("Remove them for good")).to_be_visible()
    yield "my games"
    view.page.goto("progress")
    expect(view.page.get_by_role("heading", name="Badges")).to_be_visible()
    yield "progress"
    view.page.goto("path")
    expect(view.page.locator("#next")).to_be_visible()
    yield "path"
    for work in ("lesson.unbalanced-edges", f"puzzles.{long_puzzle().id}"):
        view.page.goto(f"path#work={work}")
        expect(view.page.locator(f"#work a[href*='{work.partition('.')[2]}']")).to_be_visible()
    yield "set work"
    view.page.goto("worksheet#work=lesson.corners")
    expect(view.button("Print")).to_be_visible()
    yield "worksheet"
    view.page.goto("players")
    expect(view.page.locator("[data-column=games]")).not_to_be_empty()
    yield "all players"
    view.page.goto("review")
    expect(view.button("Review it")).to_be_visible()
    yield "paste"
    view.page.locator("#pasted").fill(TWO_GAMES)
    view.press("Review it")
    view.press("These are all mine")
    expect(view.button("Keep my games")).to_be_visible()
    yield "whose games"
    view.press("Keep my games")
    expect(view.button("Undo this import")).to_be_visible()
    yield "games kept"
    view.page.goto("report")
    expect(view.page.locator("#by-idea a").first).to_be_visible()
    expect(view.page.locator("#looking")).to_be_hidden()
    yield "report"
    view.page.goto("how-to-play")
    yield "rules"
    view.page.goto("strategy")
    yield "strategy"
