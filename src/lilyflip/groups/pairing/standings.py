"""What a class's rounds add up to: each pupil's points and place, and what the next draw must allow for."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from lilyflip.groups.pairing.draw import Entrant
from lilyflip.groups.pairing.rounds import Round
from lilyflip.rules import Color
from lilyflip.service.views import View

RECENT_GAMES = 3
"""Pairing by strength avoids each pupil's opponents in so many."""


@dataclass(frozen=True)
class Standing(View):
    player: str
    place: int
    """Those who are level on both counts share one."""
    games: int
    points: float
    """One for a win, and a half for a draw."""
    tie_break: float
    """Their opponents' points, added up. Hop counts as having the pupil's own."""


@dataclass
class _Tally:
    points: float = 0
    finished: list[str] = field(default_factory=list)
    """The opponent in each game with a result. For Hop it is the pupil's own id."""
    met: list[str] = field(default_factory=list)
    colors: list[int] = field(default_factory=list)
    times_odd: int = 0


def standings(rounds: Sequence[Round], pupils: Sequence[str]) -> list[Standing]:
    """Of those `pupils` who have been paired. Equals stay in the order given."""
    tallies = dict(_tallies(rounds))
    scores = {
        each: (tallies[each].points, sum(tallies[other].points for other in tallies[each].finished))
        for each in pupils
        if each in tallies
    }
    return [
        Standing(each, 1 + sum(other > score for other in scores.values()), len(tallies[each].finished), *score)
        for each, score in sorted(scores.items(), key=lambda item: item[1], reverse=True)
    ]


def entrants(
    rounds: Sequence[Round], devices: Mapping[str, bool], strengths: Mapping[str, int] | None
) -> list[Entrant]:
    """`devices` has those who are present. Without `strengths`, they are for a Swiss round."""
    tallies, found = _tallies(rounds), []
    for pupil, has_device in devices.items():
        own = tallies[pupil]
        measure, avoids = (own.points, own.met) if strengths is None else (strengths[pupil], own.met[-RECENT_GAMES:])
        found.append(Entrant(pupil, measure, avoids, own.colors, own.times_odd, has_device))
    return found


def _tallies(rounds: Sequence[Round]) -> defaultdict[str, _Tally]:
    tallies = defaultdict[str, _Tally](_Tally)
    for board in (board for each in rounds for board in each.boards):
        for pupil, color, opponent in board.seats():
            tally = tallies[pupil]
            if opponent:
                tally.met.append(opponent)
                tally.colors.append(1 if color is Color.BLACK else -1)
            else:
                tally.times_odd += 1
            if board.result:
                tally.points += board.result.facts_for(color)
                tally.finished.append(opponent or pupil)
    return tallies
