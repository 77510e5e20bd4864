"""Built-in games, rings and files."""

import json
import random

import numpy as np
import pytest

import loopwise


@pytest.mark.parametrize("name", ["tic-tac-toe", "mu-torere", "l-game", "quixo:3"])
def test_a_built_in_game_and_its_table_say_what_the_command_does(
    name, command, tmp_path
):
    counts = json.loads(command("solve", name, "--json", "-o", tmp_path / "theirs"))
    query = json.loads(command("query", name, "--json"))
    solved = loopwise.game(name)
    solved.save(tmp_path / "ours")
    assert (tmp_path / "ours").read_bytes() == (tmp_path / "theirs").read_bytes()
    for solution in solved, loopwise.load(tmp_path / "theirs"):
        assert len(set(solution)) == len(solution) == counts["positions"]
        assert solution.summary.wins == counts["win"]
        assert [
            (move.name, move.to, move.distance) for move in solution.start.moves
        ] == [(move["move"], move["to"], move["distance"]) for move in query["moves"]]
        assert [move.to for move in solution.start.line] == query["line"]
        assert solution.svg() == command("draw", name, "-o", "-")
        assert solution.start.board and not any(
            key in solution for key in [3, "?", "\ud800"]
        )


def test_the_judges_first_ring():
    ring = loopwise.ring(5, np.array([3, 2]), (1, 2, 3))
    outcomes, distances = np.asarray(ring.outcomes(2)), np.asarray(ring.distances(2))
    assert (outcomes.dtype, outcomes.tolist()) == (np.int8, [-1, 0, 1, 1, 1])
    assert (distances.dtype, distances.tolist()) == (np.int32, [0, -1, 1, 1, 1])
    assert not outcomes.flags.writeable and not outcomes.flags.owndata
    assert (ring[3, 1].best.to, ring[3, 1].best.name) == ((0, 2), "+2")
    assert not any(key in ring for key in [(5, 1), (1, 3), (-1, 1), "3/1", 3])


@pytest.mark.parametrize("seed", range(20))
def test_a_ring_and_its_table_against_its_rules(seed, tmp_path):
    rng = random.Random(seed)
    n = rng.randrange(4, 40)
    steps = {player: rng.sample(range(1, n), rng.randint(1, 3)) for player in (1, 2)}
    expected = loopwise.solve(
        {
            (cell, player): [((cell + step) % n, 3 - player) for step in own if cell]
            for player, own in steps.items()
            for cell in range(n)
        }
    )
    ring = loopwise.ring(n, steps[1], steps[2])
    ring.save(tmp_path / "table")
    for solution in ring, loopwise.load(tmp_path / "table"):
        assert solution == expected
        distances = [expected[cell, 1].distance for cell in range(n)]
        assert list(solution.distances(1)) == [
            -1 if d is None else d for d in distances
        ]


def test_graph_files(root, tmp_path):
    assert loopwise.load(root / "examples/shiritori.csv")["ess"].best.name == "essay"
    (tmp_path / "moves.csv").write_text("x,y\na,b\nb,a\n")
    with pytest.warns(UserWarning, match="taken for a move"):
        assert len(loopwise.load(tmp_path / "moves.csv")) == 4
    assert len(loopwise.load(tmp_path / "moves.csv", header=True)) == 2


def test_a_damaged_table_never_gives_a_wrong_answer(tmp_path):
    path, solution = tmp_path / "table", loopwise.solve({"a": ["b"], "b": ["a", "c"]})
    solution.save(path)
    whole = path.read_bytes()
    for place in range(len(whole)):
        path.write_bytes(whole[:place] + bytes([whole[place] ^ 4]) + whole[place + 1 :])
        try:
            assert loopwise.load(path) == solution
        except ValueError as error:
            assert "damaged" in str(error)


def test_bad_input_says_why(tmp_path):
    for call, kind, words in [
        (lambda: loopwise.game("chess"), ValueError, "the games are tic-tac-toe"),
        (lambda: loopwise.game("dobutsu", megabytes=9), loopwise.LimitError, "9 MB"),
        (lambda: loopwise.load(tmp_path / "none"), FileNotFoundError, "none"),
        (lambda: loopwise.load(tmp_path), OSError, "director"),
        (lambda: loopwise.ring(5, range(1, 10**18), [1]), ValueError, "can't step 5"),
        (lambda: loopwise.ring(5, [1], [-1]), ValueError, "negative"),
        (lambda: loopwise.ring(5, [1], []), ValueError, "player 2 has no steps"),
        (lambda: loopwise.ring(5, [1.5], [1]), TypeError, "integer"),
        (lambda: loopwise.ring(10**12, [1], [1]), ValueError, "cells"),
        (lambda: loopwise.ring(5, [1], [1]).outcomes(0), ValueError, "1 or 2"),
        (lambda: loopwise.ring(5, [1], [1]).save(tmp_path / "a/b"), OSError, "a/b"),
        (
            lambda: loopwise.solve({1: ["1"]}).save(tmp_path / "a"),
            ValueError,
            "named `1`",
        ),
    ]:
        with pytest.raises(kind, match=words):
            call()
