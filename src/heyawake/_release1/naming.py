"""How release 1 named cells, rooms and runs."""

from collections.abc import Sequence
from functools import reduce

from .._puzzle import Cell, Puzzle
from .records import Phrase

_MOST_LISTED = 12  # cells; nobody reads a longer list
_MOST_CUT_OFF = 2


def number(count: int) -> str:
    """The last part of a key that has a singular and a plural."""
    return "one" if count == 1 else "many"


def number_or_two(count: int) -> str:
    return "two" if count == 2 else number(count)


def cell(at: Cell) -> Phrase:
    return Phrase("cell", row=at[0] + 1, column=at[1] + 1)


def cells(listed: Sequence[Cell]) -> Phrase:
    """Cells gathered by row, unless they are all in one column."""
    named = listed if len(listed) <= _MOST_LISTED else listed[: _MOST_LISTED // 2]
    rows: dict[int, list[int]] = {}
    for r, c in sorted(named):
        rows.setdefault(r, []).append(c)
    if len(rows) > 1 and len({c for _, c in named}) == 1:
        places = [Phrase("cells.column", column=named[0][1] + 1, rows=_numbers(list(rows)))]
    else:
        places = [
            Phrase("cells.row", row=r + 1, columns=_numbers(own)) if own[1:] else cell((r, own[0]))
            for r, own in rows.items()
        ]
    if len(named) < len(listed):
        places.append(Phrase("cells.more", count=len(listed) - len(named)))
    if len(places) == 1:
        return places[0]
    if len(places) == 2:
        key = "places.two" if len(listed) == 2 else "places.both"
        return Phrase(key, first=places[0], second=places[1])
    return _joined("places", places)


def area(piece: Sequence[Cell]) -> Phrase:
    """A piece of the board that is cut off."""
    if len(piece) <= _MOST_CUT_OFF:
        return cells(piece)
    return Phrase("area", count=len(piece), cell=cell(piece[0]))


def room(puzzle: Puzzle, index: int) -> Phrase:
    """A clued room, by the cell where its clue is drawn."""
    own = puzzle.rooms[index]
    return Phrase("room", clue=own.clue or 0, cell=cell(own.cells[0]))


def run(first: Cell, last: Cell) -> Phrase:
    if first[0] == last[0]:
        return Phrase("run.row", row=first[0] + 1, first=first[1] + 1, last=last[1] + 1)
    return Phrase("run.column", column=first[1] + 1, first=first[0] + 1, last=last[0] + 1)


def either(options: Sequence[Phrase]) -> Phrase:
    return reduce(lambda first, second: Phrase("either", first=first, second=second), options)


def _numbers(indices: Sequence[int]) -> Phrase:
    return _joined("numbers", [index + 1 for index in indices])


def _joined(kind: str, items: Sequence[Phrase | int]) -> Phrase:
    first, *middle, last = items
    for item in middle:
        first = Phrase(f"{kind}.next", first=first, second=item)
    return Phrase(f"{kind}.last", first=first, second=last)
