"""The rules, on a board that maps each square's name to X, O or a dash."""

from functools import cache

NAMES = [column + row for row in "12345678" for column in "abcdefgh"]
CORNERS = {"a1", "h1", "a8", "h8"}
CENTRE = {"d4", "e4", "d5", "e5"}
STEPS = [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]
OTHER = {"X": "O", "O": "X"}


@cache
def line(square, step):
    x, y = ord(square[0]) + step[0], int(square[1]) + step[1]
    name = f"{chr(x)}{y}"
    return (name, *line(name, step)) if name in NAMES else ()


@cache
def rays(square):
    """The lines that are long enough to trap a disc."""
    return [line(square, step) for step in STEPS if line(square, step)[1:]]


@cache
def neighbours(square):
    return frozenset(line(square, step)[0] for step in STEPS if line(square, step))


def read(position):
    letters, side = str(position).split()
    return dict(zip(NAMES, letters, strict=True)), side


def owned(board, side):
    return {square for square, disc in board.items() if disc == side}


def flips(board, side, square):
    flipped, other = set(), OTHER[side]
    for ray in rays(square):
        if board[ray[0]] == other:
            for place, name in enumerate(ray):
                if board[name] != other:
                    flipped.update(ray[:place] if board[name] == side else ())
                    break
    return flipped


def is_placing(board):
    return any(board[name] == "-" for name in CENTRE) and set(NAMES) - owned(board, "-") < CENTRE


def legal(board, side):
    if is_placing(board):
        return CENTRE & owned(board, "-")
    return {square for square in owned(board, "-") if flips(board, side, square)}


def play(board, side, square):
    flipped = () if is_placing(board) else flips(board, side, square)
    return board | dict.fromkeys((square, *flipped), side)


def perfect_margin(board, side, tournament):
    if moves := legal(board, side):
        return max(-perfect_margin(play(board, side, move), OTHER[side], tournament) for move in moves)
    if legal(board, OTHER[side]):
        return -perfect_margin(board, OTHER[side], tournament)
    margin = len(owned(board, side)) - len(owned(board, OTHER[side]))
    bonus = len(owned(board, "-")) if tournament and margin else 0
    return margin + bonus if margin > 0 else margin - bonus


def ever_flipped(board):
    """Every disc that some sequence of moves flips, even with the sides moving in any order."""
    flipped = set()
    for side in "XO":
        for move in legal(board, side):
            flipped |= flips(board, side, move) | ever_flipped(play(board, side, move))
    return flipped


def anchored(board, side):
    safe = set()

    def holds(square, step):
        ways = line(square, step), line(square, (-step[0], -step[1]))
        return any(not way or way[0] in safe for way in ways) or all(board[name] != "-" for name in sum(ways, ()))

    while found := {square for square in owned(board, side) - safe if all(holds(square, step) for step in STEPS)}:
        safe |= found
    return safe
