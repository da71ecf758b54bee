"""Names come through in each encoding that game files use."""

import pytest

from lilyflip import read_games
from lilyflip.formats.source import CHUNK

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
