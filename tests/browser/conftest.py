"""A real server and the system's Chromium. A script error, or a request to another host, fails any test."""

import pytest
from playwright.sync_api import sync_playwright

from lilyflip.coach.scores import search
from lilyflip.server.app import create_app
from support.chromium import HURRY, PATIENCE_MS, launch_options
from support.game_page import PHONE, GamePage
from support.serving import serving


@pytest.fixture(autouse=True)
def short_search(monkeypatch):
    """The pages are under test here, and not how far the coach sees."""
    monkeypatch.setattr(search, "NODES", search.NODES // 10)


@pytest.fixture(scope="session")
def address():
    with serving(create_app()) as url:
        yield url


# Not for the whole session: Playwright holds the thread's event loop while it is open.
@pytest.fixture(scope="module")
def browser():
    options = launch_options()
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(**options)


@pytest.fixture
def new_page(browser, address):
    """Opens a page with empty storage. Options are those of Playwright's `new_context`."""
    contexts, faults = [], []

    def open_page(*, hurry=True, **options):
        options = {"base_url": address, "viewport": PHONE, "reduced_motion": "reduce", **options}
        context = browser.new_context(**options)
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda error: faults.append(error.error))
        context.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        context.on("request", lambda sent: sent.url.startswith(options["base_url"]) or faults.append(sent.url))
        if hurry:
            context.add_init_script(HURRY)
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture
def game(page):
    return GamePage(page)
