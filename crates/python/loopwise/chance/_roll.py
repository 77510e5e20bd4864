"""A roll of the dice, for a move to lead to."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from typing import TYPE_CHECKING, Any, Generic, TypeVar, overload

from loopwise import _native
from loopwise._native import Step
from loopwise.dice import Die
from loopwise.dice._die import DieLike

if TYPE_CHECKING:
    from typing_extensions import Self

P = TypeVar("P")


class Roll(_native.Roll, Generic[P]):
    """Chance picks what comes next. Whoever makes the move that leads here rolls.

    An outcome is whatever a move may be: a position, to which the turn passes, a
    ``Step`` that keeps the turn or has points, or another roll.

    Args:
        source: A dict from each outcome to its weight, which is a whole number, or
            a list of outcomes that are equally likely. With ``then``, it is any die.
        then: A function from a face of that die to its outcome.
        name: What a player would call the move that leads here.

    >>> Roll("2d6", lambda face: face >= 7).outcomes[:2]
    [(False, 1), (False, 2)]
    """

    __slots__ = ()

    @overload
    def __new__(
        cls,
        source: Mapping[Any, int] | Iterable[P | Step[P] | Roll[P]],
        *,
        name: object = None,
    ) -> Self: ...

    @overload
    def __new__(
        cls,
        source: DieLike,
        then: Callable[[int], P | Step[P] | Roll[P]],
        *,
        name: object = None,
    ) -> Self: ...

    def __new__(
        cls,
        source: Any,
        then: Callable[[int], Any] | None = None,
        *,
        name: object = None,
    ) -> Self:
        rows: list[tuple[object, int, str | None]]
        if then is not None:
            faces = (
                _known_faces(source) if type(source) in (str, Die) else _faces(source)
            )
            rows = [(then(face), sides, label) for face, sides, label in faces]
        elif isinstance(source, str | Die):
            raise TypeError(
                f"{source!r} is a die; also give a function from a face to its outcome"
            )
        elif isinstance(source, Mapping):
            rows = [(outcome, weight, None) for outcome, weight in source.items()]
        else:
            rows = [(outcome, 1, None) for outcome in source]
        return super().__new__(cls, rows, None if name is None else str(name))

    def __repr__(self) -> str:
        return f"<Roll of {self.outcomes!r}>"


def _faces(die: DieLike) -> list[tuple[int, int, str]]:
    return [(face, sides, str(face)) for face, sides in Die(die).items()]


# A game's rules name the same die at every position.
_known_faces = lru_cache(maxsize=256)(_faces)
