"""A book's pages, read back as a printer and a reader would."""

import re
import shutil
import subprocess
from pathlib import Path

import pytest
from drawing_samples import ENGLISH, pdf_pages, pdf_texts, plan, record_of, saved, thin_books, white
from PIL import Image, ImageOps

import heyawake as hw
from heyawake._book import lesson_puzzles
from heyawake._book.course import example_of, in_teaching_order, puzzle_of
from heyawake._book.kdp import gutter_for
from heyawake._book.trim import Trim
from heyawake._terms import LEVEL_OF
from heyawake._text.words import WORDS

LINK = "https://puzz.link/p?heyawake/"
PAPERS = {"6x9": (432, 648), "a4": (595, 842), "105x148mm": (298, 420), "9x7": (648, 504)}
DPI = 40
pytestmark = thin_books
needs_poppler = pytest.mark.skipif(not shutil.which("pdftoppm"), reason="needs Poppler's pdftoppm")


@pytest.fixture(scope="module", params=PAPERS)
def whole(request, tmp_path_factory):
    """A book with every kind of page, and every lesson."""
    folder = tmp_path_factory.mktemp("book")
    codes = dict.fromkeys(lesson_puzzles.SHOWING.values())
    every_lesson = {puzzle_of(code).key: puzzle_of(code) for code in codes}
    wide = {"6x9": (32, 12), "a4": (45, 20), "105x148mm": (20, 8), "9x7": (36, 10)}[request.param]
    chapters = [
        {"title": "First steps", "count": 5, "text": "Some words. " * 20},
        {"title": "A title that goes on and on " * 6, "size": "9x7", "count": 3},
        {"puzzles": saved(folder / "a.txt", white(*wide), white(2, 9), *every_lesson.values())},
    ]
    keys = {"subtitle": "Sub", "author": "Someone", "publisher": "Press", "copyright": "© 2027"}
    hw.book(plan(*chapters, paper=request.param, tutorial=True, **keys), folder / "book.pdf")
    return folder / "book.pdf", PAPERS[request.param]


def ink_margins(pdf, *options):
    """Each page's white at the left, top, right and bottom in inches, or `None` if it is blank."""
    subprocess.run(
        ["pdftoppm", "-r", str(DPI), "-gray", *options, pdf, pdf.parent / "p"], check=True
    )
    for name in sorted(pdf.parent.glob("p-*.pgm")):
        with Image.open(name) as page:
            box, (width, height) = ImageOps.invert(page).getbbox(), page.size
        name.unlink()
        yield box and [side / DPI for side in (box[0], box[1], width - box[2], height - box[3])]


@needs_poppler
def test_the_ink_keeps_inside_mirrored_margins(whole):
    pdf, size = whole
    assert {tuple(map(round, page.mediabox[2:])) for page in pdf_pages(pdf)} == {size}
    margins = list(ink_margins(pdf))
    assert len(margins) % 2 == 0
    assert all(margins[::2])  # only left-hand pages are ever blank
    for number, own in enumerate(margins, 1):
        if own:
            left, top, right, bottom = own
            inner, outer = (left, right) if number % 2 else (right, left)
            assert inner >= 0.65, number
            assert min(outer, top, bottom) >= 0.375, number


def test_lines_text_fonts_and_ink_suit_a_press(whole):
    widths, sizes = set(), set()
    for page in pdf_pages(whole[0]):
        assert "/Annots" not in page
        for font in page["/Resources"]["/Font"].values():
            assert "/FontFile2" in font.get_object()["/FontDescriptor"]
        for operands, operator in page.get_contents().operations:
            assert operator not in (b"rg", b"RG", b"k", b"K")
            if operator == b"w":
                widths.add(float(operands[0]))
            elif operator == b"Tf":
                sizes.add(float(operands[1]))
            elif operator == b"cm":  # nothing is scaled, so those are the sizes on paper
                a, b, c, d = map(float, operands[:4])
                assert abs(a * d - b * c) == 1
    assert (min(widths), min(sizes)) == (0.75, 7)


def test_the_contents_lead_to_right_hand_pages(whole):
    texts = pdf_texts(whole[0])
    assert all(part in texts[0] for part in ("A book", "Sub", "Someone", "Press"))
    assert "© 2027" in texts[1]
    for title in ("The rules", "How to solve", "First steps", "Chapter 3", "Answers"):
        page = int(re.search(rf"{title} (\d+)", " ".join(texts[2:4]))[1])
        assert page % 2 == 1
        assert title in texts[page - 1]
        assert texts[page - 1].endswith(f" {page}")


def test_puzzles_and_answers_give_each_others_pages(whole):
    texts = pdf_texts(whole[0])
    for line in record_of(whole[0]):
        number, page = line["book"]["number"], line["book"]["page"]
        answer = re.search(rf"\b{number} (?:answer )?p\. (\d+)", texts[page - 1])[1]
        assert re.search(rf"\b{number} page {page}\b", texts[int(answer) - 1])


def test_heads_name_the_book_on_the_left_and_the_chapter_on_the_right(tmp_path):
    hw.book(plan({"title": "Openers", "per_page": 1}), tmp_path / "a.pdf")
    texts = pdf_texts(tmp_path / "a.pdf")
    assert "Puzzles 1–2 · 6×6" in texts[6]
    assert texts[7].endswith("8 A book")
    assert texts[8].endswith("9 Openers")


def test_the_answers_are_the_solutions(tmp_path):
    hw.book(plan({"count": 1}), tmp_path / "a.pdf")
    operations = pdf_pages(tmp_path / "a.pdf")[8].get_contents().operations
    squares = [list(map(float, operands)) for operands, name in operations if name == b"re"]
    cell, top = squares[0][2] / 0.76, 14
    drawn = {(int((y - top) / cell), int(x / cell)) for x, y, *_ in squares}
    assert drawn == hw.solve(hw.load(tmp_path / "a.jsonl")).solution.shaded


@needs_poppler
def test_the_gutter_grows_with_the_pages(tmp_path):
    inner = []
    for count in (1, 39):  # each chapter takes four pages
        chapters = [{"count": 3, "per_page": 1}] * count
        pages = hw.book(plan(*chapters), tmp_path / "a.pdf")
        assert (pages > 150) == (count > 1)
        inner += [own[0] for own in ink_margins(tmp_path / "a.pdf", "-f", "5", "-l", "5")]
    assert inner[1] - inner[0] == pytest.approx(0.125, abs=0.03)


@pytest.mark.parametrize(
    ("pages", "least"), [(150, 0.375), (151, 0.5), (301, 0.625), (501, 0.75), (828, 0.875)]
)
def test_the_gutter_is_wider_than_a_printer_asks(pages, least):
    assert Trim(288, 432, gutter_for(pages)).inner / 72 > least + 0.3


def test_the_tutorial_teaches_just_what_the_book_needs(tmp_path):
    hw.book(plan(tutorial=True), tmp_path / "a.pdf")
    text = " ".join(pdf_texts(tmp_path / "a.pdf"))
    worked = hw.parse(LINK + lesson_puzzles.WORKED["easy"])
    puzzles = [worked, *hw.load_all(tmp_path / "a.jsonl")]
    steps = [step for puzzle in puzzles for step in hw.explain(puzzle).steps]
    needed = {step.technique for step in steps} | {step.pattern for step in steps} - {None}
    assert {topic for topic in LEVEL_OF if ENGLISH.lesson_on(topic) in text} == needed
    for step in hw.explain(worked).steps:
        assert step.technique == "neighbour" or step.text in text


def test_a_technique_with_no_lesson_and_no_puzzle_is_taught_by_its_help(tmp_path, monkeypatch):
    others = {name: code for name, code in lesson_puzzles.SHOWING.items() if name != "zero"}
    monkeypatch.setattr("heyawake._book.course.SHOWING", others)
    monkeypatch.delitem(WORDS["book"], "lesson.zero")
    hw.book(plan(tutorial=True), tmp_path / "a.pdf")
    text = " ".join(pdf_texts(tmp_path / "a.pdf"))
    place = text.index(f"{ENGLISH.title_of('zero')} {WORDS['techniques']['zero.help']}")
    assert place > text.index(ENGLISH.lesson_on("quota"))


def test_lessons_come_in_the_order_of_levels():
    assert in_teaching_order()[:2] == ["zero", "neighbour"]
    assert [LEVEL_OF[topic] for topic in in_teaching_order()] == sorted(LEVEL_OF.values())


@pytest.mark.parametrize("topic", lesson_puzzles.SHOWING)
def test_each_lesson_has_its_example(topic):
    """If one fails, run docs/choose_lesson_puzzles.py."""
    puzzle, step = example_of(topic)
    assert topic in (step.technique, step.pattern)
    assert hw.solve(puzzle).status == "unique"


@pytest.mark.parametrize("level", ["easy", "medium"])
def test_the_worked_puzzles_have_their_level(level):
    assert hw.level(hw.parse(LINK + lesson_puzzles.WORKED[level])) == level


def test_titles_stay_text(tmp_path):
    title = '<b>R&D</b> (1) \\ <img src="a">'
    hw.book(plan({"title": title, "text": title}, title=title, copyright=title), tmp_path / "a.pdf")
    texts = pdf_texts(tmp_path / "a.pdf")
    assert [texts[i].count(title) for i in (0, 1, 2, 6, 7)] == [1, 2, 1, 2, 1]


@pytest.mark.skipif(not Path("/usr/share/fonts/truetype/dejavu").is_dir(), reason="needs DejaVu")
def test_titles_in_other_scripts(tmp_path):
    hw.book(plan({"title": "Начало"}, title="Γρίφοι"), tmp_path / "a.pdf")
    texts = pdf_texts(tmp_path / "a.pdf")
    assert "Γρίφοι" in texts[0]
    assert "Начало" in texts[2]


def test_a_board_too_large_is_refused_with_sizes_that_fit(tmp_path):
    def book(width, height, paper="6x9"):
        chapter = {"puzzles": saved(tmp_path / "a.txt", white(width, height))}
        return hw.book(plan(chapter, paper=paper), tmp_path / "a.pdf")

    with pytest.raises(hw.InputError, match=r"line 1: a 30×30 board is too large") as caught:
        book(30, 30)
    width, height, paper = re.search(r'allow (\d+)×(\d+).*"(.+)"', str(caught.value)).groups()
    assert book(int(width), int(height))
    assert book(30, 30, paper)
    with pytest.raises(hw.InputError, match="too large"):
        book(int(width) + 1, int(height))
    assert paper == "8x10"
    with pytest.raises(hw.InputError, match=r"keep to that size$"):  # KDP prints nothing so large
        book(40, 40)
