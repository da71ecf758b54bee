"""A household and a class, whose histories outlive any one browser."""

import json
from contextlib import closing, contextmanager

import pytest
from playwright.sync_api import expect

from lilyflip.database.connection import Database
from lilyflip.groups.own import open_own
from lilyflip.server.app import create_app
from support.game_page import GamePage, assert_accessible, saved_game, tap
from support.games import DRAW, WIPEOUT
from support.groups import Group, GroupDevice
from support.rooms import client_of
from support.serving import serving

pytestmark = pytest.mark.slow


@pytest.fixture(autouse=True)
def database(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    monkeypatch.setenv("LILYFLIP_DATABASE", f"sqlite:///{tmp_path}/rooms.db")
    return tmp_path / "rooms.db"


@pytest.fixture
def week(new_page):
    """Starts the server afresh, at a new address. Yields a client, and a way to get a new browser."""

    @contextmanager
    def start():
        with serving(create_app()) as url, client_of(url) as client:
            pages = []
            yield client, lambda: GamePage(pages.append(new_page(base_url=url)) or pages[-1])
            for page in pages:
                page.context.close()

    return start


def household(database):
    with closing(Database(f"sqlite:///{database}")) as opened, opened.connected() as connection:
        return open_own(connection, "household", None)


def come_home(view, database):
    view.page.goto(household(database).page)
    expect(view.turn).not_to_be_empty()
    return view


def arrive(view, group, name):
    view.page.goto(group.link())
    view.press(name)
    expect(view.turn).not_to_be_empty()
    expect(view.page.locator("#open-players")).to_contain_text(name)
    return view


def move(view):
    """Plays one move and waits for the reply."""
    square, *_ = view.await_turn()
    discs = len(view.squares(":not([data-disc=empty])"))
    view.play(square)
    view.expect_discs(discs + 2)
    view.await_turn()


def expect_safe(view, is_safe=True):
    expect(view.page.locator("html")).to_have_attribute("data-safe", str(is_safe).lower())


def with_two_players(view):
    names = {"first": "Mia", "second": "Leo"}
    view.store(
        {f"lilyflip-player:{id}": json.dumps({"version": 1, "name": name}) for id, name in names.items()}
        | {"lilyflip:game:won": json.dumps(saved_game(WIPEOUT, id="won", finished=True))}
        | {"lilyflip@second:game:going": json.dumps(saved_game(DRAW[:6], id="going"))}
        | {"lilyflip@second:setting:look": json.dumps({"version": 1, "look": "classic"})}
    )
    return view


def test_a_visitor_with_no_token_leaves_nothing_on_the_server(week, database):
    with week() as (_, browser):
        view, asked = browser(), []
        view.page.on("request", lambda request: asked.append(request.url))
        move(view.open())
        assert [url for url in asked if "groups" in url] == []
    assert not database.exists()


def test_someone_who_plays_alone_finds_their_game_in_any_browser_and_is_asked_nothing(week, database):
    with week() as (_, browser):
        view = come_home(browser(), database)
        assert "token" not in view.page.url
        move(view)
        expect_safe(view)
        expect(view.page.locator("#open-players")).to_be_hidden()
    with week() as (_, browser):
        view = come_home(browser(), database)
        view.expect_discs(6)
        expect(view.page.locator("#open-players")).to_be_hidden()
        view.list_players()
        view.press("My name and animal")
        view.page.get_by_label("Name", exact=True).fill("Mia")
        view.press("Save")
        move(view)
        expect_safe(view)
        view.page.evaluate("localStorage.clear()")
        come_home(view, database).expect_discs(8)
        expect(view.page.locator("#open-players")).to_contain_text("Mia")


def test_the_players_of_a_browser_come_along_and_a_removal_reaches_every_device(week, database):
    with week() as (_, browser):
        first = come_home(with_two_players(browser()), database)
        expect_safe(first)
        second = come_home(browser(), database)
        expect(second.page.locator("#open-players")).to_contain_text("Mia")
        second.choose_player("Leo")
        second.expect_discs(10)
        second.expect_look("classic")
        second.go_to("All players")
        expect(second.page.locator("[data-column=won]")).to_have_text(["0", "1"])
        tap(second.page.get_by_role("group", name="Mia").get_by_role("button", name="Remove"))
        export = second.export("Export them first")
        second.press("Remove for good")
        expect(second.page.locator("tbody tr")).to_have_count(1)
        expect(first.page.locator("#open-players")).to_contain_text("Leo")
        assert "Mia" not in str(first.storage())
        assert b"Mia" not in b"".join(each.read_bytes() for each in database.parent.glob("rooms.db*"))

        second.bring_in(export)
        expect_safe(second, False)
        second.go_to("Play")
        expect_safe(second)
        first.page.goto("players")
        expect(first.page.locator("[data-column=won]")).to_have_text(["0", "1"])


def test_an_import_at_home_can_be_undone(week, database):
    with week() as (_, browser):
        visitor = with_two_players(browser())
        visitor.page.goto("games")
        export = visitor.export()
        view = come_home(browser(), database)
        move(view)
        view.go_to("My games")
        view.bring_in(export, whose="These are mine")
        view.press("Undo this import")
        expect(view.page.locator("#report")).to_contain_text("undone")
        view.go_to("Play")
        expect_safe(view)
        assert len(view.saved_games()) == len(come_home(browser(), database).saved_games()) == 1


def test_a_browser_fills_a_database_that_was_lost(week, database):
    with week() as (_, browser):
        view = come_home(browser(), database)
        move(view)
        expect_safe(view)
        for each in database.parent.glob("rooms.db*"):
            each.unlink()
        expect_safe(come_home(view, database))
        come_home(browser(), database).expect_discs(6)


def test_a_term_with_a_new_device_and_address_each_week(week):
    with week() as (client, browser):
        group = Group(client)
        mia, _ = group.add("Mia"), group.add("Leo")
        view = with_two_players(browser())
        view.page.goto(group.link())
        expect(view.page.locator("#names .choice")).to_have_count(4)
        assert_accessible(view.page)
        move(arrive(view, group, "Mia"))
        expect_safe(view)
        assert len(group.view()["players"]) == 2, "the device's own players stay out of a class"

    with week() as (group.client, browser):
        view = browser()
        view.page.goto("join")
        for code in ("WRONG", group.ask("POST", "/codes").json()["code"].lower()):
            view.page.locator("#code").fill(code)
            view.press("Join")
            expect(view.page.get_by_text("that code is wrong")).to_be_visible(visible=code == "WRONG")
        view.button("Mia").dblclick()
        view.expect_discs(6)
        view.page.route("**/api/v1/groups/**", lambda route: route.abort())
        move(view)
        expect(view.notices.get_by_text("not yet on the server")).to_be_visible()
        expect(view.page.locator("#open-menu")).to_have_attribute("data-unsafe", "")
        # What she left unsent goes up even though the device has changed hands.
        view.page.goto("api/v1/health")
        view.page.unroute_all()
        arrive(view, group, "Leo").expect_discs(4)
        expect_safe(view)

    with week() as (group.client, browser):
        tablet, laptop = (arrive(browser(), group, "Mia") for _ in range(2))
        tablet.expect_discs(8)
        move(tablet)
        laptop.expect_discs(10)
        laptop.new_game()
        move(laptop)
        move(tablet)
        for view in (tablet, laptop):
            expect_safe(view)
        record = GroupDevice(group, mia)
        record.sync()
        cards = record.ask("cards", games=record.ask("games")["unfinished"])
        assert sorted(len(each["game"]["moves"]) for each in cards) == [2, 8]


def test_a_class_device_that_was_put_down_asks_who_is_playing_and_a_replaced_link_says_so(week):
    with week() as (client, browser):
        group = Group(client)
        for name in ("Mia", "Leo"):
            group.add(name)
        view = arrive(browser(), group, "Mia")
        view.page.goto("lessons#corners")
        view.await_turn()
        # In one step, or the open page might notice first.
        view.page.evaluate("localStorage['lilyflip-used'] -= 7 * 24 * 3600 * 1000; location.reload()")
        view.press("Leo")
        view.page.wait_for_url("**/lessons#corners")
        expect(view.page.locator("#open-players")).to_contain_text("Leo")

        old = group.link()
        group.tokens["member"] = group.ask("POST", "/tokens").json()["token"]
        view.go_to("Play")
        view.expect_discs(4)
        move(view)
        expect(view.notices.get_by_text("on this device only")).to_be_visible()
        view.page.goto(old)
        expect(view.page.get_by_text("This link no longer works")).to_be_visible()
        expect_safe(arrive(view, group, "Leo"))
        arrive(browser(), group, "Leo").expect_discs(6)

        group.ask("DELETE").raise_for_status()
        expect(view.page.locator("#open-players")).to_be_hidden()
        assert not any(name in str(view.storage()) for name in ("Mia", "Leo", group.id))


def test_namesakes_in_two_browsers_keep_their_own_games_at_home(week, database):
    with week() as (_, browser):
        expect_safe(come_home(with_two_players(browser()), database))
        cousin = browser()
        cousin.store({"lilyflip-player:first": json.dumps({"version": 1, "name": "Mia"})})
        expect_safe(come_home(cousin, database))
        cousin.go_to("All players")
        expect(cousin.page.locator("tbody th")).to_have_text(["Leo", "Mia", "Mia 2"])
        expect(cousin.page.locator("[data-column=won]")).to_have_text(["0", "1", "0"])


def test_a_pupil_is_told_of_work_which_counts_despite_a_slow_clock_and_a_wrong_name_is_not_here(week):
    with week() as (client, browser):
        group, view = Group(client), browser()
        for name in ("Leo", "Mia"):
            group.add(name)
        view.page.add_init_script("const now = Date.now; Date.now = () => now() - 3 * 3600 * 1000")
        arrive(arrive(view, group, "Leo"), group, "Mia")
        group.ask("POST", "/work", id="a", kind="opponent", subject="easy").raise_for_status()
        tap(view.page.get_by_role("link", name="Your teacher has set"))
        tap(view.page.locator("#work a"))
        view.expect_discs(4)
        while moves := view.await_turn():
            view.play(moves[0])
        expect_safe(view)
        leo, mia = group.ask("GET", "/table").json()["pupils"]
        assert (leo["is_here"], mia["is_here"], mia["standing"]["work"]["a"]["is_done"]) == (False, True, True)


def test_the_page_of_names_does_not_say_that_the_last_pupil_is_here_as_it_closes(week):
    with week() as (client, browser):
        group = Group(client)
        group.add("Leo")
        page = arrive(browser(), group, "Leo").page
        page.goto(group.link())
        expect(page.locator("#names")).to_be_visible()
        page.evaluate("dispatchEvent(new Event('pagehide'))")
        # The first may have been on its way already.
        for _ in range(3):
            assert not page.wait_for_event("request", lambda sent: "/history?" in sent.url).post_data_json["is_here"]
