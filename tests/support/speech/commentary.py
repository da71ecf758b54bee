"""Whether what Hop says of turns, moves, illegal taps, endings and supposed lines is so.

Each claim takes a scene and a message's facts.
"""

from support.naive.moves import Move
from support.naive.proofs import PAYOFFS, check_payoff
from support.naive.rules import OTHER, STEPS, is_placing, line, neighbours, owned, read


def _to_move(s, f):
    return s.legal and f.side == s.turn and not s.passer


def _played(s, f):
    return (f.side, f.square, f.count) == (s.last.side, s.last.square, len(s.last.flips))


def _supposed(s, f):
    return _played(s, f) and f.effect == ("corner" if s.last.is_corner else "flips" if s.last.flips else "placed")


def _won(s, f):
    return f.side == s.winner and (f.high, f.low) == (s.score[f.side], s.score[OTHER[f.side]])


def _drawn(s, f):
    return not s.legal and f.high == f.low == s.score["X"] == s.score["O"]


def lost_by(*endings):
    return lambda s, f: s.game.result.ending in endings and f.side != "XO"[s.game.result.winner == "white"]


def _runs(s):
    """From the tapped square, each run of the opponent's discs, and the square behind it if there is one."""
    runs = []
    for ray in (line(s.line[0], step) for step in STEPS):
        length = next((place for place, name in enumerate(ray) if s.board[name] != OTHER[s.turn]), len(ray))
        runs += [(ray[:length], ray[length : length + 1])] if length else []
    return runs


def _is_refused(s, f):
    return f.side == s.turn and s.line[0] in s.empty - s.legal


def _is_occupied(s, f):
    return f.square == s.line[0] and f.square not in s.empty


def _has_no_neighbour(s, f):
    return _is_refused(s, f) and not neighbours(f.square) & owned(s.board, OTHER[f.side])


def _missed(s, f):
    """Whether a tap missed the target's column, and its row."""
    assert (f.square, f.column + f.row) == (s.line[0], s.about.target)
    return f.square[0] != f.column, f.square[1] != f.row


def _run_ends(s, f, behind):
    runs = [(run[0], run[-1], len(run), end) for run, end in _runs(s)]
    return _is_refused(s, f) and (f.first, f.last, f.count, behind) in runs


def _came_of_the_line(payoff):
    def claim(s, f):
        moves = s.game.moves[len(s.about.before.moves) :]
        check_payoff(Move(*read(s.about.before.position), moves), payoff, f.side, set(f.squares))
        return f.count == len(f.squares)

    return claim


CLAIMS = {
    "play.greeting": lambda s, f: _to_move(s, f) and not s.last and len(s.empty) == 60,
    "play.first_placing": lambda s, f: _to_move(s, f) and len(s.empty) == 64,
    "play.placing": lambda s, f: _to_move(s, f) and is_placing(s.board),
    "play.first_flip": lambda s, f: _to_move(s, f) and len(s.empty) == 60,
    "play.turn": _to_move,
    "play.placed": lambda s, f: _played(s, f) and not s.last.flips,
    "play.moved": lambda s, f: _played(s, f) and set(f.flips) == s.last.flips,
    "play.passed": lambda s, f: f.side == s.passer,
    "end.full": lambda s, _: not s.empty,
    "end.wipeout": lambda s, f: not owned(s.board, OTHER[f.side]),
    "end.blocked": lambda s, _: s.empty and not s.legal,
    "end.draw": _drawn,
    "end.won": _won,
    "end.empties.to_winner": lambda s, f: s.tournament and s.winner and f.count == len(s.empty),
    "end.empties.shared": lambda s, f: s.tournament and not s.winner and f.count == len(s.empty),
    "end.time": lost_by("time"),
    "end.resignation": lost_by("resignation"),
    "end.stopped": lost_by("normal", "agreement", "forfeit", "disconnection"),
    "illegal.over": lambda s, _: not s.legal,
    "illegal.occupied": _is_occupied,
    "illegal.placing": lambda s, f: _is_refused(s, f) and is_placing(s.board),
    "illegal.no_neighbour": _has_no_neighbour,
    "illegal.gap": lambda s, f: _run_ends(s, f, (f.gap,)) and f.gap in s.empty,
    "illegal.edge": lambda s, f: _run_ends(s, f, ()),
    "illegal.close_it": lambda s, f: _is_refused(s, f) and len(_runs(s)) == 1,
    "illegal.no_other_line": lambda s, f: _is_refused(s, f) and len(_runs(s)) > 1,
    "lessons.right.found": lambda s, f: s.line[0] == s.about.target == f.target == f.column + f.row,
    "lessons.wrong.found-row": lambda s, f: _missed(s, f) == (False, True),
    "lessons.wrong.found-column": lambda s, f: _missed(s, f) == (True, False),
    "lessons.wrong.found-both": lambda s, f: _missed(s, f) == (True, True),
    "lessons.wrong.open-gap": lambda s, f: _run_ends(s, f, (f.gap,)) and f.gap in s.empty,
    "lessons.wrong.open-edge": lambda s, f: _run_ends(s, f, ()),
    "lessons.wrong.occupied": _is_occupied,
    "lessons.wrong.no-neighbour": _has_no_neighbour,
    "what_if.invitation": lambda s, _: len(s.legal) > 1,
    "what_if.first": lambda s, f: _supposed(s, f) and len(s.game.moves) == len(s.about.before.moves) + 1,
    "what_if.then": lambda s, f: _supposed(s, f) and len(s.game.moves) > len(s.about.before.moves) + 1,
    "what_if.passed": lambda s, f: f.side == s.passer,
    "what_if.draw": _drawn,
    "what_if.won": _won,
    **{f"what_if.so.{payoff}": _came_of_the_line(payoff) for payoff in PAYOFFS},
}
