"""Exactly who wins when play or advantage goes round in circles.

Take one to three matches, and whoever can't has lost:

>>> import loopwise
>>> solution = loopwise.solve(21, lambda left: range(max(left - 3, 0), left))
>>> solution[21]
Entry(position=21, outcome='win', distance=11)

``loopwise.chance`` solves games with dice and scores, and ``loopwise.dice`` answers
questions about nontransitive dice.
"""

from loopwise import chance, dice
from loopwise._games import GAMES, check, compare, game, load
from loopwise._grundy import Grundy, Infinite, Subtraction, Sum, subtraction
from loopwise._native import VERSION as __version__
from loopwise._native import LimitError, Step
from loopwise._report import Puzzle, Puzzles, Report
from loopwise._ring import Ring, ring
from loopwise._rules import solve
from loopwise._solution import Entry, Move, Outcome, Solution, Summary
from loopwise.chance import Roll

__all__ = [
    "GAMES",
    "Entry",
    "Grundy",
    "Infinite",
    "LimitError",
    "Move",
    "Outcome",
    "Puzzle",
    "Puzzles",
    "Report",
    "Ring",
    "Roll",
    "Solution",
    "Step",
    "Subtraction",
    "Sum",
    "Summary",
    "__version__",
    "chance",
    "check",
    "compare",
    "dice",
    "game",
    "load",
    "ring",
    "solve",
    "subtraction",
]
