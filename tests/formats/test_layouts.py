"""The same games and positions in the layouts of other programs, sheets and tables."""

import json
from textwrap import wrap

import pytest

from lilyflip import Color, Game, GameError, Square, parse_game, read_games, write_game
from lilyflip.formats.boards import fen_of
from support.boards import careless_game
from support.games import BLACK_PASSES

GAMES = [careless_game(1), careless_game(2), careless_game(4), Game(moves=[*BLACK_PASSES, "e7"])]
TEXTS = [game.transcript() for game in GAMES]
each_game = pytest.mark.parametrize("game", GAMES, ids=range(len(GAMES)))
each_position = pytest.mark.parametrize("position", [GAMES[0].positions[21], GAMES[1].positions[40]], ids="OX")


def read(text):
    return list(read_games(text.encode()))


def names(game):
    return [str(move) for move in game.moves]


def rows(position, letters="XO-"):
    cells = str(position)[:64].translate(str.maketrans("XO-", letters))
    return [cells[first : first + 8] for first in range(0, 64, 8)]


def filled(pattern, position, **more):
    board, side = str(position).split()
    letters = {"stars": "*O-", "hashes": "#O-", "bw": "bw."}
    forms = {name: "".join(rows(position, cells)) for name, cells in letters.items()}
    forms |= {"spaced": " ".join(rows(position, "*O-")), "slashed": "/".join(rows(position)), "fen": fen_of(position)}
    sides = {"side": side, "star": side.replace("X", "*"), "turn": position.turn.title(), "initial": position.turn[0]}
    return pattern.format(board=board, **forms, **sides, **more)


@each_position
@pytest.mark.parametrize(
    "pattern",
    [
        "{fen}",
        "fen: {fen}",
        "Problem 12: {board} {side}",
        "12. {board} {side}",
        "12 {board} {side}",
        "p-b2,{board},{side},+4",
        "pos7\t{board}\t{turn}",
        "setboard {board} {side}",
        "{turn} to move: {board}",
        "{board} ({turn} to play)",
        "{board} {turn} to play and win",
        "{board} {side}; best is a1",
        "{board} {side}; A1:+2; H8:+0; % hard",
        "end-1;{bw};{initial}; E2:+2.;",
        "end-1,{bw},{initial}, E2:+2.,",
        "{board} {side}; best line a1b2c3",
        "{slashed} {side}",
        "BO[8 {spaced} {star}]",
        "BO[8 {stars} {star}]",
        "8 {spaced} {star}",
        "# position {board} {side}",
        "board={board}\nturn={turn}",
        "id,board,to move\n1,{board},{turn}",
        "fen;score\n{fen};4",
        "position,side,best move\n{board},{side},a1",
        '{{"position": "{board} {side}", "best_move": "a1"}}',
        '{{"board": "{bw}", "turn": "{initial}", "legal_moves": ["a1", "b2"]}}',
        '{{"puzzles": [{{"fen": "{fen}"}}]}}',
        '["{board} {side}"]',
    ],
)
def test_a_board_is_found_anywhere(pattern, position):
    assert read(filled(pattern, position)) == [Game(position)]


@each_position
def test_boards_in_json(position):
    for board in (rows(position), list(str(position)[:64]), [list(row) for row in rows(position)]):
        assert read(json.dumps({"board": board, "to_move": position.turn})) == [Game(position)]
    assert read(json.dumps([str(position)] * 3)) == [Game(position)] * 3


@pytest.mark.parametrize("at", [9, 30])
@pytest.mark.parametrize(
    "pattern",
    [
        "{board} {side};{upper}",
        "{board} {side}; {spaced_moves}",
        "{board} {side}; Ann: {moves} (27-37)",
        "{board}{side}{moves}",
        "{board}\n{moves}",
        "{fen}\n{moves}",
        "{fen} moves {spaced_moves}",
        "game 1;{board};{side};{moves}",
        "# START_POSITION {hashes}\n{upper}",
        "% start: {board} {side}\n\n{moves}",
        "{commented}\n{moves}",
        "(;GM[Othello]CO[from {board} {side}]{ggf};)",
        "// from {board} {side}\n{moves}",
        '[Event "x"]\n[Position "{board} {side}"]\n\n{moves}',
        '[Event "x"]\n\n{{start {board} {side}}} {spaced_moves}',
        "id,start,moves\n1,{board} {side},{moves}",
        '{{"moves": "{moves}", "initial": "{board}", "turn": "{turn}"}}',
    ],
)
def test_moves_from_a_board(pattern, at):
    game = Game(GAMES[0].positions[at], GAMES[0].moves[at:])
    moves = game.transcript()
    more = {"commented": "\n".join(f"# {row}" for row in rows(game.start))}
    more["ggf"] = write_game(game, "ggf").rpartition(" ")[2][2:-2]
    text = filled(pattern, game.start, **more, moves=moves, upper=moves.upper(), spaced_moves=" ".join(names(game)))
    assert read(text) == [game]
    if "Event" not in text and "id," not in text:
        assert read(f"{text}\n{text}") == [game, game]


@pytest.mark.parametrize(
    "pattern",
    [
        "{moves}\n{drawn}",
        "{drawn}\n{turn} to move\n\n{moves}",
        "{moves}\n# final {board} {side}",
        "{moves} {board}",
        '[Final "{board} {side}"]\n{moves}',
        "moves,board\n{moves},{board}",
    ],
)
def test_a_picture_of_a_game_is_not_another_game(pattern):
    game = Game(moves=GAMES[0].moves[:21])
    assert read(filled(pattern, game.position, moves=game.transcript(), drawn="\n".join(rows(game.position)))) == [game]


@each_position
@pytest.mark.parametrize(
    "analysis",
    [
        "depth score time nodes principal variation\n 6 -02 0:00.001 512 g3 G4 b1\n14@73% <+04 0:00.004 48211 f5 D6",
        "  14   +04   0:00.004   48211   g3 G4 b1",
        "depth 12 value +3 pv g3 g4 b1",
        "Best move: g3 (+4)",
        "Legal moves: a1 b2 c3",
    ],
)
def test_an_engines_suggestions_are_not_played(position, analysis):
    drawn = "\n".join(f"{number} {' '.join(row)} {number}" for number, row in enumerate(rows(position, "*O."), 1))
    games = read(f"  A B C D E F G H\n{drawn}\n{position.turn} to move\n\n{analysis}\n\n" * 2)
    assert games == [Game(position)] * 2
    assert "analysis was skipped" in games[1].notes[0]


@pytest.mark.parametrize("at", [1, 4, 21])
def test_blanks_under_column_letters_are_empty_squares(at):
    position = GAMES[0].positions[at]
    lines = [f"   {number}  {' '.join(row)}" for number, row in enumerate(rows(position, "*O "), 1)]
    lines[2] += "    (*)   9 discs" if position.turn is Color.BLACK else "    (O)   9 discs"
    assert read("\n".join(["      a b c d e f g h", "", *map(str.rstrip, lines)])) == [Game(position)]


def test_a_short_row_of_a_board_that_marks_its_empty_squares_is_an_error():
    lines = [f"{number} {' '.join(row)}" for number, row in enumerate(rows(GAMES[0].positions[21]), 1)]
    with pytest.raises(GameError, match="this one has 56"):
        parse_game("\n".join(["  a b c d e f g h", *lines[:7], "8 O", "White to move"]))


def grid(game, blank, marks=("()", "##")):
    cells = dict.fromkeys(Square, blank) | {move: str(number) for number, move in enumerate(game.moves, 1)}
    cells |= {Square.D4: marks[0], Square.E5: marks[0], Square.E4: marks[1], Square.D5: marks[1]}
    return [list(cells.values())[first : first + 8] for first in range(0, 64, 8)]


def ruled(game):
    lines = (f"{n} |{'|'.join(f'{cell:>2}' for cell in row)}| {n}" for n, row in enumerate(grid(game, ""), 1))
    return "    A  B  C  D  E  F  G  H\n" + "".join(f"  {'+--' * 8}+\n{line}\n" for line in lines)


def lettered(game):
    lines = (f"{n} {''.join(f'{cell:>3}' for cell in row)}".rstrip() for n, row in enumerate(grid(game, "", "OX"), 1))
    return "    a  b  c  d  e  f  g  h\n" + "\n".join(lines)


@each_game
@pytest.mark.parametrize(
    "draw",
    [
        ruled,
        lettered,
        lambda game: "\n".join(" ".join(row) for row in grid(game, ".", "○●")),
        lambda game: "\n".join("\t".join(row) for row in grid(game, "", "WB")),
        lambda game: (
            ",a,b,c,d,e,f,g,h\n" + "\n".join(f"{n},{','.join(r)}" for n, r in enumerate(grid(game, "", "OX"), 1))
        ),
        lambda game: "\n".join(" ".join(cell.zfill(2) for cell in row) for row in grid(game, "0", "00")),
        lambda game: "\n".join(
            f'<param name="L{n}" value="{" ".join(row)}">' for n, row in enumerate(grid(game, "00"))
        ),
    ],
)
def test_a_grid_of_move_numbers(game, draw):
    assert read(f"{draw(game)}\n\n{draw(game)}") == [game, game]


@pytest.mark.parametrize(("number", "cause"), [("  ", "no move 12"), ("11", "move 11 twice")])
def test_a_fault_in_a_grid_is_named(number, cause):
    with pytest.raises(GameError, match=cause):
        parse_game(ruled(GAMES[0]).replace("12", number))


@each_game
@pytest.mark.parametrize(("columns", "per_item"), [(2, 1), (3, 1), (2, 2)])
@pytest.mark.parametrize(("item", "gap"), [("{:2}. {}", "    "), ("{}\t{}", "\t"), ("{},{}", ","), ("{} | {}", " | ")])
def test_a_sheet_in_columns(game, columns, per_item, item, gap):
    moves = names(game)
    items = [
        item.format(at // per_item + 1, " ".join(moves[at : at + per_item])) for at in range(0, len(moves), per_item)
    ]
    height = -(-len(items) // columns)
    assert read("Round 2\n" + "\n".join(gap.join(items[row::height]) for row in range(height))) == [game]


@pytest.mark.parametrize(
    "pattern",
    [
        "{title} | {moves}",
        "{title}: {moves}",
        "{title}\t{moves}",
        "{title} = {moves}",
        "{title} {moves}",
        "{moves}    {title}",
        "{moves} ({title})",
        "{moves},{title}",
        "{moves} - {title}",
    ],
)
@pytest.mark.parametrize("gap", ["", " "])
def test_a_list_of_openings_whose_titles_look_like_moves(pattern, gap):
    titles = ["Heron", "Heron - D3 Variant", "F.A.T. draw", "C4 line", "Rose-v-Toth, 13. g4 line", "No-Kung 2"]
    lines = ["f5d6c3", "f5d6c3d3c4f4", "c4e3f6e6f5c5", "f5f6e6f4", "d3c5f6f5e6e3", "e6f4c3c4d3"]
    text = "\n".join(
        pattern.format(title=title, moves=gap.join(wrap(moves, 2))) for title, moves in zip(titles, lines, strict=True)
    )
    assert [game.transcript() for game in read(text)] == lines


@pytest.mark.parametrize(
    "pattern",
    [
        "Black: Ann Lee\nWhite: Bo\n{}",
        "{}\nBlack: Ann Lee\nWhite: Bo",
        "White=Bo\nBlack=Ann Lee\n\n{}",
        "Black: Ann Lee White: Bo\n{}",
        "Black player: Ann Lee (1500), White player: Bo (1400)\n{}",
        "# black Ann Lee\n# white Bo\n{}",
        "黒\uff1aAnn Lee\n白\uff1aBo\n{}",
    ],
)
def test_names_beside_the_moves(pattern):
    games = read(f"{pattern.format(TEXTS[0])}\n\n{pattern.format(TEXTS[1]).replace('Bo', 'Cy')}")
    assert [(game.black, game.white) for game in games] == [("Ann Lee", "Bo"), ("Ann Lee", "Cy")]


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("Ann vs Bo\nf5d6c3", "who had Black"),
        ("Ann,Bo,f5d6c3", "who had Black"),
        ("Player 1,Player 2,Moves\nAnn,Bo,f5d6c3", "who had Black"),
        ('d3c5f6f5e6\n{"moves": "f5d6c3"}', "outside the records"),
        ("# d3c5f6f5e6\nf5d6c3", "Moves in a comment"),
        (f"# {GAMES[0].positions[40]}\nf5d6c3", "A board beside the moves"),
    ],
)
def test_what_is_left_unread_is_noted(text, note):
    game = parse_game(text)
    assert (game.transcript(), game.black) == ("f5d6c3", None)
    assert note in game.notes[0]


@each_game
@pytest.mark.parametrize(
    "table",
    [
        "Black,White,Black player,White player,Moves\n27,37,Ann,Bo,{moves}",
        "Moves;White;Black;Black name;White name\n{moves};1500;1400;Ann;Bo",
        "Black,Black,White,White,Moves\nAnn,27,Bo,37,{moves}",
        "Club night,2024,\nBlack,White,Moves\nAnn,Bo,{moves}",
        "Noir;Blanc;Coups\nAnn;Bo;{moves}",
        "黒,白,棋譜\nAnn,Bo,{moves}",
        "Game,First moves,White,Black\n{moves},{opening},Bo,Ann",
        "Opening,Black,White,Record\n{opening},Ann,Bo,{moves}",
        "Black,White,{numbers},Result\nAnn,Bo,{cells},27-37",
        "{numbers},White,Black\n{cells},Bo,Ann",
        "Black,White,Black name,White name,Moves\n27.0,37.0,Ann,Bo,{moves}",
    ],
)
def test_tables(game, table):
    cells = ",".join([*names(game), *[""] * 60][:60])
    numbers = ",".join(map(str, range(1, 61)))
    [found] = read(table.format(moves=game.transcript(), opening=game.transcript()[:6], cells=cells, numbers=numbers))
    assert (found.moves, found.black, found.white) == (game.moves, "Ann", "Bo")
    assert "27" not in table or found.result.score == (27, 37)


@pytest.mark.parametrize("bad", ['"Cy,Di,f5d6', 'Cy,"Di,f5d6', 'Cy,Di,"f5d6'])
@pytest.mark.parametrize("after", [0, 2, 40])
@pytest.mark.parametrize("good", ["Ann,Bo,{}", '"Lee, Ann",Bo,{}'])
def test_an_unclosed_quote_is_named_and_loses_no_other_row(bad, after, good):
    errors = []
    text = "\n".join(["Black,White,Moves", bad, *[good.format(TEXTS[0] + " " * 4000)] * after])
    assert len(list(read_games(text.encode(), errors.append))) == after
    assert [error.cause for error in errors] == ['a quote (") on line 2 is never closed']


def test_a_quoted_cell_may_span_lines():
    assert parse_game('Black,Memo,Moves\nAnn,"one\ntwo",f5d6').tags == {"Memo": "one\ntwo"}


@pytest.mark.parametrize("indent", [None, 1])
@pytest.mark.parametrize(
    "shape",
    [
        lambda games: [game.transcript() for game in games],
        lambda games: [names(game) for game in games],
        lambda games: {"games": [game.transcript() for game in games], "version": 2},
        lambda games: {f"opening {at}": game.transcript() for at, game in enumerate(games)},
        lambda games: [{"id": "a1b2", "transcript": game.transcript()} for game in games],
        lambda games: [{"opening": game.transcript()[:6], "game": game.transcript()} for game in games],
        lambda games: [{"moves": game.transcript(), "final": {"board": str(game.position)}} for game in games],
        lambda games: {"data": [{"moves": names(game), "tags": ["club"]} for game in games]},
        lambda games: [{"moves": [{"move": move, "ms": 5} for move in names(game)]} for game in games],
    ],
)
def test_games_in_json(shape, indent):
    assert read(json.dumps(shape(GAMES), indent=indent)) == GAMES


@pytest.mark.parametrize(
    "players",
    [
        {"black": "Ann", "white": "Bo"},
        {"blackPlayer": "Ann", "whitePlayer": "Bo", "black": 27, "white": 37},
        {"players": {"black": "Ann", "white": "Bo"}},
        {"black": {"name": "Ann", "rating": 1500}, "white": {"name": "Bo"}},
        {"players": [{"name": "Bo", "color": "white"}, {"name": "Ann", "color": "black"}]},
    ],
)
def test_names_in_json(players):
    game = parse_game(json.dumps(players | {"moves": "f5d6"}))
    assert (game.transcript(), game.black, game.white) == ("f5d6", "Ann", "Bo")


@pytest.mark.parametrize(
    "item", [TEXTS[0] + " " * 2000, {"moves": TEXTS[0], "memo": 'a "{" \\' * 999}], ids=["texts", "objects"]
)
def test_a_list_of_games_on_one_line_may_pass_the_limit_of_a_line(item):
    count = 1_050_000 // len(json.dumps(item))
    assert read(json.dumps([item] * count)) == [GAMES[0]] * count


def test_a_long_list_inside_an_object():
    assert read(json.dumps({"v": 1, "games": [TEXTS[0] + " " * 20_000] * 60, "by": "Ann"})) == [GAMES[0]] * 60


def test_a_typo_after_a_board_and_a_semicolon_is_named():
    with pytest.raises(GameError, match="move 4: 'zz'"):
        parse_game(f"{GAMES[0].positions[21]};{TEXTS[0][42:48]}zz{TEXTS[0][48:]}")


def test_a_bad_item_of_a_list_keeps_its_place():
    errors = []
    games = read_games(json.dumps([TEXTS[0], TEXTS[1], "f5a1", "hello", TEXTS[2]], indent=0).encode(), errors.append)
    assert list(games) == GAMES[:3]
    assert [(error.number, error.line) for error in errors] == [(3, 4), (4, 5)]


@pytest.mark.parametrize(
    "text", ['[["f5", "d6"], ["c3", "d3"]]', '["f5d6", "c3d3"]', '{"moves": [["f5", "d6"], ["c3", "d3"]]}']
)
def test_a_list_of_pairs_is_one_game(text):
    assert parse_game(text).transcript() == "f5d6c3d3"


def test_egaroucid_from_a_later_position():
    game = Game(GAMES[0].positions[21], GAMES[0].moves[21:])
    sides = (game.start.turn, game.start.turn.opponent)
    own, other = (sum(1 << 63 - square for square in Square if game.start[square] is side) for side in sides)
    saved = {"25": {"board_player": own, "board_opponent": other, "player": 1, "policy": -1}}
    saved |= {str(discs): {"policy": 63 - move} for discs, move in enumerate(game.moves, 26)}
    assert parse_game(json.dumps(saved)) == game
