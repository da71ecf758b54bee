"""The routes of the teacher's page: names, the table, its CSV, and set work."""

import csv
import io
from concurrent.futures import ThreadPoolExecutor

import pytest

from lilyflip.database.connection import DatabaseAwayError
from lilyflip.groups import histories, roster, table, work
from lilyflip.progress.set_work import WorkItem
from lilyflip.puzzles.collection import shipped
from lilyflip.server.app import DATABASE_VARIABLE, create_app
from support.games import WIPEOUT
from support.groups import Group
from support.pupils import device_of, finish_game
from support.rooms import client_of, pass_time, postgres
from support.serving import serving

DAY = 24 * 3600


class Class(Group):
    def paste(self, text, **more):
        return self.ask("POST", "/names", text=text, **more).raise_for_status().json()

    def names(self):
        return sorted(each["name"] for each in self.view()["players"])

    def poll(self):
        return self.ask("GET", "/table").raise_for_status().json()

    def table(self):
        return next(each for each in (self.poll() for _ in range(50)) if all(row["standing"] for row in each["pupils"]))

    def standing(self):
        return self.table()["pupils"][0]["standing"]

    def set(self, name="w", kind="lesson", subject="corners", **more):
        return self.ask("POST", "/work", id=name, kind=kind, subject=subject, **more)

    def work_of(self, player):
        """As the pupil's own page has it."""
        return [each["work"] for each in device_of(self, player).ask("path")["work"]]


@pytest.fixture
def group(client):
    return Class(client)


@pytest.fixture
def readings(monkeypatch):
    """The players whose histories have been read."""
    read, shelves_of = [], histories.shelves_of
    monkeypatch.setattr(histories, "shelves_of", lambda *asked: read.append(asked[2]) or shelves_of(*asked))
    return read


@pytest.mark.parametrize(
    ("method", "path", "body"),
    [
        ("POST", "/names", {"text": "Ann"}),
        ("GET", "/table", {}),
        ("POST", "/spreadsheet", {}),
        ("POST", "/work", {"id": "v", "kind": "opponent", "subject": "easy"}),
        ("DELETE", "/work/w", {}),
        ("POST", "/work/w/link", {"site": "example.org"}),
    ],
)
def test_only_its_own_teacher_is_answered(group, method, path, body):
    group.set()
    strangers = Group(group.client).tokens["teacher"]
    assert [group.ask(method, path, role, **body).status_code for role in ("member", strangers)] == [403, 401]
    assert group.ask(method, path, **body).is_success


def test_a_list_that_is_pasted_again_or_twice_at_once_adds_nobody_twice(group):
    with ThreadPoolExecutor() as pool:
        list(pool.map(group.paste, ["Ann\nBen\nCy"] * 3))
    assert [each["fate"] for each in group.paste("ann, Ben, Di")["names"]] == ["known", "known", "added"]
    assert group.names() == ["Ann", "Ben", "Cy", "Di"]


def test_a_name_is_free_again_after_a_removal_or_a_renaming(group):
    for change in ({"method": "DELETE"}, {"method": "PATCH", "name": "Anna"}):
        group.paste("Ann")
        group.ask(path=f"/players/{group.view()['players'][0]['id']}", **change).raise_for_status()
    group.paste("Ann")
    assert group.names() == ["Ann", "Anna"]


def test_what_was_not_added_is_handed_back(group, monkeypatch):
    monkeypatch.setattr(roster, "MOST_PLAYERS", 2)
    assert group.paste(f"Ann, Ann, {'x' * 25}, Ben, Cy")["left"].split() == ["Ann", "x" * 25, "Cy"]
    assert group.names() == ["Ann", "Ben"]


def test_the_teacher_chooses_a_tables_column(group):
    text = "Smith\tAnn\nJones\tBen"
    assert group.paste(text) == {"names": [], "columns": [["Smith", "Jones"], ["Ann", "Ben"]], "left": text}
    assert group.names() == []
    group.paste(text, column=1)
    assert group.names() == ["Ann", "Ben"]
    group.paste(text, column=-1)
    assert group.names() == ["Ann", "Ben", "Jones", "Smith"]


def test_the_table_says_who_is_here_and_who_is_stuck(group, monkeypatch):
    group.paste("Zoe, Émile")
    device = device_of(group, group.add("ann"))
    for _ in range(2):
        finish_game(device, wins=False)
    pupils = group.table()["pupils"]
    assert [(each["name"], each["is_here"]) for each in pupils] == [("ann", True), ("Émile", False), ("Zoe", False)]
    assert [each["standing"]["stuck"] for each in pupils] == ["Lost to Hop at Easy 2 times running", None, None]
    assert f"moves={''.join(WIPEOUT)}" in pupils[0]["standing"]["stuck_at"]
    pass_time(monkeypatch, roster.HERE_SECONDS)
    assert not group.table()["pupils"][0]["is_here"]


def test_a_history_is_read_again_after_a_result_and_not_after_a_move(group, readings):
    device = device_of(group, group.add("Ann"))
    group.add("Ben")
    group.table()
    device.play(WIPEOUT[:2], device.begin(level="easy", hop="white"))
    device.sync()
    readings.clear()
    assert (group.standing()["won"], readings) == (0, [])
    device.play(WIPEOUT[2:])
    device.sync()
    readings.clear()
    assert (group.poll()["pupils"][0]["standing"]["won"], set(readings)) == (1, {device.player})


def test_slow_histories_fill_in_over_several_polls_and_a_busy_pupil_keeps_nobody_out(group, monkeypatch):
    monkeypatch.setattr(table, "READING_SECONDS", 0)
    device = device_of(group, group.add("Ann"))
    group.paste("Ben, Cy")
    filled = []
    for _ in range(4):
        finish_game(device)
        filled.append([each["name"] for each in group.poll()["pupils"] if each["standing"]])
    assert [len(each) for each in filled] == [1, 1, 2, 3]


@pytest.mark.parametrize(("language", "separator", "heading"), [("en", ",", "Name"), ("fr", ";", "Prénom")])
def test_the_csv_is_whole_and_a_name_stays_text(group, monkeypatch, language, separator, heading):
    monkeypatch.setattr(table, "READING_SECONDS", 0)
    risky, plain = ["=1+1", "-2", "+3", "@x", "007", "3-4", "June 2", "True"], ["Zoë", "はると", 'A "B";=C,']
    players = [group.add(name) for name in risky + plain]
    group.set(kind="opponent", subject="easy")
    finish_game(device_of(group, players[len(risky)]))
    text = group.ask("POST", f"/spreadsheet?language={language}").json()["csv"]
    assert text.startswith("\ufeff")
    headings, *rows = csv.reader(io.StringIO(text[1:]), delimiter=separator)
    assert headings[0] == heading
    done = dict.fromkeys([*plain, *(f"'{name}" for name in risky)], "0") | {"Zoë": "1"}
    assert {row[0]: row[-1] for row in rows} == done
    assert {len(row) for row in rows} == {len(headings)}


def test_work_reaches_those_who_come_later_with_no_table_open(group):
    group.add("Ann")
    group.set().raise_for_status()
    group.paste("Ben")
    group.ask("POST", "/players", "member", name="Cy")
    assert [group.work_of(each["id"]) for each in group.view()["players"]] == [["lesson.corners"]] * 3


def test_a_set_of_puzzles_is_as_chosen_and_is_set_once(group):
    for name in ("w", "w"):
        group.set(name, "puzzles", "corner", stars=1, count=4).raise_for_status()
    for name in ("a", "b"):
        group.set(name).raise_for_status()
    puzzles, _lesson = group.table()["work"]
    chosen = [shipped()[each] for each in WorkItem.parse(puzzles["work"]).subjects]
    assert [(each.theme, each.difficulty) for each in chosen] == [("corner", 1)] * 4


def test_pieces_of_work_with_one_title_are_numbered(group, monkeypatch):
    for name, count in (("a", 3), ("b", 4), ("c", 3), ("d", 3)):
        pass_time(monkeypatch, 2 * 3600)
        group.set(name, "puzzles", "corner", count=count).raise_for_status()
    first, other, *later = (each["title"] for each in group.table()["work"])
    assert (later, other) == ([f"{first} (2)", f"{first} (3)"], first.replace("3", "4"))


def test_withdrawn_work_goes_for_good(group):
    ann = group.add("Ann")
    group.set()
    for _ in range(2):
        group.ask("DELETE", "/work/w").raise_for_status()
    group.set()
    assert (group.work_of(ann), group.table()["work"]) == ([], [])
    assert group.ask("POST", "/work/w/link", site="example.org").status_code == 404


def test_the_table_finishes_a_setting_or_a_withdrawal_that_was_cut_off(group, monkeypatch):
    players = [group.add("Ann"), group.add("Ben")]

    def cut_off(request):
        calls, hand_out = [], work.hand_out

        def only_once(*arguments):
            calls.append(arguments)
            if calls[1:]:
                raise DatabaseAwayError("cut off")
            hand_out(*arguments)

        with monkeypatch.context() as patch:
            patch.setattr(work, "hand_out", only_once)
            assert request().status_code == 503
        assert sorted(map(group.work_of, players)) == [[], ["lesson.corners"]]
        group.table()
        return [*map(group.work_of, players)]

    group.table()
    assert cut_off(group.set) == [["lesson.corners"]] * 2
    assert cut_off(lambda: group.ask("DELETE", "/work/w")) == [[], []]


def test_open_work_is_limited_and_lapses(group, monkeypatch):
    monkeypatch.setattr(work, "MOST_KEPT", work.MOST_OPEN + 1)
    group.add("Ann")
    answers = [group.set(f"w{number}", "puzzles", "") for number in range(work.MOST_OPEN + 1)]
    assert [each.status_code for each in answers] == [204] * work.MOST_OPEN + [409]
    assert "withdraw one first" in answers[-1].text
    pass_time(monkeypatch, 15 * DAY)
    group.add("Ben")
    for name in ("a", "b"):
        group.set(name, "puzzles", "").raise_for_status()
    shown = group.table()
    assert [each["id"] for each in shown["work"]] == [*(f"w{number}" for number in range(1, work.MOST_OPEN)), "a", "b"]
    assert [each["id"] for each in shown["work"] if each["is_open"]] == ["a", "b"]
    assert [len(each["standing"]["work"]) for each in shown["pupils"]] == [work.MOST_OPEN + 1, 2]


@pytest.mark.parametrize("kind", ["lesson", "opponent", "puzzles"])
def test_work_that_does_not_exist_is_refused(group, kind):
    assert group.set(kind=kind, subject="nothing").status_code == 422
    assert group.table()["work"] == []


@pytest.mark.parametrize(
    ("typed", "site", "works_at_home"),
    [
        (" example.org ", "https://example.org", True),
        ("https://example.org/club/fr/puzzles/index.html?x=1#daily", "https://example.org/club", True),
        ("http://192.168.1.20:8000/", "http://192.168.1.20:8000", False),
        ("http://laptop.local:8000/class", "http://laptop.local:8000", False),
    ],
)
def test_the_link_for_home(group, typed, site, works_at_home):
    group.set()
    answer = group.ask("POST", "/work/w/link", site=typed).raise_for_status().json()
    assert (answer["invitation"]["link"], answer["works_at_home"]) == (
        f"{site}/path#work=lesson.corners",
        works_at_home,
    )


@pytest.mark.parametrize("typed", ["", "our school", "miss@example.org", "file:///club", "http://["])
def test_what_is_no_address_is_refused(group, typed):
    group.set()
    assert "is not the address of a website" in group.ask("POST", "/work/w/link", site=typed).json()["detail"]


@pytest.mark.slow
def test_a_lesson_on_postgresql(monkeypatch):
    with postgres("SQL_ASCII") as (database, _):
        monkeypatch.setenv(DATABASE_VARIABLE, database)
        with serving(create_app()) as address, client_of(address) as client, ThreadPoolExecutor() as pool:
            group = Class(client)
            list(pool.map(group.paste, ["Zoë、はると"] * 3))
            assert {each.status_code for each in pool.map(lambda name: group.set(name, "opponent", "easy"), "abc")} == {
                204
            }
            shown = group.table()
            (name,) = (each["id"] for each in shown["work"])
            finish_game(device_of(group, shown["pupils"][0]["id"]))
            assert [each["standing"]["work"][name]["text"] for each in group.table()["pupils"]] == ["Won", "Not yet"]
            assert "はると" in group.ask("POST", "/spreadsheet").json()["csv"]
            for withdrawn in ("%00", name):
                group.ask("DELETE", f"/work/{withdrawn}").raise_for_status()
            assert group.work_of(shown["pupils"][1]["id"]) == []
