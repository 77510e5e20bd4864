"""Solve a sliced game on a Dask cluster, into a folder that every worker can reach.

From a shell, run ``python -m loopwise.cluster GAME -o FOLDER/ --scheduler ADDRESS``.
It needs ``pip install 'loopwise[cluster]'``.
"""

from __future__ import annotations

import os
import time
import uuid
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from loopwise import _native
from loopwise._games import Parameters, named_game

__all__ = ["Progress", "solve"]

# Dask pauses a worker that nears its memory limit, so a task is given only this share.
_MEMORY_SHARE = 0.7
_SECONDS_BETWEEN_TRIES = 1


@dataclass(frozen=True, slots=True, kw_only=True)
class Progress:
    """How many slices are in the folder, and what share of the indexes they hold."""

    slices_done: int
    slices: int
    share: float


@dataclass(frozen=True, slots=True)
class _Task:
    slices: list[str]
    needs: list[int]
    indexes: int


def solve(
    game: str | os.PathLike[str],
    folder: str | os.PathLike[str],
    client: Any,
    *,
    parameters: Parameters | None = None,
    solve_from: str | None = None,
    megabytes: int | None = None,
    threads: int = 1,
    on_progress: Callable[[Progress], object] | None = None,
) -> None:
    """Fill a folder with the bytes that ``loopwise solve GAME -o FOLDER/`` would.

    Slices that are whole are kept, so the same call goes on after any failure. If a
    worker dies, Dask gives its slice to another.

    Args:
        game: A rules file, or a built-in game that has slices. Workers are sent the rules.
        folder: It must have the same path on every worker.
        client: A ``distributed.Client``.
        parameters: Values for some of the rules file's parameters.
        solve_from: Solve only the slices that play can reach from this position.
        megabytes: The most memory for each task. It is otherwise a share of the least
            limit among the workers that are there at the start.
        threads: The threads that each task uses.
        on_progress: It is called as each task ends.

    Raises:
        LimitError: A slice can't fit in a task's memory. Nothing has been solved.
    """
    from distributed import as_completed

    if threads < 1:
        raise ValueError(f"a task can't have {threads} threads; use 1 or more")
    path = os.path.abspath(folder)
    if megabytes is None:
        megabytes = _megabytes_a_task(client)
    named = named_game(game, parameters)
    named |= {"text": _native.rules_text(named), "parameters": []}
    rows = _native.prepare_folder(named, path, solve_from, megabytes)
    tasks = [_Task(*row) for row in rows]

    # An earlier run's results may still be on the cluster, though its files are gone.
    run = uuid.uuid4().hex
    futures: list[Any] = []
    for task, priority in zip(tasks, _longest_paths(tasks), strict=True):
        name = task.slices[0]
        arguments = named, path, name, megabytes, threads
        needs = [futures[need] for need in task.needs]
        key = f"slice-{name}-{run}"
        futures.append(
            client.submit(_solve_slice, arguments, needs, key=key, priority=priority)
        )

    task_of = {future.key: task for future, task in zip(futures, tasks, strict=True)}
    slices = sum(len(task.slices) for task in tasks)
    indexes = max(1, sum(task.indexes for task in tasks))
    slices_done = 0
    indexes_done = 0
    try:
        for future in as_completed(futures):
            if future.status != "finished":
                future.result()
            slices_done += len(task_of[future.key].slices)
            indexes_done += task_of[future.key].indexes
            if on_progress:
                share = indexes_done / indexes
                on_progress(
                    Progress(slices_done=slices_done, slices=slices, share=share)
                )
    finally:
        client.cancel(futures)


def _solve_slice(
    arguments: tuple[dict[str, Any], str, str, int | None, int], _needs: object
) -> None:
    """Run on a worker. One that was given up for dead may still hold the slice's file."""
    while not _native.solve_slice(*arguments):
        time.sleep(_SECONDS_BETWEEN_TRIES)


def _megabytes_a_task(client: Any) -> int | None:
    """A worker runs as many tasks at once as it has threads."""
    workers = client.scheduler_info(n_workers=-1)["workers"].values()
    limited = [worker for worker in workers if worker["memory_limit"]]
    shares = [worker["memory_limit"] / worker["nthreads"] for worker in limited]
    return int(_MEMORY_SHARE * min(shares) / 1e6) if shares else None


def _longest_paths(tasks: Sequence[_Task]) -> list[int]:
    """For each task, the most work in a chain that must wait for it, with its own.

    Taking the longest first keeps the workers busy until the end.
    """
    lengths = [task.indexes for task in tasks]
    for place in reversed(range(len(tasks))):
        for need in tasks[place].needs:
            lengths[need] = max(lengths[need], tasks[need].indexes + lengths[place])
    return lengths
