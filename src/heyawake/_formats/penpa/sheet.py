"""From Penpa+'s numbered points to the cells that a player sees.

Penpa+ numbers the points of a sheet that is two cells larger than the board on every side: first
the cells' centres, then their corners, their sides, and four places in each for small numbers.
Turning or mirroring a board renumbers nothing: the header says how the sheet is shown.
"""

from itertools import accumulate
from typing import Any

from ..._arguments import MAX_SIDE, board_size, shown
from ..._errors import InputError
from ..._puzzle import Cell
from ..cells import number

_QUARTERS = {str(90 * turns): turns % 4 for turns in range(-4, 5)}
_UNTURNED = ["0", "1", "1"]


def point_of(key: str) -> int:
    return number(key.removesuffix("E"), "the place of a drawing")


class Sheet:
    """`width`, `height` and all cells are those of the board as it is shown."""

    def __init__(self, header: list[str], steps: list[Any]) -> None:
        columns, rows = number(header[1], "the width"), number(header[2], "the height")
        self._across = columns + 4
        self.points = self._across * (rows + 4)
        if len(steps) > MAX_SIDE**2:
            raise InputError(f"the board is too large: it may have {MAX_SIDE} cells a side")
        if not steps or any(type(step) is not int for step in steps):
            raise InputError("the list of cells is empty or damaged")
        board = {divmod(point, self._across) for point in accumulate(steps)}
        (self._top, self._left), (bottom, right) = min(board), max(board)
        width, height = right - self._left + 1, bottom - self._top + 1
        if len(board) != width * height or not all(self._left <= c <= right for _, c in board):
            raise InputError("the board is not a full rectangle")
        if self._top < 1 or self._left < 1 or bottom > rows + 2 or right > columns + 2:
            raise InputError("the list of cells does not fit the grid's size")
        self._stored = board_size(width, height)
        view = header[4:7]
        angle, *mirrors = view + _UNTURNED[len(view) :]
        if angle not in _QUARTERS:
            raise InputError(f"the board is turned by {shown(angle)} degrees, not by quarter turns")
        if not {"1", "-1"}.issuperset(mirrors):
            raise InputError(f"the data is damaged: the mirrors are {shown(mirrors)}")
        self._quarters = _QUARTERS[angle]
        self._left_right, self._up_down = (mirror == "-1" for mirror in mirrors)
        self.width, self.height = (height, width) if self._quarters % 2 else (width, height)

    def cell(self, point: int) -> Cell:
        """The cell with this centre. It lies off the board if the point is no centre."""
        r, c = divmod(point, self._across)
        return self._seen(r - self._top, c - self._left, 1)

    def corner(self, point: int) -> Cell | None:
        """The cell of which this point is the upper left corner, if it is a corner."""
        if not self.points <= point < 2 * self.points:
            return None
        r, c = divmod(point - self.points, self._across)
        return self._seen(r + 1 - self._top, c + 1 - self._left, 0)

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.height and 0 <= cell[1] < self.width

    def _seen(self, r: int, c: int, extent: int) -> Cell:
        """Penpa+ turns clockwise first, and then mirrors. A cell has extent 1, a corner 0."""
        width, height = self._stored
        for _ in range(self._quarters):
            r, c, width, height = c, height - extent - r, height, width
        return (
            height - extent - r if self._up_down else r,
            width - extent - c if self._left_right else c,
        )
