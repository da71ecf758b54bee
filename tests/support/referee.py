"""A naive referee that walks square by square, and shares no code with the kernels."""

STEPS = [(down, right) for down in (-1, 0, 1) for right in (-1, 0, 1) if down or right]


def flips(own, other, square):
    """`own` and `other` are sets of square numbers."""
    flipped = set()
    for down, right in STEPS if square not in own and square not in other else ():
        row, column, run = square // 8 + down, square % 8 + right, set()
        while 0 <= row < 8 and 0 <= column < 8:
            if row * 8 + column in own:
                flipped |= run
            if row * 8 + column not in other:
                break
            run.add(row * 8 + column)
            row, column = row + down, column + right
    return flipped


def moves(own, other):
    return {square for square in range(64) if flips(own, other, square)}


def perfect_score(position, tournament):
    """Plain minimax to the end of the game."""
    if position.is_over:
        black, white = position.score(tournament)
        return black - white if position.turn == "black" else white - black
    if position.must_pass:
        return -perfect_score(position.passed(), tournament)
    return max(-perfect_score(position.play(move, auto_pass=False), tournament) for move in position.legal_moves())
