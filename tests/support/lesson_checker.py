"""What each reason in the lessons claims, worked out naively from the rules.

A claim takes a `Try` and gives the squares that its sentence may name, or None if it is false.
"""

from itertools import product

from lilyflip import Color, Game, Square

YOU, HOP = Color.BLACK, Color.WHITE
CORNERS = {Square.A1, Square.H1, Square.A8, Square.H8}
STEPS = [step for step in product((-1, 0, 1), repeat=2) if step != (0, 0)]


def walk(square, step):
    row, column = square.row + step[0], square.column + step[1]
    return [(ahead := Square(8 * row + column)), *walk(ahead, step)] if 0 <= row < 8 and 0 <= column < 8 else []


def neighbours(square):
    return {near for step in STEPS for near in walk(square, step)[:1]}


def discs(position, color):
    return {square for square in Square if position[square] is color}


def replies(position, move):
    return set(position.play(move, auto_pass=False).legal_moves())


def directions(position, move):
    return neighbours(move) & set(position.flips(move))


def worst_choices(position, move):
    """The fewest moves that any reply leaves."""
    after = position.play(move, auto_pass=False)
    return min((len(replies(after, reply)) for reply in after.legal_moves()), default=0)


def anchored(position):
    """The learner's discs in unbroken rows along an edge from a corner."""
    found = set()
    for corner, step in product(CORNERS, [(0, 1), (0, -1), (1, 0), (-1, 0)]):
        for square in [corner, *walk(corner, step)]:
            if position[square] is not YOU:
                break
            found.add(square)
    return found


class Try:
    """A line played from a task's position. An empty line is a pass."""

    def __init__(self, before, line, target=None):
        self.before, self.line, self.target = before, line, target
        if not line:
            return
        game = Game(before, line)
        self.move, self.end = line[0], game.position
        self.movers = [position.turn for position in game.positions[:-1]]
        self.after = before.play(self.move, auto_pass=False)
        self.reply = line[1] if self.movers[1:2] == [HOP] else None
        self.flips = set(before.flips(self.move))
        self.replies = replies(before, self.move)
        self.others = [move for move in before.legal_moves() if move != self.move]

    def between(self):
        """The squares between the move and the target, if they share a line."""
        lines = [line for step in STEPS if self.target in (line := walk(self.move, step))]
        return lines[0][: lines[0].index(self.target)] if lines else []

    def region(self, seed=None):
        found = {seed or self.move}
        for _ in range(self.before.empties):
            found |= {near for square in found for near in neighbours(square) if self.before[near] is None}
        return found

    def last_in_region(self):
        movers = [mover for square, mover in zip(self.line, self.movers, strict=True) if square in self.region()]
        return movers[-1] if len(movers) == len(self.region()) else None

    def region_sizes(self):
        regions = {frozenset(self.region(square)) for square in discs(self.before, None)}
        return sorted(map(len, regions))

    def ended(self, winner):
        return self.end.is_over and not self.end.empties and self.end.winner is winner


def when(condition, squares=()):
    return set(squares) if condition else None


def chain(t):
    pairs = [walk(t.target, step)[:1] + walk(t.target, (-step[0], -step[1]))[:1] for step in STEPS]
    sandwiches = [set(pair) for pair in pairs if len(pair) == 2 and set(pair) <= discs(t.after, YOU)]
    sandwiches = [pair for pair in sandwiches if pair & t.flips]
    return when(t.target not in t.flips and sandwiches, set().union(*sandwiches))


def blocked_by(t, color):
    found = [square for square in t.between() if t.before[square] is color]
    return when(found and t.target not in t.flips, found)


def wins_corner(t):
    always = len(t.replies) == 1 and all(replies(t.after, reply) & CORNERS for reply in t.replies)
    return when(always and t.line[-1] in CORNERS and t.movers == [YOU, HOP, YOU], t.line[-1:])


def safe_edge(t):
    gained = anchored(t.after) - anchored(t.before)
    return when(t.move in gained, gained)


def own_corner(t):
    mine = neighbours(t.move) & CORNERS & discs(t.before, YOU)
    return when(mine and t.move in anchored(t.after), mine)


def more_choices(t):
    worst = worst_choices(t.before, t.move)
    left = replies(t.after, t.reply) if t.reply else ()
    return when(len(left) == worst and all(worst > worst_choices(t.before, move) for move in t.others), left)


def few_choices(t):
    left = replies(t.after, t.reply) if t.reply else ()
    return when(left and any(worst_choices(t.before, move) > len(left) for move in t.others), left)


def spot_taken(t):
    useful = t.reply in t.others and t.reply in anchored(t.before.play(t.reply))
    return when(useful and anchored(t.after) == anchored(t.before), [t.reply])


def fewest_replies(t):
    fewest = all(len(t.replies) < len(replies(t.before, move)) for move in t.others)
    return when(fewest and t.replies and all(len(t.flips) < len(t.before.flips(m)) for m in t.others), t.replies)


PASS_CLAIMS = {
    "no-move": lambda t: when(t.before.must_pass),
    "has-move": lambda t: when(t.before.legal_moves()),
}

CLAIMS = {
    "flips": lambda t: when(t.flips, t.flips),
    "longest": lambda t: when(all(len(t.flips) > len(t.before.flips(move)) for move in t.others), t.flips),
    "shorter": lambda t: when(any(len(t.flips) < len(t.before.flips(move)) for move in t.others), t.flips),
    "most-directions": lambda t: when(
        all(len(directions(t.before, t.move)) > len(directions(t.before, move)) for move in t.others),
        directions(t.before, t.move),
    ),
    "fewer-directions": lambda t: when(
        any(len(directions(t.before, t.move)) < len(directions(t.before, move)) for move in t.others),
        directions(t.before, t.move),
    ),
    "target": lambda t: when(t.target in t.flips, t.flips),
    "elsewhere": lambda t: when(t.target not in t.flips, t.flips),
    "gap": lambda t: blocked_by(t, None),
    "shielded": lambda t: blocked_by(t, YOU),
    "chain": chain,
    "forces-pass": lambda t: when(t.after.must_pass and t.after.count(HOP) > t.after.count(YOU)),
    "can-reply": lambda t: when(t.reply, t.replies),
    "wipeout": lambda t: when(not discs(t.after, HOP)),
    "survivors": lambda t: when(discs(t.after, HOP), discs(t.after, HOP)),
    "blocked": lambda t: when(t.after.empties and t.after.winner is YOU, discs(t.after, None)),
    "wins": lambda t: when(t.ended(YOU)),
    "draws": lambda t: when(t.ended(None)),
    "loses": lambda t: when(t.ended(HOP)),
    "corner": lambda t: when(t.move in CORNERS),
    "corner-lost": lambda t: when(t.reply in CORNERS and t.reply in t.others, [t.reply]),
    "beside-corner": lambda t: when(
        t.reply in CORNERS & neighbours(t.move) and t.move in t.after.flips(t.reply), [t.reply]
    ),
    "keeps-corners": lambda t: when(not t.replies & CORNERS),
    "wins-corner": wins_corner,
    "no-corner": lambda t: when(t.move not in CORNERS and t.reply and not replies(t.after, t.reply) & CORNERS),
    "own-corner": own_corner,
    "fewest-replies": fewest_replies,
    "more-replies": lambda t: when(any(len(t.replies) > len(replies(t.before, move)) for move in t.others), t.replies),
    "more-choices": more_choices,
    "few-choices": few_choices,
    "safe-edge": safe_edge,
    "flipped-back": lambda t: when(t.reply and t.move in t.after.flips(t.reply), [t.move]),
    "spot-taken": spot_taken,
    "odd-region": lambda t: when(len(t.region()) % 2 and t.last_in_region() is YOU and t.ended(YOU), t.region()),
    "even-region": lambda t: when(len(t.region()) % 2 == 0 and t.last_in_region() is HOP and t.ended(HOP), t.region()),
}
