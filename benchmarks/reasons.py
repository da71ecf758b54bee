"""Print hints and turning points for a reader to judge, each with its board and every move's value and line.

    python benchmarks/reasons.py GAMES_FILE... --seed 7

Half come from generated beginners' games, and half from the tournament games in the files.
"""

import argparse
from collections.abc import Sequence
from pathlib import Path
from random import Random

import lilyflip as lf
from coaching import beginners_games, tournament_games
from lilyflip.coach.library import MoveReview, word_move
from lilyflip.coach.review.judging import judge_move
from lilyflip.coach.review.summary import summarise
from lilyflip.language import Look, Voice

_LINE = 12


def written(position: lf.Position, line: Sequence[lf.Square]) -> str:
    words = []
    for move in line:
        position = position.play(move, auto_pass=False)
        words.append(str(move))
        if position.must_pass:
            position = position.passed()
            words.append("pass")
    return " ".join(words)


def board(position: lf.Position, nodes: int) -> str:
    squares, legal = str(position)[:64], position.legal_moves()
    marks = [
        "*" if square in legal else mark.replace("-", ".") for square, mark in zip(lf.Square, squares, strict=True)
    ]
    rows = [f"{row + 1} {' '.join(marks[8 * row : 8 * row + 8])}" for row in range(8)]
    values = [
        f"{value.move} {value.score:+6.1f}{'' if value.exact else '?'} {written(position, value.line[:_LINE])}"
        for value in lf.analyse(position, nodes=nodes)
    ]
    mover = "Black (X)" if position.turn is lf.Color.BLACK else "White (O)"
    return "\n".join([f"{position}", f"{mover} to move, {position.empties} empty", "  a b c d e f g h", *rows, *values])


def print_hints(label: str, games: Sequence[lf.Game], nodes: int, chance: Random) -> None:
    for number, game in enumerate(games, 1):
        position = chance.choice([each for each in game.positions[1:-1] if len(each.legal_moves()) > 1])
        print(f"## {label}{number}\n{board(position, nodes)}\nHOP: {lf.hint(position, look='classic').text}\n")


def turning_points(game: lf.Game, player: lf.Color) -> Sequence[MoveReview]:
    """Those of `lf.review` for one player, without the time that the other's moves would take."""
    own = [judge_move(*each) for each in zip(game.positions, game.moves, strict=False) if each[0].turn is player]
    return [word_move(point, Voice(Look.CLASSIC, you=point.color)) for point in summarise(own, player).turning_points]


def print_turning_points(label: str, games: Sequence[lf.Game], count: int, nodes: int, chance: Random) -> None:
    reviews = (turning_points(game, chance.choice(list(lf.Color))) for game in games)
    for number, points in zip(range(1, count + 1), filter(None, reviews), strict=False):
        point = chance.choice(points)
        print(f"## {label}{number}\n{board(point.position, nodes)}\nPlayed: {point.move}")
        print(f"HOP: {point.text} {point.better_text}\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("files", nargs="+", type=Path, help="tournament games, in any format")
    parser.add_argument("--hints", type=int, default=100)
    parser.add_argument("--turning-points", type=int, default=40)
    parser.add_argument("--nodes", type=int, default=20_000_000, help="the budget of the search shown to the reader")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    chance, hints, points = Random(options.seed), options.hints // 2, options.turning_points // 2
    count = hints + 2 * points
    sources = {"B": beginners_games(count, chance), "T": tournament_games(options.files, count, chance)}
    for source, games in sources.items():
        print_hints(f"hint-{source}", games[:hints], options.nodes, chance)
        print_turning_points(f"point-{source}", games[hints:], points, options.nodes, chance)


if __name__ == "__main__":
    main()
