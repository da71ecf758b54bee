"""The merits of docs/reference/ideas.md. Each function yields every claim of its kind that is true of a move."""

from support.naive.moves import claim
from support.naive.rules import CORNERS, flips, neighbours, owned
from support.naive.shapes import DIAGONALS, EDGES, MIDDLE, edges_at, group, holds, ordered


def corner(move):
    if move.is_corner:
        yield claim("plain", [move.square])


def wins_corner(move):
    if not move.legal & CORNERS and all(moves & CORNERS for moves in move.next_moves):
        yield claim("after_reply" if move.replies else "after_pass", ordered(CORNERS & set().union(*move.next_moves)))


def guards_corner(move):
    at_risk = CORNERS & set().union(*(other.replies for other in move.every))
    if at_risk and not move.replies & CORNERS:
        yield claim("plain", ordered(at_risk))


def keeps_clear(move):
    risky = [other.square for other in move.every if other.beside]
    if risky and not move.beside:
        yield claim("plain", ordered(risky))


def forces_pass(move):
    if not move.replies and not move.ends_game:
        yield claim()


def fewest_replies(move):
    if move.has_least(lambda other: len(other.replies)):
        yield claim("few" if len(move.replies) <= 4 else "many", ordered(move.replies))


def few_flips(move):
    most = max(len(other.flips) for other in move.every)
    beats_greed = all(len(other.replies) > len(move.replies) for other in move.every if len(other.flips) == most)
    if len(move.empty) > 20 and beats_greed and move.has_least(lambda other: len(other.flips)):
        yield claim("plain", ordered(move.flips))


def most_choices(move):
    if move.assured >= 2 and move.has_least(lambda other: -other.assured):
        yield claim(count=move.assured)


def quiet(move):
    if move.has_least(lambda other: len(other.frontier)):
        yield claim("plain" if move.outer_flips else "inside", ordered(move.flips))


def opens_little(move):
    is_small, is_inside = len(move.flips) <= 2, len(move.outer_flips) < len(move.flips) / 2
    is_modest = len(move.empty) > 10 and move.is_risk_free and (is_small or is_inside)
    if is_modest and sum(other.noise > move.noise for other in move.every) > (len(move.every) - 1) / 2:
        yield claim("plain" if is_small else "inside", ordered(move.flips))


def one_flip(move):
    if len(move.empty) > 20 and move.is_risk_free and len(move.flips) == 1 and move.flips <= MIDDLE:
        yield claim("plain", move.flips)


def stable(move):
    if move.wins:
        yield claim("named" if len(move.wins) <= 4 else "counted", ordered(move.wins))


def safe_beside(move):
    if move.is_corner or move.square not in move.wins:
        return
    own = owned(move.after, move.side)
    rows = [edge for edge in edges_at(move.square) if own >= set(edge[: edge.index(move.square)])]
    yield from (claim("beside_empty" if move.beside else "grows", row[:1]) for row in rows)
    if not rows and (near := neighbours(move.square) & CORNERS):
        yield claim("plain", near)


def safe_edge(move):
    if move.edge and not move.beside and move.replies and all(move.square not in r.flips for r in move.every_reply):
        yield claim("plain", [move.square])


def wedge(move):
    if move.is_wedge:
        corners = move.corners(move.side, 12) & move.edge
        first = min(corners, key=move.line.index, default=None)
        wins = first and first not in move.legal and move.step_at(first).flips & move.edge
        yield claim("corner", [first]) if wins else claim("plain", [move.square])


def unbalanced_edge(move):
    for edge in EDGES:
        near, gap, *_, far = edge
        is_unbalanced = "".join(move.after[name] for name in edge) == f"--{5 * move.foe}-"
        can_wedge = is_unbalanced and near in move.offered and gap in move.then(near).replies
        if can_wedge and move.then(near).then(gap).is_sure_of(far):
            yield claim("plain", [near, gap, far])


def held_diagonal(move):
    for row in DIAGONALS:
        is_new = holds(move.after, move.side, row) and not holds(move.before, move.side, row)
        if is_new and row[1] not in move.flips and row[0] not in move.replies:
            yield claim("held", row[:1])


def cut_diagonal(move):
    for row in DIAGONALS:
        is_cut = holds(move.before, move.foe, row) and move.flips & set(row)
        if is_cut and row[0] in move.corners(move.side, 6) - move.legal and row[1] in move.step_at(row[0]).flips:
            yield claim("cut", row[:1])


def diagonal(move):
    yield from held_diagonal(move)
    yield from cut_diagonal(move)


def _springs(attack, near, x_square):
    board = attack.after
    if near not in attack.edge or board[x_square] != attack.side or board[near] != "-":
        return False
    (far,) = attack.edge & CORNERS - {near}
    if board[far] != "-" or not flips(board, attack.side, far) & attack.edge:
        return False
    defences = [reply for reply in attack.every_reply if attack.square in reply.flips]
    return bool(defences) and all(x_square in reply.flips and near in reply.replies for reply in defences)


def stoner_trap(move):
    for row in DIAGONALS:
        near, x_square = row[:2]
        if _springs(move, near, x_square):
            yield claim("sprung", [move.square, x_square, near])
        if move.square == x_square and holds(move.after, move.side, row):
            attacks = (step for step in move.turns(move.side, 6) if _springs(step, near, x_square))
            yield from (claim("laid", [attack.square, x_square, near]) for attack in attacks)


def trade(move):
    given = min(move.corners(move.foe, 4) & (move.offered | move.beside), key=move.line.index, default=None)
    if given:
        yield from (claim("corner", [given, won]) for won in move.step_at(given).corners(move.side, 6))
        region = group(given, move.empty)
        if len(region) <= 6 and move.finishes(move.side, region):
            yield claim("last_move", [given, move.finisher(region).square])
    for near in move.offered if given or len(move.empty) > 10 else ():
        wedges = (reply for reply in move.then(near).every_reply if reply.is_wedge and near in reply.edge)
        yield from (claim("wedge", [near, reply.square]) for reply in wedges)


def parity(move):
    if len(move.empty) <= 20 and len(move.region) in (1, 3, 5, 7) and move.region != move.empty:
        yield claim("plain", ordered(move.region))


def swindle(move):
    if len(move.region) in (2, 4) and move.finishes(move.side, move.region):
        *_, first, last = sorted(move.region, key=move.line.index)
        if first in move.taken(move.side, 6) and last not in move.step_at(first).replies:
            yield claim("plain", [first, last])


MERITS = {
    merit.__name__.replace("_", "-"): merit
    for merit in (
        *(corner, wins_corner, guards_corner, keeps_clear, forces_pass, fewest_replies, few_flips, most_choices),
        *(quiet, opens_little, stable, safe_beside, safe_edge, wedge, unbalanced_edge, diagonal, stoner_trap),
        *(trade, parity, swindle, one_flip),
    )
}
