"""Grid text, as puzzlekit and spreadsheets hold it: `ROWS COLUMNS`, the clues, the room labels.

A spreadsheet leaves a cell without a clue empty, so a row without clues looks like a blank line.
The labels are therefore found first, from the end, and the clues fitted into the lines above.
"""

import re
from collections.abc import Sequence

from .._arguments import board_size, shown
from .._errors import InputError
from .._puzzle import Cell, Clue, Puzzle, place
from . import cells
from .board import cell_clues, from_labels, labels_of, refuse_inner_walls
from .lines import Damage, Line, Lines
from .saved import Saved

_HEADER = re.compile(r'([0-9]+)(?:\.0)?[\s,;"]+([0-9]+)(?:\.0)?')
# Word processors and Japanese keyboards turn a hyphen into one of these.
NO_CLUE = frozenset(["", *"-.\u2010\u2011\u2012\u2013\u2014\u2015\u2212\u30fc"])
_UNCLEAR = "it is unclear which empty rows belong to the clues: put '-' in a cell of each"
_MOST_WINDOWS = 8


def opens(line: Line) -> bool:
    return bool(_HEADER.fullmatch(line.bare))


def confirms(lines: Lines) -> bool:
    """Two numbers above a puzzle of another format are its title."""
    return lines.peek(1) is None or lines.peek_own(1) is not None


def read(lines: Lines) -> Saved:
    header = lines.take()
    rows, columns = re.split(r'[\s,;"]+', header.bare)
    width, height = board_size(cells.number(columns, "the width"), cells.number(rows, "the height"))
    table = _Table(header, width, height)
    try:
        table.gather(lines)
        puzzle = table.puzzle()
    except Damage:
        filled = [i for i, cell in enumerate(cells.split(header)) if cell]
        if filled[-1] - filled[0] > 1:  # empty cells between the numbers: a row of clues
            raise Damage(
                "the size is missing: start with a line ROWS COLUMNS", header.number
            ) from None
        raise
    _skip_solution(lines, header, height)
    return Saved(puzzle)


def read_clues(row: Sequence[str], r: int, line: Line) -> dict[Cell, Clue]:
    try:
        return {
            (r, c): cells.clue(cell, f"the clue in column {c + 1}")
            for c, cell in enumerate(row)
            if cell not in NO_CLUE
        }
    except InputError as error:
        raise Damage(str(error), line.number) from None


def read_labels(rows: Sequence[Sequence[str]], lines: Sequence[Line]) -> list[str]:
    for row, line in zip(rows, lines, strict=True):
        for c, cell in enumerate(row, 1):
            if cell in NO_CLUE:
                cause = f"the cell in column {c} is {shown(cell)}, expected a room's label"
                raise Damage(cause, line.number)
    labels = [cell.removesuffix(".0") for row in rows for cell in row]
    # Past z, labels go on with A. Before that, a capital is more likely an editor's doing.
    if len({label.lower() for label in labels}) < 26:
        width = len(rows[0])
        for i, own in enumerate(labels):
            beside = labels[i + 1 : i + 2] if (i + 1) % width else []
            for other in beside + labels[i + width : i + width + 1]:
                if own != other and own.lower() == other.lower():
                    raise Damage(
                        f"the labels {shown(own)} and {shown(other)} at {place(divmod(i, width))} "
                        "differ only in case: make them the same, or rename one",
                        lines[i // width].number,
                    )
    return labels


class _Table:
    def __init__(self, header: Line, width: int, height: int) -> None:
        self._header, self._width, self._height = header, width, height
        # A table need not start in a sheet's first column.
        self._margin = next(i for i, cell in enumerate(cells.split(header)) if cell)
        self._lines: list[Line] = []  # blank ones too
        self._rows: list[Line] = []

    def _cells(self, line: Line) -> list[str]:
        row = cells.split(line)
        if not any(row[: self._margin]):
            row = row[self._margin :]
        if not any(row[self._width :]):
            del row[self._width :]
        return row

    def gather(self, lines: Lines) -> None:
        labelled = 0  # how many rows at the end could be labels
        while len(self._rows) < 2 * self._height and (line := lines.peek_own()) is not None:
            row = self._cells(line)
            full = len(row) == self._width and "" not in row
            if not full and line.bare.startswith("#"):
                lines.take()
                continue
            apart = lines.blanks() or opens(line) or len(self._rows) > self._height
            if labelled >= self._height and not full and apart:
                break
            labelled = labelled + 1 if full and NO_CLUE.isdisjoint(row) else 0
            self._lines += [*lines.blanks(), lines.take()]
            self._rows.append(line)
        extra = lines.peek_own()
        if extra and not opens(extra) and len(cells.words(extra)) == self._width:
            near = not lines.blanks() and not extra.bare.startswith(("#", "`"))
            if near and not set(cells.words(extra)).isdisjoint(cells.words(self._rows[-1])):
                expected = f"expected {self._height} of clues and {self._height} of rooms"
                raise Damage(f"one row too many: {expected}", extra.number)

    def puzzle(self) -> Puzzle:
        height = self._height
        delimited = any(map(cells.separator, self._rows)) or (
            self._width == 1 and cells.separator(self._header) is not None
        )
        if not delimited:
            for line in self._rows:
                self._full(line)
        above, below = self._rows[:-height], self._rows[-height:]
        if len(below) < height or (0 < len(above) < height and not delimited):
            raise self._miscounted()
        rows = [self._full(line) for line in below]
        if not above and any(cell in NO_CLUE for row in rows for cell in row):
            if _is_solution(below):
                raise Damage("this is a solution, with no rooms or clues", below[0].number)
            raise self._miscounted()
        labels = read_labels(rows, below)
        try:
            found = {
                from_labels(labels, self._width, self._clues(window))
                for window in self._windows(above, below[0])
            }
        except Damage:
            raise
        except InputError as error:
            raise Damage(str(error), above[0].number) from None
        if len(found) > 1:
            raise Damage(_UNCLEAR, above[0].number)
        if not found:
            raise self._miscounted()
        return found.pop()

    def _miscounted(self) -> Damage:
        return Damage(
            f"{cells.counted(len(self._rows), 'grid row')}, expected {2 * self._height}: "
            f"{self._height} of clues, then {self._height} of rooms",
            (self._rows or [self._header])[-1].number,
        )

    def _full(self, line: Line) -> list[str]:
        row = self._cells(line)
        if len(row) != self._width:
            cause = f"{cells.counted(len(row), 'cell')}, expected {self._width}"
            raise Damage(cause, line.number)
        return row

    def _windows(self, clued: list[Line], first_label: Line) -> list[list[Line]]:
        """The runs of lines that can be the clue grid, given its lines that are not blank."""
        if len(clued) in (0, self._height):
            return [clued]
        if all(len(cells.words(line)) == self._width for line in clued) and any(
            cell in NO_CLUE for line in clued for cell in cells.words(line)
        ):
            return []  # this grid writes out its empty cells, so a row is missing
        region = self._lines[: self._lines.index(first_label)]
        kept = [line for line in region if line.bare or cells.separator(line)]
        if len(kept) < self._height:  # an editor has trimmed the tabs off
            kept = region
        first, last = kept.index(clued[0]), kept.index(clued[-1])
        starts = range(max(0, last + 1 - self._height), min(first, len(kept) - self._height) + 1)
        if len(starts) > _MOST_WINDOWS:
            raise Damage(_UNCLEAR, clued[0].number)
        return [kept[start : start + self._height] for start in starts]

    def _clues(self, window: list[Line]) -> dict[Cell, Clue]:
        # Rows may be short only where empty cells were trimmed from the end of every row.
        trimmed = all(cells.split(line)[-1] for line in window if line.bare) and not any(
            cell in NO_CLUE for line in window for cell in cells.words(line)
        )
        clues: dict[Cell, Clue] = {}
        for r, line in enumerate(window):
            if line.bare:
                row = self._cells(line)
                spaced = cells.separator(line) is None and len(row) > 1
                if len(row) > self._width or spaced or not trimmed:
                    self._full(line)
                clues |= read_clues(row, r, line)
        return clues


def _is_solution(rows: Sequence[Line]) -> bool:
    signs = {cell.lower() for line in rows for cell in cells.words(line)}
    return "x" in signs and signs <= {"x", "-"}


def _skip_solution(lines: Lines, header: Line, height: int) -> None:
    again = lines.peek()
    if again is None or again.bare != header.bare:
        return
    rows = [line for ahead in range(height) if (line := lines.peek(ahead + 1)) is not None]
    if len(rows) == height and _is_solution(rows):
        for _ in range(height + 1):
            lines.take()


def write(puzzle: Puzzle, _marks: bytes) -> str:
    refuse_inner_walls(puzzle, "grid text")
    clues = ["-" if own is None else own for own in cell_clues(puzzle)]
    labels = [label + 1 for label in labels_of(puzzle)]
    rows = [row.rstrip() for row in cells.spaced_rows([*clues, *labels], puzzle.width)]
    return "\n".join([f"{puzzle.height} {puzzle.width}", *rows, ""])
