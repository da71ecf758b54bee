"""Lists of names as teachers type and paste them."""
# ruff: noqa: RUF001 - the full-width marks are meant

import pytest

from lilyflip.groups.name_lists import columns_of, sort_out

THREE = ["Amélie", "Mary Jane", "はると"]


@pytest.mark.parametrize(
    "shape",
    [
        "{}\n{}\n{}",
        "\ufeff{} \r\n\r\n\u00a0{}\u200b\r{}\r\n",
        "{}, {},{},",
        "{}; {}\n{}",
        "{}\t{}\t{}",
        "{},\n{},\n{}",
        "\t{}\t\n\t{}\t\n\t\t\n\t{}\t",
        '"{}"\n"{}"\n"{}"',
        "{}、{}，{}",
        "1. {}\n2) {}\n(10){}",
        "1. {} 2. {} 3. {}",
        "1.\t{}\n2.\t{}\n3.\t{}",
        "1\t{}\n2\t{}\n3\t{}",
        "1 {}\n2 - {}\n3番\u3000{}",
        "１．{}\n②{}\n・{}",
        "- {}\n* {}\n\uf0b7\t{}",
        "1,{},12/03/2018\n2,{},\n3,{},01/01/2018",
    ],
)
def test_every_shape_gives_the_same_names(shape):
    assert columns_of(shape.format(*THREE)) == [THREE]


@pytest.mark.parametrize(
    "name", ["=1+1", "-2", "@x", "007", "3-4", "O'Neil", 'Al "Bo', "J. P.", "Sam 2", "メアリー・ジェーン", "<b>"]
)
def test_an_odd_name_is_left_as_it_is(name):
    assert columns_of(f"Ann\n{name}") == columns_of(f"Ann, {name}") == [["Ann", name]]
    assert columns_of(f"1. Ann\n2. {name}") == [["Ann", name]]


def test_a_table_keeps_its_columns_apart():
    assert columns_of("Smith, Ann\nJones, Ben") == [["Smith", "Jones"], ["Ann", "Ben"]]
    assert columns_of("No\tName\tTown\n1\tAnn\t\n2\tBen\tYork") == [["Name", "Ann", "Ben"], ["Town", "York"]]
    assert columns_of("Ann, Ben, Cy\nDi, Ed") == [["Ann", "Ben", "Cy", "Di", "Ed"]]


def test_each_name_has_a_fate():
    names = columns_of("CE2\nPrénom :\nAme\u0301lie\nBen\nＢＥＮ\nben\n" + "x" * 25 + "\nCy\nDi")[0]
    assert [(each.name, each.fate) for each in sort_out(names, ["amélie"], room=2)] == [
        ("CE2", "heading"),
        ("Prénom :", "heading"),
        ("Amélie", "known"),
        ("Ben", "added"),
        ("ＢＥＮ", "repeated"),
        ("x" * 25, "long"),
        ("Cy", "added"),
        ("Di", "full"),
    ]
