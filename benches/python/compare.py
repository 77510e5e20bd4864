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
from typing import Any, NamedTuple

import loopwise

sys.path.append(str(Path(__file__).parents[2] / "examples" / "python"))

CONNECT_FOUR = "connect_four(rows=4,columns=4)"
RUNS = 5

Rules = Callable[[Any], Iterable[Any]]


class Run(NamedTuple):
    seconds: float
    megabytes: float
    answer: object


def measure(work: Callable[[], Any], answer: Callable[[Any], object]) -> Run:
    """Times `work`, and then has `answer` reduce its result to something to compare."""
    start = time.perf_counter()
    result = work()
    seconds = time.perf_counter() - start
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e6
    return Run(seconds, megabytes, answer(result))


def digest(scores: Iterable[tuple[str, float]]) -> str:
    """A checksum of every state, with its score for the first player."""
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
    """These rules cost next to nothing, so the time is nearly all the solver's."""
    return range(max(left - 3, 0), left)


def heaps(position: tuple[int, int]) -> Iterator[tuple[int, int]]:
    """Takes 2 or 5 counters from one heap, or shifts 3 to the other."""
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
    """Only finds the positions, breadth first, which is the least a solver must do."""
    seen = {start}
    queue = [start]
    for position in queue:
        for to in moves(position):
            if to not in seen:
                seen.add(to)
                queue.append(to)
    return seen


def by_rules(method: Callable[[Any, Rules], Any], start: Hashable, moves: Rules) -> Run:
    return measure(partial(method, start, moves), len)


def in_new_process(run: Callable[[], Run]) -> Run:
    """A process's peak memory never falls, so no two runs may share one."""
    with ProcessPoolExecutor(1) as pool:
        return pool.submit(run).result()


def print_row(work: str, peer: Callable[[], Run], own: Callable[[], Run]) -> None:
    """Times both in turn. Any braces in `work` are filled with their answer."""
    theirs = []
    ours = []
    for _ in range(RUNS):
        theirs.append(in_new_process(peer))
        ours.append(in_new_process(own))
    answers = {run.answer for run in theirs + ours}
    if len(answers) != 1:
        sys.exit(f"{work}: the answers differ")
    their_seconds = statistics.median(run.seconds for run in theirs)
    our_seconds = statistics.median(run.seconds for run in ours)
    cells = [
        work.format(*answers),
        f"{their_seconds:.2f} s",
        f"{our_seconds:.2f} s",
        f"{their_seconds / our_seconds:.2f}",
        f"{max(run.megabytes for run in theirs):.0f} MB",
        f"{max(run.megabytes for run in ours):.0f} MB",
    ]
    print(f"| {' | '.join(cells)} |")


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
        walking = partial(by_rules, walk, start, moves)
        solving = partial(by_rules, loopwise.solve, start, moves)
        print_row(name, walking, solving)
    print_row("Connect Four 4×4", by_value_iteration, by_adapter)


if __name__ == "__main__":
    main()
