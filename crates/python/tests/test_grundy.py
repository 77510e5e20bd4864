"""Grundy values, sums and subtraction games."""

import itertools

import pytest

import loopwise
from loopwise import Infinite

MOVES = {"a": "ab", "b": "c", "c": "", "d": "bc"}


def test_values_and_sums_with_a_cycle():
    grundy = loopwise.solve("a", lambda at: list(MOVES[at])).grundy()
    assert dict(grundy) == {"a": Infinite((1,)), "b": 1, "c": 0}
    assert grundy.sum("a", "b") == loopwise.Sum(
        outcome="win", value=Infinite((0,)), best=("b", "b")
    )
    assert (grundy.sum("a", "a").outcome, grundy.sum("b", "b").best) == ("draw", None)
    with pytest.raises(KeyError):
        grundy["d"]


def test_a_move_keeps_the_orientation_that_was_asked_for():
    def moves(heaps):
        a, b = heaps
        return [(left, b) for left in range(a)] + [(a, left) for left in range(b)]

    solution = loopwise.solve((5, 3), moves, canonical=lambda at: tuple(sorted(at)))
    grundy = solution.grundy()
    assert all(grundy[a, b] == a ^ b for a in range(6) for b in range(4))
    assert grundy.sum((5, 1), (0, 2)).best == ((3, 1), (0, 2))


def test_a_game_outside_the_theory_is_refused_by_position():
    misere = loopwise.solve(
        9,
        lambda left: range(7, left),
        outcome=lambda left: "win" if left == 7 else None,
    )
    with pytest.raises(ValueError, match="at `7`, an ending is a win"):
        misere.grundy()


def test_subtraction():
    game = loopwise.subtraction({2, 5, 7})
    solved = loopwise.solve(99, lambda n: [n - k for k in (2, 5, 7) if k <= n]).grundy()
    assert (game.preperiod, game.period) == (0, 22)
    assert all(game.value(heap) == value for heap, value in solved.items())
    with pytest.raises(loopwise.LimitError):
        loopwise.subtraction(itertools.count(1))
