"""A board's rooms, walls and clues in the shapes that formats keep them in."""

from array import array
from collections.abc import Mapping, Sequence

from .._errors import InputError
from .._puzzle import (
    NO_CLUE,
    QUESTION_MARK,
    WALL_BELOW,
    WALL_RIGHT,
    Cell,
    Clue,
    Puzzle,
    Wall,
    place,
    room_numbers,
    with_clues_at,
)

Box = tuple[int, int, int, int]  # top, left, bottom, right, all inclusive


def walls_between(labels: Sequence[object], width: int) -> bytes:
    """Packed walls wherever two neighbouring cells have different labels."""
    return bytes(
        WALL_RIGHT * ((i + 1) % width > 0 and labels[i + 1] != own)
        | WALL_BELOW * (i + width < len(labels) and labels[i + width] != own)
        for i, own in enumerate(labels)
    )


def from_labels(labels: Sequence[object], width: int, clues: Mapping[Cell, Clue]) -> Puzzle:
    return with_clues_at(width, len(labels) // width, walls_between(labels, width), clues)


class Tiling:
    """Rectangles laid one by one, so that a fault is raised while its line is known."""

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self._labels = [0] * (width * height)
        self._clues: dict[Cell, Clue] = {}
        self._free = 0

    def lay(self, box: Box, clue: Clue) -> None:
        top, left, bottom, right = box
        room = len(self._clues) + 1
        if bottom < top or right < left:
            raise InputError(f"room {room} ends before it starts")
        if top < 0 or left < 0 or bottom >= self.height or right >= self.width:
            raise InputError(f"room {room} leaves the {self.width}×{self.height} board")
        for r in range(top, bottom + 1):
            for c in range(left, right + 1):
                if other := self._labels[r * self.width + c]:
                    raise InputError(f"rooms {other} and {room} overlap at {place((r, c))}")
                self._labels[r * self.width + c] = room
        self._clues[top, left] = clue

    def first_free(self) -> Cell | None:
        while self._free < len(self._labels) and self._labels[self._free]:
            self._free += 1
        return divmod(self._free, self.width) if self._free < len(self._labels) else None

    def puzzle(self) -> Puzzle:
        if (cell := self.first_free()) is not None:
            count = self._labels.count(0)
            raise InputError(f"cells are in no room: {count} of them, the first at {place(cell)}")
        return from_labels(self._labels, self.width, self._clues)


def labels_of(puzzle: Puzzle) -> Sequence[int]:
    return room_numbers(puzzle.width, puzzle.height, puzzle._walls)


def room_clues(puzzle: Puzzle) -> list[Clue]:
    return [
        None if clue == NO_CLUE else "?" if clue == QUESTION_MARK else clue
        for clue in array("i", puzzle._clues)
    ]


def cell_clues(puzzle: Puzzle, *, leftmost: bool = False) -> list[Clue]:
    """For each cell, the clue written there: in its room's first cell, or its leftmost."""
    labels, unplaced = labels_of(puzzle), room_clues(puzzle)
    cells: list[Clue] = [None] * len(labels)
    order = range(len(labels))
    for i in sorted(order, key=lambda i: i % puzzle.width) if leftmost else order:
        cells[i], unplaced[labels[i]] = unplaced[labels[i]], None
    return cells


def inner_walls(puzzle: Puzzle) -> list[Wall]:
    """The walls with one room on both sides, which labels cannot show."""
    width, labels = puzzle.width, labels_of(puzzle)
    return [
        (divmod(i, width), divmod(i + step, width))
        for i, flags in enumerate(puzzle._walls)
        for flag, step in ((WALL_RIGHT, 1), (WALL_BELOW, width))
        if flags & flag and labels[i] == labels[i + step]
    ]


def refuse_inner_walls(puzzle: Puzzle, name: str) -> None:
    if walls := inner_walls(puzzle):
        raise InputError(
            f"{name} cannot hold a wall inside a room, and there is one at "
            f"{place(walls[0][0])}: use url, json, pzprv3, penpa or text"
        )
