"""Carries out a recipe for the weights, in a folder from which it can resume."""

import json
import zlib
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from rich.progress import Progress

from lilyflip import kernel
from lilyflip.engine.evaluation.weights import Weights
from lilyflip.errors import ReversiError
from lilyflip.jobs.workers import in_order
from lilyflip.training import calibration, fitting, network, probes, true_scores
from lilyflip.training.gpu import library
from lilyflip.training.gpu.evaluator import GpuEvaluator
from lilyflip.training.recipe import Games, Generation, Measuring, NetworkGeneration, TablesGeneration
from lilyflip.training.selfplay import Style, play_games, play_with

_FOLDER_VERSION = 3
_BATCH_GAMES = 2000
_GPU_BATCH_GAMES = 250_000
# While one batch waits for its longest search or for NumPy, the others keep the GPU busy.
_GPU_THREADS = 6
# Of every this many batches that the workers play, the last is kept out of the fit to measure it.
_HOLD_OUT = 49
# The workers' games have the better labels, so the network sees each this many times as often.
_DEEP_REPEATS = 3
# Searches are measured where it matters: on positions closer than this many discs.
_DECIDED = 30
_MEASURING_JOBS = 200

_Batch = tuple[Style, int, list[int]]
"""How to play, how many games, and the seed."""


@dataclass(frozen=True)
class Training:
    """A run of a recipe. All finished work is in the folder, so a run that was stopped carries on from there."""

    folder: Path
    seed: int
    pool: Executor
    threads: int
    """For the tables' fits, which run here."""
    progress: Progress
    _seen: network.Samples = field(default_factory=network.Samples)
    _loaded: set[Path] = field(default_factory=set)

    def run(self, recipe: Sequence[Generation], start: Weights | None = None) -> Weights:
        if not kernel.COMPILED:
            raise ReversiError("training needs the compiled kernel: install Lilyflip with a C++ compiler")
        start = start or fitting.blank_weights()
        self._claim_folder(start)
        done = next((number for number in range(len(recipe), 0, -1) if self._weights_file(number).exists()), 0)
        if not done:
            start.write(self._weights_file(0))
        for number in range(done + 1, len(recipe) + 1):
            self._make(recipe[:number])
        return Weights.read(self._weights_file(len(recipe)))

    def _make(self, recipe: Sequence[Generation]) -> None:
        """Make the weights of the recipe's last generation."""
        number, generation = len(recipe), recipe[-1]
        fitted = self.folder / f"fitted-{number}.bin"
        if not fitted.exists():
            before = Weights.read(self._weights_file(number - 1))
            if isinstance(generation, TablesGeneration):
                after, error = self._fit_tables(recipe, generation, before)
            else:
                after, error = self._fit_network(recipe, generation, before)
            self.progress.print(
                f"Generation {number}: error on unseen games {error(before):.3f} -> {error(after):.3f} discs"
            )
            after.write(fitted)
        weights = Weights.read(fitted)
        if generation.probing:
            weights = weights._replace(probes=self._fit_probes(recipe, generation.probing, weights))
        if isinstance(generation, NetworkGeneration) and generation.calibrating:
            weights = weights._replace(calibration=self._fit_calibration(number, generation.calibrating, weights))
        weights.write(self._weights_file(number))
        fitted.unlink()

    def _fit_tables(
        self, recipe: Sequence[Generation], generation: TablesGeneration, before: Weights
    ) -> tuple[Weights, Callable[[Weights], float]]:
        """The new weights, and a measure of error."""
        self._play(len(recipe), "games", generation.games, before)
        seen, unseen = (fitting.by_stage(self._samples(recipe, held_out)) for held_out in (False, True))
        after = fitting.fit(seen, before, generation.rounds, self.threads, self._bar("Fitting", generation.rounds))
        return after, partial(fitting.typical_error, unseen)

    def _fit_network(
        self, recipe: Sequence[Generation], generation: NetworkGeneration, before: Weights
    ) -> tuple[Weights, Callable[[Weights], float]]:
        """The network learns from all games since the tables' last generation."""
        number = len(recipe)
        numbers = [each for each, earlier in enumerate(recipe, 1) if isinstance(earlier, NetworkGeneration)]
        before = network.with_network(before, np.random.default_rng([self.seed, number]))
        if not library.available():
            self._play(number, "quick", generation.quick_games, before)
        # Leaving by an error or Ctrl-C must not wait for the workers' games.
        meanwhile = ThreadPoolExecutor(1)
        playing = meanwhile.submit(self._play, number, "games", generation.games, before)
        meanwhile.shutdown(wait=False)
        if library.available():
            self._play_on_gpu(number, generation.quick_games, before)
        playing.result()
        for each in numbers:
            self._load(self._files(each, "quick"))
            self._load(self._share(each, held_out=False) * _DEEP_REPEATS)
        after = before
        for place, learning in enumerate(generation.fits):
            advance = self._bar("Fitting", learning.steps)
            after = network.fit(self._seen, after, learning, [self.seed, number, place], advance)
        unseen = network.Samples()
        unseen.add(np.concatenate(list(self._samples(recipe, held_out=True))))
        return after, partial(network.typical_error, unseen)

    def _load(self, files: list[Path]) -> None:
        """Small files are joined, because each addition copies all the samples."""
        wanted = [file for file in files if file not in self._loaded]
        for first in range(0, len(wanted), step := len(wanted) // 16 + 1):
            self._seen.add(np.concatenate([np.load(file) for file in wanted[first : first + step]]))
        self._loaded.update(wanted)

    def _weights_file(self, number: int) -> Path:
        return self.folder / f"weights-{number}.bin"

    def _files(self, number: int, kind: str) -> list[Path]:
        return sorted(self.folder.glob(f"{kind}-{number}-*.npy"))

    def _share(self, number: int, held_out: bool) -> list[Path]:
        files = reversed(self._files(number, "games"))
        return [file for place, file in enumerate(files) if (place % _HOLD_OUT == 0) == held_out]

    def _claim_folder(self, start: Weights) -> None:
        label = self.folder / "run.json"
        wanted = json.dumps(
            {"version": _FOLDER_VERSION, "seed": self.seed, "start": zlib.crc32(start.tables + start.rows)}
        )
        self.folder.mkdir(parents=True, exist_ok=True)
        if label.exists() and label.read_text() != wanted:
            raise ReversiError(f"{self.folder} holds another run, {label.read_text()}: choose a new folder")
        label.write_text(wanted)

    def _bar(self, name: str, total: int) -> Callable[[], object]:
        return partial(self.progress.advance, self.progress.add_task(name, total=total))

    def _missing(self, number: int, kind: str, games: Games, most: int) -> dict[Path, _Batch]:
        size = min(most, games.count // max(len(games.styles), 2))
        files = (self.folder / f"{kind}-{number}-{batch:05}.npy" for batch in range(games.count // size))
        return {
            file: (games.styles[batch % len(games.styles)], size, [self.seed, *file.stem.encode()])
            for batch, file in enumerate(files)
            if not file.exists()
        }

    def _play(self, number: int, kind: str, games: Games, weights: Weights) -> None:
        missing = self._missing(number, kind, games, _BATCH_GAMES)
        advance = self._bar(f"Generation {number}: playing", len(missing))
        played = in_order(self.pool, partial(_play_batch, weights), missing.values())
        for file, (_, samples) in zip(missing, played, strict=True):
            _save(file, samples)
            advance()

    def _play_on_gpu(self, number: int, games: Games, weights: Weights) -> None:
        missing, searcher = self._missing(number, "quick", games, _GPU_BATCH_GAMES), GpuEvaluator(weights).search
        advance = self._bar(f"Generation {number}: playing on the GPU", len(missing))
        with ThreadPoolExecutor(_GPU_THREADS) as threads:
            for _ in threads.map(lambda file: _save(file, play_with(searcher, *missing[file])), missing):
                advance()

    def _samples(self, recipe: Sequence[Generation], held_out: bool) -> Iterator[NDArray[np.void]]:
        """The workers' samples that no later generation has replaced: those to fit, or those to measure the fit."""
        wanted = np.ones(65, bool)
        for number, generation in reversed(list(enumerate(recipe, 1))):
            for file in self._share(number, held_out) if wanted.any() else ():
                batch = np.load(file)
                yield batch[wanted[fitting.empties_of(batch)]]
            wanted[list(generation.replaces if isinstance(generation, TablesGeneration) else range(65))] = False

    def _fit_probes(self, recipe: Sequence[Generation], how: Measuring, weights: Weights) -> bytes:
        """From unseen positions, equally many for each number of empties."""
        samples = np.concatenate(list(self._samples(recipe, held_out=True)))
        empties = fitting.empties_of(samples)
        shares = (empties > 5) * (abs(samples["score"]) < _DECIDED) / np.bincount(empties)[empties]
        boards = np.random.default_rng(self.seed).choice(samples, how.positions, p=shares / shares.sum())["board"]
        parts = [part.tolist() for part in np.array_split(boards, min(_MEASURING_JOBS, how.positions // 10))]
        measure = partial(probes.measure, weights, deepest=how.depth, solve_from=how.exact_empties)
        return probes.fit_probes(np.concatenate(self._each("Probing", measure, parts)))

    def _fit_calibration(self, number: int, how: Measuring, weights: Weights) -> bytes:
        """The last generation's weights find the truths, so that the new ones do not judge their own mistakes."""
        jobs = min(_MEASURING_JOBS, how.positions // 16)
        judge = Weights.read(self._weights_file(number - 1))
        find = partial(true_scores.find, judge, count=how.positions // jobs, solve_from=how.exact_empties)
        found = self._each("Finding true scores", find, [[self.seed, number, job] for job in range(jobs)])
        measure = partial(calibration.measure, weights, deepest=how.depth)
        return calibration.fit_calibration(np.concatenate(self._each("Calibrating", measure, found)))

    def _each(self, name: str, work: Callable[..., NDArray[np.void]], jobs: Sequence[object]) -> list[NDArray[np.void]]:
        return [done for _, done in self.progress.track(in_order(self.pool, work, jobs), len(jobs), description=name)]


def _play_batch(weights: Weights, batch: _Batch) -> NDArray[np.void]:
    return play_games(weights, *batch)


def _save(file: Path, array: NDArray[np.void]) -> None:
    """Write the file whole or not at all."""
    draft = file.with_suffix(".part")
    with draft.open("wb") as out:
        np.save(out, array)
    draft.replace(file)
