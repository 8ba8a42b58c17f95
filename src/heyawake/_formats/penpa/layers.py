"""What is drawn on a Penpa+ sheet.

All of the problem layer is read, is known to be harmless, or is refused, since anything in it may
carry a variant's rule. What else a player has drawn in the answer layer is only a note.
"""

from collections.abc import Iterator
from typing import Any, TypeAlias

from ..._arguments import shown
from ..._errors import InputError
from ..._marks import DOT, SHADED
from ..._puzzle import WALL_BELOW, WALL_RIGHT, Cell, Clue, Puzzle, place, with_clues_at
from .. import cells
from ..lines import cleaned
from .sheet import Sheet, point_of

Layer: TypeAlias = dict[str, Any]

_READ = ("surface", "number", "numberS", "symbol", "lineE", "freelineE", "deletelineE")
_HISTORY = ("command_redo", "command_undo", "command_replay")
_FOREIGN = {
    "line": "a line between cells",
    "freeline": "a line between cells",
    "wall": "a bar through a cell",
    "cage": "a cage",
    "killercages": "a killer cage",
    "thermo": "a thermometer",
    "nobulbthermo": "a thermometer",
    "arrows": "an arrow",
    "direction": "an arrow",
    "squareframe": "a frame over cells",
    "polygon": "a polygon",
}
_SURFACES = {1: SHADED, 3: SHADED, 4: SHADED, 8: SHADED, 2: DOT}
_WALL_STYLES = (2, 21)
_MOST_SIDES = 1_000_000  # several times those of the largest board; long edges may overlap
_ODD_STYLES = {0: "white", 4: "white", 6: "circled", 7: "circled", 11: "circled"}


def read_puzzle(sheet: Sheet, given: Layer) -> Puzzle:
    _refuse_extras(sheet, given)
    walls = _walls(sheet, given)
    for key, _, (r, c), flag in _sides(sheet, given, "deletelineE"):
        if not walls[r * sheet.width + c] & flag:
            raise InputError(
                f"the grid line {shown(key)} at {place((r, c))} is erased, which joins two cells"
            )
    return with_clues_at(sheet.width, sheet.height, walls, _clues(sheet, given))


def read_marks(sheet: Sheet, played: Layer) -> bytearray:
    marks = bytearray(sheet.width * sheet.height)
    for (r, c), symbol in _on_cells(sheet, played, "symbol"):
        if isinstance(symbol, list) and symbol[:2] == [8, "ox_B"]:
            marks[r * sheet.width + c] = DOT
    for (r, c), colours in _on_cells(sheet, played, "surface"):
        if len(meant := _marks_of(colours)) == 1:
            marks[r * sheet.width + c] = meant.pop()
    return marks


def has_rooms(layer: Layer) -> bool:
    return any(layer.get(name) for name in ("lineE", "freelineE", "number", "numberS"))


def _part(layer: Layer, name: str) -> dict[str, Any]:
    part = layer.get(name) or {}
    if not isinstance(part, dict):
        raise InputError(f"the data is damaged: {name!r} is {shown(part)}")
    return part


def _on_cells(sheet: Sheet, layer: Layer, name: str) -> list[tuple[Cell, Any]]:
    drawn = ((sheet.cell(point_of(key)), value) for key, value in _part(layer, name).items())
    return [(cell, value) for cell, value in drawn if sheet.holds(cell)]


def _marks_of(colours: object) -> set[int]:
    """What a cell's colour means, or its colours: it can have several."""
    listed = colours if isinstance(colours, list) else [colours]
    return {_SURFACES[own] for own in listed if isinstance(own, int) and own in _SURFACES}


def _is_drawn(value: object) -> bool:
    """Erasing leaves empty lists behind, and symbols with all their parts switched off."""
    if isinstance(value, dict):
        return any(map(_is_drawn, value.values()))
    return any(map(_is_drawn, value)) if isinstance(value, list) else bool(value)


def _refuse_extras(sheet: Sheet, given: Layer) -> None:
    for name, part in given.items():
        if name not in _READ + _HISTORY and _is_drawn(part):
            thing = _FOREIGN.get(name, f"an unknown drawing, {shown(name)}")
            raise InputError(f"the puzzle has {thing}, unlike Heyawake")
    for cell, colours in _on_cells(sheet, given, "surface"):
        if meant := _marks_of(colours):  # other colours are decoration
            state = "shaded" if SHADED in meant else "white (green)"
            raise InputError(f"the cell at {place(cell)} is given as {state}, unlike in Heyawake")
    for key, symbol in _part(given, "symbol").items():
        if _is_drawn(symbol[:1] if isinstance(symbol, list) else symbol):
            raise InputError(f"the puzzle has a symbol {_where(sheet, key)}, unlike Heyawake")


def _where(sheet: Sheet, key: str) -> str:
    point = point_of(key)
    cell = sheet.cell(point % sheet.points)
    if not sheet.holds(cell):
        return "beside the board"
    return f"{'at' if point < sheet.points else 'on the edge of the cell at'} {place(cell)}"


def _sides(sheet: Sheet, given: Layer, name: str) -> Iterator[tuple[str, Any, Cell, int]]:
    """The inner sides that edges run along: each edge's key and style, a cell and its flag."""
    count = 0
    for key, style in _part(given, name).items():
        if "," not in key:  # a cross, which says that there is no wall
            continue
        one, other = (sheet.corner(point_of(end)) for end in key.split(",", 1))
        if one is None or other is None or (one[0] != other[0] and one[1] != other[1]):
            raise InputError(f"the line {shown(key)} does not run along the side of a cell")
        (top, left), (bottom, right) = sorted((one, other))
        if name != "freelineE" and bottom - top + right - left != 1:
            raise InputError(f"the line {shown(key)} does not run along the side of one cell")
        if top == bottom and 0 < top < sheet.height:
            run = [((top - 1, c), WALL_BELOW) for c in range(max(left, 0), min(right, sheet.width))]
        elif left == right and 0 < left < sheet.width:
            rows = range(max(top, 0), min(bottom, sheet.height))
            run = [((r, left - 1), WALL_RIGHT) for r in rows]
        else:  # on the rim, or outside it
            continue
        if (count := count + len(run)) > _MOST_SIDES:
            raise InputError("the puzzle has more edges than the largest board needs")
        for cell, flag in run:
            yield key, style, cell, flag


def _walls(sheet: Sheet, given: Layer) -> bytes:
    walls = bytearray(sheet.width * sheet.height)
    for name in ("lineE", "freelineE"):
        for _, style, (r, c), flag in _sides(sheet, given, name):
            if style not in _WALL_STYLES:
                raise InputError(
                    f"the line at {place((r, c))} has style {shown(style)}, which may or may not "
                    "be a wall: draw walls in black"
                )
            walls[r * sheet.width + c] |= flag
    return bytes(walls)


def _clues(sheet: Sheet, given: Layer) -> dict[Cell, Clue]:
    written = [(point_of(key), value) for key, value in _part(given, "number").items()]
    for key, value in _part(given, "numberS").items():
        written.append((point_of(key) // 4 - sheet.points, value))
    clues: dict[Cell, Clue] = {}
    for point, value in written:
        text, cell = _text(value), sheet.cell(point)
        if not text:
            continue
        if sheet.holds(cell):
            if cell in clues:
                raise InputError(f"the cell at {place(cell)} has two clues")
            if odd := _oddity(value, text):
                raise InputError(f"the number at {place(cell)} is {odd}, unlike a Heyawake clue")
            clues[cell] = cells.clue(text, f"the clue at {place(cell)}")
        # Words in the margin are a caption, but a number is a clue, as is anything on an edge.
        elif text.isdigit() or sheet.holds(sheet.cell(point % sheet.points)):
            raise InputError(f"the number {shown(text)} is in no cell, unlike a Heyawake clue")
    return clues


def _text(value: object) -> str:
    if not isinstance(value, list) or not value or type(value[0]) not in (str, int, list):
        raise InputError(f"the data is damaged: a number is {shown(value)}")
    if isinstance(value[0], list):  # a flag for each candidate
        return "".join(str(digit) for digit, on in enumerate(value[0][:9], 1) if on)
    return cleaned(str(value[0])).strip()


def _oddity(value: list[Any], text: str) -> str | None:
    _, style, kind, *_ = *value, None, None
    if isinstance(value[0], list):
        return "a set of candidates"
    if kind == "4" and len(text) > 1:
        return "a Tapa clue"
    return _ODD_STYLES.get(style) if isinstance(style, int) else None
