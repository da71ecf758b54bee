"""A report in words and figures, as its page and `lilyflip review` both show it."""

from dataclasses import dataclass

from lilyflip.language import Message, Voice
from lilyflip.openings.names import openings
from lilyflip.rules import Color
from lilyflip.service.views import View
from lilyflip.study.report import ENOUGH_GAMES, NONE, By, CostLine, Report

# Elsewhere, these ideas' names speak of one side's discs.
_NAMED_BY_COLOR = ("safe-discs", "wipeout")


@dataclass(frozen=True)
class Figures(View):
    discs: float
    per_game: float
    per_move: float
    games: int
    moves: int
    mistakes: int
    few_games: bool
    """Whether there are too few to go by."""


@dataclass(frozen=True)
class ReportLine(Figures):
    id: str
    name: str
    figure: str
    """`per_game`, as the reader writes it."""
    detail: str


@dataclass(frozen=True)
class Ranking(View):
    by: By
    title: str
    unit: str
    lines: list[ReportLine]
    note: str | None


@dataclass(frozen=True)
class ReportView(Figures):
    text: str
    rankings: list[Ranking]


def line_id(by: By, line: CostLine) -> str:
    return f"{by}.{line.subject}"


def describe_report(report: Report, voice: Voice) -> ReportView:
    whole, unit = report.whole, voice.text(Message("report.measure"))
    sentences = [Message("report.whole", games=whole.games, per_game=whole.per_game, per_move=whole.per_move)]
    if whole.is_thin:
        sentences.append(Message("report.whole.thin", enough=ENOUGH_GAMES))
    rankings = [
        Ranking(
            by,
            voice.text(Message(f"report.by.{by}")),
            unit,
            [_line(by, each, voice, not whole.is_thin) for each in lines],
            voice.text(Message(f"report.note.{by}")) if by in ("idea", "opening") else None,
        )
        for by, lines in report.rankings.items()
        if lines
    ]
    return ReportView(**vars(_figures(whole)), text=voice.say(*sentences) if whole.games else "", rankings=rankings)


def name_of(by: By, line: CostLine, voice: Voice) -> str:
    if line.subject == NONE:
        return voice.text(Message(f"report.none.{by}"))
    if by == "opening":
        return voice.text(openings()[line.subject].name)
    if by == "color":
        return voice.text(Message("report.color", side=Color(line.subject)))
    if by == "stage" or line.subject in _NAMED_BY_COLOR:
        return voice.text(Message(f"report.{by}.{line.subject}"))
    return voice.say(Message(f"idea.{line.subject}.name"))


def _figures(line: CostLine) -> Figures:
    per_game, per_move = round(line.per_game, 2), round(line.per_move, 3)
    return Figures(line.discs, per_game, per_move, line.games, line.moves, len(line.faults), line.is_thin)


def _line(by: By, line: CostLine, voice: Voice, marks_thin: bool) -> ReportLine:
    """Where the whole report is thin, that is said once."""
    details = [
        Message("report.detail.few-games" if line.is_thin and marks_thin else "report.detail.games", count=line.games),
        Message("report.detail.mistakes", count=len(line.faults)),
        *([] if by == "idea" else [Message("report.detail.per-move", discs=line.per_move)]),
    ]
    return ReportLine(
        **vars(_figures(line)),
        id=line_id(by, line),
        name=name_of(by, line, voice),
        figure=voice.text(Message("report.figure", discs=line.per_game)),
        detail=voice.text(Message("report.detail")).join(map(voice.text, details)),
    )
