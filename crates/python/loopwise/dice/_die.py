"""Dice and sets of them, from the ways that people write them."""

from __future__ import annotations

import re
import warnings
from collections.abc import Iterable, Iterator, Mapping, Sequence
from decimal import Decimal
from fractions import Fraction
from functools import cached_property
from itertools import repeat
from os import PathLike
from typing import Any, Literal, SupportsIndex, TypeAlias, overload

from loopwise import _native

Beats = Literal["more-often", "over-half"]
Number = SupportsIndex | float | Fraction | Decimal
"""A face as it may be given. A float stands for the decimal that it prints as."""
# `Any` spares those whose dice are whole from having to rule out a Fraction.
Face: TypeAlias = int | Any
"""A face as a die gives it: an ``int`` or, if it isn't whole, a ``Fraction``."""
DieLike = str | Mapping[Any, int] | Iterable[Number]
"""Notation such as ``"4:5,9"`` or ``"2d6"``, a mapping from face to count, or faces."""
DiceLike = str | Mapping[Any, DieLike] | Iterable[DieLike]
"""Dice, with names or without, or notation for several, such as ``"grime"``."""

# A notebook draws a set, and its repr lists the dice, only if it has at most this many.
_MOST_DICE_SHOWN = 36
# Past either of these, a die's repr gives its size in place of its faces.
_MOST_FACES_SHOWN = 1000
_LONGEST_REPR = 5000
# A list of more sides than this would take about a gigabyte.
_MOST_SIDES_LISTED = 100_000_000


def refuse_tables(value: object) -> None:
    """Refuse the likes of a pandas table, which could be read in several ways."""
    if hasattr(value, "items") and not isinstance(value, Mapping):
        kind = type(value).__name__
        raise TypeError(f"a {kind} is unclear; make it a list, or a dict, first")


def native(die: DieLike | _native.Die) -> _native.Die:
    """Convert any way of writing a die to the form that the solvers take."""
    if isinstance(die, Die):
        return die._native
    if isinstance(die, _native.Die):
        return die
    if isinstance(die, str):
        _, dice, _ = _native.parse_dice([die])
        if len(dice) != 1:
            raise ValueError(f"{die!r} is a set; take one die, as in 'grime:red'")
        return dice[0]
    refuse_tables(die)
    if not isinstance(die, Iterable) or isinstance(die, bytes | bytearray):
        raise TypeError(
            f"{type(die).__name__} is not a die; give a list of faces, "
            "a dict from face to count, or notation such as 'd6'"
        )
    try:
        counts = die.items() if isinstance(die, Mapping) else zip(die, repeat(1))
        return _native.Die(counts)
    except TypeError as error:
        raise TypeError(
            f"faces must be numbers, and counts whole numbers: {error}"
        ) from error


def ends(values: range | None) -> tuple[int, int] | None:
    """The lowest and the highest of a range of faces."""
    if values is None:
        return None
    if not isinstance(values, range):
        raise TypeError(f"values must be like range(1, 7), not {values!r}")
    if values.step != 1 or not values:
        raise ValueError(f"{values} must go up by 1, and not be empty")
    return values[0], values[-1]


def _fraction(ratio: str) -> Fraction:
    """Read ``p/q``. Going through Decimal avoids Python's limit on an int's digits."""
    numerator, denominator = (int(Decimal(part)) for part in ratio.split("/"))
    return Fraction(numerator, denominator)


class Die(Mapping[Face, int]):
    """A read-only mapping from each face, lowest first, to the sides that show it.

    >>> Die([9, 4, 4]) == Die({4: 2, 9: 1}) == Die("4:2,9")
    True
    >>> Die("4d6dl1").mean
    Fraction(15869, 1296)

    An exploding die is rolled again at most 9 times, unless written as ``"d6!depth20"``.
    """

    def __init__(self, die: DieLike | _native.Die) -> None:
        self._native = native(die)

    @cached_property
    def _counts(self) -> dict[Face, int]:
        denominator = self._native.denominator()

        def face(numerator: int) -> Face:
            whole, rest = divmod(numerator, denominator)
            return Fraction(numerator, denominator) if rest else whole

        return {face(numerator): count for numerator, count in self._native.counts()}

    @cached_property
    def _statistics(self) -> list[Fraction]:
        return [_fraction(ratio) for ratio in self._native.statistics()]

    def __getitem__(self, face: Face) -> int:
        return self._counts[face]

    def __iter__(self) -> Iterator[Face]:
        return iter(self._counts)

    def __len__(self) -> int:
        return len(self._counts)

    def __hash__(self) -> int:
        return hash(self._native)

    def __reduce__(self) -> tuple[Any, ...]:
        return Die, (self._counts,)

    def __str__(self) -> str:
        return str(self._native)

    def __repr__(self) -> str:
        if len(self) <= _MOST_FACES_SHOWN:
            text = str(self)
            if len(text) <= _LONGEST_REPR:
                return f"Die({text!r})"
        return f"<Die of {len(self)} different faces, from {min(self)} to {max(self)}>"

    @property
    def sides(self) -> int:
        """How many equally likely sides it has."""
        return sum(self._counts.values())

    @property
    def faces(self) -> list[Face]:
        """The faces, lowest first, each as often as the die has it."""
        if self.sides > _MOST_SIDES_LISTED:
            raise _native.LimitError("the sides are too many to list; use its items")
        return [face for face, count in self.items() for _ in range(count)]

    @property
    def mean(self) -> Fraction:
        """The average roll."""
        return self._statistics[0]

    @property
    def variance(self) -> Fraction:
        """The average of the square of a roll's distance from the mean."""
        return self._statistics[1]

    @property
    def median(self) -> Fraction:
        """The middle side's face, or the number halfway between the middle two."""
        return self._statistics[2]

    def at_least(self, value: Number) -> Fraction:
        """The chance of rolling ``value`` or more."""
        return Fraction(*self._native.at_least(value))

    def at_most(self, value: Number) -> Fraction:
        """The chance of rolling ``value`` or less."""
        return Fraction(*self._native.at_most(value))

    def sum_of(self, rolls: int) -> Die:
        """The die with a side for each sequence of so many rolls, showing its sum."""
        return Die(self._native.sum_of(rolls))


class DiceSet(Sequence[Die]):
    """Dice in order, each also found by its name. A notebook draws who beats whom.

    A die with no name is called A, B, C and so on.

    >>> DiceSet("grime")["red"]
    Die('4,4,4,4,4,9')
    """

    names: tuple[str, ...]

    def __init__(self, dice: DiceLike) -> None:
        names: Sequence[str]
        if isinstance(dice, DiceSet):
            names = dice.names
            natives = dice._natives
        elif isinstance(dice, str):
            if re.search(r",\s|\s,", dice):
                raise ValueError("spaces part the dice here; put none beside a comma")
            names, natives, _ = _native.parse_dice(dice.split())
        else:
            names, natives = _named(dice)
        self._natives: Sequence[_native.Die] = natives
        self.names = tuple(names)

    @classmethod
    def read(
        cls,
        path: str | PathLike[str],
        *,
        dice_in: Literal["rows", "columns"] | None = None,
        comments: bool | None = None,
        encoding: str | None = None,
        sheet: str | int | None = None,
    ) -> DiceSet:
        """Read text, CSV, JSON or a workbook. Anything doubtful in it is a warning.

        ``comments``, ``encoding`` and ``sheet`` are as for ``loopwise.load``.
        """
        if dice_in not in ("rows", "columns", None):
            raise ValueError(f"dice can't be in {dice_in!r}; use 'rows' or 'columns'")
        in_columns = None if dice_in is None else dice_in == "columns"
        options = {
            "in_columns": in_columns,
            "comments": comments,
            "encoding": encoding,
            "sheet": None if sheet is None else str(sheet),
        }
        names, dice, notes = _native.read_dice(path, options)
        for note in notes:
            warnings.warn(note, stacklevel=2)
        return cls(dict(zip(names, map(Die, dice), strict=True)))

    @overload
    def __getitem__(self, which: int | str) -> Die: ...

    @overload
    def __getitem__(self, which: slice) -> DiceSet: ...

    def __getitem__(self, which: int | str | slice) -> Die | DiceSet:
        if isinstance(which, slice):
            return DiceSet({name: self[name] for name in self.names[which]})
        if isinstance(which, str):
            if which not in self.names:
                raise KeyError(which)
            which = self.names.index(which)
        return Die(self._natives[which])

    def __len__(self) -> int:
        return len(self.names)

    def __contains__(self, item: object) -> bool:
        if isinstance(item, str):
            return item in self.names
        return super().__contains__(item)

    def keys(self) -> tuple[str, ...]:
        """The names, so that ``dict(dice)`` maps each to its die."""
        return self.names

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, DiceSet):
            return NotImplemented
        return self.names == other.names and self._natives == other._natives

    def __hash__(self) -> int:
        return hash((self.names, *self._natives))

    def __reduce__(self) -> tuple[Any, ...]:
        return DiceSet, (dict(self),)

    def __repr__(self) -> str:
        if len(self) > _MOST_DICE_SHOWN:
            return f"<DiceSet of {len(self)} dice>"
        return f"DiceSet({dict(self)})"

    def svg(self, rolls: int = 1, *, beats: Beats = "more-often") -> str:
        """Draw who beats whom, as ``loopwise dice odds --svg`` does."""
        matrix = _native.Matrix(self._natives, rolls, beats)
        return matrix.svg(self.names, in_order=False)

    def _is_drawn(self) -> bool:
        return 2 <= len(self) <= _MOST_DICE_SHOWN

    def _repr_svg_(self) -> str | None:
        return self.svg() if self._is_drawn() else None


def _named(dice: Any) -> tuple[list[str], list[_native.Die]]:
    """The names and the dice of a mapping or a list, with missing names filled in."""
    refuse_tables(dice)
    if not isinstance(dice, Iterable):
        raise TypeError(f"{type(dice).__name__} is not a set of dice; give a list")
    if isinstance(dice, Mapping):
        names = [str(name) for name in dice]
        dice = list(dice.values())
    else:
        dice = list(dice)
        if all(isinstance(die, str) for die in dice):
            # These may have names of their own, as in red=4:5,9.
            names, natives, _ = _native.parse_dice(dice)
            return names, natives
        names = [""] * len(dice)
    natives = [native(die) for die in dice]
    return _native.name_dice(names, natives), natives
