"""A site that is published again, or whose cache is taken away."""

import pytest
from playwright.sync_api import expect

from support.engines import eventually
from support.static_host import built_site, everything, nothing

pytestmark = pytest.mark.slow

KEPT_NAMES = """async () => {
  const all = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
  return all.flat().map(({ url }) => new URL(url).searchParams.get("name"));
}"""
DELETE_CACHES = "async () => Promise.all((await caches.keys()).map((name) => caches.delete(name)))"
COME_BACK = "() => document.dispatchEvent(new Event('visibilitychange'))"


def test_the_first_visit_after_a_publish_runs_the_new_edition_and_fetches_only_what_changed(device, next_site):
    device.first_visit().play("d3")
    device.await_turn()
    page, host = device.page, device.host
    host.folder, host.served = next_site, []
    page.reload()
    device.expect_edition(next_site)
    device.await_start().expect_discs(6)
    roles = {path.split("-")[0] for path in host.served if path.startswith("downloads/")}
    assert roles == {"downloads/app", "downloads/assets", "downloads/pages"}
    assert eventually(lambda: sum(name.startswith("app-") for name in page.evaluate(KEPT_NAMES)) == 1)
    device.lose_network()
    page.goto("lessons")
    device.expect_edition(next_site)
    expect(device.words).to_contain_text("Tap a dot")


def test_an_edition_that_is_not_whole_is_not_run_and_a_game_is_not_interrupted_for_one(device, next_site):
    page, host = device.first_visit().page, device.host
    host.folder = next_site
    host.refuses = lambda path: path.startswith("downloads/app") and path.endswith("-1.bin")
    page.reload()
    device.play("d3")
    device.await_turn()
    device.expect_edition(built_site())

    host.refuses = nothing
    page.evaluate(COME_BACK)
    folder = next(next_site.glob("static-*")).name
    assert eventually(lambda: f"edition {folder}" in page.evaluate(KEPT_NAMES))
    device.lose_network()
    device.play(device.await_turn()[0])
    device.await_turn()
    device.expect_edition(built_site())
    page.get_by_role("link", name="Puzzles").click()
    device.expect_edition(next_site)
    device.await_turn()


def test_a_publish_during_the_first_download_does_not_strand_it(device, next_site):
    host = device.host

    def publish(path):
        if path.startswith("downloads/app") and path.endswith("-2.bin"):
            host.folder = next_site

    host.cuts = publish
    device.page.goto("./")
    device.expect_edition(next_site)
    device.await_start().play("d3")


def test_a_host_that_hangs_does_not_hold_up_a_site_that_is_kept(device):
    device.first_visit().host.hangs = everything
    device.page.goto("lessons")
    expect(device.words).to_contain_text("Tap a dot")


@pytest.mark.parametrize("is_open", [True, False])
def test_a_cache_that_another_project_deletes_is_filled_again(device, is_open):
    page = device.first_visit().page
    if not is_open:
        page.goto("licences.txt")
    page.evaluate(DELETE_CACHES)
    page.evaluate(COME_BACK) if is_open else page.goto("./")
    assert eventually(lambda: any(name.startswith("weights") and "." not in name for name in page.evaluate(KEPT_NAMES)))
    device.await_kept("kept").lose_network()
    page.goto("puzzles")
    device.await_turn()


def test_with_no_cache_and_no_network_a_visit_waits_for_the_network(device):
    page = device.first_visit().page
    page.goto("licences.txt")
    page.evaluate(DELETE_CACHES)
    device.host.refuses = everything
    page.goto("./")
    expect(page.get_by_text("The connection has dropped")).to_be_visible()
    device.host.refuses = nothing
    device.await_start()


def test_a_half_uploaded_edition_does_not_set_off_reload_after_reload(device, next_site):
    page, host, loads = device.page, device.host, []
    host.refuses = lambda path: path.startswith("downloads/app")
    page.goto("./")
    page.evaluate("() => navigator.serviceWorker.ready.then(() => {})")
    page.on("load", lambda page: loads.append(page))
    host.folder, host.refuses = next_site, lambda path: path.startswith(("downloads/app", "downloads/assets"))
    page.wait_for_timeout(5000)
    assert len(loads) <= 1
    host.refuses = nothing
    device.expect_edition(next_site)
    device.await_start()
