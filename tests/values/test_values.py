import dataclasses
import json
import pickle

import numpy as np
import pytest

import heyawake as hw

ROOMS = [(0, 0, 2, 2, 2), (0, 2, 2, 1, None), (0, 3, 3, 1, "?"), (2, 0, 1, 3, 0)]
PUZZLE = hw.Puzzle.from_rectangles(4, 3, ROOMS)


def test_rooms_come_in_reading_order():
    assert hw.Puzzle.from_rectangles(4, 3, ROOMS[::-1]) == PUZZLE
    assert PUZZLE.room_ids.tolist() == [[0, 0, 1, 2], [0, 0, 1, 2], [3, 3, 3, 2]]
    assert [room.clue for room in PUZZLE.rooms] == [2, None, None, 0]
    assert [room.question_mark for room in PUZZLE.rooms] == [False, False, True, False]
    assert PUZZLE.rooms[1].cells == ((0, 2), (1, 2))


def test_every_constructor_gives_the_same_value():
    by_ids = hw.Puzzle.from_room_ids(["aabc", "aabc", "dddc"], {"a": 2, "c": "?", "d": 0})
    by_array = hw.Puzzle.from_room_ids(PUZZLE.room_ids, {0: np.int64(2), 2: "?", 3: 0})
    by_walls = hw.Puzzle.from_walls(4, 3, PUZZLE.walls, {(1, 1): 2, (2, 3): "?", (2, 1): 0})
    assert hw.Puzzle.from_room_ids("aabc\naabc\ndddc").walls == PUZZLE.walls
    assert {by_ids, by_array, by_walls, eval(repr(PUZZLE), {"heyawake": hw})} == {PUZZLE}


def test_values_pickle_and_cannot_be_changed():
    puzzle = hw.generate(6, seed=1)
    result = hw.solve(puzzle)
    copy, copied_result = pickle.loads(pickle.dumps((puzzle, result)))
    assert (copy, copy.origin, copied_result) == (puzzle, puzzle.origin, result)
    assert hw.parse(puzzle.to_url()) == puzzle
    with pytest.raises(AttributeError):
        puzzle.width = 7
    with pytest.raises(ValueError, match="read-only"):
        puzzle.room_ids[0, 0] = 7


def test_levels_sort_by_difficulty():
    assert sorted(reversed(hw.Level)) == ["easy", "medium", "hard", "expert"]
    assert hw.Level.MEDIUM < "hard" <= hw.Level.HARD < hw.Level.EXPERT


def test_a_grade_goes_into_json():
    grade = hw.grade(hw.generate(6, seed=1))
    assert json.loads(json.dumps(dataclasses.asdict(grade)))["counts"] == grade.counts


def test_a_violation_shows_no_private_field():
    report = hw.check(PUZZLE, ["----", "----", "#---"])
    shown = ({"rule": "count", "cells": ((2, 0), (2, 1), (2, 2))},)
    assert dataclasses.asdict(report)["violations"] == shown
    assert pickle.loads(pickle.dumps(report)).violations[0].text == report.violations[0].text


def test_marks_in_every_form():
    marks = hw.Marks(["#.-", "--#"])
    assert (marks.shaded, marks.dots) == ({(0, 0), (1, 2)}, {(0, 1)})
    assert np.asarray(marks).tolist() == [[1, 0, -1], [-1, -1, 1]]
    assert hw.Marks(np.asarray(marks)) == hw.Marks(str(marks)) == marks
    assert hw.Marks.from_cells(3, 2, marks.shaded, marks.dots) == marks


@pytest.mark.parametrize(
    ("build", "cause"),
    [
        (lambda: hw.Puzzle.from_rectangles(4, 3, ROOMS[1:]), "hole at row 1, column 1"),
        (lambda: hw.Puzzle.from_rectangles(4, 3, [*ROOMS, (1, 1, 1, 1, 0)]), "1 and 5 overlap"),
        (lambda: hw.Puzzle.from_rectangles(3, 3, ROOMS), "rectangle 3 leaves"),
        (lambda: hw.Puzzle.from_rectangles(0, 3, []), "width must be from 1 to 300"),
        (lambda: hw.Puzzle.from_rectangles(4, 10**12, []), "height must be from 1 to 300"),
        (lambda: hw.Puzzle.from_rectangles(1, 1, [(0, 0, 1, 1, -1)]), "the clue at row 1"),
        (lambda: hw.Puzzle.from_room_ids(["ab", "a"]), "row 2 of the room ids has 1"),
        (lambda: hw.Puzzle.from_room_ids(["aba"], {"a": 1}), "separate patches"),
        (lambda: hw.Puzzle.from_room_ids(["ab"], {"c": 1}), "no such room"),
        (lambda: hw.Puzzle.from_walls(2, 2, [((0, 0), (1, 1))]), "neighbouring cells"),
        (lambda: hw.Puzzle.from_walls(2, 2, [], {(0, 0): 1, (1, 1): 1}), "two clues"),
        (lambda: hw.solve(PUZZLE, ["---"] * 4), "3 wide and 4 high"),
        (lambda: hw.solve(PUZZLE, ["----", "--x-", "----"]), "row 2, column 3"),
        (lambda: hw.solve(PUZZLE, np.zeros(12)), "2D array"),
        (lambda: hw.solve(PUZZLE.to_url()), "heyawake.parse"),
    ],
)
def test_bad_input_names_its_cause(build, cause):
    with pytest.raises(hw.InputError, match=cause):
        build()
