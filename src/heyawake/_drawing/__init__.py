"""Pictures of puzzles. `board` and `pages` make scenes; `svg`, `png` and `pdf` write them.

This file checks the caller's arguments. It imports the rest on first use, to keep start-up quick.
"""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Iterator
from enum import StrEnum
from itertools import islice
from typing import TYPE_CHECKING

from .._arguments import seconds, shown, whole_number, word
from .._errors import HeyawakeError, InputError
from .._puzzle import Puzzle, as_puzzle

if TYPE_CHECKING:
    from .._marks import MarksLike
    from .fonts import Fonts
    from .marking import StepLike
    from .scene import Scene


class Paper(StrEnum):
    """The size of a page."""

    A4 = "a4"
    LETTER = "letter"


PER_PAGE = (1, 2, 4, 6)
_POINTS = {Paper.A4: (595.28, 841.89), Paper.LETTER: (612.0, 792.0)}
_MOST_PUZZLES = 100_000  # an endless iterator must not fill the memory
_FONT_STARTS = (b"\0\1\0\0", b"true", b"OTTO", b"ttcf", b"wOFF", b"wOF2")


def to_svg(
    puzzle: Puzzle,
    marks: MarksLike | None = None,
    *,
    step: StepLike | None = None,
    ways: bool = False,
) -> str:
    """The board alone as SVG. A step's marks are ringed and its reason is striped.

    A step is drawn on the marks before it, unless `marks` are given. `ways` adds its ways.
    """
    from .figure import board_alone
    from .marking import marked
    from .svg import svg

    return svg(board_alone(marked(as_puzzle(puzzle), marks, step, ways)))


def draw(
    puzzles: Puzzle | Iterable[Puzzle],
    path: str | os.PathLike[str],
    *,
    title: str | None = None,
    paper: Paper | str = "a4",
    per_page: int | None = None,
    answers: bool = False,
    marks: MarksLike | None = None,
    step: StepLike | None = None,
    ways: bool = False,
    board_only: bool = False,
    font: str | os.PathLike[str] | None = None,
    timeout: float | None = 10.0,
    progress: Callable[[int, int], object] | None = None,
) -> None:
    """Write puzzles to an `.svg`, `.png` or `.pdf` file: a sheet with the rules, or a PDF book.

    `per_page` is 1, 2, 4 or 6; by default it follows the boards' size. `answers` adds them at the
    back of a PDF. `marks`, `step`, `ways` and `board_only` (no page) are for one puzzle.
    `font` is a font file for the characters of titles and seeds that the usual font lacks.
    `timeout` limits the search for each puzzle's solution. `progress(done, total)` counts boards.
    After an error, the file is as it was.
    """
    from .._files import file_name, replacing
    from .entries import judged
    from .figure import board_alone
    from .marking import marked
    from .pages import Layout
    from .svg import estimate, svg
    from .text import checked_title

    name = file_name(path)
    kind = os.path.splitext(name)[1].lower()
    if kind not in (".svg", ".png", ".pdf"):
        raise InputError(f"cannot tell the format of {name!r}: end it in .svg, .png or .pdf")
    title = checked_title(title)
    width, height = _POINTS[word(Paper, paper, "paper")]
    if per_page is not None and (per_page := whole_number(per_page, "per_page")) not in PER_PAGE:
        raise InputError(f"a page holds 1, 2, 4 or 6 puzzles, not {shown(per_page)}")
    seconds(timeout)
    if progress is not None and not callable(progress):
        raise InputError(f"progress must be a function, not {shown(progress)}")
    if board_only and (title or answers or per_page):
        raise InputError("the board alone has no title, answers or pages")
    if answers and kind != ".pdf":
        raise InputError("answers go on pages of their own, so they need a .pdf")
    font_data = None if font is None else _font_file(file_name(font, "the font"))
    fonts = None if kind == ".svg" else _fonts(font_data)
    measure = fonts.measure if fonts else estimate

    with replacing(name) as file:
        if board_only or marks is not None or step is not None:
            listed = _listed(puzzles, 1, "marks, step and board_only are for a single puzzle")
        elif kind == ".pdf":
            listed = _listed(puzzles, _MOST_PUZZLES, f"a book holds {_MOST_PUZZLES:,} at most")
        else:
            most = per_page or PER_PAGE[-1]
            listed = _listed(puzzles, most, f"a {kind} is one page of {most} at most: use a .pdf")
        boards = [marked(puzzle, marks, step, ways) for puzzle in listed]
        pages: Iterable[tuple[Scene, int]]
        if board_only:
            pages = [(board_alone(boards[0]), 1)]
        else:
            pages = Layout(width, height, title, per_page, measure).pages(
                boards, lambda i: judged(boards[i], i + 1, answers, timeout), kind != ".pdf"
            )
        scenes = _counted(pages, len(boards) * (2 if answers else 1), progress)
        if fonts is None:
            (scene,) = scenes
            file.write(svg(scene, "" if board_only else "pt", font_data).encode())
        elif kind == ".png":
            from .png import png

            (scene,) = scenes
            file.write(png(scene, fonts, on_paper=not board_only))
        else:
            from .pdf import pdf

            file.write(pdf(scenes, fonts, title or "Heyawake"))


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


def _font_file(name: str) -> bytes:
    try:
        with open(name, "rb") as file:
            start = file.read(4)
            if start not in _FONT_STARTS:
                raise InputError(f"{name!r} is not a font: give a .ttf, .otf or .ttc file")
            return start + file.read()
    except OSError as error:
        raise InputError(f"cannot read the font {name!r}: {error.strerror}") from None


def _fonts(own: bytes | None) -> Fonts:
    try:
        from .fonts import Fonts
    except ImportError as error:
        raise HeyawakeError(
            'PNG and PDF need Pillow and ReportLab: run pip install ".[print]" '
            "in a clone of heyawake, or draw an SVG"
        ) from error
    return Fonts(own)
