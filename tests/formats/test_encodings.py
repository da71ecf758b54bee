"""Names come through in each encoding that game files use."""

import random

import pytest

from lilyflip import NotationError, parse_game, read_games
from lilyflip.formats.source import CHUNK, decode

WESTERN = [("João", "Frédéric"), ("Zoé", "Ann"), ("Jürgen Groß", "Åsa Öberg"), ("José", "O\u2019Neil")]
JAPANESE = [("山田太郎", "末國誠"), ("たろう", "林"), ("高梨 悠介", "スズキ")]


@pytest.mark.parametrize("before", [0, CHUNK, 3 * CHUNK])
@pytest.mark.parametrize(
    ("encoding", "pairs"),
    [("cp1252", WESTERN), ("cp932", JAPANESE), *((name, WESTERN + JAPANESE) for name in ("utf-8", "utf-16-be"))],
)
def test_names_wherever_they_first_stand(encoding, pairs, before):
    for black, white in pairs:
        text = (
            '[Event "x"]\n'
            + ("%" + "none " * 6 + "\n") * (before // 32)
            + f'[Black "{black}"]\n[White "{white}"]\n\nf5d6c3\n'
        )
        [game] = read_games(text.encode(encoding))
        assert (game.black, game.white) == (black, white)


@pytest.mark.parametrize("encoding", ["utf-8", "cp932"])
@pytest.mark.parametrize("shift", range(3))
def test_a_long_file_may_be_cut_inside_a_character(encoding, shift):
    name = "山田太郎" * 2000
    games = list(read_games((" " * shift + f'[Black "{name}"]\nf5\n' * 10).encode(encoding)))
    assert [game.black for game in games] == [name] * 10


@pytest.mark.parametrize(
    ("text", "encoding"), [("f5d6", "utf-16-le"), ("f5d6", "utf-16-be"), ("\uff46\uff15\uff44\uff16", "utf-16")]
)
def test_one_word_of_wide_text(text, encoding):
    assert parse_game(text.encode(encoding)).transcript() == "f5d6"


def test_valid_utf_8_is_read_as_such_however_odd():
    chance = random.Random(1)
    for _ in range(200):
        text = "".join(chr(chance.randrange(0x20, chance.choice([0x100, 0x800, 0xD800]))) for _ in range(6))
        assert "".join(decode(iter([text.encode()]))) == text


def test_text_in_no_known_encoding_is_told_how_to_be_saved():
    with pytest.raises(NotationError, match="save it as UTF-8"):
        parse_game(b"f5d6 \x81\n ")
