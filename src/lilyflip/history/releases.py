"""Turns the records that releases 83774a5 and c9626a6 stored or exported into entries.

This is the only code that knows them. The same records always give the same entries, so doing it twice does no harm.
"""

import json
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from datetime import date, timedelta
from functools import cache
from typing import Any, TypeVar

from lilyflip.history.bundles import LONGEST
from lilyflip.history.coding import BAD_DATA, Reader, reader, to_json
from lilyflip.history.entries import EndgamesPlayed, Entry, LessonStep, OpeningTry, PuzzleTried, Study, name_for
from lilyflip.history.saved_games import MATCH_ME, GameJudged, Ideas, SavedGame, SavedMistake
from lilyflip.openings.dealing import DEALT_MOVES, dealt_opening
from lilyflip.play import Clock
from lilyflip.rules import Color

E = TypeVar("E", bound=Entry)
Record = dict[str, Any]


def upgrade(texts: Mapping[str, str], mark: str) -> tuple[list[Entry], list[str]]:
    """The entries for some records of the player with a mark, by `KIND:ID`, and the names of those that cannot be read.

    The records with one `ID` must come together.
    """
    records: dict[str, dict[str, Record]] = defaultdict(dict)
    entries: list[Entry] = []
    unreadable = []
    for name, text in texts.items():
        kind, _, subject = name.partition(":")
        try:
            record = json.loads(text[:LONGEST])
            if record["version"] != 1:
                raise ValueError("unknown version")
            if kind in _OF_A_GAME:
                records[subject][kind] = record
                record.get("game", record)["mark"] = mark
            else:
                entries += _UPGRADES[kind](subject, record)
        except BAD_DATA:
            unreadable.append(name)
    for subject, kinds in records.items():
        found: list[Entry] = []
        for kind, read in _OF_A_GAME.items():
            try:
                found = read(subject, kinds[kind], found) if kind in kinds else found
            except BAD_DATA:
                unreadable.append(f"{kind}:{subject}")
        entries += found
    return entries, unreadable


def _entry(kind: type[E], **facts: object) -> E:
    """Checked as any stored entry is."""
    entry: E = _reader(kind)(json.loads(to_json({"id": name_for(kind.kind, to_json(facts)), **facts})))
    return entry


def _version(kind: type[E], **facts: object) -> E:
    """Nothing says which of two old copies led to the other, so neither has seen the other."""
    return _entry(kind, **facts, seen={name_for(to_json(facts)): 1})


def _original(subject: str, record: Record) -> str:
    """An import used to make a second game of a copy that went another way, by adding its time to its id."""
    stem, _, time = subject.rpartition("-")
    is_copy = stem and time.isalnum() and len(time) > 7 and int(time, 36) == record["saved"]
    return stem if is_copy else subject


def _saved_game(subject: str, record: Record, **facts: object) -> SavedGame:
    hop, is_xot = record["hop"], record.get("xot", False)
    moves = record["moves"] or (dealt_opening(record["seed"]) if is_xot else [])
    dealt = min(DEALT_MOVES * is_xot, len(moves))
    own = Color(hop).opponent if hop else record.get("own")
    marks = {own: record["mark"], Color(own).opponent: record["partner"]} if own and record.get("partner") else {}
    has_hop_moved = hop and len(moves) > record.get("given", 0) + (hop == "white")
    game = _version(
        SavedGame,
        subject=_original(subject, record),
        changed=record["saved"],
        source="room" if record.get("room") else "file" if record.get("elsewhere") else "here",
        start=record["start"],
        moves="".join(moves).lower(),
        scoring=record["scoring"],
        dealt=dealt,
        given=record.get("given") or dealt,
        half_played=bool(record.get("mixed") or (record.get("given") and not is_xot)),
        hop=hop,
        own=own,
        names={color: name for color, name in record.get("names", {}).items() if name},
        marks={side: mark for side, mark in marks.items() if mark},
        room=record.get("room"),
        level=record["level"],
        levels=record.get("levels", [record["level"]] if has_hop_moved else []),
        rung=record.get("rung"),
        seed=record["seed"],
        dots=record.get("dots", True),
        stopped=record.get("stopped"),
        helps=record.get("helps", 0),
        begun=True,
        **facts,
    )
    if clock := record.get("clock"):
        used = {color: round(clock[color]) for color in Color}
        return replace(game, clock=Clock.having_used(round(clock["each"]), used, game.seated().game))
    return game


def _game(subject: str, record: Record, found: list[Entry]) -> list[Entry]:
    return [_saved_game(subject, record, at=record["saved"], step=1), *found]


def _deleted(subject: str, record: Record, found: list[Entry]) -> list[Entry]:
    """It ranks below a copy that was kept, since it may have been put back."""
    return [*found, _saved_game(subject, record["game"], at=record["deleted"], state="deleted")]


def _result(subject: str, record: Record, found: list[Entry]) -> list[Entry]:
    """It adds something only if its game was taken back after the end, or is gone."""
    outcome = [record[name] for name in ("saved", "level", "margin", "rung", "helps", "stopped")]
    time = record["saved"]
    bare = _version(
        SavedGame, subject=_original(subject, record), at=0, changed=time, state="erased", begun=True, earlier=outcome
    )
    if not found or not isinstance(game := found[0], SavedGame):
        return [bare]
    is_reviewed = record["reviewed"] is True
    if game.is_over and not is_reviewed:
        return found
    name, earlier = name_for(game.id, is_reviewed, bare.id), None if game.is_over else bare.earlier
    # Of two copies that are otherwise alike, the one that was reviewed is the later.
    at = game.at + is_reviewed
    return [
        replace(game, id=name, seen=game.seen | {name: 1}, at=at, reviewed=is_reviewed, earlier=earlier),
        *found[1:],
    ]


def _match(subject: str, record: Record, found: list[Entry]) -> list[Entry]:
    """The first release kept no other results."""
    if found and isinstance(found[0], SavedGame) and found[0].outcome:
        return found
    return _result(subject, record | {"level": MATCH_ME, "helps": 0, "stopped": False, "reviewed": False}, found)


def _mistakes(_subject: str, record: Record, found: list[Entry]) -> list[Entry]:
    """They can be found again, so those of other moves or of the other side are not kept."""
    mistakes = _reader(tuple[SavedMistake, ...])(
        [[each["puzzle"][name] for name in SavedMistake._fields] for each in record["mistakes"]]
    )
    tallies = record.get("ideas")
    ideas = (
        None if tallies is None else _reader(Ideas)({each["idea"]: [each["found"], each["missed"]] for each in tallies})
    )
    game = found[0] if found else None
    if not (isinstance(game, SavedGame) and game.own and game.moves == record["moves"]):
        return found
    is_theirs = all(each.puzzle().position.turn is game.own for each in mistakes)
    return [*found, GameJudged.of(game, game.own, mistakes, ideas)] if is_theirs else found


def _lesson(subject: str, record: Record) -> Iterator[Entry]:
    yield _entry(LessonStep, at=0, lesson=subject, solved=record["solved"], skipped=record.get("skipped", False))


def _endgame(_subject: str, record: Record) -> Iterator[Entry]:
    last = max(record["next"] - 1, 0)
    yield _entry(EndgamesPlayed, at=record["saved"], empties=record["empties"], first=0, last=last, won=record["won"])


def _puzzle(subject: str, record: Record) -> list[Entry]:
    """The latest go is known whole. Of earlier ones, only the days are."""
    time, missed, passed = record["saved"], record.get("missed"), record.get("passed", [])
    day = max([missed, *passed]) if missed else _day_of(time)
    same = {"puzzle": subject, "difficulty": record["difficulty"]}
    earlier = [
        *({"day": each, "solved": True, "daily": True} for each in record["days"]),
        *([{"day": missed, "clean": False}] if missed and record["clean"] else []),
        *({"day": each, "clean": True, "solved": True} for each in passed if each != day),
    ]
    latest = {"day": day, "clean": record["clean"], "solved": record["solved"], "games": record.get("games")}
    return [
        *(_entry(PuzzleTried, at=0, rated=False, **same, **each) for each in earlier),
        _entry(PuzzleTried, at=time, **same, **latest),
    ]


def _opening(subject: str, record: Record) -> list[Entry]:
    place = {
        "place": subject,
        "opening": record["opening"],
        "color": record["color"],
        "moves": "".join(record["moves"]),
    }
    days = [(record["missed"], True), *((day, False) for day in record["passed"])]
    first = max(record["saved"] - len(days) + 1, 0)
    return [_entry(OpeningTry, at=at, day=day, missed=missed, **place) for at, (day, missed) in enumerate(days, first)]


def _study(subject: str, record: Record) -> Iterator[Entry]:
    time = record["saved"]
    yield _version(Study, subject=subject, at=time, saved=time, name=record["name"], fragment=record["fragment"])


def _day_of(time: int) -> date:
    return date(1970, 1, 1) + timedelta(milliseconds=time)


_reader: Callable[[Any], Reader] = cache(reader)
_OF_A_GAME = {"game": _game, "deleted": _deleted, "result": _result, "match": _match, "mistakes": _mistakes}
_UPGRADES: dict[str, Callable[[str, Record], Iterable[Entry]]] = {
    "lesson": _lesson,
    "endgame": _endgame,
    "puzzle": _puzzle,
    "opening": _opening,
    "study": _study,
}
