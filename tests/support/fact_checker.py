"""Judges the coach's messages square by square, sharing no code with the product.

It goes by a message's key and arguments, so no rewording can switch a check off. A key that it does not know fails.
"""

import re
from functools import cache

from support.words import said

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


def squares_of(message):
    return [str(square) for square in message.arguments["squares"]]


def check_wording(message):
    """Assert that the English sentence quotes no square or number but the message's own."""
    facts = " ".join(str(each).lower() for name, each in message.arguments.items() if name != "variety")
    text = said(message)
    assert squares_in(text) <= squares_in(facts)
    assert set(numbers_in(text)) <= set(numbers_in(facts))


def result_of(margin):
    return "win" if margin > 0 else "loss" if margin < 0 else "draw"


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

    def __init__(self, position):
        self.side = position.turn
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

    def check_hint(self, advice):
        """Assert that the hint names its move, and that every reason holds."""
        move = str(advice.move)
        opener, *reasons = advice.sentences
        assert move in self.moves
        assert opener.key in ("hint.first", "hint.tough")
        assert str(opener.arguments["move"]) == move
        for (fact, _), reason in zip(advice.reasons, reasons, strict=True):
            assert reason.key.split(".")[1] == fact.kind
            assert reason.arguments["squares"] == fact.squares
            self.check_reason(move, reason, fact.value)

    def check_reason(self, move, message, margin=None):
        """`margin` is what the move is known to score, if anything."""
        topic, kind, case = message.key.split(".")
        squares, count = squares_of(message), message.arguments["count"]
        assert (topic, message.arguments["side"]) == ("hint", self.side)
        check_wording(message)
        if kind == "solved":
            self.check_result(move, margin, case, count)
            return
        assert count == (self.assured(move) if kind == "most-choices" else len(squares))
        if kind == "lookahead":
            assert len(squares) == {"alone": 1, "reply": 2, "reply_and_answer": 3}[case]
            self._check_line(move, squares)
        elif kind == "exception":
            assert set() < set(squares) <= self.truths[move]["exception"]
            self._check_excuse(move, set(squares), case)
        elif kind != "behind":
            assert set(squares) == self.truths[move][kind]
            assert case in self._cases(move, kind, squares)

    def _cases(self, move, kind, squares):
        """The ways of saying a true reason that are true as well."""
        match kind:
            case "wins-corner":
                return ["after_reply" if self.replies[move] else "after_pass"]
            case "quiet":
                inside = all(self.after[move][name] != "-" for disc in squares for name in neighbours(disc))
                return ["plain", "inside"] if inside else ["plain"]
            case "stable":
                return ["named", "counted"]
            case "fewest-replies":
                return ["few", "many"]
        return ["plain"]

    def _check_line(self, move, squares):
        assert squares[0] == move
        board, side = self.board, self.me
        for square in squares:
            assert square in legal(board, side)
            board, side = play(board, side, square), OTHER[side]

    def _check_excuse(self, move, corners, case):
        beside = corners <= self.beside[move]
        assert {
            "beside_safely": beside and not corners & self.replies[move],
            "beside_given": beside and corners <= self.replies[move],
            "beside_like_all": beside and all(self.beside.values()),
            "beside_forced": beside and len(self.moves) == 1,
            "corner_waits": corners <= self.moves and all(corners <= moves for moves in self.next_moves[move]),
            "corner_is_worse": corners <= self.moves,
            "both": corners & self.beside[move] and corners & self.moves,
        }[case]

    def check_result(self, move, margin, case, count):
        result, when = case.split("_")
        assert (when == "now") == self.ends_game(move)
        assert margin is None or (result, count) == (result_of(margin), abs(margin))

    def margin_after(self, move, tournament):
        return -perfect_margin(self.after[str(move)], self.foe, tournament)
