"""The options for reading a file, and what saving may replace."""

import pytest

import loopwise
from loopwise import dice


@pytest.fixture
def file(tmp_path):
    def write(content):
        path = tmp_path / "input"
        path.write_bytes(content)
        return path

    return write


@pytest.mark.filterwarnings("ignore:the header's")
@pytest.mark.parametrize(
    ("content", "options", "named", "distance"),
    [
        (b"1 2 0.5\n2 3 7\n", {"columns": "1,2"}, 'columns="1,2"', 2),
        (b"1 2 0.5\n2 3 7\n", {"columns": [1, 2]}, 'columns="1,2"', 2),
        (b"1 2 3\n2 3\n3\n", {"format": "adjacency"}, 'format="adjacency"', 1),
        (b"4 2\n1 2\n2 3\n", {"format": "contest"}, 'format="contest"', 2),
        (b"1,2 # 2\n2,3\n", {"comments": True}, "comments=True", 2),
        (b"graph { 1 -- 2 }", {"undirected": True}, "undirected=True", None),
    ],
)
def test_a_refusal_names_the_option(file, content, options, named, distance):
    with pytest.raises(ValueError, match=named):
        loopwise.load(file(content))
    assert loopwise.load(file(content), **options)["1"].distance == distance


def test_encodings(file):
    greek = file(b"\xe1,1\n\xe2,1\n")
    with pytest.warns(UserWarning, match="encoding"):
        loopwise.load(greek)
    assert loopwise.load(greek, encoding="greek")["\u03b2"].outcome == "win"
    assert dice.DiceSet.read(greek, encoding="greek").names[1] == "\u03b2"
    with pytest.raises(ValueError, match="no encoding's label"):
        loopwise.load(greek, encoding="klingon")


def test_comments_among_dice(file):
    assert len(dice.DiceSet.read(file(b"a,1,3\n#b,3,4\n"), comments=False)) == 2


def test_a_table_replaces_no_text(file):
    path = file(b"a,b\n")
    with pytest.raises(FileExistsError, match="not a table"):
        loopwise.load(path).save(path)
    assert path.read_bytes() == b"a,b\n"
