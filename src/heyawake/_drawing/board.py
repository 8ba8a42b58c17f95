"""A board as shapes: grid, walls, clues, marks, and the highlights of a step."""

import re
from array import array
from collections.abc import Iterable, Iterator
from typing import NamedTuple, Protocol

from .._errors import InputError
from .._marks import BLANK, DOT, SHADED, Marks, MarksLike, cells_for
from .._puzzle import (
    NO_CLUE,
    QUESTION_MARK,
    WALL_BELOW,
    WALL_RIGHT,
    Cell,
    Puzzle,
    room_numbers,
)
from .scene import BLACK, CENTRE, WHITE, Boxes, Discs, Four, Lines, Scene, Shape, Text

_GRID, _SHADE = "#8c8c8c", "#2b2b2b"
_NEW, _REASON, _HATCH = "#0b57b8", "#fff0c2", "#d99a1f"
_INSET = 0.12  # white around a shaded cell's square keeps the walls beside it visible
_SMALL_CELL = 16.0  # below this a clue needs the whole cell
_DIGIT_WIDTH, _DIGIT_HEIGHT = 0.64, 0.73
_HAS_WALL = {
    side: bytes(bool(flags & side) for flags in range(256)) for side in (WALL_RIGHT, WALL_BELOW)
}


class StepLike(Protocol):
    """What drawing needs of a `Step`."""

    @property
    def shaded(self) -> Iterable[Cell]: ...
    @property
    def dots(self) -> Iterable[Cell]: ...
    @property
    def because(self) -> Iterable[Cell]: ...


class Board(NamedTuple):
    """A puzzle and what is drawn on it. Cells are numbered in reading order."""

    puzzle: Puzzle
    marks: bytes
    new: frozenset[int] = frozenset()
    reason: frozenset[int] = frozenset()

    def without_dots(self) -> "Board":
        return self._replace(marks=self.marks.replace(bytes([DOT]), bytes([BLANK])))


def marked(puzzle: Puzzle, marks: MarksLike | None = None, step: StepLike | None = None) -> Board:
    """Check a caller's marks and step, and lay the step over the marks."""
    cells = cells_for(puzzle, marks)
    if step is None:
        return Board(puzzle, cells)
    try:
        shaded, dots, because = step.shaded, step.dots, step.because
    except AttributeError:
        raise InputError(f"expected a Step, not {type(step).__name__}") from None
    new = Marks.from_cells(puzzle.width, puzzle.height, shaded, dots)._cells
    reason = Marks.from_cells(puzzle.width, puzzle.height, because)._cells
    return Board(
        puzzle,
        bytes(mark or old for mark, old in zip(new, cells, strict=True)),
        frozenset(i for i, mark in enumerate(new) if mark),
        frozenset(i for i, mark in enumerate(reason) if mark),
    )


def board_alone(board: Board) -> Scene:
    """The board in a narrow margin, at a size that suits a screen."""
    width, height = board.puzzle.width, board.puzzle.height
    cell = min(40, max(18, 720 // max(width, height)))
    margin = 4.5  # the half puts thin lines on whole pixels
    return Scene(
        width * cell + 2 * margin,
        height * cell + 2 * margin,
        board_shapes(board, margin, margin, cell),
        f"Heyawake puzzle, {width}×{height}",
    )


def board_shapes(board: Board, left: float, top: float, cell: float) -> list[Shape]:
    """The board with its top left corner at `(left, top)` and cells `cell` wide."""
    width, height = board.puzzle.width, board.puzzle.height
    xs = [left + c * cell for c in range(width + 1)]
    ys = [top + r * cell for r in range(height + 1)]
    corners = [(x, y) for y in ys[:-1] for x in xs[:-1]]
    clues = _clues(board.puzzle)
    wall = min(cell * 0.14, 1.2 + cell * 0.045)
    grid = [(x, top, x, ys[-1]) for x in xs[1:-1]] + [(left, y, xs[-1], y) for y in ys[1:-1]]
    frame = [(x, top, x, ys[-1]) for x in (left, xs[-1])]
    frame += [(left, y, xs[-1], y) for y in (top, ys[-1])]
    reason = [corners[i] for i in sorted(board.reason)]
    return [
        Boxes([(x, y, cell, cell) for x, y in reason], _REASON),
        *_shading(board, corners, cell),
        Lines(list(_hatching(reason, cell)), cell * 0.03, _HATCH),
        Lines(grid, wall * 0.2, _GRID),
        *_dots_and_rings(board, corners, cell, clues),
        Lines(frame + list(_walls(board.puzzle, xs, ys)), wall, BLACK),
        *(shape for i in clues for shape in _clue(board, i, clues[i], corners[i], cell)),
    ]


def _clues(puzzle: Puzzle) -> dict[int, str]:
    """Each clue by its room's first cell. `Puzzle.rooms` would stay in memory for a whole book."""
    clues = array("i", puzzle._clues)
    found = {}
    seen = -1
    for i, room in enumerate(room_numbers(puzzle.width, puzzle.height, puzzle._walls)):
        if room > seen:
            seen = room
            if clues[room] != NO_CLUE:
                found[i] = "?" if clues[room] == QUESTION_MARK else str(clues[room])
    return found


def _walls(puzzle: Puzzle, xs: list[float], ys: list[float]) -> Iterator[Four]:
    """Walls joined into the longest straight lines: smaller files, and no seams."""
    width = puzzle.width
    right = puzzle._walls.translate(_HAS_WALL[WALL_RIGHT])
    below = puzzle._walls.translate(_HAS_WALL[WALL_BELOW])
    for c in range(width - 1):
        for run in re.finditer(b"\1+", right[c::width]):
            yield xs[c + 1], ys[run.start()], xs[c + 1], ys[run.end()]
    for r in range(puzzle.height - 1):
        for run in re.finditer(b"\1+", below[r * width : (r + 1) * width]):
            yield xs[run.start()], ys[r + 1], xs[run.end()], ys[r + 1]


def _shading(board: Board, corners: list[tuple[float, float]], cell: float) -> Iterator[Shape]:
    inset, side = cell * _INSET, cell * (1 - 2 * _INSET)
    squares: dict[str, list[Four]] = {_SHADE: [], _NEW: []}
    for i, mark in enumerate(board.marks):
        if mark == SHADED:
            x, y = corners[i]
            squares[_fill(board, i)].append((x + inset, y + inset, side, side))
    return (Boxes(boxes, colour) for colour, boxes in squares.items())


def _fill(board: Board, i: int) -> str:
    """The colour in the middle of a cell."""
    if board.marks[i] == SHADED:
        return _NEW if i in board.new else _SHADE
    return _REASON if i in board.reason else WHITE


def _hatching(corners: list[tuple[float, float]], cell: float) -> Iterator[Four]:
    """Stripes, which show a step's reason where there is no colour."""
    for x, y in corners:
        for along in (cell / 3, cell * 2 / 3, cell):
            yield x, y + along, x + along, y
            if along < cell:
                yield x + along, y + cell, x + cell, y + along


def _dots_and_rings(
    board: Board, corners: list[tuple[float, float]], cell: float, clues: dict[int, str]
) -> Iterator[Shape]:
    """Dots, and a ring on each mark of a step. In a clue's cell they move out of its way."""

    def centre(i: int) -> tuple[float, float]:
        offset = cell * (0.5 if i not in clues else 0.72 if cell >= _SMALL_CELL else 0.82)
        return corners[i][0] + offset, corners[i][1] + offset

    dots = [centre(i) for i, mark in enumerate(board.marks) if mark == DOT and i not in board.new]
    yield Discs(dots, cell * 0.085, _SHADE)
    for i in sorted(board.new):
        radius = cell * (0.15 if i in clues else 0.26)
        ink = _NEW if board.marks[i] == DOT else WHITE
        yield Discs([centre(i)], radius, ink)
        yield Discs([centre(i)], radius * 0.75, _fill(board, i))
        if board.marks[i] == DOT:
            yield Discs([centre(i)], radius * 0.4, ink)


def _clue(
    board: Board, i: int, clue: str, corner: tuple[float, float], cell: float
) -> Iterator[Shape]:
    """A clue in its cell's corner, which leaves room for a pencil; in a small cell, centred."""
    x, y = corner
    small = cell < _SMALL_CELL
    size = cell * min(0.74 if small else 0.52, (0.74 if small else 0.66) / _DIGIT_WIDTH / len(clue))
    width, height = size * _DIGIT_WIDTH * len(clue), size * _DIGIT_HEIGHT
    x += (cell - width) / 2 if small else cell * 0.17
    y += (cell - height) / 2 if small else cell * 0.19
    if i in board.reason:  # clear the stripes
        pad = cell * 0.04
        yield Boxes([(x - pad, y - pad, width + 2 * pad, height + 2 * pad)], _fill(board, i))
    colour = WHITE if board.marks[i] == SHADED else BLACK
    yield Text(clue, x + width / 2, y + height, size, CENTRE, colour=colour)
