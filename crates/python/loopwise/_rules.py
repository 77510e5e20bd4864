"""Games whose rules are Python's: functions, dicts and networkx graphs."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from typing import Any, Protocol, TypeVar, overload

from loopwise import _native
from loopwise._native import Step
from loopwise._solution import UNSET, Outcome, Solution

P = TypeVar("P", bound=Hashable)

_LIMIT = 5_000_000


class Graph(Protocol):
    """A graph from networkx."""

    def is_directed(self) -> bool: ...


@overload
def solve(
    start: Mapping[P, Iterable[P | Step[P]] | Outcome] | Graph,
    /,
    *,
    outcome: Callable[[P], Outcome | None] | Mapping[P, Outcome] | None = None,
    canonical: Callable[[P], P] | None = None,
    limit: int = _LIMIT,
) -> Solution[P]: ...


@overload
def solve(
    start: P,
    moves: Callable[[P], Iterable[P | Step[P]]]
    | Mapping[P, Iterable[P | Step[P]] | Outcome]
    | Graph,
    outcome: Callable[[P], Outcome | None] | Mapping[P, Outcome] | None = None,
    *,
    canonical: Callable[[P], P] | None = None,
    limit: int = _LIMIT,
) -> Solution[P]: ...


def solve(
    start: Any,
    moves: Any = UNSET,
    outcome: Any = None,
    *,
    canonical: Any = None,
    limit: int = _LIMIT,
) -> Solution[Any]:
    """Find who wins, and how fast, from every position that play can reach.

    A position is any hashable value, seen from the player to move. Each function
    is called once for a position, and ``moves`` only if the game isn't over.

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

    Raises:
        LimitError: The game is past the limit, as an endless one is.
    """
    roots: list[Any] = []
    starts = [start]
    if moves is UNSET:
        moves, starts = start, []
    if isinstance(outcome, Mapping):
        outcome = outcome.get
    for name, function in [("outcome", outcome), ("canonical", canonical)]:
        if function is not None and not callable(function):
            raise TypeError(f"{name} must be a function, not {type(function).__name__}")
    if hasattr(moves, "is_directed"):
        moves = _as_dict(moves)
    if isinstance(moves, Mapping):
        roots = list(moves)
        if starts and start not in moves:
            raise ValueError(f"the start {start!r} is not among the graph's positions")
        moves, outcome = _rules_of(moves, outcome)
    elif not starts or not callable(moves):
        raise TypeError(
            "give a start and a function for its moves, or a dict or a networkx graph; "
            f"{type(moves).__name__} alone is neither"
        )
    recorded = _native.record(roots, starts, moves, outcome, canonical, limit)
    return _Recorded(*recorded, canonical)


def _as_dict(graph: Any) -> dict[Any, Any]:
    if not graph.is_directed():
        raise TypeError("this graph's moves have no direction; use graph.to_directed()")
    rows: dict[Any, Any] = {node: [] for node in graph}
    for source, to, data in graph.edges(data=True):
        name, again = data.get("move", data.get("label")), data.get("again", False)
        if again not in (True, False):
            raise TypeError(f"again must be True or False, not {again!r}")
        label = None if name is None else str(name)
        rows[source].append(Step(to, again=bool(again), name=label) if data else to)
    for node, outcome in graph.nodes(data="outcome"):
        if outcome is None:
            continue
        if rows[node]:
            raise ValueError(f"{node!r} has an outcome, but also has moves; remove one")
        if not isinstance(outcome, str):
            raise TypeError(f"{node!r} has the outcome {outcome!r}, which is no string")
        rows[node] = outcome
    return rows


def _rules_of(
    graph: Mapping[Any, Any], outcome: Callable[[Any], Any] | None
) -> tuple[Callable[[Any], Any], Callable[[Any], Any]]:
    def ending(position: Any) -> Any:
        row = graph.get(position)
        return row if isinstance(row, str) else outcome and outcome(position)

    return lambda position: graph.get(position, ()), ending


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
            number = self._numbers.get(self._canonical(position), self._positions)
        if number is None:
            raise KeyError(position)
        return str(number)

    def _position(self, key: str) -> P:
        return self._positions[int(key)]

    def __iter__(self) -> Iterator[P]:
        return iter(self._positions)

    def __len__(self) -> int:
        return len(self._positions)
