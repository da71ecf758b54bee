"""Finds likely puzzles in one game of self-play, and grades them by which levels find the answer."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from lilyflip.arena.sparring import play_game
from lilyflip.coach.board.choices import choices_in
from lilyflip.engine import Level, Limits, best_move, level_move, solve_position
from lilyflip.puzzles.puzzle import Puzzle
from lilyflip.puzzles.themes import MERIT_OF, Theme, singled_out
from lilyflip.rules import Position, Scoring, Square
from lilyflip.training.mining.proof import looks_best, only_win

# Beginners leave the plain chances, and better players the subtle ones.
_PAIRS = (("easy", "medium"), ("medium", "medium"), ("hard", "hard"), ("medium", "hard"), ("tips", "medium"))
_EMPTIES = range(3, 47)
_ENDING_EMPTIES = 14
# With fewer empties than these, a goal is beside the point: only the count at the end matters.
_LEAST_EMPTIES = {
    Theme.CORNER: 16,
    Theme.WINS_CORNER: 10,
    Theme.FORCES_PASS: 6,
    Theme.GUARDS_CORNER: 10,
    Theme.FEWEST_REPLIES: 14,
    Theme.QUIET: 20,
}
_FEWEST_CHOICES = 3
_MOST_STEPS = 5
_REPLY = Limits(depth=8)
_TRIALS = 8
# A puzzle gets the first difficulty whose level plays the whole solution in this many trials, or else the next.
_GRADES = ((Level.EASY, 4), (Level.MEDIUM, 6), (Level.MEDIUM, 2), (Level.HARD, 1))


def candidates(job: tuple[int, int]) -> tuple[int, list[Puzzle]]:
    """A game's number, and its puzzles. Only the endings among them are proved."""
    seed, number = job
    chance = Random(f"puzzles {seed} {number}")
    game = play_game(chance.sample(_PAIRS[number % len(_PAIRS)], 2), chance)
    found = [replace(each, difficulty=grade(each)) for position in game.positions for each in _puzzles_at(position)]
    chance.shuffle(found)
    return number, found


def grade(puzzle: Puzzle) -> int:
    def solves(level: Level, seed: int) -> bool:
        steps = puzzle.steps.values()
        return all(level_move(position, level, Scoring.DISCS, seed) is answer for position, _, answer in steps)

    for difficulty, (level, needed) in enumerate(_GRADES, 1):
        # Hard leaves nothing but ties to chance.
        if sum(solves(level, seed) for seed in range(1 if level is Level.HARD else _TRIALS)) >= needed:
            return difficulty
    return len(_GRADES) + 1


def _puzzles_at(position: Position) -> Iterator[Puzzle]:
    if position.empties not in _EMPTIES or len(position.legal_moves()) < _FEWEST_CHOICES:
        return
    if position.empties <= _ENDING_EMPTIES and (win := only_win(position)):
        yield Puzzle(position, Theme.ENDING, _ending(position, win), 0, solve_position(position, Scoring.DISCS).score)
        return
    choices = choices_in(position)
    tried = set()
    for theme in MERIT_OF:
        move = singled_out(theme, choices) if position.empties >= _LEAST_EMPTIES[theme] else None
        if move is None or move in tried or choices[move].after.is_over:
            continue
        tried.add(move)
        if looks_best(position, move):
            yield Puzzle(position, theme, (move, *_collect_corner(position, theme, move)), 0)


def _ending(position: Position, win: Square) -> tuple[Square, ...]:
    """Perfect play, for as long as just one move wins. It stops on a real choice, unless the game ends."""
    player, line, kept = position.turn, [], 0
    move: Square | None = win
    for _ in range(_MOST_STEPS):
        if move is None:
            break
        line.append(move)
        kept = len(line) if len(position.legal_moves()) > 1 else kept
        position = position.play(move)
        while not position.is_over and position.turn is not player:
            line.append(best_move(position, Limits(), Scoring.DISCS).move)
            position = position.play(line[-1])
        if position.is_over:
            return tuple(line)
        move = only_win(position)
    return tuple(line[:kept])


def _collect_corner(position: Position, theme: Theme, move: Square) -> tuple[Square, ...]:
    """Hop's reply and the corner that was won, unless the corner can just as well wait."""
    if theme not in (Theme.WINS_CORNER, Theme.FORCES_PASS):
        return ()
    after = position.play(move, auto_pass=False)
    replies = () if after.must_pass else (best_move(after, _REPLY, Scoring.DISCS).move,)
    turn = after.play(replies[0], auto_pass=False) if replies else after.passed()
    corner = singled_out(Theme.CORNER, choices_in(turn))
    return (*replies, corner) if corner and looks_best(turn, corner) else ()
