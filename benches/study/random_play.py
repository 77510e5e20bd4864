"""The chances of random play by a sparse iteration in SciPy, for the benchmark.

It reads a chain with symmetric positions already merged, in which every move passes the
turn. It pushes the start's distribution forward until under 1e-9 of it is still in
play, which bounds the error. Only that iteration is timed.
"""

import sys
import time

import numpy as np
from scipy.sparse import csr_array

ACCURACY = 1e-9


def main() -> None:
    # A row is a position and where one move leads. An ending leads to -1 if the player
    # to move has lost, and to -2 if they have won.
    rows = np.loadtxt(sys.argv[1], dtype=np.int32)
    sources, targets = rows[:, 0], rows[:, 1]
    size = int(sources.max()) + 1
    chances = 1 / np.bincount(sources)[sources]
    # The last two rows of the matrix gather the games that end.
    places = np.where(targets < 0, size - 1 - targets, targets)
    forward = csr_array((chances, (places, sources)), shape=(size + 2, size))

    began = time.perf_counter()
    in_play = np.zeros(size)
    in_play[0] = 1
    wins = [0.0, 0.0]
    mover = 0
    while 1 - sum(wins) > ACCURACY:
        after = forward @ in_play
        in_play = after[:size]
        wins[1 - mover] += after[size]
        wins[mover] += after[size + 1]
        mover = 1 - mover
    print(wins[0], time.perf_counter() - began)


if __name__ == "__main__":
    main()
