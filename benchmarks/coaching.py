"""Measure the coach: whether he is true, names an idea, and is strong and brief.

    python benchmarks/coaching.py GAMES_FILE... --problems HARD_30

Half of the positions come from generated beginners' games, and half from the tournament games in the files.
"""

import argparse
import statistics
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from importlib import import_module
from pathlib import Path
from random import Random
from typing import NamedTuple

import lilyflip as lf
from judgement import read_scored
from lilyflip.arena.sparring import play_game
from lilyflip.coach.facts.faults import SYMPTOMS, TEACHINGS
from lilyflip.coach.hints.advice import advise
from lilyflip.coach.library import word_hint, word_move
from lilyflip.coach.review.judging import Judgement, judge_move
from lilyflip.coach.scores.search import weigh_moves
from lilyflip.engine import MoveValue
from lilyflip.jobs.workers import as_finished, open_executor
from lilyflip.language import Voice
from lilyflip.rules.corners import CORNER_SQUARES

# The judges are the tests' own naive checkers.
sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
Checker = import_module("support.fact_checker").Checker
check_judgement = import_module("support.fault_checker").check_judgement

BEGINNERS = ("easy", "greedy", "tips", "medium")
LOSING_A_CORNER = ("gives-corner", "beside-corner", "x-square", "loses-corner")


class Case(NamedTuple):
    source: str
    position: lf.Position
    played: lf.Square


class Finding(NamedTuple):
    source: str
    false: list[str]
    words: list[int]
    fault: str
    corner_lost_anyway: bool | None
    """None unless a lost corner is blamed in a solved position."""


def beginners_games(count: int, chance: Random) -> list[lf.Game]:
    return [play_game(chance.choices(BEGINNERS, k=2), chance) for _ in range(count)]


def tournament_games(paths: Sequence[Path], count: int, chance: Random) -> list[lf.Game]:
    games = [game for path in paths for game in lf.read_games(path) if game.is_over and game.moves]
    return chance.sample(games, count) if count <= len(games) else chance.choices(games, k=count)


def one_case_each(source: str, games: Sequence[lf.Game], chance: Random) -> Iterator[Case]:
    for game in games:
        index = chance.randrange(len(game.moves))
        yield Case(source, game.positions[index], game.moves[index])


def holds(check: Callable[..., None], *said: object) -> bool:
    try:
        check(*said)
    except (AssertionError, KeyError):
        return False
    return True


def lost_anyway(judged: Judgement, values: Sequence[MoveValue]) -> bool | None:
    """Whether perfect play after the better move loses the blamed corner too, and wins no further corner for it."""
    if not judged.exact or judged.kind not in LOSING_A_CORNER or judged.sentences[0].key.endswith("not_won"):
        return None
    ends = {value.move: lf.Game(judged.position, value.line).position for value in values}
    played, better = ends[judged.move], ends[judged.best]
    held = [sum(end[corner] is judged.color for corner in CORNER_SQUARES) for end in (played, better)]
    blamed = [square for square in judged.squares if square in CORNER_SQUARES]
    return any(better[corner] is judged.color.opponent for corner in blamed) and held[1] <= held[0]


def examine(case: Case) -> Finding:
    position = case.position
    values, advice, judgement = weigh_moves(position), advise(position), judge_move(position, case.played)
    voice = Voice(you=judgement.color)
    hint, judged = word_hint(advice, voice), word_move(judgement, voice)
    false = [] if holds(Checker(position).check_hint, advice, values) else [f"{position}: {hint.text}"]
    false += [] if holds(check_judgement, judged, values) else [f"{position}: {judged.text} {judged.better_text}"]
    words = [len(text.split()) for text in (hint.text, judged.text)]
    return Finding(case.source, false, words, judged.kind, lost_anyway(judged, values))


def report(name: str, findings: Sequence[Finding]) -> None:
    faults = Counter(finding.fault for finding in findings if finding.fault != "none")
    nameless = sum(count for kind, count in faults.items() if kind not in TEACHINGS) / max(faults.total(), 1)
    late = sum(faults[kind] for kind in SYMPTOMS) / max(faults.total(), 1)
    corners = [finding.corner_lost_anyway for finding in findings if finding.corner_lost_anyway is not None]
    print(f"{name}: {len(findings)} positions")
    print(f"  hints and why-nots with a false fact: {sum(len(finding.false) for finding in findings)}")
    print(f"  of {faults.total()} faults, {nameless:.1%} name no idea, and {late:.1%} only what the line leads to")
    print(f"  of {len(corners)} corners blamed when solved, the better move loses {sum(corners)} too, for nothing")
    for kind, words in zip(("hint", "why-not"), zip(*(f.words for f in findings), strict=True), strict=True):
        print(f"  words in a {kind}: mean {statistics.fmean(words):.0f}, most {max(words)}")
    print(f"  faults in the moves played: {', '.join(f'{kind} {count}' for kind, count in faults.most_common())}")


def report_loss(problems: Path) -> None:
    losses = [max(exact.values()) - exact[lf.hint(position).move] for position, exact in read_scored(problems)]
    print(f"{len(losses)} problems: a hint loses {statistics.fmean(losses):.2f} discs")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("files", nargs="+", type=Path, help="tournament games, in any format")
    parser.add_argument("--positions", type=int, default=2000)
    parser.add_argument("--problems", type=Path, help="an OBF file with the exact score of every move")
    parser.add_argument("--workers", type=int)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    chance, half = Random(options.seed), options.positions // 2
    sources = {"beginners": beginners_games(half, chance), "tournaments": tournament_games(options.files, half, chance)}
    cases = [case for name, games in sources.items() for case in one_case_each(name, games, chance)]
    with open_executor(options.workers) as executor:
        findings = list(as_finished(executor, examine, cases))
    for name in sources:
        report(name, [finding for finding in findings if finding.source == name])
    report("all", findings)
    if options.problems:
        report_loss(options.problems)
    false = [line for finding in findings for line in finding.false]
    for line in false:
        print(f"false: {line}")
    return int(bool(false))


if __name__ == "__main__":
    sys.exit(main())
