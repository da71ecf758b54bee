"""What stands beside a game's moves is neither played nor dropped in silence."""

import json
from urllib.parse import quote, quote_plus

import pytest

from lilyflip import Color, Ending, Game, GameError, Result, parse_game, read_games
from lilyflip.formats.boards import fen_of
from lilyflip.formats.paste.words import words_of
from support.boards import careless_game
from support.games import BLACK_PASSES, DRAW

WHOLE = "".join(DRAW)
# After d2, both c2 and b6 are legal, so a variation that is played makes no error.
BEFORE, AFTER = "c4 c5 c6 c3 d3 e3 d2", "b6 f4 f2 e2 g3"
MAIN = f"{BEFORE} {AFTER}".replace(" ", "")
LATER = Game(careless_game(1).positions[21], careless_game(1).moves[21:25])


def read(text):
    return list(read_games(text.encode()))


@pytest.mark.parametrize("pair", ["()", "[]", "{}", "<>", "\uff08\uff09", "【】", "⟦⟧", "「」"])
@pytest.mark.parametrize("inside", ["c2 b2", "c2", "C2B2", "8. c2 9. b2", "or c2 b2!", "c2 (e2 [f2]) b2", "c2\nb2"])
@pytest.mark.parametrize(
    "text",
    [
        f"{BEFORE} # {AFTER}",
        f"{BEFORE}#{AFTER}".replace(" ", ""),
        f"{BEFORE}\n#\n{AFTER}",
        f"{BEFORE} {AFTER} #",
        f"{BEFORE} {AFTER}\n#",
        f"My game (round 2): {BEFORE} # # {AFTER} :(",
        f"[{BEFORE} # {AFTER}]",
        f'[Event "x"]\n\n{BEFORE} # {AFTER} *',
        f'id,black,moves\n1,Ann,"{BEFORE} # {AFTER}"',
        f"<game><moves><![CDATA[{BEFORE} # {AFTER}]]></moves></game>",
    ],
)
def test_moves_in_brackets_are_not_played(text, inside, pair):
    game = parse_game(text.replace("#", pair[0] + inside + pair[1]))
    assert game.transcript() == MAIN
    assert any("in brackets" in note or "in a comment" in note for note in game.notes)


@pytest.mark.parametrize(
    "text",
    ["(f5d6c3)", "Tiger (f5 d6 c3)", "C4 line [f5d6c3]", "(f5) (d6) (c3)", "[\nf5 d6 c3\n]", "1) f5 d6 2) c3 (lost"],
)
def test_brackets_may_hold_the_game_itself(text):
    games = read(f"{text}\n\n{text}")
    assert [(game.transcript(), game.notes) for game in games] == [("f5d6c3", [])] * 2


@pytest.mark.parametrize("head", ["", '[Event "x"]\n'])
@pytest.mark.parametrize("bracket", "([")
def test_a_variation_that_is_never_closed_is_an_error(head, bracket):
    with pytest.raises(GameError, match=r"move 8: '.' is never closed"):
        parse_game(f"{head}{BEFORE} {bracket}c2 b2")


def test_a_move_in_brackets_after_a_board_is_not_played():
    game = parse_game(f"{LATER.start} ({LATER.moves[0]} is best)")
    assert (game, len(game.notes)) == (Game(LATER.start), 1)


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("(;GM[2];B[f5](;W[d6])(;W[f6];B[e6]))", "variation"),
        ("(;GM[2];B[f5];W[d6]C[or f6 e6])", "comment"),
        (json.dumps({"moves": "f5 d6 (f6 e6)"}), "variation"),
        ("f5 d6 # or f6 e6", "comment"),
    ],
)
def test_a_variation_is_noted(text, note):
    game = parse_game(text)
    assert game.transcript() == "f5d6"
    assert note in game.notes[0]


@pytest.mark.parametrize("moves", [WHOLE, MAIN, f"Moves: {MAIN}"])
@pytest.mark.parametrize(
    "text",
    [
        "{}\nBlack: Ann\nNotes: Next time try d3c3f5e3d2c1",
        "{}\nBlack: Ann\n\nComment=d3 c3 c4 c5",
        "{}\nBlack: Ann\nNotes - a good game\nbut d3c3c4c5 too",
        "{}\nBlack: Ann\nPlan: d3c3c4",
        "{}\nBlack: Ann\nNotes:\nd3c3c4c5\nf5d6",
        "{}\nBlack: Ann\n\n[NOTES]\n\nd3c3c4c5",
        "{}\nBlack: Ann\n\n## Notes\n- d3c3c4c5 is safer",
        "{}\nBlack: Ann\nMemo: a good game,\n  d3c3c4c5",
        "{}\nBlack: Ann\nメモ\uff1ad3c3c4c5",
        "{}\nBlack: Ann\nNext time I will try d3c3c4c5",
        "{}\nBlack: Ann\nNotes: https://example.org/?moves=d3c3c4c5",
        "Black: Ann\nNotes: next time try d3c3c4c5\n{}",
        "Black: Ann\nNotes: next time try c4c5\n{}",
    ],
)
def test_moves_in_a_saves_notes_are_no_game(text, moves):
    game = parse_game(text.format(moves))
    assert (game.transcript(), game.black) == (moves.removeprefix("Moves: "), "Ann")
    assert "remark" in game.notes[0]


@pytest.mark.parametrize(
    "text",
    [
        "f5d6c3\nNotes: a good game\nd3c5f6",
        "f5d6c3\nNotes:\na good game\n\nd3c5f6",
        "Black: Ann\nMoves: f5d6c3\nBlack: Bo\nMoves: d3c5f6",
        "Variation 1: f5d6c3\nVariation 2: d3c5f6",
        '"f5d6c3","1"\n"d3c5f6","3"',
        "Opening: f5d6c3\nOpening: d3c5f6",
        "Tiger: f5d6c3\nRose variation: d3c5f6",
        *(
            f"f5d6c3{figure}\nd3c5f6{figure}"
            for figure in (",1", ";12", "\t0.5", " 3", ",2,40", " 12-step plan", " 2nd line")
        ),
        *(f"f5 d6 c3{figure}\nd3 c5 f6{figure}" for figure in (",1", "\t7", " - 12-step plan", " 12-step plan")),
    ],
)
def test_notes_titles_and_figures_lose_no_game(text):
    assert [game.transcript() for game in read(text)] == ["f5d6c3", "d3c5f6"]


@pytest.mark.parametrize("text", [f"Opening: c4c5c6\nMoves: {MAIN}", f"{MAIN}\nOpening: c4c5c6"])
def test_a_saves_opening_is_no_game(text):
    assert parse_game(text).transcript() == MAIN


@pytest.mark.parametrize("game", [LATER, Game(LATER.start)], ids=["moves", "board"])
@pytest.mark.parametrize(
    "link",
    [
        "?kifu={moves}&start_board={board}%20{side}",
        "?kifu={moves}&start_board={board} {side}",
        "?start_board={board} {side}&kifu={moves}",
        "?b={board}+{side}&m={moves}&id=a1b2",
        "?b={board}{side}&amp;m={moves}",
        "?pos={board}_{side};moves={moves}",
        "#board={board}&turn={turn}&moves={moves}",
        "{board}/{side}/{moves}",
        "?board={escaped}&moves={moves}&best=a1",
        "?fen={fen}&moves={moves}",
        "?fen={raw_fen}&moves={moves}",
        "?next={inner}",
    ],
)
@pytest.mark.parametrize("line", ["{}", "Look at {} please", "[my game]({})", '<a href="{}">this</a>'])
def test_a_link_carries_a_board_and_its_moves(line, link, game):
    board, side = str(game.start).split()
    escaped = "".join(f"%{ord(letter):02X}" for letter in str(game.start))
    inner = quote(f"https://example.org/?board={board}%20{side}&moves={game.transcript()}", safe="")
    forms = {
        "escaped": escaped,
        "inner": inner,
        "fen": quote_plus(fen_of(game.start)),
        "raw_fen": fen_of(game.start)[:-8],
    }
    link = link.format(board=board, side=side, turn=game.start.turn, moves=game.transcript(), **forms)
    assert read(line.format(f"https://example.org/viewer/{link}")) == [game]


@pytest.mark.parametrize(
    "text", ["id,url\n1,https://example.org/{}", '{{"url": "https://example.org/{}"}}', "example.org{}", "{}"]
)
def test_a_link_in_a_field_or_with_no_host(text):
    assert read(text.format(f"?kifu={LATER.transcript()}&board={quote(str(LATER.start))}")) == [LATER]


def test_saves_that_follow_each_other_keep_their_names():
    games = read(f"{WHOLE}\nBlack: Ivy\nNotes:\n{WHOLE}\nBlack: Jo\nNotes: try d3c3\n")
    assert [game.black for game in games] == ["Ivy", "Jo"]


def test_a_short_name_or_a_note_below_an_unfinished_game_is_no_mistyped_move():
    game = parse_game("f5d6c3\nBlack: Ivy\nWhite: Jo\nNotes: d3")
    assert (game.transcript(), game.white) == ("f5d6c3", "Jo")
    assert game.notes


def test_every_link_of_a_line_is_read_with_its_names():
    games = read("https://example.org/?moves=f5d6&black=Ann+Lee&white=Zo%C3%A9 and https://example.org/?kifu=d3c5")
    assert games == [Game(moves=["f5", "d6"], black="Ann Lee", white="Zoé"), Game(moves=["d3", "c5"])]


def test_a_links_board_that_cannot_be_read_is_an_error():
    with pytest.raises(GameError, match="this one has 63"):
        parse_game(f"https://example.org/?board={str(LATER.start)[:63]}&moves=f5d6")


@pytest.mark.parametrize("word", ["PP", "P", "passe", "@@@@", "zz", "XX", "00", "0000"])
@pytest.mark.parametrize("form", ["glued", "spaced", "pgn", "sgf", "ggf"])
def test_any_filler_is_a_pass_where_one_is_forced(form, word):
    words = [*BLACK_PASSES, word, "e7"]
    nodes = [f"{'BW'[at % 2]}[{each}]" for at, each in enumerate(words)]
    texts = {"glued": "".join(words), "spaced": " ".join(words), "pgn": '[Event "x"]\n' + " ".join(words)}
    texts |= {"sgf": f"(;GM[2];{';'.join(nodes)})", "ggf": f"(;GM[Othello]{''.join(nodes)};)"}
    assert parse_game(texts[form]) == Game(moves=[*BLACK_PASSES, "e7"])
    with pytest.raises(GameError, match="move 2"):
        parse_game(texts[form].replace("f6", word, 1))


@pytest.mark.parametrize("word", ["--", "00", "xx", "pass", "a0"])
@pytest.mark.parametrize(
    "text",
    [
        '[Event "x"]\n1. f5 d6\n2. c3 #\n3. # #\n40-24',
        "f5 d6 c3 # # #",
        "f5d6c3###",
        "(;GM[2];B[f5];W[d6];B[c3];W[#];B[#])",
    ],
)
def test_padding_after_an_unfinished_game(text, word):
    game = parse_game(text.replace("#", word))
    assert game.transcript() == "f5d6c3"
    assert "---" in text.replace("#", word) or "padding" in game.notes[0]


@pytest.mark.parametrize(
    ("written", "result"),
    [
        ("0-1", Result(Color.WHITE)),
        ("½-½", Result(None)),
        ("Jigo", Result(None)),
        ("40-24", Result.from_score(40, 24)),
        ("40 : 24", Result.from_score(40, 24)),
        ("W+12", Result(Color.WHITE, margin=-12)),
        ("W+40-24", Result.from_score(24, 40)),
        ("B+Resign", Result(Color.BLACK, ending=Ending.RESIGNATION)),
        ("White wins on time", Result(Color.WHITE, ending=Ending.TIME)),
        ("1-0 (forfeit)", Result(Color.BLACK, ending=Ending.FORFEIT)),
        ("Ann won", None),
    ],
)
@pytest.mark.parametrize(
    "text",
    [
        "(;GM[2]RE[#];B[f5])",
        "(;GM[Othello]RE[#]B[f5];)",
        '[Result "#"]\n1. f5',
        "result,moves\n#,f5d6",
        "f5d6\nResult: #",
    ],
)
def test_a_result_is_read_or_noted(text, written, result):
    game = parse_game(text.replace("#", written))
    assert game.result == result
    assert ["'Ann won' was not read" in note for note in game.notes] == ([] if result else [True])


def test_a_winner_and_a_score_that_disagree_are_both_kept():
    assert parse_game("winner,result,moves\nwhite,40-24,f5d6").result == Result(Color.WHITE, (40, 24))


@pytest.mark.parametrize("seed", range(4))
def test_tidy_text_has_the_words_that_cleaning_would_give(seed):
    words = [*map(str, careless_game(seed).moves), "--", "PASS", "pp", "@@@@", "パス"]
    text = " ".join(f"{at // 2 + 1}. {word}" if at % 2 == 0 else word for at, word in enumerate(words))
    assert words_of(text) == words_of(f"{text}!")


@pytest.mark.parametrize(
    "data",
    [
        {"game": "f5d6c3", "variations": ["f5d6c5f4"]},
        {"record": "f5d6c3", "Variations": [{"moves": "f5d6c5f4"}, {"moves": "f5f6e6"}]},
        {"moves": "f5d6c3", "variations": [{"at": 2, "moves": "f6e6"}]},
        {"moves": [{"move": "f5"}, {"move": "d6", "variations": [[{"move": "f6"}]]}, {"move": "c3"}]},
        {"game": "f5d6c3", "notes": "f5f6e6f4g5"},
        {"moves": "f5d6c3", "comment": "f5d6c3d3c4"},
    ],
)
def test_a_variation_in_json_is_noted_and_never_takes_the_games_place(data):
    game = parse_game(json.dumps(data))
    assert game.transcript() == "f5d6c3"
    assert "variation" in game.notes[0]


@pytest.mark.parametrize(
    "text",
    [
        json.dumps({"opening": "f5d6", "variations": ["f5d6c3", "f5d6c5"]}),
        json.dumps([{"variation": "f5d6c3"}, {"variation": "f5d6c5"}]),
        "opening,variation\nf5d6,f5d6c3\nf5d6,f5d6c5",
        "move count,moves with comments\n3,f5d6c3\n3,f5d6c5",
        "id,moves,notes\n1,f5d6c3,f5f6e6f4\n2,f5d6c5,f5d6c5f4e3",
    ],
)
def test_a_field_of_notes_or_variations_is_read_only_where_there_is_no_game(text):
    assert [(game.transcript(), game.notes) for game in read(text)] == [("f5d6c3", []), ("f5d6c5", [])]


def test_a_rows_notes_do_not_stand_in_for_its_missing_moves():
    errors = []
    games = read_games(b"black,moves,notes\nAnn,f5d6,f5f6e6f4\nBo,,f5f6e6f4", errors.append)
    assert [game.transcript() for game in games] == ["f5d6"]
    assert [error.number for error in errors] == [2]


def test_a_saves_notes_run_on_over_lines_of_bare_moves():
    games = read(f"{WHOLE}\nBlack: Ann\nNotes: I had prepared\nf5d6c3d3\nor else\nd3c3c4\n\nf5f6e6")
    assert [game.transcript() for game in games] == [WHOLE, "f5f6e6"]
    assert "remark" in games[0].notes[0]


def test_moves_after_two_slashes_are_a_comment():
    game = parse_game("f5 d6 c3 d3 // c4 f4 is usual")
    assert game.transcript() == "f5d6c3d3"
    assert "comment" in game.notes[0]


def test_a_short_game_padded_with_dashes_is_no_board():
    assert parse_game("f5d6c3".ljust(120, "-")).transcript() == "f5d6c3"
