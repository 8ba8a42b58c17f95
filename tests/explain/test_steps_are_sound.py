"""Explanations against the plain techniques: true, simplest first, and with nothing to spare."""

import re

import pytest
from explaining_samples import small_board, with_chains
from oracle import outside_puzzles
from plain_techniques import BY_WAYS, SIMPLE, Plain, marks_of, shaded_in

import heyawake as hw

SEEDS = range(220)


def found_at(plain, puzzle, step, marks):
    """What the step's own technique finds at the place that the step names."""
    if step.rooms:
        room = puzzle.rooms[step.rooms[0]]
        places = [(room.cells, room.clue)]
    elif step.technique == "one_cell_gap":
        places = [gap for gap in plain.gaps if tuple(gap) == step.because]
    else:
        places = step.dots if step.technique == "split" and step.dots else step.because
    return plain.at(step.technique, places[0], marks)


def ends_broken(plain, puzzle, chain, marks):
    """Replay a chain, keeping just the marks that do follow."""
    marks = marks | marks_of(chain[0])
    for link in chain[1:-1]:
        claimed = set(marks_of(link).items())
        if link.chain:
            marks.update(claimed if ends_broken(plain, puzzle, link.chain, marks) else ())
        else:
            found = found_at(plain, puzzle, link, marks)
            marks.update(claimed if found is None else claimed & found)  # no way left: all follows
    return found_at(plain, puzzle, chain[-1], marks) is None


def verify_chain(plain, puzzle, step, marks):
    first, *middle, last = chain = step.chain
    assert marks_of(first) == {cell: not mark for cell, mark in marks_of(step).items()}
    assert [link.rule is not None for link in chain] == [False] * (len(chain) - 1) + [True]
    assert not marks_of(last)
    assert set(step.because) == {cell for link in chain for cell in link.because}
    assert ends_broken(plain, puzzle, chain, marks)
    for i, link in enumerate(middle):
        # A later sentence may count the ways that this step leaves to a room. It is needed for
        # that, even if a deeper look at the room could rule the other ways out again.
        later = with_chains([*middle[i + 1 :], last])
        counted = [puzzle.rooms[each.rooms[0]] for each in later if each.technique in BY_WAYS[1:]]
        narrows = any(marks_of(link).keys() & room.cells for room in counted)
        if narrows and link.technique != "neighbour":
            continue
        assert not ends_broken(plain, puzzle, [first, *middle[:i], *middle[i + 1 :], last], marks)


def verify_counts(plain, puzzle, step, marks):
    """The numbers and cells in a sentence are those of the board."""
    if step.technique in BY_WAYS and step.rule != "count":
        room = puzzle.rooms[step.rooms[0]]
        said = re.search(r"(\w+) ways?\b", step.text)[1]
        count = {"one": 1, "two": 2}.get(said) or int(said)
        assert count == len(plain.ways(room.cells, room.clue, marks))
    if step.technique == "split":
        assert set(step.cut_off) in plain.white_pieces(shaded_in(marks).union(step.dots))


def verify(puzzle):
    plain, marks = Plain(puzzle), {}
    explanation = hw.explain(puzzle)
    for step in explanation.steps:
        new = marks_of(step)
        assert new and not new.keys() & marks.keys()
        easier = SIMPLE[: SIMPLE.index(step.technique)] if step.technique in SIMPLE else SIMPLE
        assert not any(plain.anywhere(technique, marks) for technique in easier), step
        if step.technique in SIMPLE:
            assert found_at(plain, puzzle, step, marks) >= new.items(), step
            verify_counts(plain, puzzle, step, marks)
        elif step.technique != "trial":
            assert not plain.trials(marks), step
        if step.chain and all(link.technique != "penalty" for link in with_chains([step])):
            verify_chain(plain, puzzle, step, marks)
            supposed = dict(marks)
            for link in step.chain:
                verify_counts(plain, puzzle, link, supposed)
                supposed |= marks_of(link)
        marks |= new
    assert marks == marks_of(explanation.marks)
    if explanation.status != "none":
        assert not any(plain.anywhere(technique, marks) for technique in SIMPLE)
        assert not plain.trials(marks)
    return explanation


@pytest.mark.parametrize("seed", SEEDS)
def test_steps_on_random_boards(seed):
    puzzle = small_board(seed)
    explanation = verify(puzzle)
    solutions = Plain(puzzle).by_sat(limit=20)
    assert explanation.status == ["none", "unique", "multiple"][min(len(solutions), 2)]
    assert explanation.solved == (len(solutions) == 1 and not explanation.marks.blank)
    for shaded in solutions:
        assert explanation.marks.shaded <= shaded and shaded.isdisjoint(explanation.marks.dots)


def test_the_random_boards_cover_the_ground():
    explanations = [hw.explain(small_board(seed)) for seed in SEEDS]
    assert {each.status for each in explanations} == {"none", "unique", "multiple"}
    assert {step.technique for each in explanations for step in each.steps} >= {*SIMPLE, "trial"}
    assert any(1 in (each.marks.width, each.marks.height) for each in explanations)


def test_steps_on_published_puzzles():
    rows = [row for row in outside_puzzles("published") if len("".join(row["solution"])) <= 100]
    for row in [row for row in rows if row["level"] != "expert"][::12]:
        assert verify(hw.parse(row["url"])).marks.rows() == row["solution"]


def test_published_puzzles_get_sentences_and_their_level():
    for row in outside_puzzles("published")[::10]:
        puzzle = hw.parse(row["url"])
        assert hw.grade(puzzle).level == row["level"]
        for step in with_chains(hw.explain(puzzle).steps):
            assert re.fullmatch(r"[A-Z][^.{}]+\.", step.text)
            assert not re.search(r"(?<!column )(?<!row )(?<!and )\b1 (cells|ways|steps)", step.text)
