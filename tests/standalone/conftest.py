"""The built site in Chromium. A script error, or a request to another host, fails the tests that share a browser."""

import io
import json
from contextlib import contextmanager
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect, sync_playwright

from support.chromium import HURRY, PATIENCE_MS, launch_options
from support.game_page import PHONE
from support.static_host import built_contents, built_site, everything, hosting, nothing
from support.study_page import StudyPage

# Python's first start takes a while on a busy machine.
FIRST_START_MS = 120_000


class Device(StudyPage):
    def first_visit(self):
        self.page.goto("./")
        return self.await_start()

    def await_start(self):
        self.legal.first.wait_for(timeout=FIRST_START_MS)
        return self.await_kept("kept")

    def await_kept(self, state):
        expect(self.page.locator("html")).to_have_attribute("data-kept", state, timeout=FIRST_START_MS)
        return self

    def lose_network(self):
        self.host.refuses = everything
        self.page.context.set_offline(True)

    def regain_network(self):
        self.host.refuses = nothing
        self.page.context.set_offline(False)

    def choose_language(self, code):
        self.page.locator("#open-menu").click()
        self.page.locator("#language").select_option(code)

    def expect_edition(self, site):
        folder = json.loads((site / "edition.json").read_bytes())["folder"]
        expect(self.page.locator("html")).to_have_attribute("data-edition", folder, timeout=FIRST_START_MS)


@pytest.fixture(scope="module")
def open_device(tmp_path_factory):
    """Opens a browser with an empty profile on disk, and a host of its own."""
    launching = launch_options()

    @contextmanager
    def opened():
        with hosting(built_site()) as host:
            options = {"base_url": host.address, "viewport": PHONE, "reduced_motion": "reduce"}
            profile, faults = tmp_path_factory.mktemp("profile"), []
            with playwright.chromium.launch_persistent_context(profile, **launching, **options) as context:
                context.set_default_timeout(PATIENCE_MS)
                context.add_init_script(HURRY)
                context.on("weberror", lambda error: faults.append(error.error))
                context.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
                # A blob never leaves the browser.
                own = host.address, "blob:"
                context.on("request", lambda sent: f"{sent.url}/".startswith(own) or faults.append(sent.url))
                device = Device(context.pages[0])
                device.host = host
                yield device
        assert not faults

    with sync_playwright() as playwright:
        yield opened


@pytest.fixture
def device(open_device):
    with open_device() as opened:
        yield opened


@pytest.fixture(scope="session")
def next_site(tmp_path_factory):
    """The site as it might be published next, with other Python and other French."""
    from lilyflip.site.building import folder

    contents, site = built_contents(), tmp_path_factory.mktemp("next") / "site"
    for role in ("app", "words-fr"):
        with ZipFile(changed := io.BytesIO(contents[role]), "a") as archive:
            archive.writestr("news.txt", "A later version")
        contents[role] = changed.getvalue()
    folder.write(site, {role: each for role, each in contents.items() if not role.startswith(("assets", "pages"))})
    return site
