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
    """The workers play these meanwhile."""
    fits: tuple[Learning, ...]
    """Each starts from the result of the last."""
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
# These make a network that is good enough to play the last generation's games.
FIRST_NETWORK: tuple[Generation, ...] = (
    NetworkGeneration(_bands(3_000_000, 4, 11), _bands(256_000, 6, 14, 10), (Learning(5000, 0.008, 0.0013, 0.05),)),
    NetworkGeneration(_bands(6_000_000, 4, 11), _bands(264_000, 7, 14, 10), (Learning(20_000, 0.022, 0.0037, 0.03),)),
    NetworkGeneration(_bands(6_000_000, 4, 12), _bands(326_000, 7, 14, 10), (Learning(20_000, 0.014, 0.0023, 0.03),)),
    NetworkGeneration(
        _bands(4_000_000, 4, 12),
        _bands(168_000, 7, 14, 10),
        (Learning(100_000, 0.012, 0.002, 0.025),),
        probing=Measuring(1500, 9, 20),
    ),
)

_QUICK = (
    *_bands(0, 4, 11).styles * 3,
    *_bands(0, 4, 12).styles * 2,
    *(replace(style, counts_down=True) for style in _bands(0, 4, 11).styles + _bands(0, 4, 12).styles * 4),
    *(replace(style, close_games=0.95, slip_rates=(0, 0, 0, 0.02, 0.04, 0.08)) for style in _bands(0, 4, 11).styles),
)
_DEEP = tuple(
    Style(depth, exact_empties, 0.85, 10, band, close_games=0.6, lead_in_depth=lead_in_depth, haste=0.25)
    for share, depth, exact_empties, band, lead_in_depth in (
        (7, 8, 16, range(9, 61), 2),
        (7, 8, 16, range(9, 47), 2),
        (3, 8, 18, range(9, 37), 2),
        (1, 8, 20, range(9, 37), 2),
        (5, 9, 18, range(13, 37), 3),
        (1, 9, 20, range(13, 37), 3),
    )
    for _ in range(share)
)
NETWORK: tuple[Generation, ...] = (
    NetworkGeneration(
        Games(8_500_000, _QUICK),
        Games(280_000, _DEEP),
        (Learning(21_000, 0.02, 0.007, 0.06), Learning(92_000, 0.011, 0.00275, 0.045)),
        probing=Measuring(1500, 9, 20),
        calibrating=Measuring(87_000, 20, 24),
    ),
)
TINY_TABLES: tuple[Generation, ...] = (
    replace(_whole(300, 2, Style(depth=1, exact_empties=8, hindsight=1.0)), probing=Measuring(200, 4, 14)),
    _sweep(300, 2, range(26, 38), depth=3),
)
TINY_NETWORK: tuple[Generation, ...] = (
    NetworkGeneration(
        _bands(600, 2, 8), _bands(400, 2, 8), (Learning(30, 0.01, 0.002, 0.03, 2048),), None, Measuring(16, 9, 10)
    ),
)
