"""Solves a game from OpenSpiel that is played in turn, with nothing hidden.

Run it with a game's name, such as "connect_four(rows=4,columns=4)" or "pig(winscore=20)".
"""

import math
import sys
from collections.abc import Iterator
from fractions import Fraction

import pyspiel

import loopwise
from loopwise import Roll, Step

Position = tuple[str, int]  # A state as text, which must tell all, and the mover.
TYPES = pyspiel.GameType


def check(game: pyspiel.Game) -> None:
    """Refuse a game whose positions have no single value."""
    kind = game.get_type()
    players = game.num_players()
    faults = {
        "unlisted chances": kind.chance_mode == TYPES.ChanceMode.SAMPLED_STOCHASTIC,
        "hidden information": kind.information != TYPES.Information.PERFECT_INFORMATION,
        "simultaneous moves": kind.dynamics != TYPES.Dynamics.SEQUENTIAL,
        "more than two players": players > 2,
        "payoffs that don't sum to zero": players > 1
        and kind.utility != TYPES.Utility.ZERO_SUM,
        "one player and no chance": players == 1 and not has_chance(game),
    }
    found = [fault for fault, is_found in faults.items() if is_found]
    if found:
        raise ValueError(
            f"{kind.short_name} has {' and '.join(found)}; "
            "choose a game in which the players take turns and see everything"
        )


def has_chance(game: pyspiel.Game) -> bool:
    return bool(game.get_type().chance_mode != TYPES.ChanceMode.DETERMINISTIC)


class Rules:
    """A game's rules as loopwise takes them."""

    def __init__(self, game: pyspiel.Game) -> None:
        first = game.new_initial_state()
        self.start = str(first), max(first.current_player(), 0)
        self.states = {self.start: first}

    def step(self, position: Position, action: int) -> Step[Position]:
        state, mover = self.states[position], position[1]
        child = state.child(action)
        # No one is to move at a roll, where the turn is taken to stay, or at the end.
        next_mover = child.current_player() if child.current_player() >= 0 else mover
        if child.is_terminal() and child.num_players() == 2:
            next_mover = 1 - mover
        to = str(child), next_mover
        self.states.setdefault(to, child)
        return Step(to, again=next_mover == mover, name=state.action_to_string(action))

    def moves(self, position: Position) -> Iterator[Step[Position]]:
        for action in self.states[position].legal_actions():
            yield self.step(position, action)

    def moves_or_roll(
        self, position: Position
    ) -> Iterator[Step[Position]] | Roll[Position]:
        state = self.states[position]
        if not state.is_chance_node():
            return self.moves(position)
        # OpenSpiel's chances are floats, which stand for simple fractions.
        chances = {
            self.step(position, action): Fraction(chance).limit_denominator(10**6)
            for action, chance in state.chance_outcomes()
        }
        scale = math.lcm(*(chance.denominator for chance in chances.values()))
        return Roll({step: int(chance * scale) for step, chance in chances.items()})

    def score(self, position: Position) -> float | None:
        state = self.states[position]
        return float(state.player_return(position[1])) if state.is_terminal() else None

    def outcome(self, position: Position) -> loopwise.Outcome | None:
        score = self.score(position)
        if score is None:
            return None
        return "win" if score > 0 else "lose" if score < 0 else "draw"


def solve(
    game: pyspiel.Game,
) -> loopwise.Solution[Position] | loopwise.chance.Solution[Position]:
    """Find who wins a game of pure skill, or the expected returns of one with chance."""
    check(game)
    rules = Rules(game)
    if has_chance(game):
        return loopwise.chance.solve(rules.start, rules.moves_or_roll, rules.score)
    return loopwise.solve(rules.start, rules.moves, rules.outcome)


if __name__ == "__main__":
    solution = solve(pyspiel.load_game(sys.argv[1] if sys.argv[1:] else "tic_tac_toe"))
    if isinstance(solution, loopwise.Solution):
        print(solution.start.outcome, solution.summary)
    else:
        print(f"The first player's expected return is {solution.start.value:.9f}")
