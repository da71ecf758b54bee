"""A browser's side of a history, without the browser: it stores what the service gives it, as js/history/ does."""

import itertools
import json
from datetime import date, timedelta

from pydantic import TypeAdapter

from lilyflip.history.entries import DAY
from lilyflip.service.operations import OPERATIONS, encode
from lilyflip.service.work import Work

MONDAY = (date(2027, 1, 4) - date(1970, 1, 1)).days * DAY
_READERS = {}


def call(name, /, **request):
    operation = OPERATIONS[name]
    reader = _READERS.get(name) or _READERS.setdefault(name, TypeAdapter(operation.request_type))
    return json.loads(encode(operation.run(reader.validate_python(request), Work())))


class Device:
    """One player's storage. Each `Tab` on it is one opening of a page."""

    names = itertools.count()

    def __init__(self, now=MONDAY):
        self.now, self.bundles, self.deeds, self.undoable = now, {}, {}, None
        self.partners, self.sent = {}, 0
        self.tab = Tab(self)

    @property
    def today(self):
        return str(date(1970, 1, 1) + timedelta(milliseconds=self.now))

    def wait(self, days):
        self.now += days * DAY

    def note(self, kind, **facts):
        self.tab.note(kind, **facts)

    def exchange(self, name, deeds=None, **request):
        """The answer, of which nothing is stored yet."""
        deeds = [{"name": name, "text": text} for name, text in (self.deeds if deeds is None else deeds).items()]
        moment, shelves = {"now": self.now, "today": self.today, "writer": f"w{next(self.names)}"}, []
        while True:
            bundles = [
                {"shelf": at, "name": name, "text": text} for (at, name), text in self.bundles.items() if at in shelves
            ]
            self.sent = sum(len(each["text"]) for each in bundles)
            history = {"shelves": shelves, "bundles": bundles, "deeds": deeds, "undoable": self.undoable}
            answer = call(f"history/{name}", **request, **moment, **history)
            if not answer["needs"]:
                return answer
            shelves = shelves + answer["needs"]

    def store(self, answer, prefix=""):
        for change in answer["changes"]:
            owner = self.partners[change["partner"]] if change["partner"] else self
            key = change["shelf"], prefix + change["name"]
            if change["text"]:
                owner.bundles[key] = change["text"]
            else:
                owner.bundles.pop(key, None)
        for name in answer["done"]:
            self.deeds.pop(name, None)
        return answer["view"]

    def ask(self, name, **request):
        return self.store(self.exchange(name, **request))

    def export(self):
        self.ask("record")
        return [{"shelf": shelf, "name": name, "text": text} for (shelf, name), text in self.bundles.items()]

    def bring_in(self, bundles):
        self.undoable = f"i{next(self.names)}"
        merged = self.store(self.exchange("merge", deeds={}, theirs=bundles), f"{self.undoable}.")
        return merged | {"games": len(merged["games"])}

    def undo_import(self):
        self.ask("record")
        self.ask("undo-import")
        self.bundles = {key: text for key, text in self.bundles.items() if not key[1].startswith(f"{self.undoable}.")}

    def bring_in_records(self, records, mark=""):
        texts = [
            {"name": name, "text": each if isinstance(each, str) else json.dumps(each)}
            for name, each in records.items()
        ]
        upgraded = call("history/upgrade", records=texts, mark=mark)
        return {**self.bring_in(upgraded["bundles"]), "aside": upgraded["aside"]}

    def table(self, game):
        return self.ask("table", game=game)

    def begin(self, game="g", **setup):
        self.note("begin", game=game, **setup)
        return game

    def play(self, moves, game="g", **details):
        """Notes the moves after those that stand, and has them recorded."""
        on = "".join(self.table(game)["game"]["moves"])
        for square in moves:
            self.note("move", game=game, on=on, square=square, **details)
            on += square
        return self.table(game)

    def do(self, kind, game="g", **details):
        self.note(kind, game=game, on="".join(self.table(game)["game"]["moves"]), **details)
        return self.table(game)

    def results(self):
        """How many games have ended, and how many were won."""
        summary = self.ask("progress")
        return summary["games"], summary["won"]


class Tab:
    def __init__(self, device):
        self.device, self.writer, self.count = device, f"t{next(device.names)}", 0

    def note(self, kind, **facts):
        self.count += 1
        self.device.now += 1
        moment = {"writer": self.writer, "count": self.count, "at": self.device.now, "day": self.device.today}
        self.device.deeds[f"{self.writer}.{self.count}"] = json.dumps({"kind": kind, "version": 1, **facts, **moment})
