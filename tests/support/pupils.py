"""Pupils who are at their devices today."""

import time

from lilyflip.groups.work import MOST_OPEN
from lilyflip.lessons.course import course
from support.games import WIPEOUT
from support.groups import GroupDevice


def device_of(group, player):
    device = GroupDevice(group, player, now=round(1000 * time.time()))
    device.sync()
    return device


def finish_game(device, wins=True):
    """Against Hop at Easy."""
    device.now = max(device.now, round(1000 * time.time()))
    device.play(WIPEOUT, device.begin(f"g{next(device.names)}", level="easy", hop="white" if wins else "black"))
    device.sync()


def fill_class(group, names):
    """So that its table needs the most room: the first pupil is stuck, and no more work can be set."""
    first, *_ = map(group.add, names)
    for number, lesson in enumerate(sorted(course(), key=len)[-MOST_OPEN:]):
        group.ask("POST", "/work", id=str(number), kind="lesson", subject=lesson).raise_for_status()
    device = device_of(group, first)
    for _ in range(2):
        finish_game(device, wins=False)
