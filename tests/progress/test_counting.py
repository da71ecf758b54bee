"""What a history says of the counting drill, and of endings that may be drawn or lost."""

from support.device import Device


def answer(device, right):
    """Answers the line that is due, and gives the length of the next."""
    due = device.ask("counting")
    device.note("counting", length=due["length"], number=due["number"], right=bool(right))
    return device.ask("counting")["length"]


def test_two_right_counts_lengthen_the_line_and_a_wrong_one_shortens_it():
    device = Device()
    assert [answer(device, right) for right in (1, 1, 1, 0, 1, 0, 0)] == [2, 3, 3, 2, 2, 1, 1]
    assert [answer(device, True) for _ in range(16)][-3:] == [8, 8, 8]
    assert device.ask("counting") == {"length": 8, "number": 23, "right": 20, "tried": 23}


def test_links_to_other_lengths_neither_flatter_nor_punish():
    device = Device()
    for length, number, right in ((1, 50, True), (1, 51, True), (8, 999_999, False)):
        device.note("counting", length=length, number=number, right=right)
    assert device.ask("counting") == {"length": 2, "number": 0, "right": 2, "tried": 3}


def test_only_the_first_answer_counts_on_any_device():
    home, away = Device(), Device()
    away.wait(1)
    for device, right in ((home, False), (home, True), (away, True)):
        device.note("counting", length=2, number=0, right=right)
        device.ask("counting")
    away.bring_in(home.export())
    home.bring_in(away.export())
    assert home.ask("counting") == away.ask("counting") == {"length": 1, "number": 1, "right": 0, "tried": 1}


def test_mixed_endings_are_counted_once_and_apart_from_those_won():
    device, other = Device(), Device()
    device.note("endgame", empties=6, number=0, won=True)
    device.wait(1)
    for number in (*range(12), 3):
        device.note("endgame", empties=6, number=number, won=number != 5, mixed=True)
    assert device.ask("endgames") == [
        {"empties": 6, "next": 1, "won": 1, "mixed": False},
        {"empties": 6, "next": 12, "won": 11, "mixed": True},
    ]
    other.bring_in(device.export())
    assert other.ask("endgames") == device.ask("endgames")
    assert other.ask("progress")["endgames"] == 1
