"""Solving, explaining, hinting and grading by size, on our puzzles and on published ones."""

from functools import cache
from statistics import median

import pytest
from oracle import Rules, outside_puzzles

import heyawake as hw

AREAS = {"small": range(101), "middling": range(101, 337), "large": range(337, 10**6)}
SIZES = {"small": (100, 10, 10), "middling": (40, 24, 14), "large": (10, 45, 31)}

pytestmark = [
    pytest.mark.parametrize("size", AREAS),
    pytest.mark.parametrize("source", ["published", "generated"]),
]


@cache
def links(source, size):
    if source == "generated":
        made = hw.generate_many(*SIZES[size], difficulty="hard", seed="benchmark")
        return [puzzle.to_url() for puzzle in made]
    rows = outside_puzzles("published")
    return [row["url"] for row in rows if len("".join(row["solution"])) in AREAS[size]]


def puzzles(source, size):
    return list(map(hw.parse, links(source, size)))


def note_times(note, times):
    note(median_ms=median(times) * 1e3, slowest_ms=max(times) * 1e3)


@pytest.mark.benchmark(group="solve")
def test_solve(each, note, source, size):
    rules = list(map(Rules, puzzles(source, size)))
    expected = [one.by_sat() for one in rules]
    results, ours = each(hw.solve, puzzles(source, size))
    assert [{result.solution.shaded} for result in results] == expected
    assert {result.status for result in results} == {"unique"}
    theirs = [one.search_seconds for one in rules]
    note(
        median_ms=median(ours) * 1e3,
        slowest_ms=max(ours) * 1e3,
        cadical_median_ms=median(theirs) * 1e3,
        median_lead=median(b / a for a, b in zip(ours, theirs, strict=True)),
        total_lead=sum(theirs) / sum(ours),
        cadical_wins=sum(b < a for a, b in zip(ours, theirs, strict=True)),
    )


@pytest.mark.benchmark(group="read a link")
def test_parse(each, note, source, size):
    read, times = each(hw.parse, links(source, size))
    assert [puzzle.to_url() for puzzle in read] == links(source, size)
    note_times(note, times)


@pytest.mark.benchmark(group="explain")
def test_explain(each, note, source, size):
    def in_words(puzzle):
        explanation = hw.explain(puzzle)
        assert str(explanation)
        return explanation

    told, times = each(in_words, puzzles(source, size))
    for puzzle, explanation in zip(puzzles(source, size), told, strict=True):
        assert explanation.marks.shaded <= hw.solve(puzzle).solution.shaded
    note_times(note, times)


@pytest.mark.benchmark(group="hint")
def test_hint(each, note, source, size):
    """From where the medium techniques stall, so that the hint is a trial: the slow case."""
    stalled = [(p, hw.explain(p, level="medium").marks) for p in puzzles(source, size)]
    stalled = [(puzzle, marks) for puzzle, marks in stalled if marks.blank]
    hints, times = each(lambda case: hw.hint(*case), stalled)
    for (puzzle, _), step in zip(stalled, hints, strict=True):
        solution = hw.solve(puzzle).solution
        assert solution.shaded.issuperset(step.shaded) and solution.dots.issuperset(step.dots)
    note_times(note, times)


@pytest.mark.benchmark(group="level")
def test_level(each, note, source, size):
    levels, times = each(hw.level, puzzles(source, size))
    assert levels == [hw.grade(puzzle).level for puzzle in puzzles(source, size)]
    note_times(note, times)


@pytest.mark.benchmark(group="grade")
def test_grade(each, note, source, size):
    grades, times = each(hw.grade, puzzles(source, size))
    assert source == "published" or {grade.level for grade in grades} == {"hard"}
    note_times(note, times)


def halfway(puzzle):
    """The marks after half of its steps, and a cell of the next."""
    steps = hw.explain(puzzle).steps
    step = steps[len(steps) // 2]
    return puzzle, step.before, (step.shaded + step.dots)[0]


@pytest.mark.benchmark(group="hint near a cell")
def test_hint_near(each, note, source, size):
    cases = list(map(halfway, puzzles(source, size)))
    hints, times = each(lambda case: hw.hint(case[0], case[1], near=case[2]), cases)
    assert all(step is None or step.shaded + step.dots for step in hints)
    note_times(note, times)


@pytest.mark.benchmark(group="why")
def test_why(each, note, source, size):
    cases = list(map(halfway, puzzles(source, size)))
    reasons, times = each(lambda case: hw.why(case[0], case[2], case[1]), cases)
    for (*_, cell), reason in zip(cases, reasons, strict=True):
        assert cell in reason.steps[-1].shaded + reason.steps[-1].dots
    note_times(note, times)


@pytest.mark.benchmark(group="replay")
def test_replay(each, note, source, size):
    """Of every cell, in the order of the explanation."""

    def moves(step):
        return [(cell, "#") for cell in step.shaded] + [(cell, ".") for cell in step.dots]

    own = puzzles(source, size)[::4]
    solves = [(p, [move for step in hw.explain(p).steps for move in moves(step)]) for p in own]
    replays, times = each(lambda solve: hw.replay(*solve), solves)
    assert {replay.first_mistake for replay in replays} == {None}
    note_times(note, times)
