import random
from dataclasses import asdict
from itertools import combinations

import pytest
from explaining_samples import as_marks, small_board
from oracle import Rules

import heyawake as hw

PUZZLE = hw.Puzzle.from_room_ids(["abcc", "oocc", "oooo"], {"a": 0, "c": 1})


@pytest.mark.parametrize(
    ("marks", "rule", "cells", "text"),
    [
        (
            "#--- ---- ----",
            "count",
            [(0, 0)],
            "The 0 at row 1, column 1 has too many shaded cells.",
        ),
        (
            "--.. --.. ----",
            "count",
            [(0, 2), (0, 3), (1, 2), (1, 3)],
            "The 1 at row 1, column 3 has too few cells left to shade.",
        ),
        (
            "---- ---- ##--",
            "adjacent",
            [(2, 0), (2, 1)],
            "The shaded cells at row 3, columns 1 and 2 share a side.",
        ),
        (
            "...- ---- ----",
            "run",
            [(0, 0), (0, 1), (0, 2)],
            "Row 1 from column 1 to 3 is a white run across two walls.",
        ),
        (
            "-#-- #--- ----",
            "split",
            [(0, 0)],
            "The shaded cells cut off row 1, column 1 from the other white cells.",
        ),
    ],
)
def test_each_broken_rule_is_named(marks, rule, cells, text):
    report = hw.check(PUZZLE, marks.split())
    assert not report.solved
    assert [(v.rule, list(v.cells), v.text) for v in report.violations] == [(rule, cells, text)]


def test_unfinished_is_neither_wrong_nor_solved():
    report = hw.check(PUZZLE, None)
    assert (report.solved, report.violations) == (False, ())


def test_a_room_is_done_only_when_all_its_cells_are_marked():
    report = hw.check(PUZZLE, ["--#-", "----", "----"])
    assert report.solved and report.rooms == ("open",) * 4
    assert hw.check(PUZZLE, ["..#.", "--..", "----"]).rooms == ("done", "done", "done", "open")
    assert hw.check(PUZZLE, ["#-..", "--..", "----"]).rooms == ("broken", "open", "broken", "open")


@pytest.mark.parametrize("seed", range(60))
def test_solved_agrees_with_the_plain_rules(seed):
    puzzle, rng = small_board(seed), random.Random(seed)
    rules, solution = Rules(puzzle), hw.solve(puzzle).solution
    for changes in range(3):
        shaded = set(solution.shaded if solution else ())
        shaded ^= set(rng.choices(rules.cells, k=changes))
        full = hw.check(puzzle, as_marks(puzzle, {cell: cell in shaded for cell in rules.cells}))
        bare = hw.check(puzzle, as_marks(puzzle, dict.fromkeys(shaded, True)))
        assert full.solved == bare.solved == (not full.violations) == rules.allow(shaded)


def test_a_violation_has_only_public_fields():
    report = hw.check(PUZZLE, ["----", "----", "##--"])
    assert asdict(report)["violations"] == ({"rule": "adjacent", "cells": ((2, 0), (2, 1))},)
    assert report.violations[0] == hw.Violation(hw.Rule.ADJACENT, ((2, 0), (2, 1)))


def test_implied_dots_can_make_a_run():
    marks = ["-.--", "--#-", "----"]
    assert not hw.check(PUZZLE, marks).violations
    (run,) = hw.check(PUZZLE, ["-.--", "--#-", "----"], implied=True).violations
    assert (run.rule, run.cells) == ("run", ((0, 0), (0, 1), (0, 2)))


@pytest.mark.parametrize("seed", range(60))
def test_implied_dots_count_as_if_they_were_drawn(seed):
    puzzle, rng = small_board(seed), random.Random(seed)
    rules = Rules(puzzle)
    marks = {cell: rng.random() < 0.4 for cell in rules.cells if rng.random() < 0.4}
    shaded = {cell for cell in marks if marks[cell]}
    plain = {other for cell in shaded for other in rules.beside[cell]}
    plain.update(*(cells for cells, clue in rules.counts if len(shaded & set(cells)) >= clue))
    drawn = hw.check(puzzle, as_marks(puzzle, dict.fromkeys(plain, False) | marks))
    implied = hw.check(puzzle, as_marks(puzzle, marks), implied=True)
    cramped = {
        room.cells
        for room, state in zip(puzzle.rooms, drawn.rooms, strict=True)
        if state == "open" and room.clue and not has_space(room, shaded, plain | set(marks))
    }
    extra = {hw.Violation(hw.Rule.COUNT, cells) for cells in cramped}
    assert (implied.solved, set(implied.violations)) == (drawn.solved, {*drawn.violations, *extra})
    for room, found, state in zip(puzzle.rooms, implied.rooms, drawn.rooms, strict=True):
        assert found == ("done" if drawn.solved else "broken" if room.cells in cramped else state)


def has_space(room, shaded, marked):
    """Whether the room's missing shaded cells fit its blank ones without touching."""
    blank = [cell for cell in room.cells if cell not in marked]
    return any(
        all(abs(r - y) + abs(c - x) > 1 for (r, c), (y, x) in combinations(way, 2))
        for way in combinations(blank, room.clue - len(shaded & set(room.cells)))
    )
