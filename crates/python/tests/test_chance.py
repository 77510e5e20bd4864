"""Games with dice and scores."""

import math
import pickle
from fractions import Fraction

import pytest

import loopwise
from loopwise import LimitError, Roll, Step, chance


def pig(goal, die="d6", **options):
    def moves(position):
        mine, theirs, total = position

        def after(face):
            if face == 1:
                return theirs, mine, 0
            return Step((mine, theirs, total + face), again=True)

        yield Roll(die, after, name="roll")
        if total:
            yield Step((theirs, mine + total, 0), name="hold")

    def outcome(position):
        return "win" if position[0] + position[2] >= goal else None

    return chance.solve((0, 0, 0), moves, outcome, **options)


def test_pig_is_the_built_in_game():
    solution = pig(10, exact=True)
    assert (1 + solution.start.exact) / 2 == Fraction(7776, 10961)
    built_in = chance.game("pig:10", exact=True)
    for mine, theirs, total in solution:
        ours, its = solution[mine, theirs, total], built_in[f"{mine},{theirs},{total}"]
        assert ours.exact == its.exact
        assert [move.name for move in ours.moves] == [move.name for move in its.moves]
    assert solution.verify() > len(solution) == len(list(solution))


@pytest.mark.parametrize(
    "die", ["1:2,3", [1, 1, 3], {1: 2, 3: 1}, loopwise.dice.Die("1,3,1")]
)
def test_any_die(die):
    assert (
        pig(7, die, exact=True).start.exact
        == chance.game("pig:7", die=die, exact=True).start.exact
    )


def test_a_move_to_a_roll_has_its_outcomes():
    roll = pig(10).start.best
    assert (roll.name, roll.to, roll.may_be_best) == ("roll", None, True)
    bust = roll.outcomes[0]
    assert (bust.name, bust.to, bust.again) == ("1", (0, 0, 0), False)
    assert bust.chance == Fraction(1, 6)


def test_scores_points_and_a_position_that_is_a_roll():
    again = Step("spin", again=True, points=Fraction(1, 3))
    wheel = Roll(
        {again: 10**30, Roll([Step("prize", again=True), "prize", "prize"]): 10**30}
    )
    solution = chance.solve("spin", lambda _: wheel, {"prize": 1.5}.get, exact=True)
    assert solution.start.exact == Fraction(1, 3) - Fraction(1, 2)
    assert solution.start.win_chance is None
    assert solution.start.moves == []
    assert solution.start.outcomes[0].points == Fraction(1, 3)
    assert pickle.loads(pickle.dumps(again)) == again != Step("spin", again=True)
    assert pickle.loads(pickle.dumps(solution.start)) == solution.start


def test_rules_of_thumb():
    solution = pig(20)

    def timid(position):
        return "hold" if position[2] >= 4 else "roll"

    best = solution.matchup("best", timid)
    reply = solution.matchup("reply", timid)
    assert solution.start.high < best.start.low < best.start.high < reply.start.low
    assert reply[(0, 0, 2), 1].best.name == "roll"
    assert [move.name for move in reply[(0, 0, 5), 2].moves] == ["hold"]
    by_name = chance.game("pig:20").matchup(
        "reply", lambda at: timid([int(n) for n in at.split(",")])
    )
    assert by_name.start.value == pytest.approx(reply.start.value, abs=1e-9)


def test_lengths():
    assert pig(2).length(exact=True).exact == Fraction(6, 5)
    assert pig(2).length("reply", unit="moves", exact=True).exact == Fraction(6, 5)
    assert pig(5, [1]).length().value == math.inf


def test_a_rules_mistake_is_raised():
    with pytest.raises(ValueError, match="picks 'stop' at"):
        pig(10).matchup("best", lambda _: "stop")
    with pytest.raises(ZeroDivisionError):
        pig(10).length(lambda _: 1 // 0)


def test_tables_and_pictures(tmp_path, root):
    solution = pig(6)
    solution.save(tmp_path / "pig.lw")
    saved = chance.load(tmp_path / "pig.lw")
    assert saved["(0, 0, 2)"].low == solution[0, 0, 2].low
    assert saved.verify() == solution.verify()
    assert "(0, 0, 0) #1" in solution.svg()
    assert chance.load(
        root / "examples/gamble.json", exact=True
    ).start.exact == Fraction(10, 7)
    solved = chance.game("ur:1", table=tmp_path / "ur.lw")
    assert chance.load(tmp_path / "ur.lw").start == solved.start
    with pytest.raises(ValueError, match=r"loopwise\.chance"):
        loopwise.load(tmp_path / "pig.lw")


@pytest.mark.parametrize(
    ("make", "error", "cause"),
    [
        (lambda: Roll([]), ValueError, "empty"),
        (lambda: Roll({"a": 0}), ValueError, "zero"),
        (lambda: Roll({"a": -1}), ValueError, "negative"),
        (lambda: Roll({"a": 0.5}), TypeError, "no whole number"),
        (lambda: Roll({"a": 10**40}), LimitError, "smaller"),
        (lambda: Roll("d6"), TypeError, "is a die"),
        (lambda: Step("a", points=math.nan), ValueError, "not a number"),
        (
            lambda: chance.solve(0, lambda _: [], lambda _: [1]),
            ValueError,
            "not a number",
        ),
        (
            lambda: chance.solve(0, lambda _: [], lambda _: True),
            TypeError,
            "not an outcome",
        ),
        (
            lambda: chance.solve("x", lambda at: [Step(at, points=1)]),
            ValueError,
            "`x` -> `x`",
        ),
        (
            lambda: chance.solve(0, lambda at: [Roll([at + 1])], limit=99),
            LimitError,
            "99",
        ),
        (lambda: chance.game("pig", within=0), ValueError, "above 0"),
        (lambda: chance.game("ur", exact=True), LimitError, "exact values"),
        (lambda: loopwise.solve(0, lambda _: [Roll([1])]), TypeError, "chance.solve"),
        (
            lambda: loopwise.solve(0, lambda _: [Step(1, points=2)]),
            TypeError,
            "chance.solve",
        ),
        (lambda: loopwise.game("pig"), ValueError, r"loopwise\.chance"),
    ],
)
def test_mistakes(make, error, cause):
    with pytest.raises(error, match=cause):
        make()


def test_bounds_that_stay_too_wide_are_a_warning():
    with pytest.warns(UserWarning, match="true all the same"):
        assert pig(3, within=1e-30).start.low > 0
