"""One puzzle in its share of a page: a heading, the board, and its recipe underneath."""

from collections.abc import Callable

from .._errors import InputError
from .board import Board
from .entries import Entry, recipe
from .figure import extent, figure_shapes
from .scene import GREY, RIGHT, Four, Link, Shape, Text
from .text import Measure, seed_lines, wrapped

_HEADING = 20.0
_NOTE, _NOTE_LINE, _NOTE_GAP = 7.5, 10.0, 4.0
_LARGEST_CELL = 56.0
_LINK = 44.0  # the room for the link's label


def cell_size(board: Board, width: float, height: float, notes: int = 1) -> float:
    """The side of a cell in a slot of this size, with so many lines under the board."""
    height -= _HEADING + _NOTE_GAP + notes * _NOTE_LINE
    across, down = extent(board)
    return min(width / across, height / down, _LARGEST_CELL)


def spare_height(board: Board, width: float, height: float) -> float:
    figure = cell_size(board, width, height) * extent(board)[1]
    return height - _HEADING - figure - _NOTE_GAP - _NOTE_LINE


def slot_shapes(entry: Entry, slot: Four, measure: Measure) -> tuple[list[Shape], float]:
    """The entry at the top of `slot`, and the y at which it ends."""
    x, top, width, height = slot
    across, down = extent(entry.board)
    cell = cell_size(entry.board, width, height)
    # A narrow board's caption reaches past its sides.
    least = _about_offset(entry, measure) + 9.5 * measure(entry.about, False) + _LINK
    least = min(width, least) if entry.about else 0
    span = max(cell * across, least)
    notes = _notes(entry, span, measure)
    if len(notes) > 2:
        span = width
        notes = _notes(entry, span, measure)
    cell = cell_size(entry.board, width, height, max(1, len(notes)))
    if len(notes) * _NOTE_LINE > height / 2:
        raise InputError(
            f"the seed of puzzle {entry.number} is too long for its place: "
            "put fewer puzzles on a page, or use a shorter seed"
        )
    left, right = x + (width - span) / 2, x + (width + span) / 2
    shapes = _heading(entry, left, right, top + _HEADING - 7, measure)
    shapes += figure_shapes(entry.board, x + (width - cell * across) / 2, top + _HEADING, cell)
    y = top + _HEADING + cell * down + _NOTE_GAP
    for on_left, on_right in notes:
        y += _NOTE_LINE
        shapes.append(Text(on_left, left, y - 2, _NOTE))
        if on_right:
            shapes.append(Text(on_right, right, y - 2, _NOTE, RIGHT))
    return shapes, y


def _heading(entry: Entry, left: float, right: float, y: float, measure: Measure) -> list[Shape]:
    number = str(entry.number)
    shapes: list[Shape] = [Text(number, left, y, 13 if entry.about else 10, bold=True)]
    x = left + _about_offset(entry, measure)
    if entry.url:
        label = Text("puzz.link", right, y, _NOTE, RIGHT, colour=GREY)
        size = min(9.5, (right - _LINK - x) / measure(entry.about, False))
        link = Link(label, (left, y - 12, right - left, 16), entry.url)
        return [*shapes, Text(entry.about, x, y, size), link]
    return [*shapes, Text(entry.about, x, y, 9.5)] if entry.about else shapes


def _about_offset(entry: Entry, measure: Measure) -> float:
    return 13 * measure(str(entry.number), True) + 8


def _notes(entry: Entry, width: float, measure: Measure) -> list[tuple[str, str]]:
    """The lines under the board, each as its left and its right part."""
    if entry.origin is None:
        return []
    fits = fitting(width, _NOTE, measure)
    seed, options = seed_lines(entry.origin.seed, fits), recipe(entry.origin)
    if len(seed) == 1 and fits(f"{seed[0]}    {options}"):
        return [(seed[0], options)]
    return [(line, "") for line in seed + wrapped(options, fits)]


def fitting(
    width: float, size: float, measure: Measure, bold: bool = False
) -> Callable[[str], bool]:
    return lambda line: measure(line, bold) * size <= width
