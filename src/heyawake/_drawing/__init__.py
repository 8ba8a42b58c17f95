"""Pictures of puzzles. `board` and `pages` make scenes; `svg`, `png` and `pdf` write them.

This file checks the caller's arguments. It imports the rest on first use, to keep start-up quick.
"""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import islice
from typing import TYPE_CHECKING

from .._arguments import seconds, shown, whole_number
from .._errors import InputError
from .._puzzle import Puzzle, as_puzzle
from .paper import Paper, column_width, paper_size

if TYPE_CHECKING:
    from datetime import date

    from .._explain.reviews import Review
    from .._marks import MarksLike
    from .board import Board
    from .entries import Entry
    from .marking import StepLike
    from .scene import Scene

__all__ = ["PER_PAGE", "Paper", "checked_per_page", "draw", "to_svg"]

PER_PAGE = (1, 2, 4, 6)
_COLUMN_DPI = 300
_MOST_PUZZLES = 100_000  # an endless iterator must not fill the memory


def to_svg(
    puzzle: Puzzle,
    marks: MarksLike | None = None,
    *,
    step: StepLike | None = None,
    ways: bool = False,
    language: str = "en",
) -> str:
    """The board alone as SVG. A step's marks are ringed and its reason is striped.

    A step is drawn on the marks before it, unless `marks` are given. `ways` adds its ways.
    An Ayeheya has its name and its fifth rule underneath, in one of `LANGUAGES`.
    """
    from .._text.labels import Labels
    from .figure import board_alone
    from .marking import marked
    from .svg import estimate, svg

    board, label = marked(as_puzzle(puzzle), marks, step, ways), Labels(language)
    return svg(board_alone(board, label, estimate), label.language)


def draw(
    puzzles: Puzzle | Iterable[Puzzle] | Review,
    path: str | os.PathLike[str],
    *,
    title: str | None = None,
    paper: Paper | str = "a4",
    per_page: int | None = None,
    answers: bool = False,
    captions: Iterable[str] | str | None = None,
    separate: bool = False,
    marks: MarksLike | None = None,
    step: StepLike | None = None,
    ways: bool = False,
    board_only: bool = False,
    language: str = "en",
    start: date | str | None = None,
    width: str | None = None,
    dpi: int | None = None,
    font: str | os.PathLike[str] | None = None,
    bold_font: str | os.PathLike[str] | None = None,
    timeout: float | None = 10.0,
    progress: Callable[[int, int], object] | None = None,
) -> None:
    """Write puzzles to an `.svg`, `.png` or `.pdf` file: a sheet with the rules, or a PDF book.

    `per_page` is 1, 2, 4 or 6; by default it follows the boards' size. `answers` adds them at the
    back of a PDF. `marks`, `step`, `ways` and `board_only` (no page) are for one puzzle.
    `paper` is a `Paper`, or a size as `"6x9"` or `"148x210mm"`. `captions` is a choice of date,
    number, size, level, stars, link and seed. `separate` writes `a-1.svg`, `a-2.svg`... for
    `a.svg`, or from a `start`, `a-2027-01-04.svg`... `width` is that of a board's column, as
    `"85mm"`, and `dpi` is for a PNG. `language` is one of `LANGUAGES`. `font` and `bold_font` are
    files for the characters that the usual font lacks. A `Review` is drawn with its findings.
    `timeout` limits the search for each puzzle's solution. `progress(done, total)` counts boards.
    After an error, the file is as it was.
    """
    from .._explain.reviews import Review
    from .._files import file_name, replacing
    from .._text.labels import Labels
    from .captions import USUAL, Caption, checked_captions
    from .cuttings import check_column, cutting
    from .entries import judged
    from .figure import board_alone
    from .findings import findings
    from .marking import marked
    from .output import Medium, Output, kind_of
    from .pages import Layout
    from .rules import variant_of
    from .separate import checked_day, days_from, write_separately
    from .text import checked_title

    name = file_name(path)
    kind = kind_of(name)
    title = checked_title(title)
    sides, label = paper_size(paper), Labels(language)
    column = None if width is None else column_width(width)
    first_day = None if start is None else checked_day(start)
    per_page = checked_per_page(per_page)
    usual = frozenset() if board_only else USUAL
    chosen = usual if captions is None else checked_captions(captions)
    seconds(timeout)
    if progress is not None and not callable(progress):
        raise InputError(f"progress must be a function, not {shown(progress)}")
    if board_only and (title or per_page or (answers and not separate)):
        raise InputError("the board alone has no title, answers or pages")
    if separate and per_page:
        raise InputError("separate files hold one puzzle each, so per_page does not apply")
    if answers and kind != ".pdf" and not board_only:
        raise InputError("answers go on pages of their own, so they need a .pdf")
    if column and not board_only:
        raise InputError("a column's width is for a board alone: a page has its paper")
    if first_day and not separate:
        raise InputError("a start is for separate files, which it names by their dates")
    if captions is not None and Caption.DATE in chosen and not first_day:
        raise InputError("the caption 'date' needs a start (--start)")
    if column and kind == ".png" and dpi is None:
        dpi = _COLUMN_DPI
    output = Output(kind, label, (font, bold_font), title, dpi)
    if isinstance(puzzles, Review):
        if title or per_page or answers or captions or separate or marks or step or column:
            raise InputError("a review is drawn alone: it takes only a language, fonts and dpi")
        with replacing(name) as file:
            scene = findings(puzzles, label, output.measure)
            file.write(output.encoded([scene], puzzles.puzzle.variant, Medium.SCREEN))
        return
    layout = Layout(*sides, title, per_page, label, output.measure)

    def read() -> list[Board]:
        if (board_only and not separate) or marks is not None or step is not None:
            listed = _listed(puzzles, 1, "marks, step and board_only are for a single puzzle")
        elif kind == ".pdf" or separate:
            listed = _listed(puzzles, _MOST_PUZZLES, f"a book holds {_MOST_PUZZLES:,} at most")
        else:
            most = per_page or PER_PAGE[-1]
            listed = _listed(puzzles, most, f"a {kind} is one page of {most} at most: use a .pdf")
        return [marked(puzzle, marks, step, ways) for puzzle in listed]

    def judge(i: int) -> tuple[Entry, Entry | None]:
        return judged(boards[i], i + 1, answers, timeout, label, chosen)

    if separate:
        boards = read()
        if column:
            check_column(boards, column)
        days = days_from(first_day, len(boards))
        write_separately(name, days, judge, output, column if board_only else layout, progress)
        return
    with replacing(name) as file:
        boards = read()
        variant = variant_of(board.puzzle for board in boards)
        pages: Iterable[tuple[Scene, int]]
        if not board_only:
            medium = Medium.PAPER
            pages = replace(layout, variant=variant).pages(boards, judge, kind != ".pdf")
        elif chosen or column:
            medium = Medium.NEWSPAPER
            pages = [(cutting(judge(0)[0], column, label, output.measure), 1)]
        else:
            medium = Medium.SCREEN
            pages = [(board_alone(boards[0], label, output.measure), 1)]
        scenes = _counted(pages, len(boards) * (2 if answers else 1), progress)
        file.write(output.encoded(scenes, variant, medium))


def checked_per_page(per_page: object) -> int | None:
    if per_page is None:
        return None
    if (count := whole_number(per_page, "per_page")) not in PER_PAGE:
        raise InputError(f"a page holds 1, 2, 4 or 6 puzzles, not {shown(count)}")
    return count


def _listed(puzzles: Puzzle | Iterable[Puzzle], most: int, limit: str) -> list[Puzzle]:
    if isinstance(puzzles, str | bytes) or not isinstance(puzzles, Iterable):
        return [as_puzzle(puzzles)]
    listed: list[Puzzle] = []
    for number, puzzle in enumerate(islice(puzzles, most + 1), 1):
        try:
            listed.append(as_puzzle(puzzle))
        except InputError as error:
            raise InputError(f"puzzle {number}: {error}") from None
    if not listed:
        raise InputError("there are no puzzles to draw")
    if len(listed) > most:
        raise InputError(f"too many puzzles: {limit}")
    return listed


def _counted(
    pages: Iterable[tuple[Scene, int]], total: int, progress: Callable[[int, int], object] | None
) -> Iterator[Scene]:
    done = 0
    if progress:
        progress(done, total)
    for scene, boards in pages:
        yield scene
        done += boards
        if progress and boards:
            progress(done, total)
