"""How tournament games fare with the names and the book, and how often a verdict near the end is wrong."""

import sys
from itertools import islice
from pathlib import Path
from statistics import median

import lilyflip as lf
from lilyflip.coach.review.judging import judge_move
from lilyflip.coach.review.phases import left_book
from lilyflip.openings.names import last_opening

GAMES_JUDGED = 40
EMPTIES = range(17, 23)
CLEAR_LOSS = 4


def main(folder: Path) -> None:
    games = [game for file in sorted(folder.glob("*.wtb")) for game in lf.read_games(file)]
    named = sum(len(opening.moves) > 2 for opening in map(last_opening, games) if opening)
    print(f"{len(games)} games, {named / len(games):.1%} with a name beyond the second move")
    print(f"The median game leaves the book on move {median(filter(None, map(left_book, games)))}")
    whole = (game for game in games[:: len(games) // (2 * GAMES_JUDGED)] if len(game.moves) == 60)
    moves = [(game.positions[60 - n], game.moves[60 - n]) for game in islice(whole, GAMES_JUDGED) for n in EMPTIES]
    passed = [each for each in moves if not judge_move(*each).verdict.is_fault]
    deep = {each: judge_move(*each, deep=True) for each in moves}
    wrong = sum(deep[each].loss >= CLEAR_LOSS for each in passed)
    print(f"Of {len(moves)} moves at {EMPTIES[0]} to {EMPTIES[-1]} empties, a deep review solves", end=" ")
    print(f"{sum(each.exact for each in deep.values())}. The usual one passes {wrong} that lose {CLEAR_LOSS} or more")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
