"""Budgets, interruptions and the largest board."""

import _thread
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from boards import one_room

import heyawake as hw
from heyawake._puzzle import packed

OPEN = one_room(30, 30, 150)  # has more solutions than can ever be counted


def test_a_search_cut_short_is_undecided():
    result = hw.solve(OPEN, max_nodes=1)
    assert (result.status, result.solution, result.nodes) == ("undecided", None, 1)


def test_trials_hand_over_to_the_search_in_a_room_too_large_for_them():
    """Each trial here marks the whole board and finds nothing."""
    puzzle = one_room(300, 300, 1)
    cut_short, whole = hw.solve(puzzle, max_nodes=1), hw.solve(puzzle)
    assert (cut_short.status, cut_short.nodes) == ("undecided", 1)
    assert whole.status == "multiple"
    assert len(whole.solution.shaded) == len(whole.other.shaded) == 1


def test_one_solution_is_not_called_unique_before_the_proof():
    needed = hw.solve(OPEN).nodes
    assert hw.solve(OPEN, max_nodes=needed).status == "multiple"
    assert hw.solve(OPEN, max_nodes=needed - 1).status == "undecided"


@pytest.mark.parametrize("budget", [{"max_nodes": 5}, {"timeout": 0.01}])
def test_listing_and_counting_raise_when_cut_short(budget):
    with pytest.raises(hw.BudgetExceeded):
        hw.count_solutions(OPEN, **budget)
    with pytest.raises(hw.BudgetExceeded):
        sum(1 for _ in hw.solutions(OPEN, **budget))
    with pytest.raises(hw.BudgetExceeded):
        hw.forced(one_room(200, 200, 13_000), **budget)


def test_solutions_are_lazy():
    assert len(next(hw.solutions(OPEN)).shaded) == 150
    assert hw.count_solutions(OPEN, limit=0) == 0


@pytest.mark.parametrize(
    "options", [{"max_nodes": -1}, {"max_nodes": 1.5}, {"timeout": "1"}, {"timeout": float("nan")}]
)
def test_bad_budgets(options):
    with pytest.raises(hw.InputError, match=next(iter(options))):
        hw.solve(OPEN, **options)


@pytest.mark.parametrize(
    "endless",
    [
        lambda: hw.count_solutions(OPEN),
        lambda: [hw.generate(300, difficulty="expert", clues="all") for _ in range(100)],
        lambda: list(hw.generate_many(100, 300, difficulty="hard", workers=2)),
    ],
)
def test_ctrl_c_stops_a_call(endless):
    timer = threading.Timer(0.2, _thread.interrupt_main)
    with pytest.raises(KeyboardInterrupt):
        timer.start()
        endless()
    assert not [thread for thread in threading.enumerate() if "heyawake" in thread.name]


def test_the_largest_board_needs_little_stack():
    def work():
        puzzle = hw.generate(300, seed="large")
        return hw.solve(puzzle).status, hw.solve(one_room(300, 300, None)).status

    usual = threading.stack_size(256 * 1024)
    try:
        with ThreadPoolExecutor(1) as pool:
            assert pool.submit(work).result() == ("unique", "multiple")
    finally:
        threading.stack_size(usual)


@pytest.mark.parametrize(
    "forged",
    [
        packed(2, 2, b"\0", b"\0" * 4),
        packed(2, 2, b"\0" * 4, b""),
        packed(2, 2, b"\3" * 4, b"\0" * 16),
        packed(-2, -2, b"\0" * 4, b"\0" * 4),
    ],
    ids=range(4),
)
def test_a_damaged_pickle_cannot_reach_the_engine(forged):
    with pytest.raises(hw.InputError):
        hw.solve(forged)
