"""The way between positions and the keys that Rust knows them by."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from loopwise import _native
from loopwise._bridge import Looks
from loopwise._solution import is_text


class Keys:
    """For a built-in game or a file, whose positions are their names."""

    are_names = True

    def key(self, position: Any) -> str:
        if not isinstance(position, str) or not is_text(position):
            raise KeyError(position)
        return position

    def position(self, key: str) -> Any:
        return key

    def is_roll(self, key: str) -> bool:
        """Whether it stands for a ``Roll``, and so for no position."""
        return False

    def name(self, key: str) -> str:
        """What a table or a picture calls it."""
        return key

    def board(self, key: str) -> str | None:
        """Its board, if the user's function draws that."""
        return None


@dataclass(frozen=True, slots=True)
class StandIn:
    """What is kept of a ``Roll``: the number of the position before it, and the step."""

    source: int
    step: int


class Numbers(Keys):
    """For a game whose rules are Python's."""

    are_names = False

    def __init__(
        self, positions: list[Any], numbering: _native.Numbering, looks: Looks
    ) -> None:
        self._positions = positions
        self._numbering = numbering
        self._looks = looks

    def key(self, position: Any) -> str:
        number = self._numbering.get(position, self._positions)
        if number is None:
            raise KeyError(position)
        return str(number)

    def position(self, key: str) -> Any:
        return self._positions[int(key)]

    def is_roll(self, key: str) -> bool:
        return isinstance(self.position(key), StandIn)

    def name(self, key: str) -> str:
        position = self.position(key)
        if isinstance(position, StandIn):
            return f"{self.name(str(position.source))} #{position.step + 1}"
        return self._looks.name(position)

    def board(self, key: str) -> str | None:
        position = self.position(key)
        if isinstance(position, StandIn):
            return self.board(str(position.source))
        return self._looks.board(position)


class Seated(Keys):
    """For a matchup, whose positions also say who is to move."""

    def __init__(self, keys: Keys) -> None:
        self._keys = keys
        self.are_names = keys.are_names

    def key(self, position: Any) -> str:
        match position:
            case (inner, 1 | 2 as seat):
                return f"{self._keys.key(inner)} {int(seat)}"
        raise KeyError(position)

    def position(self, key: str) -> Any:
        return self._keys.position(key[:-2]), int(key[-1])

    def is_roll(self, key: str) -> bool:
        return self._keys.is_roll(key[:-2])

    def name(self, key: str) -> str:
        return self._keys.name(key[:-2]) + key[-2:]

    def board(self, key: str) -> str | None:
        return self._keys.board(key[:-2])
