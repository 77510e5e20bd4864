"""Odds, cycles, the best die to pick, and the die that closes a cycle."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction

from loopwise import _native
from loopwise.dice._die import Beats, DiceLike, DiceSet, Die, DieLike, ends, native

# Many rolls give counts with more digits than Python will print, or anyone will read.
_MOST_BITS_SHOWN = 200


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class Odds:
    """How one die fares against another, over all equally likely rolls."""

    wins: int
    ties: int
    losses: int

    @property
    def total(self) -> int:
        """All the rolls."""
        return self.wins + self.ties + self.losses

    @property
    def win_chance(self) -> Fraction:
        """Wins over all rolls."""
        return Fraction(self.wins, self.total)

    @property
    def tie_chance(self) -> Fraction:
        """Ties over all rolls."""
        return Fraction(self.ties, self.total)

    @property
    def loss_chance(self) -> Fraction:
        """Losses over all rolls."""
        return Fraction(self.losses, self.total)

    def __repr__(self) -> str:
        total = self.total
        if total.bit_length() <= _MOST_BITS_SHOWN:
            return f"Odds(wins={self.wins}, ties={self.ties}, losses={self.losses})"
        return (
            f"<Odds of about {self.wins / total:.4%} wins, "
            f"{self.ties / total:.4%} ties, {self.losses / total:.4%} losses>"
        )


@dataclass(frozen=True, slots=True, kw_only=True)
class Cycles:
    """A set's cycles, by the dice's indexes. Each die beats the next.

    The ``strongest`` is the one whose weakest link is strongest, and the shortest such.
    """

    nontransitive: bool
    strongest: tuple[int, ...] | None
    longest: tuple[int, ...] | None
    longest_is_proved: bool
    unbeaten: tuple[int, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class Strategy:
    """How often to pick each die, when both players choose in secret.

    ``unique`` is whether no other mix is as good.
    """

    mix: tuple[Fraction, ...]
    unique: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class Standing:
    """A die's row in a league table: how many dice it beats, and how many beat it."""

    place: int
    name: str
    wins: int
    losses: int
    best_counter: str | None


def odds(a: DieLike, b: DieLike, rolls: int = 1) -> Odds:
    """Count ``a``'s wins, ties and losses against ``b``, each summed over ``rolls``.

    >>> odds("grime:red", "grime:blue", rolls=2).win_chance
    Fraction(59, 144)
    """
    wins, ties, losses = _native.odds(native(a), native(b), rolls)
    return Odds(wins=wins, ties=ties, losses=losses)


def best_of(a: DieLike, b: DieLike, games: int, rolls: int = 1) -> Fraction | None:
    """The chance that ``a`` wins most of an odd number of games.

    Ties are rolled again, so it is ``None`` if the dice always tie.
    """
    chance = _native.best_of(native(a), native(b), rolls, games)
    return None if chance is None else Fraction(*chance)


def cycles(dice: DiceLike, rolls: int = 1, *, beats: Beats = "more-often") -> Cycles:
    """Find the strongest cycle and the longest, and the dice that none beats."""
    matrix = _native.Matrix(DiceSet(dice)._natives, rolls, beats)
    strongest, longest, unbeaten = matrix.cycles()
    longest_dice, longest_is_proved = longest or (None, True)
    return Cycles(
        nontransitive=strongest is not None,
        strongest=tuple(strongest) if strongest else None,
        longest=tuple(longest_dice) if longest_dice else None,
        longest_is_proved=longest_is_proved,
        unbeaten=tuple(unbeaten),
    )


def league(
    dice: DiceLike, rolls: int = 1, *, beats: Beats = "more-often"
) -> list[Standing]:
    """Rank the dice by how many they beat, less how many beat them.

    >>> league("d4 d8 d6")[1]
    Standing(place=2, name='d6', wins=1, losses=1, best_counter='d8')
    """
    named = DiceSet(dice)
    rows = _native.Matrix(named._natives, rolls, beats).league()
    return [
        Standing(
            place=place,
            name=named.names[die],
            wins=wins,
            losses=losses,
            best_counter=None if counter is None else named.names[counter],
        )
        for die, place, wins, losses, counter in rows
    ]


def pick(dice: DiceLike, rolls: int = 1) -> Strategy:
    """Find the best mix when both may take the same die, and score wins less losses.

    >>> [str(share) for share in pick("grime").mix]
    ['3/13', '23/65', '3/13', '6/65', '6/65']
    """
    mix, unique = _native.pick(DiceSet(dice)._natives, rolls)
    return Strategy(mix=tuple(Fraction(*share) for share in mix), unique=unique)


def complete(
    a: DieLike,
    b: DieLike,
    *,
    faces: int | None = None,
    values: range | None = None,
    best: bool = False,
    beats: Beats = "more-often",
) -> Die | None:
    """Find a third die that closes a cycle with two others, if there is one.

    It has as many ``faces`` as ``a``, with ``values`` up to one beyond both dice,
    unless you say. It is the first in dictionary order or, with ``best``, the one
    whose weaker new link is strongest.

    >>> complete([4, 5, 6, 7], [2, 4, 5, 10], values=range(1, 11))
    Die('1,4,8,8')
    """
    question = (native(a), native(b), faces, ends(values))
    die = _native.complete(question, beats, best)
    return None if die is None else Die(die)


def count_completions(
    a: DieLike,
    b: DieLike,
    *,
    faces: int | None = None,
    values: range | None = None,
    beats: Beats = "more-often",
) -> int:
    """Count the dice that ``complete`` could give, without listing them."""
    question = (native(a), native(b), faces, ends(values))
    return _native.count_completions(question, beats)
