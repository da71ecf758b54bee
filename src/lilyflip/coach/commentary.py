"""What Hop says as a game goes along.

`hop` is the colour that Hop plays, or None when two people play each other.
"""

from lilyflip.coach.geometry import DIRECTIONS, ray
from lilyflip.coach.phrasebook import Look, Voice, listed
from lilyflip.rules import Color, Position, Square

_STARTING_DISCS = 4


def invite(position: Position, look: Look = Look.POND, hop: Color | None = None) -> str:
    """Whose turn it is in an unfinished game, with a greeting before the first move."""
    voice = Voice(position, look, hop)
    if position.must_pass:
        return announce_pass(position, position.turn, look, hop)
    if position.empties == 64:
        moment = "first_placing"
    elif position.is_placing:
        moment = "placing"
    elif position == Position.start():
        moment = "greeting"
    elif 64 - position.empties == _STARTING_DISCS:
        moment = "first_flip"
    else:
        moment = "turn"
    return voice.say(f"play.{moment}.{voice.role(position.turn)}")


def announce_move(position: Position, square: Square | str, look: Look = Look.POND, hop: Color | None = None) -> str:
    """Who played where and what flipped. `position` is the one before the move."""
    voice = Voice(position, look, hop)
    square = Square.parse(square)
    flips = position.flips(square)
    role = voice.role(position.turn)
    if not flips:
        return voice.say(f"play.placed.{role}", square=square)
    return voice.say(f"play.moved.{role}", count=len(flips), square=square, flips=listed(flips))


def announce_pass(position: Position, passer: Color, look: Look = Look.POND, hop: Color | None = None) -> str:
    """That `passer` has no move. `position` may be the one before the pass or after it."""
    voice = Voice(position, look, hop)
    return voice.say(f"play.passed.{voice.role(passer)}", passer)


def announce_end(
    position: Position,
    look: Look = Look.POND,
    hop: Color | None = None,
    *,
    tournament: bool = False,
) -> str:
    """How a finished game ended, who won, and the score under the scoring in force."""
    voice = Voice(position, look, hop)
    winner = position.winner
    low, high = sorted(position.score(tournament=tournament))
    if not position.empties:
        how = voice.say("end.full")
    elif winner is not None and not position.count(winner.opponent):
        how = voice.say("end.wipeout", winner)
    else:
        how = voice.say("end.blocked")
    outcome = "draw" if winner is None else f"won.{voice.role(winner)}"
    sentences = [how, voice.say(f"end.{outcome}", winner, high=high, low=low)]
    if tournament and position.empties:
        share = "shared" if winner is None else "to_winner"
        sentences.append(voice.say(f"end.empties.{share}", count=position.empties))
    return " ".join(sentences)


def explain_illegal(position: Position, square: Square | str, look: Look = Look.POND, hop: Color | None = None) -> str:
    """Why the side to move may not play on `square`; empty if it may."""
    voice = Voice(position, look, hop)
    square = Square.parse(square)
    if square in position.legal_moves():
        return ""
    if position.is_over:
        return voice.say("illegal.over")
    if position[square] is not None:
        return voice.say("illegal.occupied", square=square)
    if position.is_placing:
        return voice.say("illegal.placing")
    lines = _open_lines(position, square)
    if not lines:
        return voice.say("illegal.no_neighbour", square=square)
    run, gap = max(lines, key=lambda line: len(line[0]))
    ending = "edge" if gap is None else "gap"
    sentence = voice.say(f"illegal.{ending}", count=len(run), square=square, first=run[0], last=run[-1], gap=gap)
    advice = voice.say("illegal.close_it" if len(lines) == 1 else "illegal.no_other_line")
    return f"{sentence} {advice}"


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
