"""XML: finds the elements that are games, and reads their attributes and children as named fields."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial
from itertools import chain
from xml.parsers import expat

from lilyflip.errors import NotationError, quoted
from lilyflip.formats import fields
from lilyflip.formats.boards import find_board, side_in
from lilyflip.formats.headers import SIDE_WORDS, ending_in
from lilyflip.formats.headings import ASIDE, NOT_PLAYED, TURN, Field, is_known, names_a_player
from lilyflip.formats.moves import PASSES, SQUARE_NAMED
from lilyflip.formats.notes import Note
from lilyflip.formats.paste.words import every_move, names_a_move
from lilyflip.formats.source import UnreadGame, Watched, check_nesting, check_size
from lilyflip.language import Message
from lilyflip.rules import Ending, Game

_PROLOG = re.compile(r"(?:\s++|<\?.*?\?>|<!--.*?-->|<!DOCTYPE(?:[^>\[]|\[[^\]]*+\])*+>)*+", re.DOTALL | re.IGNORECASE)
_OPENING = re.compile(r"^(?:<\?xml|<games?[\s>])", re.MULTILINE)
_ROOT = re.compile(r"<([^\W\d][\w:.-]*+)[\s/>]")
# Text in these is a page or a picture, not a record.
_MARKUP = re.compile(
    "svg|html|head|body|meta|title|div|span|p|pre|code|br|h[1-6]|a|b|i|u|em|strong|font|center|[uo]l|li|table|t[rd]|tbody"
    "|blockquote|article|section|main|applet|param|textarea|img|[a-h][1-8].*",
    re.IGNORECASE,
)
_GAME = re.compile("game|partie|spiel")
_MOVE = re.compile("move|ply|turn|square|coup|^m$")
_PAIR = re.compile("tag|property|header|meta|field|param|attribute|item")
# The parser cannot be stopped within the text that it is given.
_PIECE = 4096
_AS_IN_SGF = {"pb": "black", "pw": "white"}
_SIDE_KEYS = ("color", "colour", "side", "couleur")


@dataclass
class _Element:
    tag: str
    attributes: dict[str, str]
    line: int
    text: str = ""
    children: list["_Element"] = field(default_factory=list)
    # Whether it holds a game, in itself or further in; and whether it holds several, which have been given out.
    has_game: bool = False
    is_collection: bool = False

    @property
    def values(self) -> list[Field]:
        return [Field(self.tag, self.text.strip()), *(Field(*pair) for pair in self.attributes.items())]


def is_xml(head: str) -> bool:
    end = _end_of_prolog(head)
    root = _ROOT.match(head, end)
    is_markup = root and (root[1].lower() in ("svg", "html") if "<?xml" in head[:end] else _MARKUP.fullmatch(root[1]))
    return bool(root) and not is_markup and ("</" in head or "/>" in head)


def entries(chunks: Iterator[str], watched: Watched) -> Iterator[UnreadGame]:
    """Only one game is held at a time. The prolog is left out, so no entity is ever declared or fetched."""
    head = next(chunks)
    end = _end_of_prolog(head)
    finder = _Finder()
    # The outer element lets games stand side by side with no root.
    texts = chain(["<_>" + "\n" * head.count("\n", 0, end), head[end:]], chunks)
    pieces = (text[at : at + _PIECE] for text in texts for at in range(0, len(text), _PIECE))
    for piece in watched(chain(pieces, [None])):
        fault = finder.feed(piece)
        yield from finder.found
        finder.found.clear()
        if fault:
            raise NotationError(fault)


def _end_of_prolog(text: str) -> int:
    """Words may introduce the XML, as in a message, if they hold no moves of their own."""
    opening = _OPENING.search(text)
    start = opening.start() if opening and not names_a_move(lead := text[: opening.start()]) and "<" not in lead else 0
    return _PROLOG.match(text, start).end()  # type: ignore[union-attr]


class _Finder:
    """A game is the largest element that holds just one. An element with two like children that do is a collection."""

    def __init__(self) -> None:
        self.found: list[UnreadGame] = []
        self._open = [_Element("", {}, 1)]
        self._size = 0
        self._parser = expat.ParserCreate()
        self._parser.buffer_text = True
        self._parser.StartElementHandler = self._start
        self._parser.EndElementHandler = self._end
        self._parser.CharacterDataHandler = self._text

    def feed(self, text: str | None) -> Message | None:
        """Take more of the text, or None at its end. Return what is wrong with it, if anything."""
        self._size += len(text or "")
        check_size(self._size, self._open[-1].line)
        try:
            self._parser.Parse((text or "</_>").encode(errors="replace"), text is None)
        except expat.ExpatError as error:
            # A whole game before the fault is not lost, but a part of one is no game.
            whole = [at for at, each in enumerate(self._open) if any(map(_is_named_game, each.children))]
            del self._open[max(whole, default=0) + 1 :]
            self._give_out()
            return Message("errors/files.invalid-xml", line=error.lineno, text=repr(expat.ErrorString(error.code)))
        return None

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        line = self._parser.CurrentLineNumber
        check_nesting(len(self._open), line)
        named = {_local(name): text.strip() for name, text in attributes.items() if not name.startswith("xmlns")}
        self._open.append(_Element(_local(tag), named, line))

    def _text(self, text: str) -> None:
        if not self._open[-1].is_collection:
            self._open[-1].text += text

    def _end(self, _: str) -> None:
        if len(self._open) == 2:
            self._give_out()
        element = self._open.pop()
        parent = self._open[-1]
        if element.is_collection:
            return
        # The first three are the finder's two and the root, which may well be called "notes".
        is_aside = any(ASIDE.search(each.tag) for each in (*self._open, element)[3:])
        is_move = _is_move(element, parent.tag)
        element.has_game = not is_aside and not is_move and (element.has_game or _holds_game(element))
        is_second = element.has_game and parent.has_game and not _GAME.fullmatch(parent.tag)
        is_second = is_second and any(each.has_game and each.tag == element.tag for each in parent.children)
        parent.has_game |= element.has_game or (is_move and not is_aside)
        parent.children.append(element)
        if is_second or (element.has_game and parent.is_collection):
            self._give_out()

    def _give_out(self) -> None:
        """Every open element is a collection, and those of its finished children that hold a game are games."""
        about: list[Field] = []
        for element in self._open:
            games = [child for child in element.children if child.has_game]
            rest = [child for child in element.children if not child.has_game]
            # The names around a game are looked at once, and only their presence is kept.
            named = [each for each in _fields(element, rest) if names_a_player(each)][:1]
            element.attributes, element.children, element.text = dict(named), [], ""
            element.is_collection = True
            about += named
            self.found += [UnreadGame(game.line, partial(_read, game, bool(about))) for game in games]
        self._size = 0


def _local(name: str) -> str:
    local = name.rpartition(":")[2].lower()
    return _AS_IN_SGF.get(local, local)


def _move_in(element: _Element, parent: str) -> str | None:
    """The square or the pass, if the element is one move of a list."""
    for name, text in element.values:
        is_listed = _MOVE.search(f"{parent} {name}") or _MOVE.search(element.tag)
        if is_listed and name != "id" and (text.lower() in SQUARE_NAMED or text.lower() in PASSES):
            return None if NOT_PLAYED.search(name) or NOT_PLAYED.search(element.tag) else text
    return None


def _is_move(element: _Element, parent: str) -> bool:
    """Whether it is one move or one numbered pair of them, which come in numbers and are no games."""
    if _GAME.fullmatch(element.tag) or element.tag == "moves":
        return False
    if _move_in(element, parent) and not any(find_board(text) for _, text in element.values):
        return True
    listed = [child for child in element.children if _move_in(child, element.tag)]
    return bool(_MOVE.search(element.tag)) and 0 < len(listed) <= 2 and not element.tag.endswith(("s", "list"))


def _is_named_game(element: _Element) -> bool:
    return bool(_GAME.fullmatch(element.tag) and (element.children or element.attributes))


def _holds_game(element: _Element) -> bool:
    return _is_named_game(element) or any(
        find_board(each.text) or fields.is_played(each, False) for each in element.values
    )


def _read(element: _Element, has_names_outside: bool) -> Game:
    found = list(_fields(element, element.children))
    has_board = any(find_board(each.text) for each in found)
    played = [each for each in found if fields.is_played(each, has_board)]
    played += [Field("moves", listed)] if (listed := " ".join(_listed_moves(element))) else []
    column = fields.moves_field(played)
    if column is None and not has_board:
        raise NotationError(Message("errors/records.empty-element", text=quoted(element.tag)))
    chosen = None if column is None else played[column]
    game = fields.read([each for each in found if each != chosen], every_move(chosen.text) if chosen else [])
    if _has_aside_moves(element, False):
        game.notes.append(Note(Message("errors/notes.variation")))
    if has_names_outside and not (game.black or game.white):
        game.notes.append(Note(Message("errors/notes.names-outside")))
    return game


def _listed_moves(element: _Element) -> Iterator[str]:
    for child in element.children:
        if not ASIDE.search(child.tag):
            yield from [move] if (move := _move_in(child, element.tag)) else []
            yield from _listed_moves(child)


def _has_aside_moves(element: _Element, is_aside: bool) -> bool:
    own = any((is_aside or ASIDE.search(name)) and names_a_move(text) for name, text in element.values)
    return own or any(_has_aside_moves(each, is_aside or bool(ASIDE.search(each.tag))) for each in element.children)


def _fields(element: _Element, children: Iterable[_Element]) -> Iterator[Field]:
    """The values of a game's element and of all inside it, each under the heading that says most."""
    yield from (each for each in element.values if each.text and not ASIDE.search(each.heading))
    players = 0
    for child in children:
        if ASIDE.search(child.tag) or (_move_in(child, element.tag) and not child.children):
            continue
        parts = child.attributes | {each.tag: each.text.strip() for each in child.children}
        name = parts.get("name") or child.text.strip() or parts.get("value", "")
        if _PAIR.fullmatch(child.tag) and (key := child.attributes.get("name") or child.attributes.get("key")):
            yield Field(key, parts.get("value") or child.text.strip())
        elif _is_player(child, parts):
            players += 1
            side = _side(parts) or (f"player{players}" if child.tag == "player" else child.tag)
            yield from _player(side, name, parts)
        elif child.children:
            yield from _fields(child, child.children)
        else:
            yield from _leaf(child)


def _is_player(element: _Element, parts: dict[str, str]) -> bool:
    if element.tag != "players" and names_a_player(Field(element.tag, "?")):
        return True
    is_other = _MOVE.search(element.tag) or re.search("board|pos|start|result|score|win|clock|time", element.tag)
    return not is_other and any(key in parts for key in _SIDE_KEYS) and bool(_side(parts))


def _side(parts: dict[str, str]) -> str | None:
    told = [parts[key] for key in _SIDE_KEYS if key in parts] or [t for t in parts.values() if t.lower() in SIDE_WORDS]
    return next((SIDE_WORDS.get(text.lower()) or side_in(text) for text in told), None)


def _player(side: str, name: str, parts: dict[str, str]) -> Iterator[Field]:
    name = name or " ".join(text for key, text in parts.items() if "name" in key or key in ("player", "first", "last"))
    yield Field(side, name)
    yield from (
        Field(f"{side}_{key}", text) for key, text in parts.items() if key not in (*_SIDE_KEYS, "name", "value")
    )


def _leaf(element: _Element) -> Iterator[Field]:
    yield from [Field(element.tag, element.text.strip())] if element.text.strip() else []
    for name, text in element.attributes.items():
        if name in ("name", "value") and not element.text.strip():
            yield Field(element.tag, text)
        elif element.tag == "result" and ending_in(text) is not Ending.NORMAL:
            yield Field("Termination", text)
        elif is_known(name) or TURN.fullmatch(name) or name in ("winner", "result", "score", "date"):
            yield Field(name, text)
        else:
            yield Field(f"{element.tag}_{name}", text)
