"""An index that is built and asked as a page does it, with a dictionary for its storage."""

import base64
import io
import json
import zipfile
import zlib
from pathlib import Path

import pytest

from lilyflip import ReversiError, read_games, write_game
from lilyflip.service import index
from lilyflip.service.work import Work
from lilyflip.study.index import volume
from support.game_base import FILES, PGN
from support.games import DRAW, WIPEOUT
from support.wthor import wthor


class Device:
    def __init__(self):
        self.stored, self.lent = {}, []

    def parts(self, keys):
        return tuple(index.IndexPart(key, self.stored.get(key, "")) for key in keys)

    def ask(self, operation, kind, parts=(), **fields):
        parts += self.parts(key for key in self.stored if key.startswith("about/"))
        self.lent = []
        while (view := operation(kind(parts=parts, **fields), Work())).needs:
            self.lent += view.needs
            parts += self.parts(view.needs)
        return view

    def add(self, name, content, pieces=1000):
        """Gives how many games were added and were known, and the faults."""
        file, place = index.NamedFile(name, base64.b64encode(content).decode()), index.FilePlace()
        added, known, faults = 0, 0, []
        while place and (pieces := pieces - 1) >= 0:
            names = self.parts([".jou/names", ".trn/names"])
            read = index.read_file(index.IndexReadRequest(file, place, names), Work())
            built = self.ask(index.build_volume, index.IndexBuildRequest, batches=[each.text for each in read.batches])
            self.stored |= {each.key: each.text for each in read.names + built.parts}
            added, known, faults, place = added + built.added, known + built.known, faults + read.faults, read.next
        return added, known, faults

    def look(self, **fields):
        return self.ask(index.look_up, index.IndexLookRequest, **fields)


@pytest.fixture
def device():
    return Device()


def zipped(files):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


def test_an_archive_is_added_and_a_position_needs_one_part_of_it(device):
    fault = "WTH_2024.wtb: game 3: move 2: g7 traps nothing"
    assert device.add("all.zip", zipped(FILES | {"empty.txt": b""})) == (3, 0, [fault])
    view = device.look(moves=("e6",))
    assert [(each.move, each.games, each.wins, each.draws) for each in view.moves] == [("f6", 2, 0, 1), ("f4", 1, 1, 0)]
    assert (view.kept, view.count, len(device.lent)) == (3, 3, 1)
    [game] = device.look(moves=("e6",), player="al", color="white", skip=0).games
    assert (game.moves, game.at, game.event, game.year) == (["e6", "f4", "c3"], 1, "<b>Club</b>", "1999")


def test_names_are_kept_for_a_later_year_and_a_players_games_for_the_next_position(device):
    assert device.add("wthor.jou", FILES["WTHOR.JOU"]) == (0, 0, [])
    device.add("later.wtb", wthor((DRAW, 32)))
    first = device.look(player="zoe")
    assert (first.count, len(device.lent)) == (1, 2)
    assert (device.look(moves=DRAW[:1], player="zoe", parts=tuple(first.chosen)).count, len(device.lent)) == (1, 1)
    assert device.look(player="cy", parts=tuple(first.chosen)).count == 0


def test_a_game_in_two_files_counts_once_but_twice_in_one_file_twice(device):
    device.add("WTHOR.JOU", FILES["WTHOR.JOU"])
    twins = wthor((DRAW, 32), (DRAW, 32))
    assert device.add("a.wtb", twins)[:2] == (2, 0)
    assert device.add("again.wtb", twins)[:2] == (0, 2)
    assert device.add("longer.wtb", wthor((DRAW, 32), (DRAW, 32), (WIPEOUT, 64)))[:2] == (1, 2)
    game = next(read_games(twins)).transformed(3)
    for black, counts in ((None, (0, 1)), ("al", (0, 1)), ("Cy", (1, 0))):
        game.black, game.white = black, black and "Featherstonehaug, Zoe"
        assert device.add("turned.pgn", write_game(game, "pgn").encode())[:2] == counts
    assert device.look().kept == 4


def test_adding_a_file_again_after_an_interruption_gives_the_rest(device, monkeypatch):
    monkeypatch.setattr(index, "_PIECE_GAMES", 20)
    files = zipped({"a.pgn": PGN * 100, "b.txt": b"f5f6e6f4\n" * 50})
    some, _, _ = device.add("a.zip", files, pieces=1)
    assert 0 < some < 100
    assert device.add("a.zip", files) == (150 - some, some, [])


@pytest.mark.parametrize(
    ("content", "added", "fault"),
    [(b"", 0, "no game"), (b"PK\3\4 and no more", 0, "zip"), (wthor((DRAW, 32), (DRAW, 32))[:-1], 1, "and a part")],
    ids=["empty", "zip", "cut"],
)
def test_a_bad_file_is_named_and_its_good_games_are_kept(device, content, added, fault):
    count, _, [said] = device.add("mine", content)
    assert (count, said.startswith("mine: "), fault in said) == (added, True, True)


def test_a_full_index_takes_no_more(device, monkeypatch):
    monkeypatch.setattr(index, "MOST_KEPT_GAMES", 1)
    device.add("a.pgn", PGN)
    assert device.add("a.pgn", PGN)[:2] == (0, 1)
    with pytest.raises(ReversiError, match="no room"):
        device.add("b.txt", b"d3c3")


def test_an_index_of_another_version_is_refused(device, monkeypatch):
    device.add("a.pgn", PGN)
    monkeypatch.setattr(volume, "VERSION", 2)
    with pytest.raises(ReversiError, match="another version"):
        device.look()


@pytest.mark.parametrize("content", [None, b"1234567", b'[["al"],{}]', b'{"version":1,"years":7,"al":70}'])
def test_damaged_parts_are_refused(device, content):
    device.add("a.pgn", PGN)
    good = dict(device.stored)
    device.look(player="al", skip=0)
    for key in [*device.lent, next(key for key in good if key.startswith("about/"))]:
        device.stored = good | {key: base64.b64encode(zlib.compress(content)).decode() if content else "AAAA"}
        with pytest.raises(ReversiError, match="damaged"):
            device.look(player="al", skip=0)


def test_what_version_1_stored_still_opens(device):
    device.stored = json.loads(Path(__file__).with_name("index_version_1.json").read_text(encoding="utf-8"))
    view = device.look(moves=("f5", "d6"), player="cy", skip=0)
    assert ([each.move for each in view.moves], view.games[0].white) == (["c3"], "Al")
    assert device.add("club.txt", PGN + b"\n")[:2] == (0, 1)
