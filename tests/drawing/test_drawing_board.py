"""The board: what is drawn, read back from the pixels."""

import shutil
import subprocess
import sys
from types import SimpleNamespace
from xml.etree import ElementTree

import pytest
from drawing_samples import ANSWER, UNIQUE, svg_texts, white
from PIL import Image, ImageChops, ImageStat

import heyawake as hw

# An L-shaped room, and a wall that ends inside a room.
ODD = hw.Puzzle.from_walls(
    4,
    3,
    [((0, 1), (0, 2)), ((0, 1), (1, 1)), ((1, 0), (1, 1)), ((1, 0), (2, 0)), ((1, 3), (2, 3))],
    {(1, 0): "?", (2, 2): 12},
)


def step(shaded=(), dots=(), because=()):
    return SimpleNamespace(shaded=shaded, dots=dots, because=because)


def grey_board(tmp_path, puzzle, **options):
    hw.draw(puzzle, tmp_path / "board.png", board_only=True, **options)
    return Image.open(tmp_path / "board.png").convert("L")


def without_numbers(image):
    return image.crop((48, 48, *image.size))


def pixel(row, column):
    return round(9 + 80 * column), round(9 + 80 * row)


@pytest.mark.parametrize("puzzle", [UNIQUE, ODD])
def test_exactly_the_walls_are_thick(tmp_path, puzzle):
    image = grey_board(tmp_path, puzzle)
    found = set()
    for r in range(puzzle.height):
        for c in range(puzzle.width):
            if c and image.getpixel(pixel(r + 0.8, c + 0.025)) == 0:
                found.add(((r, c - 1), (r, c)))
            if r and image.getpixel(pixel(r + 0.025, c + 0.8)) == 0:
                found.add(((r - 1, c), (r, c)))
    assert found == set(puzzle.walls)


def test_exactly_the_shaded_cells_are_dark(tmp_path):
    image = grey_board(tmp_path, UNIQUE, marks=ANSWER)
    cells = [(r, c) for r in range(5) for c in range(5)]
    dark = {(r, c) for r, c in cells if image.getpixel(pixel(r + 0.8, c + 0.3)) < 80}
    assert dark == ANSWER.shaded


def test_a_clue_shows_on_a_shaded_cell(tmp_path):
    image = grey_board(tmp_path, UNIQUE, marks=ANSWER)
    assert image.crop((*pixel(2.15, 0.15), *pixel(2.85, 0.85))).getextrema()[1] == 255


def test_clues_are_text():
    assert svg_texts(hw.to_svg(ODD)) == ["?", "12"]


def test_every_state_of_a_cell_looks_different_without_colour(tmp_path):
    new = step([(1, 1), (1, 4)], [(1, 2), (1, 5)], [(r, c) for r in (0, 1) for c in (3, 4, 5)])
    board = hw.Puzzle.from_rectangles(6, 2, [(0, 0, 2, 6, None)])
    image = grey_board(tmp_path, board, marks=["-#.-#.", "------"], step=new)
    image = without_numbers(image).point(lambda value: 255 * (value > 200))
    cells = [(0, c) for c in range(6)] + [(1, c) for c in (1, 2, 4, 5)]
    looks = {
        image.crop((*pixel(r + 0.1, c + 0.1), *pixel(r + 0.9, c + 0.9))).tobytes() for r, c in cells
    }
    assert len(looks) == len(cells)


def test_a_step_covers_the_mark_under_it():
    new = step(dots=[(0, 4)])
    without = ["-----", *ANSWER.rows()[1:]]
    assert hw.to_svg(UNIQUE, ANSWER, step=new) == hw.to_svg(UNIQUE, without, step=new)


@pytest.mark.skipif(not shutil.which("pdftoppm"), reason="needs Poppler's pdftoppm")
def test_pdf_and_png_are_the_same_picture(tmp_path):
    options = {"marks": ["#.--"] * 3, "step": step([(0, 3)], [(2, 3)], [(1, 1)])}
    expected = grey_board(tmp_path, ODD, **options)
    hw.draw(ODD, tmp_path / "a.pdf", board_only=True, **options)
    command = ["pdftoppm", "-r", "144", "-png", "-singlefile", "a.pdf", "a"]
    subprocess.run(command, cwd=tmp_path, check=True)
    difference = ImageChops.difference(Image.open(tmp_path / "a.png").convert("L"), expected)
    assert ImageStat.Stat(difference).mean[0] < 6
    assert difference.reduce(16).getextrema()[1] < 70


@pytest.mark.parametrize("size", [(1, 1), (300, 1), (1, 300), (100, 100)])
def test_any_size_keeps_square_cells(size):
    root = ElementTree.fromstring(hw.to_svg(white(*size)))
    width, height = (float(root.get(side)) - 9 for side in ("width", "height"))
    assert width / size[0] == height / size[1] >= 18


def test_a_notebook_shows_the_same_picture():
    assert UNIQUE._repr_svg_() == hw.to_svg(UNIQUE)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"puzzle": "a link"}, "expected a Puzzle"),
        ({"marks": ["#"]}, "marks are 1 wide"),
        ({"step": 3}, "expected a Step"),
        ({"step": step(because=[(5, 0)])}, "row must be from 0 to 4"),
        ({"step": step([(0, 0)], [(0, 0)])}, "both shaded and a dot"),
    ],
)
def test_bad_input(arguments, cause):
    with pytest.raises(hw.InputError, match=cause):
        hw.to_svg(**{"puzzle": UNIQUE, **arguments})


def test_without_the_extra_svg_works_and_the_rest_says_what_to_install(tmp_path):
    script = """
import sys
sys.modules["PIL"] = sys.modules["reportlab"] = None
import heyawake as hw
puzzle = hw.Puzzle.from_rectangles(1, 1, [(0, 0, 1, 1, 0)])
for name in ("a.svg", "a.png", "a.pdf"):
    try:
        hw.draw(puzzle, name, board_only=True)
    except hw.HeyawakeError as error:
        print(error)
try:
    hw.book({"title": "A", "chapter": [{"size": 6, "count": 1}]}, "a.pdf")
except hw.HeyawakeError as error:
    print(error)
"""
    said = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, text=True)
    assert said.count('pip install ".[print]"') == 3
    assert [path.name for path in tmp_path.iterdir()] == ["a.svg"]
