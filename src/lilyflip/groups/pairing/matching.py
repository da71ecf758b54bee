"""The most pairs that can be made of people, when only some may meet. It is Edmonds's blossom algorithm."""

from collections import deque
from collections.abc import Mapping, Sequence, Set

Allowed = Mapping[str, Sequence[str]]
"""Whom each may meet. It holds both ways."""
Mates = dict[str, str]
"""Each pair is in it both ways."""


def most_pairs(people: Set[str], allowed: Allowed, known: Mates | None = None) -> Mates:
    """It is quicker for being given the pairs of nearly the same people."""
    mates = {one: other for one, other in (known or {}).items() if one in people and other in people}
    for person in sorted(people):
        if person not in mates:
            _PathSearch(people, allowed, mates, person).add_a_pair()
    return mates


class _PathSearch:
    """For a path from someone who is single to another, whose steps are in turn not a pair and a pair."""

    def __init__(self, people: Set[str], allowed: Allowed, mates: Mates, root: str) -> None:
        self._allowed, self._mates = allowed, mates
        self._base = {each: each for each in sorted(people)}
        """A cycle of odd length, a blossom, is treated as the one person at its base."""
        self._parent: dict[str, str] = {}
        self._outer, self._waiting = {root}, deque([root])

    def add_a_pair(self) -> None:
        base, mates = self._base, self._mates
        while self._waiting:
            one = self._waiting.popleft()
            for other in self._allowed[one]:
                if other not in base or base[one] == base[other] or mates.get(one) == other:
                    continue
                if other in self._outer:
                    self._shrink(one, other)
                elif other not in self._parent:
                    self._parent[other] = one
                    if other not in mates:
                        self._swap_along(other)
                        return
                    self._reach(mates[other])

    def _reach(self, person: str) -> None:
        if person not in self._outer:
            self._outer.add(person)
            self._waiting.append(person)

    def _bases_above(self, person: str) -> list[str]:
        bases = [self._base[person]]
        while bases[-1] in self._mates:
            bases.append(self._base[self._parent[self._mates[bases[-1]]]])
        return bases

    def _shrink(self, one: str, other: str) -> None:
        shared = set(self._bases_above(one))
        top, blossom = next(each for each in self._bases_above(other) if each in shared), set()
        for person, towards in ((one, other), (other, one)):
            here, onward = person, towards
            while self._base[here] != top:
                mate = self._mates[here]
                blossom |= {self._base[here], self._base[mate]}
                self._parent[here] = onward
                here, onward = self._parent[mate], mate
        for person, base in self._base.items():
            if base in blossom:
                self._base[person] = top
                self._reach(person)

    def _swap_along(self, end: str | None) -> None:
        while end is not None:
            before = self._parent[end]
            single = self._mates.get(before)
            self._mates[end], self._mates[before] = before, end
            end = single
