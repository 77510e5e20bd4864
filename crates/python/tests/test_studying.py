"""A user's own game has boards, names, play, reports and puzzles, in any orientation."""

import itertools
import json
import random
from collections import Counter
from fractions import Fraction

import pytest

import loopwise
from loopwise import Roll, Step, solve

LINES = [
    (0, 1, 2),
    (3, 4, 5),
    (6, 7, 8),
    (0, 3, 6),
    (1, 4, 7),
    (2, 5, 8),
    (0, 4, 8),
    (2, 4, 6),
]
EMPTY = "." * 9


def moves(board):
    mark = "xo"[board.count("x") - board.count("o")]
    for cell in range(9):
        if board[cell] == ".":
            name = "abc"[cell % 3] + "321"[cell // 3]
            yield Step(board[:cell] + mark + board[cell + 1 :], name=name)


def outcome(board):
    if any(board[a] == board[b] == board[c] != "." for a, b, c in LINES):
        return "lose"
    return None if "." in board else "draw"


def least_image(board):
    images = []
    for _ in range(4):
        board = "".join(board[cell] for cell in (6, 3, 0, 7, 4, 1, 8, 5, 2))
        images += [board, board[6:] + board[3:6] + board[:3]]
    return min(images)


def rows(board):
    return board[:3], board[3:6], board[6:]


LOOKS = {
    "name": lambda board: "/".join(rows(board)),
    "board": lambda board: "\n".join(rows(board)),
}


@pytest.fixture(scope="module")
def folded():
    return solve(EMPTY, moves, outcome, canonical=least_image, **LOOKS)


def test_symmetry_never_shows(folded, tmp_path):
    plain = solve(EMPTY, moves, outcome, **LOOKS)
    folded.save(tmp_path / "table")
    saved, built_in = loopwise.load(tmp_path / "table"), loopwise.game("tic-tac-toe")
    assert len(folded) == len(saved) == 765
    for board, expected in plain.items():
        entry, name = folded[board], LOOKS["name"](board)
        assert entry == expected and entry.canonical == least_image(board)
        assert (entry.moves, entry.best, entry.board) == (
            expected.moves,
            expected.best,
            expected.board,
        )
        assert (saved[name].moves, saved[name].board) == (
            built_in[name].moves,
            entry.board,
        )
    assert folded["x..o....."].line == plain["x..o....."].line
    assert (
        solve("x........", moves, outcome, canonical=least_image).start.position
        == "x........"
    )


def test_a_false_symmetry_is_caught():
    def lopsided(heaps):
        a, b = heaps
        return [(a - 1, b)] * (a > 0) + [(a, b - 2)] * (b > 1)

    with pytest.raises(
        ValueError, match=r"`\(\d, \d\)` and `\(\d, \d\)` are taken to be symmetric"
    ):
        solve((5, 5), lopsided, canonical=lambda heaps: tuple(sorted(heaps)))


def test_rules_that_answer_otherwise_a_second_time_get_a_warning():
    rng = random.Random(1)
    calls = Counter()

    def fickle(left):
        return [rng.randrange(left)] if left else []

    def tiring(left):
        calls[left] += 1
        return "win" if left == 0 and calls[left] == 1 else None

    with pytest.warns(UserWarning, match="moves differ in a second call at 1000"):
        solve(1000, fickle, check=True)
    with pytest.warns(UserWarning, match="outcome differs in a second call at 0"):
        solve(3, range, tiring, name="a tiring game")
    with pytest.warns(UserWarning, match="moves differ"):
        solve(1000, fickle).report()
    with pytest.warns(UserWarning, match="moves differ"):
        loopwise.chance.solve(1000, lambda left: [Roll(fickle(left))] if left else [])


def test_a_position_that_is_changed_in_place_gets_a_warning():
    class Heap(list):
        def __hash__(self):
            return hash(tuple(self))

    def take(heap):
        if heap:
            heap.pop()
            yield Heap(heap[:-1])

    with pytest.warns(UserWarning, match="has changed since it was found"):
        solve(Heap(range(6)), take, check=True)


def test_a_report_is_the_commands(folded, command, tmp_path):
    ours, theirs = (
        folded.report(),
        json.loads(command("report", "tic-tac-toe", "--json")),
    )
    for key in (
        "start",
        "positions",
        "by_depth",
        "by_distance",
        "branching",
        "only_moves",
    ):
        assert ours.data[key] == theirs[key]
    assert ours.data["random_play"]["draws"] == pytest.approx(8 / 63, abs=1e-9)
    assert (
        "With best play the game is a draw." in str(ours)
        and "<svg" in ours._repr_html_()
    )
    ours.save(tmp_path / "report.html")
    assert (
        (tmp_path / "report.html")
        .read_text(encoding="utf-8")
        .startswith("<!doctype html>")
    )


def test_puzzles_have_the_users_own_positions(folded):
    def is_puzzle(entry):
        wins = [move for move in entry.moves if move.outcome == "win"]
        return entry.distance == 3 and len(wins) == 1

    puzzles = folded.puzzles(3)
    assert {puzzle.position for puzzle in puzzles} == {
        board for board, entry in folded.items() if is_puzzle(entry)
    }
    for puzzle in folded.puzzles(3, count=5):
        assert folded[puzzle.position].best.to == puzzle.to
    assert loopwise.ring(5, [3, 2], [1, 2, 3]).puzzles(1)[0].to[0] == 0


def test_play_keeps_the_board_the_way_round_it_was(folded, monkeypatch, capsys):
    lines = iter(["a3", "undo", "c1", "quit"])
    monkeypatch.setattr("builtins.input", lambda _: next(lines))
    folded.play(level=5)
    said = capsys.readouterr().out
    assert (
        "x..\n.o.\n..." in said
        and "...\n.o.\n..x" in said
        and "No move changed that" in said
    )


def test_boards_and_names_stay_text():
    game = solve(
        2, range, name=lambda left: f"<b>{left}", board=lambda _: "<script>\x1b[2J"
    )
    for page in (
        game.start._repr_html_(),
        game.report().html,
        game.puzzles(1).html,
        game.svg(),
    ):
        assert not any(markup in page for markup in ("<b>", "<script>", "\x1b"))
    assert "\x1b" not in str(game.report())


def test_a_users_exception_comes_through_from_a_board(tmp_path):
    game = solve(3, range, board=lambda left: str(1 / left))
    for ask in game.report, lambda: game.save(tmp_path / "table"):
        with pytest.raises(ZeroDivisionError):
            ask()
    with pytest.raises(TypeError, match="return one string"):
        solve(3, range, board=lambda _: ["a", "b"]).start.svg()


def test_a_game_with_dice_has_boards_play_and_a_report(monkeypatch, capsys):
    def steps(left):
        return [Step(left - 1, name="walk"), Roll([left, 0], name="leap")]

    game = loopwise.chance.solve(
        2, steps, {0: "lose"}.get, board=lambda left: f"{left} to go"
    )
    assert game.start.board == "2 to go" and "2 to go" in game.start.svg(values=True)
    # With one to go the mover wins w = 3/4 + (1 - w)/4, and with two v = (1 - w)/2 + 1/4 + (1 - v)/4.
    assert game.report().data["random_play"]["first_wins"] == pytest.approx(
        Fraction(12, 25)
    )
    monkeypatch.setattr("builtins.input", lambda _: "walk")
    game.play(seed=1)
    assert "your walk cost" in capsys.readouterr().out


def test_progress_is_told_and_may_stop_the_work():
    class Enough(Exception):
        pass

    def stop(step, _share):
        raise Enough(step)

    with pytest.raises(Enough, match=r"Found \d+ positions"):
        solve(0, lambda _: itertools.count(), progress=stop)
    with pytest.raises(Enough):
        loopwise.game("dobutsu", progress=stop)
