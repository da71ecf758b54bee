"""Judges the coach's facts and sentences square by square, sharing no code with the product."""

import re
from functools import cache

NAMES = [column + row for row in "12345678" for column in "abcdefgh"]
CORNERS = {"a1", "h1", "a8", "h8"}
CENTRE = {"d4", "e4", "d5", "e5"}
STEPS = [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]
OTHER = {"X": "O", "O": "X"}


@cache
def line(square, step):
    x, y = ord(square[0]) + step[0], int(square[1]) + step[1]
    name = f"{chr(x)}{y}"
    return (name, *line(name, step)) if name in NAMES else ()


@cache
def neighbours(square):
    return frozenset(line(square, step)[0] for step in STEPS if line(square, step))


def read(position):
    letters, side = str(position).split()
    return dict(zip(NAMES, letters, strict=True)), side


def squares_in(text):
    return set(re.findall(r"\b[a-h][1-8]\b", text))


def numbers_in(text):
    return [int(number) for number in re.findall(r"\b\d+\b", text)]


def owned(board, side):
    return {square for square, disc in board.items() if disc == side}


def flips(board, side, square):
    flipped = set()
    for step in STEPS:
        run = []
        for name in line(square, step):
            if board[name] != OTHER[side]:
                flipped.update(run if board[name] == side else ())
                break
            run.append(name)
    return flipped


def is_placing(board):
    discs = set(NAMES) - owned(board, "-")
    return discs < CENTRE


def legal(board, side):
    if is_placing(board):
        return CENTRE & owned(board, "-")
    return {square for square in owned(board, "-") if flips(board, side, square)}


def play(board, side, square):
    flipped = () if is_placing(board) else flips(board, side, square)
    return board | dict.fromkeys((square, *flipped), side)


def perfect_margin(board, side, tournament):
    if moves := legal(board, side):
        return max(-perfect_margin(play(board, side, move), OTHER[side], tournament) for move in moves)
    if legal(board, OTHER[side]):
        return -perfect_margin(board, OTHER[side], tournament)
    margin = len(owned(board, side)) - len(owned(board, OTHER[side]))
    bonus = len(owned(board, "-")) if tournament and margin else 0
    return margin + bonus if margin > 0 else margin - bonus


def ever_flipped(board):
    """Every disc that some sequence of moves flips, even with the sides moving in any order."""
    flipped = set()
    for side in "XO":
        for move in legal(board, side):
            flipped |= flips(board, side, move) | ever_flipped(play(board, side, move))
    return flipped


def anchored(board, side):
    safe = set()

    def holds(square, step):
        ways = line(square, step), line(square, (-step[0], -step[1]))
        return any(not way or way[0] in safe for way in ways) or all(board[name] != "-" for name in sum(ways, ()))

    while found := {square for square in owned(board, side) - safe if all(holds(square, step) for step in STEPS)}:
        safe |= found
    return safe


class Checker:
    """Knows, for each legal move of a position, which kinds of reason hold and on which squares."""

    def __init__(self, position, hop=None):
        self.mover = "I" if hop == position.turn else "you"
        self.board, self.me = read(position)
        self.foe = OTHER[self.me]
        self.empty = owned(self.board, "-")
        self.moves = legal(self.board, self.me)
        self.after = {move: play(self.board, self.me, move) for move in self.moves}
        self.flips = {move: owned(after, self.me) & owned(self.board, self.foe) for move, after in self.after.items()}
        self.replies = {move: legal(after, self.foe) for move, after in self.after.items()}
        self.later = {
            move: [play(after, self.foe, reply) for reply in self.replies[move]] or [after]
            for move, after in self.after.items()
        }
        self.next_moves = {move: [legal(board, self.me) for board in boards] for move, boards in self.later.items()}
        self.beside = {move: neighbours(move) & CORNERS & self.empty for move in self.moves}
        self.truths = {move: self._truths(move) for move in self.moves}

    def _least(self, move, measure):
        others = [measure(other) for other in self.moves]
        return all(measure(move) <= other for other in others) and any(measure(move) < other for other in others)

    def frontier(self, move):
        after = self.after[move]
        return sum(any(after[name] == "-" for name in neighbours(disc)) for disc in owned(after, self.me))

    def assured(self, move):
        return min(map(len, self.next_moves[move]))

    def pocket(self, move):
        pocket = {move}
        while more := {name for square in pocket for name in neighbours(square) & self.empty} - pocket:
            pocket |= more
        return pocket

    def ends_game(self, move):
        return not self.replies[move] and not self.next_moves[move][0]

    def _truths(self, move):
        replies, flipped, next_moves = self.replies[move], self.flips[move], self.next_moves[move]
        at_risk = CORNERS & set().union(*self.replies.values())
        pocket = self.pocket(move)
        kept = anchored(self.after[move], self.me) & (flipped | {move})
        risky = {other for other in self.moves if self.beside[other]}
        most = max(map(len, self.flips.values()))
        greedy = [other for other in self.moves if len(self.flips[other]) == most]
        untaken = set() if move in CORNERS else self.moves & CORNERS
        on_edge = len(neighbours(move)) == 5
        diagonals = ({"d4", "e5"}, {"d5", "e4"})
        claims = {
            "only-move": (len(self.moves) == 1, set()),
            "placing": (is_placing(self.board), set()),
            "first-move": (all(owned(self.board, side) in diagonals for side in "XO"), flipped),
            "corner": (move in CORNERS, {move}),
            "forces-pass": (not replies and next_moves[0], set()),
            "fewest-replies": (self._least(move, lambda other: len(self.replies[other])), replies),
            "guards-corner": (at_risk and not replies & CORNERS, at_risk),
            "wins-corner": (
                not self.moves & CORNERS and all(moves & CORNERS for moves in next_moves),
                CORNERS & set().union(*next_moves),
            ),
            "quiet": (self._least(move, self.frontier), flipped),
            "stable": (kept, kept),
            "parity": (len(self.empty) <= 20 and len(pocket) in (1, 3, 5, 7) and pocket != self.empty, pocket),
            "keeps-clear": (risky and move not in risky, risky),
            "few-flips": (
                len(self.empty) > 20
                and self._least(move, lambda other: len(self.flips[other]))
                and all(len(self.replies[other]) > len(replies) for other in greedy),
                flipped,
            ),
            "most-choices": (self.assured(move) > 1 and self._least(move, lambda other: -self.assured(other)), set()),
            "safe-edge": (
                on_edge and replies and move not in risky and all(b[move] == self.me for b in self.later[move]),
                {move},
            ),
            "exception": (self.beside[move] | untaken, self.beside[move] | untaken),
            "sacrifice": (replies & CORNERS and any(not r & CORNERS for r in self.replies.values()), replies & CORNERS),
        }
        return {kind: squares for kind, (holds, squares) in claims.items() if holds}

    def is_concrete(self, move, kind):
        if kind in ("only-move", "exception", "sacrifice", "placing", "first-move") or kind not in self.truths[move]:
            return False
        return 2 * sum(kind in truths for truths in self.truths.values()) <= len(self.moves)

    def check_hint(self, hint):
        """Assert that every reason holds, and that its sentence quotes only true squares and numbers."""
        move = str(hint.move)
        assert move in self.moves
        assert re.search(rf"\b{move}:", hint.reasons[0].text)
        for reason in hint.reasons:
            self.check_reason(move, reason)

    def check_reason(self, move, reason):
        squares = [str(square) for square in reason.squares]
        clause = re.split(rf" {move}(?: better)?: ", reason.text)[-1]
        if reason.kind == "lookahead":
            self._check_line(move, squares)
        elif reason.kind == "exception":
            assert set() < set(squares) <= self.truths[move]["exception"]
            self._check_excuse(move, set(squares), clause)
        elif reason.kind not in ("solved", "behind"):
            assert set(squares) == self.truths[move][reason.kind]
        if reason.kind == "most-choices":
            assert reason.value == self.assured(move)
        if reason.kind == "quiet" and "inside" in clause:
            assert all(self.after[move][name] != "-" for disc in squares for name in neighbours(disc))
        if reason.kind == "solved":
            self.check_result(move, reason.value, clause)
        assert squares_in(clause) <= set(squares)
        number = len(squares) if reason.value is None else abs(reason.value)
        assert set(numbers_in(clause)) <= {number}

    def _check_line(self, move, squares):
        assert squares[0] == move
        board, side = self.board, self.me
        for square in squares:
            assert square in legal(board, side)
            board, side = play(board, side, square), OTHER[side]

    def _check_excuse(self, move, corners, clause):
        if re.search("next to|beside", clause):
            assert self.beside[move] & corners
        if re.search("can't take|can't get in", clause):
            assert not corners & self.replies[move]
        if "can take" in clause:
            assert corners <= self.replies[move]
        if re.search("can wait|no rush", clause):
            assert all(corners <= moves for moves in self.next_moves[move])
        if re.search("tempting|skips", clause):
            assert corners & self.moves
        if "all your moves" in clause:
            assert all(self.beside.values())
        if "can't be helped" in clause:
            assert len(self.moves) == 1

    def check_result(self, move, margin, clause):
        assert bool(re.search(f"{self.mover} (can )?win", clause)) == (margin > 0)
        assert ("draw" in clause) == (margin == 0)
        assert ("ends the game" in clause) == self.ends_game(move)

    def margin_after(self, move, tournament):
        return -perfect_margin(self.after[str(move)], self.foe, tournament)
