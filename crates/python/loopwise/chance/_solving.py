"""Games with dice or scores: in Python, built in, and in files."""

from __future__ import annotations

import os
import warnings
from collections.abc import Callable, Hashable, Iterable
from fractions import Fraction
from typing import Any, TypeVar

from loopwise import _native
from loopwise._bridge import Looks
from loopwise._progress import Progress, watching
from loopwise._rules import LIMIT, MEGABYTES
from loopwise._slips import find_slip_with_chance
from loopwise.chance._keys import Keys, Numbers, StandIn
from loopwise.chance._roll import Roll
from loopwise.chance._solution import Solution, options
from loopwise.dice._die import DieLike, native

P = TypeVar("P", bound=Hashable)

GAMES: tuple[str, ...] = tuple(_native.chance_names())
"""The built-in games with dice. ``loopwise games`` prints their rules and notation."""


def solve(
    start: P,
    moves: Callable[[P], Iterable[Any] | Roll[Any]],
    outcome: Callable[[P], str | float | Fraction | None] | None = None,
    *,
    within: float = 1e-9,
    exact: bool = False,
    limit: int = LIMIT,
    megabytes: int = MEGABYTES,
    name: Callable[[P], object] | str | None = None,
    board: Callable[[P], str | None] | None = None,
    check: bool = True,
    progress: Progress = None,
) -> Solution[P]:
    """Bound the value of every position that play can reach.

    A position is any hashable value, seen from the player to move. In a game for
    one, every step is a ``Step`` with ``again=True``.

    Args:
        start: Where play starts.
        moves: A function that yields a position's moves. Each is the next position,
            a ``Step`` or a ``Roll``. Whoever has none loses. Where there is nothing
            to choose, it may return the ``Roll`` itself.
        outcome: A function that gives ``"win"``, ``"lose"``, ``"draw"`` or a score for
            the player to move if the game is over, and otherwise ``None``.
        within: How far apart a position's bounds may be. If they can't be brought so
            close, there is a warning, and they are true all the same.
        exact: Whether to find each value as a fraction too.
        limit: The most positions and rolls.
        megabytes: The most that the process may grow by while the rules are called.
        name: As for ``loopwise.solve``, and so are ``board`` and ``progress``.
        check: Whether to ask the rules again at a sample of positions, and warn if
            they answer otherwise, as they would if they rolled the dice themselves.

    Raises:
        ValueError: Points can grow without bound.
        LimitError: The game is past a limit, or too big for fractions.
    """
    if not callable(moves) or not (outcome is None or callable(outcome)):
        raise TypeError("give a start, and functions for the moves and the outcome")
    if isinstance(start, Roll):
        raise TypeError("a roll can't be the start; let the start's moves return it")
    looks = Looks.of(name, board)
    with watching(progress):
        recording, positions, numbering = _native.record_chance(
            start, moves, outcome, StandIn, limit, megabytes
        )
        keys = Numbers(positions, numbering, looks)
        solved = _native.solve_recording(
            recording, keys.name, options(within, exact, None)
        )
    if check:
        own = [position for position in positions if not isinstance(position, StandIn)]
        if slip := find_slip_with_chance(own, moves, outcome):
            warnings.warn(slip, stacklevel=2)
    return Solution(solved, keys, looks.title or "a game in Python")


def game(
    name: str,
    *,
    die: DieLike | None = None,
    within: float = 1e-9,
    exact: bool = False,
    megabytes: int | None = None,
    table: str | os.PathLike[str] | None = None,
    progress: Progress = None,
) -> Solution[str]:
    """Solve a built-in game. Positions are strings, as on the command line.

    Pig takes any ``die``, whose lowest face busts. With a ``table``, the solution is
    saved there, and a solve that is interrupted goes on from its last checkpoint.

    >>> game("pig")
    <Solution of pig: the starter wins 53.0593%>

    Raises:
        LimitError: It needs too much memory, or is too big for fractions.
    """
    faces = None if die is None else native(die)
    settings = options(within, exact, megabytes)
    with watching(progress):
        solved = _native.solve_chance_game(name, faces, table, settings)
    return Solution(solved, Keys(), name)


def load(
    path: str | os.PathLike[str], *, within: float | None = None, exact: bool = False
) -> Solution[str]:
    """Open a saved table, or solve a JSON graph. Positions are strings.

    A table keeps the bounds that it was saved with. A graph's are within 1e-9 unless
    told otherwise.
    """
    solved, notes = _native.load_chance(path, options(within, exact, None))
    for note in notes:
        warnings.warn(note, stacklevel=2)
    return Solution(solved, Keys(), repr(os.fspath(path)))
