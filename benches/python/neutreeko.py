"""Neutreeko through ``loopwise.solve``, for the benchmark of rules files.

It is written for speed: a side's stones are the bits of a number, and a position is seen
from the player to move, which halves their number.
"""

import loopwise

Position = tuple[int, int]
Cells = list[int]

SIDE = 5
STEPS = [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]


def ray(cell: int, across: int, up: int) -> Cells:
    """The bits of the cells that lie one way from a cell, nearest first."""
    y, x = divmod(cell, SIDE)
    places = ((x + far * across, y + far * up) for far in range(1, SIDE))
    return [1 << SIDE * y + x for x, y in places if 0 <= x < SIDE and 0 <= y < SIDE]


RAYS = {
    1 << cell: [cells for step in STEPS if (cells := ray(cell, *step))]
    for cell in range(SIDE * SIDE)
}
LINES = {
    stone | cells[0] | cells[1]
    for stone, rays in RAYS.items()
    for cells in rays
    if len(cells) >= 2
}


def moves(position: Position) -> list[Position]:
    mover, other = position
    if other in LINES:
        return []
    occupied = mover | other
    found = []
    left = mover
    while left:
        stone = left & -left
        left ^= stone
        for cells in RAYS[stone]:
            end = 0
            for cell in cells:
                if cell & occupied:
                    break
                end = cell
            if end:
                found.append((other, mover ^ stone | end))
    return found


if __name__ == "__main__":
    start = (1 << 1 | 1 << 3 | 1 << 17, 1 << 21 | 1 << 23 | 1 << 7)
    solution = loopwise.solve(start, moves)
    if (solution[start].outcome, len(solution)) != ("draw", 6_935_248 // 2):
        raise SystemExit("the answers differ")
