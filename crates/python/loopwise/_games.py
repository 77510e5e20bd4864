"""The built-in games, and files."""

from __future__ import annotations

import os
import warnings
from typing import Any

from loopwise import _native
from loopwise._ring import Ring
from loopwise._solution import Solution

GAMES: tuple[str, ...] = tuple(_native.built_in_names())
"""The names that ``game`` takes. ``loopwise games`` prints their rules and notation."""


def game(name: str, *, megabytes: int | None = None) -> Solution[str]:
    """Solve a built-in game. Positions are strings, as on the command line.

    ``quixo:4`` takes seconds and ``dobutsu`` about a minute, so ``save`` the result.

    >>> game("quixo:3")
    <Solution of quixo:3, from '.../.../...': win in 7>

    Raises:
        LimitError: It needs more memory than is free, or than ``megabytes``.
    """
    return Solution(_native.built_in(name, megabytes), name)


def load(path: str | os.PathLike[str], *, header: bool | None = None) -> Solution[Any]:
    """Open a saved table, or solve an edge list, JSON or DOT.

    A table is read as it is needed, so damage raises ValueError when it is met.
    Positions are strings, but a ring's table gives a ``Ring``. ``header`` settles
    whether an edge list's first row is one. Anything doubtful in a file is a warning.
    """
    native, is_ring, notes = _native.load(path, header)
    for note in notes:
        warnings.warn(note, stacklevel=2)
    return (Ring if is_ring else Solution)(native, repr(os.fspath(path)))
