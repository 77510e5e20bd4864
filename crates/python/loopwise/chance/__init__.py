"""Games with dice and scores, solved with proved bounds.

Two players toss a coin in turn, and the first to get heads wins:

>>> from loopwise import Roll, chance
>>> toss = Roll({"out": 1, "toss": 1})
>>> solution = chance.solve("toss", lambda at: [toss] if at == "toss" else [], exact=True)
>>> solution.start.exact
Fraction(1, 3)

A value is the expected payoff of the player to move: 1 for a win, -1 for a loss,
0 for a draw and for endless play, or any score, with the points gained on the way.
"""

from loopwise.chance._entries import Entry, Move, Value
from loopwise.chance._roll import Roll
from loopwise.chance._solution import Solution, Strategy
from loopwise.chance._solving import GAMES, game, load, solve

__all__ = [
    "GAMES",
    "Entry",
    "Move",
    "Roll",
    "Solution",
    "Strategy",
    "Value",
    "game",
    "load",
    "solve",
]
