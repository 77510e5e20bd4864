"""Exact answers about dice and their cycles. Results are ``int`` and ``Fraction``.

A die is a list of faces, a mapping from face to count (as icepool's and dyce's
are), or the command line's notation.

>>> odds([2, 4, 9], "1,6,8")
Odds(wins=5, ties=0, losses=4)
>>> cycles("lo-shu").strongest
(0, 1, 2)

``beats="more-often"`` means more wins than losses, as if ties were rolled again, and
``beats="over-half"`` means winning over half of all rolls.
"""

from loopwise.dice._brief import Brief
from loopwise.dice._design import (
    Census,
    Design,
    Status,
    census,
    cycle_ceiling,
    design_cycle,
    design_go_first,
    design_tournament,
    paley,
)
from loopwise.dice._die import Beats, DiceLike, DiceSet, Die, DieLike
from loopwise.dice._odds import (
    Cycles,
    Odds,
    Standing,
    Strategy,
    best_of,
    complete,
    count_completions,
    cycles,
    league,
    odds,
    pick,
)
from loopwise.dice._sheets import Distributions, printout, show

__all__ = [
    "Beats",
    "Brief",
    "Census",
    "Cycles",
    "Design",
    "DiceLike",
    "DiceSet",
    "Die",
    "DieLike",
    "Distributions",
    "Odds",
    "Standing",
    "Status",
    "Strategy",
    "best_of",
    "census",
    "complete",
    "count_completions",
    "cycle_ceiling",
    "cycles",
    "design_cycle",
    "design_go_first",
    "design_tournament",
    "league",
    "odds",
    "paley",
    "pick",
    "printout",
    "show",
]
