"""Whether what Hop says in a puzzle or in endgame practice is so. He is always the player's opponent."""

from lilyflip import Game, Square
from lilyflip.puzzles.themes import Theme
from support.goal_checker import singles_out
from support.naive.moves import Move
from support.naive.rules import CORNERS, OTHER, flips, neighbours, owned, read
from support.naive.shapes import DIAGONALS, EDGES, MIDDLE, RIM, X_SQUARES, group, holds, outer
from support.speech.scene import Scene


def _after(m, f):
    """The reply that the sentence names, which must be legal."""
    return m.then(f.reply) if f.reply in m.replies else None


def _sure_of(m, squares):
    return not m.ends_game and all(set(squares) & moves for moves in m.next_moves)


def _risky(m, squares):
    return {square for square in squares if neighbours(square) & CORNERS & owned(m.after, "-")}


def _exposed(m):
    return len(outer(m.after, owned(m.after, m.side)))


def _diagonal(f):
    return next(set(row) for row in DIAGONALS if row[0] == f.marked[0])


def _threatens(m, f):
    edges = (edge for edge in EDGES if edge[0] == f.marked[1] and m.square in edge)
    return any(edge[-1] in m.empty and flips(m.after, m.side, edge[-1]) & set(edge) for edge in edges)


def _own_edges(m):
    return [edge for edge in EDGES if m.before[edge[0]] == m.side and m.square in edge]


def _rows(m):
    """The unbroken rows from the player's corners that the move is in."""
    rows = (edge[: next((n for n, each in enumerate(edge) if m.after[each] != m.side), 8)] for edge in _own_edges(m))
    return [row for row in rows if m.square in row]


def _ends(m):
    """The opponent's discs on each side of an edge move."""
    return {each for edge in EDGES if m.square in edge for each in neighbours(m.square) & set(edge)} & owned(
        m.after, m.foe
    )


def _recaptures(m):
    return {reply.square for reply in m.every_reply if m.square in reply.flips}


def _added(m, f):
    return flips(m.after, m.foe, f.marked[0]) - flips(m.before, m.foe, f.marked[0])


def _beside(m, f):
    return m.beside and set(f.squares) == m.beside


# Each takes the move that was tried, and the facts.
_GOALS = {
    "corner.met": lambda m, _: m.is_corner,
    "corner.elsewhere": lambda m, _: not m.is_corner,
    "guards-corner.met": lambda m, _: not m.replies & CORNERS,
    "guards-corner.given": lambda m, f: f.reply in m.replies & CORNERS,
    "wins-corner.met": lambda m, f: set(f.squares) <= CORNERS and _sure_of(m, f.squares),
    "wins-corner.answered": lambda m, f: not _after(m, f).replies & CORNERS,
    "wins-corner.passed": lambda m, _: not m.replies and not m.ends_game and not _sure_of(m, CORNERS),
    "wins-corner.over": lambda m, _: m.ends_game,
    "keeps-clear.met": lambda m, _: not _risky(m, {m.square, *m.flips}),
    "keeps-clear.beside": _beside,
    "keeps-clear.flips": lambda m, f: f.squares and set(f.squares) == _risky(m, m.flips),
    "holds-diagonal.met": lambda m, f: any(holds(m.after, m.side, row) and row[:1] == f.squares for row in DIAGONALS),
    "holds-diagonal.elsewhere": lambda m, _: X_SQUARES.get(m.square) not in m.empty,
    "holds-diagonal.given": lambda m, f: f.reply == X_SQUARES[m.square] and m.square in _after(m, f).flips,
    "cuts-diagonal.met": lambda m, f: set(f.squares) == m.flips & _diagonal(f) and _sure_of(m, f.marked[:1]),
    "cuts-diagonal.uncut": lambda m, f: not m.flips & _diagonal(f),
    "cuts-diagonal.taken": lambda m, f: m.flips & _diagonal(f) and _after(m, f).is_corner,
    "cuts-diagonal.answered": lambda m, f: m.flips & _diagonal(f) and f.marked[0] not in _after(m, f).replies,
    "stoner-trap.met": lambda m, f: _threatens(m, f) and all(f.marked[0] in m.then(x).flips for x in _recaptures(m)),
    "stoner-trap.elsewhere": lambda m, f: not any(edge[0] == f.marked[1] and m.square in edge for edge in EDGES),
    "stoner-trap.harmless": lambda m, f: not _threatens(m, f),
    "stoner-trap.defended": lambda m, f: (
        _threatens(m, f) and f.reply in _recaptures(m) and f.marked[1] not in _after(m, f).replies
    ),
    "forces-pass.met": lambda m, _: not m.replies and not m.ends_game,
    "forces-pass.answered": lambda m, f: f.reply in m.replies,
    "forces-pass.over": lambda m, _: m.ends_game,
    "fewest-replies.met": lambda m, f: (
        set(f.squares) == m.replies and all(len(each.replies) > f.count for each in m.every if each is not m)
    ),
    "fewest-replies.more": lambda m, f: len(m.replies) == f.count > f.instead == min(len(x.replies) for x in m.every),
    "quiet.met": lambda m, f: f.count == _exposed(m),
    "quiet.more": lambda m, f: _exposed(m) == f.count > f.instead == min(map(_exposed, m.every)),
    "centre.met": lambda m, f: m.square in MIDDLE and set(f.squares) == m.flips,
    "centre.outside": lambda m, _: m.square not in MIDDLE,
    "centre.greedy": lambda m, f: m.square in MIDDLE and f.count == len(m.flips) > 1,
    "wipeout.met": lambda m, _: not owned(m.after, m.foe),
    "wipeout.survivors": lambda m, f: f.count == len(owned(m.after, m.foe)) > 0,
    "wall.met": lambda m, f: not m.flips & set(f.marked),
    "wall.broken": lambda m, f: f.squares and set(f.squares) == m.flips & set(f.marked),
    "wall.risky": lambda m, f: _beside(m, f) and not m.flips & set(f.marked),
    "tempo.met": lambda m, _: m.replies and m.replies <= m.old_replies,
    "tempo.opens": lambda m, f: f.squares and set(f.squares) == m.replies - m.old_replies,
    "access.met": lambda m, f: not set(f.marked) & m.replies,
    "access.open": lambda m, f: f.reply in m.replies & set(f.marked),
    "poison.met": lambda m, f: f.squares and set(f.squares) <= outer(m.after, _added(m, f)),
    "poison.harmless": lambda m, f: f.reply in m.replies & set(f.marked) and not _added(m, f),
    "free-move.met": lambda m, f: m.square in m.old_replies and _sure_of(m, f.marked),
    "free-move.spent": lambda m, f: m.square in f.marked,
    "free-move.risky": _beside,
    "free-move.unwanted": lambda m, _: m.square not in m.old_replies,
    "free-move.lost": lambda m, f: f.reply in (m.replies - m.old_replies) & set(f.marked),
    "safe-row.met": lambda m, f: f.count in map(len, _rows(m)),
    "safe-row.elsewhere": lambda m, _: not _own_edges(m),
    "safe-row.apart": lambda m, _: _own_edges(m) and not _rows(m),
    "edge.met": lambda m, _: m.flips & RIM and not _recaptures(m),
    "edge.inland": lambda m, _: m.square not in RIM,
    "edge.nothing": lambda m, _: m.square in RIM and not m.flips & RIM,
    "edge.recaptured": lambda m, f: m.flips & RIM and f.reply in _recaptures(m),
    "wedge.met": lambda m, f: set(f.squares) == _ends(m) and f.count == 2,
    "wedge.inland": lambda m, _: m.square not in RIM,
    "wedge.open": lambda m, _: m.square in RIM and (m.is_corner or len(_ends(m)) < 2),
    "unbalanced-edge.met": lambda m, f: _sure_of(m.then(f.marked[0]).then(f.marked[1]), f.marked[7:]),
    "unbalanced-edge.unoffered": lambda m, f: f.marked[0] not in m.replies,
    "unbalanced-edge.barred": lambda m, f: _after(m, f).is_corner and not set(f.squares) & _after(m, f).replies,
}


def _of_the_try(claim):
    return lambda s, f: (f.side, f.move) == (s.turn, s.move.square) and claim(s.move, f)


def _solution(s):
    return Move(*read(s.about.puzzle.position), s.about.puzzle.line)


def _flipped(first):
    """By the player and by Hop, over a whole line."""
    return tuple(sum(len(step.flips) for step in first.steps if step.side == side) for side in (first.side, first.foe))


def _played_by(first, side):
    return [step.square for step in first.steps if step.side == side]


def _counts(s, f):
    """The line ends the game, perfectly played after the try, with these counts."""
    own, other = s.end.score[s.turn], s.end.score[OTHER[s.turn]]
    return not s.end.legal and (f.own, f.other, own - other) == (own, other, s.margin(s.line[0]))


def _traded(s, f, prize):
    first = _solution(s)
    given, got = f.squares[:2]
    taken = [step for step in first.steps if (step.square, step.side) == (got, first.side)]
    return given in CORNERS & set(_played_by(first, first.foe)) and taken and prize(taken[0])


def _odd_region(s, f):
    first = _solution(s)
    region = group(f.move, first.empty)
    return f.move == first.square and f.count == len(region) and f.count % 2


def _swindled(s, f):
    first = _solution(s)
    return len(f.squares) == 2 and all(step.side == first.side for step in first.steps if step.square in f.squares)


def _lets_the_win_slip(s, f):
    return f.move == s.line[0] and s.winning and f.move not in s.winning


def _is_set(s, f):
    step = s.about.step
    return f.side == s.turn and singles_out(step, tuple(map(Square.parse, f.marked)))


def _counted(s, f):
    return (f.move, f.count, f.own, f.other) == (s.last.square, len(s.last.flips), s.score["X"], s.score["O"])


def _clue(holds_it):
    return lambda s, f: holds_it(str(s.about.step.answer), f)


def _hops_moves(s):
    return _played_by(s.move, s.move.foe)


def _aim(s):
    """The least margin that is as good a result as there is."""
    return min(max(s.margins.values()), 1)


def _was_best(s, f):
    return _counts(s, f) and f.own - f.other == _aim(s) == _aim(Scene(Game(s.game.start)))


def _after_passes(s, side):
    """The numbers of the line's moves that come after a pass by one side."""
    scenes = (Scene(Game(s.game.start, s.line[:count])) for count in range(len(s.line)))
    return tuple(number for number, each in enumerate(scenes, 1) if each.passer == side)


def _tallied(s, f):
    return (f.move, f.count, f.own) == (s.last.square, len(s.last.flips), s.score["X"])


CLAIMS = {
    **{f"goals.{key}": _of_the_try(claim) for key, claim in _GOALS.items()},
    **{f"goals.{theme}.ask": _is_set for theme in Theme},
    "goals.counting.met": lambda s, f: (f.count, f.back) == _flipped(_solution(s)),
    "goals.counting.lost": lambda s, f: _counts(s, f) and f.own < f.other and (f.count, f.back) == _flipped(s.move),
    "goals.counting.drawn": lambda s, f: _counts(s, f) and f.own == f.other and (f.count, f.back) == _flipped(s.move),
    "goals.parity.met": _odd_region,
    "goals.parity.even": lambda s, f: (
        _lets_the_win_slip(s, f) and len(group(f.move, s.empty)) == f.count > f.count % 2 == 0
    ),
    "goals.trade.corner": lambda s, f: _traded(s, f, lambda m: m.is_corner),
    "goals.trade.wedge": lambda s, f: _traded(s, f, lambda m: m.is_wedge),
    "goals.trade.last_move": lambda s, f: _traded(s, f, lambda m: not neighbours(m.square) & m.empty),
    "goals.order.met": lambda s, f: (
        _played_by(_solution(s), f.side)[:2] == [f.move, f.second] and f.second in _solution(s).legal
    ),
    "goals.order.taken": lambda s, f: _lets_the_win_slip(s, f) and _hops_moves(s) == [f.urgent],
    "goals.order.barred": lambda s, f: _lets_the_win_slip(s, f) and f.urgent not in _after(s.move, f).replies,
    "goals.order.spoilt": _lets_the_win_slip,
    "goals.swindle.met": _swindled,
    "puzzles.shown": lambda s, f: f.move == s.line[0] and f.move in s.about.right,
    "puzzles.taken": lambda s, f: f.move == s.line[0] and f.move not in s.empty,
    "puzzles.no-trap": lambda s, f: f.move == s.line[0] and f.move in s.empty - s.legal,
    "puzzles.passed": lambda s, _: not s.move.replies and not s.move.ends_game,
    "puzzles.replied": lambda s, f: (
        _hops_moves(s) == list(s.line[1:]) and (f.count, f.move) == (len(s.line) - 1, s.line[-1])
    ),
    "puzzles.playing": lambda s, f: f.side == s.turn,
    "puzzles.own": lambda s, f: f.move == s.about.mistake and f.move not in s.about.right,
    "puzzles.next.corner": lambda s, _: s.legal & CORNERS,
    "puzzles.next.corner-given": lambda s, _: s.legal & CORNERS and s.last.foe == s.turn,
    "puzzles.next.ending": lambda s, _: len(s.winning) == 1 < len(s.legal),
    "puzzles.next.forced": lambda s, _: len(s.legal) == 1,
    "puzzles.hint.left": _clue(lambda answer, _: answer[0] in "abcd"),
    "puzzles.hint.right": _clue(lambda answer, _: answer[0] in "efgh"),
    "puzzles.hint.row": _clue(lambda answer, f: answer[1] == str(f.row)),
    "puzzles.hint.column": _clue(lambda answer, f: answer[0] == f.column),
    "puzzles.hint.only": lambda s, _: len(s.legal) == 1,
    "puzzles.ending.only": lambda s, f: s.winning == {f.move},
    "puzzles.ending.over": lambda s, f: s.end.winner == s.turn and [f.low, f.high] == sorted(s.end.score.values()),
    "puzzles.ending.start": lambda s, f: Scene(Game(s.about.puzzle.position)).winning == {f.move},
    "puzzles.miss.no-win": _lets_the_win_slip,
    "puzzles.miss.worse": lambda s, f: f.move == s.line[0] and f.move not in s.about.right,
    "endgames.start": lambda s, f: (f.side, f.count) == (s.turn, len(s.empty)) and s.winning,
    "endgames.resumed": lambda s, f: f.side == s.turn and s.winning,
    "endgames.kept": lambda s, f: f.move == s.line[0] and f.move in s.winning,
    "endgames.shown": lambda s, f: f.move == s.line[0] and s.margins[f.move] == max(s.margins.values()),
    "endgames.won": lambda s, f: _counts(s, f) and f.own > f.other,
    "endgames.slipped.loss": lambda s, f: _lets_the_win_slip(s, f) and _counts(s, f) and f.own < f.other,
    "endgames.slipped.draw": lambda s, f: _lets_the_win_slip(s, f) and _counts(s, f) and f.own == f.other,
    "endgames.slipped.from-draw": lambda s, f: f.move == s.line[0] and _counts(s, f) and f.own - f.other < _aim(s) == 0,
    "endgames.slipped.from-loss": lambda s, f: (
        f.move == s.line[0] and _counts(s, f) and f.own - f.other < _aim(s) == -f.count < 0
    ),
    "endgames.mixed.start": lambda s, f: (f.side, f.count) == (s.turn, len(s.empty)),
    "endgames.mixed.resumed": lambda s, _: _aim(s) == _aim(Scene(Game(s.game.start))),
    "endgames.mixed.kept": lambda s, f: f.move == s.line[0] and s.margins[f.move] >= _aim(s),
    "endgames.held.draw": lambda s, f: _was_best(s, f) and f.own == f.other,
    "endgames.held.loss": lambda s, f: _was_best(s, f) and f.own < f.other,
    "endgames.drill.ask": lambda s, f: (f.side, f.count) == (s.turn, len(s.line)) and not s.end.legal,
    "endgames.drill.i-pass": lambda s, f: f.numbers == _after_passes(s, "O"),
    "endgames.drill.you-pass": lambda s, f: f.numbers == _after_passes(s, "X"),
    "endgames.drill.right": lambda s, f: f.own == s.end.score["X"] == s.about.answer,
    "endgames.drill.wrong": lambda s, f: f.own == s.end.score["X"] != f.answer == s.about.answer,
    "endgames.drill.start": lambda s, f: f.own == s.score["X"],
    "endgames.drill.gain": lambda s, f: _tallied(s, f) and (s.last.side, f.change) == ("X", f.count + 1),
    "endgames.drill.loss": lambda s, f: _tallied(s, f) and (s.last.side, f.change) == ("O", f.count),
    "endgames.count.own": lambda s, f: _counted(s, f) and s.last.side == "X",
    "endgames.count.other": lambda s, f: _counted(s, f) and s.last.side == "O",
    "endgames.count.own-again": lambda s, _: s.passer == "O",
    "endgames.count.other-again": lambda s, _: s.passer == "X",
    "endgames.count.won": lambda s, _: s.end.winner == "X",
    "endgames.count.lost": lambda s, _: s.end.winner == "O",
    "endgames.count.drawn": lambda s, _: not s.end.legal and not s.end.winner,
}
