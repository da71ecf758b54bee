"""What each goal asks for, worked out naively from its own words. Its answer alone must score highest.

A measure takes a position, a move, and the squares that the goal marks.
"""

from lilyflip import Position, Square, solve
from lilyflip.puzzles.themes import Theme
from support.lesson_checker import CORNERS, STEPS, discs, neighbours, replies, walk

MIDDLE = {square for square in Square if 2 <= square.row <= 5 and 2 <= square.column <= 5}
LINES = [(corner, *walk(corner, step)) for corner in CORNERS for step in STEPS if walk(corner, step)]
DIAGONALS = [line for line in LINES if line[1].row in (1, 6) and line[1].column in (1, 6)]
EDGES = [line for line in LINES if line not in DIAGONALS]


def margin(position, move):
    return -solve(position.play(move, auto_pass=False), tournament=False).score


def out_in_the_open(position, squares):
    return {square for square in squares if any(position[near] is None for near in neighbours(square))}


def exposed(position, move):
    after = position.play(move)
    return len(out_in_the_open(after, discs(after, position.turn)))


def hops_turn(position):
    return Position.from_string(f"{str(position)[:64]} {'O' if position.turn == 'black' else 'X'}")


def sure_of(position, move, squares):
    after = position.play(move, auto_pass=False)
    turns = [after.passed()] if after.must_pass else [after.play(reply, False) for reply in after.legal_moves()]
    return bool(turns) and all(set(squares) & set(turn.legal_moves()) for turn in turns)


def is_risky(position, square):
    return any(position[corner] is None for corner in neighbours(square) & CORNERS)


def grows_a_safe_row(position, move, _marked):
    after = position.play(move)
    rows = (edge[: edge.index(move)] for edge in EDGES if move in edge[1:])
    return any(all(after[square] is position.turn for square in row) for row in rows)


def wins_the_edge(position, move, _marked):
    after = position.play(move, auto_pass=False)
    along = any(move in edge and set(edge) & set(position.flips(move)) for edge in EDGES)
    return along and not any(move in after.flips(reply) for reply in after.legal_moves())


def is_a_wedge(position, move, _marked):
    threes = (edge[place : place + 3] for edge in EDGES for place in range(6) if edge[place + 1] is move)
    return any(position[left] is position[right] is position.turn.opponent for left, _, right in threes)


def holds_the_diagonal(position, move, _marked):
    after = position.play(move)
    lines = (line for line in DIAGONALS if line[1] is move and after[line[0]] is None)
    return any(not set(line) & discs(after, position.turn.opponent) for line in lines)


def poisons(position, move, marked):
    after, (wanted,) = position.play(move, auto_pass=False), marked
    added = set(after.flips(wanted)) - set(hops_turn(position).flips(wanted))
    return bool(added and out_in_the_open(after.play(wanted), added))


def saves_the_spare_move(position, move, marked):
    is_contested = move in hops_turn(position).legal_moves()
    return is_contested and not is_risky(position, move) and marked[0] not in replies(position, move)


def baits_the_edge(position, move, marked):
    after, (near, gap, *_) = position.play(move, auto_pass=False), marked
    return near in after.legal_moves() and gap in replies(after, near)


def springs_the_trap(position, move, marked):
    after, (x_square, corner) = position.play(move, auto_pass=False), marked
    edges = (edge for edge in EDGES if edge[0] is corner and move in edge)
    if not any(set(edge) & set(hops_turn(after).flips(edge[-1])) for edge in edges):
        return False
    defences = [reply for reply in after.legal_moves() if move in after.flips(reply)]
    return all(x_square in after.flips(reply) and corner in replies(after, reply) for reply in defences)


MEASURES = {
    Theme.CORNER: lambda position, move, _: move in CORNERS,
    Theme.GUARDS_CORNER: lambda position, move, _: not CORNERS & replies(position, move),
    Theme.FORCES_PASS: lambda position, move, _: position.play(move, auto_pass=False).must_pass,
    Theme.WINS_CORNER: lambda position, move, _: sure_of(position, move, CORNERS),
    Theme.FEWEST_REPLIES: lambda position, move, _: -len(replies(position, move)),
    Theme.QUIET: lambda position, move, _: -exposed(position, move),
    Theme.KEEPS_CLEAR: lambda position, move, _: (
        not any(is_risky(position, square) for square in (move, *position.flips(move)))
    ),
    Theme.SAFE_ROW: grows_a_safe_row,
    Theme.CENTRE: lambda position, move, _: move in MIDDLE and len(position.flips(move)) == 1,
    Theme.WIPEOUT: lambda position, move, _: not position.play(move).count(position.turn.opponent),
    Theme.WALL: lambda position, move, wall: not set(wall) & set(position.flips(move)) and not is_risky(position, move),
    Theme.EDGE: wins_the_edge,
    Theme.TEMPO: lambda position, move, _: replies(position, move) <= set(hops_turn(position).legal_moves()),
    Theme.ACCESS: lambda position, move, marked: marked[0] not in replies(position, move),
    Theme.POISON: poisons,
    Theme.FREE_MOVE: saves_the_spare_move,
    Theme.WEDGE: is_a_wedge,
    Theme.HOLDS_DIAGONAL: holds_the_diagonal,
    Theme.CUTS_DIAGONAL: lambda position, move, marked: sure_of(position, move, marked[:1]),
    Theme.UNBALANCED_EDGE: baits_the_edge,
    Theme.STONER_TRAP: springs_the_trap,
    **{theme: lambda position, move, _: margin(position, move) > 0 for theme in Theme if theme.is_ending},
}


def singles_out(step, marked):
    scores = {move: MEASURES[step.goal](step.position, move, marked) for move in step.position.legal_moves()}
    best = scores.pop(step.answer)
    return best is not False and all(score < best for score in scores.values())
