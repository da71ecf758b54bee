"""In any order of deeds, tabs, late writes and imports, devices agree, nothing is lost and each game counts once."""

import random

import pytest

from support.device import Device, Tab
from support.games import WIPEOUT

# Few squares are left, so that games end, and can end in several ways.
ENDING = "--XXXXX--OOOXX-O-OOOXXOX-OXOXOXXOXXXOXXX--XOXOXX-XXXOOO--OOOOO-- X"
PUZZLES = ["027d57ab", "051e8b69"]


def picture(device):
    """All that a player can see of their history."""
    lists = device.ask("games")
    cards = device.ask("cards", games=[name for names in lists.values() for name in names])
    return (
        lists,
        cards,
        [device.ask(name) for name in ("progress", "puzzles", "lessons", "endgames", "studies", "match")],
    )


class Walk:
    def __init__(self, seed):
        self.chance = random.Random(seed)
        self.devices = [Device(), Device()]
        self.devices[1].now += self.chance.choice([0, -(10**7), 10**7])
        self.tabs = {device: [device.tab, Tab(device)] for device in self.devices}
        self.exports, self.late, self.games = [], [], []
        self.ended, self.begun, self.erased, self.tasks = set(), set(), set(), 0

    def step(self):
        device = self.chance.choice(self.devices)
        device.tab = self.chance.choice(self.tabs[device])
        actions = [self.move] * 8 + [self.begin, self.undo, self.tidy, self.keep, self.practise, self.export]
        self.chance.choice([*actions, self.bring_in, self.hold_back, self.deliver])(device)

    def card(self, device):
        cards = device.ask("cards", games=self.games)
        for each in cards:
            if each["game"]["played"]:
                self.begun.add(each["game"]["id"])
            if each["game"]["finished"]:
                self.ended.add(each["game"]["id"])
        return self.chance.choice(cards) if cards else None

    def begin(self, device):
        if len(self.games) < 4:
            moves = self.chance.choice([WIPEOUT[:6], []])
            start = {"moves": "".join(moves)} if moves else {"start": ENDING}
            self.games.append(device.begin(f"g{len(self.games)}", hop=None, own="black", **start))

    def move(self, device):
        if not (card := self.card(device)) or not card["view"]["legal"]:
            return
        game, legal = card["game"], list(card["view"]["legal"])
        for _ in range(self.chance.choice([1, 1, 3, 20])):
            on = game["moves"]
            square = WIPEOUT[len(on)] if on and on == WIPEOUT[: len(on)] else self.chance.choice(legal)
            device.note("move", game=game["id"], on="".join(on), square=square)
            if self.chance.random() < 0.1:
                return
            [card] = device.ask("cards", games=[game["id"]])
            game, legal = card["game"], list(card["view"]["legal"])
            if not legal:
                return

    def undo(self, device):
        if card := self.card(device):
            device.note("undo", game=card["game"]["id"], on="".join(card["game"]["moves"]))

    def tidy(self, device):
        if card := self.card(device):
            kind = self.chance.choice(["delete", "delete", "restore", "review", "erase"])
            device.note(kind, game=card["game"]["id"])
            if kind == "erase":
                self.erased.add(card["game"]["id"])

    def keep(self, device):
        device.note(
            "keep",
            moves="f5d6c3",
            own=self.chance.choice(["black", "white"]),
            stopped={"loser": "white", "ending": "time"},
        )
        self.ended.add("kept")

    def practise(self, device):
        self.tasks += 1
        device.note("lesson", lesson="squares", task=self.tasks)
        device.note(
            "puzzle", puzzle=self.chance.choice(PUZZLES), difficulty=1, result=self.chance.choice(["slip", "solved"])
        )
        device.note("endgame", empties=4, number=self.chance.randrange(3), won=self.chance.random() < 0.5)
        kind = self.chance.choice(["save-study", "delete-study", "restore-study"])
        device.note(kind, study="s", name="S", fragment=f"v=1&n={self.tasks}")

    def export(self, device):
        self.exports.append(device.export())

    def bring_in(self, device):
        if self.exports:
            self.card(device)
            before = picture(device) if self.chance.random() < 0.3 else None
            device.bring_in(self.chance.choice(self.exports))
            if before:
                picture(device)
                device.undo_import()
                assert picture(device) == before

    def hold_back(self, device):
        """An answer that a tab will store only after others have gone on."""
        self.move(device)
        self.late.append((device, device.exchange("progress")))

    def deliver(self, _device):
        if self.late:
            device, answer = self.late.pop(0)
            device.store(answer)


@pytest.mark.parametrize("seed", range(30))
def test_two_devices_that_have_exchanged_everything_agree(seed):
    walk = Walk(seed)
    for _ in range(70):
        walk.step()
    one, two = walk.devices
    one.now = two.now = max(one.now, two.now)
    for device in walk.devices:
        walk.card(device)
    one.bring_in(two.export())
    two.bring_in(one.export())
    seen = picture(one)
    assert picture(two) == seen

    assert one.results()[0] == len(walk.ended)
    assert one.ask("lessons")["solved"].get("squares", 0) == walk.tasks
    listed = [name for names in seen[0].values() for name in names]
    assert len(listed) == len(set(listed))
    played = {each["game"]["id"] for each in one.ask("cards", games=walk.games)}
    assert walk.begun - walk.erased <= played

    for export in walk.exports:
        one.bring_in(export)
    assert picture(one) == seen
    fresh = Device(one.now)
    fresh.bring_in(one.export())
    assert picture(fresh) == seen


def test_the_walks_do_end_games():
    walks = [Walk(seed) for seed in range(6)]
    for walk in walks:
        for _ in range(70):
            walk.step()
    assert sum(len(walk.ended) for walk in walks) > 10
