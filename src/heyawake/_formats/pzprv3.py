"""The files of the pzprjs editor: version 3 has room labels, version 3.1 has walls."""

import re
from contextlib import suppress

from .._arguments import shown
from .._errors import InputError
from .._puzzle import WALL_BELOW, WALL_RIGHT, Cell, Clue, Puzzle, with_clues_at
from . import cells, json_text, url
from .board import cell_clues, inner_walls, labels_of, walls_between
from .lines import Damage, Line, Lines
from .saved import Saved, with_marks

_VARIANT = r"v:[^/]{0,200}"
# The escapes are undone by now, so only its form tells the file from the words after it: the
# version and the type, rows of cells, and then notes and history, which are JSON.
_STRING = r'"(?:[^"\\]|\\.)*+"'
_NOTES = rf'/*+(?:info|history):\{{(?:{_STRING}|[^"}}]++|\}}(?=[/ ]*+[,\]}}]))*+\}}?'
LINK = re.compile(
    rf"(?<=[?&;])(?P<file>(?:{_VARIANT}/)?pzprv3[^/&]*+(?:/[^/&]*+(?=/))?"
    r"(?:/[^/&:]*+(?=/)|/[-+#. 0-9]*+(?=$|[&\"'<>)\]]))*+)"
    rf"(?:{_NOTES})*+",
    re.IGNORECASE,
)
_OPENS = re.compile(rf"(?:{_VARIANT}/)?pzprv[0-9][0-9.]{{0,5}}\s*(?:/|$)", re.IGNORECASE)
_VARIANT_RULES = "the file declares variant rules ('v:'), and only the usual are known"
_FLAGS = {"0": 0, "1": 1}


def opens(line: Line) -> bool:
    return bool(_OPENS.match(line.bare))


def opens_variant(line: Line) -> bool:
    return line.bare[:2].lower() == "v:"


def confirms_variant(lines: Lines) -> bool:
    line = lines.peek(1)
    return line is not None and opens(line)


def refuse_variant(lines: Lines) -> Saved:
    declared = lines.take()
    with suppress(InputError):  # the file goes with it, or a collection would read it next
        read(lines)
    raise Damage(_VARIANT_RULES, declared.number)


def read_link(found: re.Match[str], _lines: Lines) -> Saved:
    return _read_file(Lines.within(found["file"], 1))


def read(lines: Lines) -> Saved:
    first = lines.peek()
    if first is not None and "/" in first.bare:
        return _read_file(Lines.within(lines.take().bare, first.number))
    saved = _read_file(lines)
    _skip_trailer(lines, saved.puzzle)
    return saved


def _read_file(lines: Lines) -> Saved:
    version = lines.take().bare.lower()
    if version.startswith("v:"):
        raise InputError(_VARIANT_RULES)
    if version not in ("pzprv3", "pzprv3.1"):
        raise InputError(f"the version is {shown(version)}: only pzprv3 and pzprv3.1 are known")
    variant = url.variant_named(lines.need("the puzzle's type").bare)
    width, height = cells.take_size(lines)
    walls = (_take_labels if version == "pzprv3" else _take_walls)(lines, width, height)
    clues: dict[Cell, Clue] = {}
    first = lines.peek()
    for r in range(height):
        for c, cell in enumerate(cells.take_row(lines, width, r, "clues")):
            if cell != ".":
                clues[r, c] = (
                    "?" if cell == "-" else cells.clue(cell, f"the clue in column {c + 1}")
                )
    try:
        puzzle = with_clues_at(width, height, walls, clues).as_variant(variant)
    except InputError as error:
        raise Damage(str(error), first.number if first else lines.number) from None
    marks = cells.take_marks(lines, width, height)
    extra = lines.peek_own()
    if not marks and extra is not None and not extra.bare.strip(" \t,;.-0123456789"):
        raise Damage("one row too many: expected marks or the end of the file", extra.number)
    return with_marks(puzzle, marks)


def _take_labels(lines: Lines, width: int, height: int) -> bytes:
    cells.take_number(lines, "the number of rooms")
    labels = [
        cells.number(cell, f"the room in column {c}")
        for r in range(height)
        for c, cell in enumerate(cells.take_row(lines, width, r, "rooms"), 1)
    ]
    return walls_between(labels, width)


def _take_walls(lines: Lines, width: int, height: int) -> bytes:
    walls = bytearray(width * height)
    for flag, columns, rows in ((WALL_RIGHT, width - 1, height), (WALL_BELOW, width, height - 1)):
        for r in range(rows if columns else 0):
            row = cells.signs(cells.take_row(lines, columns, r, "walls"), _FLAGS, "wall")
            for c, walled in enumerate(row):
                walls[r * width + c] |= flag * walled
    return bytes(walls)


def _skip_trailer(lines: Lines, puzzle: Puzzle) -> None:
    """Crosses on edges, copies of the board from trial mode, notes and the undo history."""
    in_trial = False
    while (line := lines.peek()) is not None:
        text = line.bare.lower()
        if text.startswith(("info:", "history:")):
            json_text.take_value(lines)
            continue
        in_trial = in_trial or text.startswith("trialdata")
        signs = " \t,;-01" + ".#+23456789" * in_trial
        if text.startswith("trialdata") or not text.strip(signs):
            lines.take()
            continue
        # Old files end with a link, which in some is to the empty editor.
        with suppress(InputError):
            if not text.startswith("http://") or _linked(line) != puzzle:
                return
        lines.take()


def _linked(line: Line) -> Puzzle:
    from .reading import read_text

    return read_text(line.bare).puzzle


def write(puzzle: Puzzle, marks: bytes) -> str:
    width, height, walls = puzzle.width, puzzle.height, puzzle._walls
    if inner_walls(puzzle):
        rights = [own & WALL_RIGHT for i, own in enumerate(walls) if (i + 1) % width]
        belows = [int(bool(own & WALL_BELOW)) for own in walls[:-width]]
        version = "pzprv3.1"
        rooms = cells.spaced_rows(rights, width - 1) + cells.spaced_rows(belows, width)
    else:  # every reader knows version 3
        labels = labels_of(puzzle)
        version = "pzprv3"
        rooms = [str(max(labels) + 1), *cells.spaced_rows(labels, width)]
    clues = [
        "." if own is None else "-" if own == "?" else own
        for own in cell_clues(puzzle, leftmost=True)
    ]
    rows = [version, puzzle.variant, str(height), str(width), *rooms]
    return "\n".join([*rows, *cells.spaced_rows(clues, width), *cells.marks_rows(marks, width), ""])
