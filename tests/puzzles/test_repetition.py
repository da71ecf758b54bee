"""When a missed puzzle comes back."""

from datetime import date, timedelta

from lilyflip.puzzles.collection import shipped
from lilyflip.puzzles.repetition import Miss, due, next_return

START = date(2027, 1, 1)


def day(number):
    return START + timedelta(number)


def test_a_miss_that_is_solved_each_time_comes_back_four_times_at_growing_intervals():
    passed = []
    for today in map(day, range(200)):
        if due([Miss("a", START, passed)], today):
            passed.append(today)
    assert passed == [day(1), day(4), day(11), day(32)]


def test_the_longest_overdue_comes_first_and_a_clock_put_back_brings_none():
    misses = [Miss("a", day(5), []), Miss("b", day(0), [day(1)]), Miss("c", day(0), [day(1), day(4)])]
    assert due(misses, day(9)) == ["b", "a"]
    assert due(misses, day(-30)) == []


def test_a_new_puzzle_comes_between_two_returns_and_only_the_chosen_ones_return():
    one, other, *rest = shipped().values()
    misses = [Miss(one.id, day(0), [day(2)]), Miss(other.id, day(0), [])]
    assert next_return([one, other], misses, day(2), one.id) is None
    assert next_return([one, other], misses, day(2), rest[0].id) == other
    assert next_return(rest, misses, day(2), None) is None
