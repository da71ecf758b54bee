"""Finds likely puzzles in one game of self-play."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from random import Random

from lilyflip.arena.sparring import play_game
from lilyflip.engine import Limits, best_move, solve_position
from lilyflip.ideas.parts.choices import Choice, playable
from lilyflip.ideas.parts.geometry import CORNERS, empty_squares, x_squares
from lilyflip.puzzles.puzzle import Puzzle, Question
from lilyflip.puzzles.survey import Survey, moral_of, survey
from lilyflip.puzzles.themes import GOALS, MORALS, Theme
from lilyflip.rules import Game, Position, Scoring, Square, squares_of
from lilyflip.training.mining.proof import looks_best, only_win

# Beginners leave the plain chances, and better players the subtle ones.
_PAIRS = (
    *(("easy", "medium"), ("medium", "medium"), ("hard", "hard")),
    *(("medium", "hard"), ("tips", "medium"), ("easy", "hard")),
)
# Hard always plays alike, so a shorter random start would give the same games again.
_RANDOM_MOVES = 8
# With fewer empties than these, a goal is beside the point: only the count at the end matters.
_USUAL_EMPTIES = range(14, 47)
_EMPTIES = {
    Theme.CORNER: range(16, 47),
    Theme.QUIET: range(20, 47),
    Theme.CENTRE: range(42, 53),
    Theme.WIPEOUT: range(6, 57),
    Theme.FORCES_PASS: range(6, 47),
    **dict.fromkeys((Theme.WINS_CORNER, Theme.GUARDS_CORNER, Theme.SAFE_ROW, Theme.WEDGE), range(10, 47)),
    **dict.fromkeys((Theme.HOLDS_DIAGONAL, Theme.CUTS_DIAGONAL), range(8, 47)),
    **dict.fromkeys((Theme.UNBALANCED_EDGE, Theme.STONER_TRAP), range(8, 47)),
    Theme.ENDING: range(3, 15),
    Theme.COUNTING: range(3, 7),
    **dict.fromkeys((Theme.PARITY, Theme.TRADE, Theme.ORDER, Theme.SWINDLE), range(4, 13)),
}
_FEWEST_CHOICES = 3
_MOST_ENDING_STEPS = 5
_MOST_STEPS = 3
_REPLY = Limits(depth=8)
# A player who has learned to take corners should not be marked wrong for taking one.
_BESIDE_A_FREE_CORNER = (Theme.CORNER, Theme.WIPEOUT, Theme.FORCES_PASS)
# A puzzle may go on with its own goal again, or with one of these, which need no introduction.
_PLAIN_GOALS = (Theme.WIPEOUT, Theme.CORNER, Theme.WINS_CORNER, Theme.FORCES_PASS, Theme.FEWEST_REPLIES, Theme.QUIET)


def game_of(seed: int, number: int) -> Game:
    chance = Random(f"puzzles {seed} {number}")
    return play_game(chance.sample(_PAIRS[number % len(_PAIRS)], 2), chance, _RANDOM_MOVES)


def candidates(game: Game, themes: Collection[Theme]) -> Iterator[Puzzle]:
    """The game's likely puzzles, ungraded. Only the endings among them are proved."""
    for position in game.positions:
        if len(position.legal_moves()) >= _FEWEST_CHOICES:
            fitting = [theme for theme in themes if position.empties in _EMPTIES.get(theme, _USUAL_EMPTIES)]
            yield from puzzles_at(position, fitting)
        if Theme.STONER_TRAP in themes and position.empties - 2 in _EMPTIES[Theme.STONER_TRAP]:
            for laid in _traps_laid(position):
                yield from puzzles_at(laid, [Theme.STONER_TRAP])


def _traps_laid(position: Position) -> Iterator[Position]:
    """The levels seldom lay a Stoner trap. This tries each X-square that gives no corner, and each careful answer."""
    for move in squares_of(playable(position) & x_squares(empty_squares(position))):
        choice = Choice(position, (move,))
        if not choice.replies & CORNERS:
            answered = (choice.after.play(reply, auto_pass=False) for reply in squares_of(choice.safe_replies))
            yield from (each for each in answered if len(each.legal_moves()) >= _FEWEST_CHOICES)


def puzzles_at(position: Position, themes: Collection[Theme]) -> Iterator[Puzzle]:
    endings = [theme for theme in themes if theme.is_ending]
    if endings and (win := only_win(position)):
        line, margin = _ending(position, win), solve_position(position, Scoring.DISCS).score
        for theme in endings:
            if theme not in MORALS or moral_of(theme, position, line):
                yield Puzzle(position, theme, line, 0, margin)
    for theme in (theme for theme in themes if theme in GOALS and _can_be_set(theme, position)):
        found = survey(theme, position)
        if found.answer is not None and looks_best(Question(position, theme, found.answer)):
            yield _carried_on(Puzzle(position, theme, (found.answer,), 0), found)


def _can_be_set(theme: Theme, position: Position) -> bool:
    return theme in _BESIDE_A_FREE_CORNER or not playable(position) & CORNERS


def _ending(position: Position, win: Square) -> tuple[Square, ...]:
    """Perfect play, for as long as just one move wins. It stops on a real choice, unless the game ends."""
    player, line, kept = position.turn, [], 0
    move: Square | None = win
    for _ in range(_MOST_ENDING_STEPS):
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


def _carried_on(puzzle: Puzzle, last: Survey) -> Puzzle:
    """The puzzle with Hop's reply and another goal, for as long as one is singled out. In a trap, he takes the bait."""
    after = last.position.play(puzzle.line[-1], auto_pass=False)
    if after.is_over or len(puzzle.steps) == _MOST_STEPS or last.theme is Theme.CORNER:
        return puzzle
    bait = last.findings[puzzle.line[-1]].replies
    replies = bait or (() if after.must_pass else (best_move(after, _REPLY, Scoring.DISCS).move,))
    turn = after.play(replies[0], auto_pass=False) if replies else after.passed()
    for goal in (Theme.WEDGE,) if last.theme is Theme.UNBALANCED_EDGE else _goals_after(puzzle.theme, turn):
        found = survey(goal, turn)
        if found.answer is not None and looks_best(Question(turn, goal, found.answer), collects=True):
            line, later = (*puzzle.line, *replies, found.answer), (*puzzle.later, goal)
            return _carried_on(replace(puzzle, line=line, later=later), found)
    return puzzle


def _goals_after(theme: Theme, position: Position) -> list[Theme]:
    if len(position.legal_moves()) < 2:
        return []
    goals = dict.fromkeys((*_PLAIN_GOALS[:2], theme, *_PLAIN_GOALS))
    in_range = (
        each for each in goals if each is Theme.CORNER or position.empties in _EMPTIES.get(each, _USUAL_EMPTIES)
    )
    return [goal for goal in in_range if _can_be_set(goal, position)]
