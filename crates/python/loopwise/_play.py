"""Playing against the machine, at a prompt."""

from __future__ import annotations

import contextlib
import importlib
import secrets
import sys

from loopwise import _native

# A short seed is easy to type again.
SEEDS = 1_000_000


def play(
    solved: _native.Solution | _native.ChanceSolution,
    key: str | None,
    level: int,
    seed: int | None,
    second: bool,
) -> None:
    seed = secrets.randbelow(SEEDS) if seed is None else seed
    game, greeting = solved.play(key, {"level": level, "seed": seed, "second": second})
    if sys.stdin is not None and sys.stdin.isatty():
        # Merely importing this gives `input` line editing. Windows has no such module.
        with contextlib.suppress(ImportError):
            importlib.import_module("readline")

    print(greeting, end="")
    while not game.is_over():
        if not game.waits_for_the_user():
            print(game.machine_moves(), end="")
            continue
        try:
            line = input("> ")
        except EOFError:
            print()
            break
        print(game.user_types(line), end="")
    print(game.review(), end="")
