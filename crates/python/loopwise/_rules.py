"""Games whose rules are Python's: functions, dicts and networkx graphs."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from typing import Any, TypeVar, overload

from loopwise import _graphs, _native
from loopwise._graphs import Graph
from loopwise._native import Step
from loopwise._solution import UNSET, Solution

P = TypeVar("P", bound=Hashable)

LIMIT = 5_000_000
MEGABYTES = 2000


@overload
def solve(
    start: P,
    moves: Callable[[P], Iterable[P | Step[P]]] | Mapping[P, Any] | Graph,
    outcome: Callable[[P], str | None] | Mapping[P, str] | None = None,
    *,
    canonical: Callable[[P], P] | None = None,
    limit: int = LIMIT,
    megabytes: int = MEGABYTES,
) -> Solution[P]: ...


# A start such as (3, 1, 2) has a narrower type than the positions that it leads to.
@overload
def solve(
    start: Hashable,
    moves: Callable[[P], Iterable[P]],
    outcome: Callable[[P], str | None] | Mapping[P, str] | None = None,
    *,
    canonical: Callable[[P], P] | None = None,
    limit: int = LIMIT,
    megabytes: int = MEGABYTES,
) -> Solution[P]: ...


@overload
def solve(
    start: Mapping[P, Any],
    /,
    *,
    outcome: Callable[[P], str | None] | Mapping[P, str] | None = None,
    canonical: Callable[[P], P] | None = None,
    limit: int = LIMIT,
    megabytes: int = MEGABYTES,
) -> Solution[P]: ...


@overload
def solve(
    start: Graph,
    /,
    *,
    outcome: Callable[[Any], str | None] | Mapping[Any, str] | None = None,
    canonical: Callable[[Any], Any] | None = None,
    limit: int = LIMIT,
    megabytes: int = MEGABYTES,
) -> Solution[Any]: ...


def solve(
    start: Any,
    moves: Any = UNSET,
    outcome: Any = None,
    *,
    canonical: Any = None,
    limit: int = LIMIT,
    megabytes: int = MEGABYTES,
) -> Solution[Any]:
    """Find who wins, and how fast, from every position that play can reach.

    A position is any hashable value, seen from the player to move. ``outcome``
    is called once for a position, and then ``moves`` if the game isn't over.

    Args:
        start: Where play starts. Alone, a graph is solved with no start.
        moves: A function that yields the next positions, or a ``Step`` for an extra
            turn or a named move. Whoever has none loses. It may instead be a graph,
            all of which is solved: a dict from a position to its next ones or its
            outcome, or a networkx digraph with ``outcome`` on any ended node, and
            ``again`` and ``move`` or ``label`` on any edge.
        outcome: A function or a dict that gives ``"win"``, ``"lose"`` or ``"draw"``
            for the player to move if the game is over, and otherwise ``None``.
        canonical: A function that gives the one position that stands for all those
            symmetric to it. Only those are solved, and moves lead to them. It is
            called once for each move.
        limit: The most positions.
        megabytes: The most that the process may grow by while the rules are called.

    Raises:
        LimitError: The game is past either, as an endless one is.
    """
    starts = [start]
    if moves is UNSET:
        moves, starts = start, []
    elif isinstance(start, dict) or _graphs.is_networkx(start):
        raise TypeError("a graph can't be the start; give its outcomes as outcome=")
    if not (outcome is None or callable(outcome) or isinstance(outcome, Mapping)):
        raise TypeError(f"outcome must be a function, not {type(outcome).__name__}")
    if not (canonical is None or callable(canonical)):
        raise TypeError(f"canonical must be a function, not {type(canonical).__name__}")
    endings = _graphs.folded(outcome, canonical) if isinstance(outcome, Mapping) else {}
    if isinstance(outcome, Mapping):
        outcome = endings.get

    if _graphs.is_networkx(moves):
        starts = starts or _graphs.start_of(moves)
        moves = _graphs.as_dict(moves)
    rows: Mapping[Any, Any] = {}
    if isinstance(moves, Mapping):
        if starts and starts[0] not in moves:
            raise ValueError(
                f"the start {starts[0]!r} is not a key or node of the graph"
            )
        rows = _graphs.folded(moves, canonical)
        moves, outcome = _graphs.rules(rows, outcome)
    elif not starts or not callable(moves):
        raise TypeError(
            "give a start and a function for its moves, or a dict or a networkx graph; "
            f"{type(moves).__name__} is neither"
        )
    recorded = _native.record(
        list(rows), starts, moves, outcome, canonical, limit, megabytes
    )
    solution = _Recorded(*recorded, canonical)
    for position in endings if rows else ():
        if position not in solution:
            raise ValueError(f"{position!r} has an outcome, but is not in the graph")
    return solution


class _Recorded(Solution[P]):
    """Rust knows these positions by number."""

    _positions: list[P]

    def __init__(
        self,
        native: _native.Solution,
        positions: list[P],
        numbers: _native.Numbering,
        canonical: Callable[[P], P] | None,
    ) -> None:
        plural = "" if len(positions) == 1 else "s"
        super().__init__(native, f"{len(positions)} position{plural}")
        self._positions = positions
        self._numbers = numbers
        self._canonical = canonical

    def _key(self, position: P) -> str:
        number = self._numbers.get(position, self._positions)
        if number is None and self._canonical:
            try:
                twin = self._canonical(position)
            except Exception as error:
                # It was written for positions, and this is none.
                raise KeyError(position) from error
            number = self._numbers.get(twin, self._positions)
        if number is None:
            raise KeyError(position)
        return str(number)

    def _position(self, key: str) -> P:
        return self._positions[int(key)]

    def __iter__(self) -> Iterator[P]:
        return iter(self._positions)

    def __len__(self) -> int:
        return len(self._positions)
