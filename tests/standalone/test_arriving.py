"""The first download, a new version, and a browser that cannot run the site."""

import gzip
import io
import json
import re
from importlib.metadata import packages_distributions
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from lilyflip.site.pages import STANDALONE_PAGES
from support.chromium import go_back
from support.game_page import assert_accessible, assert_fits
from support.static_host import built_site

pytestmark = pytest.mark.slow

VERSION = "() => document.querySelector('link[rel=icon]').href"


def built_contents():
    parts = {}
    for file in sorted((built_site() / "downloads").iterdir(), key=lambda file: int(file.stem.split("-")[-1])):
        parts.setdefault(file.name.rsplit("-", 2)[0], []).append(file.read_bytes())
    return {role: gzip.decompress(b"".join(pieces)) for role, pieces in parts.items()}


def downloaded(host):
    return [path for path in host.served if path.startswith("downloads/")]


def test_a_broken_download_says_so_and_picks_up_where_it_was(device):
    page, host = device.page, device.host
    host.refuses = lambda path: path.startswith("downloads/") and not path.endswith(("-0.bin", "-1.bin"))
    page.goto("./")
    expect(page.get_by_role("status")).to_contain_text("The download has stopped")
    expect(page.get_by_role("progressbar")).to_have_attribute("value", re.compile(r"^0\.\d"))
    assert_fits(page)
    assert_accessible(page)
    page.get_by_role("link", name="Read how to play").click()
    expect(page.get_by_role("heading", name="How to play", level=1)).to_be_visible()
    go_back(page)
    expect(page.get_by_role("status")).to_contain_text("The download has stopped")

    host.refuses = lambda path: False
    device.await_start().play("d3")
    expect(page.get_by_role("progressbar")).to_be_hidden()
    assert sorted(downloaded(host)) == sorted(
        f"downloads/{file.name}" for file in (built_site() / "downloads").iterdir() if "words-" not in file.name
    )


def test_a_new_version_comes_whole_in_the_background_and_waits_for_the_next_page(device, tmp_path):
    from lilyflip.site.building import folder

    contents = built_contents()
    with ZipFile(app := io.BytesIO(contents["app"]), "a") as archive:
        archive.writestr("news.txt", "A later version")
    folder.write(tmp_path / "next", contents | {"app": app.getvalue()})
    page, host = device.first_visit().page, device.host
    old = page.evaluate(VERSION)
    update = """async () => {
      const registration = await (await navigator.serviceWorker.ready).update();
      const coming = registration.installing;
      while (!["activated", "redundant"].includes(coming.state)) await new Promise((go) => (coming.onstatechange = go));
      return coming.state;
    }"""

    host.folder, host.served = tmp_path / "next", []
    host.refuses = lambda path: path.startswith("downloads/") and path.endswith("-1.bin")
    assert page.evaluate(update) == "redundant"
    page.goto("how-to-play")
    page.goto("./")
    assert page.evaluate(VERSION) == old
    device.play("d3")

    host.refuses = lambda path: False
    assert page.evaluate(update) == "activated"
    assert {path.split("-")[0] for path in downloaded(host)} == {"downloads/app"}
    host.refuses = lambda path: True
    device.play(device.await_turn()[0])
    device.await_turn()
    assert page.evaluate(VERSION) == old
    assert page.evaluate("async (address) => (await fetch(address)).ok", old)

    page.reload()
    device.await_start().expect_discs(8)
    assert page.evaluate(VERSION) != old
    # One cache is left for the pages, and one for the downloads.
    for _ in range(200):
        if page.evaluate("async () => (await caches.keys()).length") == 2:
            break
        page.wait_for_timeout(100)
    else:
        pytest.fail("the old version was never cleared away")


def test_a_browser_without_webassembly_gets_a_plain_notice(device):
    device.page.add_init_script("delete window.WebAssembly")
    device.page.goto("./")
    expect(device.page.get_by_role("heading", name="This browser is too old")).to_be_visible()
    assert not downloaded(device.host)


def test_the_folder_has_every_page_its_icons_and_the_licence_of_every_package():
    site = built_site()
    assert all((site / address / "index.html").is_file() for address in STANDALONE_PAGES)
    icons = json.loads((site / "manifest.json").read_bytes())["icons"]
    assert {icon["sizes"] for icon in icons if (site / icon["src"]).read_bytes().startswith(b"\x89PNG")} == {
        "192x192",
        "512x512",
    }
    modules = {re.split(r"[/.]", path)[0] for path in ZipFile(io.BytesIO(built_contents()["app"])).namelist()}
    owners = packages_distributions()
    carried = {name.lower().replace("_", "-") for module in modules - {"lilyflip"} for name in owners[module]}
    assert carried <= set((site / "licences.txt").read_text(encoding="utf-8").splitlines())
