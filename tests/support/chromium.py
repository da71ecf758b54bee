"""The system's Chromium, for Playwright."""

import os
import shutil
import time

from playwright.sync_api import expect

from support.environment import missing

# The headless shell does the same in half the time.
BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
NO_BROWSER = "no Chromium found: install it (on Debian, `apt install chromium`) or set LILYFLIP_CHROMIUM to its path"

# Generous, so that a busy machine fails no test.
PATIENCE_MS = 20_000
expect.set_options(timeout=PATIENCE_MS)

# Hop's pauses are for people. The page's timers run this much faster in tests.
HURRY = "{ const wait = setTimeout; window.setTimeout = (then, ms, ...rest) => wait(then, ms / 100, ...rest); }"


def launch_options():
    """Users' browsers have the back-forward cache on. Playwright turns it off, and the headless shell must be asked."""
    path = os.environ.get("LILYFLIP_CHROMIUM") or next(filter(None, map(shutil.which, BROWSERS)), None)
    return {
        "executable_path": path or missing(NO_BROWSER),
        "ignore_default_args": ["--disable-back-forward-cache"],
        "args": ["--enable-bfcache"],
    }


def go_back(page):
    """A page that comes out of the back-forward cache does not load again, so there is no load to wait for."""
    page.go_back(wait_until="commit")


def swipe(page, *points):
    """A finger's flick, which is as quick on a busy machine."""
    screen, start = page.context.new_cdp_session(page), time.time()
    first, *rest = points
    steps = [("touchStart", [first]), *(("touchMove", [point]) for point in rest), ("touchEnd", [])]
    for index, (kind, touches) in enumerate(steps):
        screen.send(
            "Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches, "timestamp": start + index / 100}
        )


def shell_module(name):
    """A script's expression for a promise of one of the shell's modules."""
    return f"import(document.querySelector('[rel=icon]').href.replace('art/icon.svg', 'shell/{name}.js'))"
