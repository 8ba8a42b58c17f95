"""Damaged plans and records, and the readers that must take them or raise `InputError`."""

import json
from collections.abc import Callable
from pathlib import Path
from random import Random

import heyawake as hw
from heyawake._book import record
from heyawake._book.example import EXAMPLE
from heyawake._book.gathering import sketched, sources_of
from heyawake._book.plan import read_plan

LINK = "https://puzz.link/p?heyawake/5/5/00120vv04021"
_LINE = json.loads(hw.dumps(hw.parse(LINK), "json"))
_BOOK = {"version": 1, "chapter": 1, "number": 1, "page": 8, "stars": 2}
RECORD = json.dumps(_LINE | {"book": _BOOK})
PLANS = [
    EXAMPLE,
    'title = "A"\n[[chapter]]\nsize = 8\ncount = 3\n',
    'title = "A"\n[chapter]\nsize = [6, 7]\ncount = "2"\nscore = "2-3"\nrequire = "split"\n',
    f'title = "A"\npaper = [6, 9]\n[[chapter]]\npuzzles = ["{LINK}"]\n',
    'title = "A"\n[[chapter]]\npuzzles = "mine.jsonl"\n',
    'title = 2027\npuzzles = "mine.jsonl"\n[[chapter]]\n',
]
RECORDS = [RECORD, json.dumps({"url": LINK, "book": _BOOK})]
KEYS = [
    *("title", "author", "copyright", "paper", "seed", "tutorial", "per_page", "font", "text"),
    *("generator", "version", "puzzles", "chapter", "size", "count", "difficulty", "score"),
    *("clues", "rooms", "symmetry", "require", "timeout", "variant", "language", "bold_font"),
    *("dedication", "foreword", "about_author", "blurb", "paper_colour", "colours"),
    *("cover_puzzle", "cover_picture"),
]
VALUES = [
    *("0", "1", "2", "-1", "300", "5000", "1.5", "1e400", "nan", "-inf", "0x" + "f" * 4000),
    *("true", "True", "null", "2027-01-02", "12:00:00", "[]", "[[]]", "[{}]", "{}", "{a = 1}"),
    *("[1, 2]", "[0, 100]", "[nan, 1]", "[1.501, 1.502]", '["a", 1]', '["trial", "gap_count"]'),
    *('""', '" "', '"."', '"~"', '"1x300"', '"2-3"', '"expert"', '"all"', '"irregular"', '"none"'),
    *('"\\u0000"', '"\\u001c1"', '"a\\nb"', '"C:\\Users"', '"mine.jsonl"', f'"{LINK}"', '"://"'),
    *('"ayeheya"', '"de-AT"', '"cream"', '"#abc"', '["#123456", "fff"]'),
]


def read_as_plan(data: bytes, folder: Path) -> None:
    """All that `book` reads before it generates. `folder` holds the record `mine.jsonl`."""
    (folder / "plan.toml").write_bytes(data)
    plan = read_plan(folder / "plan.toml")
    sketched(plan, sources_of(plan))
    record.check_replaceable(str(folder / "mine.jsonl"), plan)


def read_as_record(data: bytes, folder: Path) -> None:
    (folder / "book.jsonl").write_bytes(data)
    sources_of(read_plan({"title": "A", "chapter": [{}]}, str(folder / "book.jsonl")))


def changed_plan(data: bytes, rng: Random) -> bytes:
    """A line is dropped, or a key is set to a value of any kind."""
    lines = data.split(b"\n")
    key, at = rng.choice(KEYS).encode(), rng.randrange(len(lines) + 1)
    if rng.random() < 0.1:
        return b"\n".join(lines[:at] + lines[at + 1 :])
    at = next((i for i, line in enumerate(lines) if line.startswith(key + b" ")), at)
    end = at + b"".join(lines[at : at + 1]).startswith(key + b" ")
    lines[at:end] = [key + b" = " + rng.choice(VALUES).encode()]
    return b"\n".join(lines)


def changed_record(data: bytes, rng: Random) -> bytes:
    """The value after some colon, bracket or comma is replaced."""
    start = rng.choice([i + 1 for i, byte in enumerate(data) if byte in b":[,"] or [0])
    end = next((i for i in range(start, len(data)) if data[i] in b",]}"), len(data))
    return data[:start] + rng.choice(VALUES).encode() + data[end:]


Reader = tuple[Callable[[bytes, Path], None], Callable[[bytes, Random], bytes], list[str]]
READERS: dict[str, Reader] = {
    "plan": (read_as_plan, changed_plan, PLANS),
    "record": (read_as_record, changed_record, RECORDS),
}
