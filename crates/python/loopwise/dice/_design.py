"""Designing dice, and counting them."""

from __future__ import annotations

import operator
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import chain
from typing import Any, Literal

from loopwise import _native
from loopwise._graphs import Graph, is_networkx
from loopwise.dice._brief import Brief, brief_options
from loopwise.dice._die import Beats, DiceSet, Die, ends, refuse_tables

Status = Literal["optimal", "found", "impossible", "unknown"]

_UNDIRECTED = "this graph doesn't say who wins; use a DiGraph"


@dataclass(frozen=True, slots=True, kw_only=True)
class Design:
    """Dice made to order, which the odds code has rechecked. There may be none.

    ``weakest_link`` is the least chance of a win in one roll, of the links asked for.
    The status ``optimal`` or ``impossible`` is proved, and ``unknown`` means that time ran out.
    If a brief is impossible, loosening any one of ``to_loosen`` would allow dice.
    """

    status: Status
    dice: DiceSet
    weakest_link: Fraction | None
    to_loosen: tuple[str, ...] = field(default=(), repr=False)
    _beats: Beats = field(repr=False)
    _is_cycle: bool = field(repr=False)

    def svg(self) -> str:
        """Draw the dice, as ``loopwise dice design --svg`` does."""
        matrix = _native.Matrix(self.dice._natives, 1, self._beats)
        return matrix.svg(self.dice.names, self._is_cycle)

    def _repr_svg_(self) -> str | None:
        return self.svg() if self.dice._is_drawn() else None


@dataclass(frozen=True, slots=True, kw_only=True)
class Census:
    """How many dice there are, and how many sets of three form a cycle."""

    dice: int
    cycles: int


def _design(answer: _native._Design, names: Sequence[str], beats: Beats) -> Design:
    status, natives, weakest, to_loosen = answer
    dice = [Die(die) for die in natives]
    named = DiceSet(dict(zip(names, dice, strict=False)) if names else dice)
    return Design(
        status=status,
        dice=named,
        weakest_link=weakest and Fraction(*weakest),
        to_loosen=tuple(to_loosen),
        _beats=beats,
        _is_cycle=not names,
    )


def design_cycle(
    dice: int,
    faces: int | Iterable[int],
    *,
    values: range | None = None,
    brief: Brief | None = None,
    beats: Beats = "more-often",
    time: float = 60,
    seed: int = 0,
) -> Design:
    """Find so many dice, each beating the next, with the strongest weakest link.

    ``faces`` is one number, or one for each die, and ``values`` bounds them. After
    ``time`` seconds it gives the best so far.

    >>> design_cycle(3, 20).weakest_link
    Fraction(61, 100)
    """
    if not 3 <= operator.index(dice) <= 100:
        raise ValueError(f"can't design a cycle of {dice}; use 3 to 100 dice")
    options = brief_options(brief, values)
    answer = _native.design_cycle(_sizes(dice, faces), options, (beats, time, seed))
    return _design(answer, (), beats)


def design_go_first(
    dice: int, faces: int | Iterable[int], *, time: float = 60, seed: int = 0
) -> Design:
    """Find dice that never tie, and make every order of the players equally likely.

    >>> design_go_first(3, 6).status
    'found'
    """
    if not 2 <= operator.index(dice) <= 6:
        raise ValueError(f"can't design {dice} go-first dice; use 2 to 6")
    answer = _native.design_go_first(_sizes(dice, faces), ("more-often", time, seed))
    return _design(answer, (), "more-often")


def _sizes(dice: int, faces: int | Iterable[int]) -> list[int]:
    sizes = list(faces) if isinstance(faces, Iterable) else [faces] * dice
    if len(sizes) != dice:
        raise ValueError(f"faces lists {len(sizes)} dice, not {dice}")
    return sizes


def cycle_ceiling(dice: int) -> float:
    """The chance that no cycle of so many dice can pass on every link.

    It is a float, being irrational for most numbers.
    """
    return _native.cycle_ceiling(dice)


def design_tournament(
    chart: Iterable[Sequence[Hashable]] | Mapping[Any, Iterable[Hashable]] | Graph,
    faces: int | None = None,
    *,
    values: range | None = None,
    brief: Brief | None = None,
    beats: Beats = "more-often",
    time: float = 60,
    seed: int = 0,
) -> Design:
    """Find dice that beat each other as a chart says. Other pairs are free.

    A chart is pairs of a winner and a loser, a dict from each winner to its losers,
    or a networkx digraph or its ``edges``. The dice are in the order of the dict or
    the graph, and otherwise of first mention, and are named by ``str``. Dice called
    0, 1, 2 and so on are in that order.

    Without ``faces``, they are cut down until ``time`` seconds are up or no fewer can
    do. There is then always an answer, unless ``values`` or a ``brief`` rule it out.

    >>> design_tournament(paley(7)).dice[0].sides
    3
    """
    first, pairs = _links(chart)
    pairs = list(pairs)
    dice = list(dict.fromkeys(chain(first, *pairs)))
    if set(dice) == set(range(len(dice))):
        dice.sort()
    places = {die: place for place, die in enumerate(dice)}
    links = [(places[winner], places[loser]) for winner, loser in pairs]
    names = [str(die) for die in places]
    if len(set(names)) < len(names):
        raise ValueError("two of the chart's dice look alike as str; rename one")
    options = brief_options(brief, values)
    answer = _native.design_tournament(
        names, links, faces, options, (beats, time, seed)
    )
    return _design(answer, names, beats)


def _links(chart: Any) -> tuple[Iterable[Any], Iterable[Any]]:
    """The dice that come first, and the pairs."""
    if is_networkx(chart):
        if not chart.is_directed():
            raise TypeError(_UNDIRECTED)
        return chart.nodes, chart.edges()
    if _is_edge_view(chart):
        if not type(chart).__name__.startswith(("Out", "In")):
            raise TypeError(_UNDIRECTED)
        # A multigraph's keys, and any data, come after the two ends.
        return (), [edge[:2] for edge in chart]
    if isinstance(chart, str):
        raise TypeError("a chart is not a string; give pairs, a dict, or paley(7)")
    refuse_tables(chart)
    if not isinstance(chart, Mapping):
        pairs = list(chart)
        for pair in pairs:
            if isinstance(pair, str | set | frozenset) or len(pair) != 2:
                raise TypeError(f"{pair!r} is not a pair of a winner and then a loser")
        return (), pairs
    for winner, losers in chart.items():
        if isinstance(losers, str):
            raise TypeError(f"{winner!r} must beat a list, such as [{losers!r}]")
    return chart, [(winner, loser) for winner in chart for loser in chart[winner]]


def _is_edge_view(chart: object) -> bool:
    """Whether it is like networkx's ``G.edges``, which also passes for a mapping."""
    kind = type(chart)
    return kind.__module__.startswith("networkx.") and "Edge" in kind.__name__


def paley(order: int) -> dict[int, list[int]]:
    """The chart in which die i beats die j if j - i is a square modulo ``order``.

    That is a prime under 500 that leaves 3 when divided by 4.
    """
    chart: dict[int, list[int]] = {}
    for winner, loser in _native.paley(order):
        chart.setdefault(winner, []).append(loser)
    return chart


def census(
    faces: int,
    values: range | None = None,
    *,
    proper: bool = False,
    beats: Beats = "more-often",
) -> Census:
    """Count the dice with so many faces, and the sets of three that form a cycle.

    Give their ``values``, or take the ``proper`` dice: those with faces from 1 to
    ``faces``, and the standard die's sum.

    >>> census(6, range(1, 8), beats="over-half")
    Census(dice=924, cycles=9780)
    """
    if proper == (values is not None):
        raise ValueError("give either values, such as range(1, 7), or proper=True")
    dice, cycles = _native.census(faces, ends(values), beats)
    return Census(dice=dice, cycles=cycles)
