"""What a history's games add up to: their results, Match me's strength, and the games that Hop should look through."""

from collections import Counter
from collections.abc import Iterable, Sequence

from lilyflip.history.games import all_games
from lilyflip.history.saved_games import GameDigest, GameOutcome, IdeasDigest
from lilyflip.history.shelves import History
from lilyflip.ideas.syllabus import IDEAS
from lilyflip.opponents.ladder import OPPONENTS
from lilyflip.opponents.match_me import RungResult
from lilyflip.progress.ideas import Tally
from lilyflip.progress.results import Against, GameResult

RECENT_GAMES = 10
"""Ideas are judged from this many, so that old faults fade."""

_OPPONENTS: dict[str | None, Against] = {
    "match": "match",
    "people": "people",
    **{each.value: each for each in OPPONENTS},
}


def ended_games(history: History) -> list[tuple[GameDigest, GameOutcome]]:
    """Each game that has ended for the player, once, oldest first. Deleting one changes nothing here."""
    ended = ((each, each.outcome) for each in all_games(history) if each.outcome)
    return sorted(ended, key=lambda pair: (pair[1].at, pair[0].game))


def results_of(ended: Iterable[tuple[GameDigest, GameOutcome]]) -> list[GameResult]:
    return [
        # A game whose end is no longer there to be seen needs no review.
        GameResult(_OPPONENTS.get(level), margin, rung, helps, game.reviewed or not _is_reviewable(game), stopped)
        for game, (_, level, margin, rung, helps, stopped) in ended
    ]


def _is_reviewable(game: GameDigest) -> bool:
    return game.state == "kept" and game.stage == "over"


def rung_results(results: Iterable[GameResult]) -> list[RungResult]:
    """Those that Match me goes by. A win with much help shows nothing, but a loss in spite of it does."""
    matched = (each for each in results if each.level == "match" and not each.stopped)
    return [RungResult(each.rung, each.margin) for each in matched if each.counts or each.margin < 0]


def games_to_judge(history: History) -> list[GameDigest]:
    """Those in which the player has a side and has moved, the latest first."""
    return [each for each in all_games(history) if each.own and each.state == "kept" and each.stage != "unplayed"]


def recent_ideas(history: History) -> tuple[list[Tally], Sequence[str]]:
    """How the player did with each idea lately, and the games that are still to be looked through for that."""
    judged = {each.about: each.ideas for each in history.read(IdeasDigest)}
    found, missed, unseen = Counter[str](), Counter[str](), []
    for game in games_to_judge(history)[:RECENT_GAMES]:
        if (ideas := judged.get(game.about)) is None:
            unseen.append(game.game)
        for idea, counts in (ideas or {}).items():
            found[idea] += counts[0]
            missed[idea] += counts[1]
    return [Tally(idea, found[idea], missed[idea]) for idea in IDEAS], unseen
