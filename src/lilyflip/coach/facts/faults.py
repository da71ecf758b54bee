"""What is wrong with a move: one small predicate for each kind of fault, true only if the better move avoids it."""

from collections.abc import Callable
from functools import cached_property

from lilyflip.coach.board.choices import Choice, choices_in
from lilyflip.coach.board.geometry import CORNERS, empty_squares, region
from lilyflip.coach.facts import merits
from lilyflip.coach.facts.kinds import Fact, Fault
from lilyflip.rules import Square, squares_of

Line = tuple[Square, ...]

SHORT_LINE = 4
_LONGEST_LINE = 6
# Smaller differences than these are true, but explain nothing.
_CLEARLY_MORE = 2
_CLEAR_RATIO = 1.2
_MANY_SAFE_DISCS = 3
_FEW_MOVES = 2

TOPICS = {
    Fault.GIVES_CORNER: "corners",
    Fault.MISSES_CORNER: "corners",
    Fault.EARLY_CORNER: "corners",
    Fault.BESIDE_CORNER: "beside-corners",
    Fault.RUNS_OUT: "choices",
    Fault.MANY_REPLIES: "choices",
    Fault.OPENS_FRONTIER: "choices",
    Fault.FEWER_CHOICES: "choices",
    Fault.MISSES_PASS: "passing",
    Fault.GIVES_SAFE_DISCS: "safe-discs",
    Fault.MISSES_SAFE_DISCS: "safe-discs",
    Fault.GIVES_LAST_MOVE: "last-move",
}


class Comparison:
    """A move, a better move, and the lines that the search expects from each."""

    def __init__(self, played: Choice, better: Choice, line: Line, better_line: Line) -> None:
        self.played = played
        self.better = better
        self.line = line
        self.better_line = better_line
        self.their_moves = _opponents_moves(played, line[:_LONGEST_LINE])
        self.answer = choices_in(played.after)[line[1]] if played.replies and line[1:] else None

    @cached_property
    def answers_to_better(self) -> list[Choice]:
        return list(choices_in(self.better.after).values())


def wipeout(moves: Comparison) -> Fact | None:
    def takes_all(choice: Choice) -> bool:
        return not choice.after.count(choice.player.opponent)

    if takes_all(moves.better) and not takes_all(moves.played):
        return Fact(Fault.WIPEOUT, case="missed")
    if moves.answer and takes_all(moves.answer) and not any(map(takes_all, moves.answers_to_better)):
        return Fact(Fault.WIPEOUT, (moves.answer.move,), case="given")
    return None


def gives_corner(moves: Comparison) -> Fact | None:
    corners = moves.played.replies & CORNERS & ~moves.better.replies
    return Fact(Fault.GIVES_CORNER, squares_of(corners), case="now") if corners else None


def gives_corner_by_force(moves: Comparison) -> Fact | None:
    trap = moves.answer and merits.wins_corner(moves.answer)
    if not moves.answer or not trap or moves.better.replies & CORNERS:
        return None
    if any(map(merits.wins_corner, moves.answers_to_better)):
        return None
    return Fact(Fault.GIVES_CORNER, (moves.answer.move, *trap.squares), case="forced")


def gives_corner_later(moves: Comparison) -> Fact | None:
    lost = [move for move in moves.their_moves if move.bit & CORNERS]
    if not lost or moves.better.replies & CORNERS:
        return None
    # Twice as far, so that a corner which the better move only puts off does not count as saved.
    if any(move.bit & CORNERS for move in _opponents_moves(moves.better, moves.better_line[: 2 * _LONGEST_LINE])):
        return None
    return Fact(Fault.GIVES_CORNER, (lost[0],), case="later")


def misses_corner(moves: Comparison) -> Fact | None:
    if merits.corner(moves.better) and not merits.corner(moves.played):
        return Fact(Fault.MISSES_CORNER, (moves.better.move,), case="now")
    if merits.wins_corner(moves.better) and not merits.wins_corner(moves.played):
        return Fact(Fault.MISSES_CORNER, case="forced")
    return None


def beside_corner(moves: Comparison) -> Fact | None:
    corner = moves.played.empty_corner_beside
    if not corner or moves.better.empty_corner_beside or corner & moves.better.replies:
        return None
    return Fact(Fault.BESIDE_CORNER, squares_of(corner))


def early_corner(moves: Comparison) -> Fact | None:
    later = moves.better.next_moves
    if not merits.corner(moves.played) or merits.corner(moves.better):
        return None
    waits = later and all(each & moves.played.move.bit for each in later)
    return Fact(Fault.EARLY_CORNER, (moves.played.move,), case="waits" if waits else "costly")


def runs_out(moves: Comparison) -> Fact | None:
    if not moves.answer or moves.answer.after.is_over:
        return None
    left, assured = moves.answer.replies.bit_count(), moves.better.assured_moves
    if left > _FEW_MOVES or assured < (left + _CLEARLY_MORE if left else 1):
        return None
    return Fact(Fault.RUNS_OUT, (moves.answer.move,), left, "few" if left else "pass", assured)


def misses_pass(moves: Comparison) -> Fact | None:
    return Fact(Fault.MISSES_PASS) if moves.better.after.must_pass and moves.played.replies else None


def gives_safe_discs(moves: Comparison) -> Fact | None:
    if not moves.answer:
        return None
    given, instead = _safe_discs(moves.answer), max(map(_safe_discs, moves.answers_to_better), default=0)
    if given < instead + _MANY_SAFE_DISCS:
        return None
    return Fact(Fault.GIVES_SAFE_DISCS, (moves.answer.move,), given, instead=instead)


def misses_safe_discs(moves: Comparison) -> Fact | None:
    missed = _safe_discs(moves.better)
    if missed < _MANY_SAFE_DISCS or _safe_discs(moves.played):
        return None
    return Fact(Fault.MISSES_SAFE_DISCS, value=missed)


def gives_last_move(moves: Comparison) -> Fact | None:
    played = moves.played
    pocket, other = (region(each.move.bit, empty_squares(played.before)) for each in (played, moves.better))
    if played.before.empties > merits.ENDGAME_EMPTIES or pocket.bit_count() not in (2, 4) or other.bit_count() % 2 == 0:
        return None
    filled = [move for move in moves.line[:_LONGEST_LINE] if move.bit & pocket]
    if len(filled) < pocket.bit_count() or filled[-1] not in moves.their_moves:
        return None
    if len(filled) == 2:
        return Fact(Fault.GIVES_LAST_MOVE, (filled[-1],), case="pair")
    return Fact(Fault.GIVES_LAST_MOVE, squares_of(pocket), case="even")


def many_replies(moves: Comparison) -> Fact | None:
    count, instead = moves.played.replies.bit_count(), moves.better.replies.bit_count()
    if not instead or not _clearly_more(count, instead):
        return None
    return Fact(Fault.MANY_REPLIES, squares_of(moves.played.replies), count, instead=instead)


def opens_frontier(moves: Comparison) -> Fact | None:
    count, instead = moves.played.frontier.bit_count(), moves.better.frontier.bit_count()
    if not _clearly_more(count, instead) or moves.played.before.empties <= merits.LAST_FEW_EMPTIES:
        return None
    return Fact(Fault.OPENS_FRONTIER, squares_of(moves.played.frontier), count, instead=instead)


def fewer_choices(moves: Comparison) -> Fact | None:
    if not moves.answer or not moves.answer.replies:
        return None
    left, assured = moves.answer.replies.bit_count(), moves.better.assured_moves
    if not _clearly_more(assured, left):
        return None
    return Fact(Fault.FEWER_CHOICES, (moves.answer.move,), left, instead=assured)


def opens_square(moves: Comparison) -> Fact | None:
    if not moves.answer or moves.answer.move.bit & moves.better.replies:
        return None
    case = "wanted" if moves.answer.move is moves.better.move else "plain"
    return Fact(Fault.OPENS_SQUARE, (moves.answer.move,), case=case)


# The most telling first.
FAULTS: tuple[Callable[[Comparison], Fact | None], ...] = (
    wipeout,
    gives_corner,
    misses_corner,
    gives_corner_by_force,
    beside_corner,
    misses_pass,
    runs_out,
    gives_corner_later,
    gives_last_move,
    gives_safe_discs,
    misses_safe_discs,
    early_corner,
    many_replies,
    opens_frontier,
    fewer_choices,
    opens_square,
)


def find_fault(moves: Comparison, exact: bool) -> tuple[Fact, Line]:
    """The most telling fault, or else an honest "look at this line"; and the line that shows it."""
    fact = next(filter(None, (fault(moves) for fault in FAULTS)), None)
    if fact:
        return fact, _punishment(moves, fact)
    kind = Fault.EXACT_LOSS if exact else Fault.LOOKAHEAD
    if moves.answer:
        return Fact(kind, (moves.answer.move,), case="reply"), moves.line[:SHORT_LINE]
    return Fact(kind, case="over" if moves.played.after.is_over else "alone"), moves.line[:SHORT_LINE]


def _punishment(moves: Comparison, fact: Fact) -> Line:
    """The expected line up to the moment that the words speak of."""
    line = moves.line
    if fact.kind in (Fault.RUNS_OUT, Fault.GIVES_SAFE_DISCS, Fault.FEWER_CHOICES):
        return line[:2]
    if fact.kind not in (Fault.GIVES_CORNER, Fault.BESIDE_CORNER, Fault.GIVES_LAST_MOVE):
        return line[:SHORT_LINE]
    prizes = fact.squares[1:] if fact.case == "forced" else fact.squares
    soon = moves.their_moves[:2] if fact.case == "now" else moves.their_moves
    if taken := [move for move in soon if move in prizes]:
        return line[: line.index(taken[-1 if fact.kind is Fault.GIVES_LAST_MOVE else 0]) + 1]
    # The search may save a corner for later, but a beginner needs to see it taken.
    if fact.case == "now":
        return (line[0], prizes[0])
    if fact.case == "forced" and moves.answer:
        defence = line[2:3] or squares_of(moves.answer.replies)[:1]
        if not moves.answer.replies:
            return (*line[:2], prizes[0])
        open_to_them = moves.answer.after.play(defence[0], auto_pass=False).legal_moves()
        return (*line[:2], *defence, next(corner for corner in prizes if corner in open_to_them))
    return line[:SHORT_LINE]


def _opponents_moves(choice: Choice, line: Line) -> list[Square]:
    position, theirs = choice.before, []
    for move in line:
        if position.turn is not choice.player:
            theirs.append(move)
        position = position.play(move)
    return theirs


def _clearly_more(count: int, other: int) -> bool:
    return count >= max(other + _CLEARLY_MORE, other * _CLEAR_RATIO)


def _safe_discs(choice: Choice) -> int:
    fact = merits.stable(choice)
    return len(fact.squares) if fact else 0
