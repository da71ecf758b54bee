"""Batch jobs on a Dask cluster, which these tests start on loopback."""

import json
import socket
import sys
from contextlib import chdir, contextmanager
from functools import partial
from importlib import import_module

import pytest
from distributed import LocalCluster

from lilyflip import NotationError, ReversiError, Square
from lilyflip.cli.app import main
from lilyflip.engine.evaluation.weights import SHIPPED, Weights
from lilyflip.jobs import cluster
from lilyflip.jobs.workers import as_finished, in_order, open_executor
from lilyflip.training.selfplay import Style, play_games
from support.boards import positions_with

pytestmark = pytest.mark.slow


@contextmanager
def local_cluster(folder, workers):
    """Its workers have a folder of their own, so a job that reached for one of the caller's files would miss it."""
    with chdir(folder):
        started = LocalCluster(
            n_workers=workers,
            threads_per_worker=2,
            host="127.0.0.1",
            dashboard_address=None,
            scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
            local_directory=folder,
        )
    with started:
        yield started


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    with local_cluster(tmp_path_factory.mktemp("cluster"), 1) as started:
        yield started.scheduler_address


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def run(capsys):
    def untimed(line):
        return {key: value for key, value in json.loads(line).items() if not key.endswith("seconds")}

    def run(*arguments):
        status = main([*arguments, "--json"])
        out, err = capsys.readouterr()
        return status, list(map(untimed, out.splitlines())), err

    return run


def test_a_file_is_solved_alike_and_in_order_everywhere(run, address, folder):
    (folder / "problems").write_text("\n".join(map(str, positions_with(10, 1) + positions_with(4, 5))))
    here = run("solve", "problems", "--workers", "1")
    assert (here[0], len(here[1])) == (0, 6)
    assert run("solve", "problems", "--workers", "2") == here == run("solve", "problems", "--scheduler", address)


def test_a_file_is_reviewed_alike_and_in_order_everywhere(run, address, folder):
    (folder / "games").write_text("f5g7\nc4c3d3\nc4c3\n")
    status, reports, complaint = here = run("review", "games", "--workers", "1")
    assert (status, [len(report["moves"]) for report in reports]) == (2, [3, 2])
    assert "g7 traps nothing" in complaint
    assert run("review", "games", "--workers", "2") == here == run("review", "games", "--scheduler", address)


def test_a_match_has_the_same_games(run, address):
    def played(*where):
        status, reports, _ = run("match", "medium", "tips", "--games", "4", "--out", "games.pgn", "--overwrite", *where)
        assert (status, len(reports)) == (0, 5)
        return sorted(reports, key=lambda report: report.get("game", 0))

    assert played("--scheduler", address) == played("--workers", "1")


def test_self_play_gives_the_same_samples(address):
    play = partial(play_games, Weights.read(SHIPPED), Style(depth=1, exact_empties=4, hindsight=0.8), 2)
    with open_executor(scheduler=address) as executor:
        there = [samples.tobytes() for _, samples in in_order(executor, play, [[1], [2]])]
    assert there == [play(seed).tobytes() for seed in [[1], [2]]]
    assert there[0] != there[1]


def test_a_jobs_own_error_comes_back_as_it_is(address):
    with open_executor(scheduler=address) as executor, pytest.raises(NotationError, match="'z9' is not a square"):
        executor.submit(Square.parse, square="z9").result()


def test_a_worker_with_another_build_is_refused(address, monkeypatch):
    monkeypatch.setattr(cluster, "_build", partial(str, "Lilyflip 0.1"))
    with pytest.raises(ReversiError, match=r"this is Lilyflip 0\.1"), open_executor(scheduler=address) as executor:
        executor.submit(abs, -1).result()


def test_a_worker_that_lacks_a_module_is_a_clear_error(address):
    with pytest.raises(ReversiError, match="No module named 'absent'"), open_executor(scheduler=address) as executor:
        executor.submit(import_module, "absent").result()


@pytest.mark.parametrize("collect", [as_finished, in_order])
def test_a_scheduler_that_goes_away_is_a_clear_error(folder, monkeypatch, caplog, collect):
    monkeypatch.setattr(cluster, "_PATIENCE_SECONDS", 1.0)
    with local_cluster(folder, 0) as started:

        def jobs():
            yield 1
            started.close()
            yield 2

        with (
            pytest.raises(ReversiError, match=r"lost the Dask scheduler at tcp://127\.0\.0\.1"),
            open_executor(scheduler=started.scheduler_address) as executor,
        ):
            list(collect(executor, abs, jobs()))
    assert "waiting for a worker" in caplog.text


def test_an_absent_scheduler_is_found_before_any_file_is_made(run, folder, monkeypatch):
    monkeypatch.setattr(cluster, "_PATIENCE_SECONDS", 0.2)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{deaf.getsockname()[1]}"
        status, _, complaint = run("match", "easy", "easy", "--games", "2", "--scheduler", address)
    assert (status, list(folder.iterdir())) == (2, [])
    assert complaint.startswith(f"lilyflip: cannot reach a Dask scheduler at {address}")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--scheduler", " "], "is not a scheduler's address"),
        (["--scheduler", "pigeon://"], "'pigeon://' is not a scheduler's address"),
        (["--scheduler", "127.0.0.1:x"], "is not a scheduler's address"),
        (["--scheduler", "pigeon://", "--workers", "2"], "not both"),
    ],
)
def test_bad_options_are_named(run, options, cause):
    status, _, complaint = run("review", "f5", *options)
    assert (status, cause in complaint) == (2, True)


def test_a_missing_dask_is_named(run, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    monkeypatch.delitem(sys.modules, "lilyflip.jobs.cluster")
    complaint = 'lilyflip: --scheduler needs Dask: pip install ".[cluster]"\n'
    assert run("review", "f5", "--scheduler", "pigeon://") == (2, [], complaint)
