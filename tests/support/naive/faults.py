"""Whether each sentence of fault.ftl is true. A fault takes the move `m`, the better one `b`, and what is said."""

from support.naive.merits import (
    EARLY,
    FEW,
    NEAR_THE_END,
    cuts,
    is_fine,
    is_first_move,
    is_wall,
    marked_diagonal,
    result_of,
    shuts,
    wedges_to,
)
from support.naive.moves import A_FEW_MOVES, SOON
from support.naive.rules import CORNERS, is_placing, neighbours
from support.naive.shapes import DIAGONALS, MIDDLE, RIM, X_SQUARES, group, holds


def _answer(m, square):
    """The expected reply, if it is on that square."""
    return m.answer if m.answer and m.answer.square == square else None


def _answered(test):
    return lambda m, b, f: (answer := _answer(m, f.it)) and test(answer, m, b, f)


def _skips(m, f):
    return not m.is_corner and f.it in m.legal & CORNERS


def _misses_a_corner(m, b, _):
    return not m.is_corner and any(b.gets(each, SOON) and not m.gets(each, SOON) for each in CORNERS)


def _lands_beside(m, _, f):
    return m.beside == f.all and m.square not in m.stable


def _helps(m, b, f):
    """They take the corner through that very disc, or else they do not have it as soon after the better move."""
    lost = m.loses(f.it)
    return _lands_beside(m, b, f) and lost and (m.square in lost.flips or not b.loses(f.it, len(m.line)))


def _flips_x_square(m, _, f):
    square, corner = f.squares
    lost = m.loses(corner)
    return square in m.flips and X_SQUARES.get(square) == corner and lost and square in lost.flips


def _stays(wedge, *_):
    return wedge.is_wedge and not any(wedge.square in step.flips for step in wedge.steps)


def _misses_hold(m, b, _):
    return any(
        holds(b.after, b.side, row) and shuts(b, row, row[0]) and not holds(m.after, m.side, row) for row in DIAGONALS
    )


def _misses_cut(m, b, f):
    return cuts(b, row := marked_diagonal(f, f.it), f.it) and not m.flips & row


def _safe_moves(first, side):
    """How many a side has at each of its next turns in a line."""
    return [len(step.safe_replies) for step in first.steps[: SOON + 1] if step.foe == side and not step.ends_game]


def _keeps_finding(m, b, _):
    mine, better = _safe_moves(m, m.foe), _safe_moves(b, b.foe)
    return any(all(mine[: turn + 1]) and mine[turn] > short < FEW for turn, short in enumerate(better[: len(mine)]))


def _breaks_wall(m, _, f):
    return (
        is_wall(m, f.all) and f.area == f.all and m.flips & f.all and any(neighbours(x) & f.all for x in m.new_replies)
    )


def _gives_last_move(m, b, f):
    return f.all == group(f.squares[0], m.empty) and m.finisher(f.all) == m.foe and b.finisher(f.all) == m.side


FAULTS = {
    "gives-corner.plain": lambda m, b, f: f.it in CORNERS & m.replies - b.replies and m.loses(f.it),
    "misses-corner.plain": lambda m, _, f: _skips(m, f) and not m.gets(f.it),
    "misses-corner.lost": lambda m, _, f: _skips(m, f) and m.loses(f.it),
    "misses-corner.put_off": lambda m, b, f: _skips(m, f) and m.gets(f.it) and b.square == f.it,
    "misses-corner.next_turn": _misses_a_corner,
    "loses-corner.plain": lambda m, b, f: f.it in CORNERS and m.loses(f.it, A_FEW_MOVES) and not b.loses(f.it),
    "loses-corner.not_won": lambda m, b, f: (
        f.it in CORNERS - {b.square} and b.gets(f.it, A_FEW_MOVES) and not m.gets(f.it)
    ),
    "beside-corner.lost": _helps,
    "beside-corner.plain": _lands_beside,
    "x-square.plain": _flips_x_square,
    "wedge.missed": lambda _, b, __: any(wedges_to(b, corner) for corner in CORNERS),
    "wedge.allowed": _answered(_stays),
    "wedge.allowed_corner": lambda m, _, f: (wedge := m.loses(f.squares[0], SOON)) and wedges_to(wedge, f.squares[1]),
    "diagonal.missed_held": _misses_hold,
    "diagonal.missed_cut": _misses_cut,
    "many-replies.plain": lambda m, b, f: f.all == m.replies and f.count > len(b.replies),
    "squeeze.plain": lambda m, b, f: f.all == m.safe_replies and f.count > len(b.safe_replies),
    "big-flip.plain": lambda m, b, f: f.all == m.flips and f.count > len(b.flips) and m.new_replies,
    "runs-out.plain": _answered(lambda answer, _, b, __: 0 < len(answer.replies) < min(b.assured, 5)),
    "runs-out.pass": _answered(lambda answer, *_: answer.forces_pass),
    "loses-mobility.own": lambda m, *_: any(count < FEW for count in _safe_moves(m, m.side)),
    "loses-mobility.theirs": _keeps_finding,
    "misses-pass.plain": lambda m, b, _: b.forces_pass and not m.forces_pass,
    "tempo.plain": lambda m, b, f: f.all == m.new_replies and f.count > len(b.new_replies),
    "flips-outside.plain": lambda m, b, f: f.all == m.outer_flips and f.count > len(b.outer_flips) and m.new_replies,
    "wall.plain": _breaks_wall,
    "centre.plain": lambda m, b, _: m.square not in MIDDLE and b.square in MIDDLE and len(m.empty) >= EARLY,
    "free-move.plain": lambda m, b, _: m.square not in m.old_replies | b.replies and b.gets(m.square),
    "access.shared": lambda m, b, f: f.it == b.square and f.it in m.old_replies and m.loses(f.it, SOON),
    "access.left": _answered(lambda _, m, b, f: f.it in m.old_replies - b.replies),
    "access.opened": _answered(lambda _, m, b, f: f.it in m.new_replies - b.replies),
    "gives-safe-discs.plain": _answered(lambda answer, _m, _b, f: len(f.area) > 1 and f.area <= answer.stable),
    "misses-safe-discs.plain": lambda m, b, _: len(b.wins) > len(m.wins),
    "edge.missed": lambda m, b, f: b.captures and b.edge in f.bands and not m.flips & b.edge,
    "edge.taken": _answered(lambda answer, *_: answer.flips & RIM),
    "gives-last-move.plain": lambda m, _, f: f.all == m.region and f.count % 2 == 0 and m.finisher(f.all) == m.foe,
    "last-move.single": lambda m, _, f: not neighbours(f.it) & m.empty and m.loses(f.it),
    "last-move.plain": _gives_last_move,
    "swindle.plain": lambda m, b, f: (
        f.count == 2 and f.area | {m.square} >= f.all and all(map(b.gets, f.all)) and not all(map(m.gets, f.all))
    ),
    "order.plain": lambda m, b, f: b.gets(m.square) and f.it == b.square and f.it in m.replies and m.loses(f.it),
    "counting.plain": lambda m, b, f: f.all == m.flips and f.count < len(b.flips) and len(m.empty) <= NEAR_THE_END,
    "counting.flipped_back": _answered(lambda answer, m, *_: len(answer.flips) >= FEW and len(m.empty) <= NEAR_THE_END),
    "wipeout.given": _answered(lambda answer, *_: answer.wipes_out),
    "wipeout.missed": lambda m, b, _: b.wipes_out and not m.wipes_out,
}

UNEXPLAINED = {
    "early-corner.plain": lambda m, b, _: m.is_corner and not b.is_corner,
    "opens-square.plain": _answered(lambda _a, _m, b, f: f.it not in b.replies),
    "opens-square.wanted": _answered(lambda _a, _m, b, f: f.it == b.square),
    "exact-loss.over": lambda m, b, _: m.ends_game and not b.ends_game,
    "exact-loss.plain": lambda m, b, _: m.exact and b.exact,
    "lookahead.over": lambda m, b, _: m.ends_game and not b.ends_game,
    "lookahead.plain": lambda m, b, _: m.score < b.score,
}


def _ending(result, is_now):
    return lambda m, f: m.exact and m.ends_game == is_now and (result_of(m.score), abs(m.score)) == (result, f.count)


def _cost(before, after):
    return lambda m, _: m.exact and (result_of(m.score + m.loss), result_of(m.score)) == (before, after)


# These take the move and what is said.
VERDICTS = {
    "none.forced": lambda m, _: not m.others,
    "none.opening": lambda m, _: is_placing(m.before) or is_first_move(m),
    "none.habit": lambda m, _: m.is_corner and m.loss > 0,
    "none.best_exact": lambda m, _: m.exact and not m.loss,
    "none.good_exact": lambda m, _: m.exact and m.loss and is_fine(m),
    "none.best_guess": lambda m, _: not m.loss,
    "none.good_guess": lambda m, _: is_fine(m),
    **{
        f"ending.{result}_{when}": _ending(result, when == "now")
        for result in ("win", "draw", "loss")
        for when in ("now", "later")
    },
    **{
        f"cost.{one}_to_{other}": _cost(one, other)
        for one, other in (("win", "draw"), ("win", "loss"), ("draw", "loss"))
    },
}
