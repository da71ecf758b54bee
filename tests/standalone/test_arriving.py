"""The first download, on a host that cuts and hangs, and a browser that cannot run the site."""

import io
import json
import re
from importlib.metadata import packages_distributions
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect
from rjsmin import jsmin

from lilyflip.site import assets
from lilyflip.site.building import node
from lilyflip.site.pages import STANDALONE_PAGES
from support.chromium import go_back
from support.game_page import assert_accessible, assert_fits
from support.static_host import PREFIX, built_contents, built_site, everything, nothing, once

pytestmark = pytest.mark.slow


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
    expect(page.locator("html[data-waiting]")).to_have_count(0)
    go_back(page)
    expect(page.get_by_role("status")).to_contain_text("The download has stopped")

    host.refuses = lambda path: False
    device.await_start().play("d3")
    expect(page.get_by_role("progressbar")).to_be_hidden()
    parts = [f"downloads/{file.name}" for file in (built_site() / "downloads").iterdir()]
    assert sorted(downloaded(host)) == sorted(part for part in parts if not re.search("-(fr|ja)-", part))


def test_a_download_that_was_cut_off_altogether_ends_with_the_site_kept(device):
    host = device.host

    def cuts(path):
        if path.startswith("downloads/") or path == "service-worker.js":
            host.refuses = everything
        return host.refuses(path)

    host.cuts = cuts
    device.page.goto("./")
    expect(device.page.get_by_role("status")).to_contain_text("The download has stopped")
    device.await_kept("stalled")
    host.cuts = host.refuses = nothing
    device.await_start().lose_network()
    device.page.goto("puzzles")
    device.await_turn()


def test_a_site_that_plays_but_is_not_kept_says_so_until_it_is(device):
    device.host.refuses = lambda path: path.startswith("downloads/assets")
    device.page.goto("./")
    device.legal.first.wait_for(timeout=120_000)
    expect(device.notices).to_contain_text("isn't saved for playing with no network yet")
    device.host.refuses = nothing
    device.await_kept("kept")
    expect(device.notices).to_be_empty()
    device.press("More")
    expect(device.page.get_by_role("dialog")).to_contain_text("plays with no network")


@pytest.mark.parametrize("trouble", ["refuses", "hangs", "cuts"])
def test_a_first_visit_gets_past_one_bad_answer_for_each_kind_of_file(device, trouble):
    endings = ("shell.css", "shell/menu.js", "game/render.js", "workers/worker.js", "edition.json", "-3.bin")
    chances = [once(lambda path, ending=ending: path.endswith(ending)) for ending in endings]
    setattr(device.host, trouble, lambda path: any(chance(path) for chance in chances))
    device.page.goto("./", wait_until="commit")
    device.await_start().play("d3")
    assert_fits(device.page)


def test_a_drop_between_the_html_and_the_scripts_says_so_and_mends_itself(device):
    host = device.host
    host.refuses = lambda path: bool(host.served)
    device.page.goto("./")
    expect(device.page.get_by_text("The connection has dropped")).to_be_visible()
    host.refuses = nothing
    device.await_start().play("d3")


def test_a_browser_without_service_workers_plays_and_says_that_it_needs_the_network(device):
    device.page.add_init_script("delete Navigator.prototype.serviceWorker")
    device.page.goto("./")
    device.legal.first.wait_for(timeout=120_000)
    device.follow("lessons")
    expect(device.words).to_contain_text("Tap a dot")
    device.press("More")
    expect(device.page.get_by_role("dialog")).to_contain_text("needs the network to start")


def test_shrinking_a_script_changes_nothing_in_it(tmp_path):
    """The library that does it does not parse, and would drop the spaces in a template inside another."""
    for source in (file for file in assets.ROOT.rglob("*.js") if "building" not in file.parts):
        for kind, text in {"whole": source.read_text(), "shrunk": jsmin(source.read_text())}.items():
            (tmp_path / kind).mkdir(exist_ok=True)
            (tmp_path / kind / "-".join(source.parts[-3:])).write_text(text)
    parsed = []
    for kind in ("whole", "shrunk"):
        options = {"bundle": False, "minify": False, "minifyWhitespace": True, "outdir": tmp_path / f"{kind}-parsed"}
        node.run("bundle.js", entryPoints=list((tmp_path / kind).iterdir()), **options)
        parsed.append({file.name: file.read_text() for file in options["outdir"].iterdir()})
    assert len(parsed[0]) > 100
    assert parsed[0] == parsed[1]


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


def test_a_device_with_no_room_plays_and_says_that_it_cannot_keep_the_site(device):
    origin = device.host.address.removesuffix(PREFIX)
    tools = device.page.context.new_cdp_session(device.page)
    tools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 200_000})
    device.page.goto("./")
    device.await_kept("cannot").legal.first.wait_for(timeout=120_000)
    device.follow("lessons")
    expect(device.words).to_contain_text("Tap a dot")
