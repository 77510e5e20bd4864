"""Times the Python package against OpenSpiel's solver, and against bare Python.

It needs loopwise, open-spiel and cvxpy. Each run has a process of its own.
"""

import hashlib
import resource
import statistics
import sys
import time
from collections.abc import Callable, Hashable, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any

import loopwise

sys.path.append(str(Path(__file__).parents[2] / "examples" / "python"))

CONNECT_FOUR = "connect_four(rows=4,columns=4)"
RUNS = 5

Rules = Callable[[Any], Iterable[Any]]
Run = tuple[float, float, object]  # Seconds, megabytes and the answer.


def measure(work: Callable[[], Any], answer: Callable[[Any], object]) -> Run:
    start = time.perf_counter()
    result = work()
    seconds = time.perf_counter() - start
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e6
    return seconds, megabytes, answer(result)


def digest(scores: Iterable[tuple[str, float]]) -> str:
    """Of every state with its score for the first player."""
    rows = sorted(f"{state}{round(score)}" for state, score in scores)
    return hashlib.sha256("".join(rows).encode()).hexdigest()


def by_value_iteration() -> Run:
    import pyspiel
    from open_spiel.python.algorithms.value_iteration import value_iteration

    # Without cyclic_game it walks the whole tree, which is far slower.
    game = pyspiel.load_game(CONNECT_FOUR)
    work = partial(value_iteration, game, -1, 0.01, cyclic_game=True)
    return measure(work, lambda values: digest(values.items()))


def by_adapter() -> Run:
    import openspiel_adapter
    import pyspiel

    def scores(solution: Any) -> Iterator[tuple[str, float]]:
        for (state, mover), entry in solution.items():
            score = {"win": 1, "lose": -1, "draw": 0}[entry.outcome]
            yield state, -score if mover else score

    work = partial(openspiel_adapter.solve, pyspiel.load_game(CONNECT_FOUR))
    return measure(work, lambda solution: digest(scores(solution)))


def matches(left: int) -> range:
    """Rules that cost next to nothing, which leaves the solver most exposed."""
    return range(max(left - 3, 0), left)


def heaps(position: tuple[int, int]) -> Iterator[tuple[int, int]]:
    a, b = position
    for taken, given in (2, 0), (5, 0), (3, 3):
        if a >= taken:
            yield a - taken, b + given
        if b >= taken:
            yield a + given, b - taken


def checkers(board: str) -> Iterator[str]:
    """Pieces on a strip step either way, or jump forward and capture."""
    swapped = board.swapcase()
    for before, after in ("X.", ".X"), (".X", "X."), ("Xx.", "..X"):
        place = swapped.find(before)
        while place >= 0:
            yield (swapped[:place] + after + swapped[place + len(before) :])[::-1]
            place = swapped.find(before, place + 1)


def walk(start: Hashable, moves: Rules) -> set[Hashable]:
    seen, queue = {start}, [start]
    for position in queue:
        for to in moves(position):
            if to not in seen:
                seen.add(to)
                queue.append(to)
    return seen


def by_rules(method: Callable[[Any, Rules], Any], start: Hashable, moves: Rules) -> Run:
    return measure(partial(method, start, moves), len)


def apart(run: Callable[[], Run]) -> Run:
    with ProcessPoolExecutor(1) as pool:
        return pool.submit(run).result()


def row(work: str, theirs: Callable[[], Run], ours: Callable[[], Run]) -> None:
    sides = list(zip(*((apart(theirs), apart(ours)) for _ in range(RUNS)), strict=True))
    answers = {answer for runs in sides for _, _, answer in runs}
    if len(answers) != 1:
        sys.exit(f"{work}: the answers differ")
    seconds = [statistics.median(run[0] for run in runs) for runs in sides]
    megabytes = [max(run[1] for run in runs) for runs in sides]
    print(
        f"| {work.format(*answers)} | {seconds[0]:.2f} s | {seconds[1]:.2f} s "
        f"| {seconds[0] / seconds[1]:.2f} | {megabytes[0]:.0f} MB | {megabytes[1]:.0f} MB |"
    )


def main() -> None:
    print(
        "| Work | Peer's time | loopwise | Times faster | Peer's memory | loopwise's |"
    )
    print("| --- | ---: | ---: | ---: | ---: | ---: |")
    games: list[tuple[str, Hashable, Rules]] = [
        ("Matches, {:,} integers", 2_000_000, matches),
        ("Heaps, {:,} tuples", (1500, 0), heaps),
        ("Checkers on a strip, {:,} strings", "xxxx.........XXXX", checkers),
    ]
    for name, start, moves in games:
        row(
            name,
            *(
                partial(by_rules, method, start, moves)
                for method in (walk, loopwise.solve)
            ),
        )
    row("Connect Four 4×4", by_value_iteration, by_adapter)


if __name__ == "__main__":
    main()
