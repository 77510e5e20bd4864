"""The built-in games, and files."""

from __future__ import annotations

import json
import os
import warnings
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal

from loopwise import _native
from loopwise._progress import Progress, watching
from loopwise._report import RandomPlay, Report
from loopwise._ring import Ring
from loopwise._solution import Solution

GAMES: tuple[str, ...] = tuple(_native.built_in_names())
"""The built-in games with no dice. ``loopwise games`` prints their rules."""

Parameters = Mapping[str, str | int | bool]


def _as_toml(value: str | int | bool) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)


def named_game(
    name: str | os.PathLike[str], parameters: Parameters | None
) -> dict[str, Any]:
    """What the native functions take as a game."""
    written = [(key, _as_toml(value)) for key, value in (parameters or {}).items()]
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


def compare(
    name: str | os.PathLike[str],
    key: str,
    values: Iterable[str | int | bool],
    *,
    parameters: Parameters | None = None,
    random_play: RandomPlay = "auto",
    progress: Progress = None,
) -> Report:
    """Report on a rules file with each of some values for one parameter, side by side.

    >>> variants = compare("hex:3", "size", [2, 3]).data["variants"]
    >>> [variant["start"]["distance"] for variant in variants]
    [3, 5]
    """
    written = [] if isinstance(values, str) else [_as_toml(value) for value in values]
    if not written:
        raise ValueError("there is nothing to compare; give a list of values")
    with watching(progress):
        return Report(
            _native.compare(named_game(name, parameters), key, written, random_play)
        )


def game(
    name: str | os.PathLike[str],
    *,
    parameters: Parameters | None = None,
    megabytes: int | None = None,
    folder: str | os.PathLike[str] | None = None,
    solve_from: str | None = None,
    progress: Progress = None,
) -> Solution[str]:
    """Solve a built-in game or a rules file, with any of its ``parameters`` set.

    Positions are strings, as on the command line. ``dobutsu`` takes about half a
    minute, so ``save`` the result. With a ``folder``, a game that has slices is solved
    into it a slice at a time, keeping those that are whole there. ``solve_from`` then
    limits it to what play can reach from a position. ``progress`` is as for ``solve``.

    >>> game("quixo:3")
    <Solution of quixo:3, from '.../.../...': win in 7>

    Raises:
        LimitError: It needs more memory than is free, or than ``megabytes``.
    """
    named = named_game(name, parameters)
    for warning in _native.rules_warnings(named):
        warnings.warn(warning, stacklevel=2)
    if folder is not None:
        with watching(progress):
            native, notes = _native.solve_game_to_folder(
                named, megabytes, folder, solve_from
            )
        for note in notes:
            warnings.warn(note, stacklevel=2)
        return Solution(native, os.fspath(name))
    if solve_from is not None:
        raise TypeError("solve_from needs a folder")
    with watching(progress):
        return Solution(_native.solve_game(named, megabytes), os.fspath(name))


def load(
    path: str | os.PathLike[str],
    *,
    header: bool | None = None,
    format: Literal["edges", "json", "dot", "adjacency", "contest"] | None = None,
    columns: str | Sequence[str | int] | None = None,
    comments: bool | None = None,
    encoding: str | None = None,
    sheet: str | int | None = None,
    undirected: bool = False,
    progress: Progress = None,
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
        sheet: A workbook's sheet, by name or by number from 1.
        undirected: Whether each link may be walked either way.
        progress: As for ``solve``.
    """
    if isinstance(columns, str):
        columns = [column.strip() for column in columns.split(",")]
    options = {
        "header": header,
        "format": format,
        "columns": None if columns is None else [str(column) for column in columns],
        "comments": comments,
        "encoding": encoding,
        "sheet": None if sheet is None else str(sheet),
        "undirected": undirected,
    }
    with watching(progress):
        native, is_ring, notes = _native.load(path, options)
    for note in notes:
        warnings.warn(note, stacklevel=2)
    return (Ring if is_ring else Solution)(
        native, repr(os.fspath(path)), name=os.path.basename(path)
    )
