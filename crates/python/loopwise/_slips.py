"""Samples a user's rules for the usual slips, by asking them a second time."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from typing import Any

from loopwise._bridge import Bridge, Function, Game
from loopwise._native import Roll, Step

SAMPLES = 40

# Where each of a position's moves leads, by number, and whether it keeps the turn.
Moves = list[tuple[int, bool]]


def sample(count: int) -> list[int]:
    """Some of the numbers under a count: the first few, and others spread evenly."""
    spread = range(0, count, count // (SAMPLES // 2) + 1)
    return sorted({*range(min(count, SAMPLES // 2)), *spread})


def find_slip(game: Game, recorded: Callable[[int], tuple[str, Moves]]) -> str | None:
    """``recorded`` gives a position's outcome as it was solved, and its moves then."""
    bridge = Bridge(game)
    for number in sample(len(game.positions)):
        position = game.positions[number]
        if game.number(position) != number:
            return (
                f"the position {position!r} has changed since it was found; "
                "make each move on a copy"
            )
        try:
            outcome, moves = bridge.turn(number)
            found = [(bridge.canonical(to), again) for to, again, _ in moves]
        except Exception as error:  # noqa: BLE001
            return _differs("rules raise " + repr(error), position)
        solved_as, moves_then = recorded(number)
        if Counter(found) != Counter(moves_then):
            return _differs("moves differ", position)
        if not found and (outcome or "lose") != solved_as:
            return _differs("outcome differs", position)
    return None


def find_slip_with_chance(
    positions: list[Any], moves: Function, outcome: Function | None
) -> str | None:
    """The same for a game with dice, whose rules are asked twice more."""

    def answer(position: Any) -> object:
        ending = outcome(position) if outcome else None
        return _contents(moves(position)) if ending is None else ending

    for position in (positions[number] for number in sample(len(positions))):
        if answer(position) != answer(position):
            return _differs("moves differ", position)
    return None


def _contents(moves: Any) -> object:
    """Moves or a roll, in a form that compares by what is in it and not by its order."""
    rows = moves.outcomes if isinstance(moves, Roll) else [(move, 1) for move in moves]
    return frozenset(Counter((_step(move), weight) for move, weight in rows).items())


def _step(move: Any) -> object:
    if isinstance(move, Step):
        return _step(move.to), move.again, move.points
    return _contents(move) if isinstance(move, Roll) else move


def _differs(what: str, position: Any) -> str:
    return (
        f"the {what} in a second call at {position!r}; the rules should depend on the "
        "position alone, with no randomness and no state, or else pass check=False"
    )
