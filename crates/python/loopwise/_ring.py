"""The ring game of Codeforces 786A."""

from __future__ import annotations

import operator
from collections.abc import Iterable
from typing import Any, Literal

from loopwise import _native
from loopwise._solution import Entry, Solution


class Ring(Solution[tuple[int, int]]):
    """A ring's solution. A position is a cell and the player to move, 1 or 2.

    Its arrays have an item for each cell, starting with the hole. They are read-only
    memoryviews, which ``numpy.asarray`` takes without a copy.
    """

    _has_few_moves = False

    def __getitem__(self, position: tuple[int, int]) -> Entry[tuple[int, int]]:
        try:
            return super().__getitem__(position)
        except KeyError:
            # Its remedy is for the command's notation.
            raise KeyError(position) from None

    def _key(self, position: Any) -> str:
        try:
            cell, player = map(operator.index, position)
            return f"{cell}/{player}"
        except (TypeError, ValueError):
            raise KeyError(position) from None

    def _position(self, key: str) -> tuple[int, int]:
        cell, player = key.split("/")
        return int(cell), int(player)

    def outcomes(self, player: int) -> memoryview:
        """For ``player`` to move: 1 for a win, -1 for a loss and 0 for a draw, as int8."""
        return self._array(player, "b")

    def distances(self, player: int) -> memoryview:
        """For ``player`` to move: the plies to the end, or -1 for a draw, as int32."""
        return self._array(player, "i")

    def _array(self, player: int, kind: Literal["b", "i"]) -> memoryview:
        if player not in (1, 2):
            raise ValueError(f"there is no player {player!r}; use 1 or 2")
        return memoryview(self._native.alternate(player - 1, kind == "i")).cast(kind)


def ring(n: int, steps1: Iterable[int], steps2: Iterable[int]) -> Ring:
    """Solve a ring of ``n`` cells, of which cell 0 is a hole.

    In turn the players push one token clockwise by one of their own steps, each from
    1 to ``n - 1``. Whoever pushes it onto the hole wins.

    >>> list(ring(5, [3, 2], [1, 2, 3]).outcomes(1))
    [-1, -1, 1, 1, 0]
    """
    return Ring(_native.ring(n, steps1, steps2), f"a ring of {n} cells")
