"""What positions, moves and outcomes are worth."""

from __future__ import annotations

from dataclasses import dataclass, field
from fractions import Fraction
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from loopwise._solution import Placed, entry_as_html

if TYPE_CHECKING:
    from loopwise import _native

P = TypeVar("P")


@dataclass(frozen=True, kw_only=True)
class Value:
    """An expected payoff for the player to move.

    Attributes:
        value: The best single number for it.
        low: It is proved to be at least this.
        high: It is proved to be at most this.
        win_chance: ``(1 + value) / 2``, unless the game has scores or points.
        exact: The value itself, if the solve was exact.
    """

    value: float
    low: float
    high: float
    win_chance: float | None
    exact: Fraction | None = field(repr=False)


def value_fields(worth: _native._Bounds) -> dict[str, Any]:
    """The fields of a ``Value``."""
    value, low, high, win_chance, text = worth
    exact = None
    if text is not None:
        numerator, denominator = text.split("/")
        exact = Fraction(int(numerator, 16), int(denominator, 16))
    return {
        "value": value,
        "low": low,
        "high": high,
        "win_chance": win_chance,
        "exact": exact,
    }


@dataclass(frozen=True, kw_only=True)
class Move(Value, Generic[P]):
    """A move or one outcome of a roll, with its value for the player who takes it.

    Attributes:
        to: The position that it leads to, or ``None`` if it leads to a ``Roll``.
        outcomes: The outcomes of that roll.
        name: What a player would call it, if the game says.
        again: Whether the same player is then to move.
        points: What the player gains by it.
        index: Its place among the position's steps as the rules gave them, from 0.
        chance: How likely it is, if it is an outcome.
        may_be_best: Whether it is the best move, or too close to that to tell apart.
    """

    to: P | None
    outcomes: list[Move[P]] = field(repr=False)
    name: str | None
    again: bool
    points: Fraction
    index: int
    chance: Fraction | None
    may_be_best: bool


@dataclass(frozen=True, kw_only=True)
class Entry(Value, Placed, Generic[P]):
    """What a position is worth to the player to move."""

    position: P

    @property
    def moves(self) -> list[Move[P]]:
        """Every move, best first. There are none at a roll or an ending."""
        return self._steps(of_a_roll=False)

    @property
    def outcomes(self) -> list[Move[P]]:
        """If dice are rolled here, each outcome in the rules' order."""
        return self._steps(of_a_roll=True)

    @property
    def best(self) -> Move[P] | None:
        """The first of the moves. Always making it achieves ``low``."""
        return next(iter(self.moves), None)

    @property
    def board(self) -> str | None:
        """The board as lines of text, if the game has one."""
        solution, key = self._source()
        board: str | None = solution._keys.board(key) or solution._native.board(key)
        return board

    def svg(self, *, values: bool = False) -> str:
        """Draw that board, and perhaps list what each move or outcome is worth."""
        solution, key = self._source()
        svg: str = solution._named().board_svg(solution._keys.name(key), values)
        return svg

    _repr_html_ = entry_as_html

    def _steps(self, *, of_a_roll: bool) -> list[Move[P]]:
        solution, key = self._source()
        is_roll, rows = solution._native.steps(key)
        return [solution._move(row) for row in rows] if is_roll == of_a_roll else []
