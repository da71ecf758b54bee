"""WebKitGTK and Firefox, driven with the same few methods. A script error fails any test."""

import shutil
import socket
import subprocess
import time
from contextlib import contextmanager

import httpx
import pytest
from fastapi import FastAPI, Request
from marionette_driver.marionette import Marionette

from lilyflip.server.app import create_app
from lilyflip.site import assets
from support.serving import serving
from support.static_host import built_site, hosting

# Generous, so that a busy machine fails no test.
PATIENCE_S = 60

# WebKit's driver cannot listen for errors, so the page reports its own. The request blocks, so none is lost on leaving.
REPORT_ERRORS = """
let isLeaving = false;
addEventListener("beforeunload", () => (isLeaving = true));
for (const kind of ["error", "unhandledrejection", "securitypolicyviolation"]) {
  addEventListener(kind, (event) => {
    // Firefox counts it as an error when leaving for another language cuts a script's download short.
    if (isLeaving && event.target instanceof HTMLScriptElement) return;
    const request = new XMLHttpRequest();
    request.open("POST", "/fault", false);
    const cause = event.message ?? event.reason ?? event.blockedURI ?? event.target.outerHTML;
    request.send(`${location}: ${kind}: ${cause}`);
  }, true);
}
"""


def wait_until(holds, what):
    deadline = time.monotonic() + PATIENCE_S
    while not holds():
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.05)


def program(name, package):
    return shutil.which(name) or pytest.fail(f"{name} is not on the path: on Debian, `apt install {package}`")


class WebKit:
    """A WebDriver session, with the names that Firefox's client has for the same commands."""

    def __init__(self, client):
        self.client, self.session = client, "/session"
        self.session += "/" + self.send("", capabilities={})["sessionId"]

    def send(self, command, **body):
        response = self.client.post(self.session + command, json=body)
        assert response.is_success, response.text
        return response.json()["value"]

    def navigate(self, url):
        self.send("/url", url=url)

    def set_window_rect(self, width, height):
        self.send("/window/rect", width=width, height=height)

    def execute_script(self, script):
        return self.send("/execute/sync", script=script, args=[])

    def click(self, selector):
        [element] = self.send("/element", using="css selector", value=selector).values()
        self.send(f"/element/{element}/click")


class Firefox(Marionette):
    def execute_script(self, script):
        return super().execute_script(script, sandbox=None)

    def click(self, selector):
        self.find_element("css selector", selector).click()


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def webkit(_folder):
    port = free_port()
    with subprocess.Popen([program("WebKitWebDriver", "webkit2gtk-driver"), f"--port={port}"]) as driver:
        try:
            wait_until(lambda: is_listening(port), "WebKitWebDriver to start")
            with httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=PATIENCE_S, trust_env=False) as client:
                browser = WebKit(client)
                yield browser
                client.delete(browser.session)
        finally:
            driver.terminate()


@contextmanager
def firefox(folder):
    path, paths = program("firefox-esr", "firefox-esr"), {"workspace": str(folder), "gecko_log": str(folder / "log")}
    browser = Firefox(app="fxdesktop", bin=path, port=free_port(), headless=True, **paths)
    try:
        browser.start_session()
        yield browser
    finally:
        browser.cleanup()


@pytest.fixture(scope="session", params=[webkit, firefox])
def browser(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("browser")) as running:
        yield running


class Visit:
    def __init__(self, browser, address, faults):
        self.browser, self.address, self.faults = browser, address, faults

    def open(self, page):
        self.browser.navigate(self.address + page)
        # WebKit's driver returns before the page's scripts have run.
        self.wait_until("document.readyState === 'complete'")

    def run(self, expression):
        return self.browser.execute_script(f"return {expression}")

    def wait_until(self, expression):
        wait_until(lambda: self.faults or self.run(f"Boolean({expression})"), expression)
        assert not self.faults

    def see(self, selector, text=""):
        """Wait until something that the selector matches is drawn, and holds the text."""
        shows = f"each => each.getClientRects().length && each.textContent.includes({text!r})"
        self.wait_until(f"[...document.querySelectorAll({selector!r})].some({shows})")

    def click(self, selector):
        self.see(selector)
        self.browser.click(selector)


@pytest.fixture
def visit(browser, monkeypatch):
    """Each test has a port of its own, and so empty storage."""
    faults, site = [], FastAPI()

    # The shell imports this one first, so the report is in place before any other module runs.
    watched = {**assets.files(), "parts/dom.js": REPORT_ERRORS.encode() + assets.files()["parts/dom.js"]}
    monkeypatch.setattr(assets, "files", lambda: watched)

    @site.post("/fault")
    async def fault(request: Request):
        faults.append((await request.body()).decode())

    site.mount("/", create_app())
    with serving(site) as address:
        yield Visit(browser, address, faults)
        browser.navigate("about:blank")
    assert not faults


@pytest.fixture
def static_host():
    with hosting(built_site()) as host:
        yield host


@pytest.fixture
def static_visit(browser, static_host):
    yield Visit(browser, static_host.address, [])
    browser.navigate("about:blank")
