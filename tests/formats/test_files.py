"""Each format that other programs write, with its traps."""

import io
import json

import pytest

from lilyflip import Color, Game, GameError, NotationError, Position, ReversiError, parse_game, read_games
from lilyflip.rules import Ending, Result
from support.boards import careless_game
from support.environment import public_data
from support.games import BLACK_PASSES, DRAW, WIPEOUT
from support.wthor import name_file, wthor

START = "BO[8 " + str(Position.start()).replace("X", "*") + "]"
MIDDLE = careless_game(1).positions[21]
SIDE = str(MIDDLE)[-1]
ROWS = [str(MIDDLE)[first : first + 8] for first in range(0, 64, 8)]


def sorted_out(source):
    errors = []
    games = list(read_games(source.encode() if isinstance(source, str) else source, errors.append))
    return games, [str(error) for error in errors]


def test_pgn_keeps_a_result_that_the_board_does_not_show():
    game = parse_game('[White "Bo"]\n[Black "Al"]\n[Result "0-1"]\n\n1. f5 d6 2. c3 0-1')
    assert (game.black, game.white, game.result, game.score()) == ("Al", "Bo", Result(Color.WHITE), (5, 2))


@pytest.mark.parametrize("last", ["5. -- e7", "5. pass e7", "5. e7", "5. {no move}\n-- e7 (5... c5 (5... f8)) $1 ; so"])
def test_pgn_passes_comments_and_variations(last):
    game = parse_game(f'[Event "x"]\n1. f5 f6 2. c4 g5 3. h5\nh4 4. g7 h6 {last}')
    assert game == Game(moves=[*BLACK_PASSES, "e7"])


@pytest.mark.parametrize(
    ("movetext", "cause"), [("1. f5 g7", "g7 traps nothing"), ("1. f5 d9", "'d9'"), ("1. f5 {oh\nd6", "never closed")]
)
def test_a_bad_pgn_game_does_not_lose_the_others(movetext, cause):
    games, [error] = sorted_out("".join(f'[Event "x"]\n\n{moves}\n\n' for moves in ("1. d3", movetext, "1. c4")))
    assert [game.transcript() for game in games] == ["d3", "c4"]
    assert error.startswith("game 2, move 2: ")
    assert cause in error


def test_two_results_that_disagree_are_noted():
    game = parse_game('[Result "1-0"]\n1. f5 d6 0-1')
    assert game.result.winner is Color.BLACK
    assert "White won" in game.notes[0]


def test_ggf_komi_bids_are_not_moves_and_a_resignation_is_kept():
    game = parse_game(f"1 (;GM[othello]PB[Al]KB[B3/2.0]RE[-64.00:r]{START}B[f5//0.01]W[D6/-1.5/2];)")
    assert (game.transcript(), game.result) == ("f5d6", Result(Color.WHITE, None, -64, Ending.RESIGNATION))


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        (f"(;GM[Othello]BO[10 {'-' * 100} *];)", "game 1: this is a 10x10 game"),
        (f"(;GM[Othello]{START}B[f5]B[d6];)", "game 1, move 2: d6 is given to Black"),
        (f"(;GM[Othello]{START}B[f5]W[d", "game 1, move 2: the record is cut short"),
        ("(;GM[2]SZ[19];B[pd])", "game 1: this is a 19x19 game"),
        ("(;GM[1]SZ[8];B[fe])", "game 1: GM is '1'"),
    ],
)
def test_a_bad_record_does_not_lose_the_next(bad, cause):
    [game], [error] = sorted_out(f"{bad}\n(;GM[Othello]{START}B[d3];)")
    assert game.transcript() == "d3"
    assert error.startswith(cause)


@pytest.mark.parametrize(
    "nodes",
    [
        ";B[fe];W[df])",
        ";B[f5]C[not \\] d3];W[d6])",
        "AB[e4][d5]AW[d4][e5]PL[B]B[f5];W[d6];)",
        ";B[fe](;W[df])(;W[ff];B[ef]))",
        ";B[fd];W[dc])",
    ],
)
def test_sgf_dialects(nodes):
    game = parse_game(f"(;FF[4]GM[2]SZ[8]PB[Al]RE[W+R]{nodes}")
    assert game == Game(moves=["f5", "d6"], black="Al", result=Result(Color.WHITE, ending=Ending.RESIGNATION))


@pytest.mark.parametrize("node", ["", ";B[]", ";B[PA]", ";B[tt]"])
def test_sgf_passes(node):
    nodes = "".join(f";{'BW'[index % 2]}[{move}]" for index, move in enumerate(BLACK_PASSES))
    assert parse_game(f"(;GM[2]{nodes}{node};W[e7])") == Game(moves=[*BLACK_PASSES, "e7"])


@pytest.mark.parametrize("indent", [None, 2])
@pytest.mark.parametrize("wrap", [lambda game: game, lambda game: {"name": "x", "args": [game]}, lambda game: [game]])
def test_othello_quest(wrap, indent):
    moves = [*({"m": move, "t": 5} for move in BLACK_PASSES[2:]), {"m": "-"}, {"s": "LOSE:RESIGN"}]
    data = {"players": [{"name": "A{l"}, {"name": "Bo"}], "position": {"startPos": "f5f6", "moves": moves}}
    result = Result(Color.BLACK, ending=Ending.RESIGNATION)
    assert parse_game(json.dumps(wrap(data), indent=indent)) == Game(
        moves=BLACK_PASSES, black="A{l", white="Bo", result=result
    )


@pytest.mark.parametrize("delimiter", ",;\t")
def test_a_table_with_a_column_of_moves(delimiter):
    rows = ["My games", "id,winner,game_moves", "1,-1,f5d6c3", "", "2,1,f5g7", f"3,0,{''.join(DRAW)}"]
    games, errors = sorted_out("\r\n".join(rows).replace(",", delimiter))
    assert [(len(game.moves), game.result.winner) for game in games] == [(3, Color.WHITE), (60, None)]
    assert errors == ["game 2, move 2: g7 traps nothing"]


def test_a_winner_that_is_not_understood_is_noted():
    game = parse_game("id,winner,moves\n1,(1),f5d6")
    assert (game.result, game.tags["winner"]) == (None, "(1)")
    assert "was not read" in game.notes[0]


def test_wthor_finds_its_names_and_keeps_the_score_of_an_unfinished_game(tmp_path):
    (tmp_path / "games.wtb").write_bytes(wthor((WIPEOUT, 64), (["f5", "g7"], 3), (BLACK_PASSES, 44)))
    for name, width, names in (("wthor.jou", 20, ["???", "Al", "Zoé"]), ("WTH.TRN", 26, ["???", "Été"])):
        (tmp_path / name).write_bytes(name_file(width, *names))
    [won, unfinished], errors = sorted_out(tmp_path / "games.wtb")
    assert (won.black, won.white, won.tags["Event"], won.is_over) == ("Al", "Zoé", "Été", True)
    assert (unfinished.is_over, unfinished.result.score) == (False, (44, 20))
    assert errors == ["game 2, move 2: g7 traps nothing"]


@pytest.mark.parametrize(
    ("data", "cause"),
    [(wthor((DRAW, 32), count=2), "promises 2"), (wthor((DRAW, 32))[:-1], "and a part"), (wthor(size=10), "10x10")],
    ids=["count", "cut", "size"],
)
def test_a_wthor_file_is_checked_against_its_header(data, cause):
    with pytest.raises(NotationError, match=cause):
        list(read_games(data))


@pytest.mark.parametrize("data", [wthor(*[(DRAW, 32)] * 9000), b"f5d6c3d3c4\n" * 60_000], ids=["wthor", "text"])
def test_a_file_is_streamed(data):
    stream = io.BytesIO(data)
    next(read_games(stream))
    assert stream.tell() < len(data) / 4


def test_reading_goes_on_after_an_error_is_raised():
    games = read_games(wthor((["a1"], 0), (DRAW, 32)))
    with pytest.raises(GameError, match="game 1, move 1"):
        next(games)
    assert next(games).is_over


@pytest.mark.parametrize(
    "text",
    [
        str(MIDDLE),
        str(MIDDLE).lower().replace(" ", ""),
        str(MIDDLE).replace("X", "*").replace("-", "."),
        f"% problem 1\n{MIDDLE}; A1:+2; H8:+0;",
        "\n".join([*ROWS, SIDE]),
        "  A B C D E F G H\n"
        + "".join(f"{n} {' '.join(row)} {n}\n" for n, row in enumerate(ROWS, 1))
        + f"{MIDDLE.turn.title()} to move",
        f"{MIDDLE.turn} to play\n" + "\n".join(ROWS).translate(str.maketrans("XO-", "●○+")),
    ],
)
def test_positions(text):
    assert parse_game(text) == Game(MIDDLE)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (str(MIDDLE)[:64], "side to move is missing"),
        (str(MIDDLE).replace("O", "0", 1), "Black in some programs"),
        ("\n".join([*ROWS[:7], SIDE]), "has 56"),
    ],
)
def test_an_ambiguous_position_is_not_guessed(text, cause):
    with pytest.raises(NotationError, match=cause):
        parse_game(text)


@pytest.mark.parametrize("source", ["missing.pgn", "a\0b", 3, io.StringIO("f5")])
def test_a_source_that_cannot_be_read(source):
    with pytest.raises(ReversiError):
        list(read_games(source))


@pytest.mark.parametrize(
    ("name", "count", "finished"),
    [
        ("games/wthor/WTH_1981.wtb", 153, 150),
        ("games/wthor/WTH_1986.wtb", 1440, 1430),
        ("games/ggf/ggs_archive.ggf", 12, 12),
        ("games/ggf/mixed_sizes.ggf", 2, 2),
        ("games/ggf/with_passes.ggf", 1, 1),
        ("games/pgn/flyordie.pgn", 1, 0),
        ("games/pgn/playok.pgn", 1, 1),
        ("games/pgn/playok_xot.pgn", 1, 1),
        ("games/pgn/tournament_1977.pgn", 12, 12),
        ("games/other/games.csv", 200, 200),
        ("games/other/othello_quest.json", 1, 0),
        ("games/other/sgf_move_nodes.txt", 1, 1),
        ("problems/fforum-40-59.obf", 20, 0),
    ],
)
def test_real_files(name, count, finished):
    games, errors = sorted_out(public_data(name))
    assert (len(games), sum(game.is_over for game in games), len(errors)) == (count, finished, "mixed" in name)
    for game in games:
        if game.is_over and game.result:
            assert game.result.winner is game.winner
            assert game.result.score in (None, game.score(), game.score(tournament=True))
