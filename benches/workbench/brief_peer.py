"""A CP-SAT model of a design brief. See `peers.py`."""

import os
import time
from itertools import chain, combinations_with_replacement, pairwise, product
from typing import Any

from ortools.sat.python import cp_model
from peers import Timed, serve

Faces = list[Any]


def rolls_won(model: Any, a: Faces, b: Faces, *, are_sorted: bool) -> dict[Any, Any]:
    """A variable for each roll, which holds just when `a` is the higher."""
    won = {roll: model.new_bool_var("") for roll in product(range(len(a)), repeat=2)}
    for (i, j), is_won in won.items():
        model.add(a[i] > b[j]).only_enforce_if(is_won)
        model.add(a[i] <= b[j]).only_enforce_if(~is_won)
    if are_sorted:
        for (low, high), other in product(pairwise(range(len(a))), range(len(a))):
            model.add_implication(won[low, other], won[high, other])
            model.add_implication(won[other, high], won[other, low])
    return won


def wins_at_two_rolls(model: Any, a: Faces, b: Faces) -> Any:
    """Two different sides make their sum in two ways, so each pair is listed once."""
    pairs = list(combinations_with_replacement(range(len(a)), 2))
    ways = [1 if i == j else 2 for i, j in pairs]
    a_sums, b_sums = ([die[i] + die[j] for i, j in pairs] for die in (a, b))
    won = rolls_won(model, a_sums, b_sums, are_sorted=False)
    return sum(ways[i] * ways[j] * is_won for (i, j), is_won in won.items())


def make_dice(model: Any, terms: dict[str, Any]) -> list[Faces]:
    """The dice, held to all that isn't about a link. Their faces are sorted."""
    count = 1 + max(chain(*terms["links"]))
    low, high = terms["range"]
    dice = [
        [model.new_int_var(low, high, "") for _ in range(terms["faces"])]
        for _ in range(count)
    ]
    for die in dice:
        for lower, higher in pairwise(die):
            model.add(lower + int(terms.get("each_once", False)) <= higher)
        if terms.get("no_constant"):
            model.add(die[0] < die[-1])
        if terms.get("equal_means"):
            model.add(sum(die) == sum(dice[0]))
    for face, kept in zip(dice[0], terms.get("keep", []), strict=False):
        model.add(face == kept)
    if terms.get("each_once"):
        model.add_all_different(chain(*dice))
    return dice


def brief(terms: dict[str, Any]) -> Timed:
    """Times the solver alone, and answers whether its dice are no stronger than ours.

    Wherever ties are banned, every two dice have a link, so the links alone ban them.
    """
    model = cp_model.CpModel()
    dice = make_dice(model, terms)
    rolls = terms["faces"] ** 2
    weakest = model.new_int_var(0, rolls, "")
    for winner, loser in ((dice[a], dice[b]) for a, b in terms["links"]):
        won = rolls_won(model, winner, loser, are_sorted=True)
        wins = sum(won.values())
        if terms.get("no_ties") or terms.get("each_once"):
            for (i, j), is_won in won.items():
                model.add(winner[i] < loser[j]).only_enforce_if(~is_won)
            model.add(2 * wins > rolls)
        else:
            lost = rolls_won(model, loser, winner, are_sorted=True)
            model.add(wins > sum(lost.values()))
        model.add(wins >= weakest)
        if "link" in terms:
            least, most = terms["link"]
            model.add_linear_constraint(100 * wins, least * rolls, most * rolls)
        if "reverses_at" in terms:
            ahead = wins_at_two_rolls(model, winner, loser)
            model.add(wins_at_two_rolls(model, loser, winner) > ahead)
    if terms.get("strongest"):
        model.maximize(weakest)

    solver = cp_model.CpSolver()
    solver.parameters.max_time_in_seconds = terms["limit"]
    solver.parameters.num_workers = os.cpu_count() or 1
    start = time.perf_counter()
    status = solver.solve(model)
    seconds = time.perf_counter() - start
    if status != cp_model.OPTIMAL:
        seconds = terms["limit"]
    is_stronger = solver.objective_value > round(terms["to_match"] * rolls)
    return seconds, status != cp_model.INFEASIBLE and not is_stronger


if __name__ == "__main__":
    serve(brief)
