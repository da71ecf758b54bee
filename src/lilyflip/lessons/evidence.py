"""The squares that each reason of the lessons names and points at."""

from lilyflip.ideas.parts.choices import Choice
from lilyflip.ideas.parts.geometry import CORNERS, DIRECTIONS, EDGES, around, ray
from lilyflip.ideas.parts.stability import stable_discs
from lilyflip.lessons.tasks import HOP, LEARNER, Answer, Task
from lilyflip.rules import Position, Square, squares_of


def evidence(task: Task, answer: Answer) -> tuple[Square, ...]:
    """The squares behind the reason for a move."""
    before, move = task.position, answer.line[0]
    choice = Choice(before, answer.line)
    after = choice.after
    match answer.reason:
        case "flips" | "longest" | "shorter" | "target" | "elsewhere":
            return before.flips(move)
        case "most-directions" | "fewer-directions":
            return squares_of(around(move.bit) & before.bitboard(HOP) & after.bitboard(LEARNER))
        case "gap" | "shielded":
            line = next(line for step in DIRECTIONS if task.target in (line := list(ray(move, step))))
            blocker = None if answer.reason == "gap" else LEARNER
            return tuple(sorted(square for square in line[: line.index(_target(task))] if before[square] is blocker))
        case "chain":
            return _sandwich(_target(task), before, after)
        case "can-reply" | "fewest-replies" | "more-replies":
            return after.legal_moves()
        case "more-choices" | "few-choices":
            return after.play(answer.line[1], auto_pass=False).legal_moves()
        case "survivors":
            return squares_of(after.bitboard(HOP))
        case "blocked":
            return squares_of(choice.empty)
        case "corner-lost" | "beside-corner" | "spot-taken" | "wins-corner":
            return answer.line[-1:]
        case "own-corner":
            return squares_of(around(move.bit) & CORNERS)
        case "safe-edge":
            return squares_of(choice.stable & ~stable_discs(before, LEARNER) & EDGES)
        case "flipped-back":
            return (move,)
        case "odd-region" | "even-region":
            return squares_of(choice.region)
    return ()


def _target(task: Task) -> Square:
    assert task.target is not None, f"{task.key} names no target"
    return task.target


def _sandwich(target: Square, before: Position, after: Position) -> tuple[Square, ...]:
    """The learner's discs on opposite sides of the target, where one of the two has just flipped."""
    found: set[Square] = set()
    for down, right in DIRECTIONS:
        near, far = next(ray(target, (down, right)), None), next(ray(target, (-down, -right)), None)
        if near and far and before[near] is HOP and after[near] is after[far] is LEARNER:
            found |= {near, far}
    return tuple(sorted(found))
