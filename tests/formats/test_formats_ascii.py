"""Pictures in `+`, `-` and `|`."""

import io

import format_samples as s
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import heyawake as hw
from heyawake._formats import entries
from heyawake._formats.ascii_signs import TO_ASCII

NARROW = """\
+-+-+-+-+-+
|2    |   |
+-+-+-+ + +
|1    |   |
+ + + +-+-+
|     |0  |
+-+-+-+-+-+
"""
PLAIN_LINES = """\
+-------------------+
| 2         |       |
|-----------|       |
| 1         |       |
|           |-------|
|           | 0     |
+-------------------+
"""


def widened(inside):
    """`NARROW` with wider cells."""
    return "".join(
        "".join(
            sign.center(inside, sign if sign == "-" else " ") if at % 2 else sign
            for at, sign in enumerate(line)
        )
        + "\n"
        for line in NARROW.splitlines()
    )


@pytest.mark.parametrize("text", [*map(widened, range(1, 6)), PLAIN_LINES])
def test_typed_pictures(text):
    assert hw.parse(f"A title\n{text}+1 for this one\n") == s.PUZZLE
    assert [entry.puzzle for entry in entries(io.BytesIO(text.encode() * 2))] == [s.PUZZLE] * 2


@settings(s.quick, max_examples=200)
@given(st.one_of(s.walled_boards(), s.tiled_boards()), st.data())
def test_our_own_ascii_reads_back(puzzle, data):
    marks = data.draw(s.marks_on(puzzle))
    text = hw.dumps(puzzle, "text", marks=marks).translate(TO_ASCII)
    assert (hw.parse(text), hw.parse_marks(text).rows()) == (puzzle, marks)


@pytest.mark.parametrize("number", range(7))
@pytest.mark.parametrize("text", [s.PICTURE.translate(TO_ASCII), widened(3)], ids=["ours", "typed"])
def test_a_lost_line_is_noticed(text, number):
    lines = text.splitlines()
    del lines[number]
    with pytest.raises(hw.InputError):
        hw.parse("\n".join(lines))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (widened(7), "the cells' size is unclear"),
        ("+-----+\n|     |\n|     |\n|     |\n+-----+", "the cells' size is unclear"),
        (widened(3).replace("+   +   +\n", "+ - +   +\n"), "the walls do not join up"),
        (widened(3).replace("0", "O"), "row 3, column 4 holds ' O '"),
        ("+---+\n|two|\n+---+\n| 1 |\n+---+", "a row above is damaged"),
    ],
)
def test_unclear_pictures_are_refused(text, message):
    with pytest.raises(hw.InputError, match=message):
        hw.parse(text)


def test_a_framed_heading_is_no_picture():
    assert hw.parse(f"+-------+\n| Today |\n+-------+\n{s.URL}") == s.PUZZLE
