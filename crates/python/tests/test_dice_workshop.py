"""Everyday notation, distributions, briefs, workbooks and printouts."""

import itertools
import pickle
import statistics
from decimal import Decimal
from fractions import Fraction

import pytest

from loopwise import dice
from loopwise.dice import Brief, DiceSet, Die


def test_a_pools_figures_are_those_of_its_rolls():
    rolls = itertools.product(range(1, 7), repeat=4)
    totals = [Fraction(sum(roll) - min(roll)) for roll in rolls]
    die = Die("4d6 drop lowest")
    assert die == Die(totals)
    assert die.mean == statistics.mean(totals)
    assert die.variance == statistics.pvariance(totals)
    assert die.median == statistics.median(totals)
    assert die.at_least(15.5) == Fraction(sum(total >= 16 for total in totals), 1296)
    assert (die.at_most(2), die.at_most(18), die.at_least(19)) == (0, 1, 0)


def test_a_mean_may_have_more_digits_than_python_reads():
    assert 5 < Die("6000d6kh1").mean < 6


def test_faces_that_are_not_whole():
    die = Die([0.1, Decimal("2.5"), Fraction(1, 3), 2.0])
    assert die.faces == [Fraction(1, 10), Fraction(1, 3), 2, Fraction(5, 2)]
    assert type(die.faces[2]) is int
    assert die == Die("1/3,0.1,2,2.5") == pickle.loads(pickle.dumps(die))
    assert dice.odds(die, [2]) == dice.Odds(wins=1, ties=1, losses=2)


def test_distributions_show_in_a_notebook():
    shown = dice.show({"<b>": "d6!", "plain": [1, 2]})
    assert "at most 9 times" in str(shown)
    assert shown.svg() in shown._repr_html_() and "<b>" not in shown.html
    assert dice.show(Die("d4")).data["dice"][0]["variance"] == "5/4"


def test_a_printout(tmp_path):
    dice.printout("lo-shu").save(tmp_path / "lesson.html")
    page = (tmp_path / "lesson.html").read_text(encoding="utf-8")
    assert page.count("to cut out") == 3 and page.count("W 5, = 0, L 4") == 2


def test_a_brief():
    brief = Brief(reverses_at=2, link=(55, 70.5), keep={"A": "3:5,6"})
    design = dice.design_cycle(3, 6, values=range(1, 7), brief=brief)
    assert design.status == "optimal" and design.dice["A"] == Die("3:5,6")
    for winner, loser in ("AB", "BC", "CA"):
        twice = dice.odds(design.dice[winner], design.dice[loser], rolls=2)
        assert twice.wins < twice.losses

    hopeless = dice.design_tournament(dice.paley(3), 6, brief=Brief(link=(65, 100)))
    assert (hopeless.status, hopeless.to_loosen) == ("impossible", ("link",))
    with pytest.raises(ValueError, match="no die called `Z`"):
        dice.design_cycle(3, 6, brief=Brief(keep={"Z": "d6"}))


def test_go_first_dice():
    made = dice.design_go_first(3, 6).dice
    rolls = itertools.product(*(die.faces for die in made))
    orders = [tuple(sorted(range(3), key=roll.__getitem__)) for roll in rolls]
    assert {orders.count(order) for order in orders} == {36}


def test_a_workbooks_sheet(root):
    path = root / "crates/dice/tests/data/workbooks/class.xlsx"
    assert DiceSet.read(path, sheet="Period 2").names == ("ruby", "jade")
    with pytest.warns(UserWarning, match="pick another with `sheet`"):
        table = dice.league(DiceSet.read(path))
    assert [row.place for row in table] == [1, 1, 1]
