"""Keeping many games at once, the report on a player's games, and the puzzles behind each of its lines."""

from dataclasses import dataclass
from typing import Annotated

from lilyflip.history import games
from lilyflip.history.deeds import Keep
from lilyflip.history.entries import PuzzleTried
from lilyflip.history.saved_games import CostsDigest, GameDigest
from lilyflip.history.shelves import History
from lilyflip.progress.games import games_to_judge
from lilyflip.progress.puzzles import Puzzles
from lilyflip.puzzles.mistakes import Mistake
from lilyflip.rules import Color, Scoring
from lilyflip.service.history.requests import HistoryRequest, Text
from lilyflip.service.own_games import MOST_GAMES, GameToKeep
from lilyflip.service.puzzles import OwnMistake, PuzzleId, own_mistake
from lilyflip.service.report import ReportView, describe_report, line_id, name_of
from lilyflip.service.requests import GameRequest, Within
from lilyflip.service.views import View
from lilyflip.service.work import Effort
from lilyflip.study.report import CostedGame, CostlyPlace, Report, report_on

# So that one file cannot push out the games that were played here.
MOST_REPORTED = 2 * MOST_GAMES


@dataclass(frozen=True, kw_only=True)
class KeepRequest(HistoryRequest):
    own_games: Annotated[tuple[GameToKeep, ...], Within(max_length=MOST_GAMES)]

    def effort(self) -> Effort:
        return Effort.FILE


@dataclass(frozen=True)
class ReportSoFar(View):
    report: ReportView
    unseen: list[str]
    """The games that are still to be looked through, the latest first."""


@dataclass(frozen=True, kw_only=True)
class ReportPuzzleRequest(HistoryRequest):
    line: Text
    mistake: Text | None = None
    """By default, the costliest that has not been put right."""


@dataclass(frozen=True)
class ReportPuzzle(View):
    title: str
    """The name of its line."""
    number: int
    count: int
    id: PuzzleId
    puzzle: OwnMistake
    game: str
    next: PuzzleId | None


def keep(request: KeepRequest, history: History) -> int:
    """How many of the games were new to My games, or were corrected. As in an import, the changes remove nothing."""
    history.only_add()
    deeds = [
        Keep(
            writer=request.writer,
            count=index,
            # A millisecond apart, so that they keep their order.
            at=max(request.now - len(request.own_games), 0) + index,
            day=request.today,
            kind="keep",
            start=each.start,
            moves=GameRequest(start=each.start, moves=each.moves).replay().transcript(),
            scoring=Scoring.TOURNAMENT,
            xot=each.xot,
            own=each.own,
            names={color: name for color, name in zip(Color, (each.black, each.white), strict=True) if name},
            stopped=each.stopped,
        )
        for index, each in enumerate(request.own_games)
    ]
    return games.keep_all(history, deeds)


def report(request: HistoryRequest, history: History) -> ReportSoFar:
    """What costs most in the latest finished games, as far as they have been looked through."""
    found, unseen = _report(history)
    return ReportSoFar(describe_report(found, request.voice_as(None)), unseen)


def puzzle(request: ReportPuzzleRequest, history: History) -> list[ReportPuzzle]:
    """A position behind a line of the report, if there is one."""
    history.require(GameDigest.kind, CostsDigest.kind, PuzzleTried.kind)
    lines = {line_id(by, each): (by, each) for by, ranked in _report(history)[0].rankings.items() for each in ranked}
    if request.line not in lines or not (places := lines[request.line][1].places):
        return []
    ids, standings = [each.move.position for each in places], Puzzles(history).standings
    # Once all have been put right, they are all there to be done again.
    to_do = [each for each in ids if not (each in standings and standings[each].latest.clean)] or ids
    index = ids.index(request.mistake if request.mistake in ids else to_do[0])
    if (mistake := _mistake_at(history, places[index])) is None:
        return []
    onward = next(filter(set(to_do).__contains__, ids[index + 1 :]), None)
    title = name_of(*lines[request.line], request.voice_as(None))
    return [ReportPuzzle(title, index + 1, len(ids), mistake.id, own_mistake(mistake), places[index].game, onward)]


def _report(history: History) -> tuple[Report, list[str]]:
    history.require(GameDigest.kind, CostsDigest.kind)
    costs = {each.about: each for each in history.read(CostsDigest)}
    finished = [each for each in games_to_judge(history) if each.stage == "over"][:MOST_REPORTED]
    seen = (costs[each.about] for each in finished if each.about in costs)
    unseen = [each.game for each in finished if each.about not in costs]
    return report_on(CostedGame(each.game, each.own, each.costs) for each in seen), unseen


def _mistake_at(history: History, place: CostlyPlace) -> Mistake | None:
    saved, ply = games.saved_game(history, place.game), place.move.ply
    if saved is None or ply >= len((game := saved.seated().game).moves):
        return None
    return Mistake(game.positions[ply], game.moves[ply], saved.scoring)
