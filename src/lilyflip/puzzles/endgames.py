"""An ending, played out against perfect defence. docs/develop/mining.md describes the shipped positions."""

import json
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

from lilyflip.coach.messages import Sentences, about
from lilyflip.coach.review.judging import gives_away, judge_move
from lilyflip.engine.budgets import BUDGETS
from lilyflip.language import Message
from lilyflip.puzzles.replies import Outcome, Reply, answered
from lilyflip.puzzles.solving import perfect_line
from lilyflip.rules import Color, Game, Position, Scoring, Square
from lilyflip.threads import Cancel

VERSION = 1
SHIPPED = Path(__file__).with_name("endgames.json")
MIXED = Path(__file__).with_name("endgames-mixed.json")
EMPTIES = range(4, 21)
PLAYER = Color.BLACK
_SYMMETRIES = 8


def most_empties() -> int:
    """The longest ending that this kernel answers promptly."""
    return min(EMPTIES[-1], BUDGETS.solved_in_a_second)


@cache
def _read(path: Path) -> Mapping[str, Sequence[str]]:
    boards: Mapping[str, Sequence[str]] = json.loads(path.read_text(encoding="utf-8"))["boards"]
    return boards


def write_boards(out: Path, seed: int, boards: Mapping[int, Sequence[str]]) -> None:
    text = json.dumps({"version": VERSION, "seed": seed, "boards": boards}, indent=0)
    out.write_text(f"{text}\n", encoding="utf-8", newline="\n")


def boards_in(path: Path, empties: int) -> Sequence[str]:
    return _read(path)[str(empties)]


def won_ending(empties: int, number: int) -> Position:
    """A position that Black, to move, can win."""
    return _numbered(boards_in(SHIPPED, empties), number)[0]


def mixed_ending(empties: int, number: int) -> tuple[Position, int]:
    """A position that is won, drawn or lost for Black, to move, and Black's margin with perfect play."""
    position, margin = _numbered(boards_in(MIXED, empties), number)
    return position, int(margin)


def _numbered(boards: Sequence[str], number: int) -> tuple[Position, str]:
    """With whatever is written after the board. After the last one, they all come again turned round."""
    turns, place = divmod(number, len(boards))
    board, _, rest = boards[place].partition(" ")
    return Position.from_string(f"{board} X").transformed(turns % _SYMMETRIES), rest


def aim_for(best: int | None) -> int:
    """The least margin that succeeds: any win, or failing that the draw, or failing that the narrowest loss."""
    return 1 if best is None else min(best, 1)


def defend(position: Position, move: Square, cancel: Cancel | None = None, best: int | None = None) -> Reply:
    """Hop's perfect answer to a legal move. If the move lets the aim slip, the line runs to the end of the game.

    `best` is the margin of a mixed ending. Hop keeps it to himself until the player slips or the game ends.
    """
    player = position.turn
    game = Game(position, (move, *perfect_line(position.play(move), cancel)))
    own, other = game.position.count(player), game.position.count(player.opponent)
    aim = aim_for(best)
    if own - other < aim <= 0:
        key = "endgames.slipped.from-loss" if aim else "endgames.slipped.from-draw"
        return Reply(Outcome.WRONG, tuple(game.moves), (Message(key, move=move, own=own, other=other, count=-aim),))
    if own - other < aim:
        slipped = Message(f"endgames.slipped.{'draw' if own == other else 'loss'}", move=move, own=own, other=other)
        return Reply(Outcome.WRONG, tuple(game.moves), (slipped, *_fault(position, move, cancel)))
    length = next(place for place, each in enumerate(game.positions) if place and (each.is_over or each.turn is player))
    line = tuple(game.moves[:length])
    if game.positions[length].is_over:
        key = "endgames.won" if own > other else "endgames.held.loss" if own < other else "endgames.held.draw"
        return Reply(Outcome.SOLVED, line, (Message(key, own=own, other=other),))
    kept = about(position, "endgames.kept" if best is None else "endgames.mixed.kept", move=move)
    return Reply(Outcome.RIGHT, line, (kept, answered(line)))


def counting(before: Position, move: Square, player: Color) -> Sentences:
    """One move of an ending that is counted out: who flips how many, the score, and then any pass or the result."""
    after = before.play(move)
    own, other = after.count(player), after.count(player.opponent)
    mover = "own" if before.turn is player else "other"
    counted = Message(f"endgames.count.{mover}", move=move, count=len(before.flips(move)), own=own, other=other)
    if after.is_over:
        return counted, result(after, player)
    return (counted, Message(f"endgames.count.{mover}-again")) if after.turn is before.turn else (counted,)


def result(end: Position, player: Color) -> Message:
    """Who has won, with no praise."""
    return Message(f"endgames.count.{'drawn' if end.winner is None else 'won' if end.winner is player else 'lost'}")


def _fault(position: Position, move: Square, cancel: Cancel | None) -> Sentences:
    """What the coach blames, if he sees to the end, has an idea to name, and gives no winning move away."""
    judged = judge_move(position, move, Scoring.DISCS, cancel)
    is_helpful = judged.exact and judged.showing.idea and not gives_away(judged, judged.fine)
    return judged.sentences[:1] if is_helpful else ()
