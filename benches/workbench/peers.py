"""The peers' side of the workbench benchmark.

It reads a task's name and arguments as JSON, and prints the task's answer and
its median time. Imports are not timed, and every run starts from bare faces.
"""

import bisect
import json
import statistics
import sys
import time
import warnings
from collections.abc import Callable, Iterable
from fractions import Fraction
from functools import partial
from itertools import accumulate, combinations
from typing import Any

Faces = list[int]
Timed = tuple[float, Any]  # The seconds that a task took, and its answer.


def timed(work: Callable[[], Any]) -> Timed:
    """The median of 15 runs, or of as many as start within five seconds."""
    seconds: list[float] = []
    while len(seconds) < 15 and sum(seconds) < 5:
        answer = None  # Freeing the last answer is not timed.
        start = time.perf_counter()
        answer = work()
        seconds.append(time.perf_counter() - start)
    return statistics.median(seconds), answer


def wins(a: Iterable[tuple[int, int]], b: Iterable[tuple[int, int]]) -> int:
    """Counts the rolls that `a` wins, given each die's faces with their counts.

    It uses running totals, which are quicker than either library's own comparison.
    """
    faces, counts = zip(*sorted(b), strict=True)
    under = [0, *accumulate(counts)]
    return sum(count * under[bisect.bisect_left(faces, face)] for face, count in a)


def die_maker(library: str) -> Callable[[Faces], Any]:
    """Imports a library, and gives the function that makes one of its dice."""
    if library == "icepool":
        import icepool

        sys.setrecursionlimit(10_000)  # It recurses once a roll.
        return lambda faces: icepool.Die(faces)
    from collections import Counter

    import dyce

    return lambda faces: dyce.H(Counter(faces))


def sums(library: str, dice: list[Faces], rolls: int) -> Timed:
    """Answers with the first die's wins, when each is rolled so often and summed."""
    make = die_maker(library)

    def compare() -> str:
        first, second = (rolls @ make(die) for die in dice)
        return str(wins(first.items(), second.items()))

    return timed(compare)


def pool(library: str, rolls: int, sides: int, kept: int | None) -> Timed:
    """Answers with the chance of each sum of the highest dice, or of exploding ones."""
    make = die_maker(library)
    faces = list(range(1, sides + 1))

    def by_icepool() -> Any:
        from icepool.evaluator import sum_evaluator

        # It would otherwise reuse the last run's results.
        getattr(sum_evaluator, "_cache", {}).clear()
        die = make(faces)
        return die.highest(rolls, kept) if kept else rolls @ die.explode(depth=9)

    def by_dyce() -> Any:
        import dyce

        warnings.simplefilter("ignore")  # It calls its explosions experimental.
        if kept:
            return (rolls @ dyce.P(make(faces))).at(slice(-kept, None))
        return rolls @ dyce.explode_n(make(faces), n=9)

    seconds, die = timed(by_icepool if library == "icepool" else by_dyce)
    total = sum(count for _, count in die.items())
    chances = ((face, Fraction(count, total)) for face, count in sorted(die.items()))
    return seconds, [[face, str(chance)] for face, chance in chances if chance]


def matrix(library: str, dice: list[Faces]) -> Timed:
    """Compares every pair of dice with the library's own comparison."""
    make = die_maker(library)

    def pair(a: Any, b: Any) -> tuple[int, int]:
        if library == "icepool":
            return (a > b).quantity(True), (a < b).quantity(True)
        return a.gt(b).get(True, 0), a.lt(b).get(True, 0)

    seconds, pairs = timed(
        lambda: [pair(a, b) for a, b in combinations(map(make, dice), 2)]
    )
    table = [[0] * len(dice) for _ in dice]
    for (a, b), both in zip(combinations(range(len(dice)), 2), pairs, strict=True):
        table[a][b], table[b][a] = both
    return seconds, digest(table)


def histogram_product(dice: list[Faces]) -> Timed:
    """Compares every pair of dice at once, as histograms times running totals."""
    import numpy as np

    faces = np.array(dice)

    def product() -> Any:
        width = faces.max() + 1
        cells = faces + width * np.arange(len(faces))[:, None]
        counts = np.bincount(cells.ravel(), minlength=width * len(faces))
        # Single precision is exact at this size, and is the fastest that BLAS has.
        histograms = counts.reshape(-1, width).astype(np.float32)
        return histograms @ (histograms.cumsum(axis=1) - histograms).T

    seconds, table = timed(product)
    return seconds, digest(table.astype(int).tolist())


def digest(table: list[list[int]]) -> int:
    """A checksum of every die's wins against every other."""
    return sum(
        count * (a % 101 + 1) * (b % 103 + 1)
        for a, row in enumerate(table)
        for b, count in enumerate(row)
        if a != b
    )


def completions(pairs: list[list[Faces]], top: int) -> tuple[list[float], list[bool]]:
    """For each pair, the time to tell whether a third die exists, and whether one does.

    A face matters only through its margins against the two dice, so the model counts
    the faces that have each pair of margins. Building the model is not timed.
    """
    from ortools.sat.python import cp_model

    def margin(face: int, die: Faces) -> int:
        """How many of the die's faces this one beats, less those that beat it."""
        return bisect.bisect_left(die, face) + bisect.bisect_right(die, face) - len(die)

    seconds = []
    answers = []
    for winner, loser in pairs:
        near = {face + step for face in winner + loser for step in (0, 1)} | {1}
        points = {(margin(v, winner), -margin(v, loser)) for v in near if v <= top}
        model = cp_model.CpModel()
        counts = [model.new_int_var(0, len(winner), "") for _ in points]
        model.add(sum(counts) == len(winner))
        for weights in zip(*sorted(points), strict=True):
            model.add(cp_model.LinearExpr.weighted_sum(counts, weights) >= 1)
        solver = cp_model.CpSolver()
        solver.parameters.max_time_in_seconds = 60
        start = time.perf_counter()
        status = solver.solve(model)
        seconds.append(time.perf_counter() - start)
        if status == cp_model.UNKNOWN:
            sys.exit("CP-SAT ran out of time")
        answers.append(status != cp_model.INFEASIBLE)
    return seconds, answers


def pick(dice: list[Faces], mix: list[float]) -> Timed:
    """Times the solver alone, and answers whether `mix` is as good as its own."""
    import numpy as np
    from scipy.optimize import linprog

    faces = np.array(dice)
    size = len(dice)
    margins = np.sign(faces[:, None, :, None] - faces[None, :, None, :]).mean((2, 3))
    # The variables are each die's share, and then the best margin against that mix.
    solve = partial(
        linprog,
        c=[0] * size + [1],
        A_ub=np.c_[margins, -np.ones(size)],
        b_ub=np.zeros(size),
        A_eq=[[1] * size + [0]],
        b_eq=[1],
        bounds=[(0, None)] * size + [(None, None)],
        method="highs",
    )
    seconds, result = timed(solve)
    return seconds, bool(abs((margins @ mix).max() - result.fun) < 1e-9)


def serve(*tasks: Callable[..., Any]) -> None:
    """Does the one of the tasks that standard input names."""
    name, *arguments = json.load(sys.stdin)
    task = next(task for task in tasks if task.__name__ == name)
    json.dump(task(*arguments), sys.stdout)


if __name__ == "__main__":
    serve(sums, pool, matrix, histogram_product, completions, pick)
