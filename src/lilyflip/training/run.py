"""Carries out a recipe for the weights, in a folder from which it can resume."""

import json
from collections.abc import Iterator, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from rich.progress import Progress

from lilyflip import kernel
from lilyflip.engine.evaluation.weights import Weights
from lilyflip.errors import ReversiError
from lilyflip.jobs.workers import in_order
from lilyflip.training import fitting, network, probes
from lilyflip.training.recipe import Generation, Probing
from lilyflip.training.selfplay import play_games

_FOLDER_VERSION = 1
_BATCH_GAMES = 2000
# Of every this many batches, the last is kept out of the fit to measure it.
_HOLD_OUT = 50
# Probes are measured where they matter: on positions closer than this many discs.
_DECIDED = 30


@dataclass(frozen=True)
class Training:
    """A run of a recipe. All finished work is in the folder, so a run that was stopped carries on from there."""

    folder: Path
    seed: int
    pool: Executor
    threads: int
    """For the fits, which run here."""
    progress: Progress

    def run(self, recipe: Sequence[Generation]) -> Weights:
        if not kernel.COMPILED:
            raise ReversiError("training needs the compiled kernel: install Lilyflip with a C++ compiler")
        self._claim_folder()
        done = next((number for number in range(len(recipe), 0, -1) if self._weights_file(number).exists()), 0)
        if not done:
            fitting.blank_weights().write(self._weights_file(0))
        for number, generation in enumerate(recipe[done:], done + 1):
            fitted = self.folder / f"fitted-{number}.bin"
            if not fitted.exists():
                self._play(number, generation)
                self._fit(recipe[:number]).write(fitted)
            weights = Weights.read(fitted)
            if generation.probing:
                weights = weights._replace(probes=self._probes(recipe[:number], weights, generation.probing))
            weights.write(self._weights_file(number))
            fitted.unlink()
        return Weights.read(self._weights_file(len(recipe)))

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
        missing = {f"{self.seed} {out.stem}": out for out in files if not out.exists()}
        bar = self.progress.add_task(
            f"Generation {number}: playing", total=len(files), completed=len(files) - len(missing)
        )
        play = partial(play_games, Weights.read(self._weights_file(number - 1)), generation.style, size)
        for seed, samples in in_order(self.pool, play, missing):
            _save(missing[seed], samples)
            self.progress.advance(bar)

    def _samples(self, recipe: Sequence[Generation], held_out: bool) -> Iterator[NDArray[np.void]]:
        """The samples that the recipe's last generation fits, or those kept out to measure the fit."""
        wanted = np.ones(65, bool)
        for number in range(len(recipe), 0, -1):
            for place, file in enumerate(reversed(self._batches(number)) if wanted.any() else ()):
                if (place % _HOLD_OUT == 0) == held_out:
                    batch = np.load(file)
                    yield batch[wanted[fitting.empties_of(batch)]]
            wanted[list(recipe[number - 1].replaces)] = False

    def _fit(self, recipe: Sequence[Generation]) -> Weights:
        number, generation = len(recipe), recipe[-1]
        seen, unseen = (self._samples(recipe, held_out) for held_out in (False, True))
        bar = self.progress.add_task(f"Generation {number}: fitting", total=generation.rounds)
        before, advance = Weights.read(self._weights_file(number - 1)), partial(self.progress.advance, bar)
        if generation.network_rate:
            after = network.fit(seen, before, generation.rounds, generation.network_rate, [self.seed, number], advance)
            error = partial(network.typical_error, np.concatenate(list(unseen)))
        else:
            after = fitting.fit(fitting.by_stage(seen), before, generation.rounds, self.threads, advance)
            error = partial(fitting.typical_error, fitting.by_stage(unseen))
        self.progress.print(
            f"Generation {number}: error on unseen games {error(before):.3f} -> {error(after):.3f} discs"
        )
        return after

    def _probes(self, recipe: Sequence[Generation], weights: Weights, probing: Probing) -> bytes:
        samples = np.concatenate(list(self._samples(recipe, held_out=True)))
        empties = fitting.empties_of(samples)
        shares = (empties >= 6) * (abs(samples["score"]) < _DECIDED) / np.bincount(empties)[empties]
        boards = np.random.default_rng(self.seed).choice(samples, probing.positions, p=shares / shares.sum())["board"]
        measure = partial(probes.measure, weights, deepest=probing.depth, solve_from=probing.exact_empties)
        parts = [part.tolist() for part in np.array_split(boards, 50)]
        found = self.progress.track(in_order(self.pool, measure, parts), len(parts), description="Measuring probes")
        return probes.fit_probes(np.concatenate([misses for _, misses in found]))


def _save(file: Path, array: NDArray[np.void]) -> None:
    """Write the file whole or not at all."""
    draft = file.with_suffix(".part")
    with draft.open("wb") as out:
        np.save(out, array)
    draft.replace(file)
