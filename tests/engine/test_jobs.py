"""A job's poll, and jobs side by side."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from boards import one_room

import heyawake as hw
from heyawake._deadline import watched

OPEN = one_room(30, 30, 150)  # has more solutions than can ever be counted


class Stop(BaseException):
    pass


def stop(*_):
    raise Stop


def work(seed):
    puzzle = hw.generate(9, difficulty="hard", seed=seed)
    return puzzle, puzzle.key, hw.solve(puzzle), hw.grade(puzzle), hw.explain(puzzle)


@pytest.mark.parametrize(
    "long_call",
    [
        lambda: hw.count_solutions(OPEN),
        lambda: hw.solve(one_room(300, 300, 1)),
        lambda: hw.forced(one_room(200, 200, 13_000)),
        lambda: hw.explain(one_room(300, 300, 1)),
        lambda: hw.generate(300, seed=1),
    ],
    ids=["count_solutions", "solve", "forced", "explain", "generate"],
)
def test_a_watchers_exception_ends_the_call_and_harms_no_later_one(long_call):
    before = work(1)
    with watched(stop), pytest.raises(Stop):
        long_call()
    assert work(1) == before


def test_the_very_exception_of_progress_comes_out():
    error, reports = ValueError("enough"), []

    def progress(share):
        reports.append(share)
        if len(reports) == 3:
            raise error

    with pytest.raises(ValueError, match="enough") as caught:
        hw.generate(300, seed=1, progress=progress)
    assert caught.value is error
    assert len(reports) == 3


def test_a_poll_may_call_the_engine():
    inner = []

    def progress(_):
        inner.append(work(2))
        if len(inner) == 3:
            raise Stop

    with pytest.raises(Stop):
        hw.generate(300, seed=1, progress=progress)
    assert inner == [work(2)] * 3


def test_a_watcher_ends_with_its_block():
    with watched(stop):
        with watched(lambda: 1 / 0), pytest.raises(ZeroDivisionError):
            hw.count_solutions(OPEN)
        with pytest.raises(Stop):
            hw.count_solutions(OPEN)
    with pytest.raises(hw.BudgetExceeded):
        hw.count_solutions(OPEN, timeout=0.1)


def test_a_watcher_sees_only_its_own_thread():
    seen = {"one": [], "other": []}

    def count(name):
        def watch():
            seen[name].append(threading.get_ident())
            if min(map(len, seen.values())) >= 3:  # so both jobs are running at once
                raise Stop

        with watched(watch), pytest.raises(Stop):
            hw.count_solutions(OPEN)
        return {threading.get_ident()}

    with ThreadPoolExecutor(2) as pool:
        assert list(pool.map(count, seen)) == [set(threads) for threads in seen.values()]


def test_threads_share_nothing_even_as_some_jobs_fail():
    def work_after_a_failure(seed):
        with pytest.raises(hw.BudgetExceeded):
            hw.count_solutions(OPEN, timeout=0.001)
        return work(seed)

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(work_after_a_failure, range(40))) == list(map(work, range(40)))


def test_a_listing_can_go_on_in_another_thread():
    listing, found = hw.solutions(OPEN), []
    for _ in range(4):
        with ThreadPoolExecutor(1) as pool:
            found.append(pool.submit(next, listing).result())
        work(3)
    assert found == list(hw.solutions(OPEN, limit=4))
