"""Whether what Hop says in a review's summary, at the analysis board and in the opening trainer is so."""

from functools import cache

from lilyflip import Game, Square
from lilyflip.engine.book import book_values, is_in_book
from lilyflip.openings.names import openings
from support.speech.commentary import lost_by
from support.speech.scene import letter


def _own(s):
    """The moves under review in which there was a choice."""
    own = [move for move in s.about.moves if move.verdict != "forced" and not move.position.is_placing]
    return [move for move in own if s.about.player in (None, move.color)]


def _faults(s, *verdicts):
    return [move for move in _own(s) if move.verdict in (verdicts or ("slip", "mistake", "blunder"))]


_FINDINGS = {
    "turning": lambda s, f: _faults(s, "mistake", "blunder") and 0 < f.count == s.about.points <= len(_faults(s)),
    "slips": lambda s, f: not _faults(s, "mistake", "blunder") and 0 < f.count == s.about.points <= len(_faults(s)),
    "tiny": lambda s, _: _faults(s) and all(move.loss < 8 for move in _faults(s)),
    "flawless": lambda s, _: _own(s) and not _faults(s),
    "no_choice": lambda s, _: not _own(s),
}


def _for_the_player(claim):
    return lambda s, f: s.about.player and f.side == letter(s.about.player) and claim(s, f)


def _for_anyone(claim):
    return lambda s, f: s.about.player is None and claim(s, f)


def _praised(s, f):
    move = s.about.moves[f.number - 1]
    return move in _own(s) and (letter(move.color), str(move.move)) == (f.side, f.move) and move.move in move.fine


def _was_missed(s, f):
    return any(move.showing.idea and f.idea.key == f"idea.{move.showing.idea.id}.name" for move in _faults(s))


def _is(name, position):
    """Whether a position is that of the opening of this name."""
    return position in _images(name.key.removeprefix("openings.name."))


@cache
def _images(opening):
    return set(openings()[opening].game.position.symmetries())


def _usual_way(s):
    return {image for position in s.about.opening.game.positions for image in position.symmetries()}


def _is_the_last_opening(s, f):
    named = [each.name for position in s.game.positions for each in openings().values() if _is(each.name, position)]
    return named[-1] == f.name


def _left_book(s, f):
    before, *later = s.game.positions[f.number - 1 :]
    return str(s.game.moves[f.number - 1]) == f.move and is_in_book(before) and not any(map(is_in_book, later))


def _solved(sign):
    def claim(s, f):
        best = max(s.margins.values())
        return f.side == s.turn and s.margins[f.move] == best == sign * f.count and bool(best) == bool(sign)

    return claim


def _is_about_the_try(s, f):
    return f.move == s.line[0] and f.move in s.legal


def _reaches(s, f):
    """Whether the line that is listed goes through the move, and makes the opening."""
    listed, name = Game(None, s.about.listed), s.about.opening.name
    return _is_about_the_try(s, f) and f.move == s.about.listed[len(s.game.moves)] and _is(name, listed.position)


def _book_loss(s, square):
    values = book_values(s.game.position)
    return max(values.values()) - values[Square.parse(square)]


def _lead(s):
    """The player's, by the book."""
    return round(book_values(s.game.positions[-2])[s.game.moves[-1]] * (1 if s.last.side == s.about.side else -1))


def _has_passed(s, f):
    return any(_is(f.name, position) for position in s.game.positions)


def _place_in_study(game, s):
    images = game.position.symmetries()
    if any(position in images for line in s.about.study for position in line.positions[:-1]):
        return "within"
    return "end" if any(line.position in images for line in s.about.study) else None


def _is_right(s, f):
    if hasattr(s.about, "study"):
        return _is_about_the_try(s, f) and _place_in_study(s.end.game, s)
    return _book_loss(s, f.move) <= 1 if _has_passed(s, s.about.opening) else _reaches(s, f)


CLAIMS = {
    "review.empty": lambda s, _: not s.about.moves,
    "review.result.unfinished": lambda s, _: s.legal and not (s.game.result and s.game.result.winner),
    "review.result.draw": lambda s, _: not s.legal and not s.winner,
    "review.result.won": lambda s, f: f.side == s.winner,
    "review.result.lost": lambda s, f: s.winner not in (None, f.side),
    **{f"review.stopped.{how}": lost_by(how) for how in ("time", "resignation", "forfeit", "disconnection")},
    "review.stopped.other": lambda s, f: s.legal and lost_by("normal", "agreement")(s, f),
    **{f"review.{name}.player": _for_the_player(claim) for name, claim in _FINDINGS.items()},
    **{f"review.{name}.anyone": _for_anyone(claim) for name, claim in _FINDINGS.items()},
    "review.praise.because": _praised,
    "review.praise.plain": _praised,
    "review.costliest": _was_missed,
    "fault.none.dealt": lambda s, f: s.game.is_xot and f.move in map(str, s.game.moves[:8]),
    "review.opening": _is_the_last_opening,
    "review.left-book": _left_book,
    "study.attempt.right": lambda s, _: s.line[0] in s.about.right,
    "study.attempt.wrong": lambda s, f: _is_about_the_try(s, f) and f.move not in s.about.right,
    "study.attempt.again": lambda s, _: s.line[0] not in s.about.right,
    "study.values.estimated": lambda s, f: f.side == s.turn,
    "study.values.book": lambda s, f: f.side == s.turn and is_in_book(s.game.position),
    "study.values.win": _solved(1),
    "study.values.draw": _solved(0),
    "study.values.loss": _solved(-1),
    "trainer.start": lambda s, f: (f.side, f.name) == (s.about.side, s.about.opening.name),
    "trainer.returning": lambda s, _: s.about.returning,
    "trainer.played": lambda s, f: (f.move, s.last.foe) == (s.last.square, s.about.side),
    "trainer.shown": _is_about_the_try,
    "trainer.follow": lambda s, f: not _has_passed(s, f) and _is(f.name, Game(None, s.about.listed).position),
    "trainer.arrived": lambda s, f: any(_is(f.name, position) for position in s.game.positions[-2:]),
    "trainer.go-on": lambda s, f: _has_passed(s, f) and s.turn == s.about.side,
    "trainer.right": _is_right,
    "trainer.transposes": lambda s, f: _reaches(s, f) and s.end.game.position not in _usual_way(s),
    "trainer.playable": lambda s, f: f.move in s.about.right and _book_loss(s, f.best) == 0 < _book_loss(s, f.move),
    "trainer.another": lambda s, f: _is(f.other, s.end.game.position) and s.end.game.position not in _usual_way(s),
    "trainer.elsewhere": lambda s, f: f.move in s.about.sound and s.end.game.position not in _usual_way(s),
    "trainer.study.start": lambda s, f: f.side == s.about.side,
    "trainer.study.follow": lambda s, _: s.turn == s.about.side and _place_in_study(s.game, s) == "within",
    "trainer.study.elsewhere": lambda s, f: f.move in s.about.sound and not _place_in_study(s.end.game, s),
    "trainer.study.finished": lambda s, _: _place_in_study(s.game, s) == "end",
    "trainer.finished": _is_the_last_opening,
    "trainer.standing.level": lambda s, _: abs(_lead(s)) < 2,
    "trainer.standing.ahead": lambda s, f: _lead(s) == f.count >= 2,
    "trainer.standing.behind": lambda s, f: -_lead(s) == f.count >= 2,
}
