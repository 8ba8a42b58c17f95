"""The techniques up to `trial` once more, slowly and from their definitions.

Marks are a dictionary from cell to True (shaded) or False (a dot). A technique gives the marks
that it adds as a set of such pairs, or None where it finds a broken rule.
"""

from functools import cache
from itertools import islice

from oracle import Rules

MOST_WAYS = 64
BY_WAYS = ["room_agree", "room_exit", "room_split", "long_gap", "room_shadow"]
SIMPLE = ["zero", "neighbour", "quota", "one_cell_gap", *BY_WAYS[:2], "split", *BY_WAYS[2:]]
BY_TWINS = ["twin", "touching_twins", "centre", "twin_split"]


def marks_of(value):
    """From `Marks` or a `Step`."""
    return dict.fromkeys(value.shaded, True) | dict.fromkeys(value.dots, False)


def shaded_in(marks):
    return frozenset(cell for cell, mark in marks.items() if mark)


class Plain(Rules):
    def __init__(self, puzzle):
        super().__init__(puzzle)
        self.splits = cache(lambda shaded: len(self.white_pieces(shaded)) > 1)

    def around(self, cells):
        return {other for cell in cells for other in self.beside[cell]}

    def places(self, technique):
        if technique in ("neighbour", "split"):
            return self.cells
        if technique == "one_cell_gap":
            return self.gaps
        if technique in BY_TWINS:
            return list(self.twin)
        return [room for room in self.counts if (room[1] == 0) == (technique == "zero")]

    def at(self, technique, place, marks):
        if technique in BY_WAYS:
            return self.by_ways(technique, *place, marks)
        if technique in BY_TWINS:
            return self.by_twins(technique, place, marks)
        return getattr(self, "quota" if technique == "zero" else technique)(place, marks)

    def anywhere(self, technique, marks):
        found = [self.at(technique, place, marks) for place in self.places(technique)]
        return None if None in found else set().union(*found)

    def neighbour(self, cell, marks):
        if not marks.get(cell):
            return set()
        if any(marks.get(other) for other in self.beside[cell]):
            return None
        return {(other, False) for other in self.beside[cell] if other not in marks}

    def quota(self, room, marks):
        cells, clue = room
        blank = [cell for cell in cells if cell not in marks]
        need = clue - len(shaded_in(marks).intersection(cells))
        if not 0 <= need <= len(blank):
            return None
        return {(cell, need > 0) for cell in blank if need in (0, len(blank))}

    def one_cell_gap(self, gap, marks):
        left = [cell for cell in gap if marks.get(cell, True)]
        if not left:
            return None
        return {(cell, True) for cell in left if len(left) == 1 and cell not in marks}

    def split(self, cell, marks):
        shaded = shaded_in(marks)
        if self.splits(shaded):
            return None
        return {(cell, False)} if cell not in marks and self.splits(shaded | {cell}) else set()

    def by_twins(self, technique, cell, marks):
        twin, shaded = self.twin[cell], shaded_in(marks)
        if technique == "twin":
            due = marks.get(twin)
        elif technique == "touching_twins":
            due = False if twin in self.beside[cell] else None
        elif technique == "centre":
            clues = [clue for cells, clue in self.counts if cell == twin and cell in cells]
            due = clues[0] % 2 == 1 if clues else None
        else:
            due = False if cell not in marks and self.splits(shaded | {cell, twin}) else None
        if due is None or marks.get(cell) == due:
            return set()
        return None if cell in marks else {(cell, due)}

    def placings(self, free, need):
        if need == 0:
            yield frozenset()
        for i, cell in enumerate(free if need > 0 else []):
            rest = [other for other in free[i + 1 :] if other not in self.beside[cell]]
            yield from (way | {cell} for way in self.placings(rest, need - 1))

    def ways(self, cells, clue, marks):
        shaded = shaded_in(marks)
        taken = self.around(shaded).union(marks)
        free = [cell for cell in cells if cell not in taken]
        need = clue - len(shaded.intersection(cells))
        ways = self.placings(free, need)
        if self.twin:
            own = shaded.intersection(cells)
            ways = (way for way in ways if self.keeps_twins(way | own))
        return list(islice(ways, MOST_WAYS + 1))

    def by_ways(self, technique, cells, clue, marks):
        ways = self.ways(cells, clue, marks)
        blank = {cell for cell in cells if cell not in marks}
        if len(ways) > MOST_WAYS or not blank:
            return set()
        seen = shaded_in(marks)
        if technique == "room_exit":
            ring = {(r + i, c + k) for r, c in cells for i in (-1, 0, 1) for k in (-1, 0, 1)}
            seen &= ring
        if technique != "room_agree":
            ways = [way for way in ways if not self.splits(seen | way)]
        if technique in ("long_gap", "room_shadow"):
            dots = set(marks) - seen
            whites = {way: dots | blank - way | self.around(way) for way in ways}
            ways = [way for way in ways if not any(map(whites[way].issuperset, self.gaps))]
        if not ways:
            return None
        if technique == "room_shadow":
            shadow = set.intersection(*map(self.around, ways))
            return {(cell, False) for cell in shadow if cell not in marks and cell not in cells}
        return {
            (cell, cell in ways[0]) for cell in blank if len({cell in way for way in ways}) == 1
        }

    def breaks(self, marks):
        """Whether the simple techniques lead from these marks to a broken rule."""
        return self.follow(marks) is None

    def follow(self, marks):
        marks, found = dict(marks), True
        while found:
            for technique in BY_TWINS[:3] + SIMPLE + BY_TWINS[3:]:
                found = self.anywhere(technique, marks)
                if found is None or len(dict(found)) < len(found):
                    return None
                if found:
                    marks.update(found)
                    break
        return marks

    def trials(self, marks):
        blank = [cell for cell in self.cells if cell not in marks]
        tried = ((cell, mark) for cell in blank for mark in (True, False))
        return {(cell, not mark) for cell, mark in tried if self.breaks(marks | {cell: mark})}
