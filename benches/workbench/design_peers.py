"""The peers' side of the benchmarks of design and counting. See `peers.py`."""

import os
import random
import statistics
import time
from itertools import combinations, combinations_with_replacement, pairwise, product
from typing import Any

from peers import Timed, serve, timed


def cycle(dice: int, faces: int, limit: float, best: int) -> Timed:
    """Times the solver alone, and answers whether what it knows agrees with `best`."""
    from ortools.sat.python import cp_model

    model, sides = cp_model.CpModel(), range(faces)
    weakest = model.new_int_var(0, faces * faces, "")
    values = [
        [model.new_int_var(1, dice * faces, "") for _ in sides] for _ in range(dice)
    ]
    for winner, loser in zip(values, values[1:] + values[:1], strict=True):
        wins = {roll: model.new_bool_var("") for roll in product(sides, sides)}
        for (a, b), is_won in wins.items():
            model.add(winner[a] > loser[b]).only_enforce_if(is_won)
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
    """A variable for the order of each two faces. A seed shuffles the formula."""
    from pysat.card import CardEnc, EncType
    from pysat.solvers import Cadical195

    def solve(seed: int) -> tuple[float, bool]:
        rng = random.Random(seed)
        pairs = list(combinations(range(order * faces), 2))
        rng.shuffle(pairs)
        above = {pair: number for number, pair in enumerate(pairs, 1)}
        above |= {(b, a): -number for (a, b), number in above.items()}
        clauses = [[above[b, a]] for a, b in pairs if a // faces == b // faces]
        for a, b, c in combinations(range(order * faces), 3):
            triangle = [above[a, b], above[b, c], above[c, a]]
            clauses += [triangle, [-literal for literal in triangle]]
        top, squares = len(pairs), {root * root % order for root in range(1, order)}
        for die, step in product(range(order), squares):
            own, other = die * faces, (die + step) % order * faces
            wins = [
                above[own + a, other + b] for a, b in product(range(faces), repeat=2)
            ]
            count = CardEnc.atleast(
                wins, faces * faces // 2 + 1, top, encoding=EncType.seqcounter
            )
            clauses, top = clauses + count.clauses, count.nv
        with Cadical195(bootstrap_with=clauses) as solver:
            start = time.perf_counter()
            is_met = solver.solve()
            return time.perf_counter() - start, is_met

    seconds, answers = zip(*map(solve, range(seeds)), strict=True)
    return statistics.median(seconds), all(answers)


def euler(faces: int, top: int) -> Timed:
    """Deals a value at a time, by the faces dealt and the rolls that each link hasn't won."""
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
    """Listing the dice is not timed."""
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
