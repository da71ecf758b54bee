"""No letter is cut or covered, in any language, with the longest names and with large text."""

import json
from urllib.parse import urlencode

import pytest

from lilyflip.site.pages import PAGES
from support.game_page import DESKTOP, PHONE, GamePage, saved_game
from support.games import DRAW, WIPEOUT
from support.groups import Group
from support.layout import below_the_fold, off_the_side
from support.lettering import covered_letters, cut_letters
from support.page_states import CORNER_AT_STAKE, STATES
from support.pupils import fill_class
from support.rooms import Table, client_of
from support.study_page import ENDING_LINK

pytestmark = [pytest.mark.slow, pytest.mark.parametrize("language", ["en", "fr", "ja"])]

SCREENS = (PHONE, {"width": 568, "height": 320}, {"width": 768, "height": 950}, DESKTOP)
# As long as a name may be, with the widest, tallest and lowest letters.
NAMES = {"black": "ÅÉgy" + "W" * 20, "white": "鬱藤" * 12}
CLOCK = {"each": 1_800_000, "black": 0, "white": 0}


def games(page, _):
    for name, ready in {"solo": "[data-legal]", "pair": "[data-legal]", "over": "[data-over]"}.items():
        page.goto("api/v1/health")
        page.goto(f"./#game={name}")
        yield name, ready
    page.goto("./#game=solo")
    page.locator("[data-legal]").first.wait_for()
    for button, ready in {
        "#teach": "#why-not",
        "#show-why": "#step-on",
        "#why-not": "#step-on",
        "#new-game": "#setup",
        "#open-menu": "#menu",
    }.items():
        page.keyboard.press("Escape")
        page.locator(button).press("Enter")
        yield button, ready
    page.locator("#choose-player").press("Enter")
    yield "players", "#players"
    page.locator("#rename").press("Enter")
    yield "editor", "#player-editor"


def room(page, address):
    """The page has White's seat, and at the end only watches."""
    with client_of(address) as client:
        table = Table(client, seconds=1800)
        for side, name in NAMES.items():
            table.post(side, "person", name=name).raise_for_status()
        id, seat = table.path.rpartition("/")[2], {"version": 1, "role": "guest", "token": table.tokens["white"]}
        GamePage(page).store({f"lilyflip-seat:first:{id}": json.dumps(seat)})
        page.goto(f"room#id={id}")
        yield "their turn", "[data-active]"
        table.play("d3")
        yield "own turn", "[data-legal]"
        table.post("black", "offers", kind="take-back").raise_for_status()
        yield "offer", "#offers:not(:has(> :nth-child(3)))"
        table.post("white", "resign").raise_for_status()
        yield "resigned", "[data-over]"
        page.evaluate("key => localStorage.removeItem(key)", f"lilyflip-seat:first:{id}")
        page.reload()
        yield "watching", "[data-over]"


def review(page, _):
    link = f"review#{ENDING_LINK}&{urlencode(NAMES)}"
    for place, ready in {
        "": "#offers .token",
        "&side=white": ".stop",
        "&side=white&at=2": ".stop",
        "&side=white&at=3": "#fold[open]",
        "&side=black&at=7": ".stop",
    }.items():
        page.goto("api/v1/health")
        page.goto(link + place)
        yield place, ready


def teaching(page, address):
    with client_of(address) as client:
        group = Group(client, "".join(NAMES.values()))
        fill_class(group, NAMES.values())
    page.goto(group.link("teacher"))
    yield "table", "#open-work li"
    for button, ready in {"#new-work": "#work-chooser", ".home": "#home-school", ".pupil": "#class-question"}.items():
        page.keyboard.press("Escape")
        page.locator(button).first.press("Enter")
        yield button, ready
    page.goto(f"{page.url}&projector=1")
    yield "projector", "#projection .if-unreachable"


def others(page, _):
    for name in PAGES:
        page.goto(f"./{name}{STATES[name][0]}")
        yield name, STATES[name][1]
    page.goto("endgames#count=8&number=37")
    yield "counting drill", "[data-turn]"
    page.goto("explore#moves=f5d6c3&tree=0f5d6c3.2c5f4")
    page.locator("[data-value]").first.wait_for()
    page.locator("#study-name").fill(NAMES["black"])
    page.locator("#study-name").press("Enter")
    yield "study", "#studies bdi"
    page.locator("#set-up").press("Enter")
    yield "set up", "#editor"
    page.goto("explore#moves=f5&scores=1")
    yield "projector", "[data-projecting] [data-value]"
    page.goto("players")
    page.locator(".remove").last.click()
    yield "removal", "#removal"


@pytest.mark.parametrize("states", [games, room, review, teaching, others])
def test_every_letter_shows_whole(new_page, address, language, states):
    game, faults = GamePage(new_page(locale=language)), {}
    pair = {"hop": None, "names": NAMES, "own": "black", "clock": CLOCK}
    saved = [
        saved_game(CORNER_AT_STAKE, id="solo", clock=CLOCK),
        saved_game(DRAW[:41], id="pair", **pair),
        saved_game(WIPEOUT, id="over", finished=True, **pair),
        saved_game(WIPEOUT, id="won", finished=True, saved=2),
    ]
    players = {"first": NAMES["black"], "second": NAMES["white"]}
    game.store(
        {f"lilyflip:game:{each['id']}": json.dumps(each) for each in saved}
        | {f"lilyflip-player:{id}": json.dumps({"version": 1, "name": name}) for id, name in players.items()}
        | {"lilyflip-chosen": "first"}
    )
    page = game.page
    for state, ready in states(page, address):
        page.locator(ready).first.wait_for()
        for screen in SCREENS:
            page.set_viewport_size(screen)
            for size in ("200%", "100%"):
                page.evaluate("size => { document.documentElement.style.fontSize = size; scrollTo(0, 0) }", size)
                # With large text the page scrolls, as does New game with all its choices open.
                fold = [below_the_fold] if size == "100%" and state != "#new-game" else []
                for check in (cut_letters, covered_letters, off_the_side, *fold):
                    faults[state, screen["width"], size, check.__name__] = check(page)
    assert {where: fault for where, fault in faults.items() if fault} == {}
