"""The built site in Chromium. A script error, or a request to another host, fails the tests that share a browser."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import sync_playwright

from support.chromium import HURRY, PATIENCE_MS, launch_options
from support.game_page import PHONE
from support.static_host import built_site, hosting
from support.study_page import StudyPage

# Python's first start takes a while on a busy machine.
FIRST_START_MS = 120_000


class Device(StudyPage):
    def first_visit(self):
        self.page.goto("./")
        return self.await_start()

    def await_start(self):
        self.legal.first.wait_for(timeout=FIRST_START_MS)
        self.page.evaluate("() => navigator.serviceWorker.ready.then(() => {})")
        return self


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
                context.on(
                    "request", lambda sent: sent.url.startswith((host.address, "blob:")) or faults.append(sent.url)
                )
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
