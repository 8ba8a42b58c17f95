"""Small puzzles for the drawing tests, and ways to read pictures back."""

import json
from xml.etree import ElementTree

import pytest

import heyawake as hw
from heyawake._drawing.rules import EXAMPLE_ANSWER, EXAMPLE_ROOMS, example
from heyawake._puzzle import from_parts
from heyawake._text.labels import Labels

UNIQUE = hw.Puzzle.from_rectangles(5, 5, EXAMPLE_ROOMS)
ANSWER = hw.Marks(EXAMPLE_ANSWER)
AYEHEYA = example("ayeheya")[0].puzzle
SEVERAL = hw.Puzzle.from_rectangles(3, 3, [(0, 0, 3, 3, 1)])
IMPOSSIBLE = hw.Puzzle.from_rectangles(2, 2, [(0, 0, 2, 2, 4)])
SVG = "{http://www.w3.org/2000/svg}"
ENGLISH = Labels("en")
# Most books in these tests are too thin for Amazon KDP.
thin_books = pytest.mark.filterwarnings("ignore:Amazon KDP would refuse")


def needs_font_for(language):
    from heyawake._drawing.fonts import Fonts

    try:
        Fonts(Labels(language))
    except hw.InputError as error:
        pytest.skip(str(error))


def squeezed(text):
    """Without its spaces, which stand for line breaks too."""
    return "".join(text.split())


def white(width, height):
    """A board of any size with one solution."""
    return hw.Puzzle.from_rectangles(width, height, [(0, 0, height, width, 0)])


def seeded(seed="abc", puzzle=UNIQUE, **options):
    origin = hw.Origin(seed, puzzle.width, puzzle.height, hw.Level.HARD, **options)
    return from_parts(puzzle._key(), origin)


def svg_texts(svg):
    return [element.text for element in ElementTree.fromstring(svg).iter(f"{SVG}text")]


def pdf_pages(path):
    from pypdf import PdfReader

    return PdfReader(path).pages


def pdf_texts(path):
    return [" ".join(page.extract_text().split()) for page in pdf_pages(path)]


def plan(*chapters, **keys):
    """A book's plan. A chapter is two easy 6×6 puzzles unless it says otherwise."""
    usual = {"size": 6, "count": 2, "difficulty": "easy"}
    filled = [own if "puzzles" in own else usual | own for own in chapters or [{}]]
    return {"title": "A book", "chapter": filled, **keys}


def saved(path, *puzzles):
    path.write_text("".join(f"{puzzle.to_url()}\n" for puzzle in puzzles), "utf-8")
    return str(path)


def record_of(pdf):
    return [json.loads(line) for line in pdf.with_suffix(".jsonl").read_bytes().splitlines()]
