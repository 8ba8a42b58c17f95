"""A board with what stands around it: a step's row and column numbers, and its ways."""

from collections.abc import Iterator
from math import ceil
from typing import NamedTuple

from .._marks import BLANK, SHADED
from .._text.labels import Labels
from .board import SCREEN, Board, Ink, Window, board_shapes
from .rules import note_on
from .scene import CENTRE, RIGHT, Lines, Scene, Shape, Text
from .text import Measure, fitting, wrapped

# Lengths here are in cells of the large board.
_NUMBERS = 0.6  # the band above it
_SMALL, _SMALLEST = 0.6, 0.4  # a cell of a way
_GAP = 0.45
_MORE = 0.5  # the line that counts the ways left out
_MOST_WAYS = 8
_NOTE, _NOTE_LINE, _NOTE_WIDTH = 12.0, 16.0, 200.0  # in points


class _Copies(NamedTuple):
    """How the ways stand beside the board."""

    window: Window
    scale: float
    columns: int
    rows: int

    @property
    def across(self) -> float:
        return len(self.window.columns) * self.scale + _GAP

    @property
    def down(self) -> float:
        return len(self.window.rows) * self.scale + _GAP


def board_alone(board: Board, label: Labels, measure: Measure) -> Scene:
    """The board in a narrow margin, at a size that suits a screen."""
    width, height = board.puzzle.width, board.puzzle.height
    cell = min(40, max(18, 720 // max(width, height)))
    margin = 4.5  # the half puts thin lines on whole pixels
    across, down = extent(board)
    shapes = figure_shapes(board, margin, margin, cell, label)
    span, y = float(round(across * cell)), margin + round(down * cell)
    if note := note_on(board.puzzle.variant, label):
        span = max(span, _NOTE_WIDTH)
        for line in wrapped(note, fitting(span, _NOTE, measure)):
            shapes.append(Text(line, margin, (y := y + _NOTE_LINE) + 1, _NOTE))
        y += 2
    return Scene(span + 2 * margin, y + margin, shapes, picture_name(board, label))


def picture_name(board: Board, label: Labels) -> str:
    puzzle = board.puzzle
    return label.of(puzzle.variant, "picture.name", size=label.size(puzzle.width, puzzle.height))


def extent(board: Board) -> tuple[float, float]:
    """The width and height of the whole figure, in cells."""
    left, top = bands(board)
    width: float = board.puzzle.width
    height: float = board.puzzle.height
    if board.ways or board.ruled_out:
        copies = _copies(board)
        width += copies.columns * copies.across
        more = _MORE * bool(_shown(board)[2])
        height = max(height, copies.rows * copies.down - _GAP + more)
    return left + width, top + height


def figure_shapes(
    board: Board, left: float, top: float, cell: float, label: Labels, ink: Ink = SCREEN
) -> list[Shape]:
    """The figure with its top left corner at `(left, top)`."""
    across, down = bands(board)
    left, top = left + round(across * cell), top + round(down * cell)
    shapes = board_shapes(board, left, top, cell, ink)
    if board.numbered:
        shapes += _numbers(board, left, top, cell, ink)
    if board.ways or board.ruled_out:
        shapes += _ways(board, left + (board.puzzle.width + _GAP) * cell, top, cell, label, ink)
    return shapes


def bands(board: Board) -> tuple[float, float]:
    """The room for the numbers, left of the board and above it."""
    if not board.numbered:
        return 0, 0
    return _NUMBERS + 0.25 * (len(str(board.puzzle.height)) - 1), _NUMBERS


def _numbers(board: Board, left: float, top: float, cell: float, ink: Ink) -> Iterator[Text]:
    size = max(ink.least_text, cell * (0.36 if cell >= 24 else 0.44))
    for c in range(board.puzzle.width):
        x = left + (c + 0.5) * cell
        yield Text(str(c + 1), x, top - cell * 0.22, size, CENTRE, colour=ink.label)
    for r in range(board.puzzle.height):
        y = top + (r + 0.5) * cell + size * 0.36
        yield Text(str(r + 1), left - cell * 0.22, y, size, RIGHT, colour=ink.label)


def _shown(board: Board) -> tuple[tuple[frozenset[int], ...], tuple[frozenset[int], ...], int]:
    """The ways that are drawn, the ruled-out ones that are, and how many ways are left out."""
    fit = len(board.ways) + len(board.ruled_out) <= _MOST_WAYS
    failing = board.ruled_out if fit else board.ruled_out[:1]
    ways = board.ways[: _MOST_WAYS - len(failing)]
    return ways, failing, len(board.ways) - len(ways)


def _copies(board: Board) -> _Copies:
    """Each copy shows the room of the ways, the step's marks, and what would be cut off."""
    width, height = board.puzzle.width, board.puzzle.height
    ways, failing, _ = _shown(board)
    used = board.new.union(board.room, board.cut_off, *ways, *failing)
    cells = [divmod(i, width) for i in used] or [(0, 0)]
    window = Window(*(range(min(along), max(along) + 1) for along in zip(*cells, strict=True)))
    count = len(ways) + len(failing)
    scale = _SMALL
    if count > 2:  # two rows, if that can be had
        scale = max(_SMALLEST, min(_SMALL, (height - _GAP) / 2 / len(window.rows) - 1e-9))
    rows = max(1, int((height + _GAP) / (len(window.rows) * scale + _GAP)))
    columns = ceil(count / rows)
    return _Copies(window, scale, columns, ceil(count / columns))


def _ways(
    board: Board, left: float, top: float, cell: float, label: Labels, ink: Ink
) -> Iterator[Shape]:
    copies = _copies(board)
    ways, failing, more = _shown(board)
    for number, way in enumerate(ways + failing):
        marks = bytearray(board.marks)
        for i in board.new:
            marks[i] = BLANK
        for i in way:
            marks[i] = SHADED
        row, column = divmod(number, copies.columns)
        x, y = left + round(column * copies.across * cell), top + round(row * copies.down * cell)
        cut_off = board.cut_off if number == len(ways) else frozenset()
        copy = Board(board.puzzle, bytes(marks), reason=cut_off, tried=way)
        yield from board_shapes(copy, x, y, cell * copies.scale, ink, copies.window)
        if number >= len(ways):
            right, bottom = x + (copies.across - _GAP) * cell, y + (copies.down - _GAP) * cell
            cross = [(x, y, right, bottom), (x, bottom, right, y)]
            yield Lines(cross, max(cell * 0.045, ink.least_line * 1.4), ink.counted)
    if more:
        y = top + (copies.rows * copies.down - _GAP + _MORE) * cell
        size = max(ink.least_text, cell * 0.3)
        text = label("picture.more_ways", count=label.grouped(more))
        yield Text(text, left, y - size * 0.1, size, colour=ink.label)
