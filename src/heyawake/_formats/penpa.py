"""Penpa+ links: base64 of deflated lines, of which 0 is the grid, 3 the puzzle and 4 the marks.

Penpa+ numbers the points of a sheet that is two cells larger than the board on every side:
first the cells' centres, then their corners, later four places in each cell for small numbers.
"""

import re
from itertools import accumulate, pairwise
from typing import Any

from .._arguments import MAX_SIDE, board_size, shown
from .._errors import InputError
from .._marks import DOT, SHADED
from .._puzzle import WALL_BELOW, WALL_RIGHT, Cell, Clue, Puzzle, place, with_clues_at
from . import cells, json_text
from .board import cell_clues
from .lines import MAX_TEXT, Lines, cleaned
from .saved import Saved, with_marks

LINK = re.compile(
    r"(?:penpa-edit/?(?:index\.html)?[#?]{1,2}|[#?](?=m=(?:edit|solve)&))"
    r"(?:\w{1,20}=[^&\s]{0,200}[&#](?:amp;)?){0,5}?p=(?P<data>[\w+/-]*)",
    re.IGNORECASE | re.ASCII,
)
_MOST_UNPACKED = 2 * MAX_TEXT  # the largest board, all walls and clues, takes over 5 MiB
_MOST_SIGNS = {",": 1_000_000, '"': 1_500_000, "z": 100_000, "\\": 100_000}
_ABBREVIATED = {
    "zS": '"surface"',
    "zN": '"number"',
    "z1": '"numberS"',
    "zE": '"lineE"',
    "zY": '"symbol"',
    "zO": "null",
}
_STRING_OR_PAIR = re.compile(r'"[^"\\]*(?:\\.[^"\\]*)*"?|z.')
_SURFACES = {1: SHADED, 3: SHADED, 4: SHADED, 8: SHADED, 2: DOT}
_WALL_STYLES = (2, 21)
_CELL_SIZE = 38
_OBJECTS = "surface number numberS symbol freeline freelineE line lineE wall cage deletelineE"
_LISTS = "thermo arrows direction squareframe polygon killercages nobulbthermo"


def read_link(found: re.Match[str], _lines: Lines) -> Saved:
    parts = _unpack(found["data"]).split("\n", 18)
    header = parts[0].split(",", 3)
    if header[0] != "square":
        raise InputError(f"the grid is {shown(header[0])}, not square")
    if len(parts) < 6 or len(header) < 3:
        raise InputError("the data is incomplete: it has no list of cells")
    if len(parts) > 17:
        _check_genre(_value(parts[17], list, "the list of genres"))
    sheet = _Sheet(
        cells.number(header[1], "the width"),
        cells.number(header[2], "the height"),
        _value(parts[5], list, "the list of cells"),
    )
    given = _value(parts[3], dict, "the puzzle")
    _refuse_extras(sheet, given)
    puzzle = with_clues_at(sheet.width, sheet.height, _walls(sheet, given), _clues(sheet, given))
    return with_marks(puzzle, _marks(sheet, _value(parts[4], dict, "the layer of marks")))


def _unpack(data: str) -> str:
    import binascii
    import zlib

    data = data.replace("-", "+").replace("_", "/")
    data = data[:-1] if len(data) % 4 == 1 else data
    inflater = zlib.decompressobj(-15)
    try:
        text = inflater.decompress(
            binascii.a2b_base64(data + "=" * (-len(data) % 4)), _MOST_UNPACKED
        )
    except zlib.error:
        raise InputError("the data is damaged: it cannot be unpacked") from None
    if len(text) >= _MOST_UNPACKED:
        raise InputError("the data unpacks to more than 8 MiB, which no puzzle needs")
    if not inflater.eof:
        raise InputError("the link is cut short: its data does not end")
    try:
        return text.decode()
    except UnicodeDecodeError:
        raise InputError("the data is damaged: it does not unpack to text") from None


def _value(text: str, kind: type, name: str) -> Any:
    """A line's JSON; an empty line is an empty value."""
    if not text.strip():
        return kind()
    if any(text.count(sign) > most for sign, most in _MOST_SIGNS.items()):
        raise InputError(f"{name} holds more than the largest board needs")
    value = json_text.loads(_STRING_OR_PAIR.sub(_spell_out, text) if "z" in text else text, name)
    if not isinstance(value, kind):
        raise InputError(f"{name} is damaged: it is {shown(value)}")
    return value


def _spell_out(found: re.Match[str]) -> str:
    text = found[0]
    return text.replace("zZ", "z") if text[0] == '"' else _ABBREVIATED.get(text, f'"{text}"')


def _check_genre(tags: list[Any]) -> None:
    if tags and not any("heyawa" in str(tag).lower() for tag in tags):
        raise InputError(f"the puzzle is tagged {shown(tags[0])}, not Heyawake")


class _Sheet:
    """Where the board lies among Penpa+'s numbered points."""

    def __init__(self, columns: int, rows: int, steps: list[Any]) -> None:
        self.across = columns + 4
        self.points = self.across * (rows + 4)
        if len(steps) > MAX_SIDE**2:
            raise InputError(f"the board is too large: it may have {MAX_SIDE} cells a side")
        if not steps or any(type(step) is not int for step in steps):
            raise InputError("the list of cells is empty or damaged")
        board = {divmod(point, self.across) for point in accumulate(steps)}
        (self._top, self._left), (bottom, right) = min(board), max(board)
        width, height = right - self._left + 1, bottom - self._top + 1
        if len(board) != width * height or not all(self._left <= c <= right for _, c in board):
            raise InputError("the board is not a full rectangle")
        if self._top < 1 or self._left < 1 or bottom > rows + 2 or right > columns + 2:
            raise InputError("the list of cells does not fit the grid's size")
        self.width, self.height = board_size(width, height)

    def at(self, point: int) -> Cell:
        r, c = divmod(point, self.across)
        return r - self._top, c - self._left

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.height and 0 <= cell[1] < self.width

    def on_cells(self, layer: dict[str, Any], name: str) -> list[tuple[Cell, Any]]:
        """What a layer draws under `name` in the centres of the board's cells."""
        drawn = ((self.at(_point(key)), value) for key, value in _part(layer, name).items())
        return [(cell, value) for cell, value in drawn if self.holds(cell)]


def _point(key: str) -> int:
    return cells.number(key.removesuffix("E"), "the place of a drawing")


def _part(layer: dict[str, Any], name: str) -> dict[str, Any]:
    part = layer.get(name) or {}
    if not isinstance(part, dict):
        raise InputError(f"the data is damaged: {name!r} is {shown(part)}")
    return part


def _refuse_extras(sheet: _Sheet, given: dict[str, Any]) -> None:
    """Given cells and symbols change the puzzle. Other colours are taken for decoration."""
    for cell, colour in sheet.on_cells(given, "surface"):
        if _surface(colour) == SHADED:
            raise InputError(f"the cell at {place(cell)} is given as shaded, unlike in Heyawake")
    for cell, _ in sheet.on_cells(given, "symbol"):
        raise InputError(f"the puzzle has a symbol at {place(cell)}, unlike Heyawake")


def _walls(sheet: _Sheet, given: dict[str, Any]) -> bytes:
    walls = bytearray(sheet.width * sheet.height)
    for key, style in _part(given, "lineE").items():
        if "," not in key:  # a cross
            continue
        a, b = sorted(map(_point, key.split(",", 1)))
        r, c = sheet.at(a - sheet.points)  # the cell above and left of the corner
        if b - a not in (1, sheet.across) or not sheet.points <= a < b < 2 * sheet.points:
            raise InputError(f"the line {shown(key)} does not run along the side of a cell")
        one, flag = ((r, c + 1), WALL_BELOW) if b - a == 1 else ((r + 1, c), WALL_RIGHT)
        if sheet.holds(one) and sheet.holds((r + 1, c + 1)):
            if style not in _WALL_STYLES:
                raise InputError(
                    f"the line at {place(one)} has style {shown(style)}, which may or may not "
                    "be a wall: draw walls in black"
                )
            walls[one[0] * sheet.width + one[1]] |= flag
    return bytes(walls)


def _clues(sheet: _Sheet, given: dict[str, Any]) -> dict[Cell, Clue]:
    written = [(_point(key), value) for key, value in _part(given, "number").items()]
    for key, value in _part(given, "numberS").items():
        written.append((_point(key) // 4 - sheet.points, value))
    clues: dict[Cell, Clue] = {}
    for point, value in written:
        if not isinstance(value, list) or not value or type(value[0]) not in (str, int):
            raise InputError(f"the data is damaged: a number is {shown(value)}")
        text, cell = cleaned(str(value[0])).strip(), sheet.at(point)
        if sheet.holds(cell) and text:
            if cell in clues:
                raise InputError(f"the cell at {place(cell)} has two clues")
            clues[cell] = cells.clue(text, f"the clue at {place(cell)}")
        elif text.isdigit():  # words in the margin are a caption, but a number is a clue
            raise InputError(f"the number {shown(text)} is in no cell, unlike a Heyawake clue")
    return clues


def _surface(colour: object) -> int | None:
    return _SURFACES.get(colour) if isinstance(colour, int) else None


def _marks(sheet: _Sheet, played: dict[str, Any]) -> bytearray:
    marks = bytearray(sheet.width * sheet.height)
    for (r, c), symbol in sheet.on_cells(played, "symbol"):
        if isinstance(symbol, list) and symbol[:2] == [8, "ox_B"]:
            marks[r * sheet.width + c] = DOT
    for (r, c), colour in sheet.on_cells(played, "surface"):
        if mark := _surface(colour):
            marks[r * sheet.width + c] = mark
    return marks


def write(puzzle: Puzzle, marks: bytes) -> str:
    import binascii
    import json
    import zlib

    width, height = puzzle.width, puzzle.height
    across = width + 4
    points = across * (height + 4)
    centres = [across * (r + 2) + c + 2 for r in range(height) for c in range(width)]
    given, played = _layer(), _layer()
    for point, walls, clue, mark in zip(
        centres, puzzle._walls, cell_clues(puzzle), marks, strict=True
    ):
        corner = points + point  # the cell's lower right
        if walls & WALL_RIGHT:
            given["lineE"][f"{corner - across},{corner}"] = 2
        if walls & WALL_BELOW:
            given["lineE"][f"{corner - 1},{corner}"] = 2
        if clue is not None:
            given["number"][point] = [str(clue), 1, "1"]
        if mark:
            played["surface"][point] = 1 if mark == SHADED else 2
    kind = {(1, 1): 0, (0, 0): 1, (1, 0): 2, (0, 1): 3}[width % 2, height % 2]
    middle = across * ((height + 3) // 2) + (width + 3) // 2 + kind * points
    canvas = f"{(width + 1) * _CELL_SIZE},{(height + 1) * _CELL_SIZE}"
    steps = [b - a for a, b in pairwise([0, *centres])]
    values = [[0, 0, 0, 0], {"grid": ["1", "2", "1"]}, given, played, steps]
    rows = [f"square,{width},{height},{_CELL_SIZE},0,1,1,{canvas},{middle},{middle}"]
    rows += [json.dumps(value, separators=(",", ":")) for value in values]
    data = zlib.compress("\n".join(rows).replace("z", "zZ").encode(), 9, -15)
    encoded = binascii.b2a_base64(data, newline=False).decode()
    return f"https://swaroopg92.github.io/penpa-edit/#m=edit&p={encoded}"


def _layer() -> dict[str, Any]:
    """Penpa+ opens a link only if each layer has all of these."""
    layer: dict[str, Any] = {"command_redo": {"__a": []}, "command_undo": {"__a": []}}
    return layer | {name: {} for name in _OBJECTS.split()} | {name: [] for name in _LISTS.split()}
