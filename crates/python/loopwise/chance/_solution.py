"""A solved game with dice or scores, as a mapping."""

from __future__ import annotations

import math
import warnings
from collections.abc import Callable, Iterator, Mapping
from fractions import Fraction
from itertools import chain
from os import PathLike
from typing import Any, Literal, TypeVar

from loopwise import _native, _play
from loopwise._progress import Progress, watching
from loopwise._report import RandomPlay, Report
from loopwise._solution import SMALL, UNSET, check_shown
from loopwise.chance._entries import Entry, Move, Value, value_fields
from loopwise.chance._keys import Keys, Seated

P = TypeVar("P")

Strategy = Literal["best", "reply"] | Callable[[P], str | int]
"""How one side plays.

``"best"`` is best play, whatever the other side does. ``"reply"`` knows how the other
side plays, and makes the most of that. A function is a rule of thumb: from a position
that has a choice, it gives a move's name or its place among the moves, from 0.
"""


def options(within: float | None, exact: bool, megabytes: int | None) -> dict[str, Any]:
    """What the native solvers take as their settings."""
    return {"within": within, "exact": exact, "megabytes": megabytes}


class Solution(Mapping[P, Entry[P]]):
    """A read-only mapping from each position to its :class:`Entry`.

    It comes from ``chance.solve``, ``chance.game`` or ``chance.load``.
    """

    def __init__(self, native: _native.ChanceSolution, keys: Keys, title: str) -> None:
        self._native = native
        self._keys = keys
        self._title = title
        if shortfall := native.shortfall():
            warnings.warn(shortfall, stacklevel=3)

    def _entry(self, key: str) -> Entry[P]:
        key, worth = self._native.worth(key)
        entry = Entry[P](position=self._keys.position(key), **value_fields(worth))
        entry.__dict__["_place"] = self, key
        return entry

    def _move(self, row: _native._Step) -> Move[P]:
        key, worth, again, name, index, points, chance, may_be_best = row
        is_roll = self._keys.is_roll(key)
        outcomes = self._native.steps(key)[1] if is_roll else []
        return Move(
            to=None if is_roll else self._keys.position(key),
            outcomes=[self._move(outcome) for outcome in outcomes],
            name=name,
            again=again,
            points=Fraction(points),
            index=index,
            chance=None if chance is None else Fraction(chance),
            may_be_best=may_be_best,
            **value_fields(worth),
        )

    def _all_keys(self) -> Iterator[str]:
        return chain.from_iterable(self._native.keys())

    def __getitem__(self, position: P) -> Entry[P]:
        return self._entry(self._keys.key(position))

    def __iter__(self) -> Iterator[P]:
        keys = self._keys
        return (keys.position(key) for key in self._all_keys() if not keys.is_roll(key))

    def __len__(self) -> int:
        if self._keys.are_names:
            return self._native.count()
        return sum(not self._keys.is_roll(key) for key in self._all_keys())

    def __bool__(self) -> bool:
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

    def matchup(
        self,
        first: Strategy[P],
        second: Strategy[P],
        *,
        within: float = 1e-9,
        exact: bool = False,
    ) -> Solution[tuple[P, int]]:
        """Solve the game in which the two sides play so. ``first`` is the one to start.

        Its positions are pairs: one of this game's, and 1 or 2 for who is to move.
        The best moves of a side that plays ``"reply"`` are the best reply.
        """
        strategies = self._strategy(first), self._strategy(second)
        solved = _native.matchup(self._native, strategies, options(within, exact, None))
        return Solution(solved, Seated(self._keys), f"a matchup in {self._title}")

    def length(
        self,
        first: Strategy[P] = "best",
        second: Strategy[P] = "best",
        *,
        unit: Literal["rolls", "moves"] = "rolls",
        within: float = 1e-9,
        exact: bool = False,
    ) -> Value:
        """How many rolls or moves that game is expected to last, by both sides together.

        It is infinite if they may go on for ever.
        """
        if unit not in ("rolls", "moves"):
            raise ValueError(f'{unit!r} is not a unit; use "rolls" or "moves"')
        strategies = self._strategy(first), self._strategy(second)
        settings = options(within, exact, None)
        worth = _native.length(self._native, strategies, unit == "rolls", settings)
        return Value(
            **value_fields(worth or (math.inf, math.inf, math.inf, None, None))
        )

    def _strategy(self, strategy: Strategy[P]) -> bool | _native._Rule:
        if not callable(strategy):
            if strategy not in ("best", "reply"):
                raise ValueError(
                    f'{strategy!r} is no strategy; use "best", "reply" or a function'
                )
            return strategy == "best"

        def rule(key: str, names: list[str | None]) -> int:
            position = self._keys.position(key)
            choice = strategy(position)
            if isinstance(choice, str) and choice in names:
                return names.index(choice)
            if type(choice) is int and 0 <= choice < len(names):
                return choice
            raise ValueError(
                f"the rule picks {choice!r} at {position!r}, whose moves are named "
                f"{names}; give a name, or a place from 0 to {len(names) - 1}"
            )

        return rule

    def verify(self) -> int:
        """Prove every bound and best move afresh, apart from the solver.

        It gives the number of positions and rolls, or raises ValueError.
        """
        return self._native.verify()

    def _named(self) -> _native.ChanceSolution:
        if self._keys.are_names:
            return self._native
        keys = list(self._all_keys())
        names = [self._keys.name(key) for key in keys]
        by_name = dict(zip(names, keys, strict=True))
        return self._native.renamed(names, lambda name: self._keys.board(by_name[name]))

    def _name_of(self, position: P) -> str | None:
        return None if position is UNSET else self._keys.name(self._keys.key(position))

    def svg(self, position: P = UNSET, *, show: int = 24) -> str:
        """Draw ``show`` positions, up to 200, from one or from the start."""
        check_shown(show)
        return self._named().svg(self._name_of(position), show)

    def play(
        self,
        position: P = UNSET,
        *,
        level: int = 5,
        seed: int | None = None,
        second: bool = False,
    ) -> None:
        """As ``loopwise.Solution.play``. The ``seed`` also fixes the dice."""
        _play.play(self._named(), self._name_of(position), level, seed, second)

    def report(
        self, *, random_play: RandomPlay = "auto", progress: Progress = None
    ) -> Report:
        """Study the whole game, as ``loopwise report`` does."""
        with watching(progress):
            return Report(self._named().report(self._title, random_play))

    def save(self, path: str | PathLike[str]) -> None:
        """Write a table, for ``load`` or the command. It has names, and no boards."""
        self._named().save(path)

    def __repr__(self) -> str:
        if self._native.start() is None:
            return f"<Solution of {self._title}>"
        start = self.start
        if start.win_chance is None:
            return f"<Solution of {self._title}: the start is worth {start.value:.6g}>"
        return f"<Solution of {self._title}: the starter wins {start.win_chance:.4%}>"

    def _repr_svg_(self) -> str | None:
        return self.svg() if self._native.count() <= SMALL else None
