"""Text as people really paste it gives the same game as clean text, or an error that names the place."""

import pytest

from lilyflip import Game, GameError, IllegalMoveError, NotationError, parse_game, read_games
from support.games import BLACK_PASSES, DRAW, WIPEOUT

SIX = "f5d6c3d3c4f4"
PAIRS = [("f5", "d6"), ("c3", "d3"), ("c4", "f4")]
WHOLE = "".join(DRAW)


def pairs(pattern):
    return "".join(pattern.format(number, *pair) for number, pair in enumerate(PAIRS, 1))


def wide(text):
    return "".join("\u3000" if letter == " " else chr(ord(letter) + 0xFEE0) for letter in text)


@pytest.mark.parametrize(
    "text",
    [
        "F5d6C3d3C4f4",
        "f5, d6, c3, d3, c4, f4.",
        "f5;d6;c3;d3;c4;f4",
        "f5-d6-c3-d3-c4-f4",
        "f5 -> d6 -> c3 → d3 → c4 → f4",
        "f5d6c3d3c4/f4",
        "['f5', 'd6', 'c3', 'd3', 'c4', 'f4']",
        "f5\nd6\nc3\nd3\nc4\nf4\n",
        "\ufefff5 d6\r\nc3 d3\r\nc4\u00a0f4\r\n",
        "f5d6c\n3d3c4f4",
        "f5d6\u00adc3d3\u200ec4f4",
        "F5 D6 C3 D3 C4 F4 ... 33-31",
        "f5d6c3d3c4f4 (33\u201331)",
        "f5d6c3d3c4f4 +2",
        "f5d6c3d3c4f4 B+12",
        "1. f5 d6 2. c3 d3 3. c4 f4 1-0",
        "f5 d6 2. c3 d3 3. c4 f4 *",
        "1.f5 2.d6 3.c3 4.d3 5.c4 6.f4",
        "1.f52.d63.c34.d35.c46.f4",
        "1f5 2d6 3c3 4d3 5c4 6f4",
        "1) f5 1... d6 2) c3 2... d3 3) c4 3... f4",
        "1. f5 d6 3. c3 d3 5. c4 f4",
        "1 f5 d6 3 c3 d3 5 c4 f4",
        "01 f5 02 d6 03 c3 04 d3 05 c4 06 f4",
        "f5! d6?! c3 d3?? c4 f4!",
        "1. f5 {or e6 f4} d6 2. c3 d3 3. c4 f4",
        "1. f5 d6 (Perpendicular) 2. c3 (Tiger) d3 3. c4 f4",
        "1. f5 (0:03) d6 (0:05) 2. c3 (0:11) d3 (0:02) 3. c4 f4",
        "f5 +0.5 d6 -1.25 c3 +2 d3 -4 c4 f4",
        "B f5 W d6 B c3 W d3 B c4 W f4",
        "●f5 ○d6 ●c3 ○d3 ●c4 ○f4",
        "黒f5 白d6 黒c3 白d3 黒c4 白f4",
        "P@f5 P@d6 P@c3 P@d3 P@c4 P@f4",
        "#\tBlack\tWhite\n" + pairs("{}\t{}\t{}\n"),
        "| # | Black | White |\n|---|---|---|\n" + pairs("| {} | {} | {} |\n"),
        "No,Black,White\n" + pairs("{},{},{}\n"),
        pairs("{}.\n{}\n{}\n"),
        pairs("{}\n{}\n{}\n"),
        pairs("Move {}: Black {}, White {}\n"),
        "Black: f5\nWhite: d6\nBlack: c3\nWhite: d3\nBlack: c4\nWhite: f4",
        "Black plays f5\nWhite plays d6\nBlack plays c3\nWhite plays d3\nBlack plays c4\nWhite plays f4",
        "> f5 d6 c3\n> d3 c4 f4",
        "```\nf5d6c3d3c4f4\n```",
        "[code]f5d6c3d3c4f4[/code]",
        "[b]f5[/b] d6 c3 [i]d3[/i] c4 f4",
        "<h1>My game</h1>\n<p>f5&nbsp;d6 c3<br>d3 c4 f4</p>",
        "Hi all, here is my game from last night:\n\nf5d6c3d3c4f4\n\nWhere did I go wrong? Thanks, Sam",
        "Why was d3 bad here?\nf5d6c3d3c4f4",
        "f5d6c3d3c4f4\nI think that d3 was my mistake.",
        "I played f5d6c3d3c4f4 and lost.",
        "Round 3, table B2\nf5d6c3d3c4f4",
        "B2 league, round 3\nf5d6c3d3c4f4",
        "Table C4: f5d6c3d3c4f4",
        "Game 12: f5d6c3d3c4f4",
        "Game 12 f5d6c3d3c4f4",
        "Al vs Bo f5d6c3d3c4f4",
        "r2d2 (1500) vs c3po (1480)\nf5d6c3d3c4f4",
        "c3po vs r2d2\nf5d6c3d3c4f4",
        "Game id 5f3a9c4e1b2d7e80\nf5d6c3d3c4f4",
        "Ann 19:45 Bob\n2024-03-01 18:22\nf5d6c3d3c4f4\nhttps://example.org/g/a1b2c3",
        "example.org/game/c4e3a1\nf5d6c3d3c4f4",
        "From: a1b2@example.org\nSubject: Re: game\n\nf5d6c3d3c4f4\n-- \nSam",
        "f5d6c3d3c4f4 #othello @e4fan",
        "f5d6c3d3c4f4 I lost",
        "f5 d6 c3 d3 c4  f4 and resigned",
        "f5d6c3d3c4, f4 and resigned",
        "f5d6c3d3c4f4\nBlack 5 White 5",
        "F-5 D-6 C-3 D-3 C-4 F-4",
        "Re: f5d6c3d3c4f4",
        "f5d6c3d3c4f4 and I think that d3 was bad",
        "C4 league\nf5d6c3d3c4f4",
        "R3\n1. f5 d6\n2. c3 d3\n3. c4 f4",
        "f5d6c3d3c4f4\nhttps://example.org/?moves=f5d6c3d3c4f4",
        "f5d6c3d3c4f4 -- what now?",
        "https://example.org/board?moves=f5d6c3d3c4f4",
        "Look: https://example.org/b2/view?id=a1b2&transcript=F5%20D6+C3,D3,C4,F4&lang=en",
        "[my game](https://example.org/#f5d6c3d3c4f4)",
        "https://example.org/?moves=f5d6c3d3c4f4\nf5d6c3d3c4f4",
        "棋譜は" + wide("F5 D6 C3 D3 C4 F4") + "です",
        wide("1.f5 d6 2.c3 d3 3.c4 f4"),
    ],
)
def test_a_paste_is_the_clean_game(text):
    assert parse_game(text).transcript() == SIX


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
def test_any_usual_encoding(encoding):
    assert parse_game(f"Café game\r\n{SIX}\r\n".encode(encoding)).transcript() == SIX


@pytest.mark.parametrize("width", [7, 20, 33, 79])
def test_a_game_may_be_wrapped_anywhere(width):
    lines = [WHOLE[first : first + width] for first in range(0, len(WHOLE), width)]
    assert parse_game("\n".join(lines)).transcript() == WHOLE


@pytest.mark.parametrize("gap", ["", " ", "\n"])
@pytest.mark.parametrize(
    "word", ["", "pass", "Pass", "PA", "pa", "ps", "PS", "--", "@@", "パス", "(pass)", "\u2014", "-"]
)
def test_every_spelling_of_a_pass(word, gap):
    moves = [*BLACK_PASSES, word, "e7"]
    assert parse_game(gap.join(moves)) == Game(moves=[*BLACK_PASSES, "e7"])


def test_a_game_from_the_mirrored_start_is_turned_and_says_so():
    game = parse_game("f4 d3 c6 d6 c5 f5")
    assert game == parse_game(SIX)
    assert "mirrored" in game.notes[0]


@pytest.mark.parametrize(
    ("text", "legal", "cause"),
    [
        ("f5d6g7d3", "f5d6", "move 3: g7 traps nothing"),
        ("f5 d6 pass c3", "f5d6", "move 3: Black has a move"),
        ("f5 d6 c9 d3 c4", "f5d6", "move 3: 'c9'"),
        ("f5 d6 i3 d3 c4", "f5d6", "move 3: 'i3'"),
        ("f5d6cd3c4", "f5d6", "move 3: 'c'"),
        ("f5d63d3c4", "f5d6", "move 3: '3'"),
        ("f5 d6 3", "f5d6", "move 3: '3'"),
        ("f5\nd6\n3", "f5d6", "move 3: '3'"),
        ("f5\nd6\nb\nc4", "f5d6", "move 3: 'b'"),
        ("1. f5 d6\n2. 3 c4", "f5d6", "move 3: '3'"),
        ("f5d6\nc3dd", "f5d6c3", "move 4: 'd'"),
        ("f5 d6 3c d3", "f5d6", "move 3: '3c'"),
        ("f5 d6 c33 d3", "f5d6c3", "move 4: '3'"),
        ("f5d6c3d", "f5d6c3", "move 4: 'd'"),
        ("f5 d6 c3 d9", "f5d6c3", "move 4: 'd9'"),
        ("f5 d6 c3 dd", "f5d6c3", "move 4: 'dd'"),
        ("f5\nd6\nc3\nd9", "f5d6c3", "move 4: 'd9'"),
        ("f5\nd6\nc3\nd9\nk4\nx4", "f5d6c3", "move 4: 'd9'"),
        ("f5 d6\nc3 d3\nc9 f9 z9", "f5d6c3d3", "move 5: 'c9'"),
        ("f5 d6\nc3 d3\noops f4", "f5d6c3d3", "move 5: 'oops'"),
        ("f5 d6 oops d3 c4", "f5d6", "move 3: 'oops'"),
        ("f5d6\nxx\nc3d3", "f5d6", "move 3: 'xx'"),
        ("f5 d6 \u04413 d3", "f5d6", "move 3"),
        ("f5 d6 c3 \u04414", "f5d6c3", "move 4"),
        ("f9 d6 c3", "", "move 1: 'f9'"),
        ("f9d6c3", "", "move 1: 'f9'"),
        ("z9\nd3\nc3", "", "move 1: 'z9'"),
        ("https://example.org/?moves=f5d6c9d3", "f5d6", "move 3: 'c9'"),
        ("".join(WIPEOUT) + "a1", "".join(WIPEOUT), "move 10: a1 comes after the end"),
    ],
)
def test_a_typo_is_named_and_the_legal_part_is_kept(text, legal, cause):
    with pytest.raises(GameError, match=cause) as caught:
        parse_game(text)
    assert caught.value.game.transcript() == legal
    assert isinstance(caught.value, IllegalMoveError | NotationError)


@pytest.mark.parametrize("text", ["", "hello", "Table A1, round 2", "https://example.org/game/a1b2c3", "-" * 70])
def test_text_with_no_game(text):
    with pytest.raises(NotationError, match="no game"):
        parse_game(text)


def test_a_square_in_a_sentence_is_not_played_and_that_is_said():
    game = parse_game(f"{SIX}\nShould I have gone on with c5 here?")
    assert game.transcript() == SIX
    assert "c5" in game.notes[0]


def test_two_games_are_not_one():
    with pytest.raises(GameError, match="a second begins on line 2"):
        parse_game(f"{WHOLE}\n{SIX}")


@pytest.mark.parametrize("between", ["\n", "\n\n", "\nNext game\n", "\n--------\n"])
def test_a_list_of_games_survives_a_bad_one(between):
    errors = []
    games = read_games(between.join([SIX, WHOLE, "f5d6g7d3", "d3c3", WHOLE]).encode(), errors.append)
    assert [game.transcript() for game in games] == [SIX, WHOLE, "d3c3", WHOLE]
    assert [str(error) for error in errors] == ["game 3, move 3: g7 traps nothing"]


@pytest.mark.parametrize(("slip", "end"), [("f5a1c3d3", ""), ("f5a1c3d3", ";"), ("e6a1c3d3", ";")])
def test_an_early_slip_in_a_game_spares_the_unfinished_one_above(slip, end):
    errors, text = [], "".join(f"{line}{end}\n" for line in ("f5d6c3d3", slip, "d3c3c4c5"))
    assert [game.transcript() for game in read_games(text.encode(), errors.append)] == ["f5d6c3d3", "d3c3c4c5"]
    assert [(error.line, "move 2: a1" in str(error)) for error in errors] == [(2, True)]
