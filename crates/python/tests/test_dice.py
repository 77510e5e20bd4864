import itertools
import json
import pickle
import random
from fractions import Fraction

import dyce
import icepool
import networkx as nx
import numpy as np
import pytest

from loopwise import LimitError, dice
from loopwise.dice import DiceSet, Die


def test_every_way_to_write_a_die():
    faces = [4, 4, 4, 4, 4, 9]
    for die in [
        faces,
        iter(faces),
        np.array(faces),
        {4: 5, 9: 1, 7: 0},
        "4:5,9",
        "grime:red",
        icepool.Die(faces),
        dyce.H({4: 5, 9: 1}),
        pickle.loads(pickle.dumps(Die(faces))),
    ]:
        assert Die(die).faces == faces
    assert icepool.Die(Die("2d6")).equals(2 @ icepool.d6)


@pytest.mark.parametrize("seed", range(20))
def test_odds_against_every_roll(seed):
    rng = random.Random(seed)
    a, b = ([rng.randint(-3, 5) for _ in range(rng.randint(1, 5))] for _ in "ab")
    rolls = rng.randint(1, 3)
    sums = [list(map(sum, itertools.product(die, repeat=rolls))) for die in (a, b)]
    signs = [(x > y) - (x < y) for x, y in itertools.product(*sums)]
    odds = dice.odds(a, b, rolls)
    assert [odds.wins, odds.ties, odds.losses] == [signs.count(n) for n in (1, 0, -1)]
    assert odds.win_chance == Fraction(signs.count(1), len(signs))


def test_counts_of_any_size():
    huge = 7**9000
    odds = dice.odds({1: huge, 3: 1}, [2])
    assert (odds.losses, odds.wins) == (huge, 1) and "100.0000% losses" in repr(odds)
    odds = dice.odds("grime:blue", "grime:magenta", rolls=1000)
    assert odds.total == 36**1000
    assert float(odds.win_chance) == pytest.approx(0.9348046658216, abs=1e-13)


def test_sets(command, tmp_path):
    grime = DiceSet("grime")
    assert eval(repr(grime)) == grime == pickle.loads(pickle.dumps(grime))
    assert "red" in grime and dict(grime)["blue"] == grime[1]
    assert grime[1:3].names == ("blue", "olive")
    assert DiceSet(["x=1,2", "d6", "3"]).names == ("x", "d6", "C")
    theirs = json.loads(
        command("dice", "odds", "grime", "--json", "--svg", tmp_path / "a")
    )
    assert grime._repr_svg_() == (tmp_path / "a").read_text(encoding="utf-8")
    assert list(dice.cycles(grime).strongest) == theirs["strongest_cycle"]
    assert not dice.cycles("miwin", beats="over-half").nontransitive
    assert dice.pick(grime).mix == tuple(Fraction(n, 65) for n in (15, 23, 15, 6, 6))
    assert dice.best_of("2,4,9", "d6", 3) == Fraction(175, 256)
    (tmp_path / "b").write_text("red,4,4,9\nblue,2,7,7\n")
    assert DiceSet.read(tmp_path / "b") == DiceSet({"red": "4,4,9", "blue": [2, 7, 7]})


def test_completion():
    a, b, values = [4, 5, 6, 7], [2, 4, 5, 10], range(1, 11)
    assert dice.count_completions(a, b, values=values) == 3
    assert dice.cycles([a, b, dice.complete(a, b, best=True)]).nontransitive
    assert dice.complete([2] * 4, [1] * 4, values=values) is None


def test_a_design_is_drawn_as_by_the_command(command, tmp_path):
    command(
        "dice", "design", "cycle", "--dice=6", "--faces=20", "--svg", tmp_path / "a"
    )
    svg = dice.design_cycle(6, 20)._repr_svg_()
    assert svg == (tmp_path / "a").read_text(encoding="utf-8")
    assert "A → B → C → D → E → F → A" in svg


def test_design_and_census():
    cycle = dice.design_cycle(3, [4, 6, 8], values=range(10))
    assert (cycle.status, cycle.weakest_link) == ("optimal", Fraction(7, 12))
    assert [die.sides for die in cycle.dice] == [4, 6, 8] and cycle._repr_svg_()
    none = dice.design_cycle(3, 2)
    assert (none.status, len(none.dice), none._repr_svg_()) == ("impossible", 0, None)
    assert dice.design_tournament(dice.paley(43), 5, time=0.01).status == "unknown"

    pairs = [("rock", "scissors"), ("scissors", "paper"), ("paper", "rock")]
    for chart in pairs, {a: [b] for a, b in pairs}, nx.DiGraph(pairs):
        made = dice.design_tournament(chart).dice
        assert made.names == ("rock", "scissors", "paper")
        assert all(dice.odds(made[a], made[b]).wins == 5 for a, b in pairs)
    assert dice.design_tournament([(1, 2), (2, 0)]).dice.names == ("0", "1", "2")
    assert dice.census(6, range(1, 31), beats="over-half").cycles == 973059630185670
    assert dice.census(8, proper=True) == dice.Census(dice=289, cycles=627137)


@pytest.mark.parametrize(
    ("call", "kind", "words"),
    [
        (lambda: Die(6), TypeError, "'d6'"),
        (lambda: Die([None]), TypeError, "must be numbers"),
        (lambda: Die([1 / 3]), ValueError, "a fraction such as 1/3"),
        (lambda: Die({1: 0.5}), TypeError, "whole numbers"),
        (lambda: Die({1: -1}), ValueError, "negative"),
        (lambda: Die([]), ValueError, "no faces"),
        (lambda: Die([10**30]), ValueError, "too far from zero"),
        (lambda: Die(itertools.count()), LimitError, "too many different faces"),
        (lambda: Die("1,x"), ValueError, "`x`"),
        (lambda: Die("efron"), ValueError, "is a set"),
        (lambda: Die("40d6").faces, LimitError, "too many"),
        (lambda: dice.odds("d6", "d8", 0), ValueError, "can't sum 0 rolls"),
        (lambda: dice.odds("d1000", "d1000", 100_000), LimitError, "past the limit"),
        (lambda: dice.cycles(["d6"]), ValueError, "2 to"),
        (lambda: dice.cycles([1, 2, 3]), TypeError, "int is not a die"),
        (lambda: dice.cycles("efron", beats="mostly"), ValueError, "over-half"),
        (lambda: dice.complete("d4", "d6", values=(1, 9)), TypeError, "range"),
        (lambda: dice.design_cycle(10**12, 6), ValueError, "3 to 100"),
        (lambda: dice.design_cycle(3, 6, time=-1), ValueError, "seconds"),
        (lambda: dice.design_tournament([("a", "b"), ("b", "a")]), ValueError, "`a`"),
        (lambda: dice.design_tournament({"a": "rock"}), TypeError, "a list"),
        (lambda: dice.design_tournament([]), ValueError, "2 to 500"),
        (lambda: dice.design_tournament([{"a", "b"}]), TypeError, "not a pair"),
        (lambda: DiceSet("2, 4, 9  1, 6, 8"), ValueError, "beside a comma"),
        (lambda: DiceSet(type("Frame", (list,), {"items": 0})()), TypeError, "unclear"),
        (lambda: dice.paley(5), ValueError, "leaves 3"),
        (lambda: dice.census(6), ValueError, "proper=True"),
        (lambda: dice.census(50, proper=True), LimitError, "fewer faces"),
    ],
)
def test_bad_input_says_why(call, kind, words):
    with pytest.raises(kind, match=words):
        call()
