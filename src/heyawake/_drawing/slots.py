"""One puzzle in its share of a page: a heading, the board, and its recipe underneath."""

from .._errors import InputError
from .._text.labels import Labels
from .board import Board
from .captions import Caption
from .entries import Entry, recipe
from .figure import extent, figure_shapes
from .scene import GREY, RIGHT, Four, Link, Shape, Text
from .stars import star_shapes, stars_width
from .text import Measure, fitting, seed_lines, wrapped

HEADING, ABOUT = 20.0, 9.5
NOTE, _NOTE_LINE, NOTE_GAP = 7.5, 10.0, 4.0
_LARGEST_CELL = 56.0
_LEAST_SLOT = 64.0
_LINK = 44.0  # the room for the link's label
_STAR = 9.0


def cell_size(board: Board, width: float, height: float, notes: int = 1) -> float:
    """The side of a cell in a slot of this size, with so many lines under the board."""
    height -= HEADING + NOTE_GAP + notes * _NOTE_LINE
    across, down = extent(board)
    return min(width / across, height / down, _LARGEST_CELL)


def spare_height(board: Board, width: float, height: float) -> float:
    figure = cell_size(board, width, height) * extent(board)[1]
    return height - HEADING - figure - NOTE_GAP - _NOTE_LINE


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
    if len(notes) * _NOTE_LINE > height / 2:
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


def add_notes(
    shapes: list[Shape], notes: list[tuple[str, str]], left: float, right: float, y: float
) -> float:
    for on_left, on_right in notes:
        y += _NOTE_LINE
        shapes.append(Text(on_left, left, y - 2, NOTE))
        if on_right:
            shapes.append(Text(on_right, right, y - 2, NOTE, RIGHT))
    return y


def heading_shapes(
    entry: Entry, left: float, right: float, y: float, measure: Measure
) -> list[Shape]:
    shapes: list[Shape] = []
    if Caption.NUMBER in entry.captions:
        size = 13 if len(entry.captions) > 1 else 10
        shapes.append(Text(str(entry.number), left, y, size, bold=True))
    if entry.about:
        x = left + _about_offset(entry, measure)
        fitted = min(ABOUT, (right - after_about(entry) - x) / measure(entry.about, False))
        shapes.append(Text(entry.about, x, y, max(fitted, 1)))
    if entry.stars:
        x = right - _LINK * bool(entry.url) - stars_width(_STAR)
        shapes += star_shapes(entry.stars, x, y, _STAR)
    if entry.url:
        text = Text("puzz.link", right, y, NOTE, RIGHT, colour=GREY)
        shapes.append(Link(text, (left, y - 12, right - left, 16), entry.url))
    return shapes


def heading_width(entry: Entry, measure: Measure) -> float:
    return _about_offset(entry, measure) + ABOUT * measure(entry.about, False) + after_about(entry)


def _about_offset(entry: Entry, measure: Measure) -> float:
    return 13 * measure(str(entry.number), True) + 8 if Caption.NUMBER in entry.captions else 0


def after_about(entry: Entry) -> float:
    return _LINK * bool(entry.url) + (stars_width(_STAR) + 6) * bool(entry.stars)


def notes_on(entry: Entry, width: float, label: Labels, measure: Measure) -> list[tuple[str, str]]:
    """The lines under the board, each as its left and its right part."""
    if entry.origin is None:
        return []
    fits = fitting(width, NOTE, measure)
    seed = seed_lines(entry.origin.seed, fits, label)
    options = recipe(entry.origin, entry.captions, label)
    if len(seed) == 1 and fits(f"{seed[0]}    {options}"):
        return [(seed[0], options)]
    return [(line, "") for line in seed + wrapped(options, fits)]
