"""Measure the coach: whether he is true, names an idea, passes the rule test, and is strong and brief.

    python benchmarks/coaching.py GAMES_FILE... --problems HARD_30

Half of the positions come from generated beginners' games, where Hop speaks to someone who knows only the tips. Half
come from the tournament games in the files, where he speaks to someone who has done every lesson.

The rule test: a learner keeps the first two tips, takes Hop's first reason as a rule, and picks at random among the
moves that fit it. Their loss against the hinted move is judged by a deeper search, from 0 and up to 12 discs.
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
from lilyflip.coach.hints.advice import advise_by
from lilyflip.coach.hints.options import WORST_LOSS, Options
from lilyflip.coach.library import word_hint, word_move
from lilyflip.coach.review.judging import judge_by
from lilyflip.coach.review.summary import is_worth_a_look
from lilyflip.coach.scores.search import weigh_moves
from lilyflip.ideas.syllabus import EVERYTHING, Knowledge
from lilyflip.jobs.workers import as_finished, open_executor
from lilyflip.language import Voice
from lilyflip.rules.corners import CORNER_SQUARES

BEGINNERS = ("easy", "greedy", "tips", "medium")
KNOWLEDGE = {"beginners": Knowledge.of(()), "tournaments": EVERYTHING}
CLEAR_LOSS = 4


class Case(NamedTuple):
    source: str
    position: lf.Position
    played: lf.Square
    nodes: int


class Finding(NamedTuple):
    source: str
    false: list[str]
    measures: dict[str, float]
    """Those that apply to the position."""
    words: int
    point_words: int | None
    kinds: tuple[str, str]


def beginners_games(count: int, chance: Random) -> list[lf.Game]:
    return [play_game(chance.choices(BEGINNERS, k=2), chance) for _ in range(count)]


def tournament_games(paths: Sequence[Path], count: int, chance: Random) -> list[lf.Game]:
    games = [game for path in paths for game in lf.read_games(path) if game.is_over and game.moves]
    return chance.sample(games, count) if count <= len(games) else chance.choices(games, k=count)


def one_case_each(source: str, games: Sequence[lf.Game], nodes: int, chance: Random) -> Iterator[Case]:
    for game in games:
        index = chance.choice([ply for ply in range(len(game.moves)) if len(game.positions[ply].legal_moves()) > 1])
        yield Case(source, game.positions[index], game.moves[index], nodes)


def holds(check: Callable[..., None], *said: object) -> bool:
    try:
        check(*said)
    except (AssertionError, KeyError):
        return False
    return True


def examine(case: Case) -> Finding:
    # The judges are the tests' own naive checkers.
    sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
    checker = import_module("support.fact_checker").Checker(case.position)
    check_judgement = import_module("support.fault_checker").check_judgement

    position, knowledge, values = case.position, KNOWLEDGE[case.source], weigh_moves(case.position)
    advice, judgement = advise_by(position, values, knowledge), judge_by(position, values, case.played, knowledge)
    voice = Voice(you=judgement.color)
    hint, judged = word_hint(advice, voice), word_move(judgement, voice)
    point = f"{judged.text} {judged.better_text}"
    false = [] if holds(checker.check_hint, advice, values) else [f"{position}: {hint.text}"]
    false += [] if holds(check_judgement, judged, values) else [f"{position}: {point}"]

    deep = {value.move: value.score for value in lf.analyse(position, nodes=case.nodes)}
    pool = Options(position, values, knowledge).pool | {hint.move}
    losses = {move: min(max(deep[hint.move] - deep[move], 0), WORST_LOSS) for move in pool}
    taught = statistics.fmean(losses[move] for move in hint.candidates if move in pool)
    measures = {"Discs that the hinted move loses": max(deep.values()) - deep[hint.move]}
    measures["Hints whose idea is new to the learner"] = bool(advice.idea and advice.idea not in knowledge.ideas)
    if max(losses.values()) >= CLEAR_LOSS:
        measures["Hints that name an idea, where a move of the pool loses 4 or more"] = bool(hint.lesson)
        measures["Rule test there, with no hint"] = statistics.fmean(losses.values())
        measures["Rule test there, with any hint"] = taught
        measures |= {"Rule test there, with a hint that names an idea": taught} if hint.lesson else {}
    if set(position.legal_moves()) & CORNER_SQUARES:
        measures["Corners that are hinted when they can be taken"] = hint.move in CORNER_SQUARES
    if judged.verdict.is_fault:
        measures["Faults that name no idea"] = not judged.showing.idea
    point_words = len(point.split()) if is_worth_a_look(judged) else None
    return Finding(
        case.source, false, measures, len(hint.text.split()), point_words, (hint.reasons[0].kind, judged.kind)
    )


def report(name: str, findings: Sequence[Finding]) -> None:
    print(f"{name}: {len(findings)} positions")
    print(f"  Hints and why-nots with a false fact: {sum(len(finding.false) for finding in findings)}")
    for measure in sorted({measure for finding in findings for measure in finding.measures}):
        taken = [finding.measures[measure] for finding in findings if measure in finding.measures]
        mean = statistics.fmean(taken)
        print(f"  {measure}: {f'{mean:.1%}' if isinstance(taken[0], bool) else f'{mean:.2f}'}, of {len(taken)}")
    words, points = [each.words for each in findings], [each.point_words for each in findings if each.point_words]
    print(f"  Words in a hint: median {statistics.median(words):.0f}, most {max(words)}")
    print(f"  Words in a fault that could be a turning point: median {statistics.median(points or [0]):.0f}")
    for what, kinds in zip(("Reasons", "Faults"), zip(*(each.kinds for each in findings), strict=True), strict=True):
        print(f"  {what}: {', '.join(f'{kind} {count}' for kind, count in Counter(kinds).most_common())}")


def report_loss(problems: Path) -> None:
    losses = [max(exact.values()) - exact[lf.hint(position).move] for position, exact in read_scored(problems)]
    print(f"{len(losses)} problems: a hint loses {statistics.fmean(losses):.2f} discs")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("files", nargs="+", type=Path, help="tournament games, in any format")
    parser.add_argument("--positions", type=int, default=1000)
    parser.add_argument("--problems", type=Path, help="an OBF file with the exact score of every move")
    parser.add_argument("--nodes", type=int, default=10_000_000, help="the budget of the deeper search")
    parser.add_argument("--workers", type=int)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    chance, half = Random(options.seed), options.positions // 2
    sources = {"beginners": beginners_games(half, chance), "tournaments": tournament_games(options.files, half, chance)}
    cases = [case for name, games in sources.items() for case in one_case_each(name, games, options.nodes, chance)]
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
