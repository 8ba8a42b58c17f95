"""The data block of a janko.at page: header lines, then named grids."""

import re

from .._arguments import MAX_SIDE, board_size, shown
from .._errors import InputError
from .._puzzle import Cell, Clue
from .._terms import Variant
from . import cells, grid, url
from .board import from_labels
from .lines import Damage, Line, Lines
from .saved import Saved

_SECTION = re.compile(r"\[?(problem|areas|solution|moves|end)\]?(?:\s*</script.*)?", re.IGNORECASE)
_OPENS = re.compile(
    r"(?:<script[^<>]{0,200}>\s*)?\[?(?:begin|setup|problem|areas)\]?"
    r"|puzzle[\s:=,;]+[a-z]+(?:\s*,.*)?|(?:rows|cols|size)[\s:=,;]+[0-9]+",
    re.IGNORECASE,
)
_SETTING = re.compile(r'\[?([a-z]+)\]?(?:[\s:=,;"]+(.*))?', re.IGNORECASE)
_LONGEST_HEADER = 40


def opens(line: Line) -> bool:
    return bool(_OPENS.fullmatch(line.bare))


def confirms(lines: Lines) -> bool:
    """A title can start like a header, so a grid's name must follow."""
    for ahead in range(_LONGEST_HEADER):
        line = lines.peek(ahead)
        if line is None:
            return False
        if _section(line) in ("problem", "areas"):
            row = lines.peek(ahead + 1)
            if ahead or line.bare.startswith("["):
                return True
            return row is not None and not row.bare.strip(" \t,;-?0123456789") and "-" in row.bare
        if ahead and (line.bare.lower() == "begin" or line.bare.startswith("http")):
            return False
    return False


def _section(line: Line) -> str | None:
    found = _SECTION.fullmatch(line.bare)
    return found[1].lower() if found else None


def read(lines: Lines) -> Saved:
    header: list[Line] = []
    while (line := lines.peek()) is not None and _section(line) is None:
        header.append(lines.take())
    grids = _take_sections(lines)
    last = lines.number
    stated, variant = _read_header(header, lines)
    lines.number = last
    areas, problem = grids.get("areas"), grids.get("problem")
    if not areas:
        raise InputError("the block has no 'areas' grid, so no rooms")
    if len(grids) == 1 and "rows" not in stated:
        raise InputError("the block is cut short: its 'end' is missing")
    width, height = board_size(
        stated.get("cols", len(cells.words(areas[0]))), stated.get("rows", len(areas))
    )
    for name, rows in (("areas", areas), ("problem", problem)):
        if rows and len(rows) != height:
            cause = f"the {name!r} grid has {cells.counted(len(rows), 'row')}, expected {height}"
            raise Damage(cause, rows[-1].number)
    labels = grid.read_labels([cells.row_of(line, width) for line in areas], areas)
    clues: dict[Cell, Clue] = {}
    for r, line in enumerate(problem or ()):
        clues |= grid.read_clues(cells.row_of(line, width), r, line)
    lines.number = (problem or areas)[0].number
    return Saved(from_labels(labels, width, clues).as_variant(variant))


def _read_header(header: list[Line], lines: Lines) -> tuple[dict[str, int], Variant]:
    """The size, as far as it is stated, and the variant."""
    stated: dict[str, int] = {}
    variant = Variant.HEYAWAKE
    for line in header:
        lines.number = line.number
        found = _SETTING.fullmatch(line.bare)
        if not line.bare.strip(" \t,;-?0123456789"):
            raise InputError("a row of cells stands before any grid's name: is 'problem' missing?")
        key, value = (found[1].lower(), found[2] or "") if found else ("", "")
        if key == "puzzle":
            variant = _variant(value)
        for side in ("rows", "cols"):
            if key in (side, "size") and value:
                stated[side] = cells.number(value, repr(key))
    return stated, variant


def _variant(value: str) -> Variant:
    kind, _, option = (part.strip(' \t"') for part in value.lower().partition(","))
    variant = url.variant_named(kind)
    if option not in ("", "aye"):
        raise InputError(f"this is the {shown(option)} variant, not Heyawake or Ayeheya")
    return Variant.AYEHEYA if option else variant


def _take_sections(lines: Lines) -> dict[str, list[Line]]:
    grids: dict[str, list[Line]] = {}
    name = ""
    while name != "end" and (line := lines.peek_own()) is not None:
        if line.bare.lower().startswith("</script"):
            break
        lines.take()
        if section := _section(line):
            if section in grids:
                raise InputError(f"there are two {section!r} grids: is an 'end' missing?")
            name, grids[section] = section, []
        elif line.bare.startswith("[") and line.bare.endswith("]"):
            raise InputError(f"the grid {shown(line.bare)} is not one of plain Heyawake")
        elif len(grids[name]) <= MAX_SIDE:
            grids[name].append(line)
    return grids
