"""A study's variations, into and out of PGN and SGF."""

from random import Random

import pytest

import lilyflip as lf
from lilyflip.language import Voice
from lilyflip.study.variations.reading import read_study
from lilyflip.study.variations.tree import MOST_LINES, in_link, variations_of
from lilyflip.study.variations.writing import as_pgn, as_sgf
from support.games import BLACK_PASSES

NESTED = ["f5d6c3d3c4", "f5d6c5f4", "f5f6e6f4", "f5f6e6d6", "f5f4"]
NESTED_PGN = "1. f5 d6 (1... f6 2. e6 f4 (2... d6)) (1... f4) 2. c3 (2. c5 f4) d3 3. c4 *"
NAMES = ["", "Tiger", 'a "b" \\ ] [c] {d} (e) ; f5', "ローズの研究 é", "(;GM[2];B[f5])"]


def texts(variations):
    return ["".join(map(str, line)) for line in variations.lines]


def read(text):
    found = read_study(text.encode())
    return texts(found.variations), [Voice().text(note) for note in found.notes]


def played_on(game, random, count):
    while count and not game.position.is_over:
        game.play(random.choice(game.position.legal_moves()))
        count -= 1
    return game


def random_tree(seed):
    """Late starts and long lines bring passes, and a start may itself be one."""
    random = Random(seed)
    late = played_on(lf.Game(), random, random.randrange(40, 56))
    turning = late.positions[-2].play(late.moves[-1], auto_pass=False)
    start = random.choice([lf.Position.start(), lf.Position.empty(), turning, turning])
    lines = [()]
    for _ in range(random.randrange(1, 20)):
        line = random.choice(lines)
        fork = lf.Game(start, line[: random.randint(0, len(line))])
        lines.append(played_on(fork, random, random.choice([1, 3, 64])).moves)
    return variations_of(start, lines), random.choice(NAMES)


@pytest.mark.parametrize(("write", "a_pass"), [(as_pgn, "--"), (as_sgf, "[]")])
def test_any_tree_comes_back_as_it_was_written_and_is_its_main_line_as_a_game(write, a_pass):
    with_passes = 0
    for seed in range(60):
        tree, name = random_tree(seed)
        text = write(tree, name)
        assert read_study(text.encode()) == (tree, name or None, []), seed
        game = lf.parse_game(text)
        assert (game.start, tuple(game.moves)) == (tree.start, tree.lines[0]), seed
        with_passes += text.count(a_pass) > 1
    assert with_passes >= 15


def test_pgn_is_written_as_chess_programs_number_it():
    written = as_pgn(read_study(NESTED_PGN.encode()).variations)
    assert " ".join(written.split("\n\n")[1].split()) == NESTED_PGN.replace("d3", "2... d3")


@pytest.mark.parametrize(
    "text",
    [
        NESTED_PGN,
        f'[Event "?"]\r\n\r\n{NESTED_PGN.upper()}',
        "f5 d6 (f6 e6 f4 (d6)) (f4) c3 (c5 f4) d3 c4",
        "1.f5 {not (e6) here} d6!? $1 ({or} 1...f6 2.e6 ; g5 (g6\nf4 (2...d6 1-0))"
        "(1...f4) 2.c3 (best) (2.c5 f4) d3 3.c4",
        "(;GM[2];B[f5](;W[d6]C[or (;W[f4\\]) a1](;B[c3];W[d3];B[c4])(;B[c5];W[f4]))\n"
        "(;W[ff];B[ef](;W[fd])(;W[df]))(;W[f4]))",
        "".join(f'[Event "x"]\n\n{line} *\n\n' for line in NESTED),
        "\n".join([*NESTED, "f5d6"]),
    ],
)
def test_variations_are_read_and_comments_are_not(text):
    lines, notes = read(text)
    assert lines == NESTED
    assert all("comment" in note for note in notes)


@pytest.mark.parametrize(
    "form", ["{main} ({other})", "-- {main} ({other})", "-- {main} (-- {other})", "-- (-- {other}) {main}"]
)
def test_a_variation_after_a_pass(form):
    game = lf.Game(None, BLACK_PASSES)
    at = next(at for at in range(1, 65) if game.positions[at].turn is game.positions[at - 1].turn)
    before, (main, other, *_) = list(BLACK_PASSES[:at]), map(str, game.positions[at].legal_moves())
    text = f'[Event "?"]\n{" ".join(before)} {form.format(main=main, other=other)} *'
    assert read(text) == (["".join([*before, main]), "".join([*before, other])], [])


def test_a_record_that_is_turned_has_its_variations_turned():
    assert read("1. f4 d3 (1... f3 2. e3) 2. c6")[0] == ["f5d6c3", "f5f6e6"]


@pytest.mark.parametrize(
    ("text", "lines", "note"),
    [
        ("1. f5 d6 (1... f6 2. a1 f4) 2. c3", ["f5d6c3", "f5f6"], "stops after f5 f6 (move 3"),
        ("1. f5 d6 (1... f6 2. e9) 2. c3", ["f5d6c3", "f5f6"], "e9"),
        ("1. f5 d6 (1... f6 2. e6", ["f5d6", "f5f6e6"], "never closed"),
        ("1. f5 d6 (1... f6) 2. c3 [2. c5 f4] d3", ["f5d6c3d3", "f5f6"], "ariation"),
        ("(;GM[2];B[f5](;W[d6])(;W[f6];AB[aa];B[e6]))", ["f5d6", "f5f6"], "AB"),
        ("(;GM[2];B[f5])(;GM[1];B[aa])", ["f5"], "left out"),
        ("(;GM[2];B[f5])(;GM[2];B[d4];W[e4])", ["f5"], "one start"),
    ],
)
def test_what_is_left_out_is_said(text, lines, note):
    found, notes = read(text)
    assert found == lines
    assert note in " ".join(notes)


def test_a_study_holds_only_so_many_lines():
    random = Random(1)
    games = [played_on(lf.Game(), random, 12).transcript() for _ in range(MOST_LINES + 5)]
    lines, [note] = read("\n".join(games))
    assert set(lines) == set(games[:MOST_LINES])
    assert "200 lines" in note


@pytest.mark.parametrize(
    "content", [b"", b"Dear Ann,", b"\0\1\2" * 9, b"(;GM[1];B[aa])", b"a1 (a2)", b"f5" + b"(f5" * 999]
)
def test_a_file_with_no_study_is_refused(content):
    with pytest.raises(lf.ReversiError):
        read_study(content)


def test_a_link_gives_each_line_as_far_as_it_is_legal():
    assert texts(in_link("v=1&moves=f5f6&tree=0f5d6c3.2c5a1f4.1f6e6&draw=-d3")) == ["f5d6c3", "f5d6c5", "f5f6e6"]
    assert texts(in_link("moves=F5d6")) == ["f5d6"]
