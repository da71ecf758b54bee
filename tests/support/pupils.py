"""Pupils who are at their devices today."""

import time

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
