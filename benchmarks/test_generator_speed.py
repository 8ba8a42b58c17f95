"""Generating by size and level, its memory, and how it scales over threads."""

import subprocess
import sys
import time
from statistics import median

import pytest

import heyawake as hw

SEEDS = {6: 200, 10: 200, 17: 40, 30: 15, 50: 5, 100: 3, 300: 1}
CASES = [(side, level) for side in SEEDS for level in map(str, hw.Level)]

PEAK_MEMORY = """
import resource, sys, heyawake
heyawake.generate({side}, difficulty="hard", seed="memory")
if sys.platform == "linux":  # its ru_maxrss starts from the parent's
    print(int(open("/proc/self/status").read().split("VmHWM:")[1].split()[0]) * 1024)
else:
    print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)
"""


@pytest.mark.benchmark(group="generate")
@pytest.mark.parametrize(("side", "level"), CASES)
def test_generate(each, note, side, level):
    seeds = range(SEEDS[side])
    puzzles, times = each(lambda seed: hw.generate(side, difficulty=level, seed=seed), seeds)
    assert {hw.solve(puzzle).status for puzzle in puzzles} == {"unique"}
    note(side=side, median_ms=median(times) * 1e3, slowest_ms=max(times) * 1e3)


@pytest.mark.benchmark(group="generate Ayeheya")
@pytest.mark.parametrize("level", list(map(str, hw.Level)))
@pytest.mark.parametrize("side", [10, 17])
def test_generate_ayeheya(each, note, side, level):
    seeds, order = range(7 if level == "expert" else SEEDS[side]), {"variant": "ayeheya"}
    puzzles, times = each(
        lambda seed: hw.generate(side, difficulty=level, seed=seed, **order), seeds
    )
    assert {hw.solve(puzzle).status for puzzle in puzzles} == {"unique"}
    note(median_ms=median(times) * 1e3, slowest_ms=max(times) * 1e3)


@pytest.mark.benchmark(group="generate by score")
@pytest.mark.parametrize("low", [3, 4, 5, 6, 7])
@pytest.mark.parametrize("side", [10, 30, 100])
def test_generate_by_score(each, note, side, low):
    band, seeds = (low, low + 0.3), range(min(SEEDS[side], 20))
    puzzles, times = each(lambda seed: hw.generate(side, score=band, seed=seed), seeds)
    assert all(band[0] <= hw.grade(puzzle).score <= band[1] for puzzle in puzzles)
    note(median_ms=median(times) * 1e3, slowest_ms=max(times) * 1e3)


@pytest.mark.skipif(sys.platform == "win32", reason="needs the resource module")
@pytest.mark.benchmark(group="a whole process")
@pytest.mark.parametrize("side", [10, 100, 300])
def test_memory(each, note, side):
    command = [sys.executable, "-c", PEAK_MEMORY.format(side=side)]
    (peak,), _ = each(subprocess.check_output, [command])
    assert int(peak) > 0
    note(peak_megabytes=int(peak) / 1e6)


@pytest.mark.benchmark(group="batches")
def test_two_threads(each, note):
    def batch(workers):
        start = time.perf_counter()
        return list(
            hw.generate_many(2000, 10, seed=1, workers=workers)
        ), time.perf_counter() - start

    runs, _ = each(batch, [1, 2] * 5)
    assert all(puzzles == runs[0][0] for puzzles, _ in runs)
    one, two = (median(seconds for _, seconds in runs[first::2]) for first in (0, 1))
    note(a_second_on_one=2000 / one, a_second_on_two=2000 / two, speed_up=one / two)
