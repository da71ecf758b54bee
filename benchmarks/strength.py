"""How near the strength figure comes to a player of known strength, who plays Hop at Match me."""

from random import Random
from statistics import fmean

from lilyflip.opponents.match_me import RungResult, matched_move, next_rung, rung_move
from lilyflip.opponents.strengths import strength_of
from lilyflip.progress.results import GameResult
from lilyflip.progress.strength import strengths_after
from lilyflip.rules import Color, Position, Scoring

RUNGS = (0.5, 1.0, 1.5, 2.0, 2.5)
PLAYERS = 10
CHECKED_AFTER = (5, 10, 20)


def margin(own: float, hops: float, chance: Random) -> int:
    position = Position.start()
    while not position.is_over:
        move, rung = (rung_move, own) if position.turn is Color.BLACK else (matched_move, hops)
        position = position.play(move(position, rung, Scoring.DISCS, chance.getrandbits(32)))
    black, white = position.score()
    return black - white


def figures(rung: float, chance: Random) -> list[int]:
    played: list[RungResult] = []
    for _ in range(max(CHECKED_AFTER)):
        hops = next_rung(played)
        played.append(RungResult(hops, margin(rung, hops, chance)))
    return list(strengths_after(GameResult("match", each.margin, each.rung) for each in played))


if __name__ == "__main__":
    for rung in RUNGS:
        true, runs = strength_of(rung), [figures(rung, Random(f"{rung} {number}")) for number in range(PLAYERS)]
        for games in CHECKED_AFTER:
            shown = [run[games - 1] for run in runs]
            error = fmean(abs(each - true) for each in shown)
            print(f"strength {true:4.0f}, {games:2} games: shown {fmean(shown):4.0f}, mean error {error:3.0f}")
