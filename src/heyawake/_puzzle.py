"""A puzzle: a size, walls, and at most one clue a room."""

from __future__ import annotations

from array import array
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import TYPE_CHECKING, Any, Literal, TypeAlias

from . import _core, _seam
from ._arguments import MAX_SIDE, board_size, shown, whole_number, word
from ._errors import InputError
from ._origin import Origin
from ._terms import VARIANTS, Variant

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Cell: TypeAlias = tuple[int, int]
Wall: TypeAlias = tuple[Cell, Cell]
Clue: TypeAlias = int | Literal["?"] | None
Parts: TypeAlias = tuple[int, int, bytes, bytes, int]  # size, walls, clues and variant

# The packed form that the engine reads: a byte of these bits a cell, and a C int a room.
WALL_RIGHT, WALL_BELOW = 1, 2
NO_CLUE, QUESTION_MARK = -1, -2
MAX_CLUE = 2**31 - 1


@dataclass(frozen=True, slots=True)
class Room:
    """A room's cells in reading order, and its clue. A `?` is no clue, with `question_mark` set."""

    cells: tuple[Cell, ...]
    clue: int | None = None
    question_mark: bool = False


class Puzzle:
    """An immutable Heyawake puzzle. Get one from `generate`, `parse` or a `from_` method."""

    __slots__ = ("_clues", "_height", "_origin", "_rooms", "_variant", "_walls", "_width")
    _width: int
    _height: int
    _walls: bytes
    _clues: bytes
    _variant: int
    _origin: Origin | None
    _rooms: tuple[Room, ...] | None

    def __init__(self, *_: object, **__: object) -> None:
        raise TypeError("make a Puzzle with parse, generate or one of Puzzle's from_ methods")

    @classmethod
    def from_rectangles(
        cls,
        width: int,
        height: int,
        rectangles: Iterable[tuple[int, int, int, int, Clue]],
        *,
        variant: Variant | str = "heyawake",
    ) -> Puzzle:
        """Build a puzzle from rooms `(row, column, height, width, clue)` that tile the board."""
        width, height = board_size(width, height)
        grid = [[0] * width for _ in range(height)]
        clues: dict[int, Clue] = {}
        listed = _listed(rectangles, "the rectangles", width * height + 1)
        for number, rectangle in enumerate(listed, 1):
            name = f"rectangle {number}"
            parts = _listed(rectangle, name, 6)
            if len(parts) != 5:
                raise InputError(f"{name} must be (row, column, height, width, clue)")
            top = whole_number(parts[0], f"the row of {name}")
            left = whole_number(parts[1], f"the column of {name}")
            bottom = top + whole_number(parts[2], f"the height of {name}", 1)
            right = left + whole_number(parts[3], f"the width of {name}", 1)
            if bottom > height or right > width:
                raise InputError(f"{name} leaves the {width}×{height} board")
            for r in range(top, bottom):
                for c in range(left, right):
                    if grid[r][c]:
                        raise InputError(
                            f"rectangles {grid[r][c]} and {number} overlap at {place((r, c))}"
                        )
                    grid[r][c] = number
            clues[number] = parts[4]
        for r, row in enumerate(grid):
            if 0 in row:
                raise InputError(f"the rooms leave a hole at {place((r, row.index(0)))}")
        return cls.from_room_ids(grid, clues, variant=variant)

    @classmethod
    def from_room_ids(
        cls,
        grid: Iterable[Iterable[Any]],
        clues: Mapping[Any, Clue] | None = None,
        *,
        variant: Variant | str = "heyawake",
    ) -> Puzzle:
        """Build a puzzle from rows of room ids and `{id: clue}`.

        Separate patches of one id are separate rooms; a clue for such an id is refused.
        """
        grid = grid.split() if isinstance(grid, str) else grid
        rows = [
            _listed(row, f"row {r} of the room ids", MAX_SIDE + 1)
            for r, row in enumerate(_listed(grid, "the room ids", MAX_SIDE + 1), 1)
        ]
        width, height = board_size(len(rows[0]) if rows else 0, len(rows))
        for r, row in enumerate(rows, 1):
            if len(row) != width:
                raise InputError(f"row {r} of the room ids has {len(row)} cells, expected {width}")
        known: dict[object, int] = {}
        try:
            ids = [known.setdefault(label, len(known)) for row in rows for label in row]
        except TypeError:
            raise InputError("a room id must be a number or a text") from None
        walls = bytes(
            WALL_RIGHT * ((i + 1) % width > 0 and ids[i + 1] != own)
            | WALL_BELOW * (i + width < len(ids) and ids[i + width] != own)
            for i, own in enumerate(ids)
        )
        firsts: dict[int, list[int]] = {}
        seen = -1
        for i, room in enumerate(room_numbers(width, height, walls)):
            if room > seen:
                seen = room
                firsts.setdefault(ids[i], []).append(i)
        placed: dict[Cell, Clue] = {}
        for label, clue in _mapping(clues).items():
            if label not in known:
                raise InputError(f"there is a clue for room id {shown(label)}, but no such room")
            first, *others = firsts[known[label]]
            if others and clue is not None:
                raise InputError(f"room id {shown(label)} has a clue, but is in separate patches")
            placed[divmod(first, width)] = clue
        return with_clues_at(width, height, walls, placed).as_variant(variant)

    @classmethod
    def from_walls(
        cls,
        width: int,
        height: int,
        walls: Iterable[Wall],
        clues: Mapping[Cell, Clue] | None = None,
        *,
        variant: Variant | str = "heyawake",
    ) -> Puzzle:
        """Build a puzzle from walls, each a pair of neighbouring cells, and `{cell: clue}`."""
        width, height = board_size(width, height)
        flags = bytearray(width * height)
        for wall in _listed(walls, "the walls", 8 * MAX_SIDE**2, refuse_more=True):
            ends = sorted(cell_on(width, height, end) for end in _listed(wall, "a wall", 3))
            if len(ends) != 2 or abs(ends[1][0] - ends[0][0]) + abs(ends[1][1] - ends[0][1]) != 1:
                raise InputError(f"a wall must lie between two neighbouring cells: {shown(wall)}")
            (r, c), (other_row, _) = ends
            flags[r * width + c] |= WALL_RIGHT if other_row == r else WALL_BELOW
        placed = {cell_on(width, height, cell): clue for cell, clue in _mapping(clues).items()}
        return with_clues_at(width, height, bytes(flags), placed).as_variant(variant)

    def as_variant(self, variant: Variant | str) -> Puzzle:
        """The same walls and clues under that variant's rules."""
        number = VARIANTS.index(word(Variant, variant, "variant"))
        return self if number == self._variant else from_parts((*self._key()[:4], number))

    @property
    def variant(self) -> Variant:
        return VARIANTS[self._variant]

    @property
    def width(self) -> int:
        return self._width

    @property
    def height(self) -> int:
        return self._height

    @property
    def origin(self) -> Origin | None:
        """How `generate` made this puzzle, if it did. It is no part of equality."""
        return self._origin

    @property
    def rooms(self) -> tuple[Room, ...]:
        """The rooms, in the reading order of their first cell."""
        if self._rooms is None:
            clues = array("i", self._clues)
            cells: list[list[Cell]] = [[] for _ in clues]
            for i, room in enumerate(room_numbers(self._width, self._height, self._walls)):
                cells[room].append(divmod(i, self._width))
            self._rooms = tuple(
                Room(tuple(own), clue if clue >= 0 else None, clue == QUESTION_MARK)
                for own, clue in zip(cells, clues, strict=True)
            )
        return self._rooms

    @property
    def room_ids(self) -> NDArray[np.intc]:
        """A read-only `(height, width)` array of each cell's index in `rooms`."""
        import numpy as np

        numbers = _core.room_numbers(self._width, self._height, self._walls)
        return np.frombuffer(numbers, dtype=np.intc).reshape(self._height, self._width)

    @property
    def walls(self) -> tuple[Wall, ...]:
        """Every wall as the two cells that it parts, the upper or left one first."""
        found: list[Wall] = []
        for i, flags in enumerate(self._walls):
            r, c = divmod(i, self._width)
            if flags & WALL_RIGHT:
                found.append(((r, c), (r, c + 1)))
            if flags & WALL_BELOW:
                found.append(((r, c), (r + 1, c)))
        return tuple(found)

    @property
    def key(self) -> str:
        """Text that is equal just for turned and mirrored copies, in every release."""
        from hashlib import blake2b  # only now: it loads OpenSSL

        width, walls, clues = _core.standard_copy(self)
        numbers = ",".join(map(str, array("i", clues)))
        head = f"{self.variant}:" * bool(self._variant) + f"{width}:{numbers}:"
        return blake2b(head.encode() + walls, digest_size=16).hexdigest()

    def to_url(self) -> str:
        """The link that opens this puzzle on puzz.link."""
        return _core.write_link(self)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Puzzle):
            return NotImplemented
        return self._key() == other._key()

    def __hash__(self) -> int:
        return hash(self._key())

    def _key(self) -> Parts:
        return self._width, self._height, self._walls, self._clues, self._variant

    def __reduce__(self) -> tuple[Any, ...]:
        clues = tuple(array("i", self._clues))
        parts = self._width, self._height, self._walls, clues, self._origin
        # Earlier releases open version 2, and must refuse a variant.
        return unpickled, (3, *parts, str(self.variant)) if self._variant else (2, *parts)

    def __repr__(self) -> str:
        try:
            return f"heyawake.parse({self.to_url()!r})"
        except InputError:  # a clue too large for a link
            return f"<Puzzle {self._width}×{self._height}>"

    def __str__(self) -> str:
        return _seam.as_text(self)

    def _repr_svg_(self) -> str:
        return _seam.as_svg(self)


def packed(
    width: int, height: int, walls: bytes, clues: bytes, origin: Origin | None = None
) -> Puzzle:
    """Wrap the packed form, unchecked. Pickles of version 1 call this, so it stays as it is."""
    return from_parts((width, height, walls, clues, 0), origin)


def from_parts(parts: Parts, origin: Origin | None = None) -> Puzzle:
    puzzle = object.__new__(Puzzle)
    puzzle._width, puzzle._height, puzzle._walls, puzzle._clues, puzzle._variant = parts
    puzzle._origin = origin
    puzzle._rooms = None
    return puzzle


def unpickled(version: int, *parts: Any) -> Puzzle:
    """Pickles call this. Their clues are numbers, so the machine's byte order does not matter."""
    if version not in (2, 3):
        raise InputError(f"this pickle has version {shown(version)}: it needs a newer heyawake")
    width, height, walls, clues, origin = parts[:5]
    number = VARIANTS.index(word(Variant, parts[5], "variant")) if version == 3 else 0
    return from_parts((width, height, walls, array("i", clues).tobytes(), number), origin)


def with_clues_at(width: int, height: int, walls: bytes, clues: Mapping[Cell, Clue]) -> Puzzle:
    """A puzzle from packed walls and clues written in any cell of their rooms."""
    numbers = room_numbers(width, height, walls)
    by_room = array("i", [NO_CLUE]) * (max(numbers) + 1)
    written: dict[int, Cell] = {}
    for cell, clue in clues.items():
        if clue is None:
            continue
        room = numbers[cell[0] * width + cell[1]]
        if written.setdefault(room, cell) != cell:
            raise InputError(f"one room has two clues, at {place(written[room])} and {place(cell)}")
        if isinstance(clue, str) and clue == "?":
            by_room[room] = QUESTION_MARK
        else:
            by_room[room] = whole_number(clue, f"the clue at {place(cell)}", 0, MAX_CLUE)
    return packed(width, height, walls, by_room.tobytes())


def room_numbers(width: int, height: int, walls: bytes) -> Sequence[int]:
    """Each cell's room, for cells and rooms in reading order."""
    return array("i", _core.room_numbers(width, height, walls))


def as_puzzle(value: object) -> Puzzle:
    if not isinstance(value, Puzzle):
        advice = ": read it with heyawake.parse first" if isinstance(value, str) else ""
        raise InputError(f"expected a Puzzle, not {type(value).__name__}{advice}")
    return value


def place(cell: Cell) -> str:
    """A cell as sentences name it, counting from 1."""
    return f"row {cell[0] + 1}, column {cell[1] + 1}"


def cell_on(width: int, height: int, cell: object) -> Cell:
    parts = _listed(cell, "a cell", 3)
    if len(parts) != 2:
        raise InputError(f"a cell must be (row, column), not {shown(cell)}")
    return (
        whole_number(parts[0], "a cell's row", 0, height - 1),
        whole_number(parts[1], "a cell's column", 0, width - 1),
    )


def _listed(values: Any, name: str, most: int, *, refuse_more: bool = False) -> list[Any]:
    """The first `most` values: an endless iterator must not fill the memory."""
    try:
        iterator = iter(values)
    except TypeError:
        raise InputError(f"{name} must be a sequence, not {shown(values)}") from None
    found = list(islice(iterator, most + refuse_more))
    if len(found) > most:
        raise InputError(f"{name} are more than the largest board can hold")
    return found


def _mapping(clues: object) -> Mapping[Any, Clue]:
    if clues is None:
        return {}
    if not isinstance(clues, Mapping):
        raise InputError(f"the clues must be a dictionary, not {shown(clues)}")
    return clues


def for_sharing(link: str) -> str:
    """Chat programs take a final `.` for punctuation, and would cut off a last clue `?`."""
    return f"{link}/" if link.endswith(".") else link
