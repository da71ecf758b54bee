"""What a teacher wants to know of one pupil: where they are, their set work, and what they are stuck on."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple
from urllib.parse import urlencode

from lilyflip.history.entries import EndgamesPlayed, LessonStep, LessonTried, PuzzleTried
from lilyflip.history.games import all_games, saved_game
from lilyflip.history.saved_games import SavedGame
from lilyflip.history.shelves import History
from lilyflip.language import Message
from lilyflip.lessons.course import course
from lilyflip.opponents.ladder import LADDER, Opponent
from lilyflip.progress import practice
from lilyflip.progress.games import ended_games
from lilyflip.progress.path import Activity, Step, steps_ahead, stops
from lilyflip.progress.record import read_record
from lilyflip.progress.set_work import LAPSES_AFTER, Assignment, Kind, all_work, opponent_facts
from lilyflip.progress.strength import strengths_after
from lilyflip.puzzles.collection import known_puzzle
from lilyflip.puzzles.themes import Theme
from lilyflip.rules import Scoring

_WRONG_TRIES = 3
_LOSSES = 2


@dataclass(frozen=True)
class Stuck:
    kind: Kind
    subject: str
    """The lesson, the opponent, or the puzzle's theme."""
    number: int
    """The lesson's task, the losses running, or the puzzle's stars."""
    at: int
    address: str | None
    """Of a page that opens the position on any device. None if the games are deleted."""


@dataclass(frozen=True)
class PupilReport:
    stop: Opponent | None
    """None at the top of the path."""
    stop_number: int
    """From 1, and one more than there are stops at the top."""
    step: Step | None
    games: int
    won: int
    strength: int | None
    lessons: int
    puzzles: int
    last_active: int | None
    work: dict[str, Assignment]
    """By name, oldest first, without what was withdrawn."""
    stuck: Stuck | None


def pupil_report(history: History) -> PupilReport:
    """Needs `record.SHELVES`, and for a pupil who is stuck on an opponent, the shelf of a game."""
    record, work, last_active = read_record(history, date.min), all_work(history), _last_active(history)
    step = next(iter(steps_ahead(record)), None)
    place = next((place for place, stop in enumerate(stops()) if step in stop.steps), len(stops()))
    return PupilReport(
        stop=stops()[place].opponent if step else None,
        stop_number=place + 1,
        step=step,
        games=len(record.results),
        won=sum(each.margin > 0 for each in record.results),
        strength=[None, *strengths_after(record.results)][-1],
        lessons=sum(map(record.has_done, course().values())),
        puzzles=record.puzzles,
        last_active=last_active,
        work={each.name: each for each in work},
        stuck=_stuck(history, work, (last_active or 0) - LAPSES_AFTER),
    )


def _last_active(history: History) -> int | None:
    shelves = (LessonStep.kind, PuzzleTried.kind, EndgamesPlayed.kind)
    practised = (each.at for shelf in shelves for each in history.all_on(shelf))
    return max([*practised, *(each.changed for each in all_games(history)[:1])], default=None)


def _stuck(history: History, work: Sequence[Assignment], since: int) -> Stuck | None:
    """The latest trouble. One that the pupil has long left behind is none."""
    found = [*_hard_tasks(history), *_missed_puzzles(history, [each for each in work if each.at > since])]
    latest = max((each for each in found if each.at > since), key=lambda each: each.at, default=None)
    return _hard_opponent(history, latest.at if latest else since) or latest


def _hard_tasks(history: History) -> Iterator[Stuck]:
    for (lesson, task), tries in practice.wrong_tries(history.read(LessonTried, LessonTried.SHELF)).items():
        if len(tries) >= _WRONG_TRIES and lesson in course() and 0 < task <= len(course()[lesson].tasks):
            yield Stuck("lesson", lesson, task, tries[-1].at, f"lessons#{lesson}&task={task}")


def _missed_puzzles(history: History, work: Sequence[Assignment]) -> Iterator[Stuck]:
    """Solving another puzzle gets a pupil past a miss, unless that is part of their set work."""
    tries, wanted = history.read(PuzzleTried), {name for each in work for name in each.unsolved}
    last_solved = max((each.at for each in tries if each.solved), default=0)
    for name, last in {each.puzzle: each for each in tries}.items():
        if not last.solved and (name in wanted or last.at > last_solved) and (puzzle := known_puzzle(name)):
            yield Stuck("puzzles", puzzle.theme, puzzle.difficulty, last.at, f"puzzles#puzzle={name}")


def _hard_opponent(history: History, since: int) -> Stuck | None:
    """A draw ends a run of losses, and a win also ends those against anyone weaker."""
    runs: dict[str, list[tuple[int, str]]] = {}
    for game, outcome in ended_games(history):
        if outcome.level is None or outcome.level not in LADDER:
            continue
        if outcome.margin < 0:
            runs.setdefault(outcome.level, []).append((outcome.at, game.game))
            continue
        for passed in LADDER[: LADDER.index(outcome.level) + 1] if outcome.margin else [outcome.level]:
            runs.pop(passed, None)
    long = [(*run[-1], opponent) for opponent, run in runs.items() if len(run) >= _LOSSES and run[-1][0] > since]
    if not long:
        return None
    at, _, opponent = max(long)
    kept = {each.game for each in all_games(history) if each.state == "kept" and each.stage == "over"}
    name = next((name for _, name in reversed(runs[opponent]) if name in kept), None)
    lost = saved_game(history, name) if name else None
    return Stuck("opponent", opponent, len(runs[opponent]), at, _review_address(lost) if lost else None)


def _review_address(game: SavedGame) -> str:
    fields = {
        "v": 1,
        "start": game.start != "diagonal" and game.start.replace(" ", ""),
        "moves": game.moves,
        "scoring": game.scoring is not Scoring.DISCS and game.scoring.value,
        "xot": int(game.dealt > 0),
        "lost": game.stopped and game.stopped.loser and game.stopped.loser.value,
        "by": game.stopped and game.stopped.ending.value,
        "side": game.own and game.own.value,
    }
    return f"review#{urlencode({name: value for name, value in fields.items() if value})}"


class PupilWords(NamedTuple):
    """Each is a label, for `Voice.text`."""

    stop: Message
    step: Message | None
    stuck: Message | None
    work: dict[str, Message]
    """How each set work stands, by its name."""


def pupil_words(report: PupilReport) -> PupilWords:
    stop = Message("work.stop.top")
    if report.stop:
        stop = Message("work.stop", number=report.stop_number, all=len(stops()), **opponent_facts(report.stop))
    return PupilWords(
        stop=stop,
        step=_step_words(report.step) if report.step else None,
        stuck=_stuck_words(report.stuck) if report.stuck else None,
        work={name: standing_words(each) for name, each in report.work.items()},
    )


def standing_words(work: Assignment) -> Message:
    if work.won is not None:
        return Message("work.standing.won" if work.won else "work.standing.played")
    if work.is_done:
        return Message("work.standing.done")
    if work.done or work.is_beyond:
        return Message("work.standing.part", done=work.done, all=work.needs)
    return Message("work.standing.none")


def _step_words(step: Step) -> Message:
    if step.activity is Activity.LESSON:
        return Message("work.lesson", title=course()[step.subject].title)
    if step.activity is Activity.PUZZLES:
        return Message("work.puzzles.themed", count=step.needs, theme=Theme(step.subject).heading)
    return Message("work.game", **opponent_facts(step.subject))


def _stuck_words(stuck: Stuck) -> Message:
    if stuck.kind == "lesson":
        return Message("work.stuck.task", title=course()[stuck.subject].title, number=stuck.number)
    if stuck.kind == "puzzles":
        return Message("work.stuck.puzzle", theme=Theme(stuck.subject).heading)
    return Message("work.stuck.opponent", count=stuck.number, **opponent_facts(stuck.subject))
