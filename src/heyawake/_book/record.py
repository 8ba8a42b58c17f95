"""A book's record: a line of our JSON for each puzzle, with its place under the key `book`."""

import json
import os
from collections.abc import Mapping

from .._arguments import whole_number
from .._drawing.stars import MOST_STARS
from .._errors import InputError
from .._formats import parse, to_json_object
from .._marks import Marks
from .._puzzle import Puzzle
from .items import Chapters, Item
from .plan import Plan
from .reading import first_bytes
from .tables import placed

VERSION = 1
_MOST_BYTES = 1 << 26


def encoded(chapters: Chapters, pages: Mapping[int, int]) -> bytes:
    lines = []
    for chapter, items in enumerate(chapters, 1):
        for item in items:
            own = {
                "version": VERSION,
                "chapter": chapter,
                "number": item.number,
                "page": pages[item.number],
                "stars": item.stars,
            }
            lines.append(line_for(item.puzzle, item.solution, book=own))
    return b"".join(line + b"\n" for line in lines)


def line_for(puzzle: Puzzle, solution: Marks | None, **own: object) -> bytes:
    line = {**to_json_object(puzzle, solution=solution), **own}
    return json.dumps(line, separators=(",", ":")).encode()


def check_version(own: Mapping[str, object], known: int) -> None:
    if whole_number(own.get("version"), "the record's version", 1) > known:
        raise InputError("a later release wrote this record: upgrade heyawake")


def read(name: str, count: int) -> list[list[Item]]:
    """The puzzles of `count` chapters, in the order of their lines."""
    chapters: list[list[Item]] = [[] for _ in range(count)]
    for number, line in lines_of(name):
        place = f"{name}, line {number}"
        with placed(place):
            if (own := part_of(line, "book")) is None:
                raise InputError(
                    "this is not a line of a book's .jsonl: "
                    "a file of other puzzles goes under a [[chapter]], as its 'puzzles'"
                )
            check_version(own, VERSION)
            if (chapter := whole_number(own.get("chapter"), "'chapter'", 1)) > count:
                raise InputError(f"this puzzle is of chapter {chapter}, but the plan has {count}")
            stars = whole_number(own.get("stars"), "'stars'", 1, MOST_STARS)
            chapters[chapter - 1].append(Item(parse(line), place, stars))
    for chapter, items in enumerate(chapters, 1):
        if not items:
            raise InputError(f"{name} has no puzzle for chapter {chapter} of the plan")
    return chapters


def check_replaceable(name: str, plan: Plan) -> None:
    """The caller did not name this file, so it may take the place of an earlier record only."""
    if not os.path.isfile(name):
        return
    advice = f"the book's puzzles would replace {name!r}"
    if any(part_of(line, "book") is None for _, line in lines_of(name)):
        raise InputError(f"{advice}, which is not a book's record: give the PDF another name")
    for chapter in plan.chapters:
        if any(os.path.samefile(own, name) for own in chapter.files):
            raise chapter.table.fault(
                "puzzles",
                f"{advice}, which this chapter reads: give the PDF another name, or to set that "
                "book again, move the key above the first [[chapter]]",
            )


def lines_of(name: str) -> list[tuple[int, bytes]]:
    data = first_bytes(name, _MOST_BYTES + 1, repr(name))
    if len(data) > _MOST_BYTES:
        raise InputError(f"{name!r} is too large to be a record")
    return [(number, line) for number, line in enumerate(data.splitlines(), 1) if line.strip()]


def part_of(line: bytes, key: str) -> dict[str, object] | None:
    try:
        value = json.loads(line)
    except (ValueError, RecursionError):
        return None
    own = value.get(key) if isinstance(value, dict) else None
    return own if isinstance(own, dict) else None
