"""A wrong solution to the ring game, of a kind that is often submitted.

It searches forwards, takes a position on its own path for a loop, and remembers
whatever follows from that.
"""

import sys

sys.setrecursionlimit(100_000)
cells = int(input())
steps = [[int(step) for step in input().split()[1:]] for _ in range(2)]
known = {(0, 0): "Lose", (0, 1): "Lose"}


def result(cell: int, mover: int) -> str:
    """The outcome for the player to move."""
    if (cell, mover) not in known:
        known[cell, mover] = "Loop"
        replies = {result((cell + step) % cells, 1 - mover) for step in steps[mover]}
        if "Lose" in replies:
            known[cell, mover] = "Win"
        elif "Loop" not in replies:
            known[cell, mover] = "Lose"
    return known[cell, mover]


for first in range(2):
    print(*(result(cell, first) for cell in range(1, cells)))
