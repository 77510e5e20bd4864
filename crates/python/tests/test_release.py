"""Holds the package to the latest release's signatures and results.

To record them, run this file as a script with the release installed.
"""

import inspect
import json
import os
import re
import tempfile
from pathlib import Path

import pytest

import loopwise
from loopwise import Step, dice

RECORD = Path(__file__).with_name("release.json")
ROOT = Path(__file__).parents[3]
TABLES = ROOT / "crates/games/tests/data/format-1"


def matches(left):
    return [Step(left - taken, name=taken) for taken in (1, 2, 3) if taken <= left]


def described(solution, position):
    entry = solution[position]
    whole = solution, solution.summary, len(solution), solution.verify()
    return whole, list(solution)[:4], entry, entry.moves, entry.line, entry.board


def saved(solution):
    solution.save("saved.lw")
    return loopwise.load("saved.lw")


def table(name):
    Path(name).write_bytes((TABLES / name).read_bytes())
    return loopwise.load(name)


NAMES = {
    "loopwise": loopwise,
    "dice": dice,
    "Step": Step,
    "matches": matches,
    "described": described,
    "saved": saved,
    "table": table,
}

CALLS = """
loopwise.GAMES[:7]
described(loopwise.solve(9, matches), 7)
described(loopwise.solve({"a": ["b", Step("c", again=True)], "b": ["a"], "c": "draw"}), "a")
described(loopwise.solve(-5, lambda n: [1 - abs(n)] * bool(n), canonical=abs), -3)
described(saved(loopwise.solve(9, matches)), "7")
loopwise.solve(3, matches).svg()
loopwise.solve(3, matches)[4]
loopwise.solve({1: []}).start
loopwise.solve(0, lambda n: [n + 1], limit=50)
loopwise.solve(0, lambda n: [n + 1] if n < 3 else [[]])
loopwise.solve(0, lambda n: [1 // (2 - n) + n + 1])
loopwise.solve(0, lambda n: "ab")
loopwise.solve(0, matches, lambda n: "won")
saved(loopwise.solve({1: ["1"]}))
described(loopwise.game("tic-tac-toe"), "x../o../...")
described(loopwise.game("mu-torere"), "wwwwbbbb/./w")
described(loopwise.game("quixo:3"), "xo./.o./x..")
described(saved(loopwise.game("quixo:3")), "xo./.o./x..")
loopwise.game("l-game").summary
loopwise.game("tic-tac-toe").svg("xx./oo./...", show=2)
loopwise.game("tic-tac-toe")["x"]
loopwise.game("chess")
loopwise.game("dobutsu", megabytes=10)
loopwise.game("l-game", megabytes=1)
described(loopwise.ring(5, [3, 2], [1, 2, 3]), (2, 1))
described(saved(loopwise.ring(5, [3, 2], [1, 2, 3])), (4, 1))
list(loopwise.ring(5, [3, 2], [1, 2, 3]).distances(2))
loopwise.ring(5, [3, 2], [1, 2, 3])[5, 1]
loopwise.ring(5, [5], [1])
loopwise.ring(10**9, [1], [1])
described(table("graph.lw"), "a")
described(table("mu-torere.lw"), "wwwwbbbb/./w")
described(table("quixo3.lw"), "x../.o./...")
list(table("ring.lw").outcomes(1))[:20]
table("graph.lw").save("copy.lw")
table("unfinished.lw.checkpoint")
loopwise.load("nothing.csv")
loopwise.load(".")
dice.odds([2, 4, 9], "1,6,8", rolls=2)
dice.best_of("grime:red", "grime:blue", 5)
dice.cycles("grime", beats="over-half")
dice.pick("efron")
dice.complete([4, 5, 6, 7], [2, 4, 5, 10], best=True)
dice.count_completions([2, 4, 9], [1, 6, 8])
dice.Die("2d4+1").sum_of(2)
dice.DiceSet({"ash": [2, 4, 9], "elm": "d6"})
dice.design_cycle(3, [4, 6, 8])
dice.design_tournament({"a": ["b"], "b": ["a"]})
dice.census(4, range(1, 7))
dice.cycle_ceiling(4)
dice.paley(7)
dice.odds("d6", "x")
dice.cycles("grime", beats="often")
""".strip().splitlines()


def result(call):
    try:
        return repr(eval(call, NAMES))
    except (ValueError, KeyError, TypeError, ArithmeticError, OSError) as error:
        # What a solve needs depends on the solver, and on the machine's threads.
        message = re.sub(r"needs \d+ MB", "needs some MB", str(error))
        return f"{type(error).__name__}: {message}"


def public_items():
    for module in loopwise, dice:
        for name in module.__all__:
            item = getattr(module, name)
            yield f"{module.__name__}.{name}", item
            if inspect.isclass(item):
                for member, value in inspect.getmembers(item):
                    if not member.startswith("_") and not hasattr(Exception, member):
                        yield f"{module.__name__}.{name}.{member}", value


def parameters(item):
    """Each parameter's kind, name and default. Only functions and classes have any."""
    if not (inspect.isfunction(item) or inspect.isclass(item)):
        return []
    try:
        found = inspect.signature(item).parameters.values()
    except ValueError:
        return []
    return [f"{one.kind.name} {one.replace(annotation=one.empty)}" for one in found]


def test_every_released_name_takes_its_arguments():
    items = dict(public_items())
    for name, released in json.loads(RECORD.read_text())["signatures"].items():
        added = [one for one in parameters(items[name]) if one not in released]
        kept = [one for one in parameters(items[name]) if one in released]
        assert kept == released, name
        assert all(one.startswith("KEYWORD_ONLY") and "=" in one for one in added), name


@pytest.mark.parametrize("call", CALLS)
def test_a_call_gives_what_the_release_gave(call, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert result(call) == json.loads(RECORD.read_text())["results"][call]


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        signatures = {name: parameters(item) for name, item in public_items()}
        results = {call: result(call) for call in CALLS}
    record = {"signatures": signatures, "results": results}
    RECORD.write_text(json.dumps(record, indent=1) + "\n")
