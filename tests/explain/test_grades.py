from collections import Counter
from statistics import median

import pytest
from boards import one_room, turns
from explaining_samples import HARD, small_board, with_chains
from oracle import outside_puzzles
from plain_techniques import marks_of

import heyawake as hw


def test_the_level_is_the_lowest_that_finishes():
    levels = set()
    for puzzle in map(small_board, range(200)):
        if hw.solve(puzzle).status == "unique":
            grade = hw.grade(puzzle)
            lowest = next(level for level in hw.Level if hw.explain(puzzle, level=level).solved)
            assert grade.level == lowest == hw.level(puzzle)
            assert grade.counts == Counter(step.technique for step in hw.explain(puzzle).steps)
            levels.add(lowest)
    assert levels >= {"easy", "medium", "hard"}


@pytest.mark.parametrize(("clue", "words"), [(9, "no solution"), (1, "several solutions")])
@pytest.mark.parametrize("call", [hw.grade, hw.level])
def test_no_grade_without_exactly_one_solution(call, clue, words):
    with pytest.raises(hw.NotUniqueError, match=words):
        call(one_room(3, 3, clue))


def test_a_big_easy_board_scores_below_a_small_brutal_one():
    big = hw.grade(hw.generate(40, difficulty="easy", seed=1))
    small = hw.grade(hw.parse("https://puzz.link/p?heyawake/5/5/rn1087vvo"))
    assert (big.level, small.level) == ("easy", "expert")
    assert hw.level(hw.parse("https://puzz.link/p?heyawake/5/5/rn1087vvo")) == "expert"
    assert hw.grade(one_room(3, 3, 0)).score < big.score < small.score


def test_scores_follow_the_levels_and_do_not_turn():
    scores = {}
    for row in outside_puzzles("published")[::4]:
        puzzle = hw.parse(row["url"])
        grade = hw.grade(puzzle)
        scores.setdefault(grade.level, []).append(grade.score)
        if puzzle.width * puzzle.height <= 100:
            assert {hw.grade(copy) for copy, _ in turns(puzzle)} == {grade}
    assert max(scores["medium"]) < median(scores["hard"]) < min(scores["expert"])


@pytest.mark.parametrize("puzzle", HARD, ids=hw.Puzzle.to_url)
def test_a_turned_board_gets_the_same_steps_and_score(puzzle):
    def told(puzzle, move=lambda cell: cell):
        return [
            (step.technique, step.pattern, {(move(c), mark) for c, mark in marks_of(step).items()})
            for step in with_chains(hw.explain(puzzle).steps)
        ]

    for copy, move in turns(puzzle):
        assert hw.grade(copy) == hw.grade(puzzle)
        assert told(copy) == told(puzzle, move)
