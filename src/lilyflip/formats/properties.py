"""The `(;NAME[value]…)` syntax that GGF and SGF share."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from lilyflip.formats.errors import MiswrittenGameError
from lilyflip.formats.notes import Note
from lilyflip.formats.source import TextLine, check_nesting, check_size
from lilyflip.language import Message
from lilyflip.rules import Color, Game

SIGN = re.compile(r"(?:\(\s*+;|^[^\S\n]*+;(?=[BW]\[))\s*+[A-Za-z]++\s*+\[", re.MULTILINE)
SIDES = {"B": Color.BLACK, "W": Color.WHITE}

_OPENING = re.compile(r"\(\s*+(?:;|$)|^\s*+;(?=[BW]\[)")
_NEXT_GAME = re.compile(r"\(;\s*+GM\[")
_TOKEN = re.compile(r"[A-Za-z]+|[^\s;]")
# A run of properties that need no care: each has one value, on one line, with no escapes.
_PLAIN = re.compile(r"(?:[A-Z]++\[[^\]\\]*+\];?+)++")
_PROPERTY = re.compile(r"([A-Z]++)\[([^\]]*+)\]")
_VALUE = re.compile(r"(?:[^\]\\]|\\.?)*+")
_ESCAPE = re.compile(r"\\(?:\n|(.))")
_CUT_SHORT = Message("errors/records.cut-short")


@dataclass
class Tree:
    """The properties of a game's main line, in order, up to its `fault` if it has one."""

    line: int
    properties: list[tuple[str, str]] = field(default_factory=list)
    fault: Message | None = None
    has_variations: bool = False

    def add(self, name: str, value: str) -> None:
        if not self.fault:
            self.properties.append((name, _ESCAPE.sub(r"\1", value)))

    def checked(self, game: Game) -> Game:
        if self.has_variations:
            game.notes.append(Note(Message("errors/notes.variation")))
        if self.fault:
            raise MiswrittenGameError(self.fault, game, len(game.moves) + 1)
        return game


def trees(lines: Iterable[TextLine], whole: bool = False) -> Iterator[Tree]:
    """Each game in the lines. Text between games is skipped, and so is every variation but the first.

    A `whole` tree has them all, with each round bracket as a property.
    """
    tree: Tree | None = None
    depth = size = 0
    name, value = "", None
    on_main_line = bracketed = used = True
    for number, text in lines:
        at = 0
        if tree and value is not None and _NEXT_GAME.search(text[:16]):
            tree.fault = tree.fault or _CUT_SHORT
            yield tree
            tree = None
        while at <= len(text):
            if tree is None:
                if not (opening := _OPENING.search(text, at)):
                    break
                tree, depth, size, at, name, value = Tree(number), 1, 0, opening.end(), "", None
                on_main_line, bracketed, used = True, "(" in opening[0], True
            elif value is not None:
                end = _VALUE.match(text, at).end()  # type: ignore[union-attr]
                value += text[at:end] if end < len(text) else text[at:] + "\n"
                size += end + 1 - at
                check_size(size, tree.line)
                at = end + 1
                if end < len(text):
                    if on_main_line:
                        tree.add(name, value)
                    tree.has_variations |= not on_main_line and name in SIDES
                    value = None
            elif used and on_main_line and not tree.fault and (run := _PLAIN.match(text, at)):
                tree.properties += _PROPERTY.findall(run[0])
                name, size, at = tree.properties[-1][0], size + len(run[0]), run.end()
                check_size(size, tree.line)
            elif not (token := _TOKEN.search(text, at)):
                break
            elif token[0] == "(" and _NEXT_GAME.match(text, token.start()):
                tree.fault = tree.fault or _CUT_SHORT
                yield tree
                tree = None
            else:
                at, word = token.end(), token[0]
                if word == "[" and name:
                    value, used = "", True
                    continue
                if on_main_line and not tree.fault and (not used or not (word.isalpha() or word in "()")):
                    stray = (word if used else name)[:20]
                    tree.fault = Message("errors/records.not-a-property", text=repr(stray), line=number)
                name, used = (word.upper(), False) if word.isalpha() else ("", True)
                depth += (word == "(") - (word == ")")
                check_nesting(depth, number)
                if whole and depth and word in ("(", ")"):
                    tree.add(word, "")
                on_main_line = on_main_line and (whole or word != ")")
                if depth == 0:
                    if tree.properties:
                        yield tree
                    tree = None
    if tree and tree.properties:
        if bracketed or value is not None or not used:
            tree.fault = tree.fault or _CUT_SHORT
        yield tree
