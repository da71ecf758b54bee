"""`python -m lilyflip.training`: the commands that make the shipped data files."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer
from rich.progress import Progress

from lilyflip.errors import ReversiError
from lilyflip.jobs.shortages import shortages_reported
from lilyflip.jobs.workers import cores, open_executor

app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False)

Workers = Annotated[
    int | None, typer.Option(min=1, help="One a core if unset. The result is the same with any number.")
]
Scheduler = Annotated[str | None, typer.Option(metavar="ADDRESS", help="Play the games on this Dask cluster instead.")]
Seed = Annotated[int, typer.Option(min=0)]
Tiny = Annotated[bool, typer.Option("--tiny", help="A short trial of every step.")]
OutFile = Annotated[Path | None, typer.Argument(help="The file to write. By default, the shipped one.")]


@app.callback()
def overview() -> None:
    """Make Lilyflip's data files from its own games."""


@app.command()
def weights(
    out: Annotated[Path, typer.Argument(help="The weights file to write.")],
    folder: Annotated[Path, typer.Option(help="Holds the games. A run that was stopped resumes.")] = Path("selfplay"),
    start: Annotated[Path | None, typer.Option(help="Keep this file's tables, and improve on its network.")] = None,
    seed: Seed = 1,
    workers: Workers = None,
    scheduler: Scheduler = None,
    tiny: Tiny = False,
) -> None:
    """Train the evaluation by self-play."""
    _require_writable(out)
    from lilyflip.engine.evaluation.network_shapes import NETWORK_SHAPES
    from lilyflip.engine.evaluation.weights import Weights
    from lilyflip.training import recipe
    from lilyflip.training.run import Training

    first = Weights.read(start) if start else None
    if first and first.shapes != NETWORK_SHAPES:
        first = first.without_network()
    tables, network = (recipe.TINY_TABLES, recipe.TINY_NETWORK) if tiny else (recipe.TABLES, recipe.NETWORK)
    if not (tiny or (first and first.rows)):
        network = recipe.FIRST_NETWORK + network
    with open_executor(workers, scheduler) as pool, Progress() as progress:
        training = Training(folder / "tiny" if tiny else folder, seed, pool, workers or cores(), progress)
        training.run(network if first else tables + network, first).write(out)


@app.command()
def chances(
    out: OutFile = None,
    seed: Seed = 1,
    workers: Workers = None,
    scheduler: Scheduler = None,
    tiny: Tiny = False,
) -> None:
    """Fit the coach's winning chances to the evaluation."""
    from lilyflip.coach.scores.chances import SHIPPED
    from lilyflip.training.chances import GAMES, TINY_GAMES, fit_chances

    out = _target(out, SHIPPED, tiny)
    out.write_text(fit_chances(seed, TINY_GAMES if tiny else GAMES, workers, scheduler), encoding="utf-8")


@app.command()
def reasons(
    out: Annotated[
        Path | None, typer.Argument(help="A folder for the two files. By default, the shipped ones.")
    ] = None,
    seed: Seed = 1,
    workers: Workers = None,
    scheduler: Scheduler = None,
    tiny: Tiny = False,
) -> None:
    """Fit what each idea is worth, and what tempts a learner. Run it whenever an idea changes."""
    from lilyflip.coach.hints import options
    from lilyflip.opponents import learner
    from lilyflip.training.reasons import GAMES, TINY_GAMES, fit_reasons

    files = [_target(out and out / each.name, each, tiny) for each in (options.WORTHS, learner.SHIPPED)]
    with open_executor(workers, scheduler) as pool:
        for file, text in zip(files, fit_reasons(seed, TINY_GAMES if tiny else GAMES, pool), strict=True):
            file.write_text(text, encoding="utf-8")


@app.command()
def puzzles(
    out: OutFile = None,
    count: Annotated[int, typer.Option(min=1, help="How many puzzles the file is to hold.")] = 3330,
    seed: Seed = 1,
    workers: Workers = None,
    scheduler: Scheduler = None,
    keep: Annotated[bool, typer.Option("--keep", help="Add to the file's puzzles, and grade them again.")] = False,
) -> None:
    """Mine new puzzles from self-play, and retire those that they replace."""
    from lilyflip.puzzles.collection import SHIPPED
    from lilyflip.training.mining.gathering import write_puzzles

    print(write_puzzles(_require_writable(out or SHIPPED), count, seed, workers, scheduler, keep))


@app.command()
def endgames(
    out: OutFile = None,
    count: Annotated[int, typer.Option(min=1, help="How many for each number of empty squares.")] = 40,
    seed: Seed = 3,
    workers: Workers = None,
    scheduler: Scheduler = None,
) -> None:
    """Find the won positions of endgame practice."""
    from lilyflip.puzzles.endgames import SHIPPED
    from lilyflip.training.mining.endgames import write_endgames

    print(write_endgames(_require_writable(out or SHIPPED), count, seed, workers, scheduler))


@app.command()
def mixed_endgames(out: OutFile = None, seed: Seed = 3) -> None:
    """Derive the won, drawn and lost positions of endgame practice from the won ones."""
    from lilyflip.puzzles.endgames import MIXED
    from lilyflip.training.mining.mixed_endgames import write_mixed_endgames

    print(write_mixed_endgames(_require_writable(out or MIXED), seed))


@app.command()
def reprove(file: OutFile = None, workers: Workers = None, scheduler: Scheduler = None) -> None:
    """Prove the puzzles again, and retire those that fail."""
    from lilyflip.puzzles.collection import SHIPPED
    from lilyflip.training.mining import retiring

    print(retiring.reprove(file or SHIPPED, workers, scheduler))


@app.command()
def strengths(
    out: OutFile = None,
    seed: Seed = 1,
    workers: Workers = None,
    scheduler: Scheduler = None,
    tiny: Tiny = False,
) -> None:
    """Measure Expert and Master, for the strength figure. Run it whenever they change."""
    from lilyflip.opponents.strengths import SHIPPED
    from lilyflip.training.strengths import TINY_PAIRINGS, fit_strengths, pairings

    out = _target(out, SHIPPED, tiny)
    with open_executor(workers, scheduler) as pool:
        out.write_text(fit_strengths(TINY_PAIRINGS if tiny else pairings(), seed, pool), encoding="utf-8")


@app.command()
def habits(
    out: OutFile = None,
    seed: Seed = 1,
    workers: Workers = None,
    scheduler: Scheduler = None,
    tiny: Tiny = False,
) -> None:
    """Fit the creatures' habits, so that the ladder has even steps. Run it whenever a creature or an idea changes."""
    from lilyflip.opponents.creatures import SHIPPED
    from lilyflip.training.habits import GAMES, TINY_GAMES, fit_habits

    out = _target(out, SHIPPED, tiny)
    with open_executor(workers, scheduler) as pool:
        out.write_text(fit_habits(seed, TINY_GAMES if tiny else GAMES, pool), encoding="utf-8")


@app.command()
def book(
    out: OutFile = None,
    folder: Annotated[Path, typer.Option(help="Holds the searches. A run that was stopped resumes.")] = Path(
        "selfplay/book"
    ),
    seed: Seed = 1,
    workers: Workers = None,
    scheduler: Scheduler = None,
    tiny: Tiny = False,
) -> None:
    """Grow the opening book. New weights need an empty folder."""
    from lilyflip.engine.book import SHIPPED, write_book
    from lilyflip.training.book import FULL, TINY, grow_book

    out, (size, nodes) = _target(out, SHIPPED, tiny), TINY if tiny else FULL
    with open_executor(workers, scheduler) as pool, Progress() as progress:
        task = progress.add_task("Positions", total=size)
        grown = grow_book(size, nodes, seed, folder, pool, lambda done: progress.update(task, completed=done))
    out.write_bytes(write_book(grown))


@app.command()
def dealt(
    out: OutFile = None,
    count: Annotated[int, typer.Option(min=1, help="How many openings the list is to hold.")] = 1000,
    seed: Seed = 1,
    workers: Workers = None,
    scheduler: Scheduler = None,
) -> None:
    """Find the balanced openings that New game deals."""
    from lilyflip.openings.dealing import SHIPPED
    from lilyflip.training.dealt import find_dealt

    out = _require_writable(out or SHIPPED)
    with open_executor(workers, scheduler) as pool:
        out.write_text(find_dealt(count, seed, pool), encoding="utf-8")


@app.command()
def remake(workers: Workers = None, scheduler: Scheduler = None) -> None:
    """Make again every shipped file that depends on the weights or on the coach's search."""
    from lilyflip.puzzles.collection import SHIPPED
    from lilyflip.training.mining.gathering import top_up

    # The coach and the levels use the book, so it comes first.
    with TemporaryDirectory() as folder:
        book(folder=Path(folder), workers=workers, scheduler=scheduler)
    reasons(workers=workers, scheduler=scheduler)
    reprove(workers=workers, scheduler=scheduler)
    print(top_up(SHIPPED, workers, scheduler))
    for step in (habits, chances, strengths, dealt):
        print(f"Running {step.__name__}", flush=True)
        step(workers=workers, scheduler=scheduler)


def _target(out: Path | None, shipped: Path, tiny: bool) -> Path:
    if tiny and out is None:
        raise ReversiError(f"a tiny trial must not replace the shipped {shipped.name}: name a file to write")
    return _require_writable(out or shipped)


def _require_writable(out: Path) -> Path:
    """Checked first, because the file is written only after all the work."""
    if out.is_dir() or not out.parent.is_dir():
        raise ReversiError(f"{out} cannot be written: name a file in a folder that exists")
    return out


def main() -> None:
    try:
        with shortages_reported():
            app()
    except ModuleNotFoundError as error:
        problem = f'training needs {error.name}: pip install ".[train]"'
    except (ReversiError, OSError) as error:
        problem = str(error)
    print(f"lilyflip: {problem}", file=sys.stderr)
    sys.exit(2)


if __name__ == "__main__":
    main()
