"""Dicts and networkx graphs as rules."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any, Protocol

from loopwise._native import Step

Function = Callable[[Any], Any]


class Graph(Protocol):
    """A graph from networkx."""

    def is_directed(self) -> bool: ...


def is_networkx(graph: object) -> bool:
    return hasattr(graph, "is_directed")


def start_of(graph: Any) -> list[Any]:
    """Its ``start`` attribute, if it has one."""
    return [graph.graph["start"]] if "start" in graph.graph else []


def _given(data: Mapping[str, Any], *keys: str) -> Any:
    """The first attribute that is there. pandas leaves NaN or NA in an empty cell."""
    for value in map(data.get, keys):
        if isinstance(value, str) or str(value) not in ("None", "nan", "<NA>"):
            return value
    return None


def as_dict(graph: Any) -> dict[Any, Any]:
    if not graph.is_directed():
        raise TypeError("this graph's moves have no direction; use graph.to_directed()")
    rows: dict[Any, Any] = {node: [] for node in graph}
    for source, to, data in graph.edges(data=True):
        rows[source].append(_step(source, to, data) if data else to)
    for node, data in graph.nodes(data=True):
        outcome = _given(data, "outcome")
        if outcome is None:
            continue
        if not isinstance(outcome, str):
            raise TypeError(f"{node!r} has the outcome {outcome!r}, which is no string")
        if rows[node]:
            raise ValueError(f"{node!r} has an outcome, but also has moves; remove one")
        rows[node] = outcome
    return rows


def _step(source: Any, to: Any, data: Mapping[str, Any]) -> Step[Any]:
    again = _given(data, "again")
    if again not in (True, False, None):
        raise TypeError(
            f"from {source!r} to {to!r}, again is {again!r}; use True or False"
        )
    return Step(to, again=bool(again), name=_given(data, "move", "label"))


def folded(rows: Mapping[Any, Any], canonical: Function | None) -> Mapping[Any, Any]:
    """By canonical position. Symmetric rows say the same, so any one will do."""
    return {canonical(key): row for key, row in rows.items()} if canonical else rows


def look_up(
    rows: Mapping[Any, Any], canonical: Function | None, missing: Any
) -> Function:
    """Gives a position's own row if it has one, and else that of any symmetric one."""
    if canonical is None:
        return lambda key: rows.get(key, missing)
    by_class = folded(rows, canonical)
    return lambda key: (
        rows[key] if key in rows else by_class.get(canonical(key), missing)
    )


def rules(row_of: Function, outcome: Function | None) -> tuple[Function, Function]:
    """A graph's moves and its outcomes."""

    def ending(position: Any) -> Any:
        row, given = row_of(position), outcome(position) if outcome else None
        if not isinstance(row, str):
            return given
        if row not in ("win", "lose", "draw"):
            raise ValueError(f"{row!r} is not an outcome; for a move, write [{row!r}]")
        if given not in (None, row):
            raise ValueError(f"this is both a {row} and a {given}; keep one")
        return row

    return row_of, ending
