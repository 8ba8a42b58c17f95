"""A board with no page around it, for a newspaper's column."""

from collections.abc import Sequence
from math import ceil

from .._errors import InputError
from .._text.labels import Labels
from .board import PRESS, Board, least_cell
from .captions import Caption
from .entries import Entry
from .figure import extent, figure_shapes, picture_name
from .lettering import (
    ABOUT,
    HEADING,
    NOTE,
    NOTE_GAP,
    add_notes,
    after_about,
    heading_shapes,
    heading_width,
    notes_on,
)
from .paper import MM
from .rules import note_on
from .scene import Scene, Shape, Text
from .text import Measure, fitting, wrapped

_DATE = 130.0  # the longest date, in 7 pt type
_CELL, _EDGE, _SEED = 24.0, 3.0, 120.0  # the last is the least width that holds a seed


def cutting(entry: Entry, column: float | None, label: Labels, measure: Measure) -> Scene:
    """The entry in the ink of a newspaper, and as wide as its `column`."""
    board = entry.board
    across, down = extent(board)
    note = note_on(board.puzzle.variant, label)
    cell, edge = _CELL, _EDGE
    if column is None:
        least = _SEED * bool(entry.origin or note or entry.date)
        width = max(across * cell, heading_width(entry, measure), least)
    else:
        edge = max(_EDGE, column / across * 0.04)  # for the frame, which grows with the cells
        width = column - 2 * edge
        cell = width / across
        least = heading_width(entry._replace(about=""), measure)
        _check_width(width, max(least, _least_width(board)), entry.number)
    lines = [(line, True) for line in wrapped(entry.date, fitting(width, ABOUT, measure, True))]
    # By the column, and not by the date's length, so that each day's cutting is as deep.
    beside = width - after_about(entry)
    dated: list[Shape] = []
    if entry.date and beside >= _DATE and not entry.about and Caption.NUMBER not in entry.captions:
        size = min(ABOUT, beside / measure(entry.date, True))
        lines, dated = [], [Text(entry.date, edge, edge + HEADING - 7, size, bold=True)]
    if heading_width(entry, measure) > width:
        lines += [(line, False) for line in wrapped(entry.about, fitting(width, ABOUT, measure))]
        entry = entry._replace(about="")
    shapes: list[Shape] = []
    y = edge
    for line, bold in lines:
        shapes.append(Text(line, edge, (y := y + ABOUT + 3) - 3, ABOUT, bold=bold))
    heading = [*dated, *heading_shapes(entry, edge, edge + width, y + HEADING - 7, measure)]
    y += HEADING if heading else NOTE_GAP * bool(lines)
    left = edge + (width - across * cell) / 2
    shapes += heading + figure_shapes(board, left, y, cell, label, PRESS)
    notes = [(line, "") for line in wrapped(note, fitting(width, NOTE, measure))]
    notes += notes_on(entry, width, label, measure)
    y = add_notes(shapes, notes, edge, edge + width, y + down * cell + NOTE_GAP * bool(notes))
    return Scene(width + 2 * edge, y + edge, shapes, picture_name(board, label))


def check_column(boards: Sequence[Board], column: float) -> None:
    """Name the board that needs the most, so that the advice holds for all."""
    widths = list(map(_least_width, boards))
    _check_width(column - 2 * _EDGE, max(widths), widths.index(max(widths)) + 1)


def _least_width(board: Board) -> float:
    return extent(board)[0] * least_cell(board.puzzle)


def _check_width(width: float, least: float, number: int) -> None:
    if width < least:
        raise InputError(
            f"the column is too narrow for puzzle {number}: "
            f"give it at least {ceil((least + 2 * _EDGE) / MM)}mm"
        )
