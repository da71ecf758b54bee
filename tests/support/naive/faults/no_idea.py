"""What Hop says when no idea explains a loss."""

from support.naive.moves import claim


def early_corner(pair):
    move, better = pair.move, pair.better
    if move.is_corner and not better.is_corner:
        waits = better.is_sure_of(move.square) and move.square in better.corners(pair.me)
        yield claim("waits" if waits else "costly", [move.square])


def opens_square(pair):
    if pair.answer and pair.answer.square not in pair.better.replies:
        yield claim("wanted" if pair.answer.square == pair.better.square else "plain", [pair.answer.square])


def _bare_line(move):
    return claim("reply", [move.answer.square]) if move.answer else claim("over" if move.ends_game else "alone")


def exact_loss(pair):
    if pair.solved:
        yield _bare_line(pair.move)


def lookahead(pair):
    if not pair.solved:
        yield _bare_line(pair.move)
