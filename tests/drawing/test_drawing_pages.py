"""Sheets and books: what the pages say, and that nothing leaves its place."""

import itertools
import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from drawing_samples import (
    ANSWER,
    ENGLISH,
    IMPOSSIBLE,
    SEVERAL,
    UNIQUE,
    pdf_pages,
    pdf_texts,
    seeded,
    svg_texts,
    white,
)
from PIL import Image
from pypdf import PdfReader

import heyawake as hw
from heyawake._drawing.entries import judged
from heyawake._drawing.fonts import Fonts
from heyawake._drawing.marking import marked
from heyawake._drawing.pages import Layout
from heyawake._drawing.scene import Lines, Link, Text


@pytest.fixture
def pdf(tmp_path):
    return tmp_path / "book.pdf"


def test_the_example_on_the_title_page_is_right():
    result = hw.solve(UNIQUE)
    assert (result.status, result.solution.shaded) == ("unique", ANSWER.shaded)


def test_one_puzzle_is_one_sheet_with_the_rules(pdf):
    hw.draw(seeded(version=1), pdf, title="Sunday")
    (text,) = pdf_texts(pdf)
    for part in ("Sunday", "5×5 · hard", "seed “abc”", "generator 1", "never share a side"):
        assert part in text
    (link,) = pdf_pages(pdf)[0]["/Annots"]
    assert link.get_object()["/A"]["/URI"] == UNIQUE.to_url()


def test_a_puzzle_without_an_origin_is_graded(pdf):
    hw.draw(UNIQUE, pdf)
    (text,) = pdf_texts(pdf)
    assert f"5×5 · {hw.grade(UNIQUE).level}" in text
    assert "seed" not in text


@pytest.mark.parametrize(
    "asked",
    [
        {"difficulty": "easy", "clues": "all", "symmetry": "rotate"},
        {"difficulty": "hard", "version": 1},
        {"score": (2.004, 2.5)},
        {"score": (2, 3.125), "difficulty": "medium"},
        {"require": ["corner_two"]},
    ],
)
def test_the_caption_makes_the_puzzle_again(pdf, asked):
    puzzle = hw.generate(7, 6, seed="a b", **asked)
    hw.draw(puzzle, pdf)
    (text,) = pdf_texts(pdf)
    width, height, level = re.search(r"(\d+)×(\d+) · (\w+)", text).groups()
    options = dict(re.findall(r"(\w+)=(\S+)", text), seed=re.search("“(.*)”", text)[1])
    options["version"] = int(re.search(r"generator (\d+)", text)[1])
    if "score" in options:
        options["score"] = [float(end) for end in options["score"].split("-")]
    else:
        options["difficulty"] = level
    assert level == hw.level(puzzle)
    assert hw.generate(int(width), int(height), **options) == puzzle


def test_the_caption_names_every_option(pdf):
    options = {"clues": "all", "rooms": "irregular", "symmetry": "mirror"}
    hw.draw(seeded(require=("trial", "split"), version=7, **options), pdf)
    recipe = "clues=all · rooms=irregular · symmetry=mirror · require=trial, split · generator 7"
    assert recipe in pdf_texts(pdf)[0]


@pytest.mark.parametrize(("per_page", "pages"), [(1, 13), (2, 7), (4, 4), (6, 3), (None, 3)])
def test_a_book(pdf, per_page, pages):
    puzzles = (seeded(f"s{i}") for i in range(13))
    hw.draw(puzzles, pdf, title="Autumn", per_page=per_page, answers=True)
    cover, *texts = pdf_texts(pdf)
    assert "13 Heyawake puzzles" in cover
    assert ["Answers" in text for text in texts] == [False] * pages + [True] * 2
    assert re.findall("“s(.*?)”", "".join(texts)) == [str(i) for i in range(13)]
    for number, text in enumerate(texts, 2):
        assert "Autumn" in text
        assert text.endswith(f" {number}")
    assert [item.title for item in PdfReader(pdf).outline] == ["Puzzles", "Answers"]


def test_an_answer_is_the_solution():
    entry, answer = judged(marked(seeded()), 3, True, None, ENGLISH)
    assert entry.board.marks == bytes(25)
    assert (answer.number, answer.board) == (3, marked(UNIQUE, ANSWER))


def test_large_boards_get_more_room(pdf):
    sizes = [(6, 6)] * 6 + [(10, 10)] * 4 + [(14, 14)] * 2 + [(45, 30), (30, 45)]
    hw.draw([seeded(puzzle=white(*size)) for size in sizes], pdf)
    pages = pdf_pages(pdf)[1:]
    assert [len(page["/Annots"]) for page in pages] == [6, 4, 2, 1, 1]
    assert [page.mediabox.width > page.mediabox.height for page in pages] == [0, 0, 0, 1, 0]


@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("Letter", (612, 792))])
def test_paper(tmp_path, pdf, paper, size):
    hw.draw(seeded(), pdf, paper=paper)
    assert tuple(map(round, pdf_pages(pdf)[0].mediabox[2:])) == size
    hw.draw(seeded(), tmp_path / "a.PNG", paper=paper)
    image = Image.open(tmp_path / "a.PNG")
    assert tuple(round(side * 72 / image.info["dpi"][0]) for side in image.size) == size


def test_an_svg_holds_one_page_of_puzzles(tmp_path):
    hw.draw([seeded(str(i)) for i in range(5)], tmp_path / "a.svg")
    texts = svg_texts((tmp_path / "a.svg").read_bytes())
    assert [text for text in texts if "seed" in text] == [f"seed “{i}”" for i in range(5)]


@pytest.mark.parametrize(
    ("puzzle", "fault"), [(SEVERAL, "several solutions"), (IMPOSSIBLE, "no solution")]
)
def test_a_faulty_puzzle_gets_no_level_and_no_answer(pdf, puzzle, fault):
    claimed = seeded(puzzle=puzzle)
    hw.draw(claimed, pdf)
    (text,) = pdf_texts(pdf)
    assert fault in text
    assert "hard" not in text
    before = pdf.read_bytes()
    with pytest.raises(hw.NotUniqueError, match=f"puzzle 2 has {fault}"):
        hw.draw([seeded(), claimed], pdf, answers=True)
    assert pdf.read_bytes() == before


def test_an_undecided_puzzle_gets_no_level_and_no_answer(pdf):
    open_board = seeded(puzzle=hw.Puzzle.from_rectangles(99, 99, [(0, 0, 99, 99, 3000)]))
    hw.draw(open_board, pdf, timeout=0)
    assert "99×99 ·" not in pdf_texts(pdf)[0]
    with pytest.raises(hw.BudgetExceeded, match="puzzle 1"):
        hw.draw(open_board, pdf, timeout=0, answers=True)


def test_progress_runs_from_nothing_to_all(pdf):
    calls = []
    hw.draw([seeded()] * 7, pdf, answers=True, progress=lambda *call: calls.append(call))
    assert calls == [(0, 14), (6, 14), (7, 14), (14, 14)]


def test_the_same_book_is_the_same_bytes_on_any_thread(tmp_path):
    def book(i):
        hw.draw([seeded("é")] * 8, tmp_path / f"{i}.pdf", answers=True)
        return (tmp_path / f"{i}.pdf").read_bytes()

    with ThreadPoolExecutor(4) as pool:
        assert len(set(pool.map(book, range(8)))) == 1


@pytest.mark.parametrize("per_page", [None, 1, 2, 4, 6])
@pytest.mark.parametrize("count", [1, 6, 9])
@pytest.mark.parametrize("title", ["W" * 200, "Many short words " * 12])
def test_nothing_overlaps_or_leaves_the_page(per_page, count, title):
    sizes = itertools.cycle([(10, 10), (1, 1), (60, 2), (2, 60), (24, 14)])
    options = {"rooms": "irregular", "require": ("trial", "room_shadow", "long_gap")}
    boards = [
        marked(seeded("W" * (i * 53 % 150), white(*next(sizes)), **options)) for i in range(count)
    ]
    measure = Fonts(ENGLISH).measure
    pages = Layout(612, 792, title, per_page, ENGLISH, measure).pages(
        boards, lambda i: judged(boards[i], 9990 + i, True, None, ENGLISH), False
    )
    for scene, _ in pages:
        boxes = []
        for shape in scene.shapes:
            shape = shape.label if isinstance(shape, Link) else shape
            if isinstance(shape, Text) and shape.text not in ("0", "1", "2"):  # not a clue
                width = measure(shape.text, shape.bold) * shape.size
                left = shape.x - shape.anchor * width
                boxes.append((left, shape.y - shape.size * 0.8, left + width, shape.y + 1))
            elif isinstance(shape, Lines) and shape.colour == "#000000":
                x1, y1, x2, y2 = zip(*shape.segments, strict=True)
                boxes.append((min(x1), min(y1), max(x2), max(y2)))
        for left, top, right, bottom in boxes:
            assert 24 < left <= right < scene.width - 24
            assert 24 < top <= bottom < scene.height - 24
        for a, b in itertools.combinations(boxes, 2):
            assert a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"path": "a.jpg"}, r"end it in \.svg"),
        ({"path": None}, "must be a file name"),
        ({"path": "missing/a.pdf"}, "there is no folder"),
        ({"puzzles": []}, "no puzzles"),
        ({"puzzles": "a link"}, "parse"),
        ({"puzzles": [UNIQUE, 7]}, "puzzle 2: expected a Puzzle"),
        ({"puzzles": itertools.repeat(UNIQUE)}, "too many puzzles"),
        ({"puzzles": [UNIQUE] * 7, "path": "a.png"}, r"use a \.pdf"),
        ({"puzzles": [UNIQUE] * 3, "path": "a.svg", "per_page": 2}, r"use a \.pdf"),
        ({"puzzles": [UNIQUE] * 2, "marks": ANSWER}, "single puzzle"),
        ({"puzzles": seeded("x" * 20_000)}, "seed of puzzle 1 is too long"),
        ({"answers": True, "path": "a.svg"}, r"need a \.pdf"),
        ({"board_only": True, "title": "a"}, "no title"),
        ({"paper": "a3"}, "choose from a4, a5, letter"),
        ({"per_page": 3}, "1, 2, 4 or 6"),
        ({"per_page": True}, "whole number"),
        ({"timeout": -1}, "timeout"),
        ({"progress": True}, "function"),
        ({"title": 5}, "must be text"),
        ({"title": "a\0"}, r"U\+0000"),
        ({"title": "\ud800"}, r"U\+D800"),
        ({"title": "a" * 501}, "at most 500"),
        ({"title": "a\n" * 50}, "too long"),
        ({"font": "missing.ttf"}, "cannot read the font"),
        ({"font": __file__}, "is not a font"),
    ],
)
def test_bad_input_is_named_and_writes_nothing(tmp_path, monkeypatch, arguments, cause):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(hw.InputError, match=cause):
        hw.draw(**{"puzzles": seeded(), "path": "a.pdf", **arguments})
    assert not list(tmp_path.iterdir())
