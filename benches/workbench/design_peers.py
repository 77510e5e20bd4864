"""The peers' side of the benchmarks of design and counting. See `peers.py`."""

import os
import random
import statistics
import time
from itertools import combinations, combinations_with_replacement, pairwise, product
from typing import Any

from peers import Timed, serve, timed


def cycle(dice: int, faces: int, limit: float, best: int) -> Timed:
    """Seeks the cycle whose weakest link wins the most rolls, within `limit` seconds.

    It times the solver alone, and answers whether `best` lies within its bounds.
    """
    from ortools.sat.python import cp_model

    model = cp_model.CpModel()
    sides = range(faces)
    weakest = model.new_int_var(0, faces * faces, "")
    values = [
        [model.new_int_var(1, dice * faces, "") for _ in sides] for _ in range(dice)
    ]
    for winner, loser in zip(values, values[1:] + values[:1], strict=True):
        wins = {roll: model.new_bool_var("") for roll in product(sides, sides)}
        for (a, b), is_won in wins.items():
            model.add(winner[a] > loser[b]).only_enforce_if(is_won)
        # Sorted faces break the symmetry, and make one won roll imply others.
        for low, high in pairwise(sides):
            model.add(winner[low] <= winner[high])
            for other in sides:
                model.add_implication(wins[low, other], wins[high, other])
                model.add_implication(wins[other, high], wins[other, low])
        model.add(sum(wins.values()) >= weakest)
    model.maximize(weakest)
    solver = cp_model.CpSolver()
    solver.parameters.max_time_in_seconds = limit
    solver.parameters.num_workers = os.cpu_count() or 1
    start = time.perf_counter()
    is_proved = solver.solve(model) == cp_model.OPTIMAL
    seconds = time.perf_counter() - start if is_proved else limit
    return seconds, solver.objective_value <= best <= solver.best_objective_bound


def paley(order: int, faces: int, seeds: int) -> Timed:
    """Seeks dice for Paley's tournament, as a SAT problem.

    Each two faces have a variable for which is higher. A seed shuffles the formula.
    """
    from pysat.card import CardEnc, EncType
    from pysat.solvers import Cadical195

    def solve(seed: int) -> tuple[float, bool]:
        rng = random.Random(seed)
        pairs = list(combinations(range(order * faces), 2))
        rng.shuffle(pairs)
        above = {pair: number for number, pair in enumerate(pairs, 1)}
        above |= {(b, a): -number for (a, b), number in above.items()}
        # Each die's faces are in order, and the order of all the faces has no cycle.
        clauses = [[above[b, a]] for a, b in pairs if a // faces == b // faces]
        for a, b, c in combinations(range(order * faces), 3):
            triangle = [above[a, b], above[b, c], above[c, a]]
            clauses += [triangle, [-literal for literal in triangle]]
        # A die must beat each die that is a square ahead of it.
        top = len(pairs)
        squares = {root * root % order for root in range(1, order)}
        for die, step in product(range(order), squares):
            own = die * faces
            other = (die + step) % order * faces
            wins = [
                above[own + a, other + b] for a, b in product(range(faces), repeat=2)
            ]
            count = CardEnc.atleast(
                wins, faces * faces // 2 + 1, top, encoding=EncType.seqcounter
            )
            clauses += count.clauses
            top = count.nv
        with Cadical195(bootstrap_with=clauses) as solver:
            start = time.perf_counter()
            is_met = solver.solve()
            return time.perf_counter() - start, is_met

    seconds, answers = zip(*map(solve, range(seeds)), strict=True)
    return statistics.median(seconds), all(answers)


def euler(faces: int, top: int) -> Timed:
    """Counts the cycles of three dice by dynamic programming over the values, in order.

    There is a table for each count of the faces that the three dice have so far. It
    counts the ways to get there, by the rolls that each link has failed to win.
    """
    import numpy as np

    size = (faces * faces + 1) // 2

    def count() -> str:
        tables: dict[tuple[int, ...], Any] = {(0, 0, 0): np.ones((1, 1, 1), np.int64)}
        for _ in range(top):
            later: dict[tuple[int, ...], Any] = {}
            for (a, b, c), table in tables.items():
                for to in product(*(range(dealt, faces + 1) for dealt in (a, b, c))):
                    x = (to[0] - a) * (faces - b)
                    y = (to[1] - b) * (faces - c)
                    z = (to[2] - c) * (faces - a)
                    if max(x, y, z) >= size:
                        continue
                    if to not in later:
                        shape = [min(size, dealt * faces + 1) for dealt in to]
                        later[to] = np.zeros(shape, np.int64)
                    part = table[: size - x, : size - y, : size - z]
                    i, j, k = part.shape
                    later[to][x : x + i, y : y + j, z : z + k] += part
            tables = later
        return str(tables[faces, faces, faces].sum() // 3)

    return timed(count)


def proper(faces: int) -> Timed:
    """Counts the cycles of three proper dice. Listing the dice is not timed."""
    import numpy as np

    every = combinations_with_replacement(range(faces), faces)
    dice = np.array([die for die in every if 2 * sum(die) == faces * (faces - 1)])
    values = np.arange(faces)

    def count() -> str:
        histograms = (dice[:, :, None] == values).sum(1).astype(np.float32)
        signs = np.sign(values[:, None] - values).astype(np.float32)
        beats = (histograms @ signs @ histograms.T > 0).astype(np.float32)
        return str(int((beats @ beats * beats.T).sum(dtype=np.float64)) // 3)

    return timed(count)


if __name__ == "__main__":
    serve(cycle, paley, euler, proper)
