"""Whether each sentence of hint.ftl is true, as a reader would take it.

A claim takes the move `m`, and what is said, `f`: its `squares`, their set `all`, the only one `it`, and the drawing.
"""

from support.naive.moves import SOON
from support.naive.rules import CENTRE, CORNERS, flips, is_placing, neighbours, owned
from support.naive.shapes import DIAGONALS, MIDDLE, RIM, edges_at, group, walls

FEW = 3
EARLY = 40
"""In empty squares, as is the next."""
NEAR_THE_END = 12


def result_of(margin):
    return "win" if margin > 0 else "loss" if margin < 0 else "draw"


def is_about_as_good(one, other):
    if one.exact and other.exact:
        return abs(one.score - other.score) <= 2 and result_of(one.score) == result_of(other.score)
    return abs(one.score - other.score) <= 3


def is_fine(m):
    return is_about_as_good(m, max(m.every, key=lambda each: each.score))


def is_first_move(m):
    return owned(m.before, "X") | owned(m.before, "O") == CENTRE and m.before["d4"] == m.before["e5"] != m.before["d5"]


def marked_diagonal(f, corner):
    (row,) = (set(row) for row in DIAGONALS if row[0] == corner and set(row) in f.bands)
    return row


def shuts(m, row, corner):
    """Whether the opponent has nothing on a diagonal, and so stays out of its corner for a while."""
    is_kept = corner not in m.replies and not m.loses(corner, SOON)
    return m.after[corner] == "-" and not owned(m.after, m.foe) & set(row) and is_kept


def cuts(m, row, corner):
    won = m.gets(corner, SOON)
    return m.flips & row and corner not in m.legal and won and won.flips & row


def wedges_to(wedge, corner):
    """Whether the line takes the corner by flipping along the edge, with the wedge still in place."""
    won = wedge.gets(corner)
    return (
        wedge.is_wedge and corner in CORNERS and won and won.flips & wedge.edge and won.before[wedge.square] == won.side
    )


def is_wall(m, squares):
    return len(squares) > FEW and squares in walls(m.before, m.foe)


def row_from_corner(m):
    rows = (edge[: edge.index(m.square) + 1] for edge in edges_at(m.square) if not m.is_corner)
    return [row for row in rows if all(m.after[each] == m.side for each in row)]


def kept(m):
    return len(m.flips) - max((len(reply.flips) for reply in m.every_reply), default=0)


def fewer_replies(m):
    return -len(m.replies)


def _opens_little(m):
    return len(m.new_replies) <= FEW or m.beats_most(lambda each: -len(each.new_replies))


def _is_their_answer(m, square):
    return square in m.old_replies and any(each.answer and each.answer.square == square for each in m.others)


def _keeps_for_later(m, square):
    return square != m.square and square in m.legal and m.is_sure_of(square) and m.gets(square)


def _keeps_out(m, f):
    return f.all and f.all <= CORNERS - m.replies and all(any(x in each.replies for each in m.others) for x in f.all)


def _is_sure_of_a_corner(m, f):
    is_open = f.all <= CORNERS & set().union(*m.next_moves)
    return is_open and m.is_sure_of(*f.all) and any(m.gets(corner, SOON) for corner in f.all)


def _keeps_away(m):
    return not m.beside and not m.is_corner and not m.opens_corner


def _could_help(move):
    return move.beside and move.square not in move.stable


def _leaves_only(m, f):
    return m.replies and f.all == m.replies and m.beats_some(fewer_replies)


def _leaves_fewest(m, f):
    return _leaves_only(m, f) and m.has_most(fewer_replies)


def _flips_just(m, f):
    return f.all == m.flips and len(m.flips) <= 2


def _opens_only(m, f):
    return m.replies and f.all == m.new_replies and len(f.all) <= FEW


def _opens_nothing_good(m, _):
    is_played = m.answer and m.answer.square in m.new_replies
    return m.new_replies and not m.new_replies & (m.safe_replies | CORNERS) and not is_played


def _inside(m, _):
    return not m.outer_flips and not m.flips & RIM


def _mostly_inside(m, _):
    return 2 * len(m.outer_flips | m.flips & RIM) < len(m.flips)


def _in_a_gap(m, _):
    return m.square not in RIM and len(neighbours(m.square) & m.empty) <= FEW


def _leaves_wall(m, f):
    return is_wall(m, f.all) and not m.flips & f.all


def _in_the_middle(m, _):
    return m.square in MIDDLE and len(m.empty) >= EARLY


def _one_in_the_middle(m, f):
    return _in_the_middle(m, f) and len(m.flips) == 1


def _is_shared(m, _):
    return _is_their_answer(m, m.square)


def _adds_to_row(m, f):
    return any(row[0] == f.it for row in row_from_corner(m)) and m.square in m.stable


def _guards_edge(m, f):
    is_threatened = any(f.all == each.flips & RIM for each in m.old_moves.values())
    return f.all and f.area == f.all and is_threatened and not f.all & m.can_be_flipped


def _is_lone_hole(m, _):
    return m.region == {m.square} and m.square in m.old_replies


def _swindles(m, f):
    return f.all == m.region and f.squares[0] == m.square and not m.replies & m.region and m.gets(f.squares[1])


def _solved(result):
    return lambda m, _: m.exact and result_of(m.score) == result and (result != "loss" or not m.loss)


def _gives(m, f):
    return f.all and f.all <= m.replies & CORNERS


def _traded(is_prize):
    def claim(m, f):
        lost = f.squares[0] in m.replies & CORNERS and m.loses(f.squares[0])
        prize = lost and lost.loses(f.squares[1])
        return prize and is_prize(m, lost, prize)

    return claim


def _ends_the_region(m, lost, prize):
    return group(lost.square, m.empty) & prize.empty == {prize.square}


MERITS = {
    "corner.plain": lambda m, f: m.is_corner and f.it == m.square,
    "corner.with_more": lambda m, f: m.is_corner and f.area - {m.square} and f.area <= m.stable,
    "guards-corner.stops": lambda m, f: _keeps_out(m, f) and f.all <= m.old_replies,
    "guards-corner.only": lambda m, _: [each for each in m.every if not each.replies & CORNERS] == [m],
    "guards-corner.plain": _keeps_out,
    "wins-corner.after_reply": lambda m, f: m.replies and _is_sure_of_a_corner(m, f),
    "wins-corner.after_pass": lambda m, f: m.forces_pass and _is_sure_of_a_corner(m, f),
    "way-to-corner.plain": lambda m, f: (
        f.it in CORNERS - m.legal and flips(m.after, m.side, f.it) and m.gets(f.it, SOON)
    ),
    "keeps-clear.only": lambda m, _: _keeps_away(m) and all(each.beside for each in m.others),
    "keeps-clear.plain": lambda m, f: (
        _keeps_away(m) and f.area and f.area <= {each.square for each in m.others if _could_help(each)}
    ),
    "wedge.plain": lambda m, f: wedges_to(m, f.it),
    "diagonal.held": lambda m, f: shuts(m, marked_diagonal(f, f.it), f.it),
    "diagonal.cut": lambda m, f: cuts(m, marked_diagonal(f, f.it), f.it),
    "fewest-replies.few": _leaves_fewest,
    "fewest-replies.many": _leaves_fewest,
    "fewest-replies.clause": _leaves_fewest,
    "few-replies.few": _leaves_only,
    "few-replies.many": lambda m, f: _leaves_only(m, f) and m.beats_most(fewer_replies),
    "few-replies.clause": _leaves_only,
    "squeeze.plain": lambda m, f: f.all == m.safe_replies < m.replies and not m.replies & CORNERS and f.count <= FEW,
    "small-flip.plain": lambda m, f: _flips_just(m, f) and _opens_little(m),
    "small-flip.clause": _flips_just,
    "most-choices.plain": lambda m, f: m.has_most(lambda x: x.assured) and all(map(m.is_sure_of, f.dots)),
    "forces-pass.plain": lambda m, _: m.forces_pass,
    "tempo.plain": lambda m, f: _opens_only(m, f) and f.dots == (f.all or m.replies),
    "tempo.clause": _opens_only,
    "opens-only-risks.plain": _opens_nothing_good,
    "opens-only-risks.clause": _opens_nothing_good,
    "inside.plain": lambda m, f: _inside(m, f) and _opens_little(m),
    "inside.clause": _inside,
    "mostly-inside.plain": lambda m, f: _mostly_inside(m, f) and _opens_little(m),
    "mostly-inside.clause": _mostly_inside,
    "fills-gap.plain": lambda m, f: _in_a_gap(m, f) and _opens_little(m),
    "fills-gap.clause": _in_a_gap,
    "wall.plain": lambda m, f: (
        _leaves_wall(m, f) and f.area == f.all and any(each.flips & f.all and each.new_replies for each in m.others)
    ),
    "wall.clause": _leaves_wall,
    "one-flip.plain": _one_in_the_middle,
    "one-flip.clause": _one_in_the_middle,
    "centre.plain": _in_the_middle,
    "centre.clause": _in_the_middle,
    "shared.plain": _is_shared,
    "shared.clause": _is_shared,
    "free-move.plain": lambda m, f: _keeps_for_later(m, f.it) and f.it not in m.old_replies | m.replies,
    "access.plain": lambda m, f: f.it not in m.replies and _is_their_answer(m, f.it),
    "safe-beside.plain": _adds_to_row,
    "safe-beside.clause": _adds_to_row,
    "stable.plain": lambda m, f: f.all and f.all <= m.wins,
    "edge.plain": lambda m, f: f.all and f.all == m.flips & RIM and not f.all & m.can_be_flipped,
    "guards-edge.plain": _guards_edge,
    "parity.plain": lambda m, f: f.all == m.region and m.finisher(m.region) == m.side,
    "lone-hole.plain": _is_lone_hole,
    "lone-hole.clause": _is_lone_hole,
    "swindle.plain": _swindles,
    "order.plain": lambda m, f: m.square in m.old_replies and _keeps_for_later(m, f.it),
    "counting.most": lambda m, _: m.has_most(lambda each: len(each.flips)) and len(m.empty) <= NEAR_THE_END,
    "counting.plain": lambda m, _: m.has_most(kept),
    "counting.unanswered": lambda m, f: f.all == m.flips and not m.flips & m.can_be_flipped,
    "wipeout.plain": lambda m, _: m.wipes_out,
}

NO_IDEA = {
    "only-move.plain": lambda m, _: not m.others,
    "placing.plain": lambda m, _: is_placing(m.before),
    "first-move.plain": lambda m, _: is_first_move(m),
    "equal.plain": lambda m, _: all(is_about_as_good(m, each) for each in m.others),
    "close.plain": lambda m, f: (
        f.all and f.area == f.all and all(is_about_as_good(m, m.instead(square)) for square in f.all)
    ),
    "later.wins_corner": lambda m, f: (
        f.it in CORNERS - {m.square} and m.gets(f.it, SOON) and not all(each.gets(f.it) for each in m.worse)
    ),
    "later.keeps_corner": lambda m, f: (
        f.it in CORNERS - m.replies and not m.loses(f.it) and any(each.loses(f.it) for each in m.worse)
    ),
    "later.saves_move": lambda m, f: _keeps_for_later(m, f.it) and m.instead(f.it) in m.worse,
    **{f"solved.{result}": _solved(result) for result in ("win", "draw", "loss")},
    "lookahead.plain": lambda m, f: not m.loss and f.squares == m.line[: f.count],
}

WARNINGS = {
    "sacrifice.worth": lambda m, f: (
        _gives(m, f) and m.opens_corner and all(each in m.worse for each in m.others if not each.replies & CORNERS)
    ),
    "sacrifice.already": lambda m, f: _gives(m, f) and f.all <= m.old_replies,
    "sacrifice.forced": lambda m, f: _gives(m, f) and all(each.replies & CORNERS for each in m.others),
    "sacrifice.plain": _gives,
    "trade.corner": _traded(lambda _m, _lost, prize: prize.is_corner),
    "trade.wedge": _traded(lambda _m, _lost, prize: prize.is_wedge),
    "trade.last_move": _traded(_ends_the_region),
    "exception.corner_waits": lambda m, f: (
        f.it in m.legal & CORNERS and [step.square for step in m.turns(m.side)[1:2]] == [f.it]
    ),
    "exception.corner_is_worse": lambda m, f: f.all and f.all <= CORNERS & {each.square for each in m.worse},
    "exception.beside_safely": lambda m, f: m.beside == f.all and f.it not in m.replies and not m.loses(f.it),
    "exception.beside_held": lambda m, f: m.beside == f.all and shuts(m, marked_diagonal(f, f.it), f.it),
    "exception.beside_lost": lambda m, f: m.beside == f.all and m.loses(f.it),
}

# A nudge asks what its reason answers. These say something that the reason leaves unsaid.
NUDGES = {
    "guards-corner": lambda m: not m.replies & CORNERS,
    "tempo": lambda m: len(m.new_replies) <= 2,
    "close": lambda m: sum(map(is_fine, m.every)) > 1,
}
