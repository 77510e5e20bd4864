"""How does one change of rule alter who wins Chopsticks?

Tap one of the other player's hands to add your fingers to it, or share your own out
anew. Under *cutoff*, five fingers or more put a hand out. Under *rollover*, only
exactly five do, and more start again from one.
"""

from collections.abc import Iterator

import loopwise

Hands = tuple[int, int]
Position = tuple[Hands, Hands]  # The mover's, and then the opponent's.


def hands(one: int, other: int) -> Hands:
    return min(one, other), max(one, other)


def chopsticks(rollover: bool) -> loopwise.Solution[Position]:
    def moves(position: Position) -> Iterator[Position]:
        mine, (left, right) = position
        for fingers in set(mine) - {0}:
            for tapped, other in [(left, right), (right, left)]:
                if tapped:
                    total = tapped + fingers
                    yield hands(total % 5 if rollover or total < 5 else 0, other), mine
        for low in range(max(sum(mine) - 4, 0), sum(mine) // 2 + 1):
            if low != mine[0]:
                yield (left, right), (low, sum(mine) - low)

    return loopwise.solve(((1, 1), (1, 1)), moves)


def main() -> None:
    for name, rollover in [("cutoff", False), ("rollover", True)]:
        solution = chopsticks(rollover)
        start, summary = solution.start, solution.summary
        fate = (
            f"loses in {start.distance}"
            if start.outcome == "lose"
            else f"{start.outcome}s"
        )
        print(
            f"Under {name} the first player {fate}, "
            f"and {summary.draws} of {summary.positions} positions are drawn."
        )


if __name__ == "__main__":
    main()
