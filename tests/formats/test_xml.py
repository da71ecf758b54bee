"""XML in any of the usual shapes gives its games with their names and results."""

import io

import pytest

from lilyflip import Color, Ending, Game, NotationError, Result, parse_game, read_games
from support.boards import careless_game
from support.games import BLACK_PASSES

GAMES = [careless_game(1), Game(moves=[*BLACK_PASSES, "e7"]), careless_game(2)]
ONE = "<game><black>Ann</black><moves>f5d6</moves></game>"


def filled(shape, game):
    moves = list(map(str, game.moves))
    pairs = zip(moves[::2], [*moves[1::2], ""], strict=False)
    return shape.format(
        moves=game.transcript(),
        board=game.position,
        texts="".join(f"<move>{move}</move>" for move in moves),
        attributes="".join(f'<move n="{at}" square="{move}"/>' for at, move in enumerate(moves, 1)),
        nested="".join(f"<move><square>{move}</square><ms>9</ms></move>" for move in moves),
        pairs="".join(f"<turn><black>{black}</black><white>{white}</white></turn>" for black, white in pairs),
    )


@pytest.mark.parametrize("count", [1, 3])
@pytest.mark.parametrize(
    "root",
    [
        "{}",
        '<?xml version="1.0"?><table>{}</table>',
        "<notes>{}</notes>",
        "Here:\n<games>{}</games>\nThanks",
        '<?xml version="1.0"?>\n<!-- a -->\n<base xmlns="urn:x"><info by="Cy"/><round n="1">\n{}</round></base>',
    ],
)
@pytest.mark.parametrize(
    "shape",
    [
        '<game black="Ann Lee" white="Zoé" result="0-1" moves="{moves}"/>',
        '<game black="Ann Lee" white="Zo&#233;" winner="white">\n{moves}\n</game>',
        '<game><entrant side="black">Ann Lee</entrant><PW>Zoé</PW><result>0-1</result><moves>{moves}</moves></game>',
        "<Record><Black>Ann Lee</Black><White>Zoé</White><Result>W+</Result><Kifu>{moves}</Kifu></Record>",
        '<x:row xmlns:x="u"><x:blackPlayer name="Ann Lee"/><x:whitePlayer name="Zoé"/>'
        "<winner>-1</winner><a>{moves}</a></x:row>",
        '<game><player color="W">Zoé</player><player color="B">Ann Lee</player><result winner="white"/>{texts}</game>',
        '<match><players black="Ann Lee" white="Zoé"/><moves>{attributes}</moves><result value="0-1"/></match>',
        "<game><players><player><name>Zoé</name><side>white</side></player><player><name>Ann Lee</name>"
        "<side>black</side></player></players><moves>{nested}</moves><result>0-1</result></game>",
        "<game><black><name>Ann Lee</name><elo>9</elo></black><white><name>Zoé</name></white><result>0-1</result>"
        "<moves>{pairs}</moves></game>",
        '<game><tag name="Black" value="Ann Lee"/><tag name="White">Zoé</tag><tag name="Result" value="0-1"/>'
        "<table>B2</table><moves>{moves}</moves><final>{board}</final></game>",
    ],
)
def test_shapes(shape, root, count):
    games = list(read_games(root.format("\n".join(filled(shape, game) for game in GAMES[:count])).encode()))
    assert games == [
        Game(moves=each.moves, black="Ann Lee", white="Zoé", result=Result(Color.WHITE)) for each in GAMES[:count]
    ]
    assert not any(game.notes for game in games)


def test_positions():
    positions = [GAMES[0].positions[at] for at in (21, 30)]
    rows = (
        f'<problem best="a1"><board>{str(each)[:64]}</board><turn>{each.turn}</turn></problem>' for each in positions
    )
    assert list(read_games(f"<set>{''.join(rows)}</set>".encode())) == list(map(Game, positions))


def test_a_loss_on_time():
    game = parse_game('<game><result winner="white" type="timeout">40-24</result><moves>f5d6</moves></game>')
    assert game.result == Result(Color.WHITE, (40, 24), ending=Ending.TIME)


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("<game><moves>f5d6</moves><variation>f5f6</variation><variation>f5f4</variation></game>", "variation"),
        ("<game><move>f5</move><variation><move>f6</move></variation><move>d6</move></game>", "variation"),
        ('<game><player name="Ann"/><player name="Bo"/><moves>f5d6</moves></game>', "who had Black"),
        ('<match black="Ann"><game>f5d6</game><game>f5f6</game></match>', "Names outside"),
    ],
)
def test_what_is_left_unread_is_noted(text, note):
    game = next(read_games(text.encode()))
    assert (game.transcript(), game.black) == ("f5d6", None)
    assert note in game.notes[0]


def test_a_bad_game_keeps_its_place():
    errors = []
    text = f'<games>\n{ONE}\n<game id="2"/>\n{ONE.replace("d6", "a1")}\n{ONE}</games>'
    assert len(list(read_games(text.encode(), errors.append))) == 2
    assert [(error.number, error.line) for error in errors] == [(2, 3), (3, 4)]


@pytest.mark.parametrize("rest", ["<game><moves>f5", "<game></moves>", "&a;</games>"])
def test_a_fault_names_its_line_after_the_whole_games(rest):
    games = read_games(f'<!DOCTYPE games [\n<!ENTITY a "b">]>\n<games>{ONE}\n{rest}'.encode())
    assert next(games).black == "Ann"
    with pytest.raises(NotationError, match="line 4: this is not valid XML"):
        next(games)


def test_a_long_file_is_streamed():
    stream = io.BytesIO(f"<games>{ONE * 30_000}</games>".encode())
    next(read_games(stream))
    assert stream.tell() < 300_000
