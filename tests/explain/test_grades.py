from collections import Counter
from statistics import median

import pytest
from boards import one_room, turns
from explaining_samples import small_board
from oracle import outside_puzzles

import heyawake as hw


def test_the_level_is_the_lowest_that_finishes():
    levels = set()
    for puzzle in map(small_board, range(200)):
        if hw.solve(puzzle).status == "unique":
            grade = hw.grade(puzzle)
            lowest = next(level for level in hw.Level if hw.explain(puzzle, level=level).solved)
            assert grade.level == lowest
            assert grade.counts == Counter(step.technique for step in hw.explain(puzzle).steps)
            levels.add(lowest)
    assert levels >= {"easy", "medium", "hard"}


@pytest.mark.parametrize(("clue", "words"), [(9, "no solution"), (1, "several solutions")])
def test_no_grade_without_exactly_one_solution(clue, words):
    with pytest.raises(hw.NotUniqueError, match=words):
        hw.grade(one_room(3, 3, clue))


def test_a_big_easy_board_scores_below_a_small_brutal_one():
    big = hw.grade(hw.generate(40, difficulty="easy", seed=1))
    small = hw.grade(hw.parse("https://puzz.link/p?heyawake/5/5/rn1087vvo"))
    assert (big.level, small.level) == ("easy", "expert")
    assert hw.grade(one_room(3, 3, 0)).score < big.score < small.score


def test_scores_follow_the_levels_and_barely_turn():
    scores, moves = {}, []
    for row in outside_puzzles("published")[::4]:
        puzzle = hw.parse(row["url"])
        grade = hw.grade(puzzle)
        scores.setdefault(grade.level, []).append(grade.score)
        if puzzle.width * puzzle.height <= 100:
            moves += [abs(hw.grade(copy).score - grade.score) for copy, _ in turns(puzzle)]
    assert max(scores["medium"]) < median(scores["hard"]) < min(scores["expert"])
    assert sorted(moves)[len(moves) * 9 // 10] < 0.4
