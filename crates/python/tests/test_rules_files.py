"""Games from rules files."""

import pytest

import loopwise

RULES = """format = 1
name = "row of {length}"
parameters.length = 5
board.grid = "{length}x1"
pieces.mark = {}
moves = [{ move = "place" }]
endings = [{ line = 2, result = "win" }, { no_move = true, result = "draw" }]
"""


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "row.toml"
    path.write_text(RULES)
    return path


def test_a_file_is_solved_with_its_parameters(file):
    assert loopwise.load(file)[".....:x"].distance == 3
    assert loopwise.game(file, parameters={"length": 2})["..:x"].outcome == "draw"
    assert loopwise.check(file, parameters={"length": 2})["moves"] == ["a1", "b1"]


def test_a_table_opens_without_its_file(file, tmp_path):
    loopwise.game(file).save(tmp_path / "row.lw")
    file.unlink()
    assert loopwise.load(tmp_path / "row.lw")["..x..:o"].outcome == "lose"


def test_a_mistake_names_the_file_and_the_place(file):
    file.write_text(RULES.replace("line =", "lines ="))
    with pytest.raises(ValueError, match=r"row\.toml: line 7, column 14: .*`line`"):
        loopwise.game(file)
    with pytest.raises(FileNotFoundError):
        loopwise.game(file.with_name("other.toml"))
