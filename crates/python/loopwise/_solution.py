"""A solved game, as a mapping."""

from __future__ import annotations

import html
import json
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from os import PathLike
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from loopwise import _native, _play
from loopwise._grundy import Grundy
from loopwise._progress import Progress, watching
from loopwise._report import Puzzle, Puzzles, RandomPlay, Report

P = TypeVar("P")

Outcome = Literal["win", "lose", "draw"]
"""How a position ends for the player to move. Endless play is a draw."""

# A notebook shows a picture in place of the repr up to this size.
SMALL = 200


class _Unset:
    """For an argument left out, where None could be a position."""

    def __repr__(self) -> str:
        return "..."


UNSET: Any = _Unset()


@dataclass(frozen=True, slots=True, kw_only=True)
class Move(Generic[P]):
    """A move, and what it is worth.

    Attributes:
        to: The position that it leads to.
        outcome: For the player who makes it.
        distance: Likewise, with this move counted.
        again: Whether the same player moves next.
        name: What a player would call it, if the game says.
        index: Its place among the position's moves as the rules gave them, from 0.
    """

    to: P
    outcome: Outcome
    distance: int | None
    again: bool
    name: str | None
    index: int


class View(NamedTuple):
    """A native solution, with the way between positions and the keys that it takes."""

    native: _native.Solution
    key: Callable[[Any], str]
    position: Callable[[str], Any]

    def move(self, row: _native._Row) -> Move[Any]:
        key, (outcome, distance), again, name, index = row
        return Move(
            to=self.position(key),
            outcome=outcome,
            distance=distance,
            again=again,
            name=name,
            index=index,
        )


class Placed:
    """An entry that knows its solution and its key there.

    Those are no fields, so that pandas and pickle see only the entry's own.
    """

    def _source(self) -> tuple[Any, str]:
        source: tuple[Any, str] | None = self.__dict__.get("_place")
        if source is None:
            raise ValueError("this entry is a copy; look its position up in a solution")
        return source

    def __getstate__(self) -> dict[str, Any]:
        return {key: value for key, value in self.__dict__.items() if key != "_place"}


def entry_as_html(entry: Any) -> str | None:
    """What a notebook shows for an entry of either kind, if it has a board."""
    if "_place" not in entry.__dict__ or entry.board is None:
        return None
    return f"<pre>{html.escape(repr(entry))}</pre>\n{entry.svg(values=True)}"


@dataclass(frozen=True, kw_only=True)
class Entry(Placed, Generic[P]):
    """What a position is worth to the player to move.

    Attributes:
        position: In the orientation that was asked for, as its moves and board are.
        outcome: ``"win"``, ``"lose"`` or ``"draw"``.
        distance: Plies to the end, with the winner hurrying and the loser stalling.
            A draw has none.
    """

    position: P
    outcome: Outcome
    distance: int | None

    def _asked(self, *, has_names: bool = False) -> tuple[View, str]:
        view: View = self._source()[0]._view(has_names=has_names)
        return view, view.key(self.position)

    @property
    def canonical(self) -> P:
        """The position that was solved in its place, if ``solve`` had ``canonical=``."""
        solution, key = self._source()
        position: P = solution._position(key)
        return position

    @property
    def moves(self) -> list[Move[P]]:
        """Every move, best first, and otherwise in the rules' order."""
        view, key = self._asked()
        rows = view.native.moves(key, self._source()[0]._has_few_moves)
        return [view.move(row) for row in rows]

    @property
    def best(self) -> Move[P] | None:
        """The first of the moves, unless the game is over."""
        view, key = self._asked()
        row = view.native.best(key)
        return None if row is None else view.move(row)

    @property
    def line(self) -> list[Move[P]]:
        """Best moves to the end or, in a draw, until a position comes up again."""
        view, key = self._asked()
        return [view.move(row) for row in view.native.line(key)]

    @property
    def board(self) -> str | None:
        """The board as lines of text, if the game has one."""
        board: str | None = self._source()[0]._board(self.position)
        return board

    def svg(self, *, values: bool = False) -> str:
        """Draw that board, and perhaps what each move is worth."""
        view, key = self._asked(has_names=True)
        return view.native.board_svg(key, values)

    _repr_html_ = entry_as_html


@dataclass(frozen=True, slots=True, kw_only=True)
class Summary:
    """How many positions the player to move wins, loses and draws.

    ``longest`` is the greatest distance of any win or loss.
    """

    positions: int
    wins: int
    losses: int
    draws: int
    longest: int | None


class Solution(Mapping[P, Entry[P]]):
    """A read-only mapping from each position to its :class:`Entry`.

    It comes from ``solve``, ``game``, ``load`` or ``ring``.
    """

    _has_few_moves = True

    def __init__(self, native: _native.Solution, title: str, *, name: str = "") -> None:
        self._native = native
        self._title = title
        self._name = name or title

    def _key(self, position: Any) -> str:
        if not isinstance(position, str) or not is_text(position):
            raise KeyError(position)
        return position

    def _position(self, key: Any) -> P:
        position: P = key
        return position

    def _view(self, *, has_names: bool = False) -> View:
        """The solution for one question. Its keys may be numbers unless it has names."""
        return View(self._native, self._key, self._position)

    def _check_rules(self) -> bool:
        """Warns of any slip in a user's rules, and says whether they seem sound."""
        return True

    def _board(self, position: P) -> str | None:
        return self._native.board(self._key(position))

    def _entry(self, key: str) -> Entry[P]:
        key, worth = self._native.worth(key)
        return self._placed(self._position(key), key, worth)

    def _entry_as(self, position: P, key: str) -> Entry[P]:
        """The entry for a position that is symmetric to the one with this key."""
        return self._placed(position, *self._native.worth(key))

    def _placed(self, position: P, key: str, worth: _native._Worth) -> Entry[P]:
        entry = Entry(position=position, outcome=worth[0], distance=worth[1])
        entry.__dict__["_place"] = self, key
        return entry

    def __getitem__(self, position: P) -> Entry[P]:
        return self._entry(self._key(position))

    def __iter__(self) -> Iterator[P]:
        return map(self._position, chain.from_iterable(self._native.keys()))

    def __len__(self) -> int:
        return self.summary.positions

    def __bool__(self) -> bool:
        # Counting a big table takes seconds.
        return True

    def __reduce__(self) -> tuple[Any, ...]:
        raise TypeError("a solution can't be pickled or copied; use its save method")

    @property
    def start(self) -> Entry[P]:
        """The entry for where play starts. It raises ValueError if there is no start."""
        key = self._native.start()
        if key is None:
            raise ValueError("this game has no start; look up a position instead")
        return self._entry(key)

    @cached_property
    def summary(self) -> Summary:
        """The counts over all positions."""
        wins, losses, draws, longest = self._native.summary()
        return Summary(
            positions=wins + losses + draws,
            wins=wins,
            losses=losses,
            draws=draws,
            longest=longest,
        )

    def verify(self) -> int:
        """Check every entry against the rules, apart from the solver, and count them.

        It raises ValueError, naming a position, if one is wrong.
        """
        return self._native.verify()

    def svg(self, position: P = UNSET, *, show: int = 24) -> str:
        """Draw ``show`` positions, up to 200, from one or from the start."""
        check_shown(show)
        view = self._view(has_names=True)
        return view.native.svg(None if position is UNSET else view.key(position), show)

    def play(
        self,
        position: P = UNSET,
        *,
        level: int = 5,
        seed: int | None = None,
        second: bool = False,
    ) -> None:
        """Play against the machine at a prompt, from a position or from the start.

        Type a move, or ``hint``, ``undo``, ``moves`` or ``quit``. The machine's
        ``level`` runs from 1 for a beginner to 5 for perfect play. It moves first if
        you are ``second``, and the same ``seed`` gives the same replies.
        """
        self._check_rules()
        view = self._view(has_names=True)
        key = None if position is UNSET else view.key(position)
        _play.play(view.native, key, level, seed, second)

    def report(
        self, *, random_play: RandomPlay = "auto", progress: Progress = None
    ) -> Report:
        """Study the whole game, as ``loopwise report`` does."""
        self._check_rules()
        with watching(progress):
            return Report(
                self._view(has_names=True).native.report(self._name, random_play)
            )

    def puzzles(
        self, win_in: int, *, count: int | None = None, progress: Progress = None
    ) -> Puzzles[P]:
        """The positions that just one move wins, in exactly so many plies.

        There is one for each set of symmetric positions. A ``count`` picks the best:
        those that play can reach, with the most tempting wrong moves.
        """
        if win_in < 1 or (count is not None and count < 1):
            raise ValueError("win_in and count must be 1 or more")
        self._check_rules()
        view = self._view(has_names=True)
        with watching(progress):
            forms = view.native.puzzles(self._name, win_in, count)
        puzzles = [
            Puzzle(position=view.position(row["position"]), to=view.position(row["to"]))
            for row in json.loads(forms[0])["puzzles"]
        ]
        return Puzzles(forms, puzzles)

    def grundy(self) -> Grundy[P]:
        """Find each position's Sprague-Grundy value, which says who wins a sum of them.

        It raises ValueError if the game has an extra turn, or an ending that isn't lost.
        """
        try:
            return Grundy(self, self._view())
        except _native.LimitError:
            raise
        except ValueError:
            # Only a view with names can say which position is at fault.
            return Grundy(self, self._view(has_names=True))

    def save(self, path: str | PathLike[str]) -> None:
        """Write a table, for ``load`` or the command. It has the names and the boards."""
        self._view(has_names=True).native.save(path)

    def __repr__(self) -> str:
        start = ""
        if self._native.start() is not None:
            entry = self.start
            distance = "" if entry.distance is None else f" in {entry.distance}"
            name = repr(entry.position)
            name = name if len(name) <= 80 else name[:79] + "…"
            start = f", from {name}: {entry.outcome}{distance}"
        return f"<Solution of {self._title}{start}>"

    def _repr_svg_(self) -> str | None:
        return self.svg() if self._native.has_at_most(SMALL) else None


def check_shown(show: int) -> None:
    if not 1 <= show <= SMALL:
        raise ValueError(f"can't show {show} positions; use 1 to {SMALL}")


def is_text(name: str) -> bool:
    """Whether it has no lone surrogates, as every name in Rust has none."""
    return name.isascii() or name.encode(errors="replace").decode() == name
