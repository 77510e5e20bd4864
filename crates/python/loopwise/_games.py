"""The built-in games, and files."""

from __future__ import annotations

import json
import os
import warnings
from collections.abc import Mapping, Sequence
from typing import Any, Literal

from loopwise import _native
from loopwise._ring import Ring
from loopwise._solution import Solution

GAMES: tuple[str, ...] = tuple(_native.built_in_names())
"""The built-in games with no dice. ``loopwise games`` prints their rules."""

Parameters = Mapping[str, str | int | bool]


def named_game(
    name: str | os.PathLike[str], parameters: Parameters | None
) -> dict[str, Any]:
    """What the native functions take as a game."""
    written = [
        (key, str(value).lower() if isinstance(value, bool) else str(value))
        for key, value in (parameters or {}).items()
    ]
    return {"name": os.fspath(name), "text": None, "parameters": written}


def check(
    name: str | os.PathLike[str], *, parameters: Parameters | None = None
) -> dict[str, Any]:
    """Say how a rules file is understood, as ``loopwise check --json`` does.

    >>> check("hexapawn")["moves"]
    ['a1a2', 'b1b2', 'c1c2']

    Raises:
        ValueError: The file has a mistake, whose line and column are given.
    """
    report: dict[str, Any] = json.loads(_native.check(named_game(name, parameters)))
    return report


def game(
    name: str | os.PathLike[str],
    *,
    parameters: Parameters | None = None,
    megabytes: int | None = None,
    folder: str | os.PathLike[str] | None = None,
    solve_from: str | None = None,
) -> Solution[str]:
    """Solve a built-in game or a rules file, with any of its ``parameters`` set.

    Positions are strings, as on the command line. ``dobutsu`` takes about half a
    minute, so ``save`` the result. With a ``folder``, a game that has slices is solved
    into it a slice at a time, keeping those that are whole there. ``solve_from`` then
    limits it to what play can reach from a position.

    >>> game("quixo:3")
    <Solution of quixo:3, from '.../.../...': win in 7>

    Raises:
        LimitError: It needs more memory than is free, or than ``megabytes``.
    """
    named = named_game(name, parameters)
    for warning in _native.rules_warnings(named):
        warnings.warn(warning, stacklevel=2)
    if folder is not None:
        native, notes = _native.solve_game_to_folder(
            named, megabytes, folder, solve_from
        )
        for note in notes:
            warnings.warn(note, stacklevel=2)
        return Solution(native, os.fspath(name))
    if solve_from is not None:
        raise TypeError("solve_from needs a folder")
    return Solution(_native.solve_game(named, megabytes), os.fspath(name))


def load(
    path: str | os.PathLike[str],
    *,
    header: bool | None = None,
    format: Literal["edges", "json", "dot", "adjacency", "contest"] | None = None,
    columns: str | Sequence[str | int] | None = None,
    comments: bool | None = None,
    encoding: str | None = None,
    undirected: bool = False,
) -> Solution[Any]:
    """Open a saved table or a folder of slices, or solve a graph or a rules file.

    A table is read as it is needed, so damage raises ValueError when it is met.
    Positions are strings, but a ring's table gives a ``Ring``. Anything doubtful in
    a file is a warning, and the other arguments settle what its content can't.

    Args:
        path: The file.
        header: Whether an edge list's first row is one.
        format: The file's format.
        columns: Where a move comes from and goes to, and perhaps its name and
            whether it keeps the turn. Each is a heading or a number from 1, as in
            ``"1,2"`` or ``["u", "v"]``.
        comments: Whether ``#`` and ``//`` start comments.
        encoding: A WHATWG label, such as ``"shift_jis"``.
        undirected: Whether each link may be walked either way.
    """
    if isinstance(columns, str):
        columns = [column.strip() for column in columns.split(",")]
    options = {
        "header": header,
        "format": format,
        "columns": None if columns is None else [str(column) for column in columns],
        "comments": comments,
        "encoding": encoding,
        "undirected": undirected,
    }
    native, is_ring, notes = _native.load(path, options)
    for note in notes:
        warnings.warn(note, stacklevel=2)
    return (Ring if is_ring else Solution)(native, repr(os.fspath(path)))
