from xml.etree import ElementTree

from lilyflip import Game, Position, parse_game

SVG = "{http://www.w3.org/2000/svg}"


def test_a_position_shows_in_a_notebook_as_its_discs():
    position = Position.start().play("f5")
    drawing = position._repr_svg_()
    assert len(ElementTree.fromstring(drawing).findall(f"{SVG}circle")) == 5
    assert parse_game(drawing).position == position


def test_a_game_also_shows_its_last_move_and_any_names_as_text():
    drawing = ElementTree.fromstring(Game(moves=["f5"], black="<b>Ann</b>\0\ud800")._repr_svg_())
    assert len(drawing.findall(f"{SVG}circle")) == 6
    assert drawing.findall(f"{SVG}text")[-1].text == "Black: <b>Ann</b>  "
