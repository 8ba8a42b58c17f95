"""A step's picture: the board as it stood, its numbers, its places and its ways."""

from types import SimpleNamespace

import pytest
from drawing_samples import UNIQUE, svg_texts, white
from PIL import Image

import heyawake as hw

OPEN = hw.Puzzle.from_rectangles(4, 3, [(0, 0, 3, 4, None)])
RED, BLUE = (0xB3, 0x26, 0x1E), (0x0B, 0x57, 0xB8)


def step(**parts):
    return SimpleNamespace(**{"shaded": (), "dots": (), "because": (), **parts})


def colours(tmp_path, puzzle, **options):
    """The colour at a row and column, which are in cells from the board's corner."""
    hw.draw(puzzle, tmp_path / "a.png", board_only=True, **options)
    image = Image.open(tmp_path / "a.png")
    return lambda r, c: image.getpixel((round(57 + 80 * c), round(57 + 80 * r)))


def test_a_step_is_drawn_on_the_marks_before_it():
    last = hw.explain(UNIQUE).steps[-1]
    picture = hw.to_svg(UNIQUE, step=last)
    assert picture == hw.to_svg(UNIQUE, last.before, step=last)
    assert picture != hw.to_svg(UNIQUE, ["-----"] * 5, step=last)


def test_rows_and_columns_are_numbered():
    assert svg_texts(hw.to_svg(OPEN, step=step())) == list("1234123")


def test_crossings_and_stretches_of_the_edge(tmp_path):
    crossing = ((0, 1), (0, 2), (1, 1), (1, 2))
    places = (crossing, ((2, 3),), ((2, 2), (2, 3)), ((0, 0),), ((0, 0),))
    at = colours(tmp_path, OPEN, step=step(places=places, technique="penalty"))
    assert [(r, c) for r in (1, 2) for c in (1, 2, 3) if at(r, c) == RED] == [(1, 2)]
    assert at(2.89, 3) == at(2.5, 3.89) == at(0.11, 0.5) == at(0.5, 0.11) == RED
    assert at(2.89, 1.5) != RED


def test_gaps_join_their_cells(tmp_path):
    at = colours(tmp_path, OPEN, step=step(places=(((0, 0), (0, 1)),), technique="gap_count"))
    assert at(0.5, 0.5) == at(0.5, 1.2) == at(0.5, 1.5) == RED
    assert at(0.5, 2.2) != RED != at(0.11, 1)


def test_ways_stand_beside_the_board(tmp_path):
    ways = (((0, 0), (1, 1)), ((0, 1), (1, 0)))
    at = colours(tmp_path, OPEN, step=step(ways=ways), ways=True)
    for top, way in zip((0, 1.65), ways, strict=True):
        cells = [(r, c) for r in (0, 1) for c in (0, 1)]
        blue = [(r, c) for r, c in cells if at(top + 0.3 + 0.6 * r, 4.75 + 0.6 * c) == BLUE]
        assert tuple(blue) == way
    assert hw.to_svg(OPEN, step=step(ways=ways)) == hw.to_svg(OPEN, step=step())


def test_a_way_that_is_ruled_out_is_crossed_out(tmp_path):
    ruled = step(ways=[[(0, 0), (1, 1)]], ruled_out=[[(0, 1), (1, 0)]], cut_off=[(0, 0)])
    at = colours(tmp_path, OPEN, step=ruled, ways=True)
    assert at(0.3, 4.75) == at(1.65 + 0.3, 5.2) == BLUE
    assert at(1.65 + 0.6, 5.05) == RED != at(0.6, 5.05)
    assert hw.to_svg(OPEN, step=ruled) == hw.to_svg(OPEN, step=step())


def test_many_ways_are_counted(tmp_path):
    many = step(ways=[[(r, c)] for r in range(3) for c in range(4)])
    assert "+4 more" in svg_texts(hw.to_svg(OPEN, step=many, ways=True))
    hw.draw(OPEN, tmp_path / "sheet.svg", step=many, ways=True)
    assert "+4 more" in svg_texts((tmp_path / "sheet.svg").read_text("utf-8"))


def test_bad_steps():
    with pytest.raises(hw.InputError, match="give the step too"):
        hw.to_svg(UNIQUE, ways=True)
    with pytest.raises(hw.InputError, match="from a 5×5 puzzle, but this one is 6×6"):
        hw.to_svg(white(6, 6), step=hw.hint(UNIQUE))
