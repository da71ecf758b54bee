"""Reads the variations of PGN and SGF. The formats' own readers give each game's start, name and main line."""

import io
import re
from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import islice
from typing import NamedTuple

from lilyflip.errors import NotationError, ReversiError, message_of
from lilyflip.formats import ggf, pgn, properties, sgf
from lilyflip.formats.decoding import Decoder
from lilyflip.formats.errors import GameError
from lilyflip.formats.moves import MOVE_NAMED, PASSES, VARIATION, Move, play_out
from lilyflip.formats.notes import message_in
from lilyflip.formats.paste.words import every_move
from lilyflip.formats.reading import NoGameError, placed_games
from lilyflip.formats.source import check_nesting, chunks_of, lines_of, plain, tidied
from lilyflip.language import Message
from lilyflip.rules import Game
from lilyflip.rules.symmetry import MIRROR_ROWS
from lilyflip.study.variations.tree import MOST_LINES, Variations, variations_of

# Lines may repeat each other, so more are read than a study holds.
_MOST_READ = 10 * MOST_LINES
# More than a game with every pass and move number.
_LONGEST = 300
# Movetext is often passed around without its tags.
_BARE_VARIATION = re.compile(r"\(\s*+(?:\{[^{}]*+\}\s*+)?(?:\d++[.\s…]*+)?[a-h][1-8]", re.IGNORECASE)
_LIKE_A_SQUARE = re.compile(r"[a-z]\d+")
_SKIPPED, _TURNED = Message("errors/notes.variation"), Message("errors/notes.turned")

_Found = Game | ReversiError


class ReadStudy(NamedTuple):
    variations: Variations
    name: str | None
    notes: list[Message]
    """What was changed or left out."""


def read_study(content: bytes) -> ReadStudy:
    """All the games of a text, with their variations, as one tree. A line with an error is kept as far as that."""
    found = list(islice(_lines_in(content), _MOST_READ + 1))
    games = [game for each in found if (game := _legal_part(each))]
    errors = [each for each in found if isinstance(each, ReversiError)]
    if errors and not any(game.moves for game in games):
        raise errors[0]
    if not games:
        raise NoGameError(Message("errors/files.no-game"))
    first = next((game for game in games if game.moves), games[0])
    start, lines = first.start, [game.moves for game in games if game.start == first.start]
    # Only a line that parts from the others takes up room.
    fitting = bisect_right(
        range(len(lines)), MOST_LINES, key=lambda at: len(variations_of(start, lines[: at + 1]).lines)
    )
    notes = []
    if fitting < len(lines) or len(found) > _MOST_READ:
        notes.append(Message("errors/notes.study-full", most=MOST_LINES))
    if any(game.start != start for game in games):
        notes.append(Message("errors/notes.other-start"))
    notes += [*map(_note_on, errors), *(message_in(note) for game in games for note in game.notes)]
    name = first.tags.get("Title") or first.tags.get("Event")
    return ReadStudy(variations_of(start, lines[:fitting]), name, notes)


def _legal_part(found: _Found) -> Game | None:
    return found if isinstance(found, Game) else found.game if isinstance(found, GameError) else None


def _note_on(error: ReversiError) -> Message:
    if (game := _legal_part(error)) and game.moves:
        return Message("errors/notes.line-cut", moves=" ".join(map(str, game.moves)), cause=message_of(error))
    return Message("errors/notes.line-left-out", cause=message_of(error))


def _lines_in(content: bytes) -> Iterator[_Found]:
    text = "".join(tidied(Decoder(None).text(chunks_of(io.BytesIO(content)))))
    if "\0" in text:
        raise NotationError(Message("errors/files.not-text"))
    # The earliest sign decides, since a name or a comment may look like the other format.
    signs = {found.start(): sign for sign in (pgn.SIGN, properties.SIGN) if (found := sign.search(text))}
    if signs and signs[min(signs)] is properties.SIGN:
        for tree in properties.trees(lines_of([text]), whole=True):
            yield from _sgf_lines(tree)
    elif signs or _BARE_VARIATION.search(plain(text)):
        for tags, body, line in pgn.records(lines_of([text])):
            yield from _played(partial(pgn.read, tags, body, line), _pgn_variations(plain("\n".join(body)), line))
    else:
        yield from (each for _, each in placed_games(text.encode(), encoding="utf-8"))


def _played(read_main: Callable[[], Game], variations: Iterable[Sequence[Move]]) -> Iterator[_Found]:
    found = _tried(read_main)
    if not (main := _legal_part(found)):
        yield found
        return
    main.notes = [note for note in main.notes if message_in(note) != _SKIPPED]
    yield found
    # A record with its rows the other way up is turned, and its variations must turn with it.
    turn = MIRROR_ROWS if _TURNED in map(message_in, main.notes) else 0
    for moves in variations:
        found = _tried(partial(play_out, moves, main.start.transformed(turn)))
        if isinstance(found, GameError) and found.game:
            found.game = found.game.transformed(turn)
        yield found.transformed(turn) if isinstance(found, Game) else found


def _tried(read: Callable[[], Game]) -> _Found:
    try:
        return read()
    except ReversiError as error:
        return error


def _pgn_variations(text: str, number: int) -> Iterator[list[Move]]:
    """Each from the start. One in round brackets takes the place of the move before it."""
    opened: list[tuple[list[Move], list[Move]]] = [([], [])]
    variations = []
    end = 0
    for aside in pgn.ASIDE.finditer(text + ")"):
        before, own = opened[-1]
        moves, end = every_move(text[end : aside.start()]), aside.end()
        if VARIATION in moves:
            # Another kind of bracket does not say where its moves belong. Playing this gives the note that says so.
            yield [moves.pop()]
        own += moves[: _LONGEST - len(own)]
        if aside[0] == "(":
            opened.append((_without_last_move(_joined(before, own))[:_LONGEST], []))
            check_nesting(len(opened) - 1, number)
            variations.append(opened[-1])
            if len(variations) > _MOST_READ:
                break
        elif aside[0] == ")" and len(opened) > 1:
            opened.pop()
    # Brackets may also hold a remark.
    yield from (_joined(*each) for each in variations if any(_LIKE_A_SQUARE.fullmatch(move.word) for move in each[1]))


def _without_last_move(moves: list[Move]) -> list[Move]:
    written = (at for at, move in enumerate(moves) if move.word in MOVE_NAMED or _LIKE_A_SQUARE.fullmatch(move.word))
    return moves[: max(written, default=0)]


def _joined(before: list[Move], own: list[Move]) -> list[Move]:
    """A variation may repeat the pass that it follows."""
    is_repeated = bool(before and own) and {before[-1].word, own[0].word} <= PASSES
    return before + own[is_repeated:]


def _sgf_lines(tree: properties.Tree) -> Iterator[_Found]:
    end = next((at for at, (name, _) in enumerate(tree.properties) if name == ")"), None)
    main = properties.Tree(tree.line, [each for each in tree.properties[:end] if each[0] != "("], tree.fault)
    read = ggf.read if ggf.is_ggf(main) else sgf.read
    return _played(partial(read, main), islice(_sgf_tips(tree), 1, None))


def _sgf_tips(tree: properties.Tree) -> Iterator[list[Move]]:
    """The moves to the end of each branch, the main one first."""
    moves: list[Move] = []
    forks: list[int] = []
    is_tip, has_forked = True, False
    for name, value in [*tree.properties, (")", "")]:
        if name == "(":
            forks.append(len(moves))
        elif name == ")":
            if is_tip:
                yield moves[:_LONGEST]
            del moves[forks.pop() if forks else 0 :]
            has_forked = True
        elif name in properties.SIDES:
            moves.append(sgf.move_of(name, value))
        elif name in sgf.SETUP and (moves or has_forked):
            moves.append(Move("?", fault=Message("errors/records.late-setup", property=name)))
        is_tip = name != ")"
