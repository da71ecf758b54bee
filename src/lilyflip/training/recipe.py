"""The recipe for the weights: generations of self-play, each fitted and then played by the next."""

from dataclasses import dataclass, replace

from lilyflip.kernel.units import FULL_WIDTH
from lilyflip.training.network import FEWEST_EMPTIES, Learning
from lilyflip.training.selfplay import Style


@dataclass(frozen=True)
class Measuring:
    """How searches of several depths are compared: from how many positions, how deep, and from where exactly."""

    positions: int
    depth: int
    exact_empties: int


@dataclass(frozen=True)
class Games:
    count: int
    styles: tuple[Style, ...]
    """The batches take these in turn."""


@dataclass(frozen=True)
class TablesGeneration:
    games: Games
    rounds: int
    replaces: range = range(65)
    """The numbers of empties for which the fit forgets all earlier games."""
    probing: Measuring | None = None


@dataclass(frozen=True)
class NetworkGeneration:
    """The tables stay as they are."""

    quick_games: Games
    """A GPU plays these, if there is one."""
    games: Games
    """The workers play these during the quick games and the fit, so they are first used by the next generation."""
    learning: Learning
    probing: Measuring | None = None
    calibrating: Measuring | None = None


Generation = TablesGeneration | NetworkGeneration


def _whole(games: int, rounds: int, style: Style) -> TablesGeneration:
    return TablesGeneration(Games(games, (style,)), rounds)


def _sweep(games: int, rounds: int, band: range, depth: int = 7) -> TablesGeneration:
    style = Style(depth, exact_empties=13, hindsight=0.8, confidence=8, band=band, close_games=0.6)
    return TablesGeneration(Games(games, (style,)), rounds, range(max(band.start, style.exact_empties), band.stop))


def _bands(count: int, depth: int, exact_empties: int, confidence: int = FULL_WIDTH) -> Games:
    """Late positions are the most varied, and all earlier labels rest on theirs, so they get the most samples."""
    style = Style(depth, exact_empties, 0.85, confidence, close_games=0.6, lead_in_depth=2, haste=0.25)
    return Games(count, tuple(replace(style, band=range(FEWEST_EMPTIES, top)) for top in (61, 47, 37, 27)))


# Whole games carry knowledge back from the end by only a few moves a generation. So the last generations sweep
# from the end to the opening, each labelling a band of moves with what the band below has just learned.
TABLES: tuple[Generation, ...] = (
    _whole(10_000, 8, Style(depth=1, exact_empties=8, hindsight=1.0)),
    _whole(20_000, 12, Style(depth=2, exact_empties=10, hindsight=0.9)),
    _whole(50_000, 15, Style(depth=2, exact_empties=12, hindsight=0.8)),
    _whole(120_000, 20, Style(depth=3, exact_empties=12, hindsight=0.8)),
    replace(_whole(300_000, 25, Style(depth=4, exact_empties=13, hindsight=0.8)), probing=Measuring(1200, 9, 20)),
    _sweep(400_000, 20, range(26)),
    _sweep(500_000, 15, range(26, 38)),
    _sweep(400_000, 15, range(38, 50)),
    replace(_sweep(60_000, 30, range(50, 61)), probing=Measuring(3000, 10, 22)),
)
NETWORK: tuple[Generation, ...] = (
    NetworkGeneration(_bands(3_000_000, 4, 11), _bands(256_000, 6, 14, 10), Learning(5000, 0.008, decay=0.05)),
    NetworkGeneration(_bands(6_000_000, 4, 11), _bands(264_000, 7, 14, 10), Learning(20_000, 0.022)),
    NetworkGeneration(_bands(6_000_000, 4, 12), _bands(326_000, 7, 14, 10), Learning(20_000, 0.014)),
    NetworkGeneration(
        _bands(4_000_000, 4, 12),
        _bands(168_000, 7, 14, 10),
        Learning(100_000, 0.012, decay=0.025),
        probing=Measuring(1500, 9, 20),
        calibrating=Measuring(1800, 12, 18),
    ),
)
TINY_TABLES: tuple[Generation, ...] = (
    replace(_whole(300, 2, Style(depth=1, exact_empties=8, hindsight=1.0)), probing=Measuring(200, 4, 14)),
    _sweep(300, 2, range(26, 38), depth=3),
)
TINY_NETWORK: tuple[Generation, ...] = (
    NetworkGeneration(_bands(600, 2, 8), _bands(400, 2, 8), Learning(30, 0.01, 2048), None, Measuring(50, 3, 10)),
)
