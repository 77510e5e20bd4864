"""Prints a small random ring, from the seed that is its argument."""

import random
import sys

random.seed(int(sys.argv[1]))
cells = random.randint(2, 14)
print(cells)
for _ in range(2):
    steps = random.sample(range(1, cells), random.randint(1, cells - 1))
    print(len(steps), *steps)
