"""Pictures, sheets and books in each language, and of Ayeheya."""

import re

import pytest
from drawing_samples import (
    AYEHEYA,
    ENGLISH,
    UNIQUE,
    needs_font_for,
    pdf_pages,
    pdf_texts,
    plan,
    record_of,
    saved,
    seeded,
    squeezed,
    svg_texts,
    thin_books,
)
from pypdf import PdfReader

import heyawake as hw
from heyawake._book.course import example_of, puzzle_of
from heyawake._book.lesson_puzzles import SHOWING, WORKED
from heyawake._drawing.rules import example
from heyawake._drawing.text import headline, wrapped
from heyawake._text.labels import Labels
from heyawake._text.words import words_of

pytestmark = thin_books
NOTE = ENGLISH("note.ayeheya")
TWINS = ("twin", "touching_twins", "centre", "twin_split")


@pytest.fixture
def pdf(tmp_path):
    return tmp_path / "a.pdf"


@pytest.mark.parametrize("language", hw.LANGUAGES[1:])
def test_a_whole_book_has_no_english(pdf, language):
    needs_font_for(language)
    label = Labels(language)
    links = {puzzle_of(code).key: puzzle_of(code).to_url() for code in SHOWING.values()}
    first, *rest = links.values()
    texts = dict.fromkeys(("title", "author", "foreword", "about_author"), "1")
    given = plan({"puzzles": first}, {"puzzles": rest}, tutorial=True, language="en", **texts)
    hw.book(given, pdf, language=f"{language}-XX")
    cover = pdf.with_name("a-cover.pdf")
    text = " ".join(pdf_texts(pdf) + pdf_texts(cover))
    assert not re.search(r"\b(the|and|is|row|cells?|page|puzzles?|answers?|chapter)\b", text, re.I)
    for topic in SHOWING:
        assert squeezed(label.lesson_on(topic)) in squeezed(text)
    assert squeezed(hw.translate(example_of("twin").step, language)) in squeezed(text)
    assert [PdfReader(own).root_object["/Lang"] for own in (pdf, cover)] == [language] * 2


@pytest.mark.parametrize("language", hw.LANGUAGES)
def test_a_sheet_in_each_language(pdf, language):
    needs_font_for(language)
    label = Labels(language)
    hw.draw(seeded(), pdf, language=language)
    text = squeezed(pdf_texts(pdf)[0])
    for part in label("rule.run"), label.sentences["level.hard"], label("caption.seed", seed="abc"):
        assert squeezed(part) in text
    assert PdfReader(pdf).root_object["/Lang"] == language
    picture = hw.to_svg(AYEHEYA, language=language)
    assert squeezed(label("note.ayeheya")) in squeezed("".join(svg_texts(picture)))


def test_japanese_is_embedded_with_its_bold(pdf):
    needs_font_for("ja")
    hw.draw(UNIQUE, pdf, language="ja")
    (page,) = pdf_pages(pdf)
    fonts = [own for own in page["/Resources"]["/Font"].values() if "Vera" not in own["/BaseFont"]]
    assert all("/FontFile2" in own["/FontDescriptor"] for own in fonts)
    assert len({own["/BaseFont"].split("+")[1] for own in fonts}) == 2
    assert not page.images


def test_japanese_lines_keep_the_rules():
    words = words_of("ja")
    texts = [text for part in ("book", "techniques") for text in words[part].values()]
    for width in (9, 14, 23):
        for text in texts:
            lines = wrapped(text, lambda line: len(line) <= width)  # noqa: B023
            assert squeezed("".join(lines)) == squeezed(text)
            assert all(len(line) <= width for line in lines)
            assert not [line for line in lines[1:] if line[0] in "っゃょー。、）」"]
            assert not [line for line in lines if line[-1] in "（「"]
    assert wrapped("よって13行4列は白です。", lambda line: len(line) <= 7)[1].startswith("13行4列")


@pytest.mark.parametrize(
    ("title", "size", "lines"),
    [
        ("Das Fortgeschrittenenbuch", 0.5, ["Das", "Fortgeschrittenenbuch"]),
        ("Große Heyawake-Rätselreise", 1, ["Große", "Heyawake-Rätselreise"]),
        ("Die Heyawake-Rätselvergnügen", 1, ["Die", "Heyawake-", "Rätselvergnügen"]),
        ("超難問傑作∀人∃HEYA", 1, ["超難問傑作", "∀人∃HEYA"]),
        ("じっくり解くへやわけ100", 1, ["じっくり解く", "へやわけ100"]),
        ("楽しみながら解く論理パズル", 1, ["楽しみながら", "解く論理パズル"]),
    ],
)
def test_a_title_breaks_no_word(title, size, lines):
    width = 20 if "-" in title else 11
    assert headline(title, [1, 0.5], width, 9, lambda text, _: len(text), True) == (size, lines)


def test_an_unknown_language(pdf):
    for call in (
        lambda: hw.to_svg(UNIQUE, language="tlh"),
        lambda: hw.draw(UNIQUE, pdf, language=7),
    ):
        with pytest.raises(hw.InputError, match="language"):
            call()


def test_the_example_of_ayeheya_needs_its_rule():
    assert hw.solve(AYEHEYA).solution.shaded == {
        divmod(i, 5) for i, mark in enumerate(example("ayeheya")[1].marks) if mark
    }
    assert hw.solve(AYEHEYA.as_variant("heyawake")).status == "multiple"


@pytest.mark.parametrize("options", [{}, {"captions": "stars"}, {"width": "40mm"}])
def test_a_board_alone_has_the_name_and_the_rule(tmp_path, options):
    for puzzle in (AYEHEYA, UNIQUE):
        hw.draw(puzzle, tmp_path / "a.svg", board_only=True, **options)
        text = " ".join(svg_texts((tmp_path / "a.svg").read_bytes()))
        assert (NOTE in text) == (puzzle is AYEHEYA)


def test_sheets_and_booklets_have_them(pdf):
    hw.draw(hw.generate(6, variant="ayeheya", difficulty="easy", seed=1), pdf)
    (text,) = pdf_texts(pdf)
    assert all(part in text for part in (f"5. {ENGLISH('rule.symmetry')}", "variant=ayeheya"))
    hw.draw([UNIQUE, AYEHEYA], pdf, per_page=1, answers=True, captions="none")
    texts = pdf_texts(pdf)
    assert "Heyawake and Ayeheya" in texts[0]
    assert [NOTE in text for text in texts] == [True, False, True, True]


def test_a_book_has_them_on_each_page_with_an_ayeheya(pdf):
    hw.book(plan({}, {"variant": "ayeheya", "per_page": 1}, tutorial=True), pdf)
    texts, lines = pdf_texts(pdf), record_of(pdf)
    assert [(line["version"], line.get("variant")) for line in lines[1:3]] == [
        (1, None),
        (2, "ayeheya"),
    ]
    pages = [line["book"]["page"] for line in lines]
    assert [NOTE in texts[page - 1] for page in pages] == [False, False, True, True]
    assert NOTE in texts[pages[2] - 2]  # the chapter's opening
    assert NOTE in next(text for text in texts[pages[3] :] if "Answers" in text)
    assert NOTE in next(text for text in texts if ENGLISH.lesson_on("twin") in text)
    assert ENGLISH("rule.symmetry") in " ".join(texts[4:6])
    whole = " ".join(texts)
    assert whole.index(ENGLISH("worked.advice")) < whole.index(ENGLISH.lesson_on("twin"))
    assert NOTE in pdf_texts(pdf.with_name("a-cover.pdf"))[0]
    hw.book(plan({}, {}), pdf.with_name("b.pdf"), puzzles=pdf.with_suffix(".jsonl"))
    assert [own["url"] for own in record_of(pdf.with_name("b.pdf"))] == [
        own["url"] for own in lines
    ]


def test_a_chapter_gives_its_puzzles_its_variant_but_takes_none_away(pdf, tmp_path):
    plain = saved(tmp_path / "a.txt", AYEHEYA.as_variant("heyawake"))
    hw.book(plan({"puzzles": plain, "variant": "ayeheya"}), pdf)
    assert hw.load(pdf.with_suffix(".jsonl")) == AYEHEYA
    with pytest.raises(hw.InputError, match="this puzzle is ayeheya"):
        hw.book(plan({"puzzles": AYEHEYA.to_url(), "variant": "heyawake"}), pdf)


def test_the_twins_lessons_and_worked_puzzle_are_ayeheya():
    puzzles = [puzzle_of(WORKED["ayeheya"]), *(example_of(topic).puzzle for topic in TWINS)]
    assert {(own.variant, hw.solve(own).status) for own in puzzles} == {("ayeheya", "unique")}


def test_a_review_shows_the_rooms_that_are_not_symmetric(tmp_path):
    found = hw.review(hw.Puzzle.from_room_ids(["aab", "abb"], variant="ayeheya"))
    assert found.asymmetric
    assert found._repr_svg_().count("h40v40") == 6  # striped cells
    for language in hw.LANGUAGES:
        hw.draw(found, tmp_path / "a.svg", language=language)
        assert Labels(language)("review.asymmetric") in svg_texts((tmp_path / "a.svg").read_bytes())
    with pytest.raises(hw.InputError, match="a review is drawn alone"):
        hw.draw(found, tmp_path / "a.pdf", answers=True)
