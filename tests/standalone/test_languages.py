"""A language is fetched when it is chosen, and nobody is sent to one that cannot be shown."""

import json
import re

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow

NOT_NOW = "Can't fetch that language right now"


def expect_language(device, code):
    expect(device.page.locator("html")).to_have_attribute("lang", code)
    device.await_start()


def test_another_language_is_fetched_only_when_it_is_chosen_and_then_plays_offline(device):
    page, host = device.first_visit().page, device.host
    assert not [path for path in host.served if re.search(r"\b(fr|ja)\b", path)]
    device.choose_language("ja")
    expect_language(device, "ja")
    assert not [path for path in host.served if re.search(r"\bfr\b", path)]
    device.lose_network()
    page.goto("lessons#trapping")
    expect(page.locator(".words")).to_contain_text(re.compile("[ぁ-ん]"))
    expect(page).to_have_url(f"{host.address}ja/lessons#trapping")


def test_a_language_that_is_chosen_offline_is_refused_and_can_be_chosen_later(device):
    device.first_visit().lose_network()
    device.choose_language("fr")
    expect(device.notices).to_contain_text(NOT_NOW)
    device.page.goto("fr/lessons#trapping")
    expect(device.page).to_have_url(f"{device.host.address}lessons#trapping")
    device.await_turn()
    expect(device.notices).to_be_empty()
    device.regain_network()
    device.choose_language("fr")
    expect_language(device, "fr")


def test_a_player_whose_language_is_not_kept_plays_in_english_until_it_can_be_had(device):
    page = device.first_visit().page
    device.lose_network()
    page.goto("players")
    player = {"mark": "zoe", "aliases": [], "name": "Zoé", "animal": "fish"}
    export = {"player": player, "settings": {"language": {"language": "fr", "version": 1}}, "seats": {}, "shelves": {}}
    device.bring_in(json.dumps({"format": "lilyflip-players", "version": 2, "exports": [export]}), report="player")
    device.choose_player("Zoé")
    expect(device.notices).to_contain_text(NOT_NOW)
    page.get_by_role("link", name="Play", exact=True).click()
    device.play("d3")
    device.await_turn()
    device.regain_network()
    page.reload()
    expect_language(device, "fr")
    device.expect_discs(6)


def test_a_language_can_be_chosen_just_after_a_publish(device, next_site):
    device.first_visit().play("d3")
    device.await_turn()
    device.host.folder = next_site
    device.choose_language("fr")
    expect_language(device, "fr")
    device.expect_edition(next_site)
    device.lose_network()
    device.page.reload()
    device.expect_discs(6)
