"""One puzzle in its share of a page: a heading, the board, and its recipe underneath."""

from .._errors import InputError
from .._text.labels import Labels
from .board import Board
from .entries import Entry
from .figure import extent, figure_shapes
from .lettering import (
    HEADING,
    NOTE_GAP,
    NOTE_LINE,
    add_notes,
    heading_shapes,
    heading_width,
    notes_on,
)
from .scene import Four, Shape
from .text import Measure

_LARGEST_CELL = 56.0
_LEAST_SLOT = 64.0


def cell_size(board: Board, width: float, height: float, notes: int = 1) -> float:
    """The side of a cell in a slot of this size, with so many lines under the board."""
    height -= HEADING + NOTE_GAP + notes * NOTE_LINE
    across, down = extent(board)
    return min(width / across, height / down, _LARGEST_CELL)


def spare_height(board: Board, width: float, height: float) -> float:
    figure = cell_size(board, width, height) * extent(board)[1]
    return height - HEADING - figure - NOTE_GAP - NOTE_LINE


def slot_shapes(
    entry: Entry, slot: Four, label: Labels, measure: Measure
) -> tuple[list[Shape], float]:
    """The entry at the top of `slot`, and the y at which it ends."""
    x, top, width, height = slot
    across, down = extent(entry.board)
    cell = cell_size(entry.board, width, height)
    if min(width, height) < _LEAST_SLOT:
        raise InputError(
            "the paper is too small for this page: "
            "put fewer puzzles on it, shorten the title, or draw the board alone"
        )
    # A narrow board's caption reaches past its sides.
    least = min(width, heading_width(entry, measure))
    span = max(cell * across, least)
    notes = notes_on(entry, span, label, measure)
    if len(notes) > 2:
        span = width
        notes = notes_on(entry, span, label, measure)
    cell = cell_size(entry.board, width, height, max(1, len(notes)))
    if len(notes) * NOTE_LINE > height / 2:
        raise InputError(
            f"the seed of puzzle {entry.number} is too long for its place: "
            "put fewer puzzles on a page, or use a shorter seed"
        )
    left, right = x + (width - span) / 2, x + (width + span) / 2
    shapes = heading_shapes(entry, left, right, top + HEADING - 7, measure)
    shapes += figure_shapes(
        entry.board, x + (width - cell * across) / 2, top + HEADING, cell, label
    )
    y = top + HEADING + cell * down + NOTE_GAP
    return shapes, add_notes(shapes, notes, left, right, y)
