"""The recipe for the weights: generations of self-play, each fitted and then played by the next."""

from dataclasses import dataclass, replace

from lilyflip.training.selfplay import Style


@dataclass(frozen=True)
class Probing:
    """How the errors of selective search are measured: on how many positions, how deep, and from where exactly."""

    positions: int
    depth: int
    exact_empties: int


@dataclass(frozen=True)
class Generation:
    games: int
    style: Style
    rounds: int
    replaces: range = range(65)
    """The numbers of empties for which the fit forgets all earlier games."""
    probing: Probing | None = None


def _sweep(games: int, band: range, rounds: int, probing: Probing | None = None) -> Generation:
    style = Style(depth=7, exact_empties=13, hindsight=0.8, confidence=8, band=band, close_games=0.6)
    return Generation(games, style, rounds, range(max(band.start, style.exact_empties), band.stop), probing)


# Whole games carry knowledge back from the end by only a few moves a generation. So the last generations sweep
# from the end to the opening, each labelling a band of moves with what the band below has just learned.
FULL = (
    Generation(10_000, Style(depth=1, exact_empties=8, hindsight=1.0), 8),
    Generation(20_000, Style(depth=2, exact_empties=10, hindsight=0.9), 12),
    Generation(50_000, Style(depth=2, exact_empties=12, hindsight=0.8), 15),
    Generation(120_000, Style(depth=3, exact_empties=12, hindsight=0.8), 20),
    Generation(300_000, Style(depth=4, exact_empties=13, hindsight=0.8), 25, range(0), Probing(1200, 9, 20)),
    _sweep(400_000, range(26), 20),
    _sweep(500_000, range(26, 38), 15),
    _sweep(400_000, range(38, 50), 15),
    _sweep(60_000, range(50, 61), 30, Probing(3000, 10, 22)),
)
TINY = (
    replace(FULL[0], games=300, rounds=2, probing=Probing(200, 4, 14)),
    replace(_sweep(300, range(26, 38), 2), style=replace(FULL[6].style, depth=3)),
)
