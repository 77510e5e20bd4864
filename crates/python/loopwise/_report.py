"""Reports and puzzles, which print as text and show in a notebook with their pictures."""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import Any, Generic, Literal, TypeVar, overload

from loopwise import _native

P = TypeVar("P")

RandomPlay = Literal["auto", "exact", "sample", "off"]
"""How to find the chances of random play. ``"auto"`` samples only a very big game."""


class Report:
    """An answer for people. ``print`` gives its text, and a notebook shows its page."""

    def __init__(self, forms: _native._Forms) -> None:
        self._json, self._text, self._element, self._page = forms

    @cached_property
    def data(self) -> dict[str, Any]:
        """What the command's ``--json`` prints."""
        data: dict[str, Any] = json.loads(self._json)
        return data

    @property
    def html(self) -> str:
        """One page, which needs no other file."""
        return self._page

    def save(self, path: str | PathLike[str]) -> None:
        """Write that page."""
        if Path(path).suffix.lower() not in (".html", ".htm"):
            raise ValueError("a report is saved as a web page; end its name in .html")
        Path(path).write_text(self._page, encoding="utf-8")

    def __repr__(self) -> str:
        return self._text.rstrip("\n")

    def _repr_html_(self) -> str:
        return self._element


@dataclass(frozen=True, slots=True, kw_only=True)
class Puzzle(Generic[P]):
    """A position, and where its one winning move leads."""

    position: P
    to: P


class Puzzles(Report, Sequence[Puzzle[P]]):
    """A list of puzzles. Its page is a sheet to print, with the solutions at the end."""

    def __init__(self, forms: _native._Forms, puzzles: list[Puzzle[P]]) -> None:
        super().__init__(forms)
        self._puzzles = puzzles

    @overload
    def __getitem__(self, place: int) -> Puzzle[P]: ...

    @overload
    def __getitem__(self, place: slice) -> list[Puzzle[P]]: ...

    def __getitem__(self, place: int | slice) -> Puzzle[P] | list[Puzzle[P]]:
        return self._puzzles[place]

    def __len__(self) -> int:
        return len(self._puzzles)
