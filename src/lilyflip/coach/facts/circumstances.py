"""Facts that come from the search or from the stage of the game, not from comparing moves."""

from lilyflip.coach.board.choices import Choice
from lilyflip.coach.facts import showing
from lilyflip.coach.facts.kinds import Fact, Kind
from lilyflip.coach.scores.chances import winning_chance
from lilyflip.coach.scores.verdicts import result_of
from lilyflip.engine import MoveValue
from lilyflip.rules import Color, Position, squares_of

_LINE_CASES = ("alone", "reply", "reply_and_answer")
# With so few empties left, it is plain that no move would keep a lost game closer.
_NEARLY_OVER = 4
# Hop encourages only with this many empties, so that he does it at most twice in a game.
_TIME_TO_ENCOURAGE = (26, 27)
# Below these winning chances, and at least this many discs behind, an unsolved game is clearly going badly.
_SLIM_CHANCE = 0.1
_FAR_BEHIND = 12
_DIAGONALS = {Position.start().bitboard(color) for color in Color}


def only_move(choice: Choice) -> Fact | None:
    return Fact(Kind.ONLY_MOVE) if len(choice.choices) == 1 else None


def placing(choice: Choice) -> Fact | None:
    return Fact(Kind.PLACING) if choice.before.is_placing else None


def first_move(choice: Choice) -> Fact | None:
    if {choice.before.bitboard(color) for color in Color} != _DIAGONALS:
        return None
    return Fact(Kind.FIRST_MOVE, squares_of(choice.flips))


def solved(choice: Choice, value: MoveValue) -> Fact | None:
    if not value.exact:
        return None
    margin = round(value.score)
    result = result_of(margin)
    when = "now" if choice.after.is_over else "later"
    if (result, when) == ("loss", "later") and choice.before.empties <= _NEARLY_OVER:
        when = "soon"
    return Fact(Kind.SOLVED, value=margin, case=f"{result}_{when}")


def behind(choice: Choice, value: MoveValue) -> Fact | None:
    empties = choice.before.empties
    if value.exact or empties not in _TIME_TO_ENCOURAGE or value.score > -_FAR_BEHIND:
        return None
    return Fact(Kind.BEHIND) if winning_chance(value.score, empties) <= _SLIM_CHANCE else None


def lookahead(choice: Choice) -> Fact:
    """The start of the expected line, cut short at a pass so that the sides take turns in it."""
    line = [choice.move]
    position = choice.after
    for move in choice.line[1 : len(_LINE_CASES)]:
        if position.must_pass:
            break
        position = position.play(move, auto_pass=False)
        line.append(move)
    return Fact(Kind.LOOKAHEAD, tuple(line), case=_LINE_CASES[len(line) - 1], proof=showing.ahead(choice))
