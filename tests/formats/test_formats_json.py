"""Data sets in JSON: rows with a link under any key, and lists of any length."""

import io
import json
import tracemalloc

import format_samples as s
import pytest

import heyawake as hw
from heyawake._formats import entries

OTHER = "https://puzz.link/p?heyawake/2/1/g1g"


def read(text, encoding="utf-8"):
    return [
        (line, str(puzzle) if isinstance(puzzle, hw.InputError) else puzzle)
        for line, puzzle, _ in entries(io.BytesIO(text.encode(encoding)))
    ]


@pytest.mark.parametrize(
    "row",
    [
        {"puzzlink_url": s.URL, "version": "v2"},
        {"url": "https://example.org/post/1", "link": s.URL, "date": "1/2/2030"},
        {"url": None, "puzzle_url": s.URL.replace("puzz.link", "pzv.jp"), "penpa": s.PENPA},
        {"puzzle": {"link": f"heyawake/{s.BODY}"}, "note": f"easier than {OTHER}"},
        {"url": s.URL, "next": OTHER},
    ],
)
def test_a_row_with_a_link_under_any_key(row):
    assert hw.parse(json.dumps(row)) == s.PUZZLE


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ({"link": s.URL, "next": OTHER}, "'link' and 'next' are links to different puzzles"),
        ({"link": s.URL.replace("heyawake", "lits")}, "in 'link': .* type is 'lits'"),
        ({"page": "https://example.org/post/1"}, "no Heyawake puzzle"),
        ({"game": json.loads(s.JSON)}, "lies within 'game'"),
    ],
)
def test_a_row_without_one_puzzle(row, message):
    with pytest.raises(hw.InputError, match=message):
        hw.parse(json.dumps(row))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
@pytest.mark.parametrize("between", [", ", ",\n"])
def test_a_list_may_be_longer_than_a_puzzle(between, encoding):
    row = json.dumps(json.loads(s.JSON) | {"note": '題}"]\\' + "x" * 9000}, ensure_ascii=False)
    text = f"[{between.join([row] * 500)}]\n{s.URL}"
    found = read(text, encoding)
    assert len(text) > 4 * 2**20 and [puzzle for _, puzzle in found] == [s.PUZZLE] * 501
    assert found[-1][0] == text.count("\n") + 1


def test_a_long_list_of_links():
    links = [f"{link}&from={'x' * 9000}" for link in (s.URL, OTHER)] * 250
    assert read(json.dumps(links)) == [(1, s.PUZZLE), (1, hw.parse(OTHER))] * 250


def test_a_long_list_takes_little_memory():
    stream = io.BytesIO(json.dumps([{"url": s.URL, "note": "x" * 9000}] * 1000).encode())
    assert read(s.JSON)  # loads the readers
    tracemalloc.start()
    try:
        assert sum(entry.puzzle == s.PUZZLE for entry in entries(stream)) == 1000
        assert tracemalloc.get_traced_memory()[1] < 2 * 2**20
    finally:
        tracemalloc.stop()


def test_the_limit_holds_for_each_item():
    text = json.dumps([{"url": s.URL}, {"url": s.URL, "note": "}" * 5_000_000}])
    (_, first), (_, fault), (_, last) = read(f"{text}\n{s.URL}")
    assert first == last == s.PUZZLE and "too long" in fault


@pytest.mark.parametrize("bad", ['{"url": 3}', '{"a" 1}', "[]"])
def test_a_bad_item_loses_no_others(bad):
    first, (line, fault), last = read(f"[{s.JSON},\n\n{bad},\n{s.JSON}]")
    assert (first, line, last) == ((1, s.PUZZLE), 3, (4, s.PUZZLE))
    assert fault.startswith("JSON, line 3: item 2 of the list: ")


@pytest.mark.parametrize(
    ("rest", "message"),
    [
        (f", {s.JSON[:50]}", "cut short"),
        ("", "cut short"),
        (f" {s.JSON}]", "after item 1 of the list"),
        (", 3]", "after item 1 of the list"),
        ("}", "after item 1 of the list"),
        ("] 7", "'7' is left over"),
    ],
)
def test_a_damaged_list_is_reported_after_what_it_holds(rest, message):
    (_, first), (_, fault) = read(f"[{s.JSON}{rest}")
    assert first == s.PUZZLE and message in fault
