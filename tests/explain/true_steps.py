"""Whether a step with no chain, and each word of its sentence, is true of the board as drawn."""

from collections import Counter

from phrase_reading import agrees, cell_in, cells_in, names, parts, runs_in
from plain_techniques import MOST_WAYS, Plain, marks_of, shaded_in

MOST_COUNTED = 8


class StepJudge(Plain):
    def __init__(self, puzzle):
        super().__init__(puzzle)
        self.puzzle = puzzle
        self.room_at = {room.cells[0]: room for room in puzzle.rooms}

    def room(self, phrase):
        room = self.room_at[cell_in(phrase["fields"]["cell"])]
        assert room.clue == phrase["fields"]["clue"]
        return room

    def gap(self, phrase):
        (run,) = runs_in(phrase)
        assert run in self.gaps
        return run

    def state(self, room, marks):
        """The shaded cells that it lacks, and its blank ones."""
        need = room.clue - len(shaded_in(marks).intersection(room.cells))
        return need, {cell for cell in room.cells if cell not in marks}

    def is_cut_off(self, piece, shaded):
        rim = self.around(piece) - set(piece)
        return bool(piece) and rim <= shaded and bool(set(self.cells) - set(piece) - shaded)

    def concludes(self, phrase, step):
        key, f = parts(phrase)
        cells = step.shaded if key.startswith("shaded") else step.dots
        assert names(f["cells"], cells) and agrees(key, len(cells))
        assert len(cells) == len(step.shaded + step.dots)

    def plain_step(self, phrase, step, marks):
        if step.rule:
            assert phrase["key"] == "chain.end" and not step.shaded + step.dots
            self.broken(phrase["fields"]["fact"], step, marks)
        else:
            judge = getattr(self, f"says_{step.technique}", self.says_ways)
            judge(*parts(phrase), step, marks)

    def says_zero(self, key, f, step, marks):
        room = self.room(f["room"])
        need, blank = self.state(room, marks)
        assert step.rooms == (self.puzzle.rooms.index(room),) and {*step.because} >= {*room.cells}
        assert blank.issuperset(step.shaded + step.dots)
        assert (room.clue == 0) == key.startswith("zero")
        if step.shaded:
            assert need == f["need"] == len(blank) == len(step.shaded) and agrees(key, need)
        else:
            assert need == 0 and f.get("clue", 0) == room.clue and agrees(key, room.clue)
        if key != "zero" and f["conclusion"]["key"] != "quota.rest":
            self.concludes(f["conclusion"], step)

    says_quota = says_zero

    def says_neighbour(self, key, f, step, marks):
        assert names(f["cell"], step.because) and shaded_in(marks).issuperset(step.because)
        assert key.endswith("many") == (len(step.because) > 1)
        assert self.around(step.because).issuperset(step.dots)
        assert self.around(step.dots).issuperset(step.because)
        self.concludes(f["conclusion"], step)
        if "part" in key:
            assert names(f["dots"], step.dots)
        else:
            assert self.around(step.because) - marks.keys() == set(step.dots)

    def says_one_cell_gap(self, key, f, step, marks):
        run = self.gap(f["run"])
        assert [cell for cell in run if marks.get(cell) is not False] == [cell_in(f["cell"])]
        assert (step.shaded, step.dots) == ((cell_in(f["cell"]),), ()) and {*step.because} >= {*run}
        assert f["line"]["key"] == ("line.row" if run[0][0] == run[1][0] else "line.column")

    def says_split(self, key, f, step, marks):
        assert names(f["cell"], step.dots) and names(f["cut_off"], step.cut_off)
        assert self.is_cut_off(step.cut_off, shaded_in(marks).union(step.dots))
        assert self.around(step.dots).intersection(step.cut_off)
        assert shaded_in(marks).issuperset(step.because)

    # Twins

    def says_twin(self, key, f, step, marks):
        new = marks_of(step)
        assert all(marks[self.twin[cell]] == mark for cell, mark in new.items())
        assert set(step.because) == {self.twin[cell] for cell in new}
        if key == "twin.many":
            self.concludes(f["conclusion"], step)
        elif key == "twin.both":
            assert names(f["shaded"]["fields"]["cells"], step.shaded)
            assert names(f["white"]["fields"]["cells"], step.dots)
        else:
            assert new == {cell_in(f["cell"]): key == "twin.shaded"}
            assert step.because == (cell_in(f["twin"]),)

    def whitens_twins(self, key, f, step):
        assert names(f["cells"], step.dots) and agrees(key, len(step.dots)) and not step.shaded
        pair = {step.dots[0], self.twin[step.dots[0]]}
        assert pair.issuperset(step.dots) and len(pair) == 2
        return pair

    def says_touching_twins(self, key, f, step, marks):
        one, other = self.whitens_twins(key, f, step)
        assert one in self.beside[other]

    def says_centre(self, key, f, step, marks):
        room, cell = self.room(f["room"]), cell_in(f["cell"])
        assert self.twin[cell] == cell in room.cells and marks_of(step) == {cell: room.clue % 2}
        assert key == ("centre.odd" if room.clue % 2 else "centre.even")

    def says_twin_split(self, key, f, step, marks):
        pair = self.whitens_twins(key, f, step)
        assert names(f["cut_off"], step.cut_off)
        assert self.is_cut_off(step.cut_off, shaded_in(marks) | pair)

    # A room's ways

    def drawn_ways(self, room, marks):
        """No dot may be taken for granted."""
        assert self.around(shaded_in(marks)).isdisjoint(self.state(room, marks)[1])
        ways = self.ways(room.cells, room.clue, marks)
        assert len(ways) <= MOST_WAYS
        return ways

    def counted_ways(self, phrase, marks):
        key, f = parts(phrase["fields"]["ways"] if phrase["key"] == "ways.symmetric" else phrase)
        room = self.room(f["room"])
        ways = self.drawn_ways(room, marks)
        assert len(ways) == f["count"] <= MOST_COUNTED and agrees(key, len(ways))
        assert ("rest" in key) == (self.state(room, marks)[0] < room.clue)
        return room, ways

    def with_fault(self, phrase, step, room, ways, marks):
        """Those of the ways that have the fault. Whatever it names must befall one of them."""
        key, f = parts(phrase)
        if key == "either":
            return set().union(*(self.with_fault(f[x], step, room, ways, marks) for x in f))
        shaded = shaded_in(marks)
        if key == "fault.run":
            dots = {cell for cell in marks if not marks[cell]} | self.state(room, marks)[1]
            whites = {way: (dots | self.around(way) - shaded) - way for way in ways}
            found = set()
            for run in runs_in(f["runs"]):
                gaps = [run] if run else self.gaps
                whitening = {way for way in ways if any(map(whites[way].issuperset, gaps))}
                assert whitening and gaps[0] in self.gaps
                found |= whitening
            return found
        assert names(f["cut_off"], step.cut_off)
        cutting = {way for way in ways if self.is_cut_off(step.cut_off, shaded | way)}
        assert any(way.isdisjoint(step.cut_off) for way in cutting)
        return cutting if key.endswith("one") else {w for w in ways if self.splits(shaded | w)}

    def has_effect(self, phrase, step, room, ways, marks):
        key, f = parts(phrase)
        assert ways and all(way.issuperset(step.shaded) for way in ways)
        assert ("shaded" in f, "dots" in f) == (bool(step.shaded), bool(step.dots))
        assert not step.shaded or names(f["shaded"], step.shaded)
        if "shadow" in key:
            assert all(self.around(way).issuperset(step.dots) for way in ways)
            assert agrees(f["conclusion"]["key"], len(step.dots))
        else:
            assert all(way.isdisjoint(step.dots) for way in ways)
            assert set(room.cells).issuperset(step.dots)
        if step.dots and f["dots"]["key"] == "effect.rest":
            assert self.state(room, marks)[1] == {*step.shaded, *step.dots}
        elif step.dots:
            assert names(f["dots"], step.dots)

    def says_ways(self, key, f, step, marks):
        left = set(map(frozenset, step.ways))
        if "ways" in f:
            room, ways = self.counted_ways(f["ways"], marks)
        else:
            room = self.room(f["room"])
            ways = self.drawn_ways(room, marks)
            assert step.pattern or len(ways) > MOST_COUNTED
        assert step.rooms == (self.puzzle.rooms.index(room),)
        assert len(left) == len(step.ways) and left <= set(ways)
        lost = set(ways) - left
        self.has_effect(f["effect"], step, room, left, marks)
        if step.pattern:
            assert key == f"shape.{step.pattern}"
            self.has_shape(step, room, ways, lost)
        elif lost:
            assert self.with_fault(f["fault"], step, room, lost, marks) == lost
        else:
            assert key.startswith("agree") or key in ("many.apart", "many.shadow", "many.symmetric")
        if key == "ruled_out":
            for name, count in ("lost", len(lost)), ("left", len(left)):
                assert f[name]["fields"]["count"] == count and agrees(f[name]["key"], count)
        if key.startswith("many.but"):
            assert f["count"] == len(left) <= MOST_COUNTED and agrees(key, len(left))

    def has_shape(self, step, room, ways, lost):
        rows, columns = ({cell[axis] for cell in room.cells} for axis in (0, 1))
        assert len(rows) * len(columns) == len(room.cells)
        shape = (*sorted([len(rows), len(columns)]), room.clue)
        sides = [
            {cell for cell in room.cells if cell[axis] == line}
            for axis, size in enumerate([self.puzzle.height, self.puzzle.width])
            for line in (0, size - 1)
        ]
        in_corner = any(sides[:2]) and any(sides[2:])
        assert all(self.splits(way) for way in lost)  # with no help from outside the room
        match step.pattern:
            case "full_strip":
                assert shape == (1, 2 * room.clue - 1, room.clue) and room.clue > 1 and not lost
            case "full_square":
                assert shape == (3, 3, 5) and not lost
            case "corner_two":
                assert shape == (2, 2, 2) and in_corner and len(lost) == 1
            case "corner_four":
                assert shape == (3, 3, 4) and in_corner
                assert all(
                    cell[0] - min(rows) != 1 != cell[1] - min(columns) for cell in step.shaded
                )
            case "edge_three":
                (way,) = lost
                assert shape == (2, 3, 3) and any(len(s) == 3 and len(s & way) == 2 for s in sides)
            case _:
                assert step.pattern == "crowded_edge" and any(sides) and len(ways) > MOST_COUNTED

    # Counts

    def counts_gaps(self, phrase, step, marks):
        """Returns how many shaded cells are to spare."""
        key, f = parts(phrase)
        need, blank = self.state(self.room(f["room"]), marks)
        runs_key, runs = parts(f["runs"])
        open_gaps = [gap for gap in self.gaps if shaded_in(marks).isdisjoint(gap)]
        blanks = [tuple(cell for cell in gap if cell not in marks) for gap in open_gaps]
        used = [cell for place in step.places for cell in place]
        assert all(place in blanks for place in step.places)
        assert blank.issuperset(used) and len(set(used)) == len(used)
        for run, place in zip(runs_in(runs["runs"]), step.places, strict=True):
            assert run is None or (run in self.gaps and set(run).issuperset(place))
        assert f["need"] == need and agrees(key, need)
        assert runs["count"] == len(step.places) and agrees(runs_key, len(step.places))
        assert blank.difference(used).issuperset(step.dots)
        return need - len(step.places)

    def says_gap_count(self, key, f, step, marks):
        assert self.counts_gaps(f["count"], step, marks) == 0
        if f["conclusion"]["key"] == "gap_count.rest":
            blank = self.state(self.puzzle.rooms[step.rooms[0]], marks)[1]
            assert blank.difference(*step.places) == set(step.dots)
        else:
            self.concludes(f["conclusion"], step)

    def region(self, phrase, marks):
        key, f = parts(phrase)
        if key == "region.room":
            return [self.room_at[cell_in(f["cell"])]]
        clued = [room for room in self.puzzle.rooms if room.clue is not None]
        assert key == "region.unfinished" or len(clued) == len(self.puzzle.rooms)
        return [room for room in clued if self.state(room, marks)[0] > 0]

    def places_of(self, blank, marks):
        """The blank cells at each place, and the number of parts away from the edge."""
        height, width = self.puzzle.height, self.puzzle.width
        joined = {}

        def find(x):
            x = x if x == "edge" or (0 < x[0] < height and 0 < x[1] < width) else "edge"
            return find(joined[x]) if x in joined else x

        def corners(cell):
            return {find((cell[0] + r, cell[1] + c)) for r in (0, 1) for c in (0, 1)}

        def join(cell):
            met = corners(cell)
            kept = "edge" if "edge" in met else min(met)
            joined.update(dict.fromkeys(met - {kept}, kept))

        for cell in shaded_in(marks):
            join(cell)
        places = {}
        for cell in blank:
            for place in corners(cell) - {"edge"}:
                places.setdefault(place, []).append(cell)
        for cell in blank:
            join(cell)
        inland = len({find(place) for place in places} - {"edge"})
        pairs = []
        sides = [[(r, c) for c in range(width)] for r in (0, height - 1)]
        for side in sides + [[(r, c) for r in range(height)] for c in (0, width - 1)]:
            run = []
            for cell in [*side, None]:
                if cell in blank:
                    run.append(cell)
                else:
                    pairs += [run[i : i + 2] for i in range(0, len(run), 2)]
                    run = []
        return [*places.values()], pairs, inland

    def counts_places(self, phrase, step, marks):
        """Returns how many places are to spare."""
        key, f = parts(phrase)
        states = [self.state(room, marks) for room in self.region(f["region"], marks)]
        need, blank = sum(s[0] for s in states), set().union(*(s[1] for s in states))
        crossings, pairs, inland = self.places_of(blank, marks)
        assert f["need"] == need and agrees(key, need)
        assert (f["needed"], f["why"]["fields"].get("count", 0)) == (3 * need + inland, inland)
        kinds = {name: kind["fields"] for name, kind in f["kinds"]["fields"].items()}
        assert kinds["points"]["count"] == len(crossings)
        assert kinds.get("pairs", {"count": 0})["count"] == len(pairs)
        assert f["places"] == len(crossings) + len(pairs) == len(step.places)
        drawn = Counter(len(place) == 4 for place in step.places)
        assert (drawn[True], drawn[False]) == (len(crossings), len(pairs))
        assert all((cell,) in step.places or [cell] in crossings for cell in step.shaded)
        return f["places"] - f["needed"]

    def says_penalty(self, key, f, step, marks):
        assert self.counts_places(f["count"], step, marks) == 0
        self.concludes(f["conclusion"], step)

    # Broken rules, as facts and as what would happen

    def broken(self, phrase, step, marks):
        key, f = parts(phrase)
        kind, shaded = key.partition(".")[2], shaded_in(marks)
        if key.startswith("gap_count"):
            assert self.counts_gaps(phrase, step, marks) < 0
        elif key.startswith("places"):
            assert self.counts_places(phrase, step, marks) < 0
        elif kind == "penalty":
            assert phrase["fields"]["region"] == step.phrase["fields"]["fact"]["fields"]["region"]
        elif kind == "gap_count":
            assert step.rooms == (self.puzzle.rooms.index(self.room(f["room"])),)
        elif kind == "twins":
            one, other = cells_in(f["cells"])
            assert self.twin[one] == other and marks[one] != marks[other]
        elif kind in ("odd", "even"):
            room = self.room(f["room"])
            centres = [marks[cell] for cell in room.cells if self.twin[cell] == cell]
            assert (kind == "odd") == room.clue % 2 != any(centres)
        elif kind in ("over", "short", "no_way", "no_symmetric_way"):
            room = self.room(f["room"])
            need, blank = self.state(room, marks)
            assert step.rule == "count" and (need < 0) == (kind == "over")
            assert not self.ways(room.cells, room.clue, marks)
            assert key != "broken.short" or len(blank) < need
        elif kind.startswith("ways"):
            room = self.counted_ways(f["ways"], marks)[0] if "ways" in f else self.room(f["room"])
            ways = set(self.drawn_ways(room, marks))
            assert ways and self.with_fault(f["fault"], step, room, ways, marks) == ways
        elif kind == "adjacent":
            one, other = cells_in(f["cells"])
            assert step.rule == kind and {one, other} <= shaded and other in self.beside[one]
        elif kind == "run":
            assert step.rule == kind
            assert all(marks.get(cell) is False for cell in self.gap(f["run"]))
        else:
            assert step.rule == kind == "split" and names(f["cut_off"], step.cut_off)
            assert self.is_cut_off(step.cut_off, shaded)
