"""The solution of a game whose rules are Python's."""

from __future__ import annotations

import warnings
from collections.abc import Iterator
from typing import Any, TypeVar

from loopwise import _native, _slips
from loopwise._bridge import Bridge, Game
from loopwise._solution import Entry, Solution, View

P = TypeVar("P")


class Recorded(Solution[P]):
    """Rust knows these positions by number, and has one from each symmetric set."""

    def __init__(self, native: _native.Solution, game: Game) -> None:
        count = len(game.positions)
        size = f"{count} position{'' if count == 1 else 's'}"
        title = game.looks.title
        super().__init__(native, title or size, name=title or "A game in Python")
        self._game = game
        self._is_unchecked = False

    def _key(self, position: P) -> str:
        number = self._game.number(position)
        if number is None and self._game.canonical:
            try:
                twin = self._game.canonical(position)
            except Exception as error:
                # It was written for positions, and this is none.
                raise KeyError(position) from error
            number = self._game.number(twin)
        if number is None:
            raise KeyError(position)
        return str(number)

    def _position(self, key: str) -> Any:
        return self._game.positions[int(key)]

    def __getitem__(self, position: P) -> Entry[P]:
        key = self._key(position)
        if self._game.number(position) is None:
            return self._entry_as(position, key)
        return self._entry(key)

    @property
    def start(self) -> Entry[P]:
        """The entry for where play starts. It raises ValueError if there is no start."""
        starts = self._game.starts
        return self[starts[0]] if starts else super().start

    def _view(self, *, has_names: bool = False) -> View:
        has_symmetry = self._game.canonical is not None
        if not (has_symmetry or has_names):
            return super()._view()
        bridge = Bridge(self._game)

        def key(position: P) -> str:
            self._key(position)
            number = bridge.number(position)
            return bridge.name(number) if has_names else str(number)

        def position(key: str) -> Any:
            return bridge.position(bridge.find(key) if has_names else int(key))

        start = self._start_on(bridge)
        return View(
            self._native.bridged(bridge, start, has_symmetry, has_names), key, position
        )

    def _board(self, position: P) -> str | None:
        return self._game.looks.board(position)

    def _start_on(self, bridge: Bridge) -> int | None:
        return next(map(bridge.number, self._game.starts), None)

    def _check_rules(self) -> bool:
        def recorded(number: int) -> tuple[str, _slips.Moves]:
            _, (outcome, _) = self._native.worth(str(number))
            rows = self._native.moves(str(number), True)
            return outcome, [(int(to), again) for to, _, again, _, _ in rows]

        slip = _slips.find_slip(self._game, recorded) if self._is_unchecked else None
        self._is_unchecked = False
        if slip:
            warnings.warn(slip, stacklevel=3)
        return slip is None

    def _check_symmetry(self) -> None:
        bridge = Bridge(self._game)
        self._native.check_symmetry(bridge, self._start_on(bridge))

    def __iter__(self) -> Iterator[P]:
        return iter(self._game.positions)

    def __len__(self) -> int:
        return len(self._game.positions)
