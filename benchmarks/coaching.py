"""Measure the coach: whether he is true, concrete, strong, quick and brief.

    python benchmarks/coaching.py GAMES_FILE...

Half of the positions come from generated beginners' games, and half from the tournament games in the files.
"""

import argparse
import statistics
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from importlib import import_module
from pathlib import Path
from random import Random
from typing import NamedTuple

import lilyflip as lf
from lilyflip.arena.sparring import play_game
from lilyflip.coach.hints.advice import advise
from lilyflip.coach.library import word_hint, word_move
from lilyflip.coach.review.judging import judge_move
from lilyflip.jobs.workers import as_finished, open_executor
from lilyflip.language import Voice

# The judges are the tests' own naive checkers.
sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
Checker = import_module("support.fact_checker").Checker
check_judgement = import_module("support.fault_checker").check_judgement

BEGINNERS = ("easy", "greedy", "tips", "medium")
MIDGAME = 20


class Case(NamedTuple):
    source: str
    position: lf.Position
    played: lf.Square
    nodes: int


class Finding(NamedTuple):
    source: str
    false: list[str]
    concrete: bool | None
    loss: float
    seconds: float
    words: list[int]
    fault: str


def beginners_games(count: int, chance: Random) -> list[lf.Game]:
    return [play_game(chance.choices(BEGINNERS, k=2), chance) for _ in range(count)]


def tournament_games(paths: Sequence[Path], count: int, chance: Random) -> list[lf.Game]:
    games = [game for path in paths for game in lf.read_games(path) if game.is_over and game.moves]
    return chance.sample(games, count) if count <= len(games) else chance.choices(games, k=count)


def one_case_each(source: str, games: Sequence[lf.Game], nodes: int, chance: Random) -> Iterator[Case]:
    for game in games:
        index = chance.randrange(len(game.moves))
        yield Case(source, game.positions[index], game.moves[index], nodes)


def holds(check: Callable[..., None], said: object) -> bool:
    try:
        check(said)
    except (AssertionError, KeyError):
        return False
    return True


def examine(case: Case) -> Finding:
    position = case.position
    lf.hint(lf.Position.empty().play("d4"))  # Loads the weights and the catalogue, which happens once in a process.
    began = time.process_time()
    advice = advise(position)
    hint = word_hint(advice, Voice())
    seconds = time.process_time() - began
    judged = word_move(judge_move(position, case.played), Voice())
    checker = Checker(position)
    false = [] if holds(checker.check_hint, advice) else [f"{position}: {hint.text}"]
    false += [] if holds(check_judgement, judged) else [f"{position}: {judged.text} {judged.better_text}"]
    concrete = any(checker.is_concrete(str(hint.move), reason.kind) for reason in hint.reasons)
    deep = {value.move: value.score for value in lf.analyse(position, nodes=case.nodes)}
    loss = max(deep.values()) - deep[hint.move]
    words = [len(text.split()) for text in (hint.text, judged.text)]
    return Finding(
        case.source, false, concrete if position.empties > MIDGAME else None, loss, seconds, words, judged.kind
    )


def report(name: str, findings: Sequence[Finding]) -> None:
    concrete = [finding.concrete for finding in findings if finding.concrete is not None]
    slow = statistics.quantiles([finding.seconds for finding in findings], n=20)[-1]
    faults = Counter(finding.fault for finding in findings if finding.fault != "none")
    print(f"{name}: {len(findings)} positions")
    print(f"  hints and why-nots with a false fact: {sum(len(finding.false) for finding in findings)}")
    print(f"  concrete: {sum(concrete) / max(len(concrete), 1):.1%} of {len(concrete)} with over {MIDGAME} empties")
    print(f"  mean loss: {statistics.fmean(finding.loss for finding in findings):.2f} discs")
    print(
        f"  hint CPU time: mean {statistics.fmean(f.seconds for f in findings) * 1000:.0f} ms, 95% {slow * 1000:.0f} ms"
    )
    for kind, words in zip(("hint", "why-not"), zip(*(f.words for f in findings), strict=True), strict=True):
        print(f"  words in a {kind}: mean {statistics.fmean(words):.0f}, most {max(words)}")
    print(f"  faults in the moves played: {', '.join(f'{kind} {count}' for kind, count in faults.most_common())}")


def time_reviews(games: Sequence[lf.Game]) -> None:
    clock, processor = [], []
    for game in games:
        began = time.perf_counter(), time.process_time()
        lf.review(game)
        clock.append(time.perf_counter() - began[0])
        processor.append(time.process_time() - began[1])
    for name, seconds in (("on the clock", clock), ("of CPU", processor)):
        print(
            f"{len(games)} whole reviews: median {statistics.median(seconds):.2f} s {name}, worst {max(seconds):.2f} s"
        )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("files", nargs="+", type=Path, help="tournament games, in any format")
    parser.add_argument("--positions", type=int, default=2000)
    parser.add_argument("--nodes", type=int, default=20_000_000, help="the budget of the deep search")
    parser.add_argument("--reviews", type=int, default=10, help="whole games to time, from each source")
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
    if options.reviews:
        time_reviews([game for games in sources.values() for game in games[: options.reviews]])
    false = [line for finding in findings for line in finding.false]
    for line in false:
        print(f"false: {line}")
    return int(bool(false))


if __name__ == "__main__":
    sys.exit(main())
