"""Explanations against the plain techniques: true, simplest first, and with nothing to spare."""

import re
from itertools import pairwise

import pytest
from explaining_samples import HARD, small_board, with_chains
from oracle import outside_puzzles
from plain_techniques import BY_WAYS, SIMPLE, Plain, marks_of, shaded_in
from true_steps import MOST_COUNTED
from true_trials import Judge

import heyawake as hw

SEEDS = range(220)


def found_at(plain, puzzle, step, marks):
    """What the step's own technique finds at the place that the step names."""
    if step.technique == "neighbour":
        found = [plain.neighbour(cell, marks) for cell in step.because]
        return None if None in found else set().union(*found)
    if step.rooms:
        room = puzzle.rooms[step.rooms[0]]
        places = [(room.cells, room.clue)]
        undotted = plain.around(shaded_in(marks)).intersection(room.cells) - marks.keys()
        if undotted and step.technique in BY_WAYS:
            return set()  # no dot is taken for granted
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
    """It needs each of its links."""
    first, *middle, last = chain = step.chain
    if len(marks_of(step)) == 1:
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


def has_many_ways(plain, technique, place, marks):
    return technique in BY_WAYS and len(plain.ways(*place, marks)) > MOST_COUNTED


def verify_order(plain, step, marks, simple):
    """A room with many ways and no known shape waits for the other `simple` techniques."""
    if step.technique not in SIMPLE:
        assert not any(plain.anywhere(technique, marks) for technique in SIMPLE), step
        assert step.technique == "trial" or not plain.trials(marks), step
        return
    assert step.technique in simple
    waited = step.phrase["key"].startswith("many")
    for technique in simple if waited else SIMPLE[: SIMPLE.index(step.technique)]:
        for place in plain.places(technique):
            if plain.at(technique, place, marks):
                assert has_many_ways(plain, technique, place, marks), step


def verify(puzzle):
    plain, marks = Judge(puzzle), {}
    explanation = hw.explain(puzzle)
    is_easy = hw.explain(puzzle, level="easy").solved
    for step in explanation.steps:
        assert marks_of(step.before) == marks
        plain.step(step)
        verify_order(plain, step, marks, SIMPLE[: SIMPLE.index("split")] if is_easy else SIMPLE)
        if step.technique in SIMPLE:
            assert found_at(plain, puzzle, step, marks) >= marks_of(step).items(), step
        if step.chain and not any(link.places for link in with_chains([step])):
            verify_chain(plain, puzzle, step, marks)
        marks |= marks_of(step)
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
    explanations = [hw.explain(puzzle) for puzzle in [*map(small_board, SEEDS), *HARD]]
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


def finishes(plain, puzzle, trials, marks):
    """Whether these trials, argued as they are, and the simple techniques finish the board."""
    for trial in trials:
        new = marks_of(trial).items() - marks.items()
        if new and not ends_broken(plain, puzzle, trial.chain, marks):
            return False
        if not all(plain.breaks(marks | {cell: not mark}) for cell, mark in new):
            return False
        marks = plain.follow(marks | dict(new))
    return len(marks) == len(plain.cells)


@pytest.mark.parametrize("puzzle", HARD, ids=hw.Puzzle.to_url)
def test_a_hard_puzzle_is_told_truly_and_with_no_idle_trial(puzzle):
    plain, trials = Plain(puzzle), [step for step in verify(puzzle).steps if step.chain]
    assert finishes(plain, puzzle, trials, marks_of(trials[0].before))
    for i, trial in enumerate(trials):
        assert not finishes(plain, puzzle, trials[i + 1 :], marks_of(trial.before)), trial


def test_one_reason_is_one_step():
    puzzle = hw.Puzzle.from_room_ids(["ooaaoo", "ooaaoo", "oooooo", "oooooo"], {"a": 2})
    (step,) = hw.explain(puzzle).steps
    assert (step.pattern, step.dots) == ("checkerboard", ((0, 1), (0, 4)))
    assert set(step.ways) == {((0, 2), (1, 3)), ((0, 3), (1, 2))}
    assert step.text.startswith("Either checkerboard of the 2 at row 1, column 3 leaves")


def test_equally_simple_steps_go_from_near_to_far():
    zeros = dict.fromkeys("abcdef", 0)
    rooms = ["aooooooood", *["oooooooooo"] * 2, "booooooooe", *["oooooooooo"] * 2, "coooooooof"]
    steps = hw.explain(hw.Puzzle.from_room_ids(rooms, zeros), level="easy").steps
    cells = [step.dots[0] for step in steps[:6]]
    assert [abs(a[0] - b[0]) + abs(a[1] - b[1]) for a, b in pairwise(cells)] == [3, 3, 9, 3, 3]


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_ayeheya_is_told_truly(level):
    for seed in range(12):
        puzzle = hw.generate(6 + seed % 3, difficulty=level, variant="ayeheya", seed=seed)
        judge, explanation = Judge(puzzle), hw.explain(puzzle)
        for step in explanation.steps:
            judge.step(step)
        assert judge.by_sat() == {explanation.marks.shaded}
        assert (len(judge.follow({})) == len(judge.cells)) == (level != "hard")
