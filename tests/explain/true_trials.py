"""Whether any step or hint is true: its chain, replayed link by link, and its own sentence."""

from contextlib import contextmanager
from itertools import product

from phrase_reading import agrees, cell_in, cells_in, names, parts
from plain_techniques import marks_of, shaded_in
from true_steps import StepJudge


@contextmanager
def naming(puzzle, step):
    try:
        yield
    except AssertionError as error:
        error.add_note(f"{puzzle.to_url()} {'/'.join(step.before.rows())}\n{step.text}")
        raise


class Judge(StepJudge):
    def step(self, step):
        with naming(self.puzzle, step):
            key, f = parts(phrase := step.phrase)
            marks, new = marks_of(step.before), marks_of(step)
            assert (new or step.rule or step.technique == "mistake") and not new.keys() & marks
            if key == "hint.undotted":
                phrase = f["clause"]
                marks = dict.fromkeys(self.around(shaded_in(marks)) - new.keys(), False) | marks
            if step.technique == "mistake":
                self.mistake(key, f, step, marks)
            elif step.chain:
                self.trial(phrase, step, marks)
            else:
                self.plain_step(phrase, step, marks)

    def chain(self, step, marks):
        """Returns the marks at its start, which may lack some dots that it does not need."""
        first, *rest = step.chain
        start = marks_of(first.before)
        assert start.items() <= marks.items() and shaded_in(start) == shaded_in(marks)
        ((cell, mark),) = marks_of(first).items()
        assert first.phrase["key"] == ("suppose.shaded" if mark else "suppose.white")
        assert cell_in(first.phrase["fields"]["cell"]) == cell and cell not in start
        assert [link.rule is not None for link in rest] == [False] * (len(rest) - 1) + [True]
        reached = start | marks_of(first)
        for link in rest:
            assert marks_of(link.before) == reached
            self.step(link)
            reached |= marks_of(link)
        return start

    def trial(self, phrase, step, marks):
        self.chain(step, marks)
        key, f = parts(phrase)
        ((cell, mark),) = marks_of(step.chain[0]).items()
        new = marks_of(step)
        assert cell in new and set(new.values()) == {not mark}
        assert {cell for link in step.chain for cell in link.because} <= set(step.because)
        for other in new.keys() - {cell}:
            assert self.breaks(marks | {other: mark})
        if key.startswith("cases"):
            self.cases(key, f, step, marks)
            return
        if key == "refuted.likewise":
            assert names(f["conclusion"]["fields"]["cells"], new.keys() - {cell})
            assert f["conclusion"]["key"].startswith("white" if mark else "shaded")
            key, f = parts(f["clause"])
        else:
            assert len(new) == 1
        assert key == ("refuted.shaded" if mark else "refuted.white") and cell_in(f["cell"]) == cell
        self.consequence(*parts(f["consequence"]), step)

    def cases(self, key, f, step, marks):
        assert names(f["dots"], step.dots)
        shaded = shaded_in(marks)
        if key == "cases.gap":
            ends = [cell_in(f["first"]), cell_in(f["second"])]
            assert [cell for cell in self.gap(f["run"]) if marks.get(cell) is not False] == ends
            cases = [frozenset([cell]) for cell in ends]
            assert sorted(step.ways) == [(cell,) for cell in ends]
        else:
            rooms = [self.room(f[name]) for name in ("room", "other") if name in f]
            ways = [self.drawn_ways(room, marks) for room in rooms]
            cases = [frozenset().union(*each) for each in product(*ways)]
            assert len(cases) == 2 or key in ("cases.many", "cases.rooms")
            assert key == "cases.rooms" or set(map(frozenset, step.ways)) <= set(cases)
            assert key == "cases.rooms" or len(step.ways) > 1
            if key == "cases.checkerboard":
                assert len(rooms[0].cells) == 2 * rooms[0].clue == 2 * len(cases[0])
        cases = [case for case in cases if case.isdisjoint(self.around(case))]
        for case, dot in product(cases, step.dots):
            touches, splits = dot in self.around(case), self.splits(shaded | case | {dot})
            holds = {"touch": touches, "split": splits, "touch_or_split": touches or splits}
            assert dot not in case and holds[f["reason"]["key"].removeprefix("cases.")]

    def consequence(self, key, f, step):
        _, *links, last = step.chain
        end = marks_of(last.before)
        if "outcome" in f:
            inner = sum(bool(link.chain) for link in links)
            plain = [link.technique for link in links] == ["neighbour"] and "penalty" not in key
            assert f["count"] == (inner or len(links) + 1 - plain) and agrees(key, f["count"])
            assert key.startswith("deep") == bool(inner)
            self.broken(f["outcome"], last, end)
            return
        assert key == f"pattern.{step.pattern}" or step.technique == "mistake"
        shaded = [cell for link in links for cell in link.shaded]
        rooms = [self.room(f[x]) for x in ("room", "other") if x in f and f[x]["key"] == "room"]
        if "shaded" in f:
            assert names(f["shaded"], shaded)
        if "dots" in f:
            assert names(f["dots"], [cell for link in links for cell in link.dots])
        if "cut_off" in f:
            assert names(f["cut_off"], step.cut_off)
            assert self.is_cut_off(step.cut_off, shaded_in(end))
        if "checkerboard" in key:
            assert all(len(room.cells) == 2 * room.clue for room in rooms)
        if "fault" in f:
            ways = set(self.drawn_ways(rooms[0], end))
            assert self.with_fault(f["fault"], last, rooms[0], ways, end) == ways
        elif key == "pattern.parallel_gaps":
            assert self.are_parallel(self.gap(f["run"]), self.gap(f["other"]), step)
        elif key == "pattern.closing_gaps":
            assert len(shaded) == sum(link.technique == "one_cell_gap" for link in links) == 2
        elif key == "pattern.crowded_neighbour":
            assert set(rooms[0].cells).issuperset(shaded)
            assert not self.ways(rooms[1].cells, rooms[1].clue, end)
        else:  # each room is finished in one link, in the order of the sentence
            finished = [self.puzzle.rooms[link.rooms[0]] for link in links if link.shaded]
            assert finished == rooms and not any(self.state(room, end)[0] for room in rooms)

    def are_parallel(self, gap, other, step):
        """Whether each is left one cell, and those two touch."""
        link = next(link for link in step.chain if link.shaded and link.because == tuple(gap))
        marks = marks_of(link.before)
        left = [cell for cell in other if marks.get(cell) is not False]
        return len(left) == 1 and left[0] in self.around(link.shaded)

    def mistake(self, key, f, step, marks):
        assert marks.keys() >= set(step.because) and not marks_of(step)
        assert bool(step.chain) == ("consequence" in f)
        if step.chain:
            right = {cell: mark for cell, mark in marks.items() if cell not in step.because}
            assert self.chain(step, right) == right
            cell = cell_in(f["cell"])
            assert marks_of(step.chain[0]) == {cell: marks[cell]} and cell in step.because
            assert key.endswith("shaded" if marks[cell] else "dot")
            self.consequence(*parts(f["consequence"]), step)
            key, f = parts(f["mistake"])
        if "cells" in f:
            assert names(f["cells"], step.because)
            assert f.get("count", len(step.because)) == len(step.because)
        else:
            assert tuple(cells_in(f["cell"])) == step.because
            assert key == ("mistake.shaded" if marks[step.because[0]] else "mistake.dot")
