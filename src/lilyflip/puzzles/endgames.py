"""A won ending, played out against perfect defence. docs/develop/mining.md describes the shipped positions."""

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
EMPTIES = range(4, 21)
_SYMMETRIES = 8


def most_empties() -> int:
    """The longest ending that this kernel answers promptly."""
    return min(EMPTIES[-1], BUDGETS.solved_in_a_second)


@cache
def _shipped() -> Mapping[str, Sequence[str]]:
    boards: Mapping[str, Sequence[str]] = json.loads(SHIPPED.read_text(encoding="utf-8"))["boards"]
    return boards


def won_ending(empties: int, number: int) -> Position:
    """A position that Black, to move, can win. After the last one, they all come again turned round."""
    boards = _shipped()[str(empties)]
    turns, place = divmod(number, len(boards))
    return Position.from_string(f"{boards[place]} X").transformed(turns % _SYMMETRIES)


def defend(position: Position, move: Square, cancel: Cancel | None = None) -> Reply:
    """Hop's perfect answer to a legal move. If the move lets the win slip, the line runs to the end of the game."""
    player = position.turn
    game = Game(position, (move, *perfect_line(position.play(move), cancel)))
    own, other = game.position.count(player), game.position.count(player.opponent)
    if own <= other:
        slipped = Message(f"endgames.slipped.{'draw' if own == other else 'loss'}", move=move, own=own, other=other)
        return Reply(Outcome.WRONG, tuple(game.moves), (slipped, *_fault(position, move, cancel)))
    length = next(place for place, each in enumerate(game.positions) if place and (each.is_over or each.turn is player))
    line = tuple(game.moves[:length])
    if game.positions[length].is_over:
        return Reply(Outcome.SOLVED, line, (Message("endgames.won", own=own, other=other),))
    return Reply(Outcome.RIGHT, line, (about(position, "endgames.kept", move=move), answered(line)))


def counting(before: Position, move: Square, player: Color) -> Sentences:
    """One move of an ending that is counted out: who flips how many, the score, and then any pass or the result."""
    after = before.play(move)
    own, other = after.count(player), after.count(player.opponent)
    mover = "own" if before.turn is player else "other"
    counted = Message(f"endgames.count.{mover}", move=move, count=len(before.flips(move)), own=own, other=other)
    if after.is_over:
        return counted, Message(f"endgames.count.{'won' if own > other else 'lost' if own < other else 'drawn'}")
    return (counted, Message(f"endgames.count.{mover}-again")) if after.turn is before.turn else (counted,)


def _fault(position: Position, move: Square, cancel: Cancel | None) -> Sentences:
    """What the coach blames, if he sees to the end, has an idea to name, and gives no winning move away."""
    judged = judge_move(position, move, Scoring.DISCS, cancel)
    is_helpful = judged.exact and judged.showing.idea and not gives_away(judged, judged.fine)
    return judged.sentences[:1] if is_helpful else ()
