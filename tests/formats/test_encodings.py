"""Names come through in each encoding that game files use."""

import gzip
import random

import pytest

from lilyflip import NotationError, ReversiError, parse_game, read_games
from lilyflip.formats.decoding import Decoder
from lilyflip.formats.source import CHUNK

WESTERN = [("João", "Frédéric"), ("Zoé", "Ann"), ("Jürgen Groß", "Åsa Öberg"), ("José", "O\u2019Neil")]
JAPANESE = [("山田太郎", "末國誠"), ("たろう", "林"), ("高梨 悠介", "スズキ")]


def pgn(black, white="Bo"):
    return f'[Black "{black}"]\n[White "{white}"]\n\nf5d6c3\n'


@pytest.mark.parametrize("before", [0, CHUNK, 3 * CHUNK])
@pytest.mark.parametrize(
    ("encoding", "pairs", "assumed"),
    [
        ("cp1252", WESTERN, "Windows-1252"),
        ("cp932", JAPANESE, "Shift-JIS"),
        *((name, WESTERN + JAPANESE, None) for name in ("utf-8", "utf-16-be")),
    ],
)
def test_names_wherever_they_first_stand(encoding, pairs, assumed, before):
    for black, white in pairs:
        text = '[Event "x"]\n' + ("%" + "none " * 6 + "\n") * (before // 32) + pgn(black, white)
        [game] = read_games(text.encode(encoding))
        assert (game.black, game.white) == (black, white)
        assert [assumed in note for note in game.notes] == ([True] if assumed else [])


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("林", "shift_jis"), ("Иван", "cp1251"), ("Łoś", "latin2"), ("김", "euc-kr"), ("林", "iso2022_jp")],
)
def test_a_caller_names_the_encoding(name, encoding):
    data = pgn(name).encode(encoding)
    for game in (parse_game(data, encoding=encoding), *read_games(gzip.compress(data), encoding=encoding)):
        assert (game.black, game.notes) == (name, [])


def test_the_assumed_encoding_is_a_note_on_the_first_game_and_on_those_that_it_touches():
    games = read_games("".join(map(pgn, ["Al", "Al", "Иван", "Al"])).encode("cp1251"))
    assert [sum("not Unicode" in note for note in game.notes) for game in games] == [1, 0, 1, 0]


def test_letters_that_the_encoding_lacks_are_noted():
    assert "could not be read as 'utf-8'" in parse_game(pgn("Zoé").encode("cp1252"), encoding="utf-8").notes[0]
    mixed = pgn("Zoé").encode() + pgn("Al").encode() * 4000 + pgn("Zoé").encode("cp1252")
    assert "could not be read" in list(read_games(mixed))[-1].notes[0]


@pytest.mark.parametrize("name", ["klingon", "", "hex", "rot13", "undefined", "a\0b", 3])
def test_an_unknown_encoding_is_refused_before_anything_is_read(name):
    with pytest.raises(ReversiError, match="is not the name of an encoding"):
        read_games(b"f5", encoding=name)


@pytest.mark.parametrize("encoding", ["utf-8", "cp932"])
@pytest.mark.parametrize("shift", range(3))
def test_a_long_file_may_be_cut_inside_a_character(encoding, shift):
    name = "山田太郎" * 2000
    games = list(read_games((" " * shift + f'[Black "{name}"]\nf5\n' * 10).encode(encoding)))
    assert [game.black for game in games] == [name] * 10


@pytest.mark.parametrize(
    ("text", "encoding"), [("f5 d6\n", "utf-16-le"), ("f5 d6\n", "utf-16-be"), ("\uff46\uff15\uff44\uff16", "utf-16")]
)
def test_a_little_wide_text(text, encoding):
    assert parse_game(text.encode(encoding)).transcript() == "f5d6"


def test_valid_utf_8_is_read_as_such_however_odd():
    chance = random.Random(1)
    for _ in range(200):
        text = "".join(chr(chance.randrange(0x20, chance.choice([0x100, 0x800, 0xD800]))) for _ in range(6))
        assert "".join(Decoder(None).text(iter([text.encode()]))) == text


def test_bytes_that_cannot_be_in_the_named_encoding():
    with pytest.raises(NotationError, match="cannot be read as 'utf-16'"):
        parse_game(b"f5d6", encoding="utf-16")
