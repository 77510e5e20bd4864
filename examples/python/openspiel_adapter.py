"""Solves a game from OpenSpiel: two players in turn, no chance and nothing hidden.

Run it with a game's name, such as "connect_four(rows=4,columns=4)".
"""

import sys
from collections.abc import Iterator

import pyspiel

import loopwise

Position = tuple[str, int]  # A state as text, which must tell all, and the mover.


def check(game: pyspiel.Game) -> None:
    """Refuse a game in which win, lose or draw is not the question."""
    kind = game.get_type()
    types = pyspiel.GameType
    faults = {
        "chance": kind.chance_mode != types.ChanceMode.DETERMINISTIC,
        "hidden information": kind.information != types.Information.PERFECT_INFORMATION,
        "simultaneous moves": kind.dynamics != types.Dynamics.SEQUENTIAL,
        "a number of players other than two": game.num_players() != 2,
        "payoffs that don't sum to zero": kind.utility != types.Utility.ZERO_SUM,
    }
    found = [fault for fault, is_found in faults.items() if is_found]
    if found:
        raise ValueError(
            f"{kind.short_name} has {' and '.join(found)}; "
            "choose a game of pure skill in which two players take turns"
        )


def solve(game: pyspiel.Game) -> loopwise.Solution[Position]:
    check(game)
    first = game.new_initial_state()
    start = str(first), first.current_player()
    states = {start: first}

    def moves(position: Position) -> Iterator[Position | loopwise.Step[Position]]:
        state, mover = states[position], position[1]
        for action in state.legal_actions():
            child = state.child(action)
            # An ended game has no mover, so the turn is taken to pass.
            again = child.current_player() == mover
            to = str(child), mover if again else 1 - mover
            states.setdefault(to, child)
            yield loopwise.Step(to, again=True) if again else to

    def outcome(position: Position) -> loopwise.Outcome | None:
        if not states[position].is_terminal():
            return None
        score = states[position].player_return(position[1])
        return "win" if score > 0 else "lose" if score < 0 else "draw"

    return loopwise.solve(start, moves, outcome)


if __name__ == "__main__":
    solution = solve(pyspiel.load_game(sys.argv[1] if sys.argv[1:] else "tic_tac_toe"))
    print(solution.start.outcome, solution.summary)
