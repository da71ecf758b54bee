"""The tables of docs/reference/ideas.md: the lesson on each kind, and the rule that a learner takes from a reason."""

import re
from pathlib import Path

from support.naive.merits import fewer_replies, kept, row_from_corner
from support.naive.rules import CORNERS, flips, neighbours
from support.naive.shapes import DIAGONALS, MIDDLE, RIM, holds, walls

_MANUAL = (Path(__file__).parents[3] / "docs" / "reference" / "ideas.md").read_text(encoding="utf-8")


def _lessons(heading):
    found, lesson = {}, None
    table = _MANUAL.split(f"\n## {heading}\n")[1].split("| Lesson |")[1].split("\n\n")[0]
    for named, kind in re.findall(r"^\| (?:`([\w-]+)` )?\| `([\w-]+)` \|", table, re.MULTILINE):
        found[kind] = lesson = named or lesson
    return found


REASON_LESSONS, FAULT_LESSONS = _lessons("Reasons"), _lessons("Faults")


def _opens_a_way(m):
    return any(m.after[each] == "-" and flips(m.after, m.side, each) for each in CORNERS - m.legal)


def _spare_moves_kept(m):
    spare = (each.square for each in m.others if each.square not in m.old_replies | m.replies and each.is_quiet)
    return sum(map(m.is_sure_of, spare))


def _wanted(m):
    theirs = m.old_moves.get(m.square)
    return max(4 - len(theirs.outer_flips), 0) if theirs and not theirs.is_reckless and not m.is_corner else 0


def _takes_hold(m):
    rows = (row for row in DIAGONALS if row[0] not in m.replies and row[1] not in m.flips)
    return any(holds(m.after, m.side, row) and not holds(m.before, m.side, row) for row in rows)


def _flips_into_diagonal(m):
    return any(holds(m.before, m.foe, row) and m.flips & set(row) and row[1] not in m.flips for row in DIAGONALS)


# The candidates are the moves that measure as much as the hinted one.
RULES = {
    "corner": lambda m: m.is_corner,
    "guards-corner": lambda m: not m.replies & CORNERS,
    "wins-corner": lambda m: not m.legal & CORNERS and m.is_sure_of(*CORNERS),
    "way-to-corner": _opens_a_way,
    "keeps-clear": lambda m: not m.beside,
    "fewest-replies": fewer_replies,
    "few-replies": fewer_replies,
    "squeeze": lambda m: -len(m.safe_replies),
    "small-flip": lambda m: -len(m.flips),
    "most-choices": lambda m: m.assured,
    "safe-beside": lambda m: bool(row_from_corner(m)),
    "stable": lambda m: len(m.wins),
    "parity": lambda m: len(m.region) in (1, 3, 5, 7) and m.region != m.empty,
    "lone-hole": lambda m: len(m.region) == 1 and m.square in m.old_replies,
    "centre": lambda m: m.square in MIDDLE,
    "one-flip": lambda m: m.square in MIDDLE and len(m.flips) == 1,
    "inside": lambda m: -len(m.outer_flips),
    "mostly-inside": lambda m: -len(m.outer_flips),
    "fills-gap": lambda m: m.square not in RIM and len(neighbours(m.square) & m.empty) <= 3 and m.is_quiet,
    "forces-pass": lambda m: m.forces_pass,
    "edge": lambda m: m.captures,
    "guards-edge": lambda m: not any(reply.captures for reply in m.every_reply),
    "wall": lambda m: not any(len(wall) >= 4 and wall & m.flips for wall in walls(m.before, m.foe)),
    "tempo": lambda m: -len(m.new_replies),
    "opens-only-risks": lambda m: not m.new_replies & m.safe_replies,
    "wipeout": lambda m: m.wipes_out,
    "counting": kept,
    "shared": _wanted,
    "free-move": _spare_moves_kept,
    "wedge": lambda m: m.is_wedge,
    "order": lambda m: m.square in m.old_replies,
    "swindle": lambda m: len(m.region) == 2 and not m.replies & m.region,
    "diagonal.held": _takes_hold,
    "diagonal.cut": _flips_into_diagonal,
}


def candidates(m, kind, case, squares):
    """The moves that fit a reason. With no idea, that is all of them."""
    if kind not in REASON_LESSONS:
        return m.legal
    if kind == "access":
        return {each.square for each in m.every if squares[0] not in each.replies}
    measure = RULES.get(kind) or RULES[f"{kind}.{case}"]
    return {each.square for each in m.every if measure(each) >= measure(m)}


def follows(m, lesson):
    """Whether one of a lesson's rules picks the move out from some other."""
    rules = [rule for key, rule in RULES.items() if REASON_LESSONS[key.split(".")[0]] == lesson]
    bars = lesson == "access" and any(each.replies & m.old_replies - m.replies for each in m.others)
    return bars or any(m.beats_some(rule) or (rule(m) is True and m.has_most(rule)) for rule in rules)
