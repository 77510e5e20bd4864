"""What designed dice must be like, beyond who beats whom."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from loopwise.dice._die import DieLike, Number, ends, native


@dataclass(frozen=True, slots=True, kw_only=True)
class Brief:
    """Constraints on a design. They combine, and each is like the command's flag.

    Attributes:
        strongest: Make the weakest link as strong as possible, as a cycle's always is.
        link: The least and the most that each link wins, in percent of all rolls.
        no_ties: No two dice share a value.
        no_constant: Each die has two values or more.
        equal_means: All the dice have the same mean.
        each_once: The faces are consecutive numbers from the lowest allowed, once each.
        reverses_at: The numbers of rolls whose sums turn every link round.
        keep: Dice that are fixed, by name. A cycle's are A, B, C and so on.
    """

    strongest: bool = False
    link: tuple[Number, Number] | None = None
    no_ties: bool = False
    no_constant: bool = False
    equal_means: bool = False
    each_once: bool = False
    reverses_at: int | Iterable[int] = ()
    keep: Mapping[Any, DieLike] = field(default_factory=dict)


def brief_options(brief: Brief | None, values: range | None) -> dict[str, Any]:
    """A brief and a range of faces, in the form that the solvers take."""
    brief = Brief() if brief is None else brief
    if not isinstance(brief, Brief):
        raise TypeError(f"a brief is like Brief(no_ties=True), not {brief!r}")
    rolls = brief.reverses_at
    return {
        "ends": ends(values),
        "strongest": brief.strongest,
        "link": None if brief.link is None else tuple(brief.link),
        "no_ties": brief.no_ties,
        "no_constant": brief.no_constant,
        "equal_means": brief.equal_means,
        "each_once": brief.each_once,
        "reverses_at": list(rolls) if isinstance(rolls, Iterable) else [rolls],
        "keep": (list(map(str, brief.keep)), list(map(native, brief.keep.values()))),
    }
