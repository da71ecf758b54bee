"""Who meets whom in a round, and with which colours. It knows no database."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, reduce
from random import Random
from typing import NamedTuple

from lilyflip.groups.pairing.matching import most_pairs


@dataclass(frozen=True)
class Entrant:
    id: str
    measure: float
    """Those who are close in it should meet: their strength, or their points."""
    avoids: Sequence[str] = ()
    """Earlier opponents, the latest last."""
    colors: Sequence[int] = ()
    """For each earlier game, 1 for Black and -1 for White."""
    times_odd: int = 0
    has_device: bool = True


class Draw(NamedTuple):
    pairs: list[tuple[str, str]]
    """Black and then White, from the top board down."""
    odd: str | None


_Pair = tuple[Entrant, Entrant]
# Each board more makes `_cheapest` nearly three times as slow.
_RUN = 8
# The least that `_due` gives someone who has had one colour twice more than the other.
_LOPSIDED = 5


def draw(entrants: Sequence[Entrant], random: Random) -> Draw:
    """No draw has fewer rematches. Chance decides between equals."""
    ranked = sorted(random.sample(entrants, len(entrants)), key=lambda each: -each.measure)
    allowed = {one.id: [each.id for each in ranked if each is not one and not _staleness(one, each)] for one in ranked}
    odd = _odd_one_out(ranked, allowed) if len(ranked) % 2 else None
    pairs = _from_the_top([each for each in ranked if each is not odd], allowed)
    _even_out(pairs)
    pairs.sort(key=_board_order)
    return Draw([_with_colors(pair, random) for pair in pairs], odd.id if odd else None)


def _odd_one_out(ranked: Sequence[Entrant], allowed: dict[str, list[str]]) -> Entrant:
    """The lowest of those whose turn it is. Hop can be played only on a device."""
    everyone, least = {each.id for each in ranked}, min(each.times_odd for each in ranked)
    mates = most_pairs(everyone, allowed)
    due = (each for each in reversed(ranked) if each.times_odd == least)
    return max(due, key=lambda each: (len(most_pairs(everyone - {each.id}, allowed, mates)), each.has_device))


def _from_the_top(waiting: list[Entrant], allowed: dict[str, list[str]]) -> list[_Pair]:
    """Each takes the best partner that forces no more rematches on the others."""
    pairs, mates = [], most_pairs({each.id for each in waiting}, allowed)
    while waiting:
        first = waiting.pop(0)
        for other in sorted(waiting, key=lambda each: _cost((first, each))):
            rest = most_pairs({each.id for each in waiting if each is not other}, allowed, mates)
            if len(rest) + 2 * (other.id in allowed[first.id]) == len(mates):
                break
        waiting.remove(other)
        pairs.append((first, other))
        mates = rest
    return pairs


def _even_out(pairs: list[_Pair]) -> None:
    """Choosing from the top can leave the last boards uneven. This pairs each run of boards again, in the best way."""
    starts, has_gained = range(0, max(len(pairs) - _RUN // 2, 1), _RUN // 2), True
    while has_gained:
        has_gained = False
        for start in reversed(starts):
            run = pairs[start : start + _RUN]
            cost, best = _cheapest([each for pair in run for each in pair])
            if cost < sum(map(_cost, run)):
                pairs[start : start + _RUN], has_gained = sorted(best, key=_board_order), True


def _cheapest(people: Sequence[Entrant]) -> tuple[int, list[_Pair]]:
    costs = [[_cost((one, other)) for other in people] for one in people]

    @cache
    def among(rest: tuple[int, ...]) -> tuple[int, int]:
        """The least cost, and where in `rest` the first one's partner then is."""
        ways = ((costs[rest[0]][rest[at]] + among(rest[1:at] + rest[at + 1 :])[0], at) for at in range(1, len(rest)))
        return min(ways, default=(0, 0))

    pairs, rest = [], tuple(range(len(people)))
    least = among(rest)[0]
    while at := among(rest)[1]:
        pairs.append((people[rest[0]], people[rest[at]]))
        rest = rest[1:at] + rest[at + 1 :]
    return least, pairs


def _board_order(pair: _Pair) -> list[float]:
    return sorted(-each.measure for each in pair)


def _cost(pair: _Pair) -> int:
    """Each fault outweighs any amount of those after it."""
    one, other = pair
    staleness, dues = _staleness(one, other), (_due(one), _due(other))
    clash = min(map(abs, dues)) if dues[0] * dues[1] > 0 else 0
    half_points = round(2 * (one.measure - other.measure))
    faults = staleness > 0, staleness, clash >= _LOPSIDED, half_points**2, one.has_device != other.has_device, clash
    return reduce(lambda total, fault: (total << 40) + fault, faults, 0)


def _staleness(one: Entrant, other: Entrant) -> int:
    """0 if they may meet, and otherwise the higher the more often and the more lately they did."""
    if other.id not in one.avoids and one.id not in other.avoids:
        return 0
    sides = (one.avoids, other.id), (other.avoids, one.id)
    return sum(place for avoids, name in sides for place, each in enumerate(avoids, 1) if each == name)


def _due(entrant: Entrant) -> int:
    """Above 0 if they are due White: most for having had Black more often, and a little for having had it last."""
    return 3 * sum(entrant.colors) + sum(entrant.colors[-1:])


def _with_colors(pair: _Pair, random: Random) -> tuple[str, str]:
    black, white = sorted(random.sample(pair, 2), key=_due)
    return black.id, white.id
