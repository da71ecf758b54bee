"""Why a square cannot be played."""

from lilyflip.coach.messages import Sentences, about
from lilyflip.ideas.parts.geometry import DIRECTIONS, ray
from lilyflip.rules import Position, Square


def explain_illegal(position: Position, square: Square) -> Sentences:
    """Why the side to move may not play on `square`; nothing if it may."""
    if square in position.legal_moves():
        return ()
    if position.is_over:
        return (about(position, "illegal.over"),)
    if position[square] is not None:
        return (about(position, "illegal.occupied", square=square),)
    if position.is_placing:
        return (about(position, "illegal.placing"),)
    lines = _open_lines(position, square)
    if not lines:
        return (about(position, "illegal.no_neighbour", square=square),)
    run, gap = max(lines, key=lambda line: len(line[0]))
    ending = "edge" if gap is None else "gap"
    return (
        about(position, f"illegal.{ending}", count=len(run), square=square, first=run[0], last=run[-1], gap=gap),
        about(position, "illegal.close_it" if len(lines) == 1 else "illegal.no_other_line"),
    )


def _open_lines(position: Position, square: Square) -> list[tuple[list[Square], Square | None]]:
    """Each run of enemy discs from `square`, with the square that ends it (None at the edge)."""
    lines = []
    for direction in DIRECTIONS:
        run: list[Square] = []
        end = None
        for step in ray(square, direction):
            if position[step] is not position.turn.opponent:
                end = step
                break
            run.append(step)
        if run:
            lines.append((run, end))
    return lines
