"""A random walk through the pages of two devices: afterwards they agree, and each game counts once."""

import random
import re

import pytest
from playwright.sync_api import expect

from lilyflip import Game
from support.game_page import GamePage
from support.games import DRAW

pytestmark = pytest.mark.slow

# Five squares are left, so that a few moves end a game.
ENDING = str(Game(moves=DRAW[:55]).position).replace(" ", "")


class Walk:
    def __init__(self, new_page, seed):
        self.chance, self.exports, self.ended = random.Random(seed), [], set()
        self.devices = [GamePage(new_page()) for _ in range(2)]

    def begin(self, device):
        device.page.goto(f"explore#v=1&start={ENDING}")
        device.await_turn()
        with device.page.expect_navigation():
            device.press("Play on with Hop")
        self.move(device)

    def move(self, device):
        for _ in range(self.chance.choice([1, 3, 3])):
            if legal := device.await_turn():
                device.play(self.chance.choice(legal))
        device.await_turn()
        self.ended |= {each["id"] for each in device.saved_games() if each["finished"] and each["played"]}

    def resume(self, device):
        device.page.goto("games")
        device.page.locator("li.card, #no-games:visible").first.wait_for()
        if links := device.page.get_by_role("link", name="Resume").all():
            with device.page.expect_navigation():
                self.chance.choice(links).press("Enter")
            self.move(device)

    def undo(self, device):
        device.open().await_turn()
        if device.button("Undo").is_enabled() and device.saved_games()[0]["played"]:
            with device.page.expect_response("**/history/table"):
                device.press("Undo")
            device.legal.first.wait_for()
            self.move(device)

    def second_tab(self, device):
        """The first tab hears nothing of it, and then moves on its old board."""
        legal = device.open().await_turn()
        if legal and device.saved_games()[0]["played"]:
            device.page.evaluate("() => Object.defineProperty(document, 'hidden', { value: true }) && null")
            other = GamePage(device.page.context.new_page()).open()
            self.move(other)
            other.page.close()
            with device.page.expect_response("**/history/table"):
                device.square(legal[0]).press("Enter")
            self.move(device.open())

    def delete(self, device):
        device.page.goto("games")
        device.page.locator("li.card, #no-games:visible").first.wait_for()
        if buttons := device.page.locator(".delete:visible, .put-back:visible").all():
            self.chance.choice(buttons).press("Enter")

    def export(self, device):
        device.page.goto("games")
        if device.page.evaluate("() => Object.keys(localStorage).some((key) => key.includes(':games:'))"):
            self.exports.append(device.export())

    def bring_in(self, device, export=None):
        if self.exports:
            device.page.goto("games")
            export = export or self.chance.choice(self.exports)
            device.bring_in(
                export, report=re.compile("Brought in|here already|now deleted here"), whose="These are mine"
            )


@pytest.mark.parametrize("seed", range(2))
def test_two_devices_agree_after_any_order_of_taps(new_page, seed):
    walk = Walk(new_page, seed)
    for device in walk.devices:
        walk.begin(device)
    actions = [walk.begin, walk.resume, walk.undo, walk.second_tab, walk.delete, walk.export, walk.bring_in] * 3
    for action in walk.chance.sample(actions, len(actions)):
        action(walk.chance.choice(walk.devices))
    for one, other in (walk.devices, walk.devices[::-1]):
        walk.export(one)
        walk.bring_in(other, walk.exports[-1])
    one, other = ([each for each in device.saved_games() if each["played"]] for device in walk.devices)
    assert one == other
    assert walk.ended
    for device in walk.devices:
        device.page.goto("players")
        expect(device.page.locator("[data-column=games]")).to_have_text([str(len(walk.ended))])
