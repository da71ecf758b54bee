"""Every error, note and recorded result that a page can show is in the catalogue, and is plain text to a program."""

import ast
import base64
import copy
import gzip
import io
import json
import pickle
import random
import re
import subprocess
import sys
import zipfile
from itertools import product
from pathlib import Path

import pytest
from fluent.syntax.ast import Message as Entry

import lilyflip
from lilyflip import Ending, Game, GameError, IllegalMoveError, Position, Result, ReversiError, parse_game, read_games
from lilyflip.errors import message_of
from lilyflip.language import Message, Voice, catalogue
from lilyflip.service.importing import ImportRequest, find_games
from lilyflip.service.work import Work
from support.pseudo_language import pseudo, pseudo_language
from support.words import ENGLISH
from support.wthor import wthor

SOURCE = Path(lilyflip.__file__).parent
FORMAT_TESTS = Path(__file__).parents[1] / "formats"
KEYS = {
    f"errors/{path.stem}.{each.id.name}"
    for path in Path(str(ENGLISH), "errors").iterdir()
    for each in catalogue.topic("en", f"errors/{path.stem}").body
    if isinstance(each, Entry)
}


def nodes_in(folder, kind):
    trees = (ast.parse(path.read_text(encoding="utf-8")) for path in sorted(folder.rglob("*.py")))
    return [node for tree in trees for node in ast.walk(tree) if isinstance(node, kind)]


def is_key(node):
    return isinstance(node, ast.Constant) and isinstance(node.value, str) and node.value.startswith("errors/")


def test_every_key_exists_and_every_entry_is_used():
    assert {node.value for node in nodes_in(SOURCE, ast.Constant) if is_key(node)} == KEYS


def test_every_message_is_given_the_arguments_of_its_entry():
    calls = [call for call in nodes_in(SOURCE, ast.Call) if call.args and is_key(call.args[0])]
    assert len(calls) > len(KEYS) / 2
    for call in calls:
        assert Voice().text(Message(call.args[0].value, **{keyword.arg: 1 for keyword in call.keywords}))


def archive_of(name, data):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        archive.writestr(zipfile.ZipInfo(name), data)
    return stream.getvalue()


def egaroucid(own, other):
    return json.dumps({"4": {"policy": "-1", "board_player": str(own), "board_opponent": str(other)}})


# What the readers' own tests do not spell out in one string, with its English.
WORDINGS = [
    ("\n" * 1233 + "(;GM[2];B[f5]?)", "game 1, move 2: '?' on line 1234 is not a property"),
    ("f5d6;\n" * 1000 + "f5f5", "game 1001, move 2: f5 is already taken"),
    ("f4f4", "game 1, move 2: f4 is already taken (the first move belongs to the mirrored start)"),
    ("(;GM[2];W[f5])", "game 1, move 1: f5 is given to White, but it is Black's turn"),
    (
        "(;GM[2]SZ[" + "x" * 3000 + "])",
        f"game 1: this is a size '{'x' * 12}...{'x' * 13}' game, and only 8x8 can be read",
    ),
    ('[Event "x"]\nf5 {', "game 1, move 2: '{' is never closed"),
    ('{"a": "\\q"}', "game 1: this is not valid JSON: Invalid \\escape at line 1, column 8"),
    ('{"a": 1 2}', "game 1: this is not valid JSON: Expecting ',' delimiter at line 1, column 9"),
    ('{"position": {"moves": [37]}}', "game 1, move 1: 'number 37' is not a square: squares run from a1 to h8"),
    (egaroucid("", ""), "game 1: the first board of this Egaroucid game is missing, or is not a number"),
    ("(;GM[2]" + "(;" * 200, "line 1: brackets may be nested at most 128 deep"),
    ("f5" * 500_001, "line 1: one line or one game may hold at most 1,000,000 characters"),
    ("id,moves\n1,f5d6\n2," + "x" * 140_000, "line 3: field larger than field limit (131072)"),
    (egaroucid(1, 1), "game 1: h8 holds both a black and a white disc"),
    (egaroucid(2**65 - 1, 0), f"game 1: black must be a whole number from 0 to {2**64 - 1}, not {2**65 - 1}"),
    (wthor((["f5", "i9"], 32)), "game 1, move 2: 'byte 99' is not a square: squares run from a1 to h8"),
    (wthor((["f5"], 32), count=1500) + b"\0", "the header promises 1,500 games, but the file holds 1 and a part"),
    (
        archive_of("a.pdf", "%PDF-"),
        "game 1: a.pdf: this is a PDF file: copy the games out of it, and save them as plain text",
    ),
    (gzip.compress(b"f5d6", mtime=0)[:-6], "the archive is damaged or cut short"),
]

NOTED = [
    f"{Position.start().play('f5')}"[:64] + " d6 c3",
    f"# {Position.start()}\n# {Position.empty().play('d4')}\n{Position.start()}",
    f"# {Position.empty().play('d4')}\nf5d6c3",
    "Black: Ann\nBlack: Bob\n# d3c3c4c5\nf5d6c3",
]


def as_bytes(text):
    return text if isinstance(text, bytes) else text.encode(errors="replace")


@pytest.mark.parametrize(("content", "english"), WORDINGS, ids=range(len(WORDINGS)))
def test_the_english_of_an_error(content, english):
    with pytest.raises(ReversiError) as caught:
        list(read_games(as_bytes(content)))
    assert str(caught.value) == english


def inputs():
    """The readers' sample files, every string in their tests, and some damaged copies of them all."""
    strings = [node.value for node in nodes_in(FORMAT_TESTS, ast.Constant) if isinstance(node.value, str | bytes)]
    texts = [*strings, *(content for content, _ in WORDINGS), *NOTED]
    samples = [path.read_bytes() for path in sorted((FORMAT_TESTS / "inputs").iterdir())]
    samples = [each for each in dict.fromkeys([*samples, *map(as_bytes, texts)]) if 3 < len(each) < 5000]
    pieces = [b"", b"f5", b"a1", b" pass ", b"9", b"*", *(bytes([sign]) for sign in b'"\n,;:()[]{}\\')]
    chance = random.Random(12)
    yield from samples
    for sample in chance.choices([each for each in samples if len(each) > 20], k=1000):
        at = chance.randrange(len(sample))
        yield sample[:at] + chance.choice(pieces) + sample[at + chance.choice([0, 1, 2, 10]) :]


def imported(content):
    """All that the import page says of some content."""
    try:
        found = find_games(ImportRequest(base64.b64encode(content).decode()), Work())
    except ReversiError as error:
        return [Voice().text(message_of(error))]
    return [text for game in found.games for text in (game.error, game.result, *game.notes) if text]


# A square, a user's text in quotes, the name of a file in an archive, and a property of SGF.
NOT_OURS = re.compile(
    rf"""\b[a-h][1-8]\b|'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"|^\S+\.\w+: |\bA[BWE] (?={pseudo("edits")})"""
)


def test_the_import_page_has_no_english_of_its_own(monkeypatch):
    used, fill = set(), catalogue.fill
    monkeypatch.setattr(catalogue, "fill", lambda language, key, given: used.add(key) or fill(language, key, given))
    with pseudo_language():
        texts = {text for content in inputs() for text in imported(content)}
    assert [text for text in texts if re.search("[A-Za-z]", NOT_OURS.sub("", text))] == []
    # An English sentence with no entry would be passed through this one.
    assert "errors/places.untranslated" not in used
    assert len(used) >= 60, "the inputs no longer reach most of the errors"


def test_the_service_words_a_note_again(monkeypatch):
    game = parse_game("f4")
    monkeypatch.setattr("lilyflip.service.importing.placed_games", lambda *_: [(1, game)])
    with pseudo_language():
        assert imported(b"") == [pseudo(game.notes[0])]


def test_a_result_in_words():
    results = [Result(None), Result("white"), Result.from_score(40, 24), Result.from_score(32, 32)]
    results += [Result.from_margin(-2.5), Result.from_margin(1000, Ending.TIME)]
    english = ["drawn", "White won", "Black won 40-24", "drawn 32-32", "White won by 2.5", "Black won by 1000 (time)"]
    assert list(map(str, results)) == english
    for ending in set(Ending) - {Ending.NORMAL}:
        assert str(Result("black", ending=ending)) == f"Black won ({ending})"
    with pseudo_language():
        for parts in product(["black", "white", None], [None, (1, 2)], [None, 3], Ending):
            assert not re.search("[A-Za-z]", str(Result(*parts)))


def test_an_error_is_text_to_a_program():
    with pytest.raises(IllegalMoveError) as caught:
        Game(moves=["f5", "f5"])
    error, text = caught.value, "move 2: f5 is already taken"
    assert (str(error), error.args, repr(error)) == (text, (text,), f"IllegalMoveError({text!r})")
    assert b"Message" not in pickle.dumps(error)
    assert pickle.loads(pickle.dumps(error)).args == (text,)
    error.args = ("reworded",)
    assert str(error) == "reworded"
    assert (str(ReversiError()), repr(ReversiError(1, 2))) == ("", "ReversiError(1, 2)")


def test_a_bad_game_is_pickled_with_its_place_and_its_legal_part():
    with pytest.raises(GameError) as caught:
        list(read_games(b"(;B[f5])\n(;B[f5];W[f5])"))
    data = pickle.dumps(caught.value)
    assert b"Message" not in data
    for error in (caught.value, pickle.loads(data), copy.copy(caught.value)):
        assert str(error) == "game 2, move 2: f5 is already taken"
        assert error.args == (error.cause,) == ("f5 is already taken",)
        assert (error.line, error.game.transcript()) == (2, "f5")


def test_notes_are_text_to_a_program():
    game = parse_game("f4")
    text = "The game began from the mirrored start, so it was turned: each row r became row 9 - r."
    assert json.loads(json.dumps(game.notes)) == game.notes == copy.copy(game).notes == [text]
    for again in (pickle.loads(pickle.dumps(game)), copy.deepcopy(game)):
        assert [(type(note), note) for note in again.notes] == [(str, text)]


def test_catching_an_error_does_not_load_fluent():
    program = """
import sys, lilyflip
errors = []
list(lilyflip.read_games(b"(;B[f5]) (;B[a1]) (;B[z9])", errors.append))
print(len(errors), "fluent" in sys.modules, str(errors[0]) and "fluent" in sys.modules)
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True).split() == ["2", "False", "True"]
