"""Score sheets of random games, with the slips that people make. It shares no code with the search that mends them."""

import random

from lilyflip import Game, Square

SLIPS = ("missing", "doubled", "miswritten", "swapped", "swapped far", "skipped", "repeated", "uncounted")


def random_game(rng: random.Random, length: int = 60) -> Game:
    game = Game()
    while not game.is_over and len(game.moves) < length:
        game.play(rng.choice(game.position.legal_moves()))
    return game


def sheet_of(game: Game, slips: tuple[str, ...] = (), rng: random.Random | None = None, passes: bool = False) -> bytes:
    """Each slip is at a move of its own, and none at the last. With `passes`, a pass takes a number."""
    rng = rng or random.Random(0)
    size = len(game.moves)
    at = dict(zip(rng.sample(range(1, size - 2, 2), len(slips)), slips, strict=True))
    numbers, due = [], 1
    for index in range(size):
        due += passes and index > 0 and game.positions[index].turn is game.positions[index - 1].turn
        due += {"skipped": 1, "repeated": -1}.get(at.get(index, ""), 0)
        numbers.append(0 if at.get(index) == "uncounted" else due)
        due += at.get(index) != "uncounted"
    for index, slip in at.items():
        other = index + 1 if slip == "swapped" else rng.randrange(0, size, 2)
        if slip == "missing":
            numbers[index] = 0
        elif slip == "doubled":
            numbers[index] = numbers[other]
        elif slip == "miswritten":
            numbers[index] = rng.randrange(70, 100)
        elif slip.startswith("swapped"):
            numbers[index], numbers[other] = numbers[other], numbers[index]
    written = dict(zip(game.moves, numbers, strict=True))
    return bytes(written.get(square, 0) for square in Square)


def grid_of(sheet: bytes) -> str:
    return "\n".join(" ".join(f"{number or '.':>2}" for number in sheet[row : row + 8]) for row in range(0, 64, 8))
