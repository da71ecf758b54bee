"""The game as NBoard tells it: a pass is a move like any other, and the clocks follow from the moves' times."""

from lilyflip.engine.playing.clock import EngineClock
from lilyflip.formats.ggf import clock_seconds, read_record
from lilyflip.formats.moves import PASSES
from lilyflip.rules import Color, Position


class NBoardGame:
    def __init__(self, ggf: str | None = None) -> None:
        self.positions = [Position.start()]
        self.clocks: dict[Color, EngineClock | None] = dict.fromkeys(Color)
        if ggf is None:
            return
        game, ends_with_pass, move_times = read_record(ggf)
        self.positions = [game.start]
        for move in game.moves:
            self.play(str(move))
        if ends_with_pass:
            self.play("pass")
        for color in Color:
            self.clocks[color] = _clock(game.tags.get(f"{color.title()}Clock") or game.tags.get("Clock", ""))
        for color, seconds in move_times:
            self._charge(color, seconds)

    def play(self, text: str) -> None:
        """Play `F5`, `F5/eval/seconds` or a pass. A bad move changes nothing."""
        move, _, seconds, *_ = *text.split("/"), "", ""
        word = move.strip().lower().partition(" ")[0]
        position = self.positions[-1]
        if word in PASSES:
            if not position.is_over:
                self.positions.append(position.passed())
        elif position.must_pass:
            position = position.passed()
            self.positions += [position, position.play(word, auto_pass=False)]
        else:
            self.positions.append(position.play(word, auto_pass=False))
        self._charge(position.turn, clock_seconds(seconds))

    def _charge(self, color: Color, seconds: float) -> None:
        if clock := self.clocks[color]:
            self.clocks[color] = clock.after(max(seconds, 0))


def _clock(setting: str) -> EngineClock | None:
    """Read `start/increment/extension`. The extension is left unused."""
    start, increment, *_ = (max(clock_seconds(part.partition(",")[0]), 0) for part in f"{setting}/".split("/"))
    return EngineClock(start or increment, increment) if start or increment else None
