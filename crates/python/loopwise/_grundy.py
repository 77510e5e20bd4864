"""Sprague-Grundy values, sums of positions, and subtraction games."""

from __future__ import annotations

import operator
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import islice
from typing import TYPE_CHECKING, Generic, TypeVar

from loopwise import _native

if TYPE_CHECKING:
    from loopwise._solution import Outcome, Solution, View

P = TypeVar("P")

# This is far more than a game may have, so an endless range is refused and not listed.
_MOST_STEPS_READ = 1_000_000


@dataclass(frozen=True, slots=True)
class Infinite:
    """The value of a position that plays as no Nim heap does.

    ``options`` are the finite values among its moves, from the least.
    """

    options: tuple[int, ...]

    def __str__(self) -> str:
        return f"inf({' '.join(map(str, self.options))})"


def _value(value: int | list[int]) -> int | Infinite:
    return value if isinstance(value, int) else Infinite(tuple(value))


@dataclass(frozen=True, slots=True, kw_only=True)
class Sum(Generic[P]):
    """Some positions that are played side by side, with a move in one of them each turn.

    Attributes:
        outcome: For the player to move.
        value: The Grundy value of the whole.
        best: The positions after a move that wins or keeps the draw, unless the sum is
            lost. Taking it at each turn wins in the end, and never goes round in circles.
    """

    outcome: Outcome
    value: int | Infinite
    best: tuple[P, ...] | None


class Grundy(Mapping[P, int | Infinite]):
    """A read-only mapping from each position to its Grundy value."""

    def __init__(self, solution: Solution[P], view: View) -> None:
        self._solution = solution
        self._view = view
        self._native = view.native.grundy()

    def __getitem__(self, position: P) -> int | Infinite:
        return _value(self._native.value(self._view.key(position)))

    def __iter__(self) -> Iterator[P]:
        return iter(self._solution)

    def __len__(self) -> int:
        return len(self._solution)

    def __repr__(self) -> str:
        return f"<Grundy values of {self._solution._title}>"

    def sum(self, *positions: P) -> Sum[P]:
        """Say who wins these positions played side by side, and by which move."""
        outcome, value, move = self._native.sum(list(map(self._view.key, positions)))
        best = None
        if move is not None:
            part, key = move
            best = (*positions[:part], self._view.position(key), *positions[part + 1 :])
        return Sum(outcome=outcome, value=_value(value), best=best)


@dataclass(frozen=True, slots=True, kw_only=True)
class Subtraction:
    """The Grundy values of a subtraction game. The preperiod and period are the least.

    ``values`` are those of the heaps from 0 to the end of the first period.
    """

    preperiod: int
    period: int
    values: tuple[int, ...] = field(repr=False)

    def value(self, heap: int) -> int:
        """The value of a heap of any size."""
        if operator.index(heap) < 0:
            raise ValueError(f"a heap can't have {heap} counters")
        if heap < self.preperiod:
            return self.values[heap]
        return self.values[self.preperiod + (heap - self.preperiod) % self.period]


def subtraction(steps: Iterable[int]) -> Subtraction:
    """Solve the game in which a move takes one of these numbers of counters from a heap.

    >>> subtraction([2, 4, 7])
    Subtraction(preperiod=8, period=3)
    """
    listed = list(islice(steps, _MOST_STEPS_READ + 1))
    if len(listed) > _MOST_STEPS_READ:
        raise _native.LimitError("there are too many steps; give up to 10000")
    preperiod, values = _native.subtraction(listed)
    period = len(values) - preperiod
    return Subtraction(preperiod=preperiod, period=period, values=tuple(values))
