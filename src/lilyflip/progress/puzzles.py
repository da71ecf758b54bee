"""How a history stands with puzzles: the level, what comes back, and the player's own mistakes that wait."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property

from lilyflip.history.deeds import TryPuzzle
from lilyflip.history.entries import PuzzleTried
from lilyflip.history.saved_games import GameDigest, GameJudged, MistakesDigest, SavedMistake, shelf_of
from lilyflip.history.shelves import History
from lilyflip.progress.games import games_to_judge
from lilyflip.puzzles import repetition
from lilyflip.puzzles.collection import shipped
from lilyflip.puzzles.mistakes import Mistake
from lilyflip.puzzles.picking import PastTry

# A go that runs past midnight is still one go.
_HOUR = 60 * 60 * 1000


@dataclass(slots=True)
class PuzzleStanding:
    """All the tries at one puzzle."""

    latest: PuzzleTried
    """That was not practice."""
    solved: bool = False
    missed: date | None = None
    clean_days: list[date] = field(default_factory=list)


class Puzzles:
    def __init__(self, history: History) -> None:
        self._history = history
        self._tries = history.read(PuzzleTried)
        self.standings: dict[str, PuzzleStanding] = {}
        """In the order of their latest tries."""
        for each in self._tries:
            standing = self.standings.get(each.puzzle) or self.standings.setdefault(each.puzzle, PuzzleStanding(each))
            standing.solved |= each.solved
            if each.clean is None:
                continue
            self.standings[each.puzzle] = self.standings.pop(each.puzzle)
            standing.latest = each
            if each.clean:
                standing.clean_days.append(each.day)
            else:
                standing.missed = max(each.day, standing.missed or each.day)

    @property
    def solved(self) -> int:
        return sum(each.solved for each in self.standings.values())

    @property
    def themes(self) -> Counter[str]:
        """How many of each were solved."""
        return Counter(
            shipped()[name].theme for name, each in self.standings.items() if each.solved and name in shipped()
        )

    @property
    def days(self) -> set[date]:
        """Those whose puzzle was solved."""
        return {each.day for each in self._tries if each.daily}

    @cached_property
    def results(self) -> list[PastTry]:
        """Every go, oldest first. One that is tried again is there again, so a second miss never undoes the first."""
        return [PastTry(each.puzzle, each.difficulty, bool(each.clean)) for each in self._tries if each.rated]

    @cached_property
    def misses(self) -> list[repetition.Miss]:
        return [
            repetition.Miss(name, each.missed, sorted({day for day in each.clean_days if day > each.missed}))
            for name, each in self.standings.items()
            if each.missed and name in shipped()
        ]

    @cached_property
    def _judged(self) -> list[tuple[GameDigest, Sequence[str] | None]]:
        found = {each.about: each.ids for each in self._history.read(MistakesDigest)}
        return [(game, found.get(game.about)) for game in games_to_judge(self._history)]

    @property
    def unseen_games(self) -> list[str]:
        """Those that Hop has not looked through as they now stand, the latest first."""
        return [game.game for game, ids in self._judged if ids is None]

    @cached_property
    def waiting(self) -> list[str]:
        """Own mistakes: first the untried, from the latest game, and then the one tried longest ago."""
        names = (name for game, ids in self._judged for name in ids or () if not self._is_put_right(name, game))
        return sorted(
            dict.fromkeys(names), key=lambda name: ((each := self.standings.get(name)) and each.latest.at) or 0
        )

    def _is_put_right(self, name: str, game: GameDigest) -> bool:
        if name not in self.standings or not (latest := self.standings[name].latest).clean:
            return False
        return game.changed < latest.at if latest.games is None else game.game in latest.games

    def games_with(self, name: str) -> list[str]:
        return [game.game for game, ids in self._judged if ids and name in ids]

    def record(self, deed: TryPuzzle) -> None:
        if any(each.id == deed.id for each in self._tries) or (deed.result == "skipped" and deed.daily):
            return
        is_own, solved = deed.difficulty is None, deed.result == "solved"
        latest = self.standings[deed.puzzle].latest if deed.puzzle in self.standings else None
        is_wanted = deed.puzzle in (self.waiting if is_own else repetition.due(self.misses, deed.day))
        is_practice = bool(latest and latest.clean and not is_wanted)
        has_slipped = bool(latest and not latest.clean and self._is_same_go(latest, deed))
        is_notable = (solved and deed.daily) or (deed.is_set and deed.result != "slip")
        if (is_practice and not is_notable) or (has_slipped and deed.result == "slip"):
            return
        self._history.add(
            PuzzleTried(
                id=deed.id,
                # Later than every other, even if the clock has been put back.
                at=max(deed.at, self._tries[-1].at + 1) if self._tries else deed.at,
                puzzle=deed.puzzle,
                difficulty=deed.difficulty,
                day=deed.daily if solved and deed.daily else deed.day,
                clean=None if is_practice else solved and not has_slipped,
                solved=solved,
                daily=solved and deed.daily is not None,
                rated=not (is_practice or has_slipped),
                games=tuple(self.games_with(deed.puzzle)) if is_own else None,
            )
        )

    def _is_same_go(self, latest: PuzzleTried, deed: TryPuzzle) -> bool:
        """A slip is not forgiven that day. One at the player's own mistake is, when that is set again."""
        if deed.difficulty is None and (deed.afresh or latest is not self._tries[-1]):
            return False
        return latest.day == deed.day or deed.at - latest.at < _HOUR


def mistake_in(history: History, games: Sequence[str], name: str) -> Mistake | None:
    findings = (finding for game in games for finding in history.read(GameJudged, shelf_of(game)))
    return next(
        (each for finding in findings for each in map(SavedMistake.puzzle, finding.mistakes) if each.id == name), None
    )
