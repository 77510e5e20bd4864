"""A solved game, as a mapping."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain
from os import PathLike
from typing import Any, Generic, Literal, TypeVar

from loopwise import _native

P = TypeVar("P")

Outcome = Literal["win", "lose", "draw"]
"""How a position ends for the player to move. Endless play is a draw."""

# A notebook shows a picture in place of the repr up to this size.
_SMALL = 200
# None may be a position.
UNSET: Any = object()


@dataclass(frozen=True, slots=True)
class Move(Generic[P]):
    """A move. Its outcome and distance are for its maker, with the move counted."""

    to: P
    outcome: Outcome
    distance: int | None
    again: bool
    """Whether the same player moves next."""
    name: str | None
    index: int
    """Its place among the position's moves as the rules gave them, from 0."""


@dataclass(frozen=True, slots=True)
class Entry(Generic[P]):
    """What a position is worth to the player to move."""

    position: P
    """With a ``canonical`` function, the one that stands for the position asked for."""
    outcome: Outcome
    distance: int | None
    """Plies to the end, with the winner hurrying and the loser stalling. A draw has none."""
    _solution: Solution[P] = field(repr=False, compare=False)
    _key: str = field(repr=False, compare=False)

    @property
    def moves(self) -> list[Move[P]]:
        """Every move, best first, and otherwise in the rules' order."""
        return self._solution._moves(self._solution._native.moves(self._key))

    @property
    def best(self) -> Move[P] | None:
        """The first of the moves, unless the game is over."""
        moves = self._solution._moves(self._solution._native.moves(self._key)[:1])
        return moves[0] if moves else None

    @property
    def line(self) -> list[Move[P]]:
        """Best moves to the end or, in a draw, until a position comes up again."""
        return self._solution._moves(self._solution._native.line(self._key))

    @property
    def board(self) -> str | None:
        """The board as lines of text, if the game is built in."""
        return self._solution._native.board(self._key)


@dataclass(frozen=True, slots=True)
class Summary:
    """How many positions the player to move wins, loses and draws."""

    positions: int
    wins: int
    losses: int
    draws: int
    longest: int | None
    """The greatest distance of any win or loss."""


class Solution(Mapping[P, Entry[P]]):
    """A read-only mapping from each position to its :class:`Entry`.

    It comes from ``solve``, ``game``, ``load`` or ``ring``.
    """

    # A game in Python has these. Any other's positions are their names.
    _positions: list[P] | None = None

    def __init__(self, native: _native.Solution, title: str) -> None:
        self._native = native
        self._title = title

    def _key(self, position: Any) -> str:
        if not isinstance(position, str) or not _is_text(position):
            raise KeyError(position)
        return position

    def _position(self, key: Any) -> P:
        position: P = key
        return position

    def _moves(self, rows: Iterable[_native._Row]) -> list[Move[P]]:
        return [
            Move(self._position(to), *worth, again, name, index)
            for to, worth, again, name, index in rows
        ]

    def _entry(self, key: str) -> Entry[P]:
        return Entry(self._position(key), *self._native.worth(key), self, key)

    def __getitem__(self, position: P) -> Entry[P]:
        return self._entry(self._key(position))

    def __iter__(self) -> Iterator[P]:
        return map(self._position, chain.from_iterable(self._native.keys()))

    def __len__(self) -> int:
        return self.summary.positions

    def __bool__(self) -> bool:
        # Counting a big table takes seconds.
        return True

    def __reduce__(self) -> tuple[Any, ...]:
        raise TypeError("a solution can't be pickled or copied; use its save method")

    @property
    def start(self) -> Entry[P]:
        """The entry for where play starts. It raises ValueError if there is no start."""
        key = self._native.start()
        if key is None:
            raise ValueError("this game has no start; look up a position instead")
        return self._entry(key)

    @cached_property
    def summary(self) -> Summary:
        """The counts over all positions."""
        wins, losses, draws, longest = self._native.summary()
        return Summary(wins + losses + draws, wins, losses, draws, longest)

    def verify(self) -> int:
        """Check every entry against the rules, apart from the solver, and count them.

        It raises ValueError, naming a position, if one is wrong.
        """
        return self._native.verify()

    def svg(self, position: P = UNSET, *, show: int = 24) -> str:
        """Draw ``show`` positions, up to 200, from one or from the start."""
        if not 1 <= show <= _SMALL:
            raise ValueError(f"can't show {show} positions; use 1 to {_SMALL}")
        key = None if position is UNSET else self._key(position)
        return self._native.svg(key, show, self._positions)

    def save(self, path: str | PathLike[str]) -> None:
        """Write a table, for ``load`` or the command. It names a position by ``str``."""
        self._native.save(path, self._positions)

    def __repr__(self) -> str:
        start = ""
        if self._native.start() is not None:
            entry = self.start
            distance = "" if entry.distance is None else f" in {entry.distance}"
            start = f", from {entry.position!r}: {entry.outcome}{distance}"
        return f"<Solution of {self._title}{start}>"

    def _repr_svg_(self) -> str | None:
        return self.svg() if self._native.has_at_most(_SMALL) else None


def _is_text(name: str) -> bool:
    """Whether it has no lone surrogates, as every name in Rust has none."""
    return name.isascii() or name.encode(errors="replace").decode() == name
