"""What there is to say for a move when no idea is behind it."""

from lilyflip.coach.hints.options import Options
from lilyflip.coach.scores.verdicts import near_equal, result_of
from lilyflip.ideas.corner import taken
from lilyflip.ideas.parts import proof
from lilyflip.ideas.parts.choices import SOON, Choice
from lilyflip.ideas.parts.drawing import order
from lilyflip.ideas.parts.geometry import CORNERS
from lilyflip.ideas.parts.idea import Fact
from lilyflip.ideas.parts.proof import Payoff
from lilyflip.rules import Color, Position, Square, squares_of

_DIAGONALS = {Position.start().bitboard(color) for color in Color}


def opening(choice: Choice) -> Fact | None:
    """That the game has hardly begun, so that all the moves are alike."""
    if choice.before.is_placing:
        return Fact("placing", proof.ahead(choice, 1))
    if {choice.before.bitboard(color) for color in Color} == _DIAGONALS:
        return Fact("first-move", proof.ahead(choice, 1), squares_of(choice.flips))
    return None


def no_choice(choice: Choice) -> Fact | None:
    return Fact("only-move", proof.ahead(choice)) if len(choice.choices) == 1 else opening(choice)


def no_reason(options: Options, move: Square) -> Fact:
    """That the moves are close, or else what the search saw."""
    choice, value = options.choices[move], options.values[move]
    fine, shown = {each.move for each in near_equal(options.values.values())}, proof.ahead(choice)
    if len(fine) == len(options.choices):
        return Fact("equal", shown)
    if len(fine) > 1 and move in fine:
        return Fact("close", shown, tuple(sorted(fine - {move})))
    if payoff := _payoff(options, choice):
        return payoff
    if value.exact:
        return Fact("solved", shown, case=result_of(value.score), value=round(value.score))
    line = [step.move for step in (choice, choice.answer, choice.answer and choice.answer.answer) if step]
    return Fact("lookahead", shown.set_in(order(line, choice.player)), tuple(line))


def _payoff(options: Options, choice: Choice) -> Fact | None:
    """What the line gets that the chief rival's does not: a corner won or kept, or else the rival itself."""
    stakes = options.stakes(choice.move)
    if not stakes:
        return None
    rival, player, opponent = (
        options.choices[max(stakes, key=lambda move: stakes[move])],
        choice.player,
        choice.opponent,
    )
    if step := choice.taking(CORNERS & ~rival.corners(player) & ~choice.bit, player, SOON):
        return Fact("later", taken(choice, step), (step.move,), "wins_corner")
    if step := rival.taking(CORNERS & ~choice.corners(opponent) & ~choice.replies, opponent, SOON):
        return Fact("later", proof.ahead(choice), (step.move,), "keeps_corner")
    if options.exact and choice.keeps_open(rival.bit) and (step := choice.taking(rival.bit, player, SOON)):
        return Fact("later", proof.reached(choice, step, Payoff.COUNT, step.flips), (step.move,), "saves_move")
    return None
