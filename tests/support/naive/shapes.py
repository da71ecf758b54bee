"""Edges, diagonals, regions and walls."""

from support.naive.rules import CORNERS, OTHER, STEPS, line, neighbours, owned

STRAIGHT = [(1, 0), (-1, 0), (0, 1), (0, -1)]
MIDDLE = {column + row for column in "cdef" for row in "3456"}
_FROM_CORNERS = [
    (corner, *line(corner, (x, y))) for corner in sorted(CORNERS) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y
]
# Each edge and each long diagonal is listed from both of its ends.
EDGES = [row for row in _FROM_CORNERS if row[1:] and len(neighbours(row[1])) == 5]
DIAGONALS = [row for row in _FROM_CORNERS if row[1:] and row not in EDGES]
RIM = set().union(*EDGES)
X_SQUARES = {row[1]: row[0] for row in DIAGONALS}


def edges_at(square):
    return [edge for edge in EDGES if square in edge]


def beside(square):
    """Its neighbours in the same row or column."""
    return {name for step in STRAIGHT for name in line(square, step)[:1]}


def outer(board, discs):
    return {disc for disc in discs if any(board[name] == "-" for name in neighbours(disc))}


def group(square, squares, touching=neighbours):
    found = {square}
    while more := {name for each in found for name in touching(each) & squares} - found:
        found |= more
    return frozenset(found)


def groups(squares, touching=neighbours):
    left, found = set(squares), []
    while left:
        found.append(group(min(left), left, touching))
        left -= found[-1]
    return found


def between(start, end):
    """The squares of a straight line, with its ends."""
    (ray,) = (line(start, step) for step in STEPS if end in line(start, step))
    return {start, *ray[: ray.index(end) + 1]}


def walls(board, side):
    """Of any length."""
    inland = owned(board, side) - RIM
    facing = ({disc for disc in inland if board[line(disc, step)[0]] == "-"} for step in STRAIGHT)
    return [wall for discs in facing for wall in groups(discs, beside)]


def holds(board, side, diagonal):
    """Whether a side holds a diagonal, with the X-square at its start."""
    corner, x_square = diagonal[:2]
    return board[corner] == "-" and board[x_square] == side and all(board[name] != OTHER[side] for name in diagonal)
