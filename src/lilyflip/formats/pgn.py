"""PGN, as PlayOK, FlyOrDie, Edax and tournament files write it."""

import re
import textwrap
from collections.abc import Iterable, Iterator
from functools import partial

from lilyflip.errors import quoted
from lilyflip.formats.boards import fen_of, parse_board, play_annotated
from lilyflip.formats.errors import MiswrittenGameError
from lilyflip.formats.headers import record_of, result_headers, result_in
from lilyflip.formats.moves import play_out, turns
from lilyflip.formats.notes import Note
from lilyflip.formats.paste.prose import moves_amid_prose
from lilyflip.formats.paste.words import every_move, names_a_move
from lilyflip.formats.source import TextLine, UnreadGame, check_nesting, check_size, plain
from lilyflip.language import Message
from lilyflip.rules import Color, Game, Position
from lilyflip.rules.result import result_message

SIGN = re.compile(r'^[^\S\n]*+\[ *+\w++\s++["“”]', re.MULTILINE)
RESERVED = frozenset({"FEN", "SetUp"})
ASIDE = re.compile(r"\{[^}]*+\}?|;.*|\$\d+|[()]")

_TAG = re.compile(r'\s*+\[ *+(\w++)\s++(?:"((?:[^"\\]|\\.)*+)"|["“”](.*)["“”])\s*+\]')
_NUMBERED_MOVE = re.compile(r"\d++\. ?[a-hA-H][1-8]\b")
_FIRST_COMMENTS = re.compile(r"(?:\s*+(?:\{[^}]*+\}|;.*+))++")
_RESULT = re.compile(r"(?<!\S)(1/2-1/2|\d{1,2}-\d{1,2}|\*)(?!\S)")
_IN_VARIATION, _IN_COMMENT = Message("errors/notes.variation"), Message("errors/notes.moves-in-comment")
_KNOWN = {name.lower(): name for name in ("Black", "White", "Result", "Termination", "Variant", "FEN", "SetUp")}


def entries(lines: Iterable[TextLine]) -> Iterator[UnreadGame]:
    return (UnreadGame(line, partial(read, tags, body, line)) for tags, body, line in records(lines))


def records(lines: Iterable[TextLine]) -> Iterator[tuple[dict[str, str], list[str], int]]:
    """Each game's tags, the lines of its moves, and the number of the line on which it begins."""
    tags: dict[str, str] = {}
    body: list[str] = []
    first = size = 0
    in_comment = False
    for number, text in lines:
        if in_comment and text.startswith("[Event "):
            in_comment = False  # A comment that is never closed must not swallow the games after it.
        at = 0
        while "[" in text and not in_comment and (tag := _TAG.match(text, at)):
            name = _KNOWN.get(tag[1].lower(), tag[1])
            if name in tags or (body and any(map(_has_moves, body))):
                yield tags, body, first
                tags, size = {}, 0
            if not tags:
                first = number
            tags[name] = tag[3] if tag[2] is None else _unescaped(tag[2])
            size += len(tag[0])
            check_size(size, first)
            body, at = [], tag.end()
        text = text[at:]
        if text.strip() and not text.startswith("%"):
            body.append(text)
            first = first or number
            size += len(text)
            check_size(size, first)
            if "{" in text or "}" in text:
                in_comment = text.rfind("{") > text.rfind("}")
    yield tags, body, first


def write(game: Game, tags: dict[str, str]) -> str:
    slots = ["..."] * (game.start.turn is Color.WHITE) + ["--" if m is None else str(m) for _, m in turns(game)]
    # Underscores keep a pair on one line while the text is wrapped.
    pairs = [f"{index // 2 + 1}._{'_'.join(slots[index : index + 2])}" for index in range(0, len(slots), 2)]
    result = (tags | result_headers(game.result))["Result"]
    movetext = textwrap.fill(" ".join([*pairs, result]), 79, break_on_hyphens=False).replace("_", " ")
    return f"{head(game, tags)}\n{movetext}\n"


def head(game: Game, tags: dict[str, str]) -> str:
    """The lines of tags."""
    tags = {"Event": "?"} | tags | {"Black": game.black or "?", "White": game.white or "?"}
    tags |= result_headers(game.result)
    if game.start != Position.start():
        tags |= {"SetUp": "1", "FEN": fen_of(game.start)}
    escaped = {name: re.sub(r'(["\\])', r"\\\1", value) for name, value in tags.items()}
    return "".join(f'[{name} "{value}"]\n' for name, value in escaped.items())


def _has_moves(line: str) -> bool:
    return bool(_NUMBERED_MOVE.match(line) or moves_amid_prose(line).moves)


def _unescaped(value: str) -> str:
    return re.sub(r'\\(["\\])', r"\1", value) if "\\" in value else value


def read(tags: dict[str, str], body: list[str], line: int) -> Game:
    start = parse_board(tags["FEN"]) if "FEN" in tags else None
    movetext = "\n".join(body)
    text, asides, unclosed = _main_line(plain(movetext), line)
    if closing := _RESULT.search(text):
        before, after = text[: closing.start()], text[closing.end() :]
        if not any(moves_amid_prose(remark).moves for remark in after.splitlines()):
            text = before
        tags = {"Result": closing[1]} | tags
    moves = every_move(text)
    record = record_of({name: tags[name] for name in tags if name not in RESERVED})
    if start:
        game = play_out(moves, start, record)
    else:
        game = play_annotated([*tags.values(), *_opening_comments(movetext)], moves, record)
    game.notes += [Note(note) for note, texts in asides.items() if any(map(names_a_move, texts))]
    stated = result_in(closing[1]) if closing else None
    if stated and game.result and stated.winner is not game.result.winner:
        game.notes.append(Note(Message("errors/notes.other-result", result=result_message(stated))))
    if unclosed:
        cause = Message("errors/records.never-closed", text=quoted(unclosed))
        raise MiswrittenGameError(cause, game, len(game.moves) + 1)
    if game.tags.get("Event") == "?":
        del game.tags["Event"]
    return game


def _opening_comments(movetext: str) -> list[str]:
    found = _FIRST_COMMENTS.match(movetext)
    return found[0].splitlines() if found else []


def _main_line(text: str, line: int) -> tuple[str, dict[Message, list[str]], str | None]:
    """The text without comments and variations; those, under the note that each would need; and any open bracket."""
    kept: list[str] = []
    variations: list[str] = []
    comments: list[str] = []
    asides = {_IN_VARIATION: variations, _IN_COMMENT: comments}
    depth = end = 0
    for aside in ASIDE.finditer(text):
        (variations if depth else kept).append(text[end : aside.start()])
        end = aside.end()
        if aside[0].startswith("{") and not aside[0].endswith("}"):
            return " ".join(kept), asides, "{"
        comments.append(aside[0])
        depth = max(0, depth + (aside[0] == "(") - (aside[0] == ")"))
        check_nesting(depth, line)
    return (" ".join(kept), asides, "(") if depth else (" ".join([*kept, text[end:]]), asides, None)
