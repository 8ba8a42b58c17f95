"""A board as shapes: grid, walls, clues, marks, and the highlights of a step."""

import re
from array import array
from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

from .._marks import BLANK, DOT, SHADED
from .._puzzle import NO_CLUE, QUESTION_MARK, WALL_BELOW, WALL_RIGHT, Puzzle, room_numbers
from .scene import BLACK, CENTRE, GREY, WHITE, Boxes, Discs, Four, Lines, Shape, Text

_INSET = 0.12  # white around a shaded cell's square keeps the walls beside it visible
_SMALL_CELL = 16.0  # below this a clue needs the whole cell
_DIGIT_WIDTH, _DIGIT_HEIGHT = 0.64, 0.73
_HAS_WALL = {
    side: bytes(bool(flags & side) for flags in range(256)) for side in (WALL_RIGHT, WALL_BELOW)
}
_RUN = re.compile(b"\1+")

Corners: TypeAlias = dict[int, tuple[float, float]]


class Ink(NamedTuple):
    """A board's colours, and the limits of what it is printed on."""

    grid: str = "#8c8c8c"
    shade: str = "#2b2b2b"
    dot: str = "#2b2b2b"
    new: str = "#0b57b8"
    reason: str = "#fff0c2"
    hatch: str | None = "#d99a1f"
    on_shade: str = WHITE
    counted: str = "#b3261e"
    label: str = GREY
    least_line: float = 0.0
    least_text: float = 0.0


SCREEN = Ink()
# Black ink alone. The shading is grey, so that walls stand out from it at any size.
PRESS = Ink(
    grid="#999999",
    shade="#999999",
    dot=BLACK,
    new=BLACK,
    reason="#e3e3e3",
    hatch=None,
    on_shade=BLACK,
    counted="#666666",
    label=BLACK,
    least_line=0.75,
    least_text=7.0,
)


class Window(NamedTuple):
    """A part of a board."""

    rows: range
    columns: range


class Board(NamedTuple):
    """A puzzle and what is drawn on it. Cells are numbered in reading order."""

    puzzle: Puzzle
    marks: bytes
    new: frozenset[int] = frozenset()
    reason: frozenset[int] = frozenset()
    numbered: bool = False
    gaps: tuple[frozenset[int], ...] = ()
    places: tuple[frozenset[int], ...] = ()
    ways: tuple[frozenset[int], ...] = ()
    ruled_out: tuple[frozenset[int], ...] = ()
    cut_off: frozenset[int] = frozenset()  # by the first way that is ruled out
    room: frozenset[int] = frozenset()  # that of the ways
    tried: frozenset[int] = frozenset()  # shaded in the colour of new marks, with no ring

    def without_dots(self) -> "Board":
        return self._replace(marks=self.marks.replace(bytes([DOT]), bytes([BLANK])))


def board_shapes(
    board: Board,
    left: float,
    top: float,
    cell: float,
    ink: Ink = SCREEN,
    window: Window | None = None,
) -> list[Shape]:
    """The board, or a window on it, with its top left corner at `(left, top)`."""
    width, height = board.puzzle.width, board.puzzle.height
    rows, columns = window or Window(range(height), range(width))
    xs = {c: left + (c - columns.start) * cell for c in range(columns.start, columns.stop + 1)}
    ys = {r: top + (r - rows.start) * cell for r in range(rows.start, rows.stop + 1)}
    right, bottom = xs[columns.stop], ys[rows.stop]
    corners = {r * width + c: (xs[c], ys[r]) for r in rows for c in columns}
    clues = {i: clue for i, clue in clues_of(board.puzzle).items() if i in corners}
    wall = max(min(cell * 0.14, 1.2 + cell * 0.045), 2.4 * ink.least_line)
    grid = [(x, top, x, bottom) for c, x in xs.items() if 0 < c < width]
    grid += [(left, y, right, y) for r, y in ys.items() if 0 < r < height]
    frame = [(x, top, x, bottom) for c, x in xs.items() if c in (0, width)]
    frame += [(left, y, right, y) for r, y in ys.items() if r in (0, height)]
    reason = [corners[i] for i in sorted(board.reason)]
    # Stripes would hide what a count counts.
    stripes = [] if board.gaps or board.places or not ink.hatch else list(_hatching(reason, cell))
    return [
        Boxes([(x, y, cell, cell) for x, y in reason], ink.reason),
        *_shading(board, corners, cell, ink),
        Lines(stripes, max(cell * 0.03, ink.least_line), ink.hatch or WHITE),
        Lines(grid, max(wall * 0.2, ink.least_line), ink.grid),
        *_dots_and_rings(board, corners, cell, clues, ink),
        Lines(frame + list(_walls(board.puzzle, xs, ys)), wall, BLACK),
        *_counted(board, corners, cell, ink),
        *(shape for i in clues for shape in _clue(board, i, clues[i], corners[i], cell, ink)),
    ]


def clues_of(puzzle: Puzzle) -> dict[int, str]:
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


def least_cell(puzzle: Puzzle) -> float:
    """The smallest that holds its clues in a press's smallest type."""
    digits = max(map(len, clues_of(puzzle).values()), default=1)
    return max(10.2, digits * 4.5 + 3.5)


def walls_of(puzzle: Puzzle, left: float, top: float, cell: float) -> list[Four]:
    """With the top and left sides of its frame, so that copies tile a plane."""
    xs = {c: left + c * cell for c in range(puzzle.width + 1)}
    ys = {r: top + r * cell for r in range(puzzle.height + 1)}
    frame = [(left, top, xs[puzzle.width], top), (left, top, left, ys[puzzle.height])]
    return frame + list(_walls(puzzle, xs, ys))


def _walls(puzzle: Puzzle, xs: dict[int, float], ys: dict[int, float]) -> Iterator[Four]:
    """Walls joined into the longest straight lines: smaller files, and no seams."""
    width = puzzle.width
    right = puzzle._walls.translate(_HAS_WALL[WALL_RIGHT])
    below = puzzle._walls.translate(_HAS_WALL[WALL_BELOW])
    for c, x in xs.items():
        if 0 < c < width:
            for run in _RUN.finditer(right[c - 1 :: width], min(ys), max(ys)):
                yield x, ys[run.start()], x, ys[run.end()]
    for r, y in ys.items():
        if 0 < r < puzzle.height:
            for run in _RUN.finditer(below[(r - 1) * width : r * width], min(xs), max(xs)):
                yield xs[run.start()], y, xs[run.end()], y


def _shading(board: Board, corners: Corners, cell: float, ink: Ink) -> Iterator[Shape]:
    inset, side = cell * _INSET, cell * (1 - 2 * _INSET)
    squares: dict[str, list[Four]] = {ink.shade: [], ink.new: []}
    for i, (x, y) in corners.items():
        if board.marks[i] == SHADED:
            squares[_fill(board, i, ink)].append((x + inset, y + inset, side, side))
    return (Boxes(boxes, colour) for colour, boxes in squares.items())


def _fill(board: Board, i: int, ink: Ink) -> str:
    """The colour in the middle of a cell."""
    if board.marks[i] == SHADED:
        return ink.new if i in board.new or i in board.tried else ink.shade
    return ink.reason if i in board.reason else WHITE


def _counted(board: Board, corners: Corners, cell: float, ink: Ink) -> Iterator[Shape]:
    """A bar through each gap's blank cells, a disc on each crossing, a bar inside the edge."""
    if not board.gaps and not board.places:
        return
    half, thick = cell / 2, max(cell * 0.09, ink.least_line)
    gaps = [sorted((corners[i][0] + half, corners[i][1] + half) for i in gap) for gap in board.gaps]
    yield Lines([(*gap[0], *gap[-1]) for gap in gaps if len(gap) > 1], thick, ink.counted)
    yield Discs([centre for gap in gaps for centre in gap], cell * 0.13, ink.counted)
    crossings = [corners[max(place)] for place in board.places if len(place) > 2]
    yield Discs(crossings, cell * 0.17, WHITE)
    yield Discs(crossings, cell * 0.13, ink.counted)
    bars = []
    for side, cells in _stretches(board):
        (x1, y1), (x2, y2) = corners[min(cells)], corners[max(cells)]
        near, end = max(cell * 0.11, 4.5 * ink.least_line), cell * 0.25
        far = cell - near
        if side in ("top", "bottom"):
            y = y1 + (near if side == "top" else far)
            bars.append((x1 + end, y, x2 + cell - end, y))
        else:
            x = x1 + (near if side == "left" else far)
            bars.append((x, y1 + end, x, y2 + cell - end))
    yield Lines(bars, thick, ink.counted)


def _stretches(board: Board) -> Iterator[tuple[str, frozenset[int]]]:
    """Each place on the edge with its side. A corner cell has a place on both of its sides."""
    width, height = board.puzzle.width, board.puzzle.height
    taken: set[tuple[str, int]] = set()
    for place in sorted((p for p in board.places if 0 < len(p) <= 2), key=len, reverse=True):
        rows, columns = {i // width for i in place}, {i % width for i in place}
        sides = {
            "top": rows == {0},
            "bottom": rows == {height - 1},
            "left": columns == {0},
            "right": columns == {width - 1},
        }
        for side, on_it in sides.items():
            if on_it and (side, min(place)) not in taken:
                taken.update((side, i) for i in place)
                yield side, place
                break


def _hatching(corners: list[tuple[float, float]], cell: float) -> Iterator[Four]:
    """Stripes, which show a step's reason where there is no colour."""
    for x, y in corners:
        for along in (cell / 3, cell * 2 / 3, cell):
            yield x, y + along, x + along, y
            if along < cell:
                yield x + along, y + cell, x + cell, y + along


def _dots_and_rings(
    board: Board, corners: Corners, cell: float, clues: dict[int, str], ink: Ink
) -> Iterator[Shape]:
    """Dots, and a ring on each mark of a step. In a clue's cell they move out of its way."""

    def centre(i: int) -> tuple[float, float]:
        offset = cell * (0.5 if i not in clues else 0.72 if cell >= _SMALL_CELL else 0.82)
        return corners[i][0] + offset, corners[i][1] + offset

    dots = [centre(i) for i in corners if board.marks[i] == DOT and i not in board.new]
    yield Discs(dots, cell * 0.085, ink.dot)
    for i in sorted(board.new):
        radius = cell * (0.15 if i in clues else 0.26)
        colour = ink.new if board.marks[i] == DOT else WHITE
        yield Discs([centre(i)], radius, colour)
        yield Discs([centre(i)], min(radius * 0.75, radius - ink.least_line), _fill(board, i, ink))
        if board.marks[i] == DOT:
            yield Discs([centre(i)], radius * 0.4, colour)


def _clue(
    board: Board, i: int, clue: str, corner: tuple[float, float], cell: float, ink: Ink
) -> Iterator[Shape]:
    """A clue in its cell's corner, which leaves room for a pencil; in a small cell, centred."""
    x, y = corner
    small = cell < _SMALL_CELL
    size = cell * min(0.74 if small else 0.52, (0.74 if small else 0.66) / _DIGIT_WIDTH / len(clue))
    size = max(size, ink.least_text)
    width, height = size * _DIGIT_WIDTH * len(clue), size * _DIGIT_HEIGHT
    x += (cell - width) / 2 if small else cell * 0.17
    y += (cell - height) / 2 if small else cell * 0.19
    if i in board.reason and ink.hatch:  # clear the stripes
        pad = cell * 0.04
        box = x - pad, y - pad, width + 2 * pad, height + 2 * pad
        yield Boxes([box], _fill(board, i, ink))
    colour = {ink.shade: ink.on_shade, ink.new: WHITE}.get(_fill(board, i, ink), BLACK)
    yield Text(clue, x + width / 2, y + height, size, CENTRE, colour=colour)
