"""Marks on a board: each cell is shaded, a dot (known white) or blank."""

from __future__ import annotations

from collections.abc import Iterable, Sequence, Sized
from itertools import islice
from typing import TYPE_CHECKING, Any, TypeAlias, Union

from . import _seam
from ._arguments import MAX_SIDE, board_size, shown
from ._errors import InputError
from ._puzzle import Cell, Puzzle, cell_on, place

if TYPE_CHECKING:
    from numpy.typing import NDArray

# The packed form that the engine reads: one of these bytes a cell, in reading order.
BLANK, SHADED, DOT = 0, 1, 2
_SIGNS = bytes.maketrans(bytes([BLANK, SHADED, DOT]), b"-#.")
_PACKED = {"-": BLANK, "#": SHADED, ".": DOT, -1: BLANK, 1: SHADED, 0: DOT}

MarksLike: TypeAlias = Union["Marks", Sequence[str], Sequence[Sequence[int]], "NDArray[Any]"]


class Marks:
    """Immutable marks, from rows of `#` shaded, `.` dot and `-` blank, or of 1, 0 and -1."""

    __slots__ = ("_cells", "_puzzle", "_width")
    _cells: bytes
    _width: int
    _puzzle: Puzzle | None  # the board to draw them on, where it is known

    def __init__(self, rows: MarksLike) -> None:
        self._width, self._cells = _read(rows)
        self._puzzle = None

    @classmethod
    def from_cells(
        cls, width: int, height: int, shaded: Iterable[Cell] = (), dots: Iterable[Cell] = ()
    ) -> Marks:
        """Build marks from the shaded cells and the dots; all other cells are blank."""
        width, height = board_size(width, height)
        cells = bytearray(width * height)
        for mark, group in ((SHADED, shaded), (DOT, dots)):
            if not isinstance(group, Iterable):
                raise InputError(f"expected a collection of cells, not {shown(group)}")
            for cell in group:
                r, c = cell_on(width, height, cell)
                if cells[r * width + c] not in (BLANK, mark):
                    raise InputError(f"{place((r, c))} is both shaded and a dot")
                cells[r * width + c] = mark
        return packed_marks(width, bytes(cells))

    @property
    def width(self) -> int:
        return self._width

    @property
    def height(self) -> int:
        return len(self._cells) // self._width

    @property
    def shaded(self) -> frozenset[Cell]:
        return self._marked(SHADED)

    @property
    def dots(self) -> frozenset[Cell]:
        return self._marked(DOT)

    @property
    def blank(self) -> frozenset[Cell]:
        return self._marked(BLANK)

    def _marked(self, mark: int) -> frozenset[Cell]:
        return frozenset(divmod(i, self._width) for i, own in enumerate(self._cells) if own == mark)

    def rows(self) -> list[str]:
        """One string a row: `#` shaded, `.` dot, `-` blank."""
        text = self._cells.translate(_SIGNS).decode()
        return [text[i : i + self._width] for i in range(0, len(text), self._width)]

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> NDArray[Any]:
        import numpy as np

        if copy is False:
            raise ValueError("an array of marks is always a copy")
        values = np.array([-1, 1, 0], dtype=np.int8)[np.frombuffer(self._cells, dtype=np.uint8)]
        return values.reshape(self.height, self._width).astype(dtype or np.int8, copy=False)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Marks):
            return NotImplemented
        return (self._width, self._cells) == (other._width, other._cells)

    def __hash__(self) -> int:
        return hash((self._width, self._cells))

    def __reduce__(self) -> tuple[Any, ...]:
        return packed_marks, (self._width, self._cells, self._puzzle)

    def __repr__(self) -> str:
        return f"Marks({self.rows()!r})"

    def __str__(self) -> str:
        return "\n".join(self.rows())

    def _repr_svg_(self) -> str | None:
        return None if self._puzzle is None else _seam.as_svg(self._puzzle, self)


def packed_marks(width: int, cells: bytes, puzzle: Puzzle | None = None) -> Marks:
    """Wrap the packed form, unchecked. Pickles call this, so its name and arguments stay."""
    marks = object.__new__(Marks)
    marks._width = width
    marks._cells = cells
    marks._puzzle = puzzle
    return marks


def cells_for(puzzle: Puzzle, marks: MarksLike | None) -> bytes:
    """A caller's marks in packed form, once they are known to fit the puzzle."""
    if marks is None:
        return bytes(puzzle._width * puzzle._height)
    width, cells = _read(marks)
    height = len(cells) // width
    if (width, height) != (puzzle._width, puzzle._height):
        raise InputError(
            f"the marks are {width} wide and {height} high, "
            f"but the puzzle is {puzzle._width} wide and {puzzle._height} high"
        )
    return cells


def _read(marks: Any) -> tuple[int, bytes]:
    if isinstance(marks, Marks):
        return marks._width, marks._cells
    if isinstance(marks, str):
        marks = marks.split()
    try:
        rows = list(islice(marks, MAX_SIDE + 1))
    except TypeError:
        rows = []
    if not rows or not all(isinstance(row, Sized) and getattr(row, "ndim", 1) == 1 for row in rows):
        raise InputError(f"marks must be rows of '#', '.' and '-', or a 2D array: {shown(marks)}")
    width = len(rows[0])
    if not 0 < width <= MAX_SIDE or len(rows) > MAX_SIDE:
        raise InputError(f"marks must have from 1 to {MAX_SIDE} rows and columns")
    cells = bytearray()
    for r, row in enumerate(rows):
        if len(row) != width:
            raise InputError(f"row {r + 1} of the marks has {len(row)} cells, expected {width}")
        for c, sign in enumerate(row):
            try:
                cells.append(_PACKED[sign])
            except (KeyError, TypeError):
                raise InputError(
                    f"the mark at {place((r, c))} is {shown(sign)}: "
                    "use '#' for shaded, '.' for a dot and '-' for blank; "
                    "or, in a list, the numbers 1, 0 and -1"
                ) from None
    return width, bytes(cells)
