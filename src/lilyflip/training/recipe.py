"""The recipe for the weights: generations of self-play, each fitted and then played by the next."""

import json
from concurrent.futures import Executor, as_completed
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import numpy as np
from rich.progress import Progress

from lilyflip import kernel
from lilyflip.engine.weights import Weights
from lilyflip.errors import ReversiError
from lilyflip.training import fitting, probes
from lilyflip.training.selfplay import Style, play_games

_FOLDER_VERSION = 1
_BATCH_GAMES = 2000
# Of every this many batches, the last is kept out of the fit to measure it.
_HOLD_OUT = 50


@dataclass(frozen=True)
class Generation:
    games: int
    style: Style
    memory: int = 1
    """How many generations' games the fit uses, this one included."""
    rounds: int = 25


@dataclass(frozen=True)
class Recipe:
    generations: tuple[Generation, ...]
    probe_positions: int
    probe_depth: int
    probe_empties: int


FULL = Recipe(
    (
        Generation(10_000, Style(depth=1, exact_empties=8, hindsight=1.0)),
        Generation(20_000, Style(depth=2, exact_empties=10, hindsight=0.9)),
        Generation(60_000, Style(depth=2, exact_empties=12, hindsight=0.8)),
        Generation(200_000, Style(depth=4, exact_empties=13, hindsight=0.75)),
    ),
    probe_positions=2400,
    probe_depth=10,
    probe_empties=22,
)
TINY = Recipe(tuple(replace(each, games=300, rounds=2) for each in FULL.generations[:2]), 200, 4, 14)


@dataclass(frozen=True)
class Training:
    """A run of a recipe. All finished work is in the folder, so a run that was stopped carries on from there."""

    folder: Path
    seed: int
    pool: Executor
    workers: int
    progress: Progress

    def run(self, recipe: Recipe) -> Weights:
        if not kernel.COMPILED:
            raise ReversiError("training needs the compiled kernel: install Lilyflip with a C++ compiler")
        self._claim_folder()
        if not self._weights_file(0).exists():
            fitting.blank_weights().write(self._weights_file(0))
        for number, generation in enumerate(recipe.generations, 1):
            if not self._weights_file(number).exists():
                self._play(number, generation)
                self._fit(number, generation)
        last = len(recipe.generations)
        return Weights.read(self._weights_file(last))._replace(probes=self._probes(last, recipe))

    def _weights_file(self, number: int) -> Path:
        return self.folder / f"weights-{number}.bin"

    def _batches(self, number: int) -> list[Path]:
        return sorted(self.folder.glob(f"games-{number}-*.npy"))

    def _claim_folder(self) -> None:
        label, wanted = self.folder / "run.json", json.dumps({"version": _FOLDER_VERSION, "seed": self.seed})
        self.folder.mkdir(parents=True, exist_ok=True)
        if label.exists() and label.read_text() != wanted:
            raise ReversiError(f"{self.folder} holds another run, {label.read_text()}: choose a new folder")
        label.write_text(wanted)

    def _play(self, number: int, generation: Generation) -> None:
        size = min(_BATCH_GAMES, generation.games // 2)
        files = [self.folder / f"games-{number}-{batch:04}.npy" for batch in range(generation.games // size)]
        play = partial(play_games, self._weights_file(number - 1), generation.style)
        jobs = [self.pool.submit(play, f"{self.seed} {out.stem}", size, out) for out in files if not out.exists()]
        bar = self.progress.add_task(
            f"Generation {number}: playing", total=len(files), completed=len(files) - len(jobs)
        )
        for job in as_completed(jobs):
            job.result()
            self.progress.advance(bar)

    def _fit(self, number: int, generation: Generation) -> None:
        held_out = self._batches(number)[::-_HOLD_OUT]
        files = [file for age in range(generation.memory) for file in self._batches(number - age)]
        stages = fitting.by_stage(np.load(file) for file in files if file not in held_out)
        bar = self.progress.add_task(f"Generation {number}: fitting", total=generation.rounds)
        before = Weights.read(self._weights_file(number - 1))
        after = fitting.fit(stages, before, generation.rounds, self.workers, partial(self.progress.advance, bar))
        unseen = fitting.by_stage(map(np.load, held_out))
        errors = [fitting.typical_error(unseen, weights) for weights in (before, after)]
        self.progress.print(f"Generation {number}: error on unseen games {errors[0]:.3f} -> {errors[1]:.3f} discs")
        after.write(self._weights_file(number))

    def _probes(self, number: int, recipe: Recipe) -> bytes:
        file = self.folder / f"misses-{number}.npy"
        if not file.exists():
            samples = np.load(self._batches(number)[-1])
            samples = samples[fitting.empties_of(samples) >= 6]
            boards = np.random.default_rng(self.seed).choice(samples, recipe.probe_positions)["board"]
            measure = partial(
                probes.measure, self._weights_file(number), deepest=recipe.probe_depth, solve_from=recipe.probe_empties
            )
            parts = [part.tolist() for part in np.array_split(boards, 50)]
            found = self.progress.track(self.pool.map(measure, parts), len(parts), description="Measuring probes")
            np.save(file, np.concatenate(list(found)))
        return probes.fit_probes(np.load(file))
