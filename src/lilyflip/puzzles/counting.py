"""The counting drill: the last few moves of an ending, to be counted without playing them."""

from functools import lru_cache
from itertools import pairwise

from lilyflip.coach.messages import Sentences, about
from lilyflip.language import Message
from lilyflip.puzzles.endgames import PLAYER, SHIPPED, boards_in, counting, won_ending
from lilyflip.puzzles.solving import margin_of
from lilyflip.rules import Game, Position, Square
from lilyflip.rules.position import sides

LENGTHS = range(1, 9)
_SOURCES = (9, 10, 11)
"""The sizes of the won endings that the lines come from."""


def line_to_count(length: int, number: int) -> Game:
    """The end of a game, with the player to move first. It is shorter only if the ending has no more moves."""
    positions, moves = _played_out(number)
    first = max(len(moves) - length, 0)
    return Game(Position(*sides(positions[first]), PLAYER), moves[first:])


@lru_cache(maxsize=64)
def _played_out(number: int) -> tuple[tuple[Position, ...], tuple[Square, ...]]:
    """Any first move, so that an ending which comes again goes another way, and then perfect play."""
    place, source = divmod(number, len(_SOURCES))
    game = Game(won_ending(_SOURCES[source], place))
    choices = game.position.legal_moves()
    game.play(choices[(place + place // len(boards_in(SHIPPED, _SOURCES[source]))) % len(choices)])
    while not game.is_over:
        game.play(_first_best(game.position))
    return tuple(game.positions), tuple(game.moves)


def _first_best(position: Position) -> Square:
    """The solver may give any of several best moves, and an address must mean the same line on every kernel."""
    return max(sorted(position.legal_moves()), key=lambda move: margin_of(position.play(move), position.turn))


def question(line: Game) -> Sentences:
    """What is asked, and who passes on the way."""
    turns = list(pairwise(each.turn for each in line.positions[:-1]))
    sentences = [about(line.start, "endgames.drill.ask", count=len(line.moves))]
    for key, mover in (("endgames.drill.i-pass", PLAYER), ("endgames.drill.you-pass", PLAYER.opponent)):
        if numbers := tuple(number for number, pair in enumerate(turns, 2) if pair == (mover, mover)):
            sentences.append(Message(key, numbers=numbers, count=len(numbers)))
    return tuple(sentences)


def is_right(line: Game, answer: int) -> bool:
    """Squares that stay empty count for nobody."""
    return answer == line.position.count(PLAYER)


def verdict(line: Game, answer: int) -> Sentences:
    key = "endgames.drill.right" if is_right(line, answer) else "endgames.drill.wrong"
    return (
        Message(key, own=line.position.count(PLAYER), answer=answer),
        Message("endgames.drill.start", own=line.start.count(PLAYER)),
    )


def gain(before: Position, move: Square) -> int:
    """What a move does to the player's count. Hop's takes some away."""
    return before.play(move).count(PLAYER) - before.count(PLAYER)


def tally(before: Position, move: Square) -> Sentences:
    """One move as tournament players count it, following only their own discs, and then any pass or the result."""
    key = "endgames.drill.gain" if before.turn is PLAYER else "endgames.drill.loss"
    own, change = before.play(move).count(PLAYER), abs(gain(before, move))
    counted = Message(key, move=move, count=len(before.flips(move)), change=change, own=own)
    return counted, *counting(before, move, PLAYER)[1:]
