"""Replaying many games at once."""

import random

from lilyflip import Color, Game, IllegalMoveError, Position
from lilyflip.kernel.bit_sliced import replay
from lilyflip.rules.position import sides


def test_boards_and_illegal_moves_are_those_of_one_game_at_a_time():
    chance, records, expected = random.Random(2), [], []
    for number in range(101):
        game, bad = Game(), b""
        while not (game.is_over or bad):
            move = chance.randrange(64) if chance.random() < 0.02 else chance.choice(game.position.legal_moves())
            try:
                game.play(move)
            except IllegalMoveError:
                bad = bytes([move])
        records.append((*sides(Position.start()), False, bytes(game.moves) + bad))
        for discs, position in enumerate(game.positions[: None if bad else -1], 4):
            is_illegal = discs == 4 + len(game.moves)
            expected.append((discs, number, *sides(position), position.turn is Color.WHITE, is_illegal))

    def seen(step, number):
        own, other = (sum((plane >> number & 1) << at for at, plane in enumerate(side)) for side in step[2:4])
        return step.discs, number, own, other, step.is_white >> number & 1, step.illegal >> number & 1

    steps = {step.discs: step for step in replay(records)}
    assert [seen(steps[discs], number) for discs, number, *_ in expected] == expected
    assert sum(step.playing.bit_count() for step in steps.values()) == len(expected)
