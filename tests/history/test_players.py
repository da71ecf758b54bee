"""An export goes to its own player, this week and the next."""

from support.device import call

TEACHER = {"id": "first", "mark": "t", "aliases": [], "name": "", "animal": "duck"}


def export(mark, name=""):
    return {"mark": mark, "aliases": [], "name": name, "animal": "otter"}


def bring_in(here, *exports, choices=None, vacant=None):
    choices = choices or call("history/whose", exports=exports, here=here, vacant=vacant)
    answer = call("history/welcome", exports=exports, here=here, choices=choices, batch=f"b{len(here)}")
    players = {each["id"]: each for each in [*here, *answer["players"]]}
    return list(players.values()), [players[each]["name"] for each in answer["destinations"]]


def test_a_class_does_not_become_the_teacher():
    here, names = bring_in([TEACHER], export("a", "Ana"), export("b"), export("c", "Ana"), export("a", "Ana"))
    assert (names, here[0], len(here)) == (["Ana", "Player 2", "Ana 2", "Ana"], TEACHER, 4)


def test_someone_new_to_a_device_becomes_their_own_export():
    [me], _ = bring_in([TEACHER | {"mark": ""}], export("a", "Ana"), vacant="first")
    assert me == export("a", "Ana") | {"id": "first"}


def test_a_merge_by_hand_is_remembered_and_can_be_changed():
    here, _ = bring_in([TEACHER], export("a", "Ana"), export("b", "Bo"))
    ana, bo = (each["id"] for each in here[1:])
    for choice, name in [(ana, "Ana"), (bo, "Bo")]:
        here, _ = bring_in(here, export("ipad", "Annie"), choices=[choice])
        here, names = bring_in(here, export("ipad", "Annie"))
        assert (names, len(here)) == ([name], 3)


def test_a_child_who_has_since_taken_a_name_gets_it():
    here, _ = bring_in([TEACHER], export("a"))
    here, names = bring_in(here, export("a", "Mia"), export("a"))
    assert (names, len(here)) == (["Mia", "Mia"], 2)


def test_exports_with_no_mark_are_never_taken_for_each_other():
    here, names = bring_in([TEACHER | {"mark": ""}], export(""), export(""))
    assert (names, len(here)) == (["Player 2", "Player 3"], 3)
