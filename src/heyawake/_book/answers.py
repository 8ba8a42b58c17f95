"""The answers, in rows of as many as stay clear."""

from collections.abc import Hashable, Iterator, Mapping
from functools import partial

from reportlab.platypus import Flowable

from .._drawing.board import PRESS, board_shapes, least_cell
from .._drawing.marking import marked
from .._drawing.rules import name_on
from .._drawing.scene import GREY, RIGHT, Shape, Text
from .document import Opening
from .flowables import Picture, Type
from .items import Chapters, Item, items_of
from .trim import foot_of

_LARGEST_CELL = 15.0
_BETWEEN, _CAPTION, _LEAST_WIDTH = 14.0, 14.0, 66.0


def answers(chapters: Chapters, pages: Mapping[Hashable, int], type: Type) -> Iterator[Flowable]:
    yield Opening(type.label("answers"))
    heading = type.heading(type.label("answers"))
    yield heading
    items = items_of(chapters)
    start = 0
    while start < len(items):
        columns = _columns(items[start], type)
        row = [items[start]]
        for item in items[start + 1 : start + columns]:
            if _columns(item, type) < columns:  # too wide for a place in this row
                break
            row.append(item)
        depth = type.trim.depth - heading.height * (start == 0) - 1
        start += len(row)
        width = (type.trim.span + _BETWEEN) / columns - _BETWEEN
        cells: list[object] = [""] * (2 * columns - 1)
        cells[: 2 * len(row) : 2] = [_answer(item, width, depth, pages, type) for item in row]
        widths = ([width, _BETWEEN] * columns)[:-1]
        table = type.table([cells], widths, ("ALIGN", (0, 0), (-1, -1), "CENTER"))
        table.spaceAfter = _BETWEEN
        yield table


def _columns(item: Item, type: Type) -> int:
    width = max(_LEAST_WIDTH, item.puzzle.width * max(least_cell(item.puzzle), type.size * 1.15))
    return max(1, int((type.trim.span + _BETWEEN) / (width + _BETWEEN)))


def _answer(
    item: Item, room: float, depth: float, pages: Mapping[Hashable, int], type: Type
) -> Picture:
    across, down, text = item.puzzle.width, item.puzzle.height, _CAPTION + foot_of(item)
    cell = min(_LARGEST_CELL, room / across, (depth - text) / down)
    on_its_side = min(_LARGEST_CELL, depth / across, (room - text) / down)
    turned = cell < least_cell(item.puzzle) - 0.01 and on_its_side > cell
    cell = on_its_side if turned else cell
    width = max(_LEAST_WIDTH, across * cell)
    shapes = partial(_shapes, item, width, cell, pages, type)
    key = "answer", item.number
    return Picture(width, text + down * cell, shapes, key, turned, item.puzzle.variant)


def _shapes(
    item: Item, width: float, cell: float, pages: Mapping[Hashable, int], type: Type
) -> list[Shape]:
    board, y = marked(item.puzzle, item.solution).without_dots(), _CAPTION - 5
    page = type.label("answer.puzzle", page=pages.get(item.number, ""))
    under = _CAPTION + cell * item.puzzle.height + 10
    return [
        Text(str(item.number), 0, y, 9, bold=True),
        Text(page, width, y, 7, RIGHT, colour=GREY),
        *board_shapes(board, (width - cell * item.puzzle.width) / 2, _CAPTION, cell, PRESS),
        Text(name_on(item.puzzle, type.label), 0, under, 7, bold=True),
    ]
