"""The examples, the docstrings and the manual show real output."""

import doctest
import importlib
import pkgutil

import chopsticks
import openspiel_adapter
import pyspiel
import pytest
from open_spiel.python.algorithms.minimax import alpha_beta_search

import loopwise


def test_chopsticks(capsys, root):
    chopsticks.main()
    said = capsys.readouterr().out
    assert "cutoff the first player loses in 26" in said
    assert "rollover the first player draws" in said
    assert said in (root / "docs/python.md").read_text(encoding="utf-8")


def test_openspiels_tic_tac_toe_is_ours():
    solution = openspiel_adapter.solve(pyspiel.load_game("tic_tac_toe"))
    assert solution.summary == loopwise.game("tic-tac-toe").summary


@pytest.mark.parametrize(
    "name", ["nim(pile_sizes=1;2;3)", "dots_and_boxes(num_rows=1)"]
)
def test_openspiels_own_search_agrees(name):
    game = pyspiel.load_game(name)
    score, _ = alpha_beta_search(game)
    outcome = {1: "win", -1: "lose", 0: "draw"}[score]
    assert openspiel_adapter.solve(game).start.outcome == outcome


def test_openspiels_games_with_chance():
    # There a player must hold to win, which takes nothing from a sure win.
    pig = openspiel_adapter.solve(pyspiel.load_game("pig(winscore=10)"))
    assert pig.start.low <= 2 * 7776 / 10961 - 1 <= pig.start.high
    catch = openspiel_adapter.solve(pyspiel.load_game("catch(rows=2,columns=5)"))
    assert catch.start.value == pytest.approx(3 / 5 - 2 / 5)


@pytest.mark.parametrize(
    ("name", "fault"),
    [
        ("kuhn_poker", "kuhn_poker has hidden information;"),
        ("phantom_ttt", "phantom_ttt has hidden information;"),
        ("matrix_rps", "simultaneous moves"),
        ("chinese_checkers(players=3)", "more than two players"),
    ],
)
def test_openspiels_games_of_other_kinds_are_refused(name: str, fault: str) -> None:
    with pytest.raises(ValueError, match=fault):
        openspiel_adapter.solve(pyspiel.load_game(name))


def test_docstrings():
    names = [
        found.name for found in pkgutil.walk_packages(loopwise.__path__, "loopwise.")
    ]
    modules = [loopwise, *map(importlib.import_module, names)]
    failed, attempted = map(sum, zip(*map(doctest.testmod, modules), strict=True))
    assert failed == 0 and attempted > 10


@pytest.mark.parametrize(
    "page", ["README.md", "docs/python.md", "docs/chance.md", "docs/grundy.md"]
)
def test_the_manual(page, root, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = (root / page).read_text(encoding="utf-8").replace("```", "")
    test = doctest.DocTestParser().get_doctest(text, {}, page, page, 0)
    failed, attempted = doctest.DocTestRunner().run(test)
    assert failed == 0 and attempted > 0
