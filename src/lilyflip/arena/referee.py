"""Referees one game of a match: a self-contained job for any worker."""

import reprlib
import time
from contextlib import ExitStack
from random import Random

from lilyflip.arena.games import Forfeit, PlannedGame, PlayedGame
from lilyflip.arena.launching import launched
from lilyflip.errors import IllegalMoveError, NotationError, printable
from lilyflip.protocols.program import ForfeitError
from lilyflip.rules import Color, Game, Square

_LONGEST_REASON = 300


def play_planned_game(plan: PlannedGame) -> PlayedGame:
    game = Game(moves=plan.opening)
    chance = Random(f"game {plan.seed} {plan.number}")
    clocks = {color: plan.player(color).limit.clock() for color in Color}
    seconds = dict.fromkeys(Color, 0.0)
    forfeit = None
    with ExitStack() as both:
        # A stack each, so that a forfeit ends the offender's program alone.
        stacks = {color: both.enter_context(ExitStack()) for color in Color}
        get_move = {}
        try:
            for color in Color:
                player = launched(plan.player(color), chance.getrandbits(32), plan.timeout, plan.reuse)
                get_move[color] = stacks[color].enter_context(player)
            while not game.is_over:
                color = game.position.turn
                clock, began = clocks[color], time.perf_counter()
                try:
                    answer = get_move[color](game, clock)
                finally:
                    spent = time.perf_counter() - began
                    seconds[color] += spent
                clocks[color] = clock.after(spent) if clock else None
                _play(game, answer)
        except ForfeitError as error:
            stacks[color].__exit__(ForfeitError, error, error.__traceback__)
            forfeit = Forfeit(color, printable(str(error))[:_LONGEST_REASON])
    winner = forfeit.color.opponent if forfeit else game.winner
    return PlayedGame(plan, game.moves, game.score(tournament=True), winner, seconds, forfeit)


def _play(game: Game, answer: Square | str) -> None:
    word = str(answer).lower()
    if word == "resign":
        raise ForfeitError("resigned")
    if word in ("pass", "pa"):
        raise ForfeitError("passed when it had a move")
    try:
        game.play(answer)
    except NotationError:
        raise ForfeitError(f"answered {reprlib.repr(answer)}, which is not a square") from None
    except IllegalMoveError as error:
        raise ForfeitError(f"played an illegal move: {error}") from None
