"""Games whose rules are Python's."""

import copy
import dataclasses
import itertools
import json
import pickle
import random
import traceback
from collections import Counter
from collections.abc import Mapping

import networkx as nx
import pytest

from loopwise import LimitError, Step, solve


def matches(left):
    return range(max(left - 3, 0), left)


def naive(graph):
    """Decides a distance at a time, by looking at every move again."""
    values = {
        position: (row or "lose", 0)
        for position, row in graph.items()
        if row in ("win", "lose", [])
    }
    for distance in range(1, len(graph) + 1):
        known = dict(values)
        for position, row in graph.items():
            if position in known or row == "draw":
                continue
            wins = [
                (known[step.to][0] == "win") == step.again
                for step in row
                if step.to in known
            ]
            if any(wins) or len(wins) == len(row):
                values[position] = ("win" if any(wins) else "lose", distance)
    return {position: values.get(position, ("draw", None)) for position in graph}


def random_graph(rng):
    def row():
        if rng.random() < 0.15:
            return rng.choice(["win", "lose", "draw"])
        moves = range(rng.randrange(4))
        return [Step(rng.choice(positions), again=rng.random() < 0.2) for _ in moves]

    positions = [None, "a", (1, 2), frozenset([3]), *range(rng.randrange(12))]
    return {position: row() for position in positions}


@pytest.mark.parametrize("seed", range(100))
def test_functions_dicts_and_networkx_against_a_naive_solver(seed):
    graph = random_graph(random.Random(seed))
    expected = naive(graph)
    endings = {at: row for at, row in graph.items() if isinstance(row, str)}
    network = nx.MultiDiGraph()
    for at, row in graph.items():
        network.add_node(repr(at), outcome=endings.get(at))
        for step in [] if at in endings else row:
            network.add_edge(repr(at), repr(step.to), again=step.again)

    whole, networked = solve(graph), solve(network)
    assert list(whole) == list(graph) and whole.verify() == len(graph)
    for solution in whole, solve(None, graph.get, endings.get), solve("a", graph):
        for position, entry in solution.items():
            twin = networked[repr(position)]
            assert (entry.outcome, entry.distance) == expected[position]
            assert (twin.outcome, twin.distance) == expected[position]
            if entry.best:
                assert (entry.best.outcome, entry.best.distance) == expected[position]
                assert graph[position][entry.best.index].to == entry.best.to
            assert entry.distance in (None, len(entry.line))


def test_it_is_a_read_only_mapping():
    solution = solve(5, matches)
    assert isinstance(solution, Mapping) and sorted(solution) == list(range(6))
    assert 6 not in solution and solution.get("5") is None
    assert [(move.to, move.outcome, move.distance) for move in solution[5].moves] == [
        (4, "win", 3),
        (2, "lose", 2),
        (3, "lose", 2),
    ]
    assert dataclasses.astuple(solution.summary) == (6, 4, 2, 0, 3)
    assert repr(solution) == "<Solution of 6 positions, from 5: win in 3>"
    with pytest.raises(TypeError):
        solution[5] = solution[4]
    with pytest.raises(AttributeError):
        solution[5].outcome = "lose"


def test_moves_is_called_once_a_position(tmp_path):
    calls = Counter()

    def moves(left):
        calls[left] += 1
        return matches(left)

    solution = solve(50, moves, {0: "win"})
    assert solution.start.line and solution.verify() and solution.svg()
    solution.save(tmp_path / "table")
    assert calls == Counter(range(1, 51))


def test_symmetry_changes_no_value():
    def nim(heaps):
        for place, heap in enumerate(heaps):
            for left in range(heap):
                yield *heaps[:place], left, *heaps[place + 1 :]

    plain = solve((4, 2, 3), nim)
    folded = solve((4, 2, 3), nim, canonical=lambda heaps: tuple(sorted(heaps)))
    assert len(folded) < len(plain) and folded[3, 0, 1].canonical == (0, 1, 3)
    for (a, b, c), entry in plain.items():
        assert folded[a, b, c].distance == entry.distance
        assert (folded[a, b, c].outcome == "lose") == (a ^ b ^ c == 0)


def test_pictures_and_tables_are_the_commands(command, tmp_path):
    text = json.dumps(
        {
            "start": "a",
            "positions": {
                "a": ["<b>", {"to": "c", "move": "jump & run", "again": True}],
                "<b>": ["a"],
                "c": "win",
            },
        }
    )
    jump = Step("c", again=True, name="jump & run")
    solution = solve("a", {"a": ["<b>", jump], "<b>": ["a"], "c": "win"})
    assert solution._repr_svg_() == command("draw", "-o", "-", given=text)
    solution.save(tmp_path / "table")
    assert command("query", tmp_path / "table") == command("query", given=text)
    assert solve(1000, matches)._repr_svg_() is None


@pytest.mark.parametrize(
    ("start", "moves", "words"),
    [
        (0, lambda n: [n + 1], "100000 positions"),
        (0, lambda _: itertools.repeat(0), "20 MB"),
        (("", 0), lambda at: [(at[0] + "a" * 10, 1 - at[1])], "20 MB"),
    ],
)
def test_an_endless_game_is_refused(start, moves, words):
    with pytest.raises(LimitError, match=words):
        solve(start, moves, limit=100_000, megabytes=20)


def test_a_graphs_rows_need_not_be_canonical():
    graph, fold = {(2, 1): [(1, 0)], (1, 0): []}, lambda heaps: tuple(sorted(heaps))
    assert solve(graph, canonical=fold)[2, 1].outcome == "win"
    ended = solve((2, 1), graph, {(1, 0): "win"}, canonical=fold)
    assert ended.start.outcome == "lose" and 5 not in ended


def test_empty_cells_from_pandas_are_no_attributes():
    graph = nx.DiGraph(start="a")
    graph.add_node("a", outcome=float("nan"))
    graph.add_edge("a", "b", again=None, move=float("nan"), label=7)
    best = solve(graph).start.best
    assert (best.outcome, best.name) == ("win", "7")


def test_entries_and_steps_are_plain_data():
    entry, step = solve(5, matches).start, Step((1, 2), again=True, name="x")
    assert dataclasses.asdict(entry) == {"position": 5, "outcome": "win", "distance": 3}
    assert pickle.loads(pickle.dumps((entry, step))) == (entry, step)
    assert len({step, copy.deepcopy(step), Step((1, 2))}) == 2


@pytest.mark.parametrize("culprit", ["moves", "outcome", "canonical", "__eq__"])
def test_a_callbacks_exception_keeps_its_traceback(culprit):
    def broken(*_):
        raise TypeError("my own")

    position = type("Position", (), {"__eq__": broken, "__hash__": lambda _: 0})
    rules = {"moves": lambda _: [position()]}
    if culprit != "__eq__":
        rules[culprit] = broken
    with pytest.raises(TypeError, match="my own") as caught:
        solve(1, **rules)
    assert traceback.extract_tb(caught.tb)[-1].name == "broken"


@pytest.mark.parametrize(
    ("call", "kind", "words"),
    [
        (lambda: solve([1], matches), TypeError, r"\[1\] can't be a position"),
        (lambda: solve(1, lambda _: [{}]), TypeError, "can't be hashed"),
        (lambda: solve(1, lambda _: None), TypeError, "the moves are None"),
        (lambda: solve(1, lambda _: "ab"), TypeError, "the moves are 'ab'"),
        (lambda: solve(1, lambda _: 0), TypeError, "not iterable"),
        (lambda: solve(1, matches, lambda _: "won"), ValueError, "not an outcome"),
        (lambda: solve(1, matches, lambda _: False), TypeError, "not an outcome"),
        (lambda: solve(1, matches, "win"), TypeError, "must be a function"),
        (lambda: solve(1, matches, limit=-1), ValueError, "negative"),
        (lambda: solve(1, matches, limit=10**50), ValueError, "too far"),
        (lambda: solve(1), TypeError, "give a start"),
        (lambda: solve({}), ValueError, "no positions"),
        (lambda: solve({"a": "b"}), ValueError, "'b' is not an outcome"),
        (lambda: solve({"a": {"left": "b"}}), TypeError, "the moves are"),
        (lambda: solve("z", {"a": []}), ValueError, "start 'z'"),
        (lambda: solve({"a": []}).start, ValueError, "no start"),
        (lambda: solve(nx.DiGraph([(1, 2)]).adj), TypeError, "the moves are"),
        (
            lambda: solve({"a": []}, outcome={"A": "win"}),
            ValueError,
            "not in the graph",
        ),
        (lambda: solve({"a": "win"}, outcome={"a": "lose"}), ValueError, "both"),
        (lambda: solve({"a": []}, {"a": "win"}), TypeError, "outcome="),
        (lambda: solve(nx.path_graph(3)), TypeError, "no direction"),
        (lambda: solve(1, matches).svg(show=0), ValueError, "1 to 200"),
    ],
)
def test_bad_input_says_why(call, kind, words):
    with pytest.raises(kind, match=words):
        call()
