"""A solved game, as a mapping."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from os import PathLike
from typing import Any, Generic, Literal, TypeVar

from loopwise import _native

P = TypeVar("P")

Outcome = Literal["win", "lose", "draw"]
"""How a position ends for the player to move. Endless play is a draw."""

# A notebook shows a picture in place of the repr up to this size.
SMALL = 200


class _Unset:
    """For an argument left out, where None could be a position."""

    def __repr__(self) -> str:
        return "..."


UNSET: Any = _Unset()


@dataclass(frozen=True, slots=True, kw_only=True)
class Move(Generic[P]):
    """A move, and what it is worth.

    Attributes:
        to: The position that it leads to.
        outcome: For the player who makes it.
        distance: Likewise, with this move counted.
        again: Whether the same player moves next.
        name: What a player would call it, if the game says.
        index: Its place among the position's moves as the rules gave them, from 0.
    """

    to: P
    outcome: Outcome
    distance: int | None
    again: bool
    name: str | None
    index: int


class Placed:
    """An entry that knows its solution and its key there.

    Those are no fields, so that pandas and pickle see only the entry's own.
    """

    def _source(self) -> tuple[Any, str]:
        source: tuple[Any, str] | None = self.__dict__.get("_place")
        if source is None:
            raise ValueError("this entry is a copy; look its position up in a solution")
        return source

    def __getstate__(self) -> dict[str, Any]:
        return {key: value for key, value in self.__dict__.items() if key != "_place"}


@dataclass(frozen=True, kw_only=True)
class Entry(Placed, Generic[P]):
    """What a position is worth to the player to move.

    Attributes:
        position: As the solution has it, so the canonical one if there is symmetry.
        outcome: ``"win"``, ``"lose"`` or ``"draw"``.
        distance: Plies to the end, with the winner hurrying and the loser stalling.
            A draw has none.
    """

    position: P
    outcome: Outcome
    distance: int | None

    @property
    def moves(self) -> list[Move[P]]:
        """Every move, best first, and otherwise in the rules' order."""
        solution, key = self._source()
        rows = solution._native.moves(key, solution._has_few_moves)
        return [solution._move(row) for row in rows]

    @property
    def best(self) -> Move[P] | None:
        """The first of the moves, unless the game is over."""
        solution, key = self._source()
        row = solution._native.best(key)
        return None if row is None else solution._move(row)

    @property
    def line(self) -> list[Move[P]]:
        """Best moves to the end or, in a draw, until a position comes up again."""
        solution, key = self._source()
        return [solution._move(row) for row in solution._native.line(key)]

    @property
    def board(self) -> str | None:
        """The board as lines of text, if the game is built in."""
        solution, key = self._source()
        board: str | None = solution._native.board(key)
        return board


@dataclass(frozen=True, slots=True, kw_only=True)
class Summary:
    """How many positions the player to move wins, loses and draws.

    ``longest`` is the greatest distance of any win or loss.
    """

    positions: int
    wins: int
    losses: int
    draws: int
    longest: int | None


class Solution(Mapping[P, Entry[P]]):
    """A read-only mapping from each position to its :class:`Entry`.

    It comes from ``solve``, ``game``, ``load`` or ``ring``.
    """

    # A game in Python has these. Any other's positions are their names.
    _positions: list[P] | None = None
    _has_few_moves = True

    def __init__(self, native: _native.Solution, title: str) -> None:
        self._native = native
        self._title = title

    def _key(self, position: Any) -> str:
        if not isinstance(position, str) or not is_text(position):
            raise KeyError(position)
        return position

    def _position(self, key: Any) -> P:
        position: P = key
        return position

    def _move(self, row: _native._Row) -> Move[P]:
        key, (outcome, distance), again, name, index = row
        to = self._position(key)
        return Move(
            to=to,
            outcome=outcome,
            distance=distance,
            again=again,
            name=name,
            index=index,
        )

    def _entry(self, key: str) -> Entry[P]:
        key, (outcome, distance) = self._native.worth(key)
        entry = Entry(position=self._position(key), outcome=outcome, distance=distance)
        entry.__dict__["_place"] = self, key
        return entry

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
        return Summary(
            positions=wins + losses + draws,
            wins=wins,
            losses=losses,
            draws=draws,
            longest=longest,
        )

    def verify(self) -> int:
        """Check every entry against the rules, apart from the solver, and count them.

        It raises ValueError, naming a position, if one is wrong.
        """
        return self._native.verify()

    def svg(self, position: P = UNSET, *, show: int = 24) -> str:
        """Draw ``show`` positions, up to 200, from one or from the start."""
        check_shown(show)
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
            name = repr(entry.position)
            name = name if len(name) <= 80 else name[:79] + "…"
            start = f", from {name}: {entry.outcome}{distance}"
        return f"<Solution of {self._title}{start}>"

    def _repr_svg_(self) -> str | None:
        return self.svg() if self._native.has_at_most(SMALL) else None


def check_shown(show: int) -> None:
    if not 1 <= show <= SMALL:
        raise ValueError(f"can't show {show} positions; use 1 to {SMALL}")


def is_text(name: str) -> bool:
    """Whether it has no lone surrogates, as every name in Rust has none."""
    return name.isascii() or name.encode(errors="replace").decode() == name
