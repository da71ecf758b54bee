"""Ranks what costs a player most over many games: by idea, by stage, by colour and by opening."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, get_args

from lilyflip.coach.review.judging import Judgement
from lilyflip.coach.review.phases import ENDGAME_EMPTIES
from lilyflip.coach.review.summary import is_worth_a_look
from lilyflip.history.costs import PARTS_OF_A_DISC, CostlyMove, Costs, StageCost
from lilyflip.ideas.syllabus import IDEAS
from lilyflip.openings.names import last_opening, openings
from lilyflip.puzzles.puzzle import puzzle_id
from lilyflip.rules import Color, Game

By = Literal["idea", "stage", "color", "opening"]
NONE = "none"
"""The line for the faults that no idea explains, and for the games with no opening's name."""
ENOUGH_GAMES = 5
"""With fewer, one bad game decides an average."""

# The first two together are a review's midgame.
_STAGES = {"first": 2 * ENDGAME_EMPTIES, "middle": ENDGAME_EMPTIES, "last": 0}


class CostedGame(NamedTuple):
    name: str
    own: Color
    costs: Costs


class CostlyPlace(NamedTuple):
    game: str
    move: CostlyMove


@dataclass
class CostLine:
    """One idea, stage, colour or opening, or else the whole report."""

    subject: str = ""
    cost: int = 0
    games: int = 0
    """Those that it has a part in."""
    moves: int = 0
    shared_by: int = 0
    """The games that its average is over. An idea's also counts those in which it cost nothing."""
    faults: list[CostlyPlace] = field(default_factory=list)

    @property
    def discs(self) -> float:
        return self.cost / PARTS_OF_A_DISC

    @property
    def per_game(self) -> float:
        return self.discs / max(self.shared_by, 1)

    @property
    def per_move(self) -> float:
        return self.discs / max(self.moves, 1)

    @property
    def is_thin(self) -> bool:
        return self.games < ENOUGH_GAMES

    @property
    def places(self) -> list[CostlyPlace]:
        """The costliest first, and each position once."""
        once: dict[str, CostlyPlace] = {}
        for each in sorted(self.faults, key=lambda each: -each.move.cost):
            once.setdefault(each.move.position, each)
        return list(once.values())

    def add(self, game: str, parts: Iterable[StageCost], faults: Iterable[CostlyMove]) -> None:
        self.games += 1
        self.shared_by += 1
        for moves, cost in parts:
            self.moves += moves
            self.cost += cost
        self.faults += (CostlyPlace(game, each) for each in faults)


class Report(NamedTuple):
    whole: CostLine
    rankings: dict[By, list[CostLine]]


def costs_of(game: Game, given: int, judged: Sequence[Judgement]) -> Costs:
    """From the judgements of the moves that one side chose after the `given` ones."""
    opening = None if given else last_opening(game)
    stages = {stage: [move for move in judged if _stage_of(move) == stage] for stage in _STAGES}
    return Costs(
        opening.id if opening else None,
        {stage: StageCost(len(moves), sum(map(_cost_of, moves))) for stage, moves in stages.items() if moves},
        tuple(_costly(game, move) for move in judged if is_worth_a_look(move)),
    )


def _costly(game: Game, move: Judgement) -> CostlyMove:
    ply, idea = game.start.empties - move.position.empties, move.showing.idea
    return CostlyMove(ply, puzzle_id(move.position), _stage_of(move), idea.id if idea else None, _cost_of(move))


def _stage_of(move: Judgement) -> str:
    return next(stage for stage, empties in _STAGES.items() if move.position.empties > empties)


def _cost_of(move: Judgement) -> int:
    return max(round(move.loss * PARTS_OF_A_DISC), 0)


def report_on(games: Iterable[CostedGame]) -> Report:
    whole = CostLine()
    found: dict[By, dict[str, CostLine]] = {by: {} for by in get_args(By)}
    for game in games:
        whole.add(game.name, game.costs.stages.values(), game.costs.faults)
        for by, subject, parts, faults in _shares(game):
            found[by].setdefault(subject, CostLine(subject)).add(game.name, parts, faults)
    for line in found["idea"].values():
        line.shared_by, line.moves = whole.games, whole.moves
    return Report(whole, {by: _ranked(by, lines.values()) for by, lines in found.items()})


def _shares(game: CostedGame) -> Iterator[tuple[By, str, Iterable[StageCost], Iterable[CostlyMove]]]:
    """What a game adds to each line. Another release may have stored a name that this one lacks."""
    opening, stages, faults = game.costs
    ideas: dict[str, list[CostlyMove]] = defaultdict(list)
    for each in faults:
        ideas[each.idea if each.idea in IDEAS else NONE].append(each)
    for idea, missed in ideas.items():
        yield "idea", idea, [StageCost(1, each.cost) for each in missed], missed
    for stage in _STAGES.keys() & stages.keys():
        yield "stage", stage, [stages[stage]], [each for each in faults if each.stage == stage]
    yield "color", game.own.value, stages.values(), faults
    yield "opening", opening if opening and opening in openings() else NONE, stages.values(), faults


def _ranked(by: By, lines: Iterable[CostLine]) -> list[CostLine]:
    """The costliest first. An opening that was met once or twice would often lead by chance, so those come later."""
    return sorted(
        lines, key=lambda each: (each.subject == NONE, by == "opening" and each.is_thin, -each.per_game, each.subject)
    )
