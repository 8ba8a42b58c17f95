"""A chapter: its opening page, and its puzzles."""

import re
from collections.abc import Hashable, Iterator, Mapping, Sequence
from typing import NamedTuple

from reportlab.platypus import Flowable, PageBreak, Spacer

from .._drawing.board import PRESS, board_shapes
from .._drawing.marking import marked
from .._drawing.pages import GRIDS
from .._drawing.rules import name_on, note_on
from .._drawing.scene import BLACK, CENTRE, GREY, RIGHT, Lines, Shape, Text
from .._drawing.stars import star_shapes, stars_width
from .._errors import InputError
from .._text.labels import Labels
from .document import Opening
from .flowables import Picture, Type
from .items import Item, size_range, variant_in
from .plan import Chapter
from .trim import HEADING, PENCIL_CELL, Trim, foot_of

_EASY_CELL, _LARGEST_CELL = 21.0, 36.0
_BETWEEN = 24.0
_CAPTION = 128.0  # the least width of the line above a board
_STAR = 8.5


class _Grid(NamedTuple):
    """How a page is shared out."""

    columns: int
    rows: int
    turned: bool = False

    def slot(self, trim: Trim) -> tuple[float, float]:
        """The room for a board and its caption, as its reader sees it."""
        width = (trim.span + _BETWEEN) / self.columns - _BETWEEN
        height = (trim.depth + _BETWEEN) / self.rows - _BETWEEN
        return (height, width) if self.turned else (width, height)

    def cell(self, trim: Trim, items: Sequence[Item]) -> float:
        width, height = self.slot(trim)
        if width < _CAPTION:
            return 0
        across = (width / item.puzzle.width for item in items)
        text = HEADING + max(map(foot_of, items))
        return min(_LARGEST_CELL, *across, *((height - text) / i.puzzle.height for i in items))


def opening(
    chapter: Chapter, number: int, items: Sequence[Item], new: Sequence[str], type: Type
) -> Iterator[Flowable]:
    """`new` names the lessons that the chapter is the first to need."""
    span, depth, size, label = type.trim.span, type.trim.depth, type.size, type.label
    numbered = label("chapter", number=number)
    titled = chapter.title != numbered
    yield Opening(chapter.title, f"{number}\t{chapter.title}" if titled else None)
    yield Spacer(0, depth * 0.2)
    if titled:
        yield from type.lines(numbered, size * 1.25, CENTRE, colour=GREY)
    yield Spacer(0, size * 0.6)
    yield from type.display(chapter.title, (2.7, 2.2, 1.8, 1.4, 1.1), depth * 0.3, True)
    rule = Lines([(span / 2 - 24, size * 1.6, span / 2 + 24, size * 1.6)], 1, BLACK)
    yield Picture(span, size * 3.4, lambda: [rule])
    yield from type.lines(_summary(items, label), size, CENTRE)
    yield _star_range(items, type)
    if chapter.text:
        yield from type.lines(chapter.text, size, CENTRE, inset=span * 0.16)
        yield Spacer(0, size * 1.5)
    if note := note_on(variant_in(items), label):
        yield from type.display(note, [1], depth, True)
        yield Spacer(0, size * 1.5)
    if new:
        yield from type.lines(label("chapter.new"), type.small, CENTRE, bold=True)
        yield Spacer(0, size * 0.3)
        yield from type.lines(_packed(new, span * 0.84, type), type.small, CENTRE)


def _packed(entries: Sequence[str], width: float, type: Type) -> str:
    """A list whose lines break only between its entries."""
    lines = [entries[0]]
    for entry in entries[1:]:
        longer = type.label.listed("list.commas", [lines[-1], entry])
        fits = type.fonts.measure(longer, False) * type.small <= width
        lines[-1:] = [longer] if fits else [lines[-1], entry]
    return "\n".join(lines)


def _summary(items: Sequence[Item], label: Labels) -> str:
    first, last = items[0].number, items[-1].number
    numbers = label.counted("chapter.puzzles", len(items), first=first, last=last)
    least, most = size_range(items, label)
    size = least if least == most else label("chapter.sizes", least=least, most=most)
    return label.listed("list.dots", [numbers, size])


def _star_range(items: Sequence[Item], type: Type) -> Picture:
    least, most = min(item.stars for item in items), max(item.stars for item in items)
    size = type.size * 1.25
    # The stars are shapes, so digits hold their places in the template.
    text = str(least) if least == most else type.label("chapter.stars", least=least, most=most)
    parts = [part.strip() for part in re.split(r"([1-5])", text) if part.strip()]
    widths = [
        stars_width(size) if part.isdigit() else type.fonts.measure(part, False) * type.size
        for part in parts
    ]
    shapes: list[Shape] = []
    space, y = size * 0.7, size * 1.6
    x = (type.trim.span - sum(widths) - space * (len(parts) - 1)) / 2
    for part, width in zip(parts, widths, strict=True):
        if part.isdigit():
            shapes += star_shapes(int(part), x, y, size)
        else:
            shapes.append(Text(part, x, y - 1, type.size))
        x += width + space
    return Picture(type.trim.span, size * 4, lambda: shapes)


def puzzle_pages(
    chapter: Chapter, items: Sequence[Item], pages: Mapping[Hashable, int], type: Type
) -> Iterator[Flowable]:
    trim, start = type.trim, 0
    while start < len(items):
        grid = _grid(chapter, items[start : start + 6], trim)
        group = items[start : start + grid.columns * grid.rows]
        start += len(group)
        cell = grid.cell(trim, group)
        plates: list[object] = [_plate(item, cell, grid.turned, pages, type) for item in group]
        plates += [""] * (grid.columns * grid.rows - len(group))
        yield PageBreak()
        yield _spread_out(plates, grid, type)


def _grid(chapter: Chapter, items: Sequence[Item], trim: Trim) -> _Grid:
    """The page that starts with `items`: as asked, or the fullest that is easy to write in."""
    trim.check_fits(items[0])
    for count in [chapter.per_page] if chapter.per_page else [6, 4, 2, 1]:
        grids = [_Grid(*shape) for shape in GRIDS[count]]
        cell, grid = max((grid.cell(trim, items[:count]), grid) for grid in grids)
        if cell >= _EASY_CELL:
            return grid
    if count == 1:
        turned = _Grid(1, 1, turned=True)
        enough = cell * 1.15 if cell >= PENCIL_CELL else cell
        return turned if turned.cell(trim, items[:1]) > enough else grid
    if cell < PENCIL_CELL:
        raise InputError(
            f"{chapter.table.place()}: with {count} puzzles on a page, these are too small to be "
            "solved in pencil: lower 'per_page', or leave it out"
        )
    return grid


def _spread_out(plates: list[object], grid: _Grid, type: Type) -> Flowable:
    """The spare room is shared evenly between the boards and around them."""
    trim, pictures = type.trim, [plate for plate in plates if isinstance(plate, Picture)]

    def shares(room: float, own: float, count: int) -> tuple[float, float]:
        spare = max(0, room - own * count - 0.01)
        between = min(max(_BETWEEN, spare / (count + 1)), spare / max(1, count - 1))
        return (spare - between * (count - 1)) / 2, between

    width, height = max(own.width for own in pictures), max(own.height for own in pictures)
    _, across = shares(trim.span, width, grid.columns)
    top, down = shares(trim.depth, height, grid.rows)
    rows: list[list[object]] = [[""] * (2 * grid.columns - 1) for _ in range(2 * grid.rows)]
    for i, plate in enumerate(plates):
        rows[2 * (i // grid.columns) + 1][2 * (i % grid.columns)] = plate
    return type.table(
        rows,
        ([width, across] * grid.columns)[:-1],
        ("ALIGN", (0, 0), (-1, -1), "CENTER"),
        heights=[top * 0.7, *([height, down] * grid.rows)[:-1]],
    )


def _plate(
    item: Item, cell: float, turned: bool, pages: Mapping[Hashable, int], type: Type
) -> Picture:
    """A board under its number, its stars and the page of its answer."""
    puzzle, label = item.puzzle, type.label
    bottom = HEADING + cell * puzzle.height
    width = max(cell * puzzle.width, _CAPTION)

    def shapes() -> list[Shape]:
        number, y = str(item.number), HEADING - 7
        after = 13 * type.fonts.measure(number, True) + 7
        page = pages.get(("answer", item.number), "")
        answer = label("puzzle.answer", page=page)
        if after + stars_width(_STAR) + 7 * type.fonts.measure(answer, False) + 6 > width:
            answer = label("puzzle.answer.short", page=page)
        return [
            Text(number, 0, y, 13, bold=True),
            *star_shapes(item.stars, after, y - 1, _STAR),
            Text(answer, width, y, 7, RIGHT, colour=GREY),
            *board_shapes(marked(puzzle), (width - cell * puzzle.width) / 2, HEADING, cell, PRESS),
            Text(name_on(puzzle, label), 0, bottom + 11, 8, bold=True),
        ]

    return Picture(width, bottom + foot_of(item), shapes, item.number, turned, puzzle.variant)
