"""A book's cover, its author's pages, and what Amazon KDP would refuse."""

import math
import re

import pytest
from drawing_samples import pdf_pages, pdf_texts, plan, thin_books, white
from PIL import Image, features

import heyawake as hw
from heyawake._book import kdp
from heyawake._book.cover import Cover
from heyawake._book.cover.back import back
from heyawake._book.cover.colours import contrast, palette_of
from heyawake._book.cover.front import front
from heyawake._book.cover.spine import spine
from heyawake._book.gathering import gathered, sources_of
from heyawake._book.plan import read_plan
from heyawake._drawing.fonts import Fonts
from heyawake._drawing.scene import Boxes, Text

pytestmark = thin_books
LONG = {
    "title": "A title that goes on and on " * 5,
    "subtitle": "And a subtitle to match it " * 4,
    "author": "Somebody With Very Many Names Indeed, and a Friend",
    "publisher": "The Press of Extraordinarily Long Names",
    "blurb": "Words for the back. " * 50,
}


@pytest.fixture
def pdf(tmp_path):
    return tmp_path / "a.pdf"


def cover_of(pdf):
    return pdf.with_name("a-cover.pdf")


def made(*chapters, **keys):
    read = read_plan(plan(*chapters, **keys))
    chapters = gathered(read, sources_of(read), lambda _: None)
    return Cover(read, Fonts(read.label), chapters), chapters


def corners(layers, fonts):
    """Those of each line's ink."""
    for shapes, left, top, angle in layers:
        cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
        for text in (own for own in shapes if isinstance(own, Text) and own.text):
            width = fonts.measure(text.text, text.bold) * text.size
            above, below = (reach * text.size for reach in fonts.ink(text.text, text.bold))
            for x in (text.x - text.anchor * width, text.x + (1 - text.anchor) * width):
                for y in (text.y - above, text.y + below):
                    yield left + x * cos + y * sin, top + y * cos - x * sin


@pytest.mark.parametrize(("stock", "leaf"), [("white", 0.002252), ("cream", 0.0025)])
def test_its_size_follows_the_pages_and_the_paper(pdf, stock, leaf):
    pages = hw.book(plan(paper_colour=stock, author="<Ann & Co>", blurb="(a) \\ <b>"), pdf)
    (page,) = pdf_pages(cover_of(pdf))
    inches = [float(side) / 72 for side in page.mediabox[2:]]
    assert inches == pytest.approx([12.25 + pages * leaf, 9.25], abs=1e-4)
    assert "/Annots" not in page
    assert all(
        "/FontFile2" in own["/FontDescriptor"] for own in page["/Resources"]["/Font"].values()
    )
    text = pdf_texts(cover_of(pdf))[0]
    assert all(
        part in text for part in ("A book", "<Ann & Co>", "(a) \\ <b>", "2 Heyawake puzzles")
    )


@pytest.mark.parametrize("paper", ["4x6", "6x9", "8.25x6", "8.5x11"])
@pytest.mark.parametrize("keys", [{}, LONG])
def test_text_keeps_off_the_trim_the_folds_and_the_barcode(paper, keys):
    cover, chapters = made({}, {"puzzles": white(18, 3).to_url()}, paper=paper, **keys)
    design = cover._design(chapters)
    width, height, fonts = design.width, design.height, design.fonts
    on_back = list(corners(back(design), fonts))
    for item in design.items:
        for x, y in [*on_back, *corners(front(design, item), fonts)]:
            assert min(x, y, width - x, height - y) >= 18
    barcode = (width - 162, height - 104.4, 144, 86.4)
    assert not [(x, y) for x, y in on_back if x > barcode[0] and y > barcode[1]]
    last = back(design)[0].shapes[-1]
    assert (type(last), last.boxes[0], last.colour) == (Boxes, pytest.approx(barcode), "#ffffff")
    for pages in (80, 800):
        thickness = kdp.spine_for(pages, kdp.Stock.WHITE)
        for x, y in corners(spine(design, thickness), fonts):
            assert min(x, thickness - x) >= 4.5
            assert min(y, height - y) >= 18


@pytest.mark.parametrize(("keys", "times"), [({}, 1), ({"subtitle": "Two heyawake puzzles"}, 0)])
def test_the_front_names_the_puzzle_unless_the_author_does(keys, times):
    cover, chapters = made(**keys)
    shapes = front(cover._design(chapters), chapters[0][0])[0].shapes
    assert [own.text for own in shapes].count("Heyawake") == times


@pytest.mark.parametrize("seed", "abcdefgh")
def test_the_pencil_stays_inside_the_trim(seed):
    cover, chapters = made({"size": 8, "count": 1}, seed=seed)
    pencil = front(cover._design(chapters), chapters[0][0])[2]
    angle = math.radians(pencil.angle)
    outline = [line[:2] for line in pencil.shapes[0].segments]
    assert max(pencil.x + x * math.cos(angle) + y * math.sin(angle) for x, y in outline) < 432 - 9


def test_a_title_broken_at_a_hyphen_is_whole_on_one_line(pdf):
    hw.book(plan(title="Das\nHeyawake-\nRätselbuch"), pdf)
    assert "Das Heyawake-Rätselbuch" in pdf_texts(pdf)[1]


def test_the_contents_number_an_untitled_chapter_once(pdf):
    hw.book(plan({}), pdf)
    assert re.search(r"The rules \d+ Chapter 1 \d", " ".join(pdf_texts(pdf)[2].split()))


def test_the_spine_has_text_from_80_pages(pdf):
    cover, chapters = made(author="Ann")
    for pages, times in (78, 1), (80, 2):
        pdf.write_bytes(cover.pdf(chapters, pages))
        assert pdf_texts(pdf)[0].count("Ann") == times


@pytest.mark.parametrize("colours", [["#ffffff"], ["#000000"], ["#808080", "#888888"]])
def test_text_can_be_read_on_any_colours(colours):
    palette = palette_of(colours)
    assert min(contrast(own, palette.ground) for own in (palette.text, palette.highlight)) >= 3
    assert contrast(palette.shade, "#ffffff") >= 4


@pytest.mark.parametrize(
    ("name", "size", "said"),
    [
        ("a.jpg", (1238, 1875), []),
        ("a.png", (413, 625), ["has 100 dpi"]),
        ("a.png", (200, 200), ["has 32 dpi", "34% of it is cut off: make it 1238×1875 pixels"]),
    ],
)
def test_a_publishers_own_front(pdf, name, size, said):
    Image.new("RGB" if name == "a.jpg" else "LA", size).save(pdf.with_name(name))
    with pytest.warns(UserWarning) as caught:
        hw.book(plan(paper="4x6", subtitle="Sub", cover_picture=pdf.with_name(name)), pdf)
    warnings = [str(own.message) for own in caught if name in str(own.message)]
    assert [part in text for part, text in zip(said, warnings, strict=True)] == [True] * len(said)
    (page,) = pdf_pages(cover_of(pdf))
    assert [(own.image.size, own.image.mode) for own in page.images] == [(size, "RGB")]
    assert "Sub" not in page.extract_text()


def test_only_an_earlier_cover_is_replaced(pdf):
    hw.book(plan(), pdf)
    hw.book(plan(title="Another"), pdf)
    assert "Another" in pdf_texts(cover_of(pdf))[0]
    cover_of(pdf).write_bytes(b"mine")
    with pytest.warns(UserWarning, match="is your own file"):
        hw.book(plan(), pdf)
    assert cover_of(pdf).read_bytes() == b"mine"


@pytest.mark.parametrize(
    ("inches", "stock", "pages", "said"),
    [
        ((6, 9), "white", 24, None),
        ((6, 9), "white", 22, "needs 24"),
        ((6, 9), "white", 828, None),
        ((6, 9), "white", 830, "is 828"),
        ((6, 9), "cream", 778, "is 776"),
        ((8.5, 11), "white", 592, "is 590"),
        ((8.5, 11), "cream", 552, "is 550"),
        ((8.268, 11.693), "white", 780, None),
        ((8.268, 11.693), "white", 782, "is 780"),
        ((9, 7), "white", 100, "it is 9×7 inches"),
        ((4.13, 5.83), "white", 100, "6 to 11.69 high"),
    ],
)
def test_what_kdp_would_refuse(inches, stock, pages, said):
    reasons = kdp.refusals(tuple(side * 72 for side in inches), kdp.Stock(stock), pages)
    assert [said in reason for reason in reasons] == [True] * bool(said)


def test_a_book_too_thick_is_still_written(pdf, monkeypatch):
    monkeypatch.setitem(kdp._MOST_PAGES, None, (10, 8))
    with pytest.warns(UserWarning, match="the most at 6×9 inches on cream paper is 8"):
        assert hw.book(plan(paper_colour="cream"), pdf) == len(pdf_pages(pdf))
    assert kdp.gutter_for(2000) == kdp.gutter_for(828)


@pytest.mark.skipif(not features.check("raqm"), reason="needs FriBiDi")
def test_a_shaped_title_adds_no_invisible_text(pdf):
    try:
        hw.book(plan(title="שלום"), pdf)
    except hw.InputError as error:
        pytest.skip(str(error))
    for page in pdf_pages(pdf)[0], pdf_pages(cover_of(pdf))[0]:
        operators = [name for _, name in page.get_contents().operations]
        assert (b"INLINE IMAGE" in operators, b"Tr" in operators) == (True, False)


@pytest.mark.skipif(not features.check("raqm"), reason="needs FriBiDi")
def test_a_blurb_from_right_to_left_starts_at_the_right():
    try:
        cover, chapters = made(blurb="שלום\nHello")
    except hw.InputError as error:
        pytest.skip(str(error))
    texts = [own for own in back(cover._design(chapters))[0].shapes if isinstance(own, Text)]
    assert [(own.anchor, own.x) for own in texts[1:3]] == [(1, 398), (0, 34)]


def test_the_authors_own_pages(pdf):
    line = "A line that an editor has wrapped at its margin, in the middle"
    foreword = f"{line}\nof a sentence.\n\n" + "More <b>words</b>. " * 400 + "\nAnn"
    given = plan(dedication="For you", foreword=foreword, about_author="Ann lives here.")
    assert read_plan(given).foreword.startswith(f"{line} of a sentence.\n")
    hw.book(given, pdf)
    texts = pdf_texts(pdf)
    assert texts[2] == "For you"
    assert "Foreword 7" in texts[4]
    assert " ".join(texts).count("<b>words</b>") == 400
    assert texts[-2].startswith("About the author Ann lives here.")
