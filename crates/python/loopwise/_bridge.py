"""What Rust calls to name, draw and turn the positions of a game in Python."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from loopwise import _native

Function = Callable[[Any], Any]


@dataclass(frozen=True)
class Looks:
    """How a user's game is shown."""

    title: str | None = None
    naming: Function = str
    drawing: Function | None = None

    @classmethod
    def of(cls, name: str | Function | None, board: Function | None) -> Looks:
        if not (board is None or callable(board)):
            raise TypeError(f"board must be a function, not {type(board).__name__}")
        if callable(name):
            return cls(None, name, board)
        if not (name is None or isinstance(name, str)):
            kind = type(name).__name__
            raise TypeError(f"name must be a function or a string, not {kind}")
        return cls(name, str, board)

    def name(self, position: Any) -> str:
        return _as_text(str(self.naming(position)))

    def board(self, position: Any) -> str | None:
        board = self.drawing(position) if self.drawing else None
        if not (board is None or isinstance(board, str)):
            raise TypeError(
                f"the board of {position!r} is a {type(board).__name__}; "
                "return one string, with a line for each row"
            )
        return board and _as_text(board)


def _as_text(text: str) -> str:
    """Rust's text can't hold a lone surrogate."""
    return text if text.isascii() else text.encode(errors="replace").decode()


@dataclass(frozen=True)
class Game:
    """A user's rules, and the positions that were solved, by their numbers."""

    starts: list[Any]
    moves: Callable[[Any], Iterable[Any]]
    outcome: Function | None
    canonical: Function | None
    looks: Looks
    positions: list[Any]
    numbering: _native.Numbering

    def number(self, position: Any) -> int | None:
        return self.numbering.get(position, self.positions)


class Bridge:
    """Numbers the positions of one question, past those that were solved."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._others: list[Any] = []
        self._numbers: dict[Any, int] = {}
        self._classes: dict[int, int] = {}
        # A name that two positions share stands for neither.
        self._named: dict[str, int | None] = {}

    def number(self, position: Any) -> int:
        number = self._game.number(position)
        if number is None:
            unused = len(self._game.positions) + len(self._others)
            number = self._numbers.setdefault(position, unused)
            if number == unused:
                self._others.append(position)
        return number

    def position(self, number: int) -> Any:
        solved = self._game.positions
        return (
            solved[number]
            if number < len(solved)
            else self._others[number - len(solved)]
        )

    def canonical(self, number: int) -> int:
        if number not in self._classes and self._game.canonical:
            twin = self._game.canonical(self.position(number))
            self._classes[number] = self.number(twin)
        return self._classes.get(number, number)

    def turn(self, number: int) -> tuple[object, list[tuple[int, bool, str | None]]]:
        """A position's outcome, and else where each move leads, its turn and its name."""
        position = self.position(number)
        outcome = self._game.outcome(position) if self._game.outcome else None
        moves = self._game.moves(position) if outcome is None else ()
        return outcome, [self._step(move) for move in moves]

    def _step(self, move: Any) -> tuple[int, bool, str | None]:
        if isinstance(move, _native.Step):
            return self.number(move.to), move.again, move.name
        return self.number(move), False, None

    def name(self, number: int) -> str:
        name = self._game.looks.name(self.position(number))
        if self._named.setdefault(name, number) != number:
            self._named[name] = None
        return name

    def find(self, name: str) -> int:
        number = self._named[name]
        if number is None:
            raise ValueError(
                f"two positions are named {name!r}; tell them apart with name="
            )
        return number

    def board(self, number: int) -> str | None:
        return self._game.looks.board(self.position(number))
