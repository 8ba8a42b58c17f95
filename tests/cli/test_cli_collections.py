"""Many puzzles at once: in order, as they arrive, and on workers that stop when told."""

import json
import os
import signal
import subprocess
import threading
from contextlib import closing
from itertools import count, islice

import pytest
from boards import one_room
from cli_support import AMBIGUOUS, DAMAGED, EASY, HARD, IMPOSSIBLE, heyawake, started
from oracle import outside_puzzles

import heyawake as hw
from heyawake._cli.batching import in_batches
from heyawake._parallel import in_order

COMMANDS = ["solve", "grade", "explain", "hint"]
MIXED = "\n".join([HARD, EASY, DAMAGED, AMBIGUOUS, "nonsense", IMPOSSIBLE, EASY, EASY] * 16)
posix = pytest.mark.skipif(os.name != "posix", reason="needs signals and named pipes")


@pytest.mark.parametrize("form", [[], ["--json"]], ids=["text", "json"])
@pytest.mark.parametrize("command", COMMANDS)
def test_workers_change_nothing(command, form):
    alone = heyawake(command, "-", *form, "--workers", 1, stdin=MIXED)
    assert alone.status == 2 and alone.out
    assert heyawake(command, "-", *form, "--workers", 3, stdin=MIXED) == alone


def test_each_puzzle_gets_its_own_object():
    puzzle = hw.parse(HARD)
    boards = [step.before for step in hw.explain(puzzle).steps[:4]]
    games = "".join(hw.dumps(puzzle, "json", marks=marks).strip() + "\n" for marks in boards * 2)
    for command, answer in [
        ("explain", lambda marks: hw.to_data(hw.explain(puzzle, marks))),
        ("hint", lambda marks: {"step": hw.to_data(hw.hint(puzzle, marks))}),
    ]:
        assert heyawake(command, "-", "--json", stdin=games).objects == [
            {"file": "-", "line": line, "url": HARD} | answer(marks)
            for line, marks in enumerate(boards * 2, 1)
        ]
        assert heyawake(command, HARD, "--json").objects == [answer(None)]
        assert len(heyawake(command, "-", "--json", stdin=f"{HARD}\n" * 3).objects) == 3


@pytest.mark.parametrize(
    "text",
    [f"Try this:\n{EASY}\nGood luck!\n", f"{EASY}\nYou wrote:\n> {EASY}\n", f"#puzzle {EASY}\n"],
)
def test_a_lone_puzzle_may_stand_among_words(text, tmp_path):
    (tmp_path / "post").write_text(text)
    assert heyawake("hint", "-", stdin=text) == heyawake("hint", EASY)
    assert heyawake("explain", tmp_path / "post") == heyawake("explain", EASY)


def test_whatever_reads_as_one_puzzle_gets_one_answer():
    for row in outside_puzzles("inputs"):
        if "expect_url" in row and isinstance(row.get("input"), str):
            done = heyawake("hint", "-", "--json", stdin=row["input"])
            assert ([each["url"] for each in done.objects], done.err) == ([row["expect_url"]], "")


@posix
def test_a_named_pipe_is_read_once(tmp_path):
    os.mkfifo(path := tmp_path / "pipe")
    writer = threading.Thread(target=path.write_text, args=[f"{EASY}\nGood luck!\n"])
    writer.start()
    assert heyawake("hint", path) == heyawake("hint", EASY)
    writer.join()


@pytest.mark.parametrize("command", ["explain", "hint"])
def test_short_sentences(command):
    step = hw.explain(hw.parse(HARD)).steps[0]
    short = hw.translate(step, hw.SHORT_SENTENCES)
    text, data = heyawake(command, HARD, "--short"), heyawake(command, HARD, "--short", "--json")
    assert short in text.out and json.dumps(short) in data.out
    assert ", column" not in text.out + data.out


def test_a_timeout_loses_no_other_puzzle():
    done = heyawake("explain", EASY, HARD, "--timeout", 0)
    assert (done.status, done.err.count("ran out")) == (3, 2)


@posix
@pytest.mark.parametrize("command", COMMANDS)
def test_an_answer_does_not_wait_for_the_next_line(command):
    with started(command, "-", "--json", "--workers", 2, stdin=subprocess.PIPE) as process:
        for link in [EASY, EASY, HARD] * 35:  # long enough for batches to grow
            process.stdin.write(f"{link}\n".encode())
            process.stdin.flush()
            assert json.loads(process.stdout.readline())["url"] == link
        process.stdout.close()  # so it exits with a thread still waiting to read
        process.stdin.write(f"{EASY}\n".encode())
        process.stdin.flush()
        assert (process.stderr.read(), process.wait()) == (b"", 141)


@posix
def test_ctrl_c_stops_the_threads():
    endless = one_room(60, 60, 1200).to_url()
    with started("solve", EASY, endless, endless, "--json", "--workers", 2) as process:
        assert json.loads(process.stdout.readline())["url"] == EASY
        process.send_signal(signal.SIGINT)
        assert (process.stderr.read(), process.wait()) == (b"", -signal.SIGINT)


@pytest.mark.parametrize("piped", [False, True])
def test_threads_read_only_a_little_ahead_and_end(piped):
    before, numbers = set(threading.enumerate()), count()
    with closing(in_order(str, numbers, 3, 4, piped=piped)) as results:
        assert list(islice(results, 500)) == list(map(str, range(500)))
        crew = set(threading.enumerate()) - before
    for thread in crew:
        thread.join()
    assert 0 < len(crew) <= 3 + piped and next(numbers) < 500 + 3 * 4


@pytest.mark.parametrize("piped", [False, True])
@pytest.mark.parametrize("error", [ZeroDivisionError, TimeoutError])
def test_an_error_waits_its_turn(piped, error):
    def work(number):
        if not number:
            raise error
        return 6 // number

    results = in_order(work, iter([3, 2, 0, 1]), 2, 4, piped=piped)
    assert [next(results), next(results)] == [2, 3]
    with pytest.raises(error):
        next(results)


def test_closing_the_results_stops_the_engine():
    before = set(threading.enumerate())
    results = in_order(hw.solve, iter([hw.parse(EASY), *[one_room(60, 60, 1200)] * 9]), 2, 4)
    assert next(results).status == "unique"
    results.close()
    assert set(threading.enumerate()) <= before


def each(work):
    return lambda batch: map(work, batch)


def test_quick_items_go_in_batches_that_read_a_bounded_way_ahead():
    numbers = count()
    with closing(in_batches(each(str), numbers, 3)) as results:
        batches = list(islice(results, 300))
    done = [text for batch in batches for text in batch]
    assert done == list(map(str, range(len(done)))) and max(map(len, batches)) > 1
    assert next(numbers) < len(done) + 4000


@pytest.mark.parametrize("length", [0, 1, 250, 3000])
def test_a_fault_in_reading_a_long_collection_waits_its_turn(length):
    done = []
    with pytest.raises(ZeroDivisionError):
        for batch in in_batches(each(str), (6 // n for n in range(length, -1, -1)), 2):
            done += batch
    assert done == [str(6 // n) for n in range(length, 0, -1)]


@pytest.mark.parametrize("command", ["solve", "grade", "explain"])
def test_the_engines_json_is_that_of_the_values(command):
    puzzles = list(hw.generate_many(40, 6, difficulty="hard", seed="rows"))
    links = [puzzle.to_url() for puzzle in puzzles]
    rows = map(json.loads, heyawake(command, *links, "--json").out.splitlines())
    for puzzle, row in zip(puzzles, rows, strict=True):
        place = {"file": None, "line": 1, "url": puzzle.to_url()}
        assert row == place | hw.to_data(getattr(hw, command)(puzzle))


@posix
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGKILL"])
def test_a_slow_puzzle_holds_back_no_answer_of_its_batch(name):
    ending = getattr(signal, name)
    links = [EASY] * 700 + [one_room(60, 60, 1200).to_url()]
    with started("solve", *links, "--json", "--workers", 2) as process:
        for _ in range(700):
            assert json.loads(process.stdout.readline())["url"] == EASY
        process.send_signal(ending)
        assert (process.stderr.read(), process.wait()) == (b"", -ending)
