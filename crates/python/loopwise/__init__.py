"""Exactly who wins when play or advantage goes round in circles.

Take one to three matches, and whoever can't has lost:

>>> import loopwise
>>> solution = loopwise.solve(21, lambda left: range(max(left - 3, 0), left))
>>> solution[21]
Entry(position=21, outcome='win', distance=11)

``loopwise.dice`` answers questions about nontransitive dice.
"""

from loopwise import dice
from loopwise._games import GAMES, check, game, load
from loopwise._native import VERSION as __version__
from loopwise._native import LimitError, Step
from loopwise._ring import Ring, ring
from loopwise._rules import solve
from loopwise._solution import Entry, Move, Outcome, Solution, Summary

__all__ = [
    "GAMES",
    "Entry",
    "LimitError",
    "Move",
    "Outcome",
    "Ring",
    "Solution",
    "Step",
    "Summary",
    "__version__",
    "check",
    "dice",
    "game",
    "load",
    "ring",
    "solve",
]
