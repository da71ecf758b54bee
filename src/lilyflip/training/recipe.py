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
    network_rate: float = 0.0
    """If set, the tables stay as they are, and the network is fitted at this learning rate."""


def _sweep(games: int, band: range, rounds: int, probing: Probing | None = None) -> Generation:
    style = Style(depth=7, exact_empties=13, hindsight=0.8, confidence=8, band=band, close_games=0.6)
    return Generation(games, style, rounds, range(max(band.start, style.exact_empties), band.stop), probing)


def _refine(games: int, style: Style, rounds: int, rate: float, probing: Probing | None = None) -> Generation:
    return Generation(games, style, rounds, range(0), probing, rate)


def _band(band: range, depth: int) -> Style:
    return Style(depth, exact_empties=12, hindsight=0.85, confidence=8, band=band, close_games=0.5, lead_in_depth=1)


# Whole games carry knowledge back from the end by only a few moves a generation. So the last generations sweep
# from the end to the opening, each labelling a band of moves with what the band below has just learned.
_TABLES = (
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
# The network needs many positions more than it needs deep labels.
_NETWORK = (
    Generation(340_000, _band(range(65), 5), 2, network_rate=0.015),
    _refine(600_000, _band(range(9, 27), 4), 1, 0.01),
    _refine(300_000, _band(range(27, 47), 4), 2, 0.01, Probing(1000, 9, 20)),
)
FULL = _TABLES + _NETWORK
TINY = (
    replace(_TABLES[0], games=300, rounds=2, probing=Probing(200, 4, 14)),
    replace(_sweep(300, range(26, 38), 2), style=replace(_TABLES[6].style, depth=3)),
    _refine(300, _band(range(9, 27), 2), 8, 0.01),
)
