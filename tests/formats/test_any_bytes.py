"""No input causes anything but games or a `ReversiError`, and input past a limit is refused at once."""

import io
import struct
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lilyflip import Game, NotationError, Position, ReversiError, parse_game, read_games, write_game
from lilyflip.rules import Result
from support.games import BLACK_PASSES

GAME = Game(moves=[*BLACK_PASSES, "e7"], black="Al", white="Bo", result=Result.from_score(40, 24))
CUSTOM = Game(GAME.positions[3], GAME.moves[3:])
SAMPLES = [
    *(
        write_game(game, form, print).encode()
        for game in (GAME, CUSTOM)
        for form in ("transcript", "pgn", "ggf", "svg")
    ),
    b"(;GM[2]SZ[8]RE[B+2]AB[ed][de]AW[dd:dd][ee]PL[B];B[fe](;W[df])(;W[ff]))",
    b'{"players":[{"name":"Al"}],"position":{"startPos":"f5","moves":[{"m":"d6"},{"s":"WIN:RESIGN"}]}}',
    b'id,winner,black,moves\n1,-1,"A, l",f5d6c3\n2,0,Bo,d3c3\n',
    b"Game 1 (33-31)\n1. f5 d6\n2. c3 d3\nhttps://example.org/?moves=f5d6\n",
    f"{Position.start()}; F5:+0;\n".encode() + b"1 - - - X O - - -\n" * 8 + b"White to move",
    struct.pack("<4BIHH4B3H2B60s", 20, 24, 1, 1, 1, 0, 2024, 8, 0, 24, 0, 0, 0, 0, 40, 40, bytes([56, 64, 33])),
]
PIECES = st.binary(max_size=3) | st.sampled_from(
    [*'[]{}()";,\\\n\r\0-', "pass", "f5", "²", "٣", "İ", "ß", "1e999", "9" * 5000, "\\ud800", "null", "\uff3b"]
).map(str.encode)
quick = settings(max_examples=300, derandomize=True, deadline=None, database=None)


@st.composite
def damaged_files(draw):
    data = draw(st.sampled_from(SAMPLES))
    for _ in range(draw(st.integers(1, 4))):
        at = draw(st.integers(0, len(data)))
        data = data[:at] + draw(PIECES) + data[at + draw(st.sampled_from([0, 1, 2, 10, 1000])) :]
    return data


def check(data):
    games = []
    with suppress(ReversiError):
        games.extend(read_games(data, lambda error: games.append(error.game)))
    for game in filter(None, games):
        for form in ("pgn", "ggf"):
            losses = []
            again = parse_game(write_game(game, form, losses.append).encode())
            assert again.position == game.position
            assert again == game or losses


@quick
@given(st.binary() | st.lists(PIECES).map(b"".join))
def test_random_bytes(data):
    check(data)


@settings(quick, max_examples=600)
@given(damaged_files())
def test_damaged_files(data):
    check(data)


@pytest.mark.parametrize(
    ("head", "filler"),
    [(b"", b"f5"), (b"(;GM[2]C[", b"x" * 99 + b"\n"), (b'[Event "x"]\n', b"x" * 99 + b"\n"), (b'{"a":[', b"1, \n" * 9)],
    ids=["line", "sgf", "pgn", "json"],
)
def test_an_endless_game_is_refused_without_being_read(head, filler):
    stream = io.BytesIO(head + filler * (5_000_000 // len(filler)))
    with pytest.raises(NotationError, match="at most 1,000,000 characters"):
        list(read_games(stream))
    assert stream.tell() < 1_200_000


@pytest.mark.parametrize("text", ["(;GM[2]" + "(;" * 200, '{"a":' + "[" * 200, '[Event "x"]\n' + "(" * 200])
def test_deep_nesting_is_refused(text):
    with pytest.raises(NotationError, match="at most 128 deep"):
        parse_game(text)
