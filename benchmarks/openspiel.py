"""Replay random games against OpenSpiel's Othello (`pip install open_spiel`): same legal moves, same winners."""

import argparse
import sys
from collections import Counter
from random import Random

import pyspiel

import lilyflip as lf

PASS = 64
PLAYERS = tuple(lf.Color)
RETURNS = {lf.Color.BLACK: [1, -1], lf.Color.WHITE: [-1, 1], None: [0, 0]}


def difference(theirs: "pyspiel.State", chance: Random, seen: Counter[str]) -> str | None:
    """Play one game in both, and say where they first differ."""
    ours = lf.Position.start()
    while not (ours.is_over or theirs.is_terminal()):
        legal: list[int] = list(ours.legal_moves()) or [PASS]
        if legal != theirs.legal_actions() or ours.turn is not PLAYERS[theirs.current_player()]:
            return f"{ours} has {legal}, but OpenSpiel gives player {theirs.current_player()} {theirs.legal_actions()}"
        action = chance.choice(legal)
        ours = ours.passed() if action == PASS else ours.play(action, auto_pass=False)
        theirs.apply_action(action)
        seen["passes" if action == PASS else "moves"] += 1
    if ours.is_over != theirs.is_terminal():
        return f"{ours} is over in only one"
    if RETURNS[ours.winner] != theirs.returns():
        return f"{ours} is won by {ours.winner}, but OpenSpiel returns {theirs.returns()}"
    seen[f"{ours.winner} wins" if ours.winner else "draws"] += 1
    seen["ends with empty squares"] += ours.empties > 0
    return None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    othello, chance, seen = pyspiel.load_game("othello"), Random(arguments.seed), Counter[str]()
    found = [difference(othello.new_initial_state(), chance, seen) for _ in range(arguments.games)]
    differences = list(filter(None, found))
    for each in differences[:10]:
        print(f"DIFFERENT: {each}")
    print(f"{arguments.games:,} games, {len(differences)} different")
    print(", ".join(f"{count:,} {what}" for what, count in seen.most_common()))
    sys.exit(1 if differences else 0)


if __name__ == "__main__":
    main()
